"""The side of the Seating page: who is here, and what they will play."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidgetItem, QPushButton, QSizePolicy, QWidget

from scorekeeper.event.model import Event
from scorekeeper.event.records.players import Player
from scorekeeper.event.seating.evenings import can_be_seated
from scorekeeper.event.seating.search import MAX_SITTINGS
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import fields
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, list_box, number_box, row, tick_box
from scorekeeper.views.room.seating import SeatedTable

_USUAL_TABLE, _USUAL_SITTINGS = 4, 2
_TICKED, _CLEAR = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class WhoIsHere(QWidget):
    changed = Signal()

    def __init__(self, seat: QPushButton) -> None:
        super().__init__()
        self._event = Event()
        self._listed: list[Player] = []
        self._ticked: set[str] = set()
        self.people, self._here = list_box("Who is here"), label(role="strong", wrap=False)
        self.people.setUniformItemSizes(True)
        self.people.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.game = Choice("Game", {}, self._follow_game, letters=6)
        self.table_size = number_box("Largest table", range(2, _USUAL_TABLE + 1), _USUAL_TABLE)
        self.sittings = number_box("Sittings", range(1, MAX_SITTINGS + 1), _USUAL_SITTINGS)
        everyone = button("&All", lambda: self._tick({player.id for player in self._listed}), small=True)
        ticks = row(self._here, STRETCH, everyone, button("&None", lambda: self._tick(set()), small=True), spacing=4)
        self.teammates_apart = tick_box("&Keep teammates apart", True)
        how = fields(self.game, self.table_size, self.sittings)
        self.setLayout(column(ticks, (self.people, 1), how, self.teammates_apart, seat))
        self.setFixedWidth(scaled(232))
        self.people.itemChanged.connect(self._note_tick)
        for box in (self.table_size, self.sittings):
            box.valueChanged.connect(lambda: self.changed.emit())

    @property
    def present(self) -> list[str]:
        return [player.id for player in self._listed if player.id in self._ticked]

    def start_from(self, event: Event, tonight: Sequence[SeatedTable]) -> None:
        """Who sat last, and how. Before the first evening, everyone is here."""
        last = [table for table in tonight if table.sitting == tonight[-1].sitting]
        self._ticked = {player for table in last for player in table.players} if last else set(event.players)
        self.follow(event)
        if last:
            self.game.show_key(last[0].game.id)
            self._follow_game()
            self.table_size.setValue(max(len(table.chairs) for table in tonight))
            self.sittings.setValue(last[0].sitting)

    def follow(self, event: Event, *, tick_newcomers: bool = False) -> None:
        if tick_newcomers:
            self._ticked |= event.players.keys() - self._event.players.keys()
        self._event = event
        self.teammates_apart.setVisible(event.has_teams)
        self.game.offer({game.id: game.title for game in event.visible_games()})
        self._follow_game()
        listed = list(filter(can_be_seated, event.roster))
        if [(each.id, each.display) for each in listed] != [(each.id, each.display) for each in self._listed]:
            self._listed = listed
            self.people.clear()
            self.people.addItems([player.display for player in listed])
            self._show_ticks()
        self._count()

    def _follow_game(self) -> None:
        if game := self._event.games.get(self.game.key):
            self.table_size.setMaximum(self._event.house.of(game).most_at_a_table(game))

    def _show_ticks(self) -> None:
        with QSignalBlocker(self.people.model()):
            for index, player in enumerate(self._listed):
                self.people.item(index).setCheckState(_TICKED if player.id in self._ticked else _CLEAR)
        self.people.viewport().update()

    def _tick(self, players: set[str]) -> None:
        self._ticked = players
        self._show_ticks()
        self._count()
        self.changed.emit()

    def _note_tick(self, item: QListWidgetItem) -> None:
        player = self._listed[self.people.row(item)].id
        (self._ticked.add if item.checkState() == _TICKED else self._ticked.discard)(player)
        self._count()
        self.changed.emit()

    def _count(self) -> None:
        self._here.setText(f"{len(self.present):,} here")
