"""Reading the Scores page."""

from scorekeeper.desk.core import Desk


def entries(olga):
    """As another process would find them on disk."""
    sheet = Desk(olga.desk.path, "").event.sheets[olga.grid.sheet.id]
    return [[entry for entry in seat.entries if entry is not None] for seat in sheet.seats]


def shown(olga, row):
    return [cell.text for cell in olga.grid.cells.cells[row]]


def names(olga):
    return [olga.desk.event.name_of(player) for player in olga.grid.sheet.players]


def listed(olga):
    return [row[1] for row in olga.rows("Sheets")]


def chips(olga):
    return {row[1]: row[3] for row in olga.rows("Sheets")}


def wait_for_slips(olga):
    olga.wait_until(lambda: " may " in olga.words)
