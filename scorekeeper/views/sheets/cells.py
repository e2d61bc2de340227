"""What each cell of a sheet shows. Row 0 is the names, then the rounds, the totals and the paper's totals."""

from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.scoring.sheet_check import SheetResult, leaders
from scorekeeper.event.sheets.dashes import NoPoints
from scorekeeper.event.sheets.entries import Mark, entry_text
from scorekeeper.event.sheets.sheet import Kept, Seat, Sheet
from scorekeeper.rules.cards import RANK_LETTERS
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.views.sheets.notes import Note, Tone, Unsaved, sheet_notes


class CellKind(Enum):
    NAME = auto()
    VACANT = auto()  # in the column of a player who is still to be named
    SCORE = auto()
    FEAT = auto()  # going out, or clearing a hole
    AWAY = auto()
    TOTAL = auto()
    PART_TOTAL = auto()  # of a game that was not played to the end, and so cannot win


class Shown(NamedTuple):
    kind: CellKind
    text: str = ""
    aside: str = ""  # small print: a running total, the cards, who leads, or how far out the paper is
    tone: Tone = Tone.PLAIN
    deals: bool = False


class RowLabel(NamedTuple):
    text: str
    wild: str = ""  # its rank, as a card shows it
    noted: bool = False  # there is a ruling or a remark, which marks no cell


class SheetView(NamedTuple):
    rows: list[list[Shown]]
    labels: list[RowLabel]
    notes: list[Note]


def total_row(sheet: Sheet) -> int:
    return sheet.spec.rounds + 1


def paper_row(sheet: Sheet) -> int:
    return sheet.spec.rounds + 2


def row_of(sheet: Sheet, number: int) -> int:
    """Round 0 is the paper's totals."""
    return number or paper_row(sheet)


def round_of(sheet: Sheet, row: int) -> int | None:
    """The round that a row takes scores for, 0 for the paper's totals, or None if it takes none."""
    if row == paper_row(sheet):
        return 0
    return row if 1 <= row <= sheet.spec.rounds and sheet.kept is not Kept.TOTALS else None


def sheet_view(event: Event, sheet: Sheet, result: SheetResult | None, unsaved: Unsaved) -> SheetView:
    """With no result, as when retyping, nothing is worked out or given away."""
    dealers = sheet.dealers() if sheet.has_a_known_dealer else []
    totals = [Shown(CellKind.TOTAL)] * len(sheet.seats)
    if result:
        totals = list(map(_with_penalty, sheet.seats, total_cells(sheet, result)))
    columns = [
        [
            Shown(CellKind.NAME, event.name_of(seat.player)),
            *score_cells(sheet, result, index, dealers),
            totals[index],
            _final_cell(seat, totals[index])
            if result and sheet.kept is Kept.TOTALS
            else _paper_cell(sheet, result, index),
        ]
        for index, seat in enumerate(sheet.seats)
    ]
    rows = [[column[row] for column in columns] for row in range(paper_row(sheet) + 1)]
    for (player, number), (text, _) in unsaved.items():
        if player in sheet.players:
            rows[row_of(sheet, number)][sheet.players.index(player)] = Shown(CellKind.SCORE, text or "blank")
    notes = sheet_notes(event, sheet, result, unsaved)
    for note in notes:
        row = rows[row_of(sheet, note.round)]
        for seat in note.seats:
            row[seat] = row[seat]._replace(tone=row[seat].tone or note.tone)
    noted = {row_of(sheet, note.round) for note in notes if note.has_place and not (note.tone or note.remedy)}
    return SheetView(rows, _labels(sheet, noted), notes)


def _labels(sheet: Sheet, noted: set[int]) -> list[RowLabel]:
    game = sheet.spec
    rounds = [
        RowLabel(str(number), RANK_LETTERS[number] if game.variant.has_wilds else "", number in noted)
        for number in range(1, game.rounds + 1)
    ]
    if sheet.kept is Kept.TOTALS:
        return [RowLabel("Player"), *rounds, RowLabel("Total"), RowLabel("Final total", "", paper_row(sheet) in noted)]
    paper = RowLabel("On the paper", "", paper_row(sheet) in noted)
    return [RowLabel(game.unit.title(), "Wild" * game.variant.has_wilds), *rounds, RowLabel("Total"), paper]


def score_cells(sheet: Sheet, result: SheetResult | None, seat: int, dealers: list[int]) -> list[Shown]:
    """One player's rounds. `dealers` is the sheet's own list, which is the same for every column."""
    cells, so_far, running = [], 0, sheet.kept is Kept.RUNNING
    for index, entry in enumerate(sheet.seats[seat].entries):
        points = result.points[seat][index] if result else None
        so_far += points or 0
        is_feat = points == 0 and sheet.spec.zero_title and not isinstance(entry, Hand)
        kind = CellKind.FEAT if is_feat else CellKind.SCORE
        text, aside = entry_text(entry), ""
        if entry is Mark.AWAY:
            kind, text = CellKind.AWAY, "away"
        elif entry is None and (sheet.seats[seat].player, index + 1) in sheet.dashes:
            text = NoPoints.DASH.value  # until the running total above it is known
        elif isinstance(entry, Hand) and result:
            text, aside = result.cards_figure(seat, index + 1), text.rstrip(",")
        elif points is not None and index:
            aside = f"{points:+}" if running else str(so_far)
        cells.append(Shown(kind, text, aside, deals=bool(dealers) and dealers[index] == seat))
    return cells


def total_cells(sheet: Sheet, result: SheetResult) -> list[Shown]:
    """A part total is in brackets, or the lowest number on the sheet would look like the winning score."""
    counted = {game.player: game.won for game in result.games}
    decided, ahead = any(counted.values()), leaders(sheet, result)
    cells = []
    for index, (seat, total) in enumerate(zip(sheet.seats, result.totals, strict=True)):
        was_away = Mark.AWAY in seat.entries and sheet.kept is not Kept.TOTALS
        if total is not None and (was_away or (decided and seat.player not in counted)):
            cells.append(Shown(CellKind.PART_TOTAL, f"({total})", "part game"))
        elif decided:
            cells.append(Shown(CellKind.TOTAL, entry_text(total), "wins" * counted.get(seat.player, False)))
        else:
            cells.append(Shown(CellKind.TOTAL, entry_text(total), "leads" * (index in ahead)))
    return cells


def _with_penalty(seat: Seat, total: Shown) -> Shown:
    """The sheet's note says what the star is for."""
    return total._replace(text=f"{total.text}*") if seat.penalty and total.text else total


def _final_cell(seat: Seat, total: Shown) -> Shown:
    """It is typed in, so it shows what was typed. A penalty's note says what the game comes to."""
    return total._replace(text=total.text and entry_text(seat.paper_total) + "*" * bool(seat.penalty))


def _paper_cell(sheet: Sheet, result: SheetResult | None, seat: int) -> Shown:
    over = result.differences.get(seat) if result else None
    return Shown(CellKind.SCORE, entry_text(sheet.seats[seat].paper_total), f"{abs(over)} out" if over else "")
