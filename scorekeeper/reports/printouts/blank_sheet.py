"""The scoresheet that players fill in, and that can be read from a photo."""

from reportlab.lib.colors import Color, black
from reportlab.pdfgen.canvas import Canvas

from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.photos.layout import CODE_SIDE, CORNERS, HEIGHT, LABELS_WIDTH, MOST_ROUNDS_READ, WIDTH, Box, Spaces
from scorekeeper.photos.matching import code_of
from scorekeeper.reports.document import Document
from scorekeeper.reports.lettering import BOLD, DISPLAY, REGULAR, printed_width
from scorekeeper.reports.ornaments import GREY, draw_qr
from scorekeeper.rules.cards import RANK_LETTERS
from scorekeeper.views.rules.text import reminder
from scorekeeper.words import day

_STRIP_GREY, _ROW_LINE_GREY = 0.945, 0.5
_BETWEEN_CODES = Box(CODE_SIDE + 14, 0, WIDTH - CODE_SIDE - 14, 0)
_INITIALS_HEIGHT, _HEADINGS_HEIGHT = 20, 10
_EXAMPLES_TOP, _EXAMPLE_HEIGHT = HEIGHT - 31, 17


def _broken_at_hyphens(name: str, width: float) -> str:
    """A double-barrelled name that would have to be tiny goes on two lines."""
    words = name.split()
    return " ".join(word.replace("-", "-\n") if printed_width(word, BOLD, 8) > width else word for word in words)


def _label(canvas: Canvas, text: str, box: Box, size: float, font: str = REGULAR, ink: Color = black) -> None:
    """A few of the product's own words, in the middle of the box."""
    size = min(size, box.height * 0.8)
    canvas.setFont(font, size)
    canvas.setFillColor(ink)
    canvas.drawCentredString(box.middle[0], -box.middle[1] - size * 0.34, text)


def _outline(canvas: Canvas, box: Box) -> None:
    canvas.setLineWidth(0.6)
    canvas.roundRect(box.left, -box.bottom, box.width, box.height, 3)


