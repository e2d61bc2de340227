"""A Golf deal as a page from which everyone can lay out the same cards."""

from reportlab.graphics.shapes import Circle, Drawing, Group, Polygon, Rect, String
from reportlab.lib import colors

from scorekeeper.reports.document import Document
from scorekeeper.reports.lettering import BOLD, REGULAR
from scorekeeper.rules.cards import RANK_LETTERS, SUIT_NAMES, Card
from scorekeeper.rules.golf.play import COLUMN_HEIGHT
from scorekeeper.rules.suit_shapes import SUIT_SHAPES

_CARD_WIDTH, _CARD_HEIGHT, _GAP = 58, 48, 6
_TALON_ROW = 8
_RED = colors.Color(0.75, 0, 0)


def golf_deal(document: Document) -> None:
    assert document.request.deal
    title, deal = document.request.deal
    document.add(
        *document.masthead(f"Golf: {title}", "Lay the cards out exactly like this, and everyone plays the same hole.")
    )
    document.add(document.heading("The seven columns (the bottom card of each is uncovered)"))
    document.add(_rows(document, [[column[row] for column in deal.columns] for row in range(COLUMN_HEIGHT)]))
    document.add(document.heading("The first discard, face up"), _rows(document, [[deal.discard]]))
    document.add(document.heading("The draw pile, face down, from its top card: left to right, row by row"))
    document.add(_rows(document, [list(deal.talon[:_TALON_ROW]), list(deal.talon[_TALON_ROW:])]))


def _rows(document: Document, rows: list[list[Card]]) -> Drawing:
    drawing = Drawing(document.width, len(rows) * (_CARD_HEIGHT + _GAP), initialFontName=REGULAR)
    for row, cards in enumerate(reversed(rows)):
        for column, card in enumerate(cards):
            face = _face(card)
            face.translate(column * (_CARD_WIDTH + _GAP), row * (_CARD_HEIGHT + _GAP))
            drawing.add(face)
    return drawing


def _face(card: Card) -> Group:
    """The suit is named as well as drawn, for a printer with no colour."""
    ink = _RED if card.suit in "hd" else colors.black
    outline = Rect(0, 0, _CARD_WIDTH, _CARD_HEIGHT, 5, 5)
    outline.fillColor = colors.white
    face = Group(outline)
    face.add(String(19, 21, RANK_LETTERS[card.rank], fontName=BOLD, fontSize=20, fillColor=ink, textAnchor="middle"))
    face.add(String(29, 6, SUIT_NAMES[card.suit], fontName=REGULAR, fontSize=8, textAnchor="middle"))
    left, top, size = 34, 37, 18
    circles, polygons = SUIT_SHAPES[card.suit]
    for x, y, radius in circles:
        face.add(Circle(left + x * size, top - y * size, radius * size, fillColor=ink, strokeColor=None))
    for corners in polygons:
        points = [value for x, y in corners for value in (left + x * size, top - y * size)]
        face.add(Polygon(points, fillColor=ink, strokeColor=None))
    return face
