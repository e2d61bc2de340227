"""The Print page."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QTimer

from scorekeeper.desk.commands.sheets import issue_sheets
from scorekeeper.errors import RefusedError
from scorekeeper.paths import safe_file_name, unused_path
from scorekeeper.reports.catalog import save_everything
from scorekeeper.reports.request import KINDS, MAX_COPIES, PAPERS, Request
from scorekeeper.rules.rummy.round import MAX_PLAYERS
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.widgets import button, column, label, list_box, number_box, panel, player_options, row, tick_box
from scorekeeper.ui.printing.preview import Preview
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count


class PrintPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._names: list[str] = []
        self.kinds = list_box("What to print")
        self.kinds.addItems([kind.title for kind in KINDS.values()])
        self.kinds.setCurrentRow(0)
        self.paper = Choice("Paper", PAPERS, self._choose_paper)
        self.paper.show_key(workspace.preferences.paper)
        self.which = Choice("Which", {}, self.refresh, letters=12)
        self.copies = number_box("How many", range(1, MAX_COPIES + 1), 1)
        self.numbered = tick_box("Number them, and keep track", True)
        self.numbered.setToolTip(
            "Once printed or saved, each number is listed under To do until its sheet is handed in."
        )
        self.names = button("Print names on them…", self._ask_names)
        self._options = forms.fields(self.paper, self.which, self.copies)
        self.preview = Preview(workspace, self._record_blanks)
        everything = button("Save ever&ything for the printer…", self._save_everything)
        side = column(label("Print", "title"), (self.kinds, 1), self._options, self.numbered, self.names, everything)
        self.setLayout(row(panel(side, width=270), (self.preview, 1), margin=14, spacing=14))
        self._soon = QTimer(self, singleShot=True, interval=60)  # lets the page appear, and quick changes settle
        self._soon.timeout.connect(lambda: self.preview.load(self._request()))
        for signal in (self.kinds.currentRowChanged, self.copies.valueChanged, self.numbered.toggled):
            signal.connect(self.refresh)

    @property
    def _kind(self) -> str:
        return list(KINDS)[self.kinds.currentRow()]

    @property
    def _blank_game(self) -> str:
        return game if (game := self._kind.removeprefix("blank-")) in self.model.games else ""

    def _request(self) -> Request:
        event, request, chosen = self.model, Request(self._kind, self.paper.key), self.which.key
        if game := self._blank_game:
            copies, numbered = self.copies.value(), self.numbered.isChecked() and not event.is_final
            numbers = event.free_numbers(game, copies) if numbered else [""] * copies
            return request._replace(numbers=tuple(numbers), players=tuple(p for p in self._names if p in event.players))
        if chosen in event.sheets:
            return request._replace(sheets=(event.sheets[chosen],))
        return request._replace(players=(chosen,)) if chosen in event.players else request

    def refresh(self) -> None:
        options = {}
        if self._kind == "sheets":
            options = {"": "All sheets"} | {sheet.id: sheet.title for sheet in self.model.sheets_in_order()}
        elif self._kind == "statements":
            options = {"": "Everyone"} | player_options(self.model)
        self.which.offer(options)
        self._options.setRowVisible(self.which, bool(options))
        self._options.setRowVisible(self.copies, bool(self._blank_game))
        for control in (self.numbered, self.names):
            control.setVisible(bool(self._blank_game))
        self.names.setText(f"With {count(len(self._names), 'name')}…" if self._names else "Print names on them…")
        self.preview.invalidate()
        self._soon.start()

    def _choose_paper(self) -> None:
        self.workspace.preferences.set("paper", self.paper.key)
        self.refresh()

    def _ask_names(self) -> None:
        order = Ordering("Names to print", player_options(self.model), self._names)

        def choose() -> None:
            ticked = order.in_order(ticked_only=True)
            if len(ticked) > MAX_PLAYERS:
                raise RefusedError(f"A blank sheet has room for {MAX_PLAYERS} names.")
            self._names = ticked
            self.refresh()

        forms.Form(
            self, "Names on the sheets", "Tick nobody to leave the names blank.", order, ok="OK", action=choose
        ).open()

    def _record_blanks(self, request: Request, pages: Sequence[int]) -> None:
        if request.numbers[0]:
            numbers = [request.numbers[page] for page in pages]
            issue_sheets(self.workspace.desk, request.kind.removeprefix("blank-"), numbers, request.players)

    def _save_everything(self) -> None:
        results, paper = self.workspace.results, self.paper.key
        if place := forms.ask_folder(self, "Where should the folder of printouts go?", self.workspace.desk.path.parent):
            folder = unused_path(place, f"{safe_file_name(self.model.name)} printouts", "")
            run_with_progress(
                self,
                "Making every printout…",
                lambda progress: save_everything(results, paper, folder, progress),
                lambda warnings: forms.tell(self, "Saved", f"{len(KINDS)} PDF files are in {folder}.", warnings),
                self.workspace.failed.emit,
            )

    def present(self, subject: object) -> None:
        self.kinds.setFocus()
        if isinstance(subject, Request):
            with QSignalBlocker(self.kinds):
                self.kinds.setCurrentRow(list(KINDS).index(subject.kind))
            self.kinds.viewport().update()
            self.refresh()
            self.which.show_key(next(iter([sheet.id for sheet in subject.sheets] or subject.players), ""))

    def retire(self) -> None:
        super().retire()
        self._soon.stop()
