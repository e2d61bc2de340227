"""Choosing the order of the ceremony, and starting it."""

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import prizes
from scorekeeper.errors import RefusedError
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.widgets import label
from scorekeeper.ui.room.ceremony import Ceremony
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.keepsakes.winners import NOT_FINAL, no_winners
from scorekeeper.views.room.ceremony import given_in_order, scenes


def ask_ceremony(parent: QWidget, workspace: Workspace) -> None:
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
