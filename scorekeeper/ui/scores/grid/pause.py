"""Stopping someone who types with their eyes on the paper, where going on would put scores in the wrong place."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

_ONWARD = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Space)
_NO_ANSWER = (Qt.Key.Key_Shift, Qt.Key.Key_CapsLock, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr)


class Pause(QObject):
    """Turns typing away until a click, or a key that is no part of typing a sheet, shows that they have looked up."""

    refused = Signal(str)

    def __init__(self, *watched: QWidget) -> None:
        super().__init__(watched[0])
        self._reason, self._enter_answers = "", False
        for widget in watched:
            widget.installEventFilter(self)

    def begin(self, reason: str, *, enter_answers: bool = False) -> None:
        """Where Enter answers, it does so only as the very next key."""
        self._reason, self._enter_answers = reason, enter_answers

    def end(self) -> None:
        self._reason = ""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self._reason:
            return False
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._refuses(event)
        if event.type() == QEvent.Type.MouseButtonPress or has_left(event):
            self.end()
        return False

    def _refuses(self, event: QKeyEvent) -> bool:
        if is_typing(event) or (event.key() in _ONWARD and not self._enter_answers):
            self._enter_answers = False
            self.refused.emit(self._reason)
            QApplication.beep()
            return True
        if event.key() not in _NO_ANSWER:
            self.end()
        return False


def has_left(event: QEvent) -> bool:
    """The focus has gone to another part of this window, and not just to a menu or another window."""
    passing = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
    return isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in passing


def is_typing(event: QKeyEvent) -> bool:
    """Letters are also typed with Option on a Mac, and with AltGr, which Windows reports as Control and Alt."""
    control, alt = (bool(event.modifiers() & Qt.KeyboardModifier[key]) for key in ("ControlModifier", "AltModifier"))
    is_shortcut = control if sys.platform == "darwin" else control != alt
    return bool(event.text().strip()) and event.text().isprintable() and not is_shortcut
