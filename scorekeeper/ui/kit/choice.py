"""The drop-down."""

import re
import time
from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox

from scorekeeper.errors import RefusedError


class Choice(QComboBox):
    """A drop-down of worded options, read and set by key."""

    def __init__(
        self, name: str, options: Mapping[str, str], chosen: Callable[[], object] | None = None, *, letters: int = 0
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(15)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if letters:  # so that one long name cannot widen the page
            self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            self.setMinimumContentsLength(letters)
        self._options: dict[str, str] = {}
        self._digits, self._typed_at = "", 0.0
        self.offer(options)
        if chosen:
            self.currentIndexChanged.connect(lambda: chosen())

    @property
    def key(self) -> str:
        return str(self.currentData() or "")

    def required_key(self) -> str:
        """For a choice that starts blank, because a default could be wrong unnoticed."""
        if not self.key:
            self.setFocus()
            raise RefusedError(f"Make a choice under “{self.accessibleName()}”.")
        return self.key

    def offer(self, options: Mapping[str, str]) -> None:
        if list(options.items()) != list(self._options.items()):
            kept, self._options = self.key, dict(options)
            with QSignalBlocker(self):
                self.clear()
                for key, text in options.items():
                    self.addItem(text, key)
            self.show_key(kept)

    def show_key(self, key: str) -> None:
        """Without counting as a choice."""
        with QSignalBlocker(self):
            self.setCurrentIndex(max(self.findData(key), 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past it must not void a sheet

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Digits pick the option with that very number, where Qt would take 1 for 19."""
        if event.text().isdecimal():
            goes_on = 1000 * (time.monotonic() - self._typed_at) < 2 * QApplication.keyboardInputInterval()
            self._digits, self._typed_at = self._digits * goes_on + event.text(), time.monotonic()
            for index, text in enumerate(self._options.values()):
                if re.findall(r"\d\w*", text)[:1] == [self._digits]:
                    self.setCurrentIndex(index)
                    return
        super().keyPressEvent(event)
