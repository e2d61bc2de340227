import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QHeaderView, QLabel, QScrollArea, QWidget

from scorekeeper.desk.commands import events, players
from scorekeeper.ui.shell.navigation import PAGES
from tests.support import AWKWARD_NAMES, LONG_NAMES, correct, enter_sheet


def test_a_task_leads_to_its_cell(olga):
    correct(olga.desk, 6, "Fern", 9, 99)
    olga.go("today")
    olga.click("Make the results final…")
    assert "First settle the 1 item" in olga.words
    olga.click("Close")
    olga.click("Fix it")
    assert (olga.grid.sheet.number, olga.grid.position) == ("6", (9, 2))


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
