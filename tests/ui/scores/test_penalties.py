"""Penalties and stopped games, from the window."""

from scorekeeper.event.sheets.sheet import Status
from tests.support import enter_sheet, figures, sheet_numbered


def choose_for_the_player(olga, text):
    olga.press("Alt+Down")
    menu = olga.page.editor.cell_menu
    menu.hide()
    olga.menu(text, within=menu)


def test_a_penalty_is_given_and_taken_away_at_the_players_name(fresh):
    fresh.enter_sheet("golf", {"Ada": [4] * 9, "Ben": [5] * 9})
    fresh.grid.go_to((1, 0))
    choose_for_the_player(fresh, "Give Ada a penalty")
    fresh.fill("Points", 10)
    fresh.click("Save")
    assert "The reason" in fresh.words
    fresh.fill("Reason", "Peeked")
    fresh.click("Save")
    assert [row["total"] for row in figures(fresh.desk.results, "golf")] == [45, 46]
    assert fresh.grid.cells.cells[-2][0][1:3] == ("46*", "")
    fresh.grid.go_to((11, 0))
    assert "Penalty for Ada, 10 points added: Peeked. That makes 46." in fresh.words
    choose_for_the_player(fresh, "Change Ada's penalty")
    fresh.click("Take it away")
    assert [row["total"] for row in figures(fresh.desk.results, "golf")] == [36, 45]


def test_to_do_offers_to_stop_an_unfinished_game_and_the_sheet_to_take_it_up(launch, desk):
    enter_sheet(desk, "rummy", {"Ada": [0, 12], "Ben": [9, 0]})
    olga = launch(desk.path)
    olga.go("today")
    olga.click("It stopped early")
    assert sheet_numbered(olga.desk, 1).status is Status.STOPPED
    assert "unfinished" not in olga.words
    olga.go("scores")
    olga.click("Take it up again")
    assert sheet_numbered(olga.desk, 1).status is Status.COUNTS
