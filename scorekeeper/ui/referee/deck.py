"""The whole deck laid out on felt, to pick cards from."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from scorekeeper.rules.cards import DECK, JOKER, KING, SUITS, Card
from scorekeeper.rules.rummy.round import Round
from scorekeeper.ui.kit.card_art import draw_card
from scorekeeper.ui.referee.card_picker import CardPicker, Target

_ROW_HEIGHT, _COLUMN_WIDTH, _GAP, _RIM = 57, 42, 4, 10


class Deck(CardPicker):
    picked = Signal(object)
    put_back = Signal(object)  # a dimmed card was picked

    row_length = KING

    def __init__(self, *, jokers: bool = True) -> None:
        super().__init__("Deck of cards")
        self._cards = (*DECK, JOKER) if jokers else DECK
        self._round: Round | None = None
        self._used: Counter[Card] = Counter()
        self.setFixedSize((KING + jokers) * _COLUMN_WIDTH - _GAP + 2 * _RIM, len(SUITS) * _ROW_HEIGHT - _GAP + 2 * _RIM)

    def show_state(self, round_: Round | None, used: Iterable[Card]) -> None:
        self._round, self._used = round_, Counter(used)
        self.update()

    def is_used_up(self, card: Card) -> bool:
        return self._used[card] >= (self._round.copies(card) if self._round else 1)

    def box_of(self, card: Card) -> QRectF:
        row, column = (len(SUITS) - 1, KING) if card == JOKER else divmod(DECK.index(card), KING)
        return QRectF(_RIM + column * _COLUMN_WIDTH, _RIM + row * _ROW_HEIGHT, _COLUMN_WIDTH - _GAP, _ROW_HEIGHT - _GAP)

    def targets(self) -> list[Target]:
        return [Target(self.box_of(card), str(card), partial(self._choose, card)) for card in self._cards]

    def draw(self, painter: QPainter) -> None:
        for card in self._cards:
            wild = bool(self._round and self._round.is_wild(card))
            draw_card(painter, self.box_of(card), card, wild=wild, dim=self.is_used_up(card))

    def _choose(self, card: Card) -> None:
        (self.put_back if self.is_used_up(card) else self.picked).emit(card)
