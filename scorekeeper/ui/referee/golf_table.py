"""A Golf layout drawn as it lies on the table."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPen

from scorekeeper.rules.golf.play import COLUMN_HEIGHT, COLUMNS, Layout, Move
from scorekeeper.ui.kit.card_art import draw_card
from scorekeeper.ui.kit.theme import LEFT, RIGHT, colour, font
from scorekeeper.ui.referee.card_picker import CardPicker, Target
from scorekeeper.views.look import Size

_WIDTH, _HEIGHT, _STEP, _OVERLAP, _RIM = 50, 68, 55, 30, 11
_PILES_TOP = _RIM + (COLUMN_HEIGHT - 1) * _OVERLAP + _HEIGHT + 14
_DRAW_PILE = QRectF(_RIM + 2.5 * _STEP, _PILES_TOP, _WIDTH, _HEIGHT)
_DISCARD = _DRAW_PILE.translated(_STEP, 0)


def _box(column: int, row: int) -> QRectF:
    return QRectF(_RIM + column * _STEP, _RIM + row * _OVERLAP, _WIDTH, _HEIGHT)


class GolfTable(CardPicker):
    moved = Signal(object)  # a card of the columns, or None for the draw pile

    row_length = COLUMNS

    def __init__(self) -> None:
        super().__init__("The Golf layout")
        self.shown = Layout()
        self._next: list[Move] = []
        self.setFixedSize((COLUMNS - 1) * _STEP + _WIDTH + 2 * _RIM, _PILES_TOP + _HEIGHT + _RIM)

    def show_layout(self, layout: Layout, next_moves: list[Move]) -> None:
        """`next_moves` are ringed."""
        self.shown, self._next = layout, next_moves
        self.update()

    def boxes(self) -> list[tuple[Move, QRectF]]:
        """From the bottom of each pile to its top."""
        boxes: list[tuple[Move, QRectF]] = [
            (card, _box(column, row))
            for column, cards in enumerate(self.shown.columns[:COLUMNS])
            for row, card in enumerate(cards[:COLUMN_HEIGHT])
        ]
        return boxes + [(None, _DRAW_PILE)] * bool(self.shown.talon)

    def targets(self) -> list[Target]:
        uncovered = {None, *(cards[-1] for cards in self.shown.columns if cards)}
        return [self._target(move, box) for move, box in self.boxes() if move in uncovered]

    def click_targets(self) -> list[Target]:
        """A claim may play a covered card, and the referee then says why it cannot."""
        return [self._target(move, box) for move, box in reversed(self.boxes())]

    def _target(self, move: Move, box: QRectF) -> Target:
        return Target(box, str(move or "Draw pile"), partial(self.moved.emit, move))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(colour("felt_lit"), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for place in (*(_box(column, 0) for column in range(COLUMNS)), _DRAW_PILE, _DISCARD):
            painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 5, 5)
        for move, box in self.boxes():
            draw_card(painter, box, move, ring=move in self._next)
        if self.shown.talon:  # a green back needs a border to show on the felt
            painter.setPen(QPen(colour("ivory"), 2))
            painter.drawRoundedRect(_DRAW_PILE.adjusted(5, 5, -5, -5), 3, 3)
        for card in self.shown.discards[-1:]:
            draw_card(painter, _DISCARD, card)
        painter.setPen(colour("on_felt_muted"))
        painter.setFont(font(Size.NOTE))
        beside = _DRAW_PILE.left() - _RIM
        painter.drawText(QRectF(0, _PILES_TOP, beside, _HEIGHT), RIGHT, f"Draw pile: {len(self.shown.talon)}")
        painter.drawText(QRectF(_DISCARD.right() + _RIM, _PILES_TOP, beside, _HEIGHT), LEFT, "Discard")
