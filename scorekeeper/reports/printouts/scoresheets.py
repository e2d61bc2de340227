"""Scoresheets, blank and filled: one page each."""

from collections import defaultdict
from collections.abc import Sequence

from reportlab.lib import colors
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable

from scorekeeper.event.scoring.sheet_check import SheetResult, State
from scorekeeper.event.sheets.sheet import KEPT_AS, Kept, Sheet, Status
from scorekeeper.reports.document import Command, Content, Document
from scorekeeper.reports.lettering import BOLD
from scorekeeper.reports.ornaments import GREY
from scorekeeper.reports.printouts.blank_sheet import BlankSheet
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.views.sheets.cells import Shown, sheet_view, total_row
from scorekeeper.views.sheets.notes import Note, Remedy, Tone, checked_text, sheet_badge
from scorekeeper.words import day, listed

_LABEL_WIDTHS = (46, 52)
_AS_IT_ENDED = {State.HELD: "Left out for an error", State.IN_PROGRESS: "Unfinished"}
_NOTES_ON_THE_PAGE = 2_500  # characters


def blanks(document: Document) -> None:
    for number in document.request.numbers:
        sheet = Sheet("", document.event.games[document.request.blank_game], number)
        blank_page(document, sheet._replace(seats=tuple(map(sheet.empty_seat, document.request.players))))


def _labels(sheet: Sheet) -> list[list[Content]]:
    game = sheet.spec
    width = 2 if game.variant.has_wilds else 1
    rows: list[list[Content]] = [[game.unit.title(), "Wild"]]
    rows += [[str(number), game.wild_name(number)] for number in range(1, game.rounds + 1)]
    return [row[:width] for row in rows]


def _grid(document: Document, sheet: Sheet, rows: list[list[Content]], heights: Sequence[float | None]) -> Flowable:
    labels, totals = 1 + sheet.spec.variant.has_wilds, total_row(sheet)
    players = len(rows[0]) - labels
    label_widths = _LABEL_WIDTHS if labels == 2 else (70,)
    style: list[Command] = [
        ("GRID", (0, 0), (-1, -1), 0.5, GREY),
        ("VALIGN", (0, 0), (-1, 0), "MIDDLE"),
        ("LINEBELOW", (0, 0), (-1, 0), 1.2, colors.black),
        ("LINEABOVE", (0, totals), (-1, totals), 1.5, colors.black),
        *(("SPAN", (0, row), (labels - 1, row)) for row in range(totals, len(rows))),
    ]
    widths = [*label_widths, *[(document.width - sum(label_widths)) / players] * players]
    return document.table(
        rows, widths, size=10.5, centred=range(len(widths)), bold_rows=[totals], heights=heights, extra=style
    )


def _names(document: Document, sheet: Sheet) -> list[Content]:
    names = [document.event.name_of(player) for player in sheet.players]
    room = (document.width - sum(_LABEL_WIDTHS)) / max(len(names), 1) - 11

    def size(name: str) -> float:
        """Small enough that no word is broken, within reason."""
        return max(6, min(11 if len(name) < 30 else 9, room / max(stringWidth(word, BOLD, 1) for word in name.split())))

    return [document.text(name, size(name), bold=True, centred=True) for name in names]


def _table_line(sheet: Sheet) -> str:
    if sheet.status is Status.FINAL:
        return "The final"
    return f"Sitting {sheet.placement.sitting}, table {sheet.placement.table}" if sheet.placement else ""


def blank_page(document: Document, sheet: Sheet) -> None:
    blank = BlankSheet(document, sheet, _table_line(sheet))
    document.whole_page(blank.draw)
    if blank.can_be_read:
        document.boxes, document.running = blank.spaces()


def filled(document: Document) -> None:
    sheets = document.request.sheets or [sheet for sheet in document.event.sheets_in_order() if sheet.started]
    for done, sheet in enumerate(sheets):
        document.progress(done // 10, len(sheets))
        if sheet.seats and (sheet.started or sheet.status is not Status.FINAL):
            _filled_page(document, sheet, document.results.sheet(sheet.id))
        else:
            blank_page(document, sheet)
    if not sheets:
        document.leave_empty("No scores have been entered yet.")


def _cell(document: Document, shown: Shown, *, aside: bool) -> Content:
    text = shown.text + " (!)" * (shown.tone is Tone.BAD)
    if aside and shown.aside:
        return [document.text(text, 10.5, centred=True), document.text(shown.aside, 7.5, centred=True)]
    return text


def _filled_page(document: Document, sheet: Sheet, result: SheetResult) -> None:
    game = sheet.spec
    view, rows = sheet_view(document.event, sheet, result, {}), _labels(sheet)
    labels = len(rows[0])
    rows[0] += _names(document, sheet)
    for number, row in enumerate(rows[1:], 1):
        for seat, shown in zip(sheet.seats, view.rows[number], strict=True):
            in_cards = isinstance(seat.entries[number - 1], Hand)
            row.append("" if sheet.kept is Kept.TOTALS else _cell(document, shown, aside=in_cards))
    rows.append([*["Total", ""][:labels], *(shown.text for shown in view.rows[total_row(sheet)])])
    if sheet.kept is not Kept.TOTALS and any(seat.paper_total is not None for seat in sheet.seats):
        rows.append([*["Paper", ""][:labels], *(_cell(document, each, aside=True) for each in view.rows[-1])])
    counted = {each.player: "Winner" if each.won else "Counts" for each in result.games}
    rows.append([*["Result", ""][:labels], *(counted.get(player, "Not counted") for player in sheet.players)])
    height = min(max((document.height - 170) / len(rows), 17), 26)
    heights = [None if any(isinstance(cell, list) for cell in row) else height for row in rows[1:]]

    badge = sheet_badge(result).text
    details = [
        day(sheet.date),
        _table_line(sheet),
        _AS_IT_ENDED.get(result.state, badge) if document.event.is_final else badge,
        KEPT_AS[sheet.kept] * (sheet.kept is not Kept.ROUNDS),
    ]
    content = document.masthead(f"{game.full_title} · Sheet {sheet.number}", " · ".join(filter(None, details)))
    content.append(_grid(document, sheet, rows, [None, *heights]))
    notes = _notes(sheet, view.notes)
    paragraphs: list[Flowable] = [document.text(note, 8.5, after=2) for note in notes]
    fits = sum(map(len, notes)) < _NOTES_ON_THE_PAGE  # any more would shrink the scores too far
    document.one_page(content + paragraphs * fits)
    document.add(*paragraphs * (not fits))


def _notes(sheet: Sheet, notes: list[Note]) -> list[str]:
    rounds = defaultdict(list)
    for note in notes:
        if note.remedy is not Remedy.COVER_THE_REST:  # that one is about a key to press
            rounds[note.text].append(note.round)
    texts = [f"Entered by {listed(sheet.entered_by)}."] * bool(sheet.entered_by)
    texts += [f"Rulings by {listed(sorted({ruling.by for ruling in sheet.rulings}))}."] * bool(sheet.rulings)
    texts += [checked_text(sheet.verification)] if sheet.verification else []
    unit = sheet.spec.unit.title()
    return texts + [f"{unit}{'s' * (len(at) > 1)} {listed(at)}. " * any(at) + text for text, at in rounds.items()]
