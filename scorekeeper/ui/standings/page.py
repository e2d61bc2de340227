"""The Standings page."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from scorekeeper.event.games.game import Game
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.review.series import earlier_events
from scorekeeper.event.review.todo import check_every_sheet
from scorekeeper.event.scoring.overall import Overall, overall_standings
from scorekeeper.event.scoring.results import Results
from scorekeeper.progress import Progress
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.marks import Medal
from scorekeeper.ui.kit.panels import EmptyState, Notice, PageHeader, page_layout
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import button, label, literal, row, show_text, tick_box
from scorekeeper.ui.room.opening import big_screen_button
from scorekeeper.ui.standings import past
from scorekeeper.ui.standings.final import FinalStrip
from scorekeeper.ui.standings.game_table import GameTable
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.stacks import Stack
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.guests.secrecy import unless_secret
from scorekeeper.views.standings.page import GameView, game_view, overall_games, overall_method
from scorekeeper.views.standings.table import PODIUM, standings_title
from scorekeeper.words import day, ordinal, shortened

T = TypeVar("T")
_OVERALL, _PAST = "overall", "past"


class StandingsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._worker = Worker(self)
        self._tabs: dict[str, str] = {}
        self._asked_for, self._tab_is_chosen = ("", "", ""), False
        self.header = PageHeader("", "", big_screen_button(workspace), main=button("&Print…", self.print))
        self._copying = [
            self.header.add_rare("Copy as a &picture", lambda: self._copy(picture=True)),
            self.header.add_rare("Copy as te&xt", lambda: self._copy(picture=False)),
        ]
        self.header.add_rare("Add an &earlier year…", lambda: past.ask_earlier_year(self, workspace))
        self._forget = self.header.add_rare("&Take out an earlier year…", lambda: past.ask_to_forget(self, workspace))
        self.games = QTabBar(drawBase=False, expanding=False)
        self.games.setAccessibleName("Game")
        self._group = Choice("Group", {}, self.refresh, letters=11)
        self._day = Choice("Day", {}, self.refresh, letters=11)
        self._all_figures = tick_box("&All figures", False)
        self._warnings, self._method = Notice(), label(role="note")
        self.final = FinalStrip(self, workspace)
        self.table, self._past = GameTable(), past.PastYears()
        self._overall: Table[Overall] = Table(
            "Overall standings",
            {},
            lambda each: (Medal(each.place), each.player.display, *map(ordinal, each.places), str(each.points)),
            centred=[0],
            tone=lambda each: "bold" * (each.place <= PODIUM),
            identity=lambda each: each.player.id,
            empty="Nobody has a place in every one of these games yet.",
        )
        self.table.on_open(lambda each: workspace.go("players", next(iter(each.members), each.player)))
        self._overall.on_open(lambda each: workspace.go("players", each.player))
        self._empty = EmptyState(
            "chart-no-axes-column",
            "",
            "The standings appear here as soon as a sheet is entered.",
            button("Enter a sheet", lambda: workspace.go("scores", Stack.TYPING)),
        )
        self._waiting, self._stack = label("Adding up…", "empty"), QStackedWidget()
        for part in (self._waiting, self.table, self._overall, self._past, self._empty):
            self._stack.addWidget(part)
        choices = row((self.games, 1), self._all_figures, self._group, self._day)
        self.setLayout(page_layout(self.header, choices, self.final, self._warnings, (self._stack, 1), self._method))
        self.games.currentChanged.connect(self._choose_tab)
        self._all_figures.toggled.connect(self.refresh)

    @property
    def _tab(self) -> str:
        return list(self._tabs)[self.games.currentIndex()] if self._tabs else ""

    def _copy(self, *, picture: bool) -> None:
        from scorekeeper.ui.printing.sharing import copy_standings

        copy_standings(self, self.workspace, picture=picture, game=self._tab, group=self._group.key)

    def _offer_tabs(self) -> None:
        event, kept = self.model, self._tab
        tabs = {game.id: game.title for game in event.visible_games() or event.games_in_order()}
        if overall_games(event, ""):
            tabs[_OVERALL] = "Overall"
        if earlier_events(event):
            tabs[_PAST] = "Past years"
        if tabs != self._tabs:
            self._tabs = tabs
            with QSignalBlocker(self.games):
                while self.games.count():
                    self.games.removeTab(0)
                for title in tabs.values():
                    self.games.addTab(literal(shortened(title, 24)))
                self.games.setCurrentIndex(list(tabs).index(kept) if kept in tabs else 0)
        if not self._tab_is_chosen:
            sheets = event.sheets.values()
            begun = (at for at, tab in enumerate(tabs) if any(each.game == tab and each.started for each in sheets))
            with QSignalBlocker(self.games):
                self.games.setCurrentIndex(next(begun, 0))

    def _choose_tab(self) -> None:
        self._tab_is_chosen = True
        self.refresh()

    def refresh(self) -> None:
        event = self.model
        self._offer_tabs()
        self.header.title.setText("Champions and records" if self._tab == _PAST else standings_title(event))
        for action in self._copying:
            action.setVisible(self._tab in event.games)
        self._forget.setVisible(_PAST in self._tabs)
        divisions = {key: name for key, name in event.divisions().items() if (key, self._tab) != (TEAMS, _OVERALL)}
        self._group.offer({"": "Everyone"} | divisions)
        tab, group, chosen_day = wanted = self._tab, self._group.key, self._day.key
        self._group.setVisible(bool(divisions) and tab != _PAST)
        if wanted != self._asked_for:  # one game's figures must not stand under another's name
            self._asked_for = wanted
            self._stack.setCurrentWidget(self._waiting)
            self.final.hide()
        if tab == _PAST:
            self._work_out(past.past_view, self._show_past)
        elif tab == _OVERALL:
            games = overall_games(event, group)
            self._work_out(lambda results: (games, overall_standings(results, games, group)), self._show_overall)
        else:
            self._work_out(lambda results: game_view(results, tab, group, chosen_day), self._show_game)

    def _work_out(self, view: Callable[[Results], T], show: Callable[[T], None]) -> None:
        results = self.workspace.results

        def job(progress: Progress) -> T:
            check_every_sheet(results, progress)
            return view(results)

        self._worker.start(job, show)

    def _show(self, part: QWidget, subtitle: str, method: str, view: GameView | None = None) -> None:
        self._stack.setCurrentWidget(part)
        show_text(self._method, method)
        secret = unless_secret(self.model, "", "Kept secret from the big screen and phones.")
        self.header.set_subtitle(f"{subtitle} {secret}".strip())
        self._warnings.say("\n".join(view.warnings if view else ()))
        if view:
            self.final.show_for(view.table.results, view.table.game)
        else:
            self.final.hide()
        self._all_figures.setVisible(part is self.table and self._group.key != TEAMS)
        self._day.setVisible(bool(view and len(view.days) > 1))

    def _show_game(self, view: GameView) -> None:
        days = view.days if len(view.days) > 1 else []
        self._day.offer({"": "All days"} | {each: day(each) for each in reversed(days)})
        self.table.show_view(view, all_figures=self._all_figures.isChecked())
        self._empty.title.setText(f"No {view.table.game.title} scores yet")
        self._show(self.table if view.begun else self._empty, view.day_winner, view.method * view.begun, view)

    def _show_overall(self, view: tuple[list[Game], list[Overall]]) -> None:
        games, rows = view
        columns = {f"Place in\n{game.title}": max(110, 9 * len(game.title)) for game in games}
        self._overall.right = range(2, len(columns) + 3)
        self._overall.set_columns({"Place": 58, "Player": 0} | columns | {"Sum of\nplaces": 100})
        self._overall.show_items(rows)
        self._show(self._overall, overall_method(games), "")

    def _show_past(self, view: past.PastView) -> None:
        self._past.show_view(view)
        self._show(self._past, "This event, and the earlier ones of its series.", "")

    def present(self, subject: object) -> None:
        if isinstance(subject, str) and subject in self._tabs:
            self.games.setCurrentIndex(list(self._tabs).index(subject))
        (self.table if self._stack.currentWidget() is self.table else self.games).setFocus()

    def printout(self) -> Request:
        return Request("standings")
