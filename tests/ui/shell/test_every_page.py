"""What must hold for every page and dialog, whoever adds one."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QHeaderView, QLabel, QPushButton, QWidget

from scorekeeper.desk.commands import events, players
from scorekeeper.ui.shell.navigation import PAGES
from scorekeeper.ui.workspace.preferences import Preferences
from scorekeeper.views.look import Size
from tests.finalizing import make_final
from tests.support import AWKWARD_NAMES, enter_sheet
from tests.ui.doors import cancel_system_dialogs, open_each_dialog, tabs_of
from tests.ui.driver import words_of
from tests.ui.scenes import long_event, seat_an_evening

SMALL_SCREEN = (1280, 660)  # what is left of 1280 by 720, or of 1920 by 1080 at 150%
MENU_KEYS = ["Alt+F", "Alt+E", "Alt+V", "Alt+H"]
# These change nothing that is locked.
OPEN_WHEN_FINAL = {
    "Reopen the event?",
    "Announcement",
    "History",
    "History of Rummy sheet 17",
    "Next year's event",
    "Send this sheet back",
    "Who is this?",
    "The prize ceremony",
    "No printer",
    "New event",
    "Restore a backup",
    "Who is typing?",
}


@pytest.fixture(autouse=True)
def no_system_dialogs(monkeypatch):
    cancel_system_dialogs(monkeypatch.setattr)


def visible(holder, kind):
    return [each for each in holder.findChildren(kind) if each.isVisible() and each.window() is holder.window()]


def faults(holder):
    for label in visible(holder, QLabel):
        wide = label.wordWrap() or label.width() >= label.sizeHint().width()
        if label.text() and not (wide and label.height() >= label.heightForWidth(label.width())):
            yield f"cut off: {words_of(label)[:40]}"
        if label.font().pixelSize() < Size.SMALL:
            yield f"too small: {label.text()}"
        if label.textFormat() != Qt.TextFormat.PlainText and ("<b>" in label.text() or "<i>" in label.text()):
            yield f"read as markup: {label.text()}"
    for button in visible(holder, QPushButton):
        if button.text() and button.width() < button.minimumSizeHint().width():
            yield f"cut off: {button.text()}"
    letters = [*filter(None, (each.shortcut().toString() for each in visible(holder, QAbstractButton)))]
    letters += [] if holder.isWindow() else MENU_KEYS
    yield from {f"used twice: {each}" for each in letters if letters.count(each) > 1}
    for control in visible(holder, QWidget):
        inner = isinstance(control, QHeaderView) or isinstance(control.parent(), QAbstractSpinBox | QComboBox)
        named = control.accessibleName() or (isinstance(control, QAbstractButton) and control.text())
        if control.focusPolicy() & Qt.FocusPolicy.TabFocus and not (inner or named or control.focusProxy()):
            yield f"no name: {type(control).__name__}"


@pytest.mark.parametrize(("theme", "text_size"), [("light", "100"), ("dark", "130")])
def test_every_page_and_dialog_is_whole_on_a_small_screen(launch, tmp_path, theme, text_size):
    desk = long_event(tmp_path)
    enter_sheet(desk, "rummy", dict.fromkeys([*AWKWARD_NAMES[:4], "<b>" + "W" * 197], 26))
    events.rename_event(desk, "<i>The Great Annual Tournament " * 6)
    players.add_players(desk, ["Z" * 200])
    Preferences().set("theme", theme)
    Preferences().set("text_size", text_size)
    olga, found = launch(desk.path), []
    olga.window.resize(*SMALL_SCREEN)
    seat_an_evening(olga)
    for page in [*list(PAGES)[1:], None]:
        for _ in tabs_of(olga, page) if page else ():
            frame = olga.page.parentWidget().parentWidget()
            found += [(page, fault) for fault in faults(olga.page)]
            may_scroll_down = text_size != "100" or page == "today"  # To do is as long as it is
            if frame.horizontalScrollBar().maximum() or (frame.verticalScrollBar().maximum() and not may_scroll_down):
                found.append((page, "scrolls"))
        for door in open_each_dialog(olga, page) if text_size == "130" else ():  # the harder case
            found += [(door, fault) for fault in faults(olga.dialog)]
            if olga.dialog.height() > SMALL_SCREEN[1]:
                found.append((door, f"{olga.dialog.height()} high"))
    assert not found, "\n".join(map(str, found))
    assert (olga.window.width(), olga.window.height()) == SMALL_SCREEN


def test_in_a_final_event_no_form_opens_only_to_refuse(launch, tmp_path):
    olga = launch(long_event(tmp_path).path)
    seat_an_evening(olga)
    make_final(olga.desk)
    opened = {
        (page, door): olga.dialog.windowTitle()
        for page in [*list(PAGES)[2:], None]
        for door in open_each_dialog(olga, page)
    }
    assert {door: title for door, title in opened.items() if title not in OPEN_WHEN_FINAL} == {}
    assert list(opened.values()).count("Reopen the event?") > 10
