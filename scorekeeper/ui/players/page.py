"""The Players page."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence

from scorekeeper.event.names.text import tidy
from scorekeeper.event.namesakes import candidates, search_players
from scorekeeper.event.records.players import Player
from scorekeeper.progress import Progress
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.marks import Chip
from scorekeeper.ui.kit.panels import EmptyState, PageHeader, page_layout
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import button, column, field, label, panel, row, show_text
from scorekeeper.ui.players.adding import add_or_query, ask_list
from scorekeeper.ui.players.card import PlayerCard, Ranked, ranked
from scorekeeper.ui.players.tools import PlayerTools
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.players.card import status_of
from scorekeeper.views.sheets.name_offers import warm_up
from scorekeeper.words import count

_CLOSE_NAMES, _LIST_WIDTH = 8, 330


class PlayersPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._worker = Worker(self)
        self._ranked: Ranked | None = None
        self._listing = False
        paste = changing(self, workspace, lambda: ask_list(self, workspace.desk, self._added))
        self.header = PageHeader("Players", "", button("&Paste a list…", paste))
        self.name, self._hint = field("Name", hint="Add or find a name"), label(role="note")
        self.table: Table[Player] = Table(
            "Players",
            {"Name": 0, "Sheets": 104},
            self._cells,
            right=[1],
            tone=lambda player: "muted" * player.withdrawn,
            identity=lambda player: player.id,
            wrap=True,
            many=True,
        )
        self.tools = PlayerTools(self, workspace)
        self.card = PlayerCard(workspace, self.tools)
        self._empty = EmptyState(
            "users",
            "No players yet",
            "Type each name and press Enter, or paste a list. A new name on a sheet adds that player too.",
        )
        adding = row((self.name, 1), button("&Add", self._add, primary=True))
        side = panel(column(adding, self._hint, (self.table, 1)))
        side.setMaximumWidth(scaled(_LIST_WIDTH))
        body = row((side, 1), (self.card, 2), (self._empty, 2), spacing=Space.GAP - Space.TIGHT)
        self.setLayout(page_layout(self.header, (body, 1)))
        self.name.textChanged.connect(self._list_players)
        self.name.installEventFilter(self)
        self.name.returnPressed.connect(self._add)
        self.table.on_selection(self._show_selected)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With nothing typed, Ctrl+Z is for the player just added, and not for the field."""
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.ShortcutOverride:
            return False
        return event.matches(QKeySequence.StandardKey.Undo) and not self.name.text()

    def _cells(self, player: Player) -> tuple[str, str]:
        status = status_of(player)
        return player.display, Chip(status) if status else str(len(self.workspace.results.sheets_of(player.id)))

    def _add(self) -> None:
        if tidy(self.name.text()):
            changing(
                self, self.workspace, lambda: add_or_query(self, self.workspace.desk, self.name.text(), self._added)
            )()

    def _added(self, player: Player) -> None:
        self.name.setText("")
        self.table.select(player.id)

    def refresh(self) -> None:
        results, everyone = self.workspace.results, self.model.players.values()
        statuses = [status_of(player) for player in everyone]
        absent = (f"{statuses.count(each):,} {each.lower()}" for each in sorted(set(statuses)) if each)
        self.header.set_subtitle(" · ".join((count(len(everyone), "player"), *absent)) * bool(everyone))
        self._empty.setVisible(not everyone)
        self.card.setVisible(bool(everyone))

        def job(progress: Progress) -> Ranked:
            warm_up(results.event)
            return ranked(results, progress)

        self._list_players()
        self._worker.start(job, self._show_ranked)

    def _show_ranked(self, figures: Ranked) -> None:
        self._ranked = figures
        self._show_selected()

    def _list_players(self) -> None:
        event, typed = self.model, tidy(self.name.text())
        found = search_players(event, typed) if typed else event.roster
        close = [each.player for each in candidates(event, typed)[:_CLOSE_NAMES]] if typed and not found else []
        show_text(self._hint, "Nobody has that name. Did you mean one of these?" * bool(close))
        self.table.empty = "Press Enter to add this player." * bool(typed)
        self._listing = True  # the selection passes through several states on the way
        self.table.show_items(found or close, always_selected=not typed)
        if self.table.current is None and self.table.items:
            self.table.select(self.table.items[0].id)
        self._listing = False
        self._show_selected()

    def _show_selected(self) -> None:
        if not self._listing:
            chosen = self.table.selected
            self.tools.show_for(chosen)
            self.card.show_players(chosen, self._ranked)

    def present(self, subject: object) -> None:
        if isinstance(subject, Player):
            self._added(subject)
        self.name.setFocus()

    def printout(self) -> Request | None:
        chosen = tuple(player.id for player in self.table.selected)
        return Request("statements", players=chosen) if chosen else None
