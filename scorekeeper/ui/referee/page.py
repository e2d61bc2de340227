"""The Referee page. It works with no event open, by the usual rules."""

from PySide6.QtWidgets import QStackedWidget, QTabBar

from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.panels import PageHeader, page_layout
from scorekeeper.ui.referee.golf import GolfReferee
from scorekeeper.ui.referee.rummy import RummyReferee
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace


class RefereePage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.rummy, self.golf = RummyReferee(workspace), GolfReferee(workspace)
        self.tabs, self._sides = QTabBar(drawBase=False), QStackedWidget()
        self.tabs.setAccessibleName("Game")
        for title, side in (("R&ummy", self.rummy), ("&Golf", self.golf)):
            self.tabs.addTab(title)
            self._sides.addWidget(side)
        self.tabs.currentChanged.connect(self._sides.setCurrentIndex)
        self.setLayout(page_layout(PageHeader("Referee", "", self.tabs), (self._sides, 1)))

    def refresh(self) -> None:
        self.rummy.refresh()
        self.golf.refresh()

    def print(self) -> None:
        if self._sides.currentWidget() is self.golf and self.golf.has_deal:
            self.golf.print_deal()
        else:
            super().print()

    def printout(self) -> Request:
        return Request("rules")

    def present(self, subject: object) -> None:
        (self.rummy.lines[0] if self._sides.currentWidget() is self.rummy else self.golf.text).setFocus()
