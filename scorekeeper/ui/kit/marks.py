"""Small drawings that stand for a word or a figure: in a table's cell, on a page, or in a painter of your own."""

from collections.abc import Sequence
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from scorekeeper.event.games.game import Wins
from scorekeeper.ui.kit.theme import CENTRE, colour, font, scaled
from scorekeeper.views.geometry import trend_line
from scorekeeper.views.look import MEDALS, Size
from scorekeeper.words import listed

_CHIP_COLOURS = {"": ("muted", "band"), "gold": ("ink", "gold"), "red": ("on_felt", "suit_red")}


class Mark(str):
    """It is also its own words, which are what a screen reader says."""

    def size(self) -> QSize:
        raise NotImplementedError

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def draw(self, painter: QPainter, room: QRectF, side: Qt.AlignmentFlag = CENTRE) -> QRectF:
        """Returns the part of `room` that it took."""
        box = QRectF(0, 0, min(self.size().width(), room.width()), self.size().height())
        box.moveCenter(room.center())
        if side & Qt.AlignmentFlag.AlignLeft:
            box.moveLeft(room.left())
        elif side & Qt.AlignmentFlag.AlignRight:
            box.moveRight(room.right())
        if self:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            self._paint(painter, box)
            painter.restore()
        return box


class Chip(Mark):
    """A word on a pill. The tone is `good`, `warn`, `bad` or none; or, for a badge, `gold` or `red`."""

    tone: str

    def __new__(cls, text: str, tone: str = "") -> Self:
        made = super().__new__(cls, text)
        made.tone = tone
        return made

    def size(self) -> QSize:
        words = QFontMetrics(font(Size.SMALL, bold=True)).horizontalAdvance(str(self))
        return QSize(words + scaled(16) if self else 0, scaled(22))

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        ink, fill = _CHIP_COLOURS.get(self.tone, (self.tone, f"{self.tone}_fill"))
        painter.setBrush(colour(fill))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setPen(colour(ink))
        painter.setFont(font(Size.SMALL, bold=True))
        painter.drawText(box, CENTRE, str(self))


class Medal(Mark):
    """A place. The first three are struck in gold, silver and bronze."""

    place: int | None

    def __new__(cls, place: int | None) -> Self:
        made = super().__new__(cls, place or "–")
        made.place = place
        return made

    def size(self) -> QSize:
        return QSize(scaled(max(26, 10 * len(self))), scaled(26))

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        if metal := MEDALS.get(self.place or 0):
            painter.setBrush(QColor(metal))
            painter.drawEllipse(box)
        painter.setPen(colour("ink" if metal else "text" if self.place else "muted"))
        painter.setFont(font(Size.NOTE, bold=True))
        painter.drawText(box, CENTRE, str(self))


def draw_arrow(painter: QPainter, left: float, middle: float, width: float, climbed: int, ink: QColor) -> None:
    """It points up for a climb."""
    rise = (0.42 if climbed > 0 else -0.42) * width
    corners = ((left, middle + rise), (left + width, middle + rise), (left + width / 2, middle - rise))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))


class Movement(Mark):
    """Places climbed, or lost if negative. Losing a place is no trouble, so it is not red."""

    climbed: int

    def __new__(cls, climbed: int | None) -> Self:
        made = super().__new__(cls, f"{'up' if climbed > 0 else 'down'} {abs(climbed)}" if climbed else "")
        made.climbed = climbed or 0
        return made

    def size(self) -> QSize:
        return QSize(scaled(14 + 9 * max(2, len(str(abs(self.climbed))))), scaled(20))

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        ink = colour("good" if self.climbed > 0 else "muted")
        draw_arrow(painter, box.left(), box.center().y(), scaled(10), self.climbed, ink)
        painter.setPen(ink)
        painter.setFont(font(Size.NOTE))
        painter.drawText(box.adjusted(scaled(14), 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, str(abs(self.climbed)))


class Trend(Mark):
    """Recent totals, oldest first, as a line that rises when play gets better."""

    totals: Sequence[int]
    wins: Wins

    def __new__(cls, totals: Sequence[int], wins: Wins) -> Self:
        made = super().__new__(cls, listed(totals))
        made.totals, made.wins = totals, wins
        return made

    def size(self) -> QSize:
        return QSize(scaled(72), scaled(22))

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        line = trend_line(self.totals, self.wins, box.width() - 6, box.height() - 6)
        points = [box.topLeft() + QPointF(3 + x, 3 + y) for x, y in line]
        painter.setBrush(colour("accent"))
        painter.drawEllipse(points[-1], 2.8, 2.8)
        painter.setPen(QPen(colour("accent"), 1.8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))


class MarkLabel(QWidget):
    """Puts a mark in a layout."""

    def __init__(self, mark: Mark) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_mark(mark)

    def show_mark(self, mark: Mark) -> None:
        self.mark = mark
        self.setAccessibleName(str(mark))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return self.mark.size()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.mark.draw(painter, QRectF(self.rect()))
