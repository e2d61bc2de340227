"""The import window: the file as it is read, what it leaves open, and the standings that would result."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QProgressBar, QTabWidget, QWidget

from scorekeeper.exchange.files.books import Book
from scorekeeper.exchange.mapping.answers import Answers, Area, Role
from scorekeeper.exchange.plan.commit import import_found
from scorekeeper.exchange.plan.model import Changed, ImportPlan
from scorekeeper.exchange.plan.preview import Place, Preview, look
from scorekeeper.ui.importing.file_view import FileView
from scorekeeper.ui.importing.new_players import NewPlayers
from scorekeeper.ui.importing.questions import Questions
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.marks import Medal
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import column, panel, row, scrolling, show_text
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count, few_of, shortened

_SIDE = 400  # pixels wide


class ImportWindow(Form):
    def __init__(self, parent: QWidget, workspace: Workspace, paths: Sequence[Path], preview: Preview) -> None:
        self._workspace, self._paths, self._encoding = workspace, paths, ""
        self._books: list[Book] = []
        self._source = few_of([path.name for path in paths])
        self.file, self.questions, self.new_players = FileView(), Questions(), NewPlayers()
        self._bar = QProgressBar(textVisible=False)
        self._asking = scrolling(self.questions)
        self._outcome = self._outcome_tabs()
        side = panel(column(self._asking, (self._outcome, 1)), width=_SIDE)
        self._body = panel(row((column((self.file, 1), self.new_players), 1), side, spacing=16))
        title = f"Import {shortened(self._source, 70)}"
        super().__init__(parent, title, "", (self._body, 1), self._bar, ok="Import", action=self._import, width=900)
        self._reader, self._writer = Worker(self), Worker(self)
        for worker in (self._reader, self._writer):
            worker.progressed.connect(self._show_progress)
            worker.idle.connect(self._bar.hide)
            worker.failed.connect(partial(show_text, self.error))
        self._writer.idle.connect(lambda: self._lock(False))
        self.file.role_chosen.connect(self._choose_role)
        self.file.retyped.connect(self._retype)
        self.new_players.ticked.connect(self._tick)
        self.questions.changed.connect(self._read_again)
        self.questions.pointed.connect(self.file.point_at)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedHeight(scaled(6))
        self._bar.hide()
        for part in (self._body, self._bar):  # or hiding one would lay out and draw the rest again
            policy = part.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            part.setSizePolicy(policy)
        self.resize(QSize(scaled(1400), scaled(860)).boundedTo(self.screen().availableSize() - QSize(40, 60)))
        self._show(preview)
        if preview.found.is_clear and not preview.found.sheets:
            self._outcome.setCurrentIndex(1)

    def _outcome_tabs(self) -> QTabWidget:
        self.standings: Table[Place] = Table(
            "Standings afterwards",
            {"Game": 92, "Place": 52, "Player": 0, "Games": 60, "Average": 76},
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

    def _answer(self, answers: Answers) -> None:
        self.questions.answers = answers
        self._read_again()

    def _choose_role(self, areas: tuple[Area, ...], role: Role) -> None:
        self._answer(self.questions.answers.with_role(areas, role))

    def _tick(self, name: str, is_a_player: bool) -> None:
        self._answer(self.questions.answers.with_player(name, is_a_player))

    def _retype(self, cell: tuple[str, int, int], text: str) -> None:
        answers = self.questions.answers
        self._answer(answers._replace(retyped={**answers.retyped, cell: text}))

    def _read_again(self) -> None:
        answers, event = self.questions.answers, self._workspace.results.event
        if answers.encoding != self._encoding:
            self._books, self._encoding = [], answers.encoding
        self.ok.setEnabled(False)
        self._reader.start(partial(look, self._paths, self._books, event, answers, self.questions.choices), self._show)

    def _show_progress(self, per_cent: int) -> None:
        self._bar.setValue(per_cent)
        self._bar.show()

    def _show(self, preview: Preview) -> None:
        self._books, self._preview = preview.books, preview
        found, plan = preview.found, preview.plan
        self.file.show_tabs(preview.tabs)
        self.new_players.show_names([player.display for player in plan.new_players], found.unticked)
        self.questions.show_preview(preview)
        self._asking.setVisible(not self.questions.is_empty)
        wanted = self.questions.heightForWidth(scaled(_SIDE - 20))
        self._asking.setFixedHeight(min(max(wanted, scaled(100)), self.height() // 2))
        self.standings.show_items(preview.places)
        self.details.show_items(preview.details)
        undecided = bool(plan.clashes) and self.questions.choices.changed is Changed.ASK
        unsettled = len(found.open_questions) + len(found.problems) + undecided
        if unsettled:
            said = f"Settle {count(unsettled, 'thing')} first. Nothing is imported until then."
        elif plan.adds_something:
            said = f"This brings {plan.summary}. You can undo it in one step."
        else:
            said = "There is nothing new in it."
        if found.left_out and not unsettled:
            said += f" {count(len(found.left_out), 'thing is', 'things are')} left out: see Details."
        show_text(self.text, said)
        show_text(self.error, preview.refusal)
        self.ok.setEnabled(not unsettled and (plan.adds_something or bool(plan.clashes)))

    def _lock(self, locked: bool) -> None:
        self._body.setVisible(not locked)
        self.ok.setEnabled(not locked)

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
