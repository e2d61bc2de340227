"""The look that every printout shares: black on white, embedded fonts, and a footer with the page number."""

import io
from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cache
from typing import Any

from reportlab.lib import colors
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    HRFlowable,
    LongTable,
    PageBreak,
    PageTemplate,
    Paragraph,
)

from scorekeeper.event.scoring.results import Results
from scorekeeper.photos.layout import DigitBoxes
from scorekeeper.progress import Progress
from scorekeeper.reports.direction import NameIsolator, has_right_to_left
from scorekeeper.reports.lettering import (
    BOLD,
    REGULAR,
    can_shape,
    is_plain,
    markup,
    own_characters,
    print_fault,
)
from scorekeeper.reports.request import Request
from scorekeeper.reports.right_to_left import RightToLeftText
from scorekeeper.words import moment, quoted, shortened

MARGIN = 44
SHADE, RULE = colors.Color(0.93, 0.93, 0.93), colors.Color(0.6, 0.6, 0.6)
_PADDING = 5

Command = tuple[Any, ...]
Content = str | Flowable | list[Flowable]


@cache
def _style(size: float, bold: bool, centred: bool, before: float, after: float, keep: bool) -> ParagraphStyle:
    font = BOLD if bold else REGULAR
    return ParagraphStyle(
        "text",
        fontName=font,
        bulletFontName=font,
        fontSize=size,
        leading=size * 1.27,
        alignment=TA_CENTER if centred else TA_LEFT,
        spaceBefore=before,
        spaceAfter=after,
        keepWithNext=keep,
    )


class _WholePage(Flowable):
    def __init__(self, draw: Callable[[Canvas], object], bare_pages: set[int]) -> None:
        super().__init__()
        self._draw, self._bare_pages = draw, bare_pages

    def drawOn(self, canvas: Canvas, *_: object, **__: object) -> None:
        self._bare_pages.add(canvas.getPageNumber())
        canvas.saveState()
        self._draw(canvas)
        canvas.restoreState()


