"""What follows a click must be what the organizer meant."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support import spread
from tests.ui.scores.looking import choose_from_the_open_menu, names, player_menu, round_menu


@pytest.fixture
def begun(olga):
    olga.enter_sheet("rummy", {"Ada": [0, 5, 7], "Ben": [9, 0, 0]})
    olga.grid.go_to((2, 0))
    return olga


def column(olga, seat):
    return [entry for entry in olga.grid.sheet.seats[seat].entries if entry is not None]


def test_scores_typed_after_a_rounds_menu_reach_the_grid(begun):
    begun.page.editor.more.setFocus()
    round_menu(begun, 2, "Round 2 was skipped", "Everyone's")
    begun.enter(11, 0)
    assert (column(begun, 0), column(begun, 1)) == ([0, 11, 5, 7], [9, 0, 0, 0])


def test_typing_after_a_double_click_replaces_the_score(begun):
    box = begun.grid.visualRect(begun.grid.currentIndex())
    begun.click_at(begun.grid.viewport(), box)
    QTest.mouseDClick(begun.grid.viewport(), Qt.MouseButton.LeftButton, pos=box.center())
    assert begun.grid.editor.text() == "5"
    begun.enter(8)
    assert column(begun, 0) == [0, 8, 7]


@pytest.mark.parametrize(("action", "number"), [("Ada left before", 2), ("Ada joined at", 1)])
def test_nobody_is_marked_away_over_their_scores(begun, action, number):
    player_menu(begun, "Ada", action, "Round 2")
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


def test_the_next_score_passes_over_a_player_who_has_just_left(typing):
    typing.enter(0, 5, 0)
    player_menu(typing, "Ben", "Ben left before", "Round 2")
    typing.enter(7)
    assert column(typing, 0) == [0, 0, 7]


def test_a_wrong_name_is_replaced_from_its_menu(begun):
    player_menu(begun, "Ben", "This is not Ben")
    begun.enter("Cleo")
    assert names(begun) == ["Ada", "Cleo"] and column(begun, 1) == [9, 0, 0]


def test_a_dealer_shows_only_while_someone_has_said_who_dealt(typing):
    def dealers():
        return [[cell.deals for cell in row[:2]] for row in typing.grid.cells.cells[1:3]]

    assert dealers() == [[False, False], [False, False]]
    typing.press("Alt+Down")
    choose_from_the_open_menu(typing, "Ada dealt first")
    assert dealers() == [[True, False], [False, True]]
    player_menu(typing, "Ada", "Take Ada off")
    assert dealers() == [[False, False], [False, False]]


def test_more_has_six_items_at_most(typing):
    menu = typing.page.editor.more.menu()
    menu.aboutToShow.emit()
    assert 0 < len(menu.actions()) <= 6


def test_go_there_puts_the_cursor_on_the_problem(begun):
    begun.enter(0)
    begun.grid.go_to((9, 1))
    begun.click("Go there")
    assert begun.grid.currentIndex().row() == 2 and begun.grid.hasFocus()


def test_a_cell_tells_a_screen_reader_whose_it_is_and_what_is_wrong(begun):
    begun.enter(0)
    spoken = begun.grid.cells.index(2, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.startswith("Ada, ") and "Only one player can go out" in spoken
    assert "Only one player can go out" in begun.grid.cells.index(2, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_the_cards_left_are_picked_from_the_rounds_menu(begun):
    round_menu(begun, 1, "Pick the cards left", "Ben")
    assert "Ben" in begun.dialog.windowTitle() and begun.grid.currentIndex().column() == 1
