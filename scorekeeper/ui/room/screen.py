"""A full-screen view drawn on a 1600 by 900 stage, so that it looks the same on any television."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QFontMetricsF, QGuiApplication, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.ui.kit.tables import CENTRE, WRAPPED
from scorekeeper.ui.kit.theme import exact_font

WIDTH, HEIGHT = 1600, 900
FELT, STRIPE, WHITE, GOLD, SOFT = map(QColor, ("#0d3020", "#14452f", "#ffffff", "#f6cd62", "#bcd9c8"))

_FORWARD = (
    Qt.Key.Key_Right,
    Qt.Key.Key_Down,
    Qt.Key.Key_Space,
    Qt.Key.Key_Return,
    Qt.Key.Key_Enter,
    Qt.Key.Key_PageDown,
)
_BACK = (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Backspace, Qt.Key.Key_PageUp)


def fitting_size(box: QRectF, text: str, size: int, *, bold: bool) -> int:
    while size > 8:
        needed = QFontMetricsF(exact_font(size, bold=bold)).boundingRect(box, WRAPPED, text)
        if needed.width() <= box.width() and needed.height() <= box.height():
            break
        size -= max(1, size // 14)
    return size


class Screen(QWidget):
    closed = Signal()

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.drawn: list[str] = []  # every text on show, for screen readers

    def take_screen(self, *, keyboard: bool) -> None:
        """On a second screen it leaves the keyboard with the organizer, unless it needs it."""
        owner = self.parentWidget()
        assert owner
        for other in owner.window().findChildren(Screen):
            if other is not self:
                other.close()  # the standings would give the ceremony away
        spare = [screen for screen in QGuiApplication.screens() if screen is not owner.screen()]
        screen = spare[0] if spare else owner.screen()
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, bool(spare) and not keyboard)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        if keyboard or not spare:
            self.activateWindow()

    def turn(self, by: int) -> None:
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        size: int,
        ink: QColor = WHITE,
        align: Qt.AlignmentFlag = CENTRE,
        *,
        bold: bool = False,
    ) -> None:
        """As large as fits, up to `size`, so that nothing is ever cut off."""
        painter.setFont(exact_font(fitting_size(box, text, size, bold=bold), bold=bold))
        painter.setPen(ink)
        painter.drawText(box, align.value | WRAPPED, text)
        self.drawn.append(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.drawn = []
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), FELT)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - WIDTH * scale) / 2, (self.height() - HEIGHT * scale) / 2)
            painter.scale(scale, scale)
            self.draw(painter)
        self.setAccessibleDescription(". ".join(filter(None, self.drawn)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() in (*_FORWARD, *_BACK) and not event.isAutoRepeat():  # a held key must not race ahead
            self.turn(1 if event.key() in _FORWARD else -1)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
