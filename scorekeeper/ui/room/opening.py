"""Putting the big screen before the room. It is loaded on first use."""

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from scorekeeper.desk.commands import events
from scorekeeper.ui.kit.forms import ask_text
from scorekeeper.ui.kit.widgets import add_action, button, key_hint
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.guests.secrecy import is_secret

_BIG_SCREEN = "Big screen"


def _big_screen(parent: QWidget) -> QWidget | None:
    return parent.window().findChild(QWidget, _BIG_SCREEN)


def toggle_big_screen(parent: QWidget, workspace: Workspace) -> None:
    from scorekeeper.ui.room.big_screen import BigScreen

    screen = _big_screen(parent)
    if not isinstance(screen, BigScreen):
        screen = BigScreen(parent, workspace)
        screen.setObjectName(_BIG_SCREEN)
    if screen.isVisible():
        screen.close()
    else:
        screen.take_screen(keyboard=False)


def big_screen_button(workspace: Workspace) -> QPushButton:
    made = button("&Big screen", icon="tv")
    menu = QMenu(made)
    show = add_action(menu, "", lambda: toggle_big_screen(made, workspace))
    add_action(menu, "&Announcement…", lambda: ask_announcement(made, workspace))
    secret = add_action(
        menu,
        "Keep the standings s&ecret",
        lambda: workspace.attempt(lambda: events.set_secret(workspace.desk, secret.isChecked())),
    )
    secret.setCheckable(True)

    def follow() -> None:
        screen = _big_screen(made)
        show.setText(f"{'&Close' if screen and screen.isVisible() else '&Show'} the big screen\t{key_hint('Ctrl+B')}")
        secret.setChecked(is_secret(workspace.results.event))

    menu.aboutToShow.connect(follow)
    made.setMenu(menu)
    return made


def ask_announcement(parent: QWidget, workspace: Workspace) -> None:
    desk = workspace.desk
    ask_text(
        parent.window(),
        "Announcement",
        "It shows on every page of the big screen. Leave it empty to take it down.",
        "Announcement",
        desk.event.details.announcement,
        "Save",
        lambda text: events.set_announcement(desk, text),
    )
