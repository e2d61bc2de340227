"""The whole sheet at a glance: each cell's handwriting, with the number that it is taken for beside it."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from scorekeeper.photos.doubts import NAME, Doubts, Spot
from scorekeeper.ui.kit.theme import colour, font, scaled
from scorekeeper.views.look import Size

_MIDDLE = Qt.AlignmentFlag.AlignCenter
_STEPS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_NAME_ROWS = 2  # a name's picture, and the name under it


def handwriting(doubts: Doubts, page: QImage, spot: Spot, room: QSizeF, density: float) -> QPixmap:
    reading = doubts.reading
    area = reading.name_area(spot.column) if spot.row == NAME else reading.cell_area(*spot)
    part = page.copy(QRectF(area.left, area.top, area.width, area.height).toRect())
    fitted = part.scaled(
        (room * density).toSize(), Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    fitted.setDevicePixelRatio(density)
    return QPixmap.fromImage(fitted)


class Overview(QWidget):
    picked = Signal(object)

    def __init__(self, doubts: Doubts, page: QImage) -> None:
        super().__init__()
        self.setAccessibleName("The sheet as it was read")
        self.setAccessibleDescription("The arrows choose a cell.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._doubts, self._page = doubts, page
        self._rows = [NAME, *doubts.rows]
        self._pictures: dict[tuple[Spot, int, int], QPixmap] = {}
        self.current: Spot | None = None

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(48 + 92 * len(self._doubts.columns)), scaled(26 * (len(self._rows) + 1)))

    def place(self, spot: Spot) -> QRectF:
        columns, left = self._doubts.columns, scaled(48)
        width = min((self.width() - left) / len(columns), scaled(190))
        height = min(self.height() / (len(self._rows) - 1 + _NAME_ROWS), scaled(52))
        top, rows = (0, _NAME_ROWS) if spot.row == NAME else (self._rows.index(spot.row) - 1 + _NAME_ROWS, 1)
        return QRectF(left + width * columns.index(spot.column), height * top, width, height * rows)

    def _spots(self) -> list[Spot]:
        return [Spot(column, row) for column in self._doubts.columns for row in self._rows]

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, doubts = QPainter(self), self._doubts
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(self.rect(), colour("base"))
        painter.setFont(font(Size.NOTE))
        painter.setPen(colour("muted"))
        for row in doubts.rows:
            place = self.place(Spot(doubts.columns[0], row))
            label = "Total" if row == doubts.total_row else str(row + 1)
            painter.drawText(QRectF(0, place.top(), place.left(), place.height()), _MIDDLE, label)
        waiting = set(doubts.open_spots())
        for spot in self._spots():
            self._draw(painter, spot, spot in waiting)

    def _draw(self, painter: QPainter, spot: Spot, waiting: bool) -> None:
        place, is_name = self.place(spot).adjusted(3, 1, -3, -1), spot.row == NAME
        fill = "warn_fill" if waiting else "good_fill" if self._doubts.is_answered(spot) and not is_name else "band"
        painter.setBrush(colour(fill))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawRoundedRect(place, 4, 4)
        room = QSizeF(place.width(), place.height() * 0.62) if is_name else QSizeF(place.width() * 0.62, place.height())
        key = spot, int(room.width()), int(room.height())
        if key not in self._pictures:
            self._pictures[key] = handwriting(self._doubts, self._page, spot, room, self.devicePixelRatioF())
        size = self._pictures[key].deviceIndependentSize()
        spare = QPointF((place.width() - size.width()) / 2 * is_name, (room.height() - size.height()) / 2)
        painter.drawPixmap(place.topLeft() + spare, self._pictures[key])
        words = place.adjusted(0, room.height(), 0, 0) if is_name else place.adjusted(size.width(), 0, 0, 0)
        painter.setFont(font(Size.NOTE if is_name else Size.BODY, bold=waiting or is_name))
        painter.setPen(colour("warn" if waiting else "text"))
        text = self._doubts.text(spot) + "?" * waiting
        elided = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(words.width()))
        painter.drawText(words, _MIDDLE, elided)
        if spot == self.current:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(colour("focus"), 3 if self.hasFocus() else 2))
            painter.drawRoundedRect(place, 4, 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for spot in self._spots():
            if self.place(spot).contains(event.position()):
                self.picked.emit(spot)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        columns, key = self._doubts.columns, Qt.Key(event.key())
        at = self.current or Spot(columns[0], NAME)
        if key in _STEPS:
            across, down = _STEPS[key]
            column = columns[(columns.index(at.column) + across) % len(columns)]
            self.current = Spot(column, self._rows[(self._rows.index(at.row) + down) % len(self._rows)])
            self.update()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if self.current:
                self.picked.emit(self.current)
        else:
            super().keyPressEvent(event)
