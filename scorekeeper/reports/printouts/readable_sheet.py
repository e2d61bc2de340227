"""The blank scoresheet that is made to be photographed: corner codes, and a pale box for each digit."""

from collections.abc import Sequence
from functools import lru_cache

import segno
from reportlab.pdfgen.canvas import Canvas

from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.photos.layout import (
    CODE_SIDE,
    CORNERS,
    HEIGHT,
    LABELS_WIDTH,
    NAMES_BOTTOM,
    NAMES_TOP,
    WIDTH,
    Box,
    DigitBoxes,
)
from scorekeeper.photos.matching import code_of
from scorekeeper.reports.document import Document
from scorekeeper.reports.lettering import BOLD, REGULAR, printed_width
from scorekeeper.reports.ornaments import draw_qr
from scorekeeper.views.rules.text import reminder

_BOX_GREY, _BOX_LINE = 0.68, 0.8  # any darker, and a line is read as a 1
_RULE_GREY = 0.45
_BETWEEN_CODES = Box(CODE_SIDE + 14, 0, WIDTH - CODE_SIDE - 14, 0)
_INITIALS_HEIGHT = 28
_HOW = "One digit to a box. Cross out a mistake, and write the right score next to it."


@lru_cache(maxsize=len(CORNERS))
def _modules(text: str) -> Sequence[Sequence[int]]:
    return segno.make_qr(text, error="m", version=2, mask=2).matrix


def _broken_at_hyphens(name: str, width: float) -> str:
    """A double-barrelled name that would have to be tiny goes on two lines."""
    words = name.split()
    return " ".join(word.replace("-", "-\n") if printed_width(word, BOLD, 8) > width else word for word in words)


class ReadableSheet:
    def __init__(self, document: Document, sheet: Sheet, details: str) -> None:
        self._document, self._sheet, self._details = document, sheet, details
        self._code = code_of(document.event, sheet)
        self._layout = self._code.layout
        self._left, self._top = (document.page_size[0] - WIDTH) / 2, (document.page_size[1] - HEIGHT) / 2

    def boxes(self) -> DigitBoxes:
        """From the page's top left corner."""
        layout = self._layout
        return [
            [
                [box.moved(self._left, self._top).rounded() for box in layout.boxes(column, row)]
                for row in range(layout.rounds + 1)
            ]
            for column in range(layout.columns)
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.translate(self._left, self._top + HEIGHT)  # so the layout's "down" is minus y
        self._draw_codes(canvas)
        self._draw_words(canvas)
        self._draw_labels(canvas)
        self._draw_grid(canvas)

    def _draw_codes(self, canvas: Canvas) -> None:
        for corner, box in enumerate(CORNERS):
            draw_qr(canvas, _modules(self._code.text(corner)), box.left, -box.top, CODE_SIDE)

    def _write(self, canvas: Canvas, text: str, box: Box, size: float, *, bold: bool = False) -> None:
        """In the middle of the box, and as much smaller as it must be to fit with no word broken."""
        longest = max((printed_width(word, BOLD, 1) for word in text.split()), default=0)
        size = max(min(size, (box.width - 1) / max(longest, 1)), min(size, 6))
        while True:
            paragraph = self._document.text(text, size, bold=bold, centred=True)
            height = paragraph.wrapOn(canvas, box.width, box.height)[1]
            if height <= box.height or size < 3:
                break
            size *= 0.92
        paragraph.drawOn(canvas, box.left, -box.middle[1] - height / 2)

    def _draw_words(self, canvas: Canvas) -> None:
        event, sheet, game = self._document.event, self._sheet, self._sheet.spec

        def line(text: str, top: float, bottom: float, size: float, *, bold: bool = False) -> None:
            self._write(canvas, text, _BETWEEN_CODES._replace(top=top, bottom=bottom), size, bold=bold)

        line(event.name, -2, 13, 11)
        line(f"{game.full_title} · Sheet {sheet.number or '____'}", 13, 39, 20, bold=True)
        line(self._details, 41, 55, 10)
        line(f"{reminder(game, event.house.of(game))} {_HOW}", HEIGHT - 66, HEIGHT - 18, 8.5)
        signatures = f"For the organizers: Entered by {'_' * 16} Checked by {'_' * 16}"
        line(f"{signatures} · Page {canvas.getPageNumber()}", HEIGHT - 11, HEIGHT + 2, 8.5)
        for column, player in enumerate(sheet.players):
            box = self._layout.name(column).grown(-3, -1)
            self._write(canvas, _broken_at_hyphens(event.name_of(player), box.width), box, 11, bold=True)

    def _draw_labels(self, canvas: Canvas) -> None:
        game, layout = self._sheet.spec, self._layout
        total = layout.place(0, layout.rounds)
        heading = Box(0, NAMES_TOP, LABELS_WIDTH, NAMES_BOTTOM - (14 if game.wild_name(1) else 0))
        self._write(canvas, game.unit.title(), heading, 10, bold=True)
        canvas.setFont(REGULAR, 8)
        if game.wild_name(1):
            canvas.drawCentredString(LABELS_WIDTH / 2, 9 - NAMES_BOTTOM, "and wild")
        for row in range(layout.rounds):
            middle, wild = -layout.place(0, row).middle[1], game.wild_name(row + 1)
            canvas.setFont(BOLD, 12)
            canvas.drawCentredString(LABELS_WIDTH / 2, middle + (0.5 if wild else -4), str(row + 1))
            canvas.setFont(REGULAR, 8.5)
            canvas.drawCentredString(LABELS_WIDTH / 2, middle - 9.5, wild)
        canvas.setFont(BOLD, 12)
        canvas.drawCentredString(LABELS_WIDTH / 2, -total.middle[1] - 4, "Total")
        canvas.setFont(REGULAR, 9)
        canvas.drawCentredString(LABELS_WIDTH / 2, -total.bottom - 4 - _INITIALS_HEIGHT / 2 - 1, "Initials")

    def _draw_grid(self, canvas: Canvas) -> None:
        layout = self._layout
        total, top = layout.place(0, layout.rounds), layout.name(0).top
        bottom = total.bottom + _INITIALS_HEIGHT + 2
        canvas.setLineWidth(1.2)
        canvas.lines([(0, -y, WIDTH, -y) for y in (NAMES_BOTTOM - 2, total.top - 4)])
        canvas.setLineWidth(0.5)
        canvas.setStrokeGray(_RULE_GREY)
        canvas.lines([(0, -y, WIDTH, -y) for y in (top, total.bottom + 4, bottom)])
        for left in (layout.place(column, 0).left for column in range(layout.columns)):
            canvas.lines([(left, -top, left, 2 - NAMES_BOTTOM), (left, -total.bottom - 4, left, -bottom)])
        canvas.setLineWidth(_BOX_LINE)
        canvas.setStrokeGray(_BOX_GREY)
        for column in range(layout.columns):
            for row in range(layout.rounds + 1):
                cell = layout.cell(column, row)
                canvas.rect(cell.left, -cell.bottom, cell.width, cell.height)
                canvas.lines([(box.left, -box.top, box.left, -box.bottom) for box in layout.boxes(column, row)[1:]])