class BlankSheet:
    def __init__(self, document: Document, sheet: Sheet, table: str) -> None:
        self._document, self._sheet, self._table = document, sheet, table
        self._code = code_of(document.event, sheet)
        self._layout = self._code.layout
        self._left, self._top = (document.page_size[0] - WIDTH) / 2, (document.page_size[1] - HEIGHT) / 2
        self.can_be_read = not document.request.plain and self._layout.rounds <= MOST_ROUNDS_READ

    def spaces(self) -> tuple[Spaces, Spaces]:
        """For the scores and total, and for the running totals, from the page's top left corner."""
        layout, columns, rounds = self._layout, range(self._layout.columns), range(self._layout.rounds)

        def on_page(box: Box) -> list[Box]:
            return [box.moved(self._left, self._top).rounded()] if box.width else []

        return (
            [[on_page(layout.score(column, row)) for row in [*rounds, layout.rounds]] for column in columns],
            [[on_page(layout.strip(column, row)) for row in rounds] for column in columns],
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.translate(self._left, self._top + HEIGHT)  # so the layout's "down" is minus y
        for corner, box in enumerate(() if self._document.request.plain else CORNERS):
            draw_qr(canvas, self._code.squares(corner), box.left, -box.top, CODE_SIDE)
        self._draw_words(canvas)
        self._draw_headings(canvas)
        self._draw_rounds(canvas)
        self._draw_examples(canvas)
        self._draw_grid(canvas)

    def _write(
        self, canvas: Canvas, text: str, box: Box, size: float, *, bold: bool = False, serif: bool = False
    ) -> None:
        """In the middle of the box, and as much smaller as it must be to fit with no word broken."""
        longest = max((printed_width(word, BOLD, 1) for word in text.split()), default=0)
        size = max(min(size, (box.width - 1) / max(longest, 1)), min(size, 6))
        while True:
            paragraph = self._document.text(text, size, bold=bold, serif=serif, centred=True)
            height = paragraph.wrapOn(canvas, box.width, box.height)[1]
            if height <= box.height or size < 3:
                break
            size *= 0.92
        paragraph.drawOn(canvas, box.left, -box.middle[1] - height / 2)

    def _draw_words(self, canvas: Canvas) -> None:
        event, sheet, game = self._document.event, self._sheet, self._sheet.spec

        def line(text: str, top: float, bottom: float, size: float, *, serif: bool = False) -> None:
            self._write(canvas, text, _BETWEEN_CODES._replace(top=top, bottom=bottom), size, serif=serif)

        line(event.name, -3, 11, 10)
        line(f"{game.full_title} · Sheet {sheet.number or '____'}", 10, 39, 23, serif=True)
        details = [self._table, f"Date: {day(sheet.date) or '_' * 16}"]
        details += ["The grey strip is for your total so far, if you like."] * self._layout.has_strips
        line(" · ".join(filter(None, details)), 45, 60, 10)
        line(reminder(game, event.house.of(game)), HEIGHT - 58, _EXAMPLES_TOP - 3, 8.5)
        signatures = f"For the organizers: Entered by {'_' * 16} Checked by {'_' * 16}"
        line(f"{signatures} · Page {canvas.getPageNumber()}", HEIGHT - 9, HEIGHT + 3, 8)

    def _margin(self, beside: Box) -> Box:
        return beside._replace(left=self._layout.grid.left - LABELS_WIDTH, right=self._layout.grid.left)

    def _draw_headings(self, canvas: Canvas) -> None:
        layout, game, names = self._layout, self._sheet.spec, self._layout.name(0)
        foot = names.bottom - _HEADINGS_HEIGHT
        for column, player in enumerate(self._sheet.players):
            box = layout.name(column)._replace(bottom=foot + 1).grown(-3, -1)
            self._write(canvas, _broken_at_hyphens(self._document.event.name_of(player), box.width), box, 11, bold=True)
        corner = self._margin(names._replace(bottom=foot))
        self._write(canvas, "Name" if self._sheet.seats else "Full name", corner.grown(-6, 0), 10, bold=True)
        headings = [(game.unit + " · wild" * game.variant.has_wilds, corner)]
        for column in range(layout.columns * layout.has_strips):
            headings += [("score", layout.score(column, 0)), ("so far", layout.strip(column, 0))]
        for text, box in headings:
            _label(canvas, text, box._replace(top=foot - 1, bottom=names.bottom - 1), 7.5, ink=GREY)

    def _draw_rounds(self, canvas: Canvas) -> None:
        layout = self._layout
        for row in range(layout.rounds):
            margin = self._margin(layout.cell(0, row))
            if self._sheet.spec.variant.has_wilds:
                card = margin._replace(left=margin.right - 27, right=margin.right - 7).grown(0, 14 - margin.height / 2)
                _label(canvas, str(row + 1), margin._replace(right=card.left), 9.5, ink=GREY)
                _label(canvas, RANK_LETTERS[row + 1], card, 12, BOLD)
                _outline(canvas, card)
            else:
                _label(canvas, str(row + 1), margin, 12, BOLD)
        total = self._margin(layout.cell(0, layout.rounds))
        _label(canvas, "Total", total, 12, BOLD)
        _label(canvas, "Initials", total._replace(top=total.bottom, bottom=total.bottom + _INITIALS_HEIGHT), 9)

    def _draw_examples(self, canvas: Canvas) -> None:
        nothing = "went out" if self._sheet.spec.variant.one_goes_out else "no points"
        examples = (("23", "a score"), ("0", nothing), ("x", "away"), ("32  23", "a correction"))
        for place, (figure, meaning) in enumerate(examples):
            box = Box(0, 0, 24 + 3 * len(figure), _EXAMPLE_HEIGHT).moved(84 + 90 * place, _EXAMPLES_TOP)
            _outline(canvas, box)
            _label(canvas, figure, box, 12, DISPLAY)
            canvas.setFont(REGULAR, 9)
            canvas.drawString(box.right + 5, -box.middle[1] - 3, meaning)
        canvas.setLineWidth(1)
        canvas.line(box.left + 3, -box.middle[1] - 1, box.middle[0] - 1, -box.middle[1] + 1)

    def _draw_grid(self, canvas: Canvas) -> None:
        layout, grid = self._layout, self._layout.grid
        top, total_top, bottom = layout.name(0).top, layout.cell(0, layout.rounds).top, grid.bottom + _INITIALS_HEIGHT
        canvas.setFillGray(_STRIP_GREY)
        for strip in (layout.strip(column, 0) for column in range(layout.columns * layout.has_strips)):
            canvas.rect(strip.left, -total_top, strip.width, total_top - grid.top, stroke=0, fill=1)

        def level(heights: list[float], thickness: float, grey: float) -> None:
            canvas.setLineWidth(thickness)
            canvas.setStrokeGray(grey)
            canvas.lines([(grid.left - LABELS_WIDTH, -y, grid.right, -y) for y in heights])

        level([layout.cell(0, row).bottom for row in range(layout.rounds + 1)], 0.7, _ROW_LINE_GREY)
        level([total_top], 1.3, 0)
        level([top, grid.top, bottom], 0.7, 0)
        sides = [*(layout.cell(column, 0).left for column in range(layout.columns)), grid.right]
        canvas.lines([(x, -top, x, -bottom) for x in sides])
