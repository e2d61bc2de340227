import pytest

from scorekeeper.desk.commands import games
from scorekeeper.event.games.game import Game, Wins
from tests.ui.scores.looking import entries, listed, shown


@pytest.fixture
def darts(fresh):
    game = games.add_game(fresh.desk, Game("", "Darts", 50, Wins.HIGH))
    fresh.settle()
    fresh.click("+ Darts")
    fresh.enter("Ada", "Ben", "")
    return game


def test_fifty_rounds_with_negative_scores_and_the_highest_ahead(fresh, darts):
    fresh.enter(*[-5, 3] * 30)
    grid = fresh.grid
    assert entries(fresh) == [[-5] * 30, [3] * 30] and shown(fresh, 51)[:2] == ["-150", "90"]
    assert [cell.aside for cell in grid.cells.cells[51][:2]] == ["", "leads"]
    cursor = grid.visualRect(grid.currentIndex())
    assert cursor.top() >= grid.rowHeight(0) and cursor.bottom() <= grid.viewport().height() - grid.rowHeight(51)


def test_hiding_the_open_game_moves_to_another_and_keeps_what_was_typed(fresh, darts):
    sheet = fresh.grid.sheet
    fresh.enter_sheet("golf", {"Ada": [4]})
    fresh.window.go("scores", sheet)
    fresh.type("17")
    games.set_hidden(fresh.desk, darts.id, True)
    fresh.settle()
    assert listed(fresh) == ["Golf 1"] and fresh.grid.sheet.game == "golf" and not fresh.shows("New Darts sheet")
    assert fresh.desk.event.sheets[sheet.id].seats[0].entries[0] == 17
