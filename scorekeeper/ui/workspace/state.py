"""What every page shares: the open event, what is typed but not saved, and a way to report what happened."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from scorekeeper.desk.core import Desk, JournalEntry
from scorekeeper.errors import ScorekeeperError, StorageError, UnreadableError
from scorekeeper.event.limits import MAX_NAME
from scorekeeper.event.model import Event, Key
from scorekeeper.event.names.text import tidy
from scorekeeper.event.review.tasks import Kind, Task
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import SET_ASIDE, Severity
from scorekeeper.event.sheets.cells import Cell, cell_entry
from scorekeeper.event.sheets.entries import Entry
from scorekeeper.ui.workspace import mailbox
from scorekeeper.ui.workspace.phones import Phones
from scorekeeper.ui.workspace.preferences import Preferences
from scorekeeper.words import quoted

_MAIL_MS = 50


class Unsaved(NamedTuple):
    """Typed into a cell, but not accepted."""

    text: str
    error: ScorekeeperError
    over: Entry  # what the cell still holds
    try_again: Callable[[], bool]


class Workspace(QObject):
    opened = Signal()  # another event, or none
    changed = Signal(object)  # the keys of the records that changed, or None if any may have
    inbox_changed = Signal()
    unsaved_changed = Signal()
    organizer_changed = Signal()
    failed = Signal(str)
    moved_on = Signal()  # so the last refusal no longer applies
    told = Signal(str)
    requested = Signal(str, object)  # a page, and what to show on it
    file_requested = Signal(object)  # a function to call with the window's FileActions
    finishing = Signal()  # the event is about to be left, so a cell still being typed must be saved now

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.preferences = Preferences()
        self.open_desk: Desk | None = None
        self.unsaved: dict[tuple[str, Cell], Unsaved] = {}
        self.restoring = False  # the open file is being replaced on purpose
        # What the pages have been told of. The desk may be ahead for a moment, when another thread has written.
        self.results = Results(Event())
        self.next_undo: JournalEntry | None = None
        self.next_redo: JournalEntry | None = None
        self.phones = Phones(self)
        self.changed.connect(self.phones.notice_change)
        self.inbox_changed.connect(self.phones.notice_change)
        mail = QTimer(self, interval=_MAIL_MS)
        mail.timeout.connect(mailbox.deliver)
        mail.start()

    @property
    def desk(self) -> Desk:
        assert self.open_desk, "this needs an open event"
        return self.open_desk

    def stop_listening(self) -> None:
        if self.open_desk:
            self.open_desk.listeners.clear()
            self.open_desk.inbox_listeners.clear()
        mailbox.deliver()

    def use(self, desk: Desk | None) -> None:
        self.stop_listening()
        self.open_desk, self.results = desk, desk.results if desk else Results(Event())
        self.next_undo, self.next_redo = (desk.next_undo, desk.next_redo) if desk else (None, None)
        self.forget_unsaved()
        if desk:
            desk.listeners.append(partial(self._heard, desk))
            desk.inbox_listeners.append(lambda: mailbox.post(self._show_inbox))
            self.preferences.remember(desk.path)
        self.attempt(lambda: self.phones.use(desk))
        self.opened.emit()
        self.unsaved_changed.emit()

    def _heard(self, desk: Desk, changed: set[Key] | None) -> None:
        """Runs on the thread that wrote."""
        state = desk.results, desk.next_undo, desk.next_redo

        def show() -> None:
            if desk is self.open_desk:
                self.results, self.next_undo, self.next_redo = state
                self._drop_overwritten()
                self.changed.emit(changed)

        mailbox.post(show)

    def _show_inbox(self) -> None:
        if self.open_desk:
            self.inbox_changed.emit()

    def set_organizer(self, name: str) -> None:
        self.preferences.set("organizer", tidy(name)[:MAX_NAME])
        if self.open_desk:
            self.open_desk.organizer = self.preferences.organizer
        self.organizer_changed.emit()

    def _drop_overwritten(self) -> None:
        """A paste, an undo or a removal has the last word over text that was never accepted."""
        for key, typed in list(self.unsaved.items()):
            sheet, cell = self.results.event.sheets.get(key[0]), key[1]
            if not sheet or cell[0] not in sheet.players or cell_entry(sheet, cell) != typed.over:
                del self.unsaved[key]
                self.unsaved_changed.emit()

    def unsaved_tasks(self) -> list[Task]:
        """A sheet that is set aside can hold up no result."""
        return [task for task in self._unsaved_scores() if task.sheet and task.sheet.status not in SET_ASIDE]

    def _unsaved_scores(self) -> list[Task]:
        tasks = []
        for (sheet_id, (player, number)), typed in self.unsaved.items():
            sheet = self.results.event.sheets[sheet_id]
            what = "" if isinstance(typed.error, UnreadableError) else f"{quoted(typed.text)} is not saved. "
            message = f"{self.results.event.name_of(player)}: {what}{typed.error}"
            tasks.append(Task(Severity.IMPOSSIBLE, message, Kind.UNSAVED, sheet, number, sheet.players.index(player)))
        return tasks

    def not_saved(self) -> list[str]:
        """What leaving the event now would lose."""
        return [f"{task.where}. {task.message}" for task in self._unsaved_scores()]

    def retry_unsaved(self) -> None:
        for typed in list(self.unsaved.values()):
            if isinstance(typed.error, StorageError) and not typed.try_again():
                return

    def forget_unsaved(self) -> None:
        self.unsaved.clear()

    def attempt(self, action: Callable[[], object]) -> bool:
        """Runs a command. A refusal goes to the banner, where it stops nobody's typing."""
        try:
            action()
        except ScorekeeperError as error:
            self.failed.emit(str(error))
            return False
        return True

    def go(self, page: str, subject: object = None) -> None:
        self.requested.emit(page, subject)
