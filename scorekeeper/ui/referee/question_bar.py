"""The Referee's questions side by side, one of them chosen."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSizePolicy, QWidget

from scorekeeper.ui.kit.theme import WRAPPED, colour, font, scaled
from scorekeeper.ui.kit.widgets import key_hint, row
from scorekeeper.views.look import CARD_RADIUS, Size
from scorekeeper.views.rules.referee import QUESTIONS, Question

_PADDING = 12


class _Tile(QRadioButton):
    def __init__(self, question: Question, number: int) -> None:
        super().__init__(question.title)
        self._topic = question.topic
        self.setShortcut(QKeySequence(f"Alt+{number}"))
        self.setToolTip(key_hint(f"Alt+{number}"))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(scaled(190), self.heightForWidth(scaled(190)))

    def heightForWidth(self, width: int) -> int:
        words = QFontMetrics(font(Size.SMALL)).boundingRect(0, 0, width - 2 * _PADDING, 0, WRAPPED, self.text())
        return scaled(22) + words.height() + 2 * _PADDING - 6

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen, box = self.isChecked(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = "focus" if self.hasFocus() else "accent" if chosen else "edge" if self.underMouse() else "line"
            painter.setPen(QPen(colour(edge), 2 if chosen or self.hasFocus() else 1))
            painter.setBrush(colour("selected" if chosen else "base"))
            painter.drawRoundedRect(box, CARD_RADIUS, CARD_RADIUS)
            words = QRectF(self.rect()).adjusted(_PADDING, _PADDING - 4, -_PADDING, 0)
            painter.setPen(colour("accent" if chosen else "text"))
            painter.setFont(font(bold=True))
            painter.drawText(words, 0, self._topic)
            painter.setPen(colour("text" if chosen else "muted"))
            painter.setFont(font(Size.SMALL))
            painter.drawText(words.adjusted(0, scaled(22), 0, 0), WRAPPED, self.text())


class QuestionBar(QWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        tiles = [_Tile(question, number) for number, question in enumerate(QUESTIONS, 1)]
        for index, tile in enumerate(tiles):
            self._group.addButton(tile, index)
        tiles[0].setChecked(True)
        self._group.idClicked.connect(lambda: self.chosen.emit())
        self.setLayout(row(*((tile, 1) for tile in tiles)))

    @property
    def question(self) -> Question:
        return QUESTIONS[self._group.checkedId()]
