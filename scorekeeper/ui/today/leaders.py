"""A card for each game, with its first few players."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from scorekeeper.event.model.records import Player
from scorekeeper.event.scoring.standings import Standing
from scorekeeper.ui.kit.marks import Medal
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, column, label, row
from scorekeeper.views.look import Space
from scorekeeper.views.today import Leaders

_ACROSS = 2


class LeadersCard(QFrame):
    def __init__(self, open_player: Callable[[Player], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._title, self._method = label(role="heading"), label(role="note", wrap=False)
        self.table: Table[Standing] = Table(
            "Leaders",
            {"Place": 44, "Player": 0, "Average": 80},
            lambda each: (Medal(each.place), each.player.display, each.average or ""),
            right=[2],
            tone=lambda each: "bold" if each.place == 1 else "",
            identity=lambda each: each.player.id,
        )
        self.table.horizontalHeader().hide()
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.on_open(lambda each: open_player(each.player))
        layout = column(row((self._title, 1), self._method), self.table, STRETCH, spacing=Space.TIGHT)
        layout.setContentsMargins(Space.GAP, 12, Space.GAP, Space.TIGHT)
        self.setLayout(layout)

    def show_leaders(self, leaders: Leaders) -> None:
        self._title.setText(leaders.game.title)
        self._method.setText(f"{leaders.game.wins.best_word} average")
        self.table.setAccessibleName(f"{leaders.game.title} leaders")
        self.table.show_items(leaders.rows)
        self.table.setFixedHeight(len(leaders.rows) * self.table.verticalHeader().defaultSectionSize() + 2)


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
            self._cards.append(LeadersCard(self._open_player))
            self._grid.addWidget(self._cards[at], *divmod(at, _ACROSS))
        for at, card in enumerate(self._cards):
            card.setVisible(at < len(games))
        for at in range(_ACROSS):
            self._grid.setColumnStretch(at, int(at < len(games)))
        for card, leaders in zip(self._cards, games, strict=False):
            card.show_leaders(leaders)
