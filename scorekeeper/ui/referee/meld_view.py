"""Melds drawn as cards, each with its value and what it stands for."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QPainter, QResizeEvent

from scorekeeper.rules.rummy.melds import Place
from scorekeeper.rules.rummy.round import Round
from scorekeeper.ui.kit.card_art import draw_card
from scorekeeper.ui.kit.theme import CENTRE, WRAPPED, colour, font, scaled
from scorekeeper.ui.referee.card_picker import CardPicker, Target
from scorekeeper.views.look import Size, Space
from scorekeeper.views.rules.referee import Group, stands_for

_CARD_WIDTH, _CARD_HEIGHT, _GAP, _LINE = 50, 68, 5, 17


class MeldView(CardPicker):
    wild_picked = Signal(object, object, QPoint)  # its group, its place, and where on the screen

    on_felt = False

    def __init__(self) -> None:
        super().__init__("The cards")
        self.groups: Sequence[Group] = ()
        self.cards: list[tuple[Group, Place, QRectF]] = []
        self._captions: list[tuple[str, QRectF]] = []
        self._round = Round(1)

    def show_groups(self, round_: Round, groups: Sequence[Group]) -> None:
        self._round, self.groups = round_, groups
        self._lay_out()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.targets() else Qt.FocusPolicy.NoFocus)
        self.setAccessibleDescription(". ".join(group.caption for group in groups))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        """A long meld goes on to another row, so that every card keeps its size."""
        self.cards, self._captions = [], []
        width, height, step = scaled(_CARD_WIDTH), scaled(_CARD_HEIGHT), scaled(_CARD_WIDTH + _GAP)
        across, top = max(1, (self.width() - Space.TIGHT) // step), 0.0
        for group in self.groups:
            room = QRectF(Space.TIGHT, top, self.width() - Space.NEAR, 0)
            room.setHeight(QFontMetricsF(font(bold=True)).boundingRect(room, WRAPPED, group.caption).height())
            self._captions.append((group.caption, room))
            top = room.bottom() + Space.TIGHT
            for start in range(0, len(group.places), across):
                places = group.places[start : start + across]
                for column, place in enumerate(places):
                    self.cards.append((group, place, QRectF(Space.TIGHT + column * step, top, width, height)))
                lines = 2 if any(stands_for(self._round, place) for place in places) else 1
                top += height + lines * scaled(_LINE) + Space.NEAR
        self.setMinimumHeight(int(top))

    def targets(self) -> list[Target]:
        return [
            Target(box, f"Wild {place.played.card}", partial(self._pick, group, place, box))
            for group, place, box in self.cards
            if group.declarable and self._round.is_wild(place.played.card)
        ]

    def _pick(self, group: Group, place: Place, box: QRectF) -> None:
        self.wild_picked.emit(group, place, self.mapToGlobal(box.bottomLeft().toPoint()))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(colour("text"))
        painter.setFont(font(bold=True))
        for caption, room in self._captions:
            painter.drawText(room, WRAPPED, caption)
        painter.setPen(colour("muted"))
        painter.setFont(font(Size.SMALL))
        for _, place, box in self.cards:
            draw_card(painter, box, place.played.card, wild=self._round.is_wild(place.played.card))
            line = QRectF(box.left() - _GAP, box.bottom() + 2, box.width() + 2 * _GAP, scaled(_LINE))
            painter.drawText(line, CENTRE, str(place.points))
            painter.drawText(line.translated(0, line.height()), CENTRE, stands_for(self._round, place))
