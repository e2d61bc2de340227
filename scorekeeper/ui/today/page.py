"""The To do page, from which the results are made final."""

from scorekeeper.desk.commands import events
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.review.todo import Task, not_yet_text, todo
from scorekeeper.event.scoring.sheet_check import Severity
from scorekeeper.ui.files.conflicts import show_conflicts
from scorekeeper.ui.kit.forms import Form, lines, tell
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, row, tick_box
from scorekeeper.ui.workspace.locking import ask_to_reopen
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count, listed

_LOOKS = {
    Severity.IMPOSSIBLE: ("Fix", "bad"),
    Severity.CONFLICT: ("Decide", "bad"),
    Severity.WARNING: ("Check", "warn"),
    Severity.NOTICE: ("Note", "muted"),
}


class TodoPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._tasks: list[Task] = []
        self.summary, self.notes = label(), tick_box("", True)
        self.table: Table[Task] = Table(
            "To do",
            {"Needs": 80, "Where": 220, "What": 0},
            lambda task: (_LOOKS[task.severity][0], task.where, task.message),
            tone=lambda task: _LOOKS[task.severity][1],
            empty="Nothing is unresolved.",
            lines=2,
        )
        self.table.on_open(self._open, one_click=True)
        self.final = button("", self._finalize_or_reopen, primary=True)
        workspace.unsaved_changed.connect(self.outdate)
        self.notes.toggled.connect(self._list_tasks)
        self.setLayout(
            column(
                row(label("To do", "title", wrap=False), STRETCH, self.final),
                row((self.summary, 1), self.notes),
                (self.table, 1),
                margin=14,
            )
        )

    def _number(self, *severities: Severity) -> int:
        return sum(task.severity in severities for task in self._tasks)

    def refresh(self) -> None:
        self._tasks = self.workspace.unsaved_tasks() + todo(self.workspace.results)
        amounts = ((self._number(severity), verb.lower()) for severity, (verb, _) in list(_LOOKS.items())[:-1])
        open_items = listed(f"{number:,} to {verb}" for number, verb in amounts if number)
        self.summary.setText(
            f"{open_items}. Click one, or press Enter, to go to it."
            if open_items
            else "Nothing stands in the way of the prizes."
        )
        self.notes.setText(f"Show {count(self._number(Severity.NOTICE), '&note')}")
        self.final.setText("&Reopen the event…" if self.model.is_final else "&Make the results final…")
        self._list_tasks()

    def _list_tasks(self) -> None:
        self.table.show_items(
            [t for t in self._tasks if self.notes.isChecked() or t.severity is not Severity.NOTICE],
            always_selected=True,
        )

    def _open(self, task: Task) -> None:
        if task.topic != "conflicts":
            self.workspace.go("scores" if task.topic == "sheet" else task.topic, task)
        elif not any(form.isVisible() for form in self.findChildren(Form)):
            show_conflicts(self, self.workspace.desk)

    def _finalize_or_reopen(self) -> None:
        desk = self.workspace.desk
        if self.model.is_final:
            ask_to_reopen(self, self.workspace)
        elif blocking := self._number(Severity.IMPOSSIBLE, Severity.CONFLICT):
            tell(
                self,
                "Not yet",
                not_yet_text(blocking),
            )
        else:
            unchecked = self._number(Severity.WARNING)
            text = f"{count(unchecked, 'item is', 'items are')} still marked “Check”. " * bool(unchecked)
            winners = [f"{award.title}: {listed(award.names) or 'not given'}" for award in awards(desk.results)]
            ok = "Make final anyway" if unchecked else "Make final"
            Form(
                self,
                "Make the results final?",
                f"{text}The event will be locked, with these winners.",
                lines("Winners", winners),
                ok=ok,
                action=lambda: events.finalize(desk),
            ).open()

    def present(self, subject: object) -> None:
        self.table.setFocus()
