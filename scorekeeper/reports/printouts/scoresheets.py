"""Scoresheets, blank and filled: one page each."""

from collections import defaultdict
from collections.abc import Sequence

from reportlab.lib import colors
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, KeepInFrame

from scorekeeper.event.model.entries import Entry, Mark, entry_text
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.sheet import KEPT_AS, Kept, Sheet
from scorekeeper.event.review.todo import problem_text
from scorekeeper.event.scoring.sheet_check import Severity, SheetResult
from scorekeeper.photos.matching import layout_of
from scorekeeper.reports.document import SHADE, Command, Content, Document
from scorekeeper.reports.lettering import BOLD
from scorekeeper.reports.printouts.readable_sheet import ReadableSheet
from scorekeeper.rules.rummy.round import MAX_PLAYERS
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.views.rules_text import reminder
from scorekeeper.words import day, listed, moment

_LABEL_WIDTHS = (46, 52)
_NOTES_ON_THE_PAGE = 2_500  # characters


def blank_rummy(document: Document) -> None:
    _blanks(document, "rummy")


def blank_golf(document: Document) -> None:
    _blanks(document, "golf")


def _blanks(document: Document, game: str) -> None:
    for number in document.request.numbers:
        sheet = Sheet("", document.event.games[game], number)
        blank_page(document, sheet._replace(seats=tuple(map(sheet.empty_seat, document.request.players))))


def _labels(sheet: Sheet) -> list[list[Content]]:
    game = sheet.spec
    width = 2 if game.variant.has_wilds else 1
    rows: list[list[Content]] = [[game.unit.title(), "Wild"]]
    rows += [[str(number), game.wild_name(number)] for number in range(1, game.rounds + 1)]
    return [row[:width] for row in rows]


def _grid(document: Document, sheet: Sheet, rows: list[list[Content]], heights: Sequence[float | None]) -> Flowable:
    labels, total_row = 1 + sheet.spec.variant.has_wilds, sheet.spec.rounds + 1
    players = len(rows[0]) - labels
    label_widths = _LABEL_WIDTHS if labels == 2 else (70,)
    style: list[Command] = [
        ("GRID", (0, 0), (-1, -1), 0.6, colors.black),
        ("BOX", (0, 0), (-1, -1), 1.2, colors.black),
        ("LINEABOVE", (0, total_row), (-1, total_row), 1.5, colors.black),
        ("BACKGROUND", (0, 0), (labels - 1, -1), SHADE),
        ("BACKGROUND", (labels, 0), (-1, 0), colors.white),
        *(("SPAN", (0, row), (labels - 1, row)) for row in range(total_row, len(rows))),
    ]
    widths = [*label_widths, *[(document.width - sum(label_widths)) / players] * players]
    return document.table(
        rows, widths, size=10.5, centred=range(len(widths)), bold_rows=[total_row], heights=heights, extra=style
    )


def _names(document: Document, sheet: Sheet) -> list[Content]:
    names = [document.event.name_of(player) for player in sheet.players]
    room = (document.width - sum(_LABEL_WIDTHS)) / max(len(names), 1) - 11

    def size(name: str) -> float:
        """Small enough that no word is broken, within reason."""
        return max(6, min(11 if len(name) < 30 else 9, room / max(stringWidth(word, BOLD, 1) for word in name.split())))

    return [document.text(name, size(name), bold=True, centred=True) for name in names]


def _one_page(document: Document, content: list[Flowable]) -> None:
    document.new_page()
    document.add(KeepInFrame(document.width, document.height, content, mode="shrink"))


def _table_line(sheet: Sheet) -> str:
    return f"Sitting {sheet.placement.sitting}, table {sheet.placement.table}" if sheet.placement else ""


def blank_page(document: Document, sheet: Sheet) -> None:
    parts = [
        _table_line(sheet),
        f"Date: {day(sheet.date) or '_' * 18}",
        "Write first and last names" * (not sheet.seats),
    ]
    details = " · ".join(filter(None, parts))
    if document.request.plain or not layout_of(sheet).fits:
        _plain_page(document, sheet, details)
    else:
        readable = ReadableSheet(document, sheet, details)
        document.whole_page(readable.draw)
        document.boxes = readable.boxes()


