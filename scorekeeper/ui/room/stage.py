"""A 1600 by 900 stage of felt, so that a slide looks the same on any television."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from scorekeeper.ui.kit.card_art import draw_suit
from scorekeeper.ui.kit.theme import CENTRE, WRAPPED, exact_font
from scorekeeper.views import look
from scorekeeper.words import shortened

WIDTH, HEIGHT, EDGE = 1600, 900, 64
WHITE, SOFT, GOLD, INK = look.ON_FELT, look.ON_FELT_MUTED, look.GOLD_ON_FELT, look.INK

_SMALLEST = 17  # over 13 px on a display of 1280 by 720


class Pen(NamedTuple):
    size: int
    ink: str = WHITE
    bold: bool = False
    serif: bool = False

    @property
    def font(self) -> QFont:
        return exact_font(self.size, bold=self.bold, serif=self.serif)

    def width_of(self, text: str) -> float:
        return QFontMetricsF(self.font).horizontalAdvance(text)


def band(top: float, height: float, inset: float = EDGE) -> QRectF:
    return QRectF(inset, top, WIDTH - 2 * inset, height)


def _fits(width: float, height: float, text: str, pen: Pen) -> bool:
    if pen.width_of(text) <= width and "\n" not in text:
        return 1.15 * pen.size <= height
    needed = QFontMetricsF(pen.font).boundingRect(QRectF(0, 0, width, height), WRAPPED, text)
    return needed.width() <= width and needed.height() <= height


@lru_cache(maxsize=512)
def fitted(width: float, height: float, text: str, pen: Pen) -> tuple[str, Pen]:
    """As large as fits, up to the pen's size. Only at the smallest readable size does text lose its middle."""
    while pen.size > _SMALLEST and not _fits(width, height, text, pen):
        pen = pen._replace(size=max(_SMALLEST, pen.size - max(1, pen.size // 14)))
    shown, letters = text, len(text)
    while letters > 4 and not _fits(width, height, shown, pen):
        letters = letters * 9 // 10
        shown = shortened(text, letters)
    return shown, pen


class Stage:
    shade = QColor(0, 0, 0, 56)  # behind every other line of a list

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        self.said: list[str] = []  # every text on show, for screen readers

    def write(self, box: QRectF, text: str, pen: Pen, align: Qt.AlignmentFlag = CENTRE) -> None:
        if text:
            shown, pen = fitted(box.width(), box.height(), text, pen)
            self.painter.setFont(pen.font)
            self.painter.setPen(QColor(pen.ink))
            self.painter.drawText(box, align.value | WRAPPED | Qt.TextFlag.TextDontClip.value, shown)
            self.said.append(text)

    def height_of(self, box: QRectF, text: str, pen: Pen) -> float:
        """Of what `write` would put in the box."""
        shown, pen = fitted(box.width(), box.height(), text, pen)
        return QFontMetricsF(pen.font).boundingRect(box, WRAPPED, shown).height()

    def fill(self, box: QRectF, paint: str | QColor, radius: float = 16) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(paint))
        self.painter.drawRoundedRect(box, radius, radius)

    def overline(self, top: float, text: str) -> None:
        """A small centred line between the four suits."""
        box = band(top, 36, 240)
        shown, pen = fitted(box.width(), box.height(), text, Pen(26, SOFT))
        self.write(box, text, pen)
        half = min(pen.width_of(shown), box.width()) / 2 + 30 if text else 17
        for suit, offset in zip("shdc", (-half - 34, -half, half, half + 34), strict=True):
            draw_suit(self.painter, suit, QPointF(WIDTH / 2 + offset, box.center().y()), 19, QColor(SOFT))
