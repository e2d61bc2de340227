"""The roster with a tick beside each name."""

from collections.abc import Collection

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.event.model import Event
from scorekeeper.event.namesakes import search_players
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import button, column, field, label, list_box, row

_STATES = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class PlayerTicks(QWidget):
    changed = Signal()

    def __init__(self, name: str, event: Event, ticked: Collection[str]) -> None:
        super().__init__()
        self._event, self._name, self._ids = event, name, [player.id for player in event.roster]
        self.ticked, self._shown = set(ticked), set(self._ids)
        self._list, self._caption, find = list_box(name), label(), field("Find a player", hint="Find a player")
        self._list.setUniformItemSizes(True)
        self._list.setMinimumHeight(scaled(150))
        self._list.addItems([player.display for player in event.roster])
        self._list.setCurrentRow(0)
        self._list.itemChanged.connect(lambda item: self._follow(self._list.row(item)))
        self._find = find
        find.textChanged.connect(self._narrow)
        tools = row(
            (find, 1),
            button("Tick all", lambda: self._tick(self.ticked | self._shown), small=True),
            button("Tick none", lambda: self._tick(self.ticked - self._shown), small=True),
        )
        self.setLayout(column(self._caption, tools, (self._list, 1)))
        self._tick(self.ticked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name ticks or unticks the one player found, and does not finish the form."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or not self._find.text():
            super().keyPressEvent(event)
        elif len(self._shown) == 1:
            self._tick(self.ticked ^ self._shown)
            self._find.clear()

    def _tick(self, ticked: set[str]) -> None:
        self.ticked = ticked
        with QSignalBlocker(self._list.model()):
            for at, player in enumerate(self._ids):
                self._list.item(at).setCheckState(_STATES[player in ticked])
        self._list.viewport().update()
        self._count()

    def _follow(self, at: int) -> None:
        is_ticked = self._list.item(at).checkState() is Qt.CheckState.Checked
        (self.ticked.add if is_ticked else self.ticked.discard)(self._ids[at])
        self._count()

    def _count(self) -> None:
        self._caption.setText(f"{self._name}: {len(self.ticked):,} of {len(self._ids):,}")
        self.changed.emit()

    def _narrow(self, typed: str) -> None:
        shown = {player.id for player in search_players(self._event, typed)}
        for at, player in enumerate(self._ids):
            if (player in shown) != (player in self._shown):
                self._list.setRowHidden(at, player not in shown)
        self._shown = shown
