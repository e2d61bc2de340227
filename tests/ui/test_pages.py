import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QHeaderView, QLabel, QScrollArea, QWidget

from scorekeeper.desk.commands import events, players
from scorekeeper.ui.shell.navigation import PAGES
from tests.support import AWKWARD_NAMES, LONG_NAMES, correct, enter_sheet, places


def test_adding_a_namesake(launch, desk):
    olga = launch(desk.path)
    olga.enter("Pat Lee", " pat  lee ")
    assert "Is pat lee the same person?" in olga.words
    olga.click("Same person")
    olga.enter("Pat Lee", "Room 12")
    assert [row[0] for row in olga.rows("Players")] == ["Pat Lee", "Pat Lee (Room 12)"]
    olga.click("Rename…")
    olga.fill("Name", "Patricia Lee")
    olga.click("Rename")
    olga.click("Merge…")
    olga.choose("The same person as", "Pat Lee")
    olga.click("Merge")
    assert [row[0] for row in olga.rows("Players")] == ["Pat Lee"]


def test_a_players_page_and_removing_them(olga):
    before = olga.go("players").model.sheets
    assert "Rummy: 9th, average 252.00" in olga.words and "to pass Cleo" in olga.words and len(olga.rows("Games")) == 4
    assert olga.page.card.charts["rummy"].averages == [155, 224, 252]
    olga.click("Remove")
    olga.click("Withdraw")
    assert olga.rows("Players")[0] == ["Ada", "Withdrawn"] and olga.desk.event.sheets == before


def test_a_task_leads_to_its_cell(olga):
    correct(olga.desk, 6, "Fern", 9, 99)
    olga.go("today")
    olga.click("Make the results final…")
    assert "First settle the 1 item" in olga.words
    olga.click("Close")
    olga.click("Fix it")
    assert (olga.grid.sheet.number, olga.grid.position) == ("6", (9, 2))


def test_house_rules_show_their_effects_first(olga):
    olga.go("rules")
    olga.fill("Games needed for a place", 3)
    olga.click("Apply…")
    assert olga.control("What would change").item(0).text() == "Rummy: 1st place: was Ivy, now Hana."
    assert olga.desk.event.house.min_games == 1
    olga.click("Apply")
    assert places(olga.desk.results)[0] == (1, "Hana")


def test_a_tie_for_first_a_playoff_and_a_late_sheet(launch, desk):
    enter_sheet(desk, "golf", {"Zoe": 40, "Abe": 40, "Max": 41})
    olga = launch(desk.path)
    olga.go("prizes").table.select("golf-1")
    olga.click("Change…")
    olga.fill("Or money", "25.01")
    olga.click("Save")
    olga.choose("Players who stay tied", "Split")
    assert olga.rows("Prizes")[1][1:3] == ["$12.51 and $12.50", "Abe and Zoe"]
    olga.click("Tie-breaks: none…")
    olga.control("Tie-breaks, in order").list.item(3).setCheckState(Qt.CheckState.Checked)
    olga.click("OK")
    olga.click("Enter a play-off…")
    olga.click("Save")
    assert "Choose a different player" in olga.words
    olga.choose("Came 1st", "Zoe")
    olga.click("Save")
    assert olga.rows("Prizes")[1][1:3] == ["$25.01", "Zoe"]

    olga.click("Add a prize…")
    olga.choose("Given for", "Organizers' choice")
    olga.choose("Winner", "Max")
    olga.click("Save")
    assert olga.rows("Prizes")[-1][2] == "Max"
    events.finalize(olga.desk)
    olga.click("Reopen…")
    olga.click("Reopen")
    olga.enter_sheet("golf", {"Max": [1] * 9})
    olga.go("prizes")
    assert "Golf: 1st place: was Zoe, now Max." in olga.words


def test_help_is_searchable(olga):
    olga.menu("Help", "The rules")
    olga.fill("Search", "never high")
    assert olga.dialog.browser.textCursor().selectedText() == "never high"


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_every_page_fits_a_small_screen_and_names_its_controls(launch, week, theme):
    enter_sheet(week, "rummy", dict.fromkeys([*LONG_NAMES, *AWKWARD_NAMES[:3], "<b>" + "W" * 197], 26))
    events.rename_event(week, "<i>The Great Annual Tournament " * 6)
    players.add_players(week, ["A" * 200])
    olga = launch(week.path)
    olga.window.resize(1280, 660)
    olga.menu("View", "Light or dark", theme)
    for key in list(PAGES)[1:]:
        olga.window.go(key)
        page = olga.page
        olga.wait_for_jobs()
        frame = page.parentWidget().parentWidget()
        assert isinstance(frame, QScrollArea) and olga.window.width() == 1280
        below = 0 if key == "rules" else frame.verticalScrollBar().maximum()  # a page of settings may scroll
        assert (key, frame.horizontalScrollBar().maximum(), below) == (key, 0, 0)
        marked_up = [label for label in page.findChildren(QLabel) if label.textFormat() != Qt.TextFormat.PlainText]
        assert not any(tag in label.text() for label in marked_up for tag in ("<b>", "<i>"))
        letters = [each.shortcut().toString() for each in page.findChildren(QAbstractButton) if each.isVisible()]
        letters = [*filter(None, letters), "Alt+F", "Alt+E", "Alt+V", "Alt+H"]
        assert len(letters) == len(set(letters)), (key, letters)
        for control in page.findChildren(QWidget):
            inner = isinstance(control, QHeaderView) or isinstance(control.parent(), QAbstractSpinBox | QComboBox)
            if control.isVisible() and control.focusPolicy() & Qt.FocusPolicy.TabFocus and not inner:
                assert control.accessibleName() or (isinstance(control, QAbstractButton) and control.text()), (
                    key,
                    control,
                )


def test_enter_presses_the_button_that_has_the_focus(olga):
    olga.go("today")
    olga.click("Make the results final…")
    olga.dialog.cancel.setFocus()
    olga.press("Return")
    assert olga.dialog is None and not olga.desk.event.is_final


def test_leaving_house_rules_that_are_not_applied_asks(olga):
    olga.go("rules")
    olga.fill("Points needed to open", 30)
    olga.go("standings")
    assert "Points needed to open: 30" in olga.words
    olga.click("Apply")
    assert olga.desk.event.house.opening_points == 30


@pytest.mark.parametrize("way_out", ["Close", "Quit"])
def test_leaving_the_event_with_house_rules_not_applied_asks(olga, way_out):
    olga.go("rules")
    olga.fill("Points needed to open", 30)
    olga.menu("File", way_out)
    assert olga.control("Not saved").item(0).text() == "House rule not applied. Points needed to open: 30"
    olga.click("Cancel")
    olga.click("Apply…")
    olga.menu("File", "Close")
    assert olga.dialog is None and olga.window.workspace.open_desk is None


def test_splitting_one_entry_into_two_people(olga):
    olga.go("players")
    olga.click("Split…")
    olga.enter("Room 12")
    assert "Tick the games" in olga.words
    olga.press("Tab")
    olga.press("Space")
    olga.press("Return")
    assert olga.rows("Players")[:2] == [["Ada", "3"], ["Ada (Room 12)", "1"]]
