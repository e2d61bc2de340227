"""Drawing one playing card."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from scorekeeper.rules.cards import JOKER, RANK_LETTERS, RED_SUITS, Card
from scorekeeper.ui.kit.tables import CENTRE
from scorekeeper.ui.kit.theme import colour, exact_font
from scorekeeper.views.geometry import SUIT_SHAPES
from scorekeeper.views.look import FELT_LIT, INK, SUIT_RED, Size

# Cards are white in either theme, like real ones.
_FACE, _WILD_FACE, _EDGE, _BACK = QColor("#ffffff"), QColor("#ffeeb0"), QColor("#7d877f"), QColor(FELT_LIT)
_RED, _BLACK = QColor(SUIT_RED), QColor(INK)


@cache
def _suit_path(suit: str) -> QPainterPath:
    circles, polygons = SUIT_SHAPES[suit]
    whole = QPainterPath()
    for corners in polygons:
        part = QPainterPath()
        part.addPolygon(QPolygonF([QPointF(100 * x, 100 * y) for x, y in corners]))
        part.closeSubpath()
        whole = whole.united(part)
    for x, y, radius in circles:
        part = QPainterPath()
        part.addEllipse(QPointF(100 * x, 100 * y), 100 * radius, 100 * radius)
        whole = whole.united(part)
    return whole


def draw_card(
    painter: QPainter, box: QRectF, card: Card | None, *, wild: bool = False, dim: bool = False, ring: bool = False
) -> None:
    """None is a card face down. The rank and suit share the top strip, so that overlapping cards can be read."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(1 if not dim else 0.7 if ring else 0.35)
    painter.setPen(QPen(colour("focus"), 3) if ring else QPen(_EDGE, 1))
    painter.setBrush(_BACK if card is None else _WILD_FACE if wild else _FACE)
    painter.drawRoundedRect(box, 5, 5)
    if card is not None:
        ink, unit = _RED if card.suit in RED_SUITS else _BLACK, box.width()
        strip = QRectF(box.left() + 1, box.top() + 2, unit * (0.56 if card.suit else 0.96), unit * 0.55)
        painter.setPen(ink)
        painter.setFont(exact_font(int(unit * (0.34 if card == JOKER else 0.42)), bold=True))
        painter.drawText(strip, CENTRE, "Joker" if card == JOKER else RANK_LETTERS[card.rank])
        if wild:
            painter.setPen(_BLACK)
            painter.setFont(exact_font(max(10, min(Size.SMALL, int(unit * 0.4)))))
            painter.drawText(
                box.adjusted(0, 0, 0, -2), Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, "wild"
            )
        if card.suit:
            draw_suit(painter, card.suit, QPointF(strip.right() + unit * 0.17, strip.center().y()), unit * 0.34, ink)
        if card.suit and not wild and box.height() > unit * 1.3:
            draw_suit(painter, card.suit, QPointF(box.center().x(), box.bottom() - unit * 0.42), unit * 0.52, ink)
    painter.restore()


def draw_suit(painter: QPainter, suit: str, centre: QPointF, size: float, ink: QColor) -> None:
    placing = QTransform().translate(centre.x() - size / 2, centre.y() - size / 2).scale(size / 100, size / 100)
    painter.fillPath(placing.map(_suit_path(suit)), ink)
