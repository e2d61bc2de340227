"""The Players page."""

from collections.abc import Callable

from scorekeeper.desk.commands import players
from scorekeeper.event.model.names import folded, tidy
from scorekeeper.event.model.records import Player
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, column, field, label, panel, row
from scorekeeper.ui.players import dialogs
from scorekeeper.ui.players.card import PlayerCard
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace


class PlayersPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.title, self.name = label("Players", "title", wrap=False), field("Name", hint="Type a name to add or find")
        self.table: Table[Player] = Table(
            "Players",
            {"Name": 0, "Sheets": 100},
            lambda p: (p.display, "Withdrawn" if p.withdrawn else str(len(workspace.results.sheets_of(p.id)))),
            centred=[1],
            tone=lambda player: "muted" * player.withdrawn,
            identity=lambda player: player.id,
        )
        self.card = PlayerCard(workspace)
        self.withdraw = button(
            "&Withdraw", self._with_player(lambda p: players.set_withdrawn(workspace.desk, p.id, not p.withdrawn))
        )
        self._tools = panel(
            row(
                button("&Rename…", self._with_player(lambda player: dialogs.ask_rename(self, workspace.desk, player))),
                self.withdraw,
                button("&Merge…", self._with_player(lambda player: dialogs.ask_merge(self, workspace.desk, player))),
                button("&Split…", self._with_player(lambda player: dialogs.ask_split(self, workspace.desk, player))),
                button(
                    "Rem&ove",
                    self._with_player(lambda player: dialogs.remove_or_withdraw(self, workspace.desk, player)),
                ),
                spacing=6,
            )
        )
        paste = button("&Paste a list…", lambda: dialogs.ask_list(self, workspace.desk))
        adding = row((self.name, 1), button("&Add", self._add, primary=True))
        side = column(row(self.title, STRETCH, paste), adding, (self.table, 1), self._tools)
        self.setLayout(row(panel(side, width=450), (self.card, 1), margin=14, spacing=14))
        self.name.textChanged.connect(self.refresh)
        self.name.returnPressed.connect(self._add)
        self.table.on_current(self._show_player)

    def _with_player(self, action: Callable[[Player], object]) -> Callable[[], object]:
        return lambda: self.workspace.attempt(lambda: self.table.with_current(action))

    def _add(self) -> None:
        if tidy(self.name.text()):
            self.workspace.attempt(
                lambda: dialogs.add_or_query(self, self.workspace.desk, self.name.text(), self._added)
            )

    def _added(self, player: Player) -> None:
        self.name.clear()
        self.table.select(player.id)

    def refresh(self) -> None:
        typed, everyone = folded(self.name.text()), self.model.roster
        self.title.setText(f"Players ({len(everyone):,})" if everyone else "Players")
        self.table.empty = (
            "Press Enter to add this player."
            if typed
            else "Type each player's name above and press Enter, or paste a list."
        )
        self.table.show_items(
            [player for player in everyone if typed in folded(player.display)], always_selected=not typed
        )
        if self.table.current is None and self.table.items:
            self.table.select(self.table.items[0].id)
        self._show_player()

    def _show_player(self) -> None:
        player = self.table.current
        self._tools.setEnabled(bool(player))
        self.withdraw.setText("&Bring back" if player and player.withdrawn else "&Withdraw")
        self.card.show_player(player)

    def present(self, subject: object) -> None:
        if isinstance(subject, Player):
            self._added(subject)
        self.name.setFocus()

    def printout(self) -> Request | None:
        return Request("statements", players=(self.table.current.id,)) if self.table.current else None
