"""Reading a typed cell at an event that has said what a dash on the paper means."""

from scorekeeper.errors import AmbiguousError
from scorekeeper.event.model.cells import Cell, cell_entry, read_cell
from scorekeeper.event.model.details import Dash
from scorekeeper.event.model.entries import DASH_IN_DOUBT, Entry, Mark
from scorekeeper.event.model.sheet import Kept, Sheet


def is_dash(text: str) -> bool:
    return text.strip() in ("-", "–", "—", "−")


def read_typed(sheet: Sheet, cell: Cell, text: str, dash: Dash) -> Entry:
    player, number = cell
    if not (number and is_dash(text)):
        return read_cell(sheet, cell, text)
    if dash is Dash.ASK:
        raise AmbiguousError(DASH_IN_DOUBT)
    if dash is Dash.AWAY:
        return Mark.AWAY
    if sheet.kept is not Kept.RUNNING:
        return 0
    earlier = (cell_entry(sheet, (player, each)) for each in range(number - 1, 0, -1))
    before = next((entry for entry in earlier if entry is not Mark.AWAY), 0)
    if not isinstance(before, int):
        raise AmbiguousError("A dash repeats the running total above it, and there is none. Type the total.")
    return before
