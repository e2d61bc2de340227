"""Drawing a QR code."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from scorekeeper.views.phones.invitation import qr_modules

_LEAST_SIDE, _USUAL_SIDE = 170, 300


def draw_qr(painter: QPainter, box: QRectF, text: str) -> None:
    """Black on white in any theme, and centred in `box` with a whole number of pixels to each square."""
    modules = qr_modules(text)
    across, ratio = len(modules), painter.device().devicePixelRatio()
    shades = bytes(0 if dark else 255 for row in modules for dark in row)
    side = max(int(min(box.width(), box.height()) * ratio) // across, 1) * across / ratio
    square = QRectF(0, 0, side, side)
    square.moveCenter(box.center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(square, QImage(shades, across, across, across, QImage.Format.Format_Grayscale8))
    painter.restore()


class QrCode(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.text = ""
        self.setAccessibleName(name)
        self.setMinimumSize(_LEAST_SIDE, _LEAST_SIDE)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_text(self, text: str) -> None:
        self.text = text
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_USUAL_SIDE, _LEAST_SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text:
            with QPainter(self) as painter:
                draw_qr(painter, QRectF(self.rect()), self.text)
