"""Lucide's line icons, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QBuffer, QByteArray, QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QImageReader, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QPushButton, QWidget

from scorekeeper.ui.kit.theme import colour, scaled
from scorekeeper.views.look import icon_svg

_ON_BUTTONS, _GAP, _SHARPNESS = 18, 4, 3


@cache
def _picture(name: str, ink: str, pixels: int) -> QPixmap:
    source = QBuffer()
    source.setData(QByteArray(icon_svg(name, ink).encode()))
    reader = QImageReader(source, b"svg")
    reader.setScaledSize(QSize(pixels, pixels))
    return QPixmap.fromImage(reader.read())


def draw_icon(painter: QPainter, box: QRect | QRectF, name: str, ink: str = "text") -> None:
    """Fills the square `box`."""
    sharpness = painter.deviceTransform().m11()
    picture = _picture(name, colour(ink).name(), max(1, round(box.width() * sharpness)))
    painter.drawPixmap(QRectF(box), picture, QRectF(picture.rect()))


class Icon(QWidget):
    """An ornament beside words that say the same."""

    def __init__(self, name: str, ink: str = "text", size: int = 20) -> None:
        super().__init__()
        self._name, self._ink = name, ink
        self.setFixedSize(scaled(size), scaled(size))

    def change(self, name: str, ink: str) -> None:
        self._name, self._ink = name, ink
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_icon(painter, self.rect(), self._name, self._ink)


class IconButton(QPushButton):
    def __init__(self, text: str, icon: str) -> None:
        super().__init__(text)
        self._icon = icon

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Polish, QEvent.Type.StyleChange):  # when first shown, and with a new theme
            ink, size = colour("on_accent" if self.property("primary") else "text"), scaled(_ON_BUTTONS)
            room = QSize(size + _GAP * bool(self.text()), size)  # Qt sets the words hard against the icon
            picture = QPixmap(room * _SHARPNESS)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.drawPixmap(0, 0, _picture(self._icon, ink.name(), size * _SHARPNESS))
            self.setIconSize(room)
            self.setIcon(QIcon(picture))
        return super().event(event)
