"""The last look before the results are made final. It follows the event and the inbox while it is open."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.final import finalize
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.prizes.awards import Award, awards
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, column, label, row, scrolling_list, show_text
from scorekeeper.ui.today.todo_card import GroupLines
from scorekeeper.views.guests.secrecy import is_secret, unless_secret
from scorekeeper.views.look import Space
from scorekeeper.views.today.summary import Today
from scorekeeper.views.today.todo_list import TaskGroup, task_groups
from scorekeeper.words import listed

_LOCKS = "Making the results final locks the event. It can be reopened, and the history records that."


class FinalForm(Form):
    def __init__(self, parent: QWidget, desk: Desk, view: Today, open_group: Callable[[TaskGroup], object]) -> None:
        self._desk, self._view = desk, view
        self._first, self._blocking = label("Decide these first", "strong"), GroupLines(open_group)
        self._then, self._doubts = label("These could still change a prize", "strong"), GroupLines(open_group)
        lines = column(self._first, self._blocking, self._then, self._doubts, STRETCH, spacing=Space.NEAR)
        self._list = scrolling_list(lines, 360)
        self._secret = label(
            "The standings are secret, so the winners are not shown here. They are on Prizes.", "empty"
        )
        self._winners: Table[Award] = Table(
            "Winners",
            {"Prize": 180, "Winner": 0},
            lambda award: (award.title, listed(award.names) or "not given"),
            wrap=True,
        )
        self._winners.setMinimumHeight(scaled(300))
        sides = row((self._list, 5), (self._winners, 4), (self._secret, 4), spacing=Space.PAGE)
        title = "Make the results final?"
        super().__init__(parent, title, "", (sides, 1), ok="Make final", action=self._make_final, width=1080)
        self.show_view(view)
        (self.cancel if any(view.last_look) else self.ok).setFocus()

    def show_view(self, view: Today) -> None:
        self._view, event, look = view, view.results.event, view.last_look
        for heading, lines, tasks in (
            (self._first, self._blocking, look.blocking),
            (self._then, self._doubts, look.doubts),
        ):
            lines.show_groups(task_groups(event, tasks))
            heading.setVisible(bool(tasks))
        self._list.setVisible(any(look))
        self._secret.setVisible(is_secret(event))
        self._winners.setVisible(not is_secret(event))
        self._winners.show_items(unless_secret(event, awards(view.results), []))
        if look.blocking:
            show_text(self.text, look.not_yet_text)
        elif look.doubts:
            show_text(self.text, f"If you go ahead, your name and these open items are recorded. {_LOCKS}")
        else:
            show_text(self.text, f"Nothing that is open could change a prize. {_LOCKS}")
        if any(look):  # a stray Enter must not go ahead over what has only just appeared
            if self.ok.hasFocus():
                self.cancel.setFocus()
            self.cancel.setDefault(True)
        self.ok.setText("Make final anyway" if look.doubts and not look.blocking else "Make final")
        self.ok.setEnabled(not look.blocking)
        self.cancel.setText("Close" if look.blocking else "Cancel")

    def _make_final(self) -> None:
        with self._desk.change() as draft:
            if draft.event != self._view.results.event:  # so the winners on show may not be the winners
                raise RefusedError("The event has just changed. Look again before you go ahead.")
            finalize(draft, self._view.last_look.doubts)
