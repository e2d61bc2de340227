"""Putting the big screen or the ceremony before the room. Both are loaded on first use."""

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from scorekeeper.desk.commands import events, prizes
from scorekeeper.errors import RefusedError
from scorekeeper.ui.kit.forms import Form, ask_text
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.widgets import add_action, button, key_hint, label
from scorekeeper.ui.workspace.jobs import run_with_progress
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


def ask_ceremony(parent: QWidget, workspace: Workspace) -> None:
    from scorekeeper.ui.room.ceremony import Ceremony
    from scorekeeper.views.keepsakes.winners import NOT_FINAL, no_winners
    from scorekeeper.views.room.ceremony import given_in_order, scenes

    desk = workspace.desk
    titles = {award.prize.id: award.title for award in given_in_order(desk.results)}
    if not titles:
        raise RefusedError(no_winners(desk.event))
    order = Ordering("Order of the ceremony", titles)

    def start() -> None:
        if order.in_order() != list(titles):
            prizes.order_ceremony(desk, order.in_order())
        results = desk.results
        run_with_progress(
            parent,
            "Preparing the ceremony…",
            lambda _: scenes(results),
            lambda prepared: Ceremony(parent, workspace, prepared).take_screen(keyboard=True),
            workspace.failed.emit,
        )

    text = "The prizes come in this order. Space or the right arrow goes on, the left arrow goes back, and Esc ends it."
    doubt = f"{NOT_FINAL} Today lists what is left to do."
    content = [order] if desk.event.is_final else [label(doubt, "warning"), order]
    ok = "Start" if desk.event.is_final else "Start anyway"
    Form(parent, "The prize ceremony", text, *content, ok=ok, action=start).open()
