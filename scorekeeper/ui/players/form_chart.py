"""How a player is doing at one game: in words, and as a chart of their average."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from scorekeeper.event.games.game import Wins
from scorekeeper.ui.kit.theme import CENTRE, colour, font, scaled
from scorekeeper.ui.kit.widgets import STRETCH, column, label, row, show_text
from scorekeeper.views.geometry import trend_line
from scorekeeper.views.look import Size, Space
from scorekeeper.views.players.card import Showing

_CAPTION = "Average after each game"
_ALL_FIGURES, _CHART_WIDTH = 5, 200


class AverageChart(QWidget):
    """The average after each game. The line rises as it gets better."""

    def __init__(self) -> None:
        super().__init__()
        self.averages: list[float] = []
        self._wins = Wins.LOW
        self.setFixedSize(_CHART_WIDTH, scaled(68))
        self.setToolTip("Up is better.")

    def show_averages(self, showing: Showing) -> None:
        self.averages, self._wins = showing.averages, showing.game.wins
        self.setAccessibleName(f"{showing.game.title} average after each game")
        self.setAccessibleDescription(", ".join(f"{average:.0f}" for average in self.averages))
        self.setVisible(len(self.averages) > 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self.averages) < 2:
            return
        line = trend_line(self.averages, self._wins, self.width() - 2 * scaled(20), self.height() - 2 * scaled(22))
        points = [QPointF(scaled(20) + x, scaled(22) + y) for x, y in line]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("accent"), 2))
            painter.setBrush(colour("accent"))
            painter.drawPolyline(points)
            painter.setFont(font(Size.SMALL))
            for at in range(len(points)) if len(points) <= _ALL_FIGURES else (0, -1):
                painter.setPen(QPen(colour("accent"), 2))
                painter.drawEllipse(points[at], 2.5, 2.5)
                painter.setPen(colour("muted"))
                above = QRectF(points[at].x() - scaled(30), points[at].y() - scaled(22), scaled(60), scaled(17))
                painter.drawText(above, CENTRE, f"{self.averages[at]:.0f}")
            painter.drawText(QRectF(0, self.height() - scaled(17), self.width(), scaled(17)), CENTRE, _CAPTION)


class ShowingRow(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self._headline, self._details, self._needs = label(role="strong"), label(role="note"), label()
        self.chart = AverageChart()
        words = column(STRETCH, self._headline, self._details, self._needs, STRETCH, spacing=1)
        layout = row((words, 1), self.chart)
        layout.setContentsMargins(0, Space.TIGHT, 0, 0)
        self.setLayout(layout)

    def show_showing(self, showing: Showing) -> None:
        self._headline.setText(showing.headline)
        show_text(self._details, showing.details)
        show_text(self._needs, showing.needs)
        self.chart.show_averages(showing)
