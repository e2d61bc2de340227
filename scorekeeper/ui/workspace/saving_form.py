"""A form that saves in the background, since a large change would hold the window."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QWidget

from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.widgets import Item, show_text
from scorekeeper.ui.workspace.jobs import Worker

T = TypeVar("T")


class SavingForm(Form):
    """It stays open until its work is saved, so a refusal loses nothing that was typed or ticked."""

    def __init__(self, parent: QWidget, title: str, text: str, *content: Item, ok: str, width: int = 520) -> None:
        super().__init__(parent, title, text, *content, ok=ok, width=width)
        self.saver = Worker(self)
        self._focused: QWidget = self
        self.saver.idle.connect(self._wake)
        self.saver.failed.connect(lambda reason: show_text(self.error, reason))

    def save(self, write: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """Closes the form afterwards. `write` must use no Qt object."""

        def saved(result: T) -> None:
            self.done(QDialog.DialogCode.Accepted)
            then(result)

        self._focused = self.focusWidget() or self
        self.saver.start(lambda _: write(), saved)
        self.setEnabled(False)

    def _wake(self) -> None:
        self.setEnabled(True)
        self._focused.setFocus()

    def reject(self) -> None:
        if not self.saver.busy:  # it is too late to cancel
            super().reject()
