"""A picture that can be zoomed, dragged and turned."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from scorekeeper.ui.kit.theme import colour

_CLOSEST = 6
_ARROWS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
_ZOOM_KEYS = {"+": 1.4, "=": 1.4, "-": 1 / 1.4}


class PhotoView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Photo")
        self.setAccessibleDescription("Plus and minus zoom, and the arrows move it.")
        self.setToolTip("Scroll or double-click to zoom. Drag to move.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in the grid
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.picture = QImage()
        self._zoom, self._shift, self._held_at = 1.0, QPointF(), QPointF()
        self._scaled = QPixmap()

    def show_picture(self, picture: QImage) -> None:
        self.picture, self._scaled = picture, QPixmap()
        self._zoom, self._shift = 1.0, QPointF()
        self.update()

    def turn(self) -> None:
        self.show_picture(self.picture.transformed(QTransform().rotate(90)))

    def _place(self) -> QRectF:
        """Where the whole picture lies. It never leaves a gap at one side while it is cut off at the other."""
        size = QSizeF(self.picture.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio) * self._zoom
        across, down = max(size.width() - self.width(), 0) / 2, max(size.height() - self.height(), 0) / 2
        self._shift = QPointF(max(-across, min(self._shift.x(), across)), max(-down, min(self._shift.y(), down)))
        place = QRectF(QPointF(), size)
        place.moveCenter(QRectF(self.rect()).center() + self._shift)
        return place

    def zoom_by(self, factor: float, at: QPointF | None = None) -> None:
        zoom = max(1, min(self._zoom * factor, _CLOSEST))
        anchor = at - QRectF(self.rect()).center() if at else QPointF()
        self._shift, self._zoom = anchor + (self._shift - anchor) * (zoom / self._zoom), zoom
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), colour("band"))
        if not self.picture.isNull():
            place = self._place()
            # Drawing shrinks coarsely, and would break thin strokes of the pen.
            wanted = max(min(round(place.width() * self.devicePixelRatioF()), self.picture.width()), 1)
            if self._scaled.width() != wanted:
                smooth = Qt.TransformationMode.SmoothTransformation
                self._scaled = QPixmap.fromImage(self.picture.scaledToWidth(wanted, smooth))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(place, self._scaled, QRectF(self._scaled.rect()))
        if self.hasFocus():
            painter.setPen(colour("focus"))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom_by(2.5 if self._zoom == 1 else 0, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._shift += event.position() - self._held_at
        self._held_at = event.position()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if factor := _ZOOM_KEYS.get(event.text()):
            self.zoom_by(factor)
        elif step := _ARROWS.get(Qt.Key(event.key())):
            self._shift += QPointF(*step) * 60
            self.update()
        else:
            super().keyPressEvent(event)
