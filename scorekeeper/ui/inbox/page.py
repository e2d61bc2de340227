"""The inbox: what has been handed in, and the games that phones are still keeping."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from scorekeeper.desk.commands.inbox import accept_clean
from scorekeeper.event.inbox.pending import is_at_the_table, names_of, unaccepted
from scorekeeper.event.inbox.review import Review, Way, review_of
from scorekeeper.event.inbox.submissions import Origin, Stage, Submission
from scorekeeper.event.scoring.results import Results
from scorekeeper.ui.inbox.detail import Detail
from scorekeeper.ui.kit.marks import Chip
from scorekeeper.ui.kit.panels import EmptyState, PageHeader, page_layout
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import button, column, panel, row
from scorekeeper.ui.phones.pasting import paste_button
from scorekeeper.ui.workspace.jobs import Worker, run_with_progress
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.phones.inbox import asker_text, progress, submission_title
from scorekeeper.words import count, moment, shortened

_LIST_WIDTH, _LONGEST_NAME = 320, 24
_EMPTY = "Sheets from phones, messages and photos wait here. None of them counts until you accept it."


class InboxPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._clean: list[Submission] = []
        self._open: list[Submission] = []
        self._sorter = Worker(self)
        self._all = button("", unless_final(self, workspace, self._accept_clean))
        self.header = PageHeader("Inbox", "", self._all, paste_button(self, workspace))
        self._aside = self.header.add_rare("Show those set aside", self.refresh)
        self._aside.setCheckable(True)
        self.list = Table[Submission](
            "Sheets in the inbox", {"Sheet": 0, "": 112}, self._cells, right=[1], identity=lambda s: s.id, lines=2
        )
        self.list.horizontalHeader().hide()
        self.list.setFixedWidth(scaled(_LIST_WIDTH))
        self.detail = Detail(workspace, self._carry_on)
        self._full = panel(row(column(self.list), (self.detail, 1), spacing=Space.GAP))
        self._empty = EmptyState(
            "inbox", "Nothing is waiting", _EMPTY, button("Phones", lambda: workspace.go("phones"))
        )
        self.setLayout(page_layout(self.header, (self._full, 1), (self._empty, 1)))
        self._redrawing = False
        self.list.on_current(self._show_current)
        for key in ("Return", "Enter"):  # not `activated`, which a click can be
            enter = QShortcut(QKeySequence(key), self.list, self._enter)
            enter.setContext(Qt.ShortcutContext.WidgetShortcut)
            enter.setAutoRepeat(False)
        workspace.phones.inbox_changed.connect(self.outdate)

    def refresh(self) -> None:
        results = self.workspace.results
        everything = unaccepted(results.event, self.workspace.desk.inbox)
        self._open = [each for each in everything if each.stage is not Stage.DISMISSED]
        shown = sorted(
            everything if self._aside.isChecked() else self._open,
            key=lambda each: (list(Stage).index(each.stage), each.started_at, each.id),
        )
        playing = sum(map(is_at_the_table, self._open))
        waiting = len(self._open) - playing
        hint = " · Enter accepts a clean sheet" * bool(waiting)
        self.header.set_subtitle(f"{waiting} waiting · {count(playing, 'game')} in progress{hint}")
        self.header.more.setVisible(len(everything) > len(self._open) or self._aside.isChecked())
        self._full.setVisible(bool(shown))
        self._empty.setVisible(not shown)
        self._redrawing = True
        self.list.show_items(shown, always_selected=True)
        self._redrawing = False
        self._show_current()
        self._show_clean([each for each in self._clean if each in self._open])
        if not self._sorter.busy:
            self._sort(results, self._open)

    def _sort(self, results: Results, submissions: list[Submission]) -> None:
        def sorted_out(clean: list[Submission]) -> None:
            self._show_clean(clean)
            if self._open is not submissions:
                self._sort(self.workspace.results, self._open)

        self._sorter.start(lambda _: [s for s in submissions if _is_clean(results, s, submissions)], sorted_out)

    def _show_clean(self, clean: list[Submission]) -> None:
        self._clean = clean
        self._all.setText(f"Accept all {len(clean)} clean sheets")
        self._all.setVisible(len(clean) > 1)

    def _show_current(self) -> None:
        if not self._redrawing:
            self.detail.show_submission(self.list.current)

    def _cells(self, submission: Submission) -> tuple[str, Chip]:
        event = self.model
        names = names_of(event, submission.amended)
        people = ", ".join(shortened(name, _LONGEST_NAME) for name in names if name)
        words = f"{submission_title(event, submission)}\n{people or moment(submission.started_at)}"
        if asker_text(submission):
            return words, Chip("Asked for", "warn")
        if submission.stage is not Stage.HANDED_IN:
            return words, Chip(progress(event, submission))
        if submission.origin is Origin.PHOTO:
            return words, Chip("Photo", "warn")
        return words, _verdict(review_of(self.workspace.results, submission, others=self._open))

    def present(self, subject: object) -> None:
        if isinstance(subject, Submission):
            self.list.select(subject.id)
        self.list.setFocus()

    def _enter(self) -> None:
        if self.detail.needs_no_thought:
            self.detail.main.click()
        elif self.detail.main.isVisible():
            self.workspace.failed.emit("This sheet needs a look first, so Enter does not accept it. Use its buttons.")

    def _carry_on(self) -> None:
        self.refresh()
        self.list.setFocus()

    def _accept_clean(self) -> None:
        desk, clean, failed = self.workspace.desk, self._clean, self.workspace.failed.emit
        run_with_progress(
            self, "Accepting…", lambda _: accept_clean(desk, clean), lambda _: self._carry_on(), failed, writes=True
        )


def _is_clean(results: Results, submission: Submission, others: list[Submission]) -> bool:
    waiting = submission.stage is Stage.HANDED_IN and submission.origin is Origin.PHONE
    return waiting and review_of(results, submission, others=others).is_clean


def _verdict(review: Review) -> Chip:
    if review.is_clean:
        return Chip("Clean", "good")
    if review.has_a_score_to_fix:
        return Chip("Impossible", "bad")
    if review.strangers:
        return Chip("New name", "warn")
    return Chip("Matches", "good") if review.ways[0] is Way.VERIFY else Chip("Take a look", "warn")
