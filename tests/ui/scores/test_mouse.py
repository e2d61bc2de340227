"""What follows a click must be what the organizer meant."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support import spread


@pytest.fixture
def begun(olga):
    olga.enter_sheet("rummy", {"Ada": [0, 5, 7], "Ben": [9, 0, 0]})
    olga.grid.go_to((2, 0))
    return olga


def column(olga, seat):
    return [entry for entry in olga.grid.sheet.seats[seat].entries if entry is not None]


def test_scores_typed_after_the_more_menu_reach_the_grid(begun):
    begun.page.editor.more.setFocus()
    begun.sheet_menu("Round 2 was skipped", "Everyone's")
    begun.enter(11, 0)
    assert (column(begun, 0), column(begun, 1)) == ([0, 11, 5, 7], [9, 0, 0, 0])


def test_typing_after_a_double_click_replaces_the_score(begun):
    box = begun.grid.visualRect(begun.grid.currentIndex())
    begun.click_at(begun.grid.viewport(), box)
    QTest.mouseDClick(begun.grid.viewport(), Qt.MouseButton.LeftButton, pos=box.center())
    assert begun.grid.editor.text() == "5"
    begun.enter(8)
    assert column(begun, 0) == [0, 8, 7]


@pytest.mark.parametrize(("action", "number"), [("Ada leaves before", 2), ("Ada joins at", 1)])
def test_nobody_is_marked_away_over_their_scores(begun, action, number):
    begun.sheet_menu(action)
    assert f"Ada has a score in round {number}" in begun.words
    assert column(begun, 0) == [0, 5, 7]


def test_clearing_counts_only_the_scores_that_were_there(begun):
    begun.grid.cleared.emit([(3, 0), (3, 1), (4, 0), (4, 1)])
    assert begun.desk.undo_text.endswith("cleared 2 scores")


def test_retyping_survives_one_cancel_and_a_look_at_the_differences(olga):
    olga.enter_sheet("golf", {"Ada": spread(45, "golf")})
    olga.click("Check…")
    olga.click("Retype it unseen")
    retyping = olga.dialog
    olga.enter(15, *[5] * 8)
    olga.click("Compare")
    olga.click("Cancel")
    olga.click("Cancel")
    assert olga.dialog is retyping and retyping.grid.text_at((1, 0)) == "15" and "again" in olga.words
    assert retyping.focusWidget() is retyping.grid
    olga.click("Cancel")
    assert not olga.dialog and olga.window.focusWidget() is olga.grid
