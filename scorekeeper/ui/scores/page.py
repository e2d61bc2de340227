"""The Scores page."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget

from scorekeeper.desk.commands.sheets import new_sheet
from scorekeeper.event.games.game import Game
from scorekeeper.event.merge.parts import cell_of, changed_parts
from scorekeeper.event.model import Event, Key
from scorekeeper.event.review.tasks import CHECKS, Task
from scorekeeper.event.sheets.cells import cell_entry
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.panels import EmptyState
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import button, row
from scorekeeper.ui.scores.sheet.editor import SheetEditor
from scorekeeper.ui.scores.stack.several import SeveralSheets
from scorekeeper.ui.scores.stack.sheet_list import SheetList
from scorekeeper.ui.scores.stack.starters import Starters
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.stacks import Stack
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.sheets.cells import row_of
from scorekeeper.views.sheets.name_offers import warm_up
from scorekeeper.views.sheets.search import Pile
from scorekeeper.words import count

_LIST_WIDTH, _WIDEST_LIST = 244, 290  # large text must leave the grid its room
_WARM_MS = 250  # after the page is drawn


class ScoresPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._start = unless_final(self, workspace, self._start_sheet)
        self._starters = Starters(self._start)
        self._starters.show_games(self.model.visible_games())  # or the list would be laid out and drawn twice
        self._inbox = button("", lambda: workspace.go("inbox"), name="Sheets waiting", icon="inbox")
        self.sheets = SheetList(workspace, self._starters, self._inbox)
        self.editor = SheetEditor(workspace)
        self._several: SeveralSheets | None = None
        self._empty = EmptyState(
            "table-2",
            "Type in the first sheet",
            "Type the number on the paper and press Enter, or start a sheet with the buttons on the left. "
            "You can also drop a spreadsheet, or photos of the sheets, on this window.",
        )
        self._side = QStackedWidget()
        self._side.addWidget(self._empty)
        self._side.addWidget(self.editor)
        self.sheets.setFixedWidth(min(scaled(_LIST_WIDTH), _WIDEST_LIST))
        layout = row(self.sheets, (self._side, 1), spacing=12)
        layout.setContentsMargins(Space.GAP, 12, Space.GAP, Space.NEAR)
        self.setLayout(layout)

        self._warmer, self._warm_soon = Worker(self), QTimer(self, singleShot=True, interval=_WARM_MS)
        self._warm_soon.timeout.connect(self._warm_the_matcher)
        self.sheets.chosen.connect(self._open)
        self.sheets.several_chosen.connect(self._show_several)
        self.sheets.opened.connect(self._work_on_sheet)
        self.sheets.start_wanted.connect(self._start)
        self.sheets.pile_changed.connect(lambda: self.editor.set_checking(self._checking_the_stack))
        self.sheets.stack_ready.connect(self._show_next_to_check)
        self.editor.next_wanted.connect(self.sheets.ask_for_number)
        self.editor.checked.connect(self._checked)
        workspace.phones.inbox_changed.connect(self._show_inbox)
        self._show_inbox()

    @property
    def _checking_the_stack(self) -> bool:
        return self.sheets.pile is Pile.TO_CHECK

    def refresh(self) -> None:
        self.update_for(None)

    def update_for(self, changed: set[Key] | None) -> None:
        if changed is None or any(kind == "players" for kind, _ in changed):
            self._warm_soon.start()
        self._starters.show_games(self.model.visible_games())
        gone_hidden = self.editor.sheet and self.editor.sheet.spec.hidden and not self.editor.grid.sheet.spec.hidden
        if gone_hidden:
            self.editor.open("")
            self.sheets.show_current("")
        self.sheets.update_for(changed)
        if self._side.currentWidget() is self._several and len(self.sheets.table.selected) > 1:
            self._show_several([line for line in self.sheets.table.selected if isinstance(line, str)])
        elif self.editor.sheet:
            self._side.setCurrentWidget(self.editor)
            self.editor.refresh()
        else:
            self._move_on()

    def _move_on(self) -> None:
        """The open sheet has gone, or there was none."""
        alias = self.model.aliases.get(self.editor.sheet_id)
        sheets = self.model.sheets
        listed = (each for each in self.sheets.table.items if isinstance(each, str) and each in sheets)
        sheet_id = alias.target if alias and alias.target in sheets else next(listed, "")
        if not alias and self.editor.grid.hasFocus():  # or the next score would overwrite one on another sheet
            self.sheets.search.setFocus()
        self.editor.open(sheet_id)
        self.sheets.show_current(sheet_id)
        self._side.setCurrentWidget(self.editor if sheet_id else self._empty)

    def _warm_the_matcher(self) -> None:
        event = self.model
        if not self.retired:
            self._warmer.start(lambda _: warm_up(event), lambda _: None)

    def _show_inbox(self) -> None:
        waiting = self.workspace.phones.waiting
        self._inbox.setText(f" {count(waiting, 'sheet')} waiting")
        self._inbox.setVisible(bool(waiting))

    def _open(self, sheet_id: str) -> None:
        if sheet_id != self.editor.sheet_id:
            self.editor.open(sheet_id)
            self.editor.set_checking(self._checking_the_stack)
        self._side.setCurrentWidget(self.editor)

    def _show(self, sheet_id: str) -> None:
        self._open(sheet_id)
        self.sheets.show_current(sheet_id)

    def _work_on_sheet(self) -> None:
        if self.editor.sheet:
            self._show(self.editor.sheet_id)
            self.editor.focus()
            self.editor.grid.guard_against_typing_on()

    def _show_several(self, sheet_ids: list[str]) -> None:
        self.editor.finish_typing()
        if not self._several:
            self._several = SeveralSheets(self.workspace)
            self._side.addWidget(self._several)
        self._several.show_sheets(sheet_ids)
        self._side.setCurrentWidget(self._several)

    def _start_sheet(self, game: Game, number: str = "") -> None:
        self.editor.finish_typing()
        self.sheets.show_pile(Pile.IN_USE)
        if self.workspace.attempt(lambda: self._show(new_sheet(self.workspace.desk, game.id, number=number).id)):
            self.sheets.search.clear()
            self.editor.grid.setFocus()

    def _checked(self) -> None:
        if self._checking_the_stack:
            self._show_next_to_check()
        else:
            self.editor.set_checking(False)
        self.sheets.ask_for_number()

    def _show_next_to_check(self) -> None:
        results = self.workspace.results
        waiting = (
            each for each in self.sheets.to_check if each in self.model.sheets and results.sheet(each).needs_check
        )
        if sheet_id := next(waiting, ""):
            self._show(sheet_id)
            self.editor.refresh()

    def present(self, subject: object) -> None:
        if isinstance(subject, Game):
            self._start(subject)
        elif subject in tuple(Stack):
            if subject != Stack.SEARCH:
                self.sheets.show_pile(Pile.TO_CHECK if subject == Stack.CHECKING else Pile.IN_USE)
            self.sheets.search.setFocus()
            self.sheets.search.selectAll()
            return
        elif isinstance(subject, Sheet):
            self._show(subject.id)
        elif isinstance(subject, Task) and subject.sheet and subject.kind in CHECKS:
            self._show(subject.sheet.id)
            self.editor.start_checking()
            return
        elif isinstance(subject, Task) and subject.sheet:
            self._show(subject.sheet.id)
            if subject.round or subject.seat is not None:
                self.editor.grid.go_to((row_of(subject.sheet, subject.round), subject.seat or 0))
        (self.editor.grid if self._side.currentWidget() is self.editor else self.sheets.search).setFocus()

    def reveal_change(self, before: Event) -> None:
        """The cursor goes to the cell, so that the score typed next replaces the one undone.

        It goes past a blank that has been filled again, as it did when that was typed.
        """
        changed = [sheet for sheet in self.model.sheets.values() if before.sheets.get(sheet.id) is not sheet]
        if len(changed) != 1:
            return
        sheet = changed[0]
        self._show(sheet.id)
        old = before.sheets.get(sheet.id)
        for cell in filter(None, map(cell_of, changed_parts(old, sheet))):
            if cell[0] in sheet.players:
                self.editor.grid.go_to_cell(cell)
                if old and cell[0] in old.players and cell_entry(old, cell) is None:
                    self.editor.grid.advance(1)
                return

    def bookmark(self) -> object:
        return self.editor.sheet

    def printout(self) -> Request | None:
        if self._several and self._several.isVisible():
            return self._several.printout()
        return Request("sheets", sheets=(self.editor.sheet,)) if self.editor.sheet else None
