"""The box in which a score or a name is typed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from scorekeeper.event.names.text import folded
from scorekeeper.ui.kit.widgets import label

_MARGIN = 4


class CellEditor(QLineEdit):
    """What Enter would make of a name stands after it in grey, and is no part of the text."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Score or name")
        self.setObjectName("cell")
        self._completion = label(role="muted", wrap=False)
        self._completion.setParent(self)
        self._completion.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._completion.hide()
        self.hide()

    def begin(self, text: str, *, is_name: bool) -> None:
        self.setAlignment(Qt.AlignmentFlag.AlignLeft if is_name else Qt.AlignmentFlag.AlignCenter)
        self._completion.hide()
        self.setText(text)
        self.show()
        self.setFocus()

    def show_completion(self, name: str) -> None:
        typed, metrics = self.text(), self.fontMetrics()
        goes_on = folded(name[: len(typed)]) == folded(typed)
        rest = name[len(typed) :] if goes_on or not name else f" → {name}"
        left = self.cursorRect().center().x() + metrics.horizontalAdvance(typed[self.cursorPosition() :])
        room = max(self.width() - left - _MARGIN, 0)
        rest = metrics.elidedText(rest, Qt.TextElideMode.ElideRight, room)
        slanted = self.font()
        slanted.setItalic(True)
        self._completion.setFont(slanted)
        self._completion.setText(rest)
        self._completion.setGeometry(left, 0, room, self.height())
        self._completion.setVisible(bool(rest))