def _plain_page(document: Document, sheet: Sheet, details: str) -> None:
    game = sheet.spec
    rows, columns = _labels(sheet), len(sheet.seats) or MAX_PLAYERS
    rows += [[label, *[""] * game.variant.has_wilds] for label in ("Total", "Initials")]
    rows[0] += _names(document, sheet) or [""] * columns
    for row in rows[1:]:
        row += [""] * columns
    room = min((document.height - 205) / (game.rounds + 2), 44)
    heights = [None if sheet.seats else 40, *[room] * (game.rounds + 2)]
    content = document.masthead(f"{game.full_title} · Sheet {sheet.number or '____'}", details)
    content.append(_grid(document, sheet, rows, heights))
    content.append(document.text(reminder(game, document.event.house), 9, before=4, after=14))
    content.append(document.text(f"For the organizers:   Entered by {'_' * 20}   Verified by {'_' * 20}", 9))
    _one_page(document, content)


def filled(document: Document) -> None:
    sheets = document.request.sheets or [sheet for sheet in document.event.sheets_in_order() if sheet.started]
    for done, sheet in enumerate(sheets):
        document.progress(done // 10, len(sheets))
        if sheet.seats:
            _filled_page(document, sheet, document.results.sheet(sheet.id))
        else:
            blank_page(document, sheet)
    if not sheets:
        document.add(*document.masthead("Scoresheets"), document.text("No scores have been entered yet.", 12))


def _cell(document: Document, entry: Entry, figure: str, flagged: bool) -> Content:
    flag = " (!)" * flagged
    if isinstance(entry, Hand):
        return [
            document.text(figure + flag, 10.5, centred=True),
            document.text(entry_text(entry).rstrip(","), 7, centred=True),
        ]
    return "away" if entry is Mark.AWAY else entry_text(entry) + flag


def _filled_page(document: Document, sheet: Sheet, result: SheetResult) -> None:
    game = sheet.spec
    flagged = {(p.round, seat) for p in result.problems if p.severity is Severity.IMPOSSIBLE for seat in p.seats}
    rows = _labels(sheet)
    labels = len(rows[0])
    rows[0] += _names(document, sheet)
    for number, row in enumerate(rows[1:], 1):
        for index, seat in enumerate(sheet.seats):
            entry = None if sheet.kept is Kept.TOTALS else seat.entries[number - 1]
            row.append(_cell(document, entry, result.cards_figure(index, number), (number, index) in flagged))
    rows.append([*["Total", ""][:labels], *map(entry_text, result.totals)])
    if sheet.kept is not Kept.TOTALS and any(seat.paper_total is not None for seat in sheet.seats):
        rows.append([*["Paper", ""][:labels], *(entry_text(seat.paper_total) for seat in sheet.seats)])
    counted = {each.player: "Winner" if each.won else "Counts" for each in result.games}
    rows.append([*["Result", ""][:labels], *(counted.get(player, "Not counted") for player in sheet.players)])
    heights = [None if any(isinstance(cell, list) for cell in row) else 26 for row in rows[1:]]

    details = [
        day(sheet.date),
        _table_line(sheet),
        result.state.value,
        KEPT_AS[sheet.kept] * (sheet.kept is not Kept.ROUNDS),
    ]
    content = document.masthead(f"{game.full_title} · Sheet {sheet.number}", " · ".join(filter(None, details)))
    content.append(_grid(document, sheet, rows, [None, *heights]))
    notes = _notes(document.event, sheet, result)
    paragraphs: list[Flowable] = [document.text(note, 8.5, after=2) for note in notes]
    fits = sum(map(len, notes)) < _NOTES_ON_THE_PAGE  # any more would shrink the scores too far
    _one_page(document, content + paragraphs * fits)
    document.add(*paragraphs * (not fits))


def _notes(event: Event, sheet: Sheet, result: SheetResult) -> list[str]:
    rounds = defaultdict(list)
    for deal in sheet.deals:
        rounds[f"Played on {deal.title}."].append(deal.hole)
    for problem in result.problems:
        rounds[problem_text(event, sheet, problem)].append(problem.round)
    for ruling in sheet.rulings:
        rounds[f"Ruling for {event.name_of(ruling.player)}, by {ruling.by}: {ruling.text}"].append(ruling.round)
    notes = [f"Entered by {listed(sheet.entered_by)}."] * bool(sheet.entered_by)
    if check := sheet.verification:
        notes.append(f"Verified on {moment(check.at)} by {check.by}{check.caveat}.")
    unit = sheet.spec.unit.title()
    return notes + [f"{unit}{'s' * (len(at) > 1)} {listed(at)}. " * any(at) + text for text, at in rounds.items()]
