"""A full-screen view for the whole room."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from scorekeeper.ui.room.awake import Awake
from scorekeeper.ui.room.stage import HEIGHT, WIDTH, Stage
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views import look
from scorekeeper.views.guests.secrecy import is_secret

_FORWARD = (
    Qt.Key.Key_Right,
    Qt.Key.Key_Down,
    Qt.Key.Key_Space,
    Qt.Key.Key_Return,
    Qt.Key.Key_Enter,
    Qt.Key.Key_PageDown,
)
_BACK = (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Backspace, Qt.Key.Key_PageUp)


class Screen(QWidget):
    def __init__(self, owner: QWidget, workspace: Workspace, title: str) -> None:
        super().__init__(owner.window(), Qt.WindowType.Window)
        self._owner, self._workspace = owner.window(), workspace
        self._awake, self._felt = Awake(), QPixmap()
        self._covers_window = False
        self.drawn: list[str] = []
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.destroyed.connect(self._awake.release)
        workspace.opened.connect(self._leave_event)

    def take_screen(self, *, keyboard: bool) -> None:
        """On a second screen it leaves the keyboard with the organizer, unless it needs it."""
        for other in self._owner.findChildren(Screen):
            if other is not self:
                other.close()  # the standings would give the ceremony away
        spare = [screen for screen in QGuiApplication.screens() if screen is not self._owner.screen()]
        screen, self._covers_window = spare[0] if spare else self._owner.screen(), not spare
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, bool(spare) and not keyboard)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self._guard_secret()
        self.showFullScreen()
        if keyboard or not spare:
            self.activateWindow()
        self._awake.hold()

    def _guard_secret(self) -> None:
        """The room will see whichever page lies underneath, and Seating shows no result."""
        if self._covers_window and is_secret(self._workspace.results.event):
            self._workspace.go("seating")

    def _leave_event(self) -> None:
        self._covers_window = False
        self.close()

    def turn(self, by: int) -> None:
        raise NotImplementedError

    def draw(self, stage: Stage) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._lit_felt())
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate((self.width() - WIDTH * scale) / 2, (self.height() - HEIGHT * scale) / 2)
            painter.scale(scale, scale)
            stage = Stage(painter)
            self.draw(stage)
        if stage.said != self.drawn:
            self.drawn = stage.said
            self.setAccessibleDescription(". ".join(self.drawn))

    def _lit_felt(self) -> QPixmap:
        if self._felt.size() != self.size():
            self._felt, box = QPixmap(self.size()), QRectF(self.rect())
            lamp = QRadialGradient(box.center().x(), 0.42 * box.height(), 0.55 * box.width())
            lamp.setColorAt(0, QColor(look.FELT_LIT))
            lamp.setColorAt(1, QColor(look.FELT_DEEP))
            with QPainter(self._felt) as painter:
                painter.fillRect(box, lamp)
        return self._felt

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.turn(1 if event.button() == Qt.MouseButton.LeftButton else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() in (*_FORWARD, *_BACK) and not event.isAutoRepeat():  # a held key must not race ahead
            self.turn(1 if event.key() in _FORWARD else -1)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self._guard_secret()
        self._awake.release()
