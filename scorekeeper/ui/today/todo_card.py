"""The To do card: a line for each kind of task, or the tasks of one kind."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from scorekeeper.event.model import Event
from scorekeeper.event.review.tasks import Kind, Task
from scorekeeper.ui.kit.icons import Icon
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, panel, row
from scorekeeper.views.look import Space
from scorekeeper.views.today.todo_list import TaskGroup, stake_text, task_text

Stop = Callable[[Sequence[Task]], object]  # marks their games as stopped early
_STOPPED_EARLY = "It stopped early"
_ICONS = {
    Kind.LAPTOPS_DISAGREE: "laptop",
    Kind.RULES_CLASH: "scale",
    Kind.UNSAVED: "triangle-alert",
    Kind.IMPOSSIBLE: "triangle-alert",
    Kind.WHICH_FINAL: "triangle-alert",
    Kind.OTHER_FINALISTS: "users",
    Kind.FINAL_TO_COME: "trophy",
    Kind.PLAYOFF: "swords",
    Kind.WINNER_CHANGED: "trophy",
    Kind.WAITING: "inbox",
    Kind.BEING_PLAYED: "smartphone",
    Kind.TOTALS_DIFFER: "equal-not",
    Kind.TWIN_SHEETS: "copy",
    Kind.DOUBLE_NAME: "users",
    Kind.SAME_NAME: "users",
    Kind.DOUBTFUL: "circle-alert",
    Kind.UNFINISHED: "pencil",
    Kind.UNCHECKED: "list-checks",
    Kind.SELF_CHECKED: "list-checks",
    Kind.STILL_OUT: "clock",
    Kind.FAIRNESS: "scale",
    Kind.UNCHOSEN: "gift",
    Kind.SAME_NUMBER: "hash",
}


class _GroupLine(QFrame):
    """Lines are kept and reworded, so that the cursor stays on its button while the list changes."""

    def __init__(self, *actions: QPushButton) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.buttons = actions
        self._icon, self._words = Icon("info"), label()
        self._words.setTextFormat(Qt.TextFormat.RichText)
        layout = row(self._icon, (self._words, 1), *actions, spacing=Space.GAP - Space.TIGHT)
        layout.setContentsMargins(0, 7, 0, 7)
        self.setLayout(layout)

    def show_group(self, group: TaskGroup) -> None:
        ink = "bad" if group.is_urgent else "warn" if group.could_change_a_prize else "muted"
        self._icon.change(_ICONS[group.kind], ink)
        self._words.setText(f"<span style='font-weight: 600'>{escape(group.headline)}</span> {escape(group.detail)}")


class GroupLines(QWidget):
    """A line for each kind of task, with the button that deals with it."""

    def __init__(self, open_group: Callable[[TaskGroup], object], stop: Stop | None = None) -> None:
        super().__init__()
        self._stop = stop
        self._stopped = button(_STOPPED_EARLY, self._stop_the_one, small=True)
        self._stopped.setParent(self)
        self._stopped.hide()
        self.groups: dict[Kind, TaskGroup] = {}
        self._open_group = open_group
        self.buttons: dict[Kind, QPushButton] = {}
        self._lines: dict[Kind, _GroupLine] = {}
        self._order = column(spacing=0)
        self.setLayout(self._order)

    def _pressed(self, kind: Kind) -> None:
        self._open_group(self.groups[kind])

    def _stop_the_one(self) -> None:
        if self._stop:
            self._stop(self.groups[Kind.UNFINISHED].tasks)

    def show_groups(self, groups: Sequence[TaskGroup]) -> None:
        self.groups = {group.kind: group for group in groups}
        for kind in self.groups.keys() - self._lines.keys():
            self.buttons[kind] = button("", partial(self._pressed, kind), small=True)
            self._lines[kind] = _GroupLine(*[self._stopped] * (kind is Kind.UNFINISHED), self.buttons[kind])
            self._order.addWidget(self._lines[kind])
        for kind, line in self._lines.items():
            line.setVisible(kind in self.groups)
        for position, group in enumerate(groups):
            self._lines[group.kind].show_group(group)
            self.buttons[group.kind].setText(group.verb)
            self.buttons[group.kind].setAccessibleDescription(group.headline)
            self._order.removeWidget(self._lines[group.kind])
            self._order.insertWidget(position, self._lines[group.kind])
        unfinished = self.groups.get(Kind.UNFINISHED)
        self._stopped.setVisible(bool(self._stop and unfinished and not unfinished.is_list))
        in_order = (each for group in groups for each in self._lines[group.kind].buttons)
        for earlier, later in pairwise(in_order):
            QWidget.setTabOrder(earlier, later)


class TodoCard(QFrame):
    def __init__(
        self,
        open_group: Callable[[TaskGroup], object],
        open_task: Callable[[Task], object],
        stop: Stop,
        *buttons: QPushButton,
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self.listed: Kind | None = None
        self._event = Event()
        self._title, self._all_done = label(role="heading"), label("Nothing is unresolved.", "muted")
        self._stopped = button(_STOPPED_EARLY, lambda: stop(self.table.selected), small=True)
        self.back = button("Back to the list", small=True)
        self._lines = GroupLines(open_group, stop)
        self.buttons = self._lines.buttons
        self._kinds = panel(column(self._lines, self._all_done, STRETCH, spacing=0))
        self.table: Table[Task] = Table(
            "To do",
            {"Where": 220, "What": 0},
            lambda task: (task.where, f"{task_text(self._event, task)} {stake_text(self._event, task)}"),
            identity=lambda task: (task.where, task.seat, task.pair, task.prize),
            wrap=True,
            many=True,
        )
        self.table.on_open(open_task)
        self.setLayout(
            column(
                row((self._title, 1), *buttons, self._stopped, self.back),
                (self._kinds, 1),
                (self.table, 1),
                margin=Space.GAP,
            )
        )

    @property
    def groups(self) -> dict[Kind, TaskGroup]:
        return self._lines.groups

    def show_groups(self, event: Event, groups: Sequence[TaskGroup]) -> None:
        self._event = event
        self._lines.show_groups(groups)
        self._all_done.setVisible(not groups)
        self.list_tasks(self.listed if self.listed in self.groups else None)

    def list_tasks(self, kind: Kind | None) -> None:
        """None goes back to the kinds."""
        self.listed = kind
        self._title.setText(self.groups[kind].headline if kind else "To do")
        self.table.show_items(self.groups[kind].tasks if kind else (), always_selected=True)
        self._kinds.setVisible(kind is None)
        self._stopped.setVisible(kind is Kind.UNFINISHED)
        for part in (self.table, self.back):
            part.setVisible(kind is not None)
