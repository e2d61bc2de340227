"""The names offered while one is typed into the grid."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from scorekeeper.event.model import Event
from scorekeeper.event.names.text import tidy
from scorekeeper.ui.kit.theme import colour, font, scaled
from scorekeeper.ui.scores.grid.cell_editor import CellEditor
from scorekeeper.views.sheets.name_offers import Offer, Offers, name_offers

_NARROWEST, _FRAME = 240, 12


class NameList(QListWidget):
    """Enter takes the highlighted line. None is highlighted while there is a question, which heads the list."""

    def __init__(self, editor: CellEditor) -> None:
        super().__init__(editor.parentWidget())
        self._offers, self._editor = Offers([]), editor
        self._look = partial(name_offers, Event(), "", ())
        self.setAccessibleName("Matching players")
        self.setObjectName("offers")
        self.setFocusProxy(editor)  # or a click would give the grid the focus, which drops the name
        self.currentRowChanged.connect(self._complete)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.hide()

    @property
    def question(self) -> str:
        return self._offers.question

    def offer(self, event: Event, seated: Collection[str]) -> None:
        typed = self._editor.text()
        self._look = partial(name_offers, event, typed, seated)
        self._show(self._look() if tidy(typed) else Offers([]))

    def _show(self, offers: Offers) -> None:
        self.clear()
        self._offers = offers
        if offers.question:
            heading = QListWidgetItem(offers.question, self)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(font(bold=True))
            heading.setForeground(colour("text"))
        self.addItems([line.text for line in offers.lines])
        self.setCurrentRow(-1 if offers.question else 0)
        self._complete()
        self.setVisible(bool(offers.lines))
        if offers.lines:
            self._place()

    @property
    def _highlighted(self) -> Offer | None:
        at = self.currentRow() - bool(self.question)
        return self._offers.lines[at] if at >= 0 else None

    def _complete(self) -> None:
        offer = self._highlighted
        self._editor.show_completion(offer.names[0] if offer and len(offer.names) == 1 and not offer.is_new else "")

    def _place(self) -> None:
        room, under = self.parentWidget(), self._editor.geometry()
        assert room
        width = min(max(self.sizeHintForColumn(0) + 2 * _FRAME, scaled(_NARROWEST)), room.width())
        height = min(self.count() * self.sizeHintForRow(0) + _FRAME, room.height() - under.bottom())
        self.setGeometry(max(0, min(under.left(), room.width() - width)), under.bottom(), width, height)
        self.raise_()

    def step(self, by: int) -> None:
        self.setCurrentRow(max(bool(self.question), min(self.count() - 1, self.currentRow() + by)))

    def choose(self) -> Offer | None:
        """None while there is a question. Choosing a new player can raise one, about near names not shown so far."""
        offer = self._highlighted
        if offer is None or not offer.is_new:
            return offer
        thorough = self._look(thorough=True)
        if len(thorough.lines) == len(self._offers.lines):
            return thorough.lines[-1]
        self._show(thorough)
        return None
