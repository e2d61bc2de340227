"""Melds drawn as cards, each with its value and what it stands for."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.rules.rummy.melds import Place
from scorekeeper.rules.rummy.round import Round
from scorekeeper.ui.kit.card_art import draw_card
from scorekeeper.ui.kit.tables import CENTRE, LEFT
from scorekeeper.ui.kit.theme import colour, font
from scorekeeper.views.referee import Group, stands_for

_GROUP_HEIGHT, _CAPTION, _CARD_STEP = 138, 26, 56


class MeldView(QWidget):
    wild_clicked = Signal(object, object, QPoint)  # its group, its place, and where on the screen

    def __init__(self) -> None:
        super().__init__()
        self.groups: Sequence[Group] = ()
        self._round = Round(1)
        self.setAccessibleName("The cards")

    def show_groups(self, round_: Round, groups: Sequence[Group]) -> None:
        self._round, self.groups = round_, groups
        self.setMinimumHeight(len(groups) * _GROUP_HEIGHT)
        self.setAccessibleDescription(". ".join(group.caption for group in groups))
        self.update()

    def boxes(self) -> list[tuple[Group, Place, QRectF]]:
        boxes = []
        for row, group in enumerate(self.groups):
            step = min(_CARD_STEP, (self.width() - 4) / len(group.places))
            for column, place in enumerate(group.places):
                boxes.append((group, place, QRectF(2 + column * step, row * _GROUP_HEIGHT + _CAPTION, step - 4, 66)))
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(colour("text"))
            painter.setFont(font(15, bold=True))
            for row, group in enumerate(self.groups):
                painter.drawText(QRectF(2, row * _GROUP_HEIGHT, self.width(), _CAPTION), LEFT, group.caption)
            painter.setFont(font(13))
            for _, place, box in self.boxes():
                wild = self._round.is_wild(place.played.card)
                draw_card(painter, box, place.played.card, wild=wild)
                for line, text in enumerate((str(place.points), stands_for(self._round, place))):
                    painter.drawText(
                        QRectF(box.left() - 4, box.bottom() + 2 + 17 * line, box.width() + 8, 17), CENTRE, text
                    )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for group, place, box in self.boxes():
            if box.contains(event.position()) and group.declarable and self._round.is_wild(place.played.card):
                self.wild_clicked.emit(group, place, event.globalPosition().toPoint())
