"""Drawn cards that can be picked by mouse, or by the arrow keys and Space."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from scorekeeper.ui.kit.theme import colour
from scorekeeper.views.look import CARD_RADIUS

_PICK = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Target(NamedTuple):
    box: QRectF
    words: str  # for a screen reader
    pick: Callable[[], object]


class CardPicker(QWidget):
    on_felt = True
    row_length = 1  # how many targets Up and Down step over

    def __init__(self, name: str) -> None:
        super().__init__()
        self._cursor = 0
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in the field being filled
        self.setMouseTracking(True)

    def targets(self) -> list[Target]:
        raise NotImplementedError

    def click_targets(self) -> list[Target]:
        """Where they overlap, the one on top comes first."""
        return self.targets()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    @property
    def current(self) -> Target | None:
        targets = self.targets()
        return targets[min(self._cursor, len(targets) - 1)] if targets else None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.on_felt:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("felt"))
                painter.drawRoundedRect(self.rect(), CARD_RADIUS, CARD_RADIUS)
            self.draw(painter)
            if self.hasFocus() and (target := self.current):
                painter.setPen(QPen(colour("gold" if self.on_felt else "focus"), 4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(target.box.adjusted(-1, -1, 1, 1), 6, 6)

    def _under(self, event: QMouseEvent) -> Target | None:
        return next((target for target in self.click_targets() if target.box.contains(event.position())), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._under(event) else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if target := self._under(event):
            target.pick()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -self.row_length,
            Qt.Key.Key_Down: self.row_length,
        }
        targets = self.targets()
        confirms_dialog = event.key() != Qt.Key.Key_Space and self.window().isModal()
        if self.current and event.key() in _PICK and not confirms_dialog:
            self.current.pick()
        elif targets and event.key() in steps:
            last = len(targets) - 1
            self._cursor = max(0, min(last, min(self._cursor, last) + steps[event.key()]))
            self.setAccessibleDescription(targets[self._cursor].words)
            self.update()
        else:
            super().keyPressEvent(event)
