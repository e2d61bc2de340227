"""The Event page."""

from PySide6.QtWidgets import QStackedWidget, QTabBar

from scorekeeper.reports.request import Request
from scorekeeper.ui.event.details import DetailsForm
from scorekeeper.ui.event.games import GamesPage
from scorekeeper.ui.event.groups import GroupsPage
from scorekeeper.ui.kit.panels import card
from scorekeeper.ui.kit.widgets import STRETCH, column, label, panel, row, scrolling
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space

_GAMES_TAB, _GROUPS_TAB, _DETAILS_TAB = range(3)


class EventPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.games, self.groups, self.details = GamesPage(workspace), GroupsPage(workspace), DetailsForm(workspace)
        self.tabs, stack = QTabBar(drawBase=False, expanding=False), QStackedWidget(self)
        self.tabs.setAccessibleName("Part of the event")
        for title in ("Games and &rules", "&Groups and teams", "&Name, dates and logo"):
            self.tabs.addTab(title)
        file = label(f"Everything is saved as you type, in {workspace.desk.path}", "note")
        stack.addWidget(scrolling(self.games, stack))
        stack.addWidget(self.groups)
        stack.addWidget(panel(column(card(self.details), file, STRETCH, margin=Space.PAGE)))
        self.tabs.currentChanged.connect(stack.setCurrentIndex)
        heading = row(label("Event", "title", wrap=False), self.tabs, STRETCH, spacing=Space.PAGE)
        heading.setContentsMargins(Space.PAGE, Space.GAP, Space.PAGE, 0)
        self.setLayout(column(heading, (stack, 1), spacing=0))

    def refresh(self) -> None:
        self.details.show_details(self.model.details)

    def present(self, subject: object) -> None:
        if subject is not None:
            self.tabs.setCurrentIndex({"groups": _GROUPS_TAB, "details": _DETAILS_TAB}.get(str(subject), _GAMES_TAB))
        if self.tabs.currentIndex() == _DETAILS_TAB:
            self.details.name.setFocus()
        else:
            (self.groups if self.tabs.currentIndex() == _GROUPS_TAB else self.games).present(subject)

    def printout(self) -> Request:
        return Request("rules")

    def retire(self) -> None:
        for page in (self.games, self.groups):
            page.retire()
        super().retire()
