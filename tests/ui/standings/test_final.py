"""A final, from the window."""

import pytest

from scorekeeper.desk.commands import events, players
from scorekeeper.ui.room.opening import toggle_big_screen
from tests.support import correct, enter_sheet, player_id, sheet_numbered
from tests.ui.room.watching import big_screen, on_show


@pytest.fixture
def olga(launch, desk):
    enter_sheet(desk, "golf", {"Ada": 40, "Ben": 50, "Cleo": 60, "Dev": 70, "Fern": 70})
    events.set_house_rules(desk, {"final": "3"})
    return launch(desk.path)


def notes(olga):
    return {row[1]: row[-1] for row in olga.rows("Standings")}


def test_a_game_with_no_final_shows_nothing_of_one(olga):
    events.set_house_rules(olga.desk, {"final": "0"})
    olga.go("standings")
    assert "final" not in (olga.words + "".join(notes(olga).values())).lower()


def test_seating_it_following_it_and_letting_it_stand(olga):
    players.set_gone_home(olga.desk, [player_id(olga.desk, "Ben")], True)
    page = olga.go("standings")
    assert notes(olga)["Dev"] == "Tied. Needs 49 or less in the next game to reach the final."
    assert [row.player.name for row in page.table.items if page.table.ruled_under(row)] == ["Cleo"]
    olga.click("Seat the final…")
    assert "The finalists are Ada, Cleo and 1 player out of Dev and Fern." in olga.words
    olga.click("Seat and print")
    assert "Pick 1 player" in olga.words and not olga.desk.event.find_player("Ben").stood_down
    for key in ("End", "Space"):
        olga.press(key, olga.dialog.picked.list)
    olga.click("Seat and print")
    assert "The final's sheet" in olga.words
    olga.click("Close")
    assert "The final is sheet 2, with Ada, Cleo and Fern." in olga.words
    toggle_big_screen(olga.window, olga.window.workspace)
    assert "Still to play" in on_show(olga, big_screen(olga))
    olga.window.activateWindow()
    olga.click("Open its sheet")
    olga.enter(5, 4, 3, 5, 4, 2)
    assert "Unofficial" in (drawn := on_show(olga, big_screen(olga))) and "Fern | 3 | 5 | ·" in drawn
    olga.enter(*[5, 4, 3] * 7)
    olga.go("standings")
    assert notes(olga)["Fern"] == "won the final with 26" and "Seat the final…" not in olga.words
    correct(olga.desk, 1, "Dev", 1, 0, "golf")
    olga.go("today")
    olga.click("Decide")
    olga.click("Let it stand")
    assert "would be for" not in olga.words


def test_a_typed_sheet_is_marked_as_the_final_from_its_menu(olga):
    olga.enter_sheet("golf", {"Ada": [5] * 9, "Ben": [4] * 9, "Cleo": [3] * 9})
    olga.go("standings")
    olga.window.workspace.go("scores", sheet_numbered(olga.desk, 2, "golf"))
    olga.sheet_menu("Status: Counts", "The final")
    olga.go("standings")
    assert notes(olga)["Cleo"] == "won the final with 27"
