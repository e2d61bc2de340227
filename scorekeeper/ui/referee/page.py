"""The Referee page. It works with no event open, by the usual rules."""

from PySide6.QtWidgets import QTabWidget

from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.widgets import column
from scorekeeper.ui.referee.golf import GolfReferee
from scorekeeper.ui.referee.rummy import RummyReferee
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace


class RefereePage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.rummy, self.golf, self.tabs = RummyReferee(workspace), GolfReferee(workspace), QTabWidget()
        self.tabs.setAccessibleName("Referee")
        self.tabs.tabBar().setAccessibleName("Game")
        self.tabs.addTab(self.rummy, "R&ummy")
        self.tabs.addTab(self.golf, "&Golf")
        self.setLayout(column(self.tabs, margin=4))

    def refresh(self) -> None:
        self.rummy.refresh()
        self.golf.refresh()

    def print(self) -> None:
        if self.tabs.currentWidget() is self.golf and self.golf.has_deal:
            self.golf.print_deal()
        else:
            super().print()

    def printout(self) -> Request:
        return Request("rules")

    def present(self, subject: object) -> None:
        (self.rummy.lines[0] if self.tabs.currentWidget() is self.rummy else self.golf.text).setFocus()
