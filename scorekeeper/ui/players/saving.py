"""Saving a change to many players. Thousands of them would hold the window, so those go in the background."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QWidget

from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.widgets import Item, show_text
from scorekeeper.ui.workspace.background import write_in_background
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace

T = TypeVar("T")
_SAVED_AT_ONCE = 200


def save_players(parent: QWidget, workspace: Workspace, how_many: int, write: Callable[[], object]) -> None:
    if how_many <= _SAVED_AT_ONCE:
        write()
    else:
        write_in_background(parent, workspace, "Saving…", lambda _: write())


class SavingForm(Form):
    """It stays open until its work is saved, so a refusal loses nothing that was typed or ticked."""

    def __init__(self, parent: QWidget, title: str, text: str, *content: Item, ok: str, width: int = 520) -> None:
        super().__init__(parent, title, text, *content, ok=ok, width=width)
        self._saver = Worker(self)
        self._saver.idle.connect(lambda: self.setEnabled(True))
        self._saver.failed.connect(self.show_refusal)

    def show_refusal(self, reason: str) -> None:
        show_text(self.error, reason)

    def save(self, how_many: int, write: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """Closes the form afterwards. `write` must use no Qt object."""

        def saved(result: T) -> None:
            self.done(QDialog.DialogCode.Accepted)
            then(result)

        if how_many <= _SAVED_AT_ONCE:
            saved(write())
        else:
            self._saver.start(lambda _: write(), saved)
            self.setEnabled(False)

    def reject(self) -> None:
        if not self._saver.busy:  # it is too late to cancel
            super().reject()