class Document:
    def __init__(self, results: Results, request: Request, progress: Progress) -> None:
        own_characters()
        self.results, self.event, self.request, self.progress = results, results.event, request, progress
        self.page_size = A4 if request.paper == "a4" else LETTER
        self.width, self.height = self.page_size[0] - 2 * MARGIN, self.page_size[1] - 2 * MARGIN - 12
        self.story: list[Flowable] = []
        self.bordered = False
        self.boxes: DigitBoxes = []
        self._bare_pages: set[int] = set()
        self.printed = moment(datetime.now().isoformat())
        self._unusual: set[str] = set()
        self._isolate = NameIsolator([self.event.name, *(player.display for player in self.event.roster)])

    @property
    def standing_of_results(self) -> str:
        """Whether what is printed can still change."""
        return f"Final, {moment(final.at)}" if (final := self.event.details.final) else f"Provisional, {self.printed}"

    def text(
        self,
        text: str,
        size: float = 10,
        *,
        bold: bool = False,
        centred: bool = False,
        before: float = 0,
        after: float = 0,
        keep: bool = False,
    ) -> Flowable:
        style = _style(size, bold, centred, before, after, keep)
        if not is_plain(text):
            self._unusual.add(text)
            style = ParagraphStyle("shaped", style, shaping=True) if can_shape(text) else style
            if has_right_to_left(text):
                return RightToLeftText(self._isolate(text), style)
        return Paragraph("<br/>".join(map(markup, text.split("\n"))), style)

    def add(self, *flowables: Flowable) -> None:
        self.story += flowables

    def new_page(self) -> None:
        if self.story:
            self.story.append(PageBreak())

    def whole_page(self, draw: Callable[[Canvas], object]) -> None:
        """Adds a page with no footer, on which `draw` works in points from the paper's bottom left corner."""
        self.new_page()
        self.add(_WholePage(draw, self._bare_pages))

    def masthead(self, title: str, subtitle: str = "") -> list[Flowable]:
        lines = [self.text(self.event.name, 11, after=1), self.text(title, 22 if len(title) < 45 else 15, bold=True)]
        lines += [self.text(subtitle, 10, before=1)] * bool(subtitle)
        return [*lines, HRFlowable(width="100%", thickness=1.5, color=colors.black, spaceBefore=5, spaceAfter=8)]

    def heading(self, text: str) -> Flowable:
        return self.text(text, 14, bold=True, before=12, after=4, keep=True)

    def table(
        self,
        rows: Sequence[Sequence[Content]],
        widths: Sequence[float],
        *,
        size: float = 10,
        centred: Collection[int] = (),
        bold_rows: Collection[int] = (),
        heights: Sequence[float | None] | None = None,
        header_rows: int = 1,
        extra: Sequence[Command] = (),
    ) -> LongTable:
        """The widths are shares of the page. The header rows repeat on each page."""
        widths = [width * self.width / sum(widths) for width in widths]
        bold = {*range(header_rows), *bold_rows}

        def cell(content: Content, row: int, column: int) -> Content:
            # A bare string draws many times faster than a paragraph, but it neither wraps nor changes font.
            if not isinstance(content, str) or (
                is_plain(content) and stringWidth(content, BOLD, size) <= widths[column] - 2 * _PADDING
            ):
                return content
            return self.text(content, size, bold=row in bold, centred=column in centred)

        style: list[Command] = [
            ("FONT", (0, 0), (-1, -1), REGULAR, size, size * 1.27),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            *((side, (0, 0), (-1, -1), _PADDING) for side in ("LEFTPADDING", "RIGHTPADDING")),
            ("LINEBELOW", (0, 0), (-1, -1), 0.4, RULE),
            ("BACKGROUND", (0, header_rows - 1), (-1, header_rows - 1), SHADE),
            ("LINEBELOW", (0, header_rows - 1), (-1, header_rows - 1), 1, colors.black),
            *(("FONTNAME", (0, row), (-1, row), BOLD) for row in bold),
            *(("ALIGN", (column, 0), (column, -1), "CENTER") for column in centred),
            *extra,
        ]
        data = [[cell(content, row, column) for column, content in enumerate(cells)] for row, cells in enumerate(rows)]
        return LongTable(data, widths, heights, style, repeatRows=header_rows, spaceAfter=6)

    def _decorate(self, canvas: Canvas, template: BaseDocTemplate) -> None:
        if template.page in self._bare_pages:
            return
        width, height = self.page_size
        name = shortened(self.event.name, 50)
        footer = self.text(f"{name} · {self.request.title} · {self.printed}", 7.5)
        footer.wrapOn(canvas, self.width - 50, 20)
        footer.drawOn(canvas, MARGIN, MARGIN - 14)
        canvas.setFont(REGULAR, 7.5)
        canvas.drawRightString(width - MARGIN, MARGIN - 12, f"Page {template.page}")
        if self.bordered:
            for inset, thickness in ((0, 3), (6, 0.75)):
                canvas.setLineWidth(thickness)
                canvas.rect(
                    MARGIN + inset, MARGIN + 6 + inset, self.width - 2 * inset, height - 2 * (MARGIN + inset) - 6
                )

    def render(self) -> bytes:
        output, total = io.BytesIO(), len(self.story)
        frame = Frame(MARGIN, MARGIN + 12, self.width, self.height, 0, 0, 0, 0)
        template = BaseDocTemplate(
            output,
            pagesize=self.page_size,
            pageTemplates=[PageTemplate(frames=[frame], onPageEnd=self._decorate)],
            title=f"{self.event.name}: {self.request.title}",
            author="Scorekeeper",
            initialFontName=REGULAR,
        )
        template.setProgressCallBack(
            lambda what, done: self.progress(max(done, 0), total) if what == "PROGRESS" else None
        )
        template.build(self.story)
        return output.getvalue()

    def warnings(self) -> list[str]:
        """Names the player wherever the trouble is in a name."""
        faults = {text: fault for text in sorted(self._unusual) if (fault := print_fault(text))}
        names = {p.display: fault for p in self.event.roster if faults and (fault := print_fault(p.display))}
        warnings = [
            f"The name {name}: {fault}." for name, fault in names.items() if any(name in text for text in faults)
        ]
        return warnings + [
            f"{quoted(text)}: {fault}." for text, fault in faults.items() if not any(name in text for name in names)
        ]
