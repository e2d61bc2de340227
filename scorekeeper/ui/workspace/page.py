"""What every page of the side bar has in common."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.event.model import Event, Key
from scorekeeper.reports.request import Request
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace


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

    def bookmark(self) -> object:
        """What to `present` to a rebuilt page, so that the work goes on where it was."""
        return None

    def reveal_change(self, before: Event) -> None:
        """Brings what an undo or redo has just changed into view."""

    def undo_unsaved(self) -> str:
        """Takes back a step that is not in the event yet, and names it. Empty if there is none."""
        return ""

    def print(self) -> None:
        self.workspace.go("print", self.printout())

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

    def heightForWidth(self, width: int) -> int:
        """With wrapped text on a page, Qt would scroll it to make room for every list's preferred height."""
        layout = self.layout()
        return layout.minimumHeightForWidth(width) if layout else -1

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale and not self.retired:
            self._stale = False
            self.refresh()
