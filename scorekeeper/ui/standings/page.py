"""The Standings page."""

from PySide6.QtWidgets import QTabBar

from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.review.outlook import leader_warnings
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.scoring.standings import Standing
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, panel, row, show_text
from scorekeeper.ui.room.opening import big_screen_button
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.standings_table import standings_table
from scorekeeper.words import count, listed, ordinal

_WIDTHS = {"Place": 60, "Player": 0, "Games": 66, "Total": 66, "Average": 90, "Note": 190}
_PODIUM, _NAMED = 3, 4


class StandingsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.title, self.games = label(role="title", wrap=False), QTabBar(drawBase=False, expanding=False)
        self.games.setAccessibleName("Game")
        for game in self.model.games_in_order():
            self.games.addTab(game.title)
        self.winners = [label(role="strong") for _ in range(_PODIUM)]
        podium = row()
        for place, name in enumerate(self.winners, 1):
            card = column(label(f"{ordinal(place)} place", "muted"), name, STRETCH, margin=10, spacing=0)
            podium.addWidget(panel(card, "card"), 1)
        self.method, self.warnings = label(role="muted"), label(role="warning")
        self._shown = standings_table(workspace.results, "rummy")
        self.table: Table[Standing] = Table(
            "Standings",
            {},
            lambda standing: self._shown.texts(standing),
            tone=lambda standing: "muted" if not standing.place else "bold" * (standing.place <= _PODIUM),
            identity=lambda standing: standing.player.id,
            empty="Enter a sheet on the Scores page, and the standings appear here.",
        )
        self.table.on_open(lambda standing: workspace.go("players", standing.player))
        heading = row(
            self.title,
            self.games,
            STRETCH,
            big_screen_button(workspace),
            button("&Print…", self.print),
            spacing=14,
        )
        self.setLayout(column(heading, podium, self.warnings, (self.table, 1), self.method, margin=14))
        self.games.currentChanged.connect(self.refresh)

    def refresh(self) -> None:
        results, game = self.workspace.results, self.model.games_in_order()[self.games.currentIndex()].id
        self.title.setText("Final standings" if self.model.is_final else "Provisional standings")
        self._shown = standings_table(results, game)
        self.table.centred = [0, *range(2, len(self._shown.headings) - 1)]
        self.table.set_columns({heading: _WIDTHS.get(heading, 108) for heading in self._shown.headings})
        self.table.show_items(self._shown.standings)
        self.method.setText(self._shown.method)
        for place, target in enumerate(self.winners, 1):
            names = [each.player.display for each in self._shown.standings[: _PODIUM + _NAMED] if each.place == place]
            target.setText(listed(names[:_NAMED] + ["others"] * (len(names) > _NAMED)) or "–")
        held = sum(results.sheet(s.id).state is State.HELD for s in self.model.sheets.values() if s.game == game)
        told = [f"{count(held, 'sheet is', 'sheets are')} left out until fixed. See To do."] * bool(held)
        if any(award.prize.game == game and award.passed_down for award in awards(results)):
            told.append("With one prize each, a prize passes down. See Prizes for who gets it.")
        show_text(self.warnings, "\n".join(told + leader_warnings(results, game)))

    def present(self, subject: object) -> None:
        self.table.setFocus()

    def printout(self) -> Request:
        return Request("standings")
