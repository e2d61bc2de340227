"""A Golf layout drawn as it lies on the table."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.rules.golf.play import COLUMN_HEIGHT, COLUMNS, Layout, Move
from scorekeeper.ui.kit.card_art import draw_card
from scorekeeper.ui.kit.tables import CENTRE
from scorekeeper.ui.kit.theme import colour, font

_WIDTH, _HEIGHT, _STEP, _OVERLAP = 52, 70, 58, 32
_PILES_TOP = (COLUMN_HEIGHT - 1) * _OVERLAP + _HEIGHT + 14


class GolfTable(QWidget):
    moved = Signal(object)  # a card of the columns, or None for the draw pile

    def __init__(self) -> None:
        super().__init__()
        self.shown = Layout()
        self._next: list[Move] = []
        self.setAccessibleName("The Golf layout")
        self.setFixedSize(COLUMNS * _STEP + 2, _PILES_TOP + _HEIGHT + 22)

    def show_layout(self, layout: Layout, next_moves: list[Move]) -> None:
        """`next_moves` are ringed."""
        self.shown, self._next = layout, next_moves
        self.update()

    def boxes(self) -> list[tuple[Move, QRectF]]:
        """From the bottom of each pile to its top."""
        boxes: list[tuple[Move, QRectF]] = [
            (card, QRectF(2 + column * _STEP, 2 + row * _OVERLAP, _WIDTH, _HEIGHT))
            for column, cards in enumerate(self.shown.columns[:COLUMNS])
            for row, card in enumerate(cards[:COLUMN_HEIGHT])
        ]
        return boxes + [(None, QRectF(2 + 2 * _STEP, _PILES_TOP, _WIDTH, _HEIGHT))] * bool(self.shown.talon)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for move, box in self.boxes():
                draw_card(painter, box, move, ring=move in self._next)
            for card in self.shown.discards[-1:]:
                draw_card(painter, QRectF(2 + 4 * _STEP, _PILES_TOP, _WIDTH, _HEIGHT), card)
            painter.setPen(colour("muted"))
            painter.setFont(font(13))
            for column, text in (
                ((2, f"Draw pile: {len(self.shown.talon)}"), (4, "Discard")) if self.shown.discards else ()
            ):
                painter.drawText(QRectF(column * _STEP - 24, _PILES_TOP + _HEIGHT, _WIDTH + 52, 22), CENTRE, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for move, box in reversed(self.boxes()):
            if box.contains(event.position()):
                self.moved.emit(move)
                return
