"""The names offered while one is typed into the grid."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from scorekeeper.event.model.event import Event
from scorekeeper.event.model.names import tidy
from scorekeeper.ui.kit.theme import colour, font, scaled
from scorekeeper.views.name_offers import Offer, Offers, name_offers

_NARROWEST, _FRAME = 240, 12


class NameList(QListWidget):
    """Enter takes the highlighted line. None is highlighted while there is a question, which heads the list."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._offers, self._under = Offers([]), QRect()
        self._look = partial(name_offers, Event(), "", ())
        self.setAccessibleName("Matching players")
        self.setObjectName("offers")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.hide()

    @property
    def question(self) -> str:
        return self._offers.question

    def offer(self, event: Event, typed: str, seated: Collection[str], under: QRect) -> None:
        self._look, self._under = partial(name_offers, event, typed, seated), under
        self._show(self._look() if tidy(typed) else Offers([]))

    def _show(self, offers: Offers) -> None:
        self._offers = offers
        self.clear()
        if offers.question:
            heading = QListWidgetItem(offers.question, self)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(font(bold=True))
            heading.setForeground(colour("text"))
        self.addItems([line.text for line in offers.lines])
        self.setCurrentRow(-1 if offers.question else 0)
        self.setVisible(bool(offers.lines))
        if offers.lines:
            self._place()

    def _place(self) -> None:
        room, under = self.parentWidget(), self._under
        assert room
        width = min(max(self.sizeHintForColumn(0) + 2 * _FRAME, scaled(_NARROWEST)), room.width())
        height = min(self.count() * self.sizeHintForRow(0) + _FRAME, room.height() - under.bottom())
        self.setGeometry(
            max(0, min(under.center().x() - width // 2, room.width() - width)), under.bottom(), width, height
        )
        self.raise_()

    def step(self, by: int) -> None:
        self.setCurrentRow(max(bool(self.question), min(self.count() - 1, self.currentRow() + by)))

    def choose(self) -> Offer | None:
        """None while there is a question. Choosing a new player can raise one, about near names not shown so far."""
        at = self.currentRow() - bool(self.question)
        if at < 0:
            return None
        if not self._offers.lines[at].is_new:
            return self._offers.lines[at]
        thorough = self._look(thorough=True)
        if len(thorough.lines) == len(self._offers.lines):
            return thorough.lines[at]
        self._show(thorough)
        return None
