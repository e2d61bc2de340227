"""A dash for no points is 0 among round scores, and repeats the figure above it among running totals.

A sheet holds those figures and notes which cells were dashes, so that they can be read again after any change.
"""

from collections.abc import Mapping, Sequence
from enum import Enum

from scorekeeper.errors import AmbiguousError
from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.records.details import Dash
from scorekeeper.event.sheets.cells import Cell, cell_entry, read_cell, running_totals, seat_of, with_entry
from scorekeeper.event.sheets.entries import DASH_IN_DOUBT, Entry, Mark
from scorekeeper.event.sheets.sheet import DashedCell, Kept, Sheet


class NoPoints(Enum):
    DASH = "–"


Typed = Entry | NoPoints


def is_dash(text: str) -> bool:
    return text.strip() in ("-", "–", "—", "−")


def total_can_fall(game: Game) -> bool:
    """If it cannot, a 0 among running totals means no points, as a dash does."""
    return game.lowest is None or game.lowest < 0


def read_typed(sheet: Sheet, cell: Cell, text: str, dash: Dash) -> Typed:
    if not cell[1]:
        return read_cell(sheet, cell, text)
    if is_dash(text):
        if dash is Dash.ASK:
            raise AmbiguousError(DASH_IN_DOUBT)
        return Mark.AWAY if dash is Dash.AWAY else NoPoints.DASH
    entry = read_cell(sheet, cell, text)
    return NoPoints.DASH if entry == 0 and sheet.kept is Kept.RUNNING and not total_can_fall(sheet.spec) else entry


def as_typed(sheet: Sheet, cell: Cell, house: HouseRules) -> Typed:
    """A dash is one no longer if another figure has taken its place, as from the other laptop."""
    entry = cell_entry(sheet, cell)
    if cell not in sheet.dashes:
        return entry
    above = sheet.seats[seat_of(sheet, cell[0])].entries[: cell[1] - 1]
    return NoPoints.DASH if entry == _figure_for_a_dash(above, sheet, house) else entry


def with_typed(sheet: Sheet, typed: Mapping[Cell, Typed], house: HouseRules) -> Sheet:
    dashes = {cell for cell in _dashes(sheet, house) if cell not in typed}
    for cell, each in typed.items():
        if each is NoPoints.DASH:
            dashes.add(DashedCell(*cell))
        else:
            sheet = with_entry(sheet, cell, each)
    return _with_dashes(sheet, dashes, house)


def written_as(sheet: Sheet, kept: Kept, house: HouseRules, *, zeros_are_dashes: bool) -> Sheet:
    dashes = _dashes(sheet, house)
    if zeros_are_dashes:
        cells = (DashedCell(player, n) for player in sheet.players for n in range(1, sheet.spec.rounds + 1))
        dashes |= {cell for cell in cells if cell_entry(sheet, cell) == 0}
    return _with_dashes(sheet._replace(kept=kept), dashes, house)


def _dashes(sheet: Sheet, house: HouseRules) -> set[DashedCell]:
    seated = (cell for cell in sheet.dashes if cell.player in sheet.players)
    return {cell for cell in seated if as_typed(sheet, cell, house) is NoPoints.DASH}


def _with_dashes(sheet: Sheet, dashes: set[DashedCell], house: HouseRules) -> Sheet:
    sheet = sheet._replace(dashes=tuple(sorted(dashes)))
    for cell in sheet.dashes:  # down each column, as one dash may repeat another
        above = sheet.seats[seat_of(sheet, cell.player)].entries[: cell.round - 1]
        sheet = with_entry(sheet, cell, _figure_for_a_dash(above, sheet, house))
    return sheet


def _figure_for_a_dash(above: Sequence[Entry], sheet: Sheet, house: HouseRules) -> int | None:
    """Blank for as long as the running total above it is not known."""
    return running_totals(above, house.of(sheet.spec))[-1] if above and sheet.kept is Kept.RUNNING else 0
