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
            icon = QIcon(self._picture("on_accent" if self.property("primary") else "text"))
            icon.addPixmap(self._picture("faint"), QIcon.Mode.Disabled)
            self.setIconSize(self._room())
            self.setIcon(icon)
        return super().event(event)

    def _room(self) -> QSize:
        """Wider than the icon, as Qt sets the words hard against it."""
        return QSize(scaled(_ON_BUTTONS) + _GAP * bool(self.text()), scaled(_ON_BUTTONS))

    def _picture(self, ink: str) -> QPixmap:
        picture = QPixmap(self._room() * _SHARPNESS)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            draw_icon(painter, QRect(0, 0, picture.height(), picture.height()), self._icon, ink)
        return picture
