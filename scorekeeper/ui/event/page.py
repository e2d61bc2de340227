"""The Event page."""

from typing import NamedTuple

from PySide6.QtWidgets import QStackedWidget, QTabBar

from scorekeeper.event.review.tasks import Task
from scorekeeper.reports.request import Request
from scorekeeper.ui.event.details import DetailsForm
from scorekeeper.ui.house_rules.games_page import GamesPage
from scorekeeper.ui.house_rules.page import HouseRulesPage
from scorekeeper.ui.kit.panels import card
from scorekeeper.ui.kit.widgets import STRETCH, column, label, panel, row, scrolling
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space

_RULES_TAB, _GAMES_TAB, _DETAILS_TAB = range(3)


class _OtherTabs(NamedTuple):
    games: GamesPage
    details: DetailsForm


class EventPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.rules = HouseRulesPage(workspace)
        # Qt styles a widget again whenever it gets a new parent, so the stack has its own from the start.
        self.tabs, self._stack = QTabBar(drawBase=False, expanding=False), QStackedWidget(self)
        self._others: _OtherTabs | None = None
        self.tabs.setAccessibleName("Part of the event")
        self.tabs.addTab("House &rules")
        self.tabs.addTab("&Games and groups")
        self.tabs.addTab("&Name, dates and logo")
        self._stack.addWidget(scrolling(self.rules, self._stack))
        self.tabs.currentChanged.connect(self._show_tab)
        heading = row(label("Event", "title", wrap=False), self.tabs, STRETCH, spacing=Space.PAGE)
        heading.setContentsMargins(Space.PAGE, Space.GAP, Space.PAGE, 0)
        self.setLayout(column(heading, (self._stack, 1), spacing=0))

    def _other_tabs(self) -> _OtherTabs:
        """Built when first wanted, as all three at once would be a noticeable pause."""
        if not self._others:
            self._others = _OtherTabs(GamesPage(self.workspace), DetailsForm(self.workspace))
            file = label(f"Everything is saved as you type, in {self.workspace.desk.path}", "note")
            self._stack.addWidget(self.games)
            self._stack.addWidget(panel(column(card(self.details), file, STRETCH, margin=Space.PAGE)))
            self.refresh()
        return self._others

    @property
    def games(self) -> GamesPage:
        return self._other_tabs().games

    @property
    def details(self) -> DetailsForm:
        return self._other_tabs().details

    def _show_tab(self, tab: int) -> None:
        self._other_tabs()
        self._stack.setCurrentIndex(tab)

    def refresh(self) -> None:
        if self._others:
            self.details.show_details(self.model.details)

    def present(self, subject: object) -> None:
        if subject == "games" or (isinstance(subject, Task) and len(self.model.house.selections) < 2):
            self.tabs.setCurrentIndex(_GAMES_TAB)
        elif subject is not None:
            self.tabs.setCurrentIndex(_DETAILS_TAB if subject == "details" else _RULES_TAB)
        if self.tabs.currentIndex() == _RULES_TAB:
            self.rules.present(subject)
        elif self.tabs.currentIndex() == _GAMES_TAB:
            self.games.present(subject)
        else:
            self.details.name.setFocus()

    def printout(self) -> Request | None:
        return self.rules.printout()

    def retire(self) -> None:
        super().retire()
        self.rules.retire()
        if self._others:
            self.games.retire()
