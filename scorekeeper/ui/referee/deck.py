"""A drawn deck to click cards from. The arrow keys and Space do the same."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.rules.cards import DECK, JOKER, KING, Card
from scorekeeper.rules.rummy.round import Round
from scorekeeper.ui.kit.card_art import draw_card

_ROW_HEIGHT, _COLUMN_WIDTH = 56, 41
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -KING, Qt.Key.Key_Down: KING}


class Deck(QWidget):
    picked = Signal(object)
    put_back = Signal(object)  # a dimmed card was clicked

    def __init__(self, *, jokers: bool = True) -> None:
        super().__init__()
        self._cards = (*DECK, JOKER) if jokers else DECK
        self._round: Round | None = None
        self._used: Counter[Card] = Counter()
        self._cursor = 0
        self.setAccessibleName("Deck of cards")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize((KING + jokers) * _COLUMN_WIDTH + 2, 4 * _ROW_HEIGHT + 2)

    def show_state(self, round_: Round | None, used: Iterable[Card]) -> None:
        self._round, self._used = round_, Counter(used)
        self.update()

    def is_used_up(self, card: Card) -> bool:
        return self._used[card] >= (self._round.copies(card) if self._round else 1)

    def box_of(self, card: Card) -> QRectF:
        row, column = (0, KING) if card == JOKER else divmod(DECK.index(card), KING)
        return QRectF(2 + column * _COLUMN_WIDTH, 2 + row * _ROW_HEIGHT, _COLUMN_WIDTH - 3, _ROW_HEIGHT - 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, card in enumerate(self._cards):
                wild, ring = bool(self._round and self._round.is_wild(card)), self.hasFocus() and index == self._cursor
                draw_card(painter, self.box_of(card), card, wild=wild, dim=self.is_used_up(card), ring=ring)

    def _choose(self, card: Card) -> None:
        (self.put_back if self.is_used_up(card) else self.picked).emit(card)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for card in self._cards:
            if self.box_of(card).contains(event.position()):
                self._choose(card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._choose(self._cards[self._cursor])
        elif step := next((step for key, step in _STEPS.items() if key == event.key()), 0):
            self._cursor = max(0, min(len(self._cards) - 1, self._cursor + step))
            self.setAccessibleDescription(str(self._cards[self._cursor]))
            self.update()
        else:
            super().keyPressEvent(event)
