"""The import window: the file as it is read, what it leaves open, and the standings that would result."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QProgressBar, QTabWidget, QWidget

from scorekeeper.event.model.event import Event
from scorekeeper.exchange.plan.commit import import_found
from scorekeeper.exchange.mapping.answers import Answers, Area, Role
from scorekeeper.exchange.plan.model import Changed, Choices, ImportPlan
from scorekeeper.exchange.plan.preview import Place, Preview, preview
from scorekeeper.exchange.files.books import Book, read_book
from scorekeeper.progress import Progress
from scorekeeper.ui.importing.file_view import FileView
from scorekeeper.ui.importing.questions import Questions
from scorekeeper.ui.kit.forms import Form, tell
from scorekeeper.ui.kit.marks import Medal
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import column, panel, row, scrolling, show_text
from scorekeeper.ui.workspace.jobs import Worker, run_with_progress
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count, few_of, shortened

Read = tuple[list[Book], Preview]


def _read(
    paths: Sequence[Path], books: list[Book], event: Event, answers: Answers, choices: Choices, progress: Progress
) -> Read:
    books = books or [read_book(path, answers.encoding, progress) for path in dict.fromkeys(paths)]
    return books, preview(books, event, answers, choices, progress)


def start_import(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    run_with_progress(
        parent,
        "Reading the file…",
        partial(_read, paths, [], workspace.results.event, Answers(), Choices()),
        lambda read: ImportWindow(parent, workspace, paths, read).open_shortly(),
        lambda reason: tell(parent, "Nothing was imported", reason),
    )


class ImportWindow(Form):
    def __init__(self, parent: QWidget, workspace: Workspace, paths: Sequence[Path], read: Read) -> None:
        self._workspace, self._paths, self._encoding = workspace, paths, ""
        self._books: list[Book] = []
        self._source = few_of([path.name for path in paths])
        self.file, self.questions, self._bar = FileView(), Questions(), QProgressBar(textVisible=False)
        self._asking = scrolling(self.questions)
        self._outcome = self._outcome_tabs()
        side = panel(column((self._asking, 1), (self._outcome, 1)), width=390)
        content = (panel(row((self.file, 1), side, spacing=16)), 1), self._bar
        super().__init__(
            parent, f"Import {shortened(self._source, 70)}", "", *content, ok="Import", action=self._import, width=900
        )
        self._reader, self._writer = Worker(self), Worker(self)
        for worker in (self._reader, self._writer):
            worker.progressed.connect(self._show_progress)
            worker.idle.connect(self._bar.hide)
            worker.failed.connect(partial(show_text, self.error))
        self._writer.idle.connect(lambda: self._lock(False))
        self.file.role_chosen.connect(self._choose_role)
        self.file.retyped.connect(self._retype)
        self.questions.changed.connect(self._read_again)
        self.questions.pointed.connect(self.file.point_at)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedHeight(scaled(6))
        self._bar.hide()
        self.resize(QSize(scaled(1400), scaled(860)).boundedTo(self.screen().availableSize() - QSize(40, 60)))
        self._show(read)
        if not read[1].found.sheets:
            self._outcome.setCurrentIndex(1)

    def open_shortly(self) -> None:
        """Building it and painting it for the first time are each as long a pause as the window should have."""
        self._reader.start(lambda _: None, lambda _: self.open())

    def _outcome_tabs(self) -> QTabWidget:
        self.standings: Table[Place] = Table(
            "Standings afterwards",
            {"Game": 76, "Place": 52, "Player": 0, "Games": 60, "Average": 76},
            lambda each: (each.game, Medal(each.place), each.player, str(each.games), each.average),
            centred=[1],
            right=[3, 4],
            quiet=[0],
            empty="No game would count yet.",
        )
        self.details: Table[tuple[str, str]] = Table(
            "What will be imported", {"What": 104, "Details": 0}, lambda line: line, quiet=[0], wrap=True
        )
        tabs = QTabWidget(documentMode=True)
        tabs.tabBar().setDrawBase(False)
        tabs.tabBar().setAccessibleName("What would result")
        tabs.addTab(self.standings, "Standings")
        tabs.addTab(self.details, "Details")
        return tabs

    def _choose_role(self, area: Area, role: Role) -> None:
        self.questions.answers = self.questions.answers.with_role(area, role)
        self._read_again()

    def _retype(self, cell: tuple[str, int, int], text: str) -> None:
        answers = self.questions.answers
        self.questions.answers = answers._replace(retyped={**answers.retyped, cell: text})
        self._read_again()

    def _read_again(self) -> None:
        answers, event = self.questions.answers, self._workspace.results.event
        if answers.encoding != self._encoding:
            self._books, self._encoding = [], answers.encoding
        self.ok.setEnabled(False)
        self._reader.start(partial(_read, self._paths, self._books, event, answers, self.questions.choices), self._show)

    def _show_progress(self, per_cent: int) -> None:
        self._bar.setValue(per_cent)
        self._bar.show()

    def _show(self, read: Read) -> None:
        self._books, self._preview = read
        found, plan = self._preview.found, self._preview.plan
        self.file.show_tabs(self._preview.tabs)
        self.questions.show_preview(self._preview)
        self._asking.setVisible(not self.questions.is_empty)
        self.standings.show_items(self._preview.places)
        self.details.show_items(self._preview.details)
        undecided = bool(plan.clashes) and self.questions.choices.changed is Changed.ASK
        unsettled = len(found.open_questions) + len(found.findings.problems) + undecided
        left_out = f" {count(len(found.findings.left_out), 'thing is', 'things are')} left out: see Details." * bool(
            found.findings.left_out
        )
        if unsettled:
            show_text(
                self.text,
                f"Settle {count(unsettled, 'point')} first. Nothing is imported until then.",
            )
        elif plan.adds_something:
            show_text(self.text, f"This brings {plan.summary}. You can undo it in one step.{left_out}")
        else:
            show_text(self.text, f"There is nothing new in it.{left_out}")
        show_text(self.error, self._preview.refusal)
        self.ok.setEnabled(not unsettled and (plan.adds_something or bool(plan.clashes)))

    def _lock(self, locked: bool) -> None:
        for part in (self.file, self.questions, self.ok):
            part.setEnabled(not locked)

    def _import(self) -> bool:
        if self.ok.isEnabled():
            job = partial(import_found, self._workspace.desk, self._preview.found, self._source, self.questions.choices)
            self._writer.start(job, self._finish_import)
            self._lock(True)
        return False  # it closes once the job is done

    def _finish_import(self, plan: ImportPlan) -> None:
        self.done(Form.DialogCode.Accepted)
        self._workspace.told.emit(f"Imported {plan.summary}.")
        first = next(iter(plan.sheets), None)
        self._workspace.go("scores" if first else "players", first)

    def reject(self) -> None:
        """Cancel may come too late for the writing, and then the organizer must hear what it did."""
        if self._writer.busy:
            self._writer.ask_to_stop()
        else:
            self._reader.cancel()
            super().reject()
