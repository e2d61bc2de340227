"""One sitting's tables. A name is dragged, or picked up with Space, on to another name or a table."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from scorekeeper.event.names.text import name_key
from scorekeeper.ui.kit.widgets import tooltip
from scorekeeper.ui.seating.floor_plan import Spot, draw_ring, draw_spot, lay_out
from scorekeeper.views.look import Space
from scorekeeper.views.room.seating import SeatedTable

_DIRECTIONS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_PICK = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class RoomView(QWidget):
    dropped = Signal(object, object)  # the name's spot, and the spot that it was put on
    opened = Signal(object)  # a table
    pointed = Signal(QPointF)  # the cursor or a dragged name has moved here
    hinted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tables: Sequence[SeatedTable] = ()
        self.spots: list[Spot] = []
        self.current: Spot | None = None
        self.held: Spot | None = None
        self._pressed_at: QPointF | None = None
        self._dragged_to: QPointF | None = None
        self.setAccessibleName("Tables")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    @property
    def hint(self) -> str:
        if self.held and self.held.chair:
            return f"Put {self.held.chair.player.display} on a name to swap, or on a table to join it. Esc cancels."
        if self.current and self.current.table.has_begun:
            return f"{self.current.table.title} has begun, so its players stay where they are."
        dealer = " D deals first." * any(table.game.variant.has_dealer for table in self.tables)
        return f"Drag a name on to another to swap them, or use the arrow keys and Space.{dealer}"

    def show_tables(self, tables: Sequence[SeatedTable]) -> None:
        if tables != self.tables:
            self.tables = tables
            self._let_go()
            self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        self.spots = lay_out(self.tables, self.width())
        by_key = {spot.key: spot for spot in self.spots}
        self.current, self.held = (by_key.get(spot.key) if spot else None for spot in (self.current, self.held))
        self.setMinimumHeight(int(max((spot.box.bottom() for spot in self.spots), default=0)) + Space.TIGHT)
        self.hinted.emit()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        visible = QRectF(event.rect()).adjusted(-Space.GAP, -Space.GAP, Space.GAP, Space.GAP)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for spot in reversed(self.spots):  # so that a dealer's chip lies over the next name
                if spot.box.intersects(visible):
                    painter.setOpacity(0.35 if self._dragged_to and spot is self.held else 1)
                    draw_spot(painter, spot)
            painter.setOpacity(1)
            if self.current and self.hasFocus():
                draw_ring(painter, self.current, "focus")
            if held := self.held:
                if self._dragged_to:
                    held = held._replace(box=held.box.translated(self._dragged_to - held.box.center()))
                    draw_spot(painter, held)
                draw_ring(painter, held, "gold")

    def _spot_at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in self.spots if spot.box.contains(point)), None)

    def _point_at(self, spot: Spot | None) -> None:
        if spot:
            self.current = spot
            self.setAccessibleDescription(spot.words)
            self.pointed.emit(spot.box.center())
        self.hinted.emit()
        self.update()

    def _let_go(self) -> None:
        self.held = self._pressed_at = self._dragged_to = None
        self._point_at(None)

    def _pick_up(self) -> None:
        if self.current and self.current.chair and not self.current.table.has_begun:
            self.held = self.current
            self._point_at(None)

    def _drop_on(self, target: Spot | None) -> None:
        held = self.held
        self._let_go()
        if held and target and target is not held:
            self.current = held
            self.dropped.emit(held, target)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event.position())
        if self.held:
            self._drop_on(spot)
        elif spot:
            self._point_at(spot)
            self._pressed_at = event.position() if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot, start = self._spot_at(event.position()), self._pressed_at
        if start and not self.held and (event.position() - start).manhattanLength() >= QApplication.startDragDistance():
            self._pick_up()
        if start and self.held:
            self._dragged_to, self.current = event.position(), spot or self.held
            self.pointed.emit(self._dragged_to)
            self.update()
        movable = self.held or (spot and spot.chair and not spot.table.has_begun)
        self.setCursor(Qt.CursorShape.OpenHandCursor if movable else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged_to:
            self._drop_on(self._spot_at(event.position()))
        self._pressed_at = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if spot := self._spot_at(event.position()):
            self.opened.emit(spot.table)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self._point_at(self.current or next((spot for spot in self.spots if spot.chair), None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self.current or next(iter(self.spots), None)
        if current and event.key() in _DIRECTIONS:
            self._point_at(self._towards(current, *_DIRECTIONS[event.key()]))
        elif current and event.key() in _PICK:
            if self.held:
                self._drop_on(current)
            elif current.chair:
                self._pick_up()
            else:
                self.opened.emit(current.table)
        elif event.key() == Qt.Key.Key_Escape and self.held:
            self._let_go()
        elif current and event.text().isalpha():
            self._point_at(self._next_name(current, event.text()))
        else:
            super().keyPressEvent(event)

    def _towards(self, start: Spot, right: int, down: int) -> Spot | None:
        def distance(spot: Spot) -> tuple[float, float]:
            way = spot.box.center() - start.box.center()
            return way.x() * right + way.y() * down, abs(way.x() * down + way.y() * right)

        aside_weight = 10 if right else 0.4  # keep to the row going across, and skip no row going down
        ahead = [spot for spot in self.spots if distance(spot)[0] > 1]
        return min(ahead, key=lambda spot: distance(spot)[0] + aside_weight * distance(spot)[1], default=None)

    def _next_name(self, start: Spot, letter: str) -> Spot | None:
        after = self.spots.index(start) + 1
        names = ((spot, spot.chair.player.display) for spot in self.spots[after:] + self.spots[:after] if spot.chair)
        return next((spot for spot, name in names if name_key(name).startswith(name_key(letter))), None)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            spot = self._spot_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(spot.words if spot else ""), self)
            return True
        return super().event(event)
