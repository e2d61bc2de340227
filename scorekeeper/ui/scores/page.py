"""The Scores page."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from scorekeeper.desk.commands.sheets import new_sheet
from scorekeeper.event.merge.parts import cell_of, changed_parts
from scorekeeper.event.model.event import Event, Key
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.review.tasks import Task
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.widgets import button, column, label, panel, row
from scorekeeper.ui.scores.cells import paper_row
from scorekeeper.ui.scores.editor import SheetEditor
from scorekeeper.ui.scores.sheet_list import SheetList
from scorekeeper.ui.shell.menus import NEW_SHEET_KEYS
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace


class ScoresPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.sheets, self.editor, self._side = SheetList(workspace), SheetEditor(workspace), QStackedWidget()
        self._side.addWidget(
            label(
                "Press New Rummy or New Golf, and copy in a paper sheet.\n\nScores in a spreadsheet? "
                "Drop the file on this window.",
                "empty",
            )
        )
        self._side.addWidget(self.editor)
        starters = []
        for game in self.model.visible_games():
            starters.append(button(f"New {game.title}", partial(self._start, game), primary=True))
            starters[-1].setToolTip(NEW_SHEET_KEYS.get(game.id, ""))
        self.setLayout(
            row(
                panel(column(row(*starters, spacing=6), (self.sheets, 1)), width=244),
                (self._side, 1),
                margin=10,
                spacing=12,
            )
        )
        self.sheets.chosen.connect(self._open)
        self.sheets.opened.connect(self.editor.grid.setFocus)

    def refresh(self) -> None:
        self.update_for(None)

    def update_for(self, changed: set[Key] | None) -> None:
        self.sheets.update_for(changed)
        if self.editor.sheet:
            self.editor.refresh()
            return
        alias = self.model.aliases.get(self.editor.sheet_id)
        if alias and alias.target in self.model.sheets:
            self._show(alias.target)
        elif self.sheets.table.items:
            self._show(self.sheets.table.items[0])
        else:
            self._side.setCurrentIndex(0)

    def _open(self, sheet_id: str) -> None:
        self.editor.open(sheet_id)
        self._side.setCurrentIndex(1)

    def _show(self, sheet_id: str) -> None:
        self._open(sheet_id)
        self.editor.refresh()
        self.sheets.show_current(sheet_id)

    def _start(self, game: Game) -> None:
        self.editor.finish_typing()
        if self.workspace.attempt(lambda: self._show(new_sheet(self.workspace.desk, game.id).id)):
            self.editor.grid.setFocus()

    def present(self, subject: object) -> None:
        if isinstance(subject, Game):
            self._start(subject)
        elif subject == "search":
            self.sheets.search.setFocus()
            self.sheets.search.selectAll()
            return
        elif isinstance(subject, Sheet):
            self._show(subject.id)
        elif isinstance(subject, Task) and subject.sheet:
            self._show(subject.sheet.id)
            if subject.round or subject.seat is not None:
                self.editor.grid.go_to((subject.round or paper_row(subject.sheet), subject.seat or 0))
        self.editor.grid.setFocus()

    def reveal_change(self, before: Event) -> None:
        """The cursor goes to the cell, so that the score typed next replaces the one undone."""
        changed = [sheet for sheet in self.model.sheets.values() if before.sheets.get(sheet.id) is not sheet]
        if len(changed) != 1:
            return
        sheet = changed[0]
        self._show(sheet.id)
        for player, number in filter(None, map(cell_of, changed_parts(before.sheets.get(sheet.id), sheet))):
            if player in sheet.players:
                self.editor.grid.go_to((number or paper_row(sheet), sheet.players.index(player)))
                return

    def printout(self) -> Request | None:
        return Request("sheets", sheets=(self.editor.sheet,)) if self.editor.sheet else None
