"""What every page shares: the open event, this laptop's preferences, and a way to report what happened."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QObject, QSettings, QStandardPaths, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.desk.core import Desk
from scorekeeper.desk.events import default_organizer
from scorekeeper.desk.scores import Cell, cell_entry
from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.entries import Entry
from scorekeeper.event.limits import MAX_NAME
from scorekeeper.event.model import Event, Key
from scorekeeper.event.names import tidy
from scorekeeper.event.results import Results
from scorekeeper.event.sheet_check import Severity
from scorekeeper.event.todo import Task
from scorekeeper.paths import data_folder, make_folder
from scorekeeper.reports.catalog import Request
from scorekeeper.ui.jobs import Worker
from scorekeeper.words import quoted

_RECENT = 8
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH")


class Preferences:
    def __init__(self) -> None:
        self._file = QSettings(str(data_folder() / "preferences.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: str = "") -> str:
        return str(self._file.value(key, default, str))

    def set(self, key: str, value: str) -> None:
        self._file.setValue(key, value)
        self._file.sync()

    @property
    def organizer(self) -> str:
        return self.get("organizer") or default_organizer()

    @property
    def paper(self) -> str:
        return self.get("paper", "letter" if QLocale().name()[-2:] in _LETTER_COUNTRIES else "a4")

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self.get("recent").splitlines()]

    def remember(self, path: Path) -> None:
        self.set("recent", "\n".join(list(dict.fromkeys(map(str, (path, *self.recent))))[:_RECENT]))


def events_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = data_folder() / "Events" if os.environ.get("SCOREKEEPER_HOME") else Path(documents, "Scorekeeper")
    return make_folder(folder)


class Unsaved(NamedTuple):
    """Typed into a cell, but not accepted."""

    text: str
    error: ScorekeeperError
    over: Entry  # what the cell still holds


class Workspace(QObject):
    opened = Signal()  # another event, or none
    changed = Signal(object)  # the keys of the records that changed, or None if any may have
    unsaved_changed = Signal()
    organizer_changed = Signal()
    failed = Signal(str)
    told = Signal(str)
    requested = Signal(str, object)  # a page, and what to show on it
    file_requested = Signal(object)  # a function to call with the window's FileActions
    finishing = Signal()  # the event is about to be left, so a cell still being typed must be saved now

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.preferences = Preferences()
        self.open_desk: Desk | None = None
        self.unsaved: dict[tuple[str, Cell], Unsaved] = {}
        self._no_event = Results(Event())

    @property
    def desk(self) -> Desk:
        assert self.open_desk, "this needs an open event"
        return self.open_desk

    @property
    def results(self) -> Results:
        return self.open_desk.results if self.open_desk else self._no_event

    def use(self, desk: Desk | None) -> None:
        if self.open_desk:
            self.open_desk.listeners.clear()
        self.open_desk = desk
        self.unsaved.clear()
        if desk:
            desk.listeners += [self._drop_overwritten, self.changed.emit]
            self.preferences.remember(desk.path)
        self.opened.emit()
        self.unsaved_changed.emit()

    def set_organizer(self, name: str) -> None:
        self.preferences.set("organizer", tidy(name)[:MAX_NAME])
        if self.open_desk:
            self.open_desk.organizer = self.preferences.organizer
        self.organizer_changed.emit()

    def _drop_overwritten(self, _: object) -> None:
        """A paste, an undo or a removal has the last word over text that was never accepted."""
        for key, typed in list(self.unsaved.items()):
            sheet, cell = self.desk.event.sheets.get(key[0]), key[1]
            if not sheet or cell[0] not in sheet.players or cell_entry(sheet, cell) != typed.over:
                del self.unsaved[key]
                self.unsaved_changed.emit()

    def unsaved_tasks(self) -> list[Task]:
        tasks = []
        for (sheet_id, (player, number)), typed in self.unsaved.items():
            sheet = self.desk.event.sheets[sheet_id]
            message = f"{self.desk.event.name_of(player)}: {quoted(typed.text)} is not saved. {typed.error}"
            tasks.append(Task(Severity.IMPOSSIBLE, message, "sheet", sheet, number, sheet.players.index(player)))
        return tasks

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


class Page(QWidget):
    """Redraws at once while it is on show, and otherwise when it is next shown."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._stale, self.retired = True, False
        workspace.changed.connect(self.outdate)

    @property
    def model(self) -> Event:
        """The event; Qt has taken the name `event`."""
        return self.workspace.results.event

    def refresh(self) -> None:
        raise NotImplementedError

    def update_for(self, changed: set[Key] | None) -> None:
        self.refresh()

    def present(self, subject: object) -> None:
        """Shows what another page asked for. With None, puts the cursor where work starts."""

    def reveal_change(self, before: Event) -> None:
        """Brings what an undo or redo has just changed into view."""

    def printout(self) -> Request | None:
        """What File > Print should start with."""
        return None

    def retire(self) -> None:
        """Called before the page is thrown away."""
        self.retired = True
        for worker in self.findChildren(Worker):
            worker.cancel()

    def outdate(self, changed: set[Key] | None = None) -> None:
        if self.isVisible() and not self.retired:
            self.update_for(changed)
        else:
            self._stale = True

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale and not self.retired:
            self._stale = False
            self.refresh()
