"""The last look before the results are made final."""

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import events
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.prizes.awards import Award, awards
from scorekeeper.event.review.todo import not_yet_text
from scorekeeper.ui.kit.forms import Form, tell
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, Item, column, label, row, scrolling_list
from scorekeeper.ui.today.todo_card import GroupLine
from scorekeeper.views.today import Today
from scorekeeper.words import listed


def ask_final(parent: QWidget, desk: Desk, view: Today) -> None:
    if blocking := sum(task.blocks_final for task in view.tasks):
        tell(parent, "Not yet", not_yet_text(blocking))
        return

    def make_final() -> None:
        if desk.results is not view.results:
            raise RefusedError("The event has changed since this opened. Press Cancel, and look again.")
        events.finalize(desk)

    doubts = [group for group in view.groups if group.could_change_a_prize]
    sides: list[Item] = [(_winners(view), 1)]
    if doubts:
        lines = [GroupLine() for _ in doubts]
        for line, group in zip(lines, doubts, strict=True):
            line.show_group(group)
        doubt_list = scrolling_list(column(*lines, STRETCH, spacing=0), 260)
        sides.insert(0, (column(label("These could still change a prize", "strong"), (doubt_list, 1)), 1))
    text = "Making them final locks the event. It can be reopened, and the history records that."
    form = Form(
        parent,
        "Make the results final?",
        text if doubts else f"Nothing that is open could change a prize. {text}",
        (row(*sides, spacing=24), 1),
        ok="Make final anyway" if doubts else "Make final",
        action=make_final,
        width=960 if doubts else 560,
    )
    if doubts:
        form.cancel.setDefault(True)
        form.cancel.setFocus()
    form.open()


def _winners(view: Today) -> QWidget:
    if view.results.event.details.secret:
        return label("The standings are secret, so the winners are not shown here. They are on Prizes.", "empty")
    table: Table[Award] = Table(
        "Winners",
        {"Prize": 180, "Winner": 0},
        lambda award: (award.title, listed(award.names) or "not given"),
        wrap=True,
    )
    table.show_items(awards(view.results))
    table.setMinimumHeight(scaled(300))
    return table
