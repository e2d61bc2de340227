"""The Event page."""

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


class EventPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.rules, self.details = HouseRulesPage(workspace), DetailsForm(workspace)
        self.games = GamesPage(workspace)
        # Qt styles a widget again whenever it gets a new parent, so the stack has its own from the start.
        self.tabs, stack = QTabBar(drawBase=False, expanding=False), QStackedWidget(self)
        self.tabs.setAccessibleName("Part of the event")
        self.tabs.addTab("House &rules")
        self.tabs.addTab("&Games and groups")
        self.tabs.addTab("&Name, dates and logo")
        self._file = label(role="note")
        stack.addWidget(scrolling(self.rules, stack))
        stack.addWidget(self.games)
        stack.addWidget(panel(column(card(self.details), self._file, STRETCH, margin=Space.PAGE)))
        self.tabs.currentChanged.connect(stack.setCurrentIndex)
        heading = row(label("Event", "title", wrap=False), self.tabs, STRETCH, spacing=Space.PAGE)
        heading.setContentsMargins(Space.PAGE, Space.GAP, Space.PAGE, 0)
        self.setLayout(column(heading, (stack, 1), spacing=0))

    def refresh(self) -> None:
        self.details.show_details(self.model.details)
        self._file.setText(f"Everything is saved as you type, in {self.workspace.desk.path}")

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
        self.games.retire()
