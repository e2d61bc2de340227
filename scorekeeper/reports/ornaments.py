"""What is drawn and not written: suits, cards, medals and the logo. All of it is line work, to spare the ink."""

import io
from collections.abc import Callable, Sequence
from itertools import groupby

from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from scorekeeper.reports.lettering import BOLD, DISPLAY, REGULAR
from scorekeeper.rules.cards import ACE, RED_SUITS, SUITS, Card
from scorekeeper.views import look
from scorekeeper.views.geometry import PODIUM_STEPS, SUIT_SHAPES, card_face

FELT, GOLD, RED = HexColor(look.FELT), HexColor(look.GOLD), HexColor(look.SUIT_RED)
GREY, RULE = Color(0.3, 0.3, 0.3), Color(0.68, 0.68, 0.68)
CARD_SHAPE = 1.4  # height over width


class Picture(Flowable):
    """`paint` works from the picture's bottom left corner."""

    def __init__(self, width: float, height: float, paint: Callable[[Canvas], object], *, centred: bool = True) -> None:
        super().__init__()
        self.width, self.height, self._paint = width, height, paint
        self.hAlign = "CENTER" if centred else "LEFT"

    def draw(self) -> None:
        self._paint(self.canv)


def draw_suit(canvas: Canvas, suit: str, left: float, bottom: float, size: float, ink: Color) -> None:
    circles, polygons = SUIT_SHAPES[suit]
    canvas.setFillColor(ink)
    for x, y, radius in circles:
        canvas.circle(left + x * size, bottom + (1 - y) * size, radius * size, stroke=0, fill=1)
    for corners in polygons:
        path = canvas.beginPath()
        for index, (x, y) in enumerate(corners):
            (path.lineTo if index else path.moveTo)(left + x * size, bottom + (1 - y) * size)
        canvas.drawPath(path, stroke=0, fill=1)


def suit_row(size: float, ink: Color = black) -> Picture:
    step = size * 1.7

    def paint(canvas: Canvas) -> None:
        for index, suit in enumerate(SUITS):
            draw_suit(canvas, suit, index * step, 0, size, ink)

    return Picture(3 * step + size, size, paint)


def draw_card(
    canvas: Canvas, card: Card, left: float, bottom: float, width: float, *, wild: bool = False, red: Color = RED
) -> None:
    height, ink = width * CARD_SHAPE, red if card.suit in RED_SUITS else black
    canvas.setFillColor(white)
    canvas.setStrokeColor(black)
    canvas.setLineWidth(1.6 if wild else 0.6)
    canvas.roundRect(left, bottom, width, height, width / 9, fill=1)
    canvas.setFillColor(ink)
    rank, (x, y, size), pips = card_face(card, width, height)
    canvas.setFont(BOLD, size)
    canvas.drawCentredString(left + x, bottom + height - y - 0.34 * size, rank)
    for x, y, size in pips:
        draw_suit(canvas, card.suit, left + x - size / 2, bottom + height - y - size / 2, size, ink)


def card_row(
    groups: Sequence[Sequence[tuple[Card, str, bool]]], width: float, size: float = 8, red: Color = RED
) -> Picture:
    """Each card comes with the words to put under it, and whether it is wild. Groups stand a little apart."""
    step, under = width * 1.1, size * 1.4

    def paint(canvas: Canvas) -> None:
        left = 1.0
        for group in groups:
            for card, words, wild in group:
                draw_card(canvas, card, left, under, width, wild=wild, red=red)
                canvas.setFillColor(black)
                canvas.setFont(REGULAR, size)
                canvas.drawCentredString(left + width / 2, size * 0.3, words)
                left += step
            left += width / 3

    length = sum(map(len, groups)) * step + (len(groups) - 1) * width / 3
    return Picture(length, width * CARD_SHAPE + under + 1, paint, centred=False)


def card_fan(width: float) -> Picture:
    """The four aces, as a hand holds them."""

    def paint(canvas: Canvas) -> None:
        for index, suit in enumerate("cdsh"):
            canvas.saveState()
            canvas.translate(width * 2.3, -width * 1.55)
            canvas.rotate(33 - 22 * index)
            draw_card(canvas, Card(ACE, suit), -width / 2, width * 1.95, width)
            canvas.restoreState()

    return Picture(4.6 * width, width * 1.9, paint)


def medal(place: int, size: float, ring: Color = black, ink: Color = black) -> Picture:
    """The winner's has a double ring, since gold does not show in black and white."""

    def paint(canvas: Canvas) -> None:
        middle, heavy = size / 2, max(size / 36, 0.7)
        canvas.setStrokeColor(ring)
        canvas.setLineWidth(heavy * (1.6 if place == 1 else 1))
        canvas.circle(middle, middle, middle - heavy)
        if place == 1 and size > 24:
            canvas.setLineWidth(heavy / 2.5)
            canvas.circle(middle, middle, middle * 0.82)
        figure = size * (0.56 if place < 10 else 0.46 if place < 100 else 0.32)
        canvas.setFillColor(ink)
        canvas.setFont(DISPLAY if size > 24 else BOLD, figure)
        canvas.drawCentredString(middle, middle - figure * 0.34, str(place))

    return Picture(size, size, paint)


def podium_step(place: int, width: float) -> Picture:
    height = 86 * PODIUM_STEPS[place]

    def paint(canvas: Canvas) -> None:
        canvas.setStrokeColor(GOLD if place == 1 else RULE)
        canvas.setLineWidth(2 if place == 1 else 1)
        canvas.roundRect(0, 0, width, height, 6)
        canvas.setFillColor(FELT)
        canvas.setFont(DISPLAY, 30)
        canvas.drawCentredString(width / 2, height - 31, str(place))

    return Picture(width, height, paint)


def draw_qr(canvas: Canvas, modules: Sequence[Sequence[int]], left: float, top: float, side: float) -> None:
    """As one shape, so that no viewer shows hairlines between the squares."""
    step, shape = side / len(modules), canvas.beginPath()
    for y, row in enumerate(modules):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                shape.rect(x, y, length, 1)
            x += length
    canvas.saveState()
    canvas.transform(step, 0, 0, -step, left, top)
    canvas.drawPath(shape, stroke=0, fill=1)
    canvas.restoreState()


def logo_picture(image: ImageReader, width: float, height: float) -> Picture:
    """As large as fits the room given."""
    across, down = image.getSize()
    scale = min(width / across, height / down)
    size = across * scale, down * scale
    return Picture(*size, lambda canvas: canvas.drawImage(image, 0, 0, *size, mask="auto"))


def read_logo(data: bytes | None) -> ImageReader | None:
    return ImageReader(io.BytesIO(data)) if data else None


def draw_card_border(canvas: Canvas, page: tuple[float, float], index: str, suit: str) -> None:
    """Makes the whole page a playing card, with its index in two corners."""
    (width, height), inset = page, 34
    for gap, ink, thickness in ((0, FELT, 2.2), (6, GOLD, 0.9)):
        canvas.setStrokeColor(ink)
        canvas.setLineWidth(thickness)
        edge = inset + gap
        canvas.roundRect(edge, edge, width - 2 * edge, height - 2 * edge, 30 - gap)
    for _ in range(2):
        middle, top, ink = inset + 40, height - inset - 26, RED if suit in RED_SUITS else FELT
        canvas.setFillColor(ink)
        canvas.setFont(DISPLAY, 36)
        canvas.drawCentredString(middle, top - 26, index)
        draw_suit(canvas, suit, middle - 12, top - 24 - 35 * bool(index), 24, ink)
        canvas.transform(-1, 0, 0, -1, width, height)
