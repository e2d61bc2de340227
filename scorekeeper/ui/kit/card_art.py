"""Drawing one playing card."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from scorekeeper.rules.cards import RED_SUITS, Card
from scorekeeper.ui.kit.theme import CENTRE, colour, exact_font
from scorekeeper.views.geometry import SUIT_SHAPES, card_face
from scorekeeper.views.look import FELT_LIT, INK, SUIT_RED, Size

# Cards are white in either theme, like real ones.
_FACE, _WILD_FACE, _EDGE, _BACK = QColor("#ffffff"), QColor("#ffeeb0"), QColor("#7d877f"), QColor(FELT_LIT)
_RED, _BLACK = QColor(SUIT_RED), QColor(INK)
_AT_THE_FOOT = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom


def draw_card(
    painter: QPainter, box: QRectF, card: Card | None, *, wild: bool = False, dim: bool = False, ring: bool = False
) -> None:
    """None is a card face down."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(1 if not dim else 0.7 if ring else 0.35)
    painter.setPen(QPen(colour("focus"), 3) if ring else QPen(_EDGE, 1))
    painter.setBrush(_BACK if card is None else _WILD_FACE if wild else _FACE)
    painter.drawRoundedRect(box, 5, 5)
    if card is not None:
        ink = _RED if card.suit in RED_SUITS else _BLACK
        rank, (x, y, size), pips = card_face(card, box.width(), box.height())
        painter.setPen(ink)
        painter.setFont(exact_font(int(size), bold=True))
        painter.drawText(box.translated(x - box.width() / 2, y - box.height() / 2), CENTRE, rank)
        for x, y, size in pips[:1] if wild else pips:
            draw_suit(painter, card.suit, box.topLeft() + QPointF(x, y), size, ink)
        if wild:
            painter.setPen(_BLACK)
            painter.setFont(exact_font(max(10, min(Size.SMALL, int(box.width() * 0.4)))))
            painter.drawText(box.adjusted(0, 0, 0, -2), _AT_THE_FOOT, "wild")
    painter.restore()


def draw_suit(painter: QPainter, suit: str, centre: QPointF, size: float, ink: QColor) -> None:
    circles, polygons = SUIT_SHAPES[suit]
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)  # the parts all run clockwise, so they fill as one
    for corners in polygons:
        shape.addPolygon(QPolygonF([QPointF(x - 0.5, y - 0.5) * size for x, y in corners]))
    for x, y, radius in circles:
        shape.addEllipse(QPointF(x - 0.5, y - 0.5) * size, radius * size, radius * size)
    painter.fillPath(shape.translated(centre), ink)
