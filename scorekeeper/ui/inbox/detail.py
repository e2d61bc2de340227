"""One submission: its scores, what is wrong with it, and what can be done about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from scorekeeper.desk.commands import inbox
from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.inbox.pending import is_at_the_table, names_of, open_submissions
from scorekeeper.event.inbox.review import Review, Way, review_of
from scorekeeper.event.inbox.submissions import Column, Origin, Stage, Submission
from scorekeeper.event.scoring.sheet_check import RUNNING_OR_ROUNDS
from scorekeeper.event.sheets.entries import parse_entry
from scorekeeper.ui.inbox.naming import ask_who
from scorekeeper.ui.inbox.picture import SubmittedPhoto
from scorekeeper.ui.inbox.scores import SubmittedScores
from scorekeeper.ui.kit.forms import Form, ask_text
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.widgets import STRETCH, Handler, add_action, button, column, label, literal, row
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.phones.inbox import (
    about,
    asker_text,
    difference_text,
    dispute_text,
    fit_text,
    problem_text,
    submission_title,
)
from scorekeeper.words import first_lines, quoted

_MOST_LINES = 4
_WAYS = {
    Way.NEW: "Accept as another game",
    Way.FILL: "Accept",
    Way.VERIFY: "Mark that sheet as checked",
    Way.REPLACE: "Use these scores",
    Way.KEEP: "Keep the typed sheet",
}


class Detail(QFrame):
    def __init__(self, workspace: Workspace, done: Handler) -> None:
        super().__init__()
        self.setObjectName("card")
        self._workspace, self._done = workspace, done
        self._submission: Submission | None = None
        self._review: Review | None = None
        self._main_action: Handler = lambda: None
        self._title, self._about = label(role="heading"), label(role="note")
        self.scores = SubmittedScores(self._typed)
        self.main = button("Accept", lambda: self._main_action(), primary=True)
        self._replace = button(_WAYS[Way.REPLACE], partial(self._accept, Way.REPLACE))
        self._names, self._problems = Notice(button("Say who…", self._ask_who)), Notice()
        self._fit = Notice(self._replace)
        self._send_back = button("Send back…", self._ask_note)
        self.more, self._menu = button("More"), QMenu(self)
        self.more.setMenu(self._menu)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.photo = SubmittedPhoto(workspace)
        self.setLayout(
            column(
                column(row((self._title, 1), self.more, self._send_back, self.main), self._about, spacing=Space.TIGHT),
                self.scores,
                (self.photo, 100),
                *(self._names, self._problems, self._fit),
                STRETCH,
                margin=Space.GAP,
            )
        )

    def show_submission(self, submission: Submission | None) -> None:
        shown = self._submission
        if self.scores.editing and shown and submission and shown.id == submission.id:
            return  # typing over a cell brings it up to date
        self._submission, self._review = submission, None
        self.setVisible(submission is not None)
        if submission is None:
            return
        results = self._workspace.results
        event, from_phone = results.event, submission.origin is Origin.PHONE
        if from_phone:
            self._review = review_of(results, submission, others=open_submissions(event, self._workspace.desk.inbox))
        self._title.setText(submission_title(event, submission))
        handed_in = submission.stage is Stage.HANDED_IN
        self._about.setText(
            about(event, submission) + " · type over a score to correct it" * (from_phone and handed_in)
        )
        self.photo.show_photo(next(iter(submission.photos), ""))
        self.scores.setVisible(bool(self._review))
        if review := self._review:
            self.scores.show_review(
                review, names_of(event, review.columns), editable=handed_in or bool(submission.disputes)
            )
        self._show_findings()
        self._send_back.setVisible(from_phone and handed_in)
        self._replace.setVisible(handed_in and bool(review and Way.REPLACE in review.ways))
        words, self._main_action = self._next_step(submission)
        self.main.setText(words)
        self.main.setVisible(bool(words))

    def _show_findings(self) -> None:
        event, review = self._workspace.results.event, self._review
        waiting = review is not None and review.submission.stage is Stage.HANDED_IN
        if not review:
            for notice in (self._names, self._problems, self._fit):
                notice.say("")
            return
        unknown = [quoted(review.columns[at].name) for at in review.strangers]
        self._names.say(f"Not on the list of players: {', '.join(unknown)}." if unknown and waiting else "")
        disputes = [dispute_text(event, review, each) for each in review.submission.disputes]
        self._problems.say(_some(disputes or [problem_text(event, review, each) for each in review.problems]), "bad")
        lines = [fit_text(event, review), *(difference_text(event, review, each) for each in review.differences)]
        rivals = ["Another phone has a sheet for this table too."] * bool(review.rivals)
        rivals += filter(None, [asker_text(review.submission)])
        if review.is_clean:
            self._fit.say(f"Nothing is wrong. {lines[0]}", "good")
        else:
            doubtful = rivals or review.differences or review.other_players
            self._fit.say(_some(rivals + lines * (waiting or review.has_come_back)), "warn" if doubtful else "")

    def _next_step(self, submission: Submission) -> tuple[str, Handler]:
        review = self._review
        if submission.stage is Stage.DISMISSED:
            return "Bring back", partial(self._do, inbox.bring_back)
        if submission.origin is Origin.PHOTO:
            return "Review…", unless_final(self, self._workspace, partial(self._review_photo, submission))
        if asker_text(submission):
            return "Let it take over", partial(self._do, inbox.release)
        if not review or is_at_the_table(submission):
            return "", lambda: None
        way = review.ways[0]
        words = "Keep the accepted sheet" if review.has_come_back and way is Way.KEEP else _WAYS[way]
        return words if review.target else "Accept", partial(self._accept, way)

    @property
    def needs_no_thought(self) -> bool:
        """Whether Enter in the list may press the main button. Anything doubtful takes a deliberate choice."""
        review = self._review
        if not review or review.submission.stage is not Stage.HANDED_IN:
            return self.main.isVisible() and not (review and asker_text(review.submission))
        return review.is_clean or review.ways[0] is Way.VERIFY

    def _fill_menu(self) -> None:
        self._menu.clear()
        submission, review = self._submission, self._review
        if not submission:
            return
        add = partial(add_action, self._menu)
        if review and review.target:
            target = review.target
            add(literal(f"Open {target.title}"), lambda: self._workspace.go("scores", target))
        if review and submission.stage is not Stage.DISMISSED:
            add("Change a name…", self._ask_who)
            if submission.amended != submission.columns:
                add("Take back my corrections", partial(self._do, inbox.drop_corrections))
            if is_at_the_table(submission):
                add("Let another phone take over", partial(self._do, inbox.release))
                add("Accept as it stands…", self._ask_to_take_early)
            elif review.target and Way.NEW in review.ways:
                add(_WAYS[Way.NEW], partial(self._accept, Way.NEW))
        if submission.stage is Stage.DISMISSED:
            add("Bring back", partial(self._do, inbox.bring_back))
        else:
            add("Set aside", partial(self._do, inbox.set_aside))

    def _do(self, action: Callable[..., object]) -> None:
        if submission := self._submission:
            self._workspace.attempt(lambda: action(self._workspace.desk, submission.id))
            self._done()

    def _accept(self, way: Way) -> None:
        self.more.setFocus()  # finishes a cell being typed; a click on a Mac's button leaves the focus where it was
        review = self._review
        if not review:
            return

        def accept() -> None:
            sheet = inbox.accept(self._workspace.desk, review, way)
            self._done()
            if RUNNING_OR_ROUNDS in self._workspace.desk.results.sheet(sheet.id).problems:
                self._workspace.go("scores", sheet)  # where that is answered

        if self._workspace.results.event.is_final:
            unless_final(self, self._workspace, accept)()
        elif review.strangers and way is not Way.KEEP:
            self._ask_who()
        elif review.has_a_score_to_fix and way in (Way.NEW, Way.FILL, Way.REPLACE):
            text = "It will not count until that is corrected or accepted as written, on the Scores page."
            Form(self, "Accept a sheet with a score to fix?", text, ok="Accept", action=accept).open()
        else:
            self._workspace.attempt(accept)

    def _ask_to_take_early(self) -> None:
        text = "Use this when a table has gone back to paper. The phone can add no more, and you type the rest."
        if review := self._review:
            way = review.ways[0]
            Form(
                self, "Accept a game that is not handed in?", text, ok="Accept", action=lambda: self._accept(way)
            ).open()

    def _ask_note(self) -> None:
        if submission := self._submission:

            def send(note: str) -> None:
                inbox.send_back(self._workspace.desk, submission.id, note)
                self._done()

            text = "The phone shows your note, and the table can correct the sheet and hand it in again."
            ask_text(self, "Send this sheet back", text, "Note", "", "Send back", send)

    def _ask_who(self) -> None:
        if review := self._review:
            first = review.strangers[0] if review.strangers else 0
            ask_who(self, self._workspace.results.event, review.columns, first, partial(self._correct, review))

    def _typed(self, at: int, number: int, text: str) -> None:
        if not (review := self._review):
            return
        old = review.columns[at]
        try:
            entry = parse_entry(text, review.sheet.spec)
        except ScorekeeperError as error:
            self._workspace.failed.emit(str(error))
            entry = old.entries[number - 1]
        self._correct(review, at, old._replace(entries=(*old.entries[: number - 1], entry, *old.entries[number:])))

    def _correct(self, review: Review, at: int, corrected: Column) -> None:
        sent = review.submission
        self._workspace.attempt(lambda: inbox.amend(self._workspace.desk, sent, at, corrected))
        self._submission = None
        self.show_submission(self._workspace.desk.inbox.get(sent.id))

    def _review_photo(self, submission: Submission) -> None:
        from scorekeeper.ui.photos.review import review_submission

        review_submission(self, self._workspace, submission.id)


def _some(lines: list[str]) -> str:
    return "\n".join(first_lines(lines, _MOST_LINES))
