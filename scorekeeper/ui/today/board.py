"""All that Today shows under its header, and what its buttons do."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton

from scorekeeper.desk.commands import sheets
from scorekeeper.event.review.tasks import Kind, Task
from scorekeeper.event.sheets.sheet import Status
from scorekeeper.reports.request import BLANK, Request
from scorekeeper.ui.kit.forms import Form, tell
from scorekeeper.ui.kit.panels import EmptyState, Notice, PageHeader
from scorekeeper.ui.kit.widgets import button, column
from scorekeeper.ui.today.doubles import ask_one_game, ask_one_person
from scorekeeper.ui.today.final import FinalForm
from scorekeeper.ui.today.leaders import LeaderCards
from scorekeeper.ui.today.todo_card import TodoCard
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.stacks import Stack
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.event_days import day_title
from scorekeeper.views.guests.secrecy import games_on_show, unless_secret
from scorekeeper.views.look import Space
from scorekeeper.views.today.summary import Step, Today, next_step, today_view, went_ahead_text
from scorekeeper.views.today.todo_list import TaskGroup, left_open_text
from scorekeeper.words import count

_CLOCK_MS = 60_000
_QUESTIONS = (Kind.LAPTOPS_DISAGREE, Kind.TWIN_SHEETS, Kind.DOUBLE_NAME, Kind.OTHER_FINALISTS)
_PAGES = {
    Kind.SAME_NAME: "players",
    Kind.FAIRNESS: "standings",
    Kind.RULES_CLASH: "rules",
    Kind.WAITING: "inbox",
    Kind.BEING_PLAYED: "inbox",
}


class Board(Page):
    def __init__(self, workspace: Workspace, header: PageHeader, next_button: QPushButton, enter: QPushButton) -> None:
        """It also words the header and its two buttons."""
        super().__init__(workspace)
        self._header, self._next, self._enter = header, next_button, enter
        self._view: Today | None = None
        self._worker, self._step = Worker(self), Step.ENTER_SHEET
        self._secret = Notice(button("See the standings", lambda: workspace.go("standings")))
        self._left_open = Notice(button("See what was open", self._show_left_open))
        self._leaders = LeaderCards(lambda player: workspace.go("players", player))
        self.final = button("&Make the results final…", self._make_final, small=True)
        self._unused = button("Mark as not used", unless_final(self, workspace, self._void_selected), small=True)
        self.todo = TodoCard(
            self._open_group, self._open_task, unless_final(self, workspace, self._stop), self.final, self._unused
        )
        self.todo.back.clicked.connect(lambda: self._list_tasks(None))
        self._empty = EmptyState(
            "spade",
            "No scores yet",
            "When the first game is over, press Enter a sheet. The leaders, and anything to look into, appear here.",
            button("Seat the players", lambda: workspace.go("seating")),
            button("Print blank sheets", self._print_blanks),
            button("Go through the setup", unless_final(self, workspace, lambda: workspace.go("setup"))),
        )
        parts = self._secret, self._left_open, self._leaders, (self.todo, 1), (self._empty, 1)
        self.setLayout(column(*parts, spacing=Space.GAP - Space.TIGHT))
        for part in (self._leaders, self.todo, self._empty):
            part.hide()
        workspace.unsaved_changed.connect(self.outdate)
        workspace.phones.inbox_changed.connect(self.outdate)
        clock = QTimer(self, interval=_CLOCK_MS)
        clock.timeout.connect(self._show_header)
        clock.start()

    def refresh(self) -> None:
        self._add_up(self._show)
        if not games_on_show(self.model):  # at once, and not when the job is done
            self._leaders.hide()

    def _add_up(self, then: Callable[[Today], object]) -> None:
        workspace = self.workspace
        self._worker.start(
            partial(today_view, workspace.results, workspace.desk.inbox, workspace.unsaved_tasks()), then
        )

    def _show(self, view: Today) -> None:
        self._view = view
        self._leaders.show_leaders(view.leaders)
        self.todo.show_groups(view.results.event, view.groups)
        self._show_header()
        self._arrange()
        if form := self._final_form():
            form.show_view(view)

    def _show_header(self) -> None:
        self._header.title.setText(day_title(datetime.now()))
        if self._view:
            self._step, words = next_step(self._view, date.today())
            self._next.setText(words)
            self._header.set_subtitle(self._view.sheets)
            self._enter.setVisible(self._step not in (Step.ENTER_SHEET, Step.GIVE_PRIZES))

    def _arrange(self) -> None:
        assert self._view
        event, listed = self._view.results.event, self.todo.listed
        begun = bool(self._view.has_results or self._view.groups)
        self._secret.say(unless_secret(event, "", "The standings are secret, so no leaders are shown here."), "")
        self._left_open.say(went_ahead_text(event.details.final), "")
        self._leaders.setVisible(bool(self._view.leaders) and not listed)
        self._empty.setVisible(not begun)
        self.todo.setVisible(begun)
        can_be_final = self._view.has_results and not event.is_final
        self.final.setVisible(can_be_final and not listed and self._step is not Step.MAKE_FINAL)
        self._unused.setVisible(listed is Kind.STILL_OUT)

    def _list_tasks(self, kind: Kind | None) -> None:
        was = self.todo.listed
        self.todo.list_tasks(kind)
        self._arrange()
        (self.todo.buttons[was] if was and not kind else self.todo.table).setFocus()

    def take_next_step(self) -> None:
        match self._step:
            case Step.ADD_PLAYERS:
                self.workspace.go("players")
            case Step.ENTER_SHEET:
                self.workspace.go("scores", Stack.TYPING)
            case Step.LOOK_AT_INBOX:
                self.workspace.go("inbox")
            case Step.SETTLE:
                self._open_group(next(iter(self.todo.groups.values())))
            case Step.MAKE_FINAL:
                self._make_final()
            case Step.GIVE_PRIZES:
                self.workspace.go("prizes")

    def _print_blanks(self) -> None:
        self.workspace.go("print", next((Request(BLANK + game.id) for game in self.model.visible_games()), None))

    def _open_group(self, group: TaskGroup) -> None:
        if group.is_list:
            self._list_tasks(group.kind)
        elif group.kind is Kind.UNCHECKED and len(group.tasks) > 1:
            self.workspace.go("scores", Stack.CHECKING)
        else:
            self._open_task(group.tasks[0])

    def _open_task(self, task: Task) -> None:
        if task.kind in _QUESTIONS:
            unless_final(self, self.workspace, self._decide)(task)
        elif task.kind is Kind.FINAL_TO_COME:
            self.workspace.go("standings", task.game)
        elif task.is_about_the_minimum and task.prize in self.model.prizes:
            self.workspace.go("rules", (self.model.prizes[task.prize].game, "min_games"))
        else:
            self.workspace.go("scores" if task.sheet else _PAGES.get(task.kind, "prizes"), task)

    def _decide(self, task: Task) -> None:
        from scorekeeper.ui.files.conflicts import show_conflicts
        from scorekeeper.ui.standings.final import ask_to_let_stand

        desk, event, parent = self.workspace.desk, self.model, self._final_form() or self
        if any(form.isVisible() for form in parent.findChildren(Form)):  # the second half of a double click
            return
        if task.kind is Kind.LAPTOPS_DISAGREE:
            show_conflicts(parent, desk)
        elif task.kind is Kind.OTHER_FINALISTS:
            ask_to_let_stand(parent, desk, task)
        elif all(each in event.players for each in task.pair):
            ask_one_person(parent, desk, *task.pair)
        elif all(each in event.sheets for each in task.pair):
            ask_one_game(parent, desk, *(event.sheets[each] for each in task.pair))

    def _void_selected(self) -> None:
        def void() -> None:
            with self.workspace.desk.change() as draft:
                unused = [task.sheet.id for task in self.todo.table.selected if task.sheet]
                unused = [each for each in unused if not draft.sheet(each).started]
                for sheet_id in unused:
                    sheets.set_status(draft, sheet_id, Status.VOID)
                draft.description = f"Marked {count(len(unused), 'unused sheet')} void"

        self.workspace.attempt(void)

    def _stop(self, tasks: Sequence[Task]) -> None:
        stop_sheet = partial(sheets.set_status, status=Status.STOPPED)
        stopped = [task.sheet.id for task in tasks if task.sheet]
        self.workspace.attempt(partial(sheets.change_sheets, self.workspace.desk, stopped, stop_sheet, "stopped early"))

    def _make_final(self) -> None:
        def ask(view: Today) -> None:
            self._show(view)
            if not self._final_form():
                FinalForm(self, self.workspace.desk, view, self._open_from_final).open()

        if self._view and not self._worker.busy:
            ask(self._view)
        else:
            self._add_up(ask)

    def _final_form(self) -> FinalForm | None:
        return next((form for form in self.findChildren(FinalForm) if form.isVisible()), None)

    def _open_from_final(self, group: TaskGroup) -> None:
        """A question is asked over the form. Anything else needs its own page."""
        if group.kind in _QUESTIONS:
            self._open_task(group.tasks[0])
        elif form := self._final_form():
            form.reject()
            self._open_group(group)

    def _show_left_open(self) -> None:
        final = self.model.details.final
        items = [left_open_text(self.model, item) for item in final.left_open] if final else []
        tell(self, "Left open", "These could have changed a prize when the results were made final.", items)
