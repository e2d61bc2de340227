"""A card for each game, with its first few players."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from scorekeeper.event.games.game import Wins
from scorekeeper.event.records.players import Player
from scorekeeper.ui.kit.icons import Icon
from scorekeeper.ui.kit.marks import Medal, Movement, Trend
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import RIGHT, font, scaled
from scorekeeper.ui.kit.widgets import STRETCH, column, label, row
from scorekeeper.views.look import Space
from scorekeeper.views.today.summary import Leader, Leaders

_ACROSS = 2
_SUITS = ("spade", "diamond", "club", "heart")
_COLUMNS = {"Place": 44, "Player": 0, "Moved": 50, "Recent games": 84, "Average": 76, "Behind": 72}
_MAY_GIVE_WAY = ("Recent games", "Behind")


class LeadersCard(QFrame):
    def __init__(self, suit: str, open_player: Callable[[Player], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._title, self._method = label(role="heading"), label(role="note")
        self._method.setAlignment(RIGHT)
        self._wins = Wins.LOW
        self.table: Table[Leader] = Table(
            "Leaders",
            _COLUMNS,
            self._cells,
            right=[4, 5],
            quiet=[5],
            tone=lambda each: "bold" if each.standing.place == 1 else "",
            identity=lambda each: each.standing.player.id,
        )
        self.table.horizontalHeader().hide()
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.on_open(lambda each: open_player(each.standing.player))
        layout = column(
            row(Icon(suit, "accent"), (self._title, 1), (self._method, 3)), self.table, STRETCH, spacing=Space.TIGHT
        )
        layout.setContentsMargins(Space.GAP, 12, Space.GAP, Space.TIGHT)
        self.setLayout(layout)

    def _cells(self, leader: Leader) -> Sequence[str]:
        trend = Trend(leader.recent if len(leader.recent) > 1 else (), self._wins)
        place, name = Medal(leader.standing.place), leader.standing.player.display
        return place, name, Movement(leader.climbed), trend, leader.figure, leader.gap

    def show_leaders(self, leaders: Leaders) -> None:
        self._wins = leaders.game.wins
        self._title.setText(leaders.game.title)
        self._method.setText(leaders.caption)
        self.table.setAccessibleName(f"{leaders.game.title} leaders")
        self.table.show_items(leaders.rows)
        self.table.setFixedHeight(len(leaders.rows) * self.table.verticalHeader().defaultSectionSize() + 2)
        self._make_room_for_names()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room_for_names()

    def _make_room_for_names(self) -> None:
        metrics = QFontMetrics(font(bold=True))
        names = (metrics.horizontalAdvance(each.standing.player.display) for each in self.table.items)
        lacking = max(names, default=0) + scaled(sum(_COLUMNS.values())) + 3 * Space.GAP - self.width()
        for heading in _MAY_GIVE_WAY:
            self.table.setColumnHidden(list(_COLUMNS).index(heading), lacking > 0)
            lacking -= scaled(_COLUMNS[heading])


class LeaderCards(QWidget):
    def __init__(self, open_player: Callable[[Player], object]) -> None:
        super().__init__()
        self._open_player = open_player
        self._cards: list[LeadersCard] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(Space.GAP - Space.TIGHT)

    def show_leaders(self, games: Sequence[Leaders]) -> None:
        for at in range(len(self._cards), len(games)):
            self._cards.append(LeadersCard(_SUITS[at % len(_SUITS)], self._open_player))
            self._grid.addWidget(self._cards[at], *divmod(at, _ACROSS))
        for at, card in enumerate(self._cards):
            card.setVisible(at < len(games))
        for at in range(_ACROSS):
            self._grid.setColumnStretch(at, int(at < len(games)))
        for card, leaders in zip(self._cards, games, strict=False):
            card.show_leaders(leaders)
