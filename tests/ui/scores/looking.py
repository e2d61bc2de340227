"""Reading the Scores page."""

from PySide6.QtCore import QRect

from scorekeeper.desk.core import Desk
from scorekeeper.ui.scores.grid.painting import arrow_box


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


def written_menu(olga, *path):
    olga.menu(*path, within=olga.page.editor.written.menu())


def choose_from_the_open_menu(olga, *path):
    menu = olga.page.editor.cell_menu
    assert menu.isVisible()
    menu.hide()
    olga.menu(*path, within=menu)


def player_menu(olga, name, *path):
    grid = olga.grid
    olga.click_at(grid.viewport(), arrow_box(grid.visualRect(grid.cells.index(0, names(olga).index(name)))))
    choose_from_the_open_menu(olga, *path)


def round_menu(olga, number, *path):
    labels = olga.grid.verticalHeader()
    olga.click_at(labels.viewport(), QRect(0, labels.sectionViewportPosition(number), 20, 20))
    choose_from_the_open_menu(olga, *path)


def wait_for_slips(olga):
    olga.wait_until(lambda: " may " in olga.words)
