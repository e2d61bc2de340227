"""The Today page. The launch loads only its header, and the board follows the first paint."""

from datetime import datetime
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtGui import QPaintEvent

from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.panels import PageHeader, page_layout
from scorekeeper.ui.kit.widgets import button
from scorekeeper.ui.room.opening import big_screen_button
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.stacks import Stack
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.event_days import day_title

if TYPE_CHECKING:
    from scorekeeper.ui.today.board import Board


class TodayPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.board: Board | None = None
        self._loader = Worker(self)
        self._enter = button("Enter a &sheet", self._enter_sheet)
        self.next = button("Enter a sheet", lambda: self.board.take_next_step() if self.board else self._enter_sheet())
        screen = big_screen_button(workspace)
        self.header = PageHeader(day_title(datetime.now()), "Adding up…", screen, self._enter, main=self.next)
        self._layout = page_layout(self.header)
        self._layout.addStretch()  # holds the header up until there is something under it
        self.setLayout(self._layout)
        self._enter.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A job that began any sooner would hold up the window's first appearance."""
        if not (self.board or self._loader.busy or self.retired):
            self._loader.start(lambda _: import_module("scorekeeper.views.today.summary"), self._add_board)

    def _add_board(self, _: object) -> None:
        from scorekeeper.ui.today.board import Board

        self.board = Board(self.workspace, self.header, self.next, self._enter)
        self._layout.insertWidget(1, self.board, 1)
        self.board.show()

    def refresh(self) -> None:
        """The board follows the event by itself."""

    def retire(self) -> None:
        super().retire()
        if self.board:
            self.board.retire()

    def _enter_sheet(self) -> None:
        self.workspace.go("scores", Stack.TYPING)

    def printout(self) -> Request:
        return Request("standings")

    def present(self, subject: object) -> None:
        (self.board.todo.table if self.board and self.board.todo.listed else self.next).setFocus()
