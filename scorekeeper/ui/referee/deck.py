"""The whole deck laid out on felt, to pick cards from."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QPainter, QResizeEvent

from scorekeeper.rules.cards import DECK, JOKER, KING, SUITS, Card
from scorekeeper.rules.rummy.round import Round
from scorekeeper.ui.kit.card_art import draw_card
from scorekeeper.ui.referee.card_picker import CardPicker, Target

_SMALLEST, _USUAL, _LARGEST = QSize(37, 46), QSize(43, 58), QSize(70, 94)  # a card and the gap after it
_GAP, _RIM = 4, 10


class Deck(CardPicker):
    picked = Signal(object)
    put_back = Signal(object)  # a dimmed card was picked

    row_length = KING

    def __init__(self, *, jokers: bool = True) -> None:
        super().__init__("Deck of cards")
        self._cards = (*DECK, JOKER) if jokers else DECK
        self._round: Round | None = None
        self._used: Counter[Card] = Counter()
        self._columns = KING + jokers
        self.setMinimumSize(self._size_with(_SMALLEST))
        self.setMaximumWidth(self._size_with(_LARGEST).width())

    def _size_with(self, cell: QSize) -> QSize:
        return QSize(self._columns * cell.width(), len(SUITS) * cell.height()) + QSize(1, 1) * (2 * _RIM - _GAP)

    def _cell(self) -> QSizeF:
        rim = 2 * _RIM - _GAP
        return QSizeF((self.width() - rim) / self._columns, (self.height() - rim) / len(SUITS))

    def sizeHint(self) -> QSize:
        return self._size_with(_USUAL)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """It takes the height that it is given, up to the shape of real cards."""
        self.setMaximumHeight(self._size_with(QSize(0, int(1.4 * self._cell().width()))).height())

    def show_state(self, round_: Round | None, used: Iterable[Card]) -> None:
        self._round, self._used = round_, Counter(used)
        self.update()

    def is_used_up(self, card: Card) -> bool:
        return self._used[card] >= (self._round.copies(card) if self._round else 1)

    def box_of(self, card: Card) -> QRectF:
        row, column = (len(SUITS) - 1, KING) if card == JOKER else divmod(DECK.index(card), KING)
        width, height = self._cell().width(), self._cell().height()
        return QRectF(_RIM + column * width, _RIM + row * height, width - _GAP, height - _GAP)

    def targets(self) -> list[Target]:
        return [Target(self.box_of(card), str(card), partial(self._choose, card)) for card in self._cards]

    def draw(self, painter: QPainter) -> None:
        for card in self._cards:
            wild = bool(self._round and self._round.is_wild(card))
            draw_card(painter, self.box_of(card), card, wild=wild, dim=self.is_used_up(card))

    def _choose(self, card: Card) -> None:
        (self.put_back if self.is_used_up(card) else self.picked).emit(card)
