"""The look that every printout shares: black on white, embedded fonts, and a footer with the page number."""

import io
from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import Any

from reportlab.lib.colors import Color, black
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    HRFlowable,
    KeepInFrame,
    LongTable,
    PageBreak,
    PageTemplate,
    Paragraph,
    Table,
)

from scorekeeper.event.scoring.results import Results
from scorekeeper.photos.layout import Spaces
from scorekeeper.progress import Progress
from scorekeeper.reports.direction import NameIsolator, has_right_to_left
from scorekeeper.reports.lettering import BOLD, REGULAR, can_shape, is_plain, markup, print_fault, title_font
from scorekeeper.reports.ornaments import GREY, RULE, logo_picture, read_logo, suit_row
from scorekeeper.reports.request import Request
from scorekeeper.reports.right_to_left import RightToLeftText
from scorekeeper.views.event_days import occasion_text
from scorekeeper.words import moment, quoted, shortened

MARGIN = 44
PADDING = 5
_ROWS_IN_A_TABLE = 400  # splitting one long table across pages takes time that grows with its square

Command = tuple[Any, ...]
Content = str | Flowable | list[Flowable]


@cache
def _style(font: str, size: float, alignment: Any, before: float, after: float, ink: Color) -> ParagraphStyle:
    return ParagraphStyle(
        "text",
        fontName=font,
        bulletFontName=font,
        fontSize=size,
        leading=size * (1.3 if size < 18 else 1.2),
        alignment=alignment,
        spaceBefore=before,
        spaceAfter=after,
        textColor=ink,
        embeddedHyphenation=True,  # a double name may break at its own hyphen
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


def side_by_side(cells: Sequence[Content], widths: Sequence[float], *style: Command, gap: float = 0) -> Table:
    """Columns that start level at the top, with `gap` taken from the right of all but the last."""
    bare: list[Command] = [(f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    bare += [("FONT", (0, 0), (-1, -1), REGULAR), ("VALIGN", (0, 0), (-1, -1), "TOP")]
    bare.append(("RIGHTPADDING", (0, 0), (len(cells) - 2, 0), gap))
    return Table([list(cells)], list(widths), style=[*bare, *style], hAlign="LEFT")


class Document:
    def __init__(self, results: Results, request: Request, progress: Progress) -> None:
        self.results, self.event, self.request, self.progress = results, results.event, request, progress
        self.title, self.logo = request.kind_in(self.event).title, read_logo(request.logo)
        self.page_size = A4 if request.paper == "a4" else LETTER
        self.width, self.height = self.page_size[0] - 2 * MARGIN, self.page_size[1] - 2 * MARGIN - 12
        self.story: list[Flowable] = []
        self.boxes: Spaces = []
        self.running: Spaces = []
        self.why_empty, self.pages = "", 0
        self._printed = moment(datetime.now().isoformat())
        self._bare_pages: set[int] = set()
        self._unusual: set[str] = set()

    @cached_property
    def _isolate(self) -> NameIsolator:
        event = self.event
        names = [event.name, event.details.place, *(player.display for player in event.roster)]
        return NameIsolator(
            [*names, *(g.name for g in event.groups.values()), *(g.title for g in event.games.values())]
        )

    def text(
        self,
        text: str,
        size: float = 10,
        *,
        bold: bool = False,
        serif: bool = False,
        centred: bool = False,
        right: bool = False,
        struck: bool = False,
        lead: str = "",
        ink: Color = black,
        before: float = 0,
        after: float = 0,
    ) -> Flowable:
        """`lead` is a few of the product's own words, in bold, to open the paragraph."""
        font = title_font(text) if serif else BOLD if bold else REGULAR
        style = _style(font, size, TA_CENTER if centred else TA_RIGHT if right else TA_LEFT, before, after, ink)
        if not is_plain(text):
            self._unusual.add(text)
            style = ParagraphStyle("shaped", style, shaping=True) if can_shape(text) else style
            if has_right_to_left(text):
                return RightToLeftText(f"{lead} {self._isolate(text)}".strip(), style)
        body = "<br/>".join(map(markup, text.split("\n")))
        opening = f'<font name="{BOLD}">{markup(lead)}</font> ' if lead else ""
        return Paragraph(opening + (f"<strike>{body}</strike>" if struck else body), style)

    def add(self, *flowables: Flowable) -> None:
        self.story += flowables

    def new_page(self) -> None:
        if self.story:
            self.story.append(PageBreak())

    def one_page(self, content: list[Flowable]) -> None:
        """Shrinks it if it must."""
        self.new_page()
        self.add(KeepInFrame(self.width, self.height, content, mode="shrink"))

    def whole_page(self, draw: Callable[[Canvas], object]) -> None:
        """Adds a page with no footer, on which `draw` works in points from the paper's bottom left corner."""
        self.new_page()
        self.add(_WholePage(draw, self._bare_pages))

    def leave_empty(self, reason: str) -> None:
        self.why_empty = reason
        self.add(*self.masthead(self.title), self.text(reason, 12))

    def masthead(self, title: str, subtitle: str = "") -> list[Flowable]:
        occasion = " · ".join(filter(None, (self.event.name, occasion_text(self.event.details))))
        lines = [
            self.text(occasion, 10, ink=GREY),
            self.text(title, 27 if len(title) < 38 else 17, serif=True, after=3),
        ]
        lines += [self.text(subtitle, 10)] * bool(subtitle)
        mark = logo_picture(self.logo, 100, 54) if self.logo else suit_row(9)
        widths = (self.width - mark.width, mark.width)
        rule = HRFlowable(width="100%", thickness=1.2, color=black, spaceBefore=6, spaceAfter=10)
        return [side_by_side([lines, mark], widths, ("TOPPADDING", (1, 0), (1, 0), 2), gap=14), rule]

    def heading(self, text: str, size: float = 16) -> Flowable:
        return self.text(text, size, serif=True, before=12, after=4)

    def section(self, text: str, room: float = 110) -> None:
        """A heading, which goes to the next page unless there is this much room on this one."""
        self.add(CondPageBreak(room), self.heading(text))

    def table(
        self,
        rows: Sequence[Sequence[Content]],
        widths: Sequence[float],
        *,
        size: float = 10,
        centred: Collection[int] = (),
        right: Collection[int] = (),
        bold_rows: Collection[int] = (),
        heights: Sequence[float | None] | None = None,
        extra: Sequence[Command] = (),
    ) -> LongTable:
        """The widths are shares of the page. The first row is the headings, and repeats on each page."""
        widths = [width * self.width / sum(widths) for width in widths]
        bold, heading_size = {0, *bold_rows}, min(size, 9)

        def cell(content: Content, row: int, column: int) -> Content:
            # A bare string draws many times faster than a paragraph, but it neither wraps nor changes font.
            points = size if row else heading_size
            if not isinstance(content, str) or (
                is_plain(content) and stringWidth(content, BOLD, points) <= widths[column] - 2 * PADDING
            ):
                return content
            return self.text(content, points, bold=row in bold, centred=column in centred, right=column in right)

        style: list[Command] = [
            ("FONT", (0, 0), (-1, -1), REGULAR, size, size * 1.3),
            ("FONT", (0, 0), (-1, 0), BOLD, heading_size, heading_size * 1.3),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
            *((side, (0, 0), (-1, -1), PADDING) for side in ("LEFTPADDING", "RIGHTPADDING")),
            ("LINEBELOW", (0, 0), (-1, -1), 0.4, RULE),
            ("LINEBELOW", (0, 0), (-1, 0), 0.8, black),
            *(("FONTNAME", (0, row), (-1, row), BOLD) for row in bold),
            *(("ALIGN", (column, 0), (column, -1), "CENTER") for column in centred),
            *(("ALIGN", (column, 0), (column, -1), "RIGHT") for column in right),
            *extra,
        ]
        data = [[cell(content, row, column) for column, content in enumerate(cells)] for row, cells in enumerate(rows)]
        return LongTable(data, widths, heights, style, repeatRows=1, spaceAfter=6, hAlign="LEFT")

    def add_long_table(
        self, headings: Sequence[str], rows: Sequence[Sequence[Content]], widths: Sequence[float], **options: Any
    ) -> None:
        """For one that grows with the event. Any `bold_rows` and `extra` must be near the top."""
        for start in range(0, len(rows), _ROWS_IN_A_TABLE):
            self.add(self.table([headings, *rows[start : start + _ROWS_IN_A_TABLE]], widths, **options))
            options |= {"bold_rows": (), "extra": ()}

    def _footer(self, canvas: Canvas, template: BaseDocTemplate) -> None:
        if template.page not in self._bare_pages:
            words = self.text(f"{shortened(self.event.name, 50)} · {self.title} · {self._printed}", 8, ink=GREY)
            words.wrapOn(canvas, self.width - 50, 20)
            words.drawOn(canvas, MARGIN, MARGIN - 14)
            canvas.setFont(REGULAR, 8)
            canvas.setFillColor(GREY)
            canvas.drawRightString(MARGIN + self.width, MARGIN - 11.6, f"Page {template.page}")

    def render(self) -> bytes:
        output, total = io.BytesIO(), len(self.story)
        frame = Frame(MARGIN, MARGIN + 12, self.width, self.height, 0, 0, 0, 0)
        template = BaseDocTemplate(
            output,
            pagesize=self.page_size,
            pageTemplates=[PageTemplate(frames=[frame], onPageEnd=self._footer)],
            title=f"{self.event.name}: {self.title}",
            author="Scorekeeper",
            initialFontName=REGULAR,
        )
        template.setProgressCallBack(
            lambda what, done: self.progress(max(done, 0), total) if what == "PROGRESS" else None
        )
        template.build(self.story)
        self.pages = template.page
        return output.getvalue()

    def warnings(self) -> list[str]:
        """Names the player wherever the trouble is in a name."""
        faults = {text: fault for text in sorted(self._unusual) if (fault := print_fault(text))}
        names = {p.display: fault for p in (self.event.roster if faults else ()) if (fault := print_fault(p.display))}
        warnings = [
            f"The name {name}: {fault}." for name, fault in names.items() if any(name in text for text in faults)
        ]
        return warnings + [
            f"{quoted(text)}: {fault}." for text, fault in faults.items() if not any(name in text for name in names)
        ]
