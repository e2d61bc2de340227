"""The Today page. The launch loads only its header; the board comes with the first figures."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent, QShowEvent

from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.review.tasks import Task
from scorekeeper.event.scoring.results import Results
from scorekeeper.progress import Progress
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.panels import PageHeader, page_layout
from scorekeeper.ui.kit.widgets import Handler, button
from scorekeeper.ui.room.opening import big_screen_button
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.stacks import Stack
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.event_days import day_title

if TYPE_CHECKING:
    from scorekeeper.ui.today.board import Board
    from scorekeeper.views.today.summary import Today

_CLOCK_MS = 60_000


def _add_up(results: Results, inbox: Mapping[str, Submission], unsaved: Sequence[Task], progress: Progress) -> "Today":
    from scorekeeper.views.today.summary import today_view

    return today_view(results, inbox, unsaved, progress)


class TodayPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.board: Board | None = None
        self._worker = Worker(self)
        self._enter = button("Enter a &sheet", self._enter_sheet)
        self.next = button("Enter a sheet", lambda: self.board.take_next_step() if self.board else self._enter_sheet())
        screen = big_screen_button(workspace)
        self.header = PageHeader(day_title(datetime.now()), "Adding up…", screen, self._enter, main=self.next)
        self._layout = page_layout(self.header)
        self._layout.addStretch()  # holds the header up until there is something under it
        self.setLayout(self._layout)
        self._enter.hide()
        workspace.unsaved_changed.connect(self.outdate)
        workspace.phones.inbox_changed.connect(self.outdate)
        clock = QTimer(self, interval=_CLOCK_MS)
        clock.timeout.connect(self._show_header)
        clock.start()

    def showEvent(self, event: QShowEvent) -> None:
        if self.board:
            self._catch_up()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The first figures wait for this, or their job would hold up the window's first appearance."""
        self._catch_up()

    def refresh(self, then: Handler = lambda: None) -> None:
        def show(view: "Today") -> None:
            self._show(view)
            then()

        workspace = self.workspace
        self._worker.start(partial(_add_up, workspace.results, workspace.desk.inbox, workspace.unsaved_tasks()), show)

    def _when_added_up(self, then: Handler) -> None:
        if self._worker.busy:
            self.refresh(then)
        else:
            then()

    def _show(self, view: "Today") -> None:
        from scorekeeper.ui.today.board import Board

        if not self.board:
            self.board = Board(self.workspace, view, self._when_added_up)
            self._layout.insertWidget(1, self.board, 1)
            self.board.show()  # Qt would wait for the next turn
        self.board.show_view(view)
        self._show_header()

    def _show_header(self) -> None:
        self.header.title.setText(day_title(datetime.now()))
        if self.board:
            self.board.name_next_step(self.header, self.next, self._enter)

    def _enter_sheet(self) -> None:
        self.workspace.go("scores", Stack.TYPING)

    def printout(self) -> Request:
        return Request("standings")

    def present(self, subject: object) -> None:
        (self.board.todo.table if self.board and self.board.todo.listed else self.next).setFocus()
