"""The list of sheets, and the box that opens or starts one by its number."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.event.model import Key
from scorekeeper.event.names.text import tidy
from scorekeeper.event.review.stakes import Stake
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import Item, button, column, field, row
from scorekeeper.ui.scores.grid.cursor import ENTER
from scorekeeper.ui.scores.grid.pause import Pause, is_typing
from scorekeeper.ui.scores.stack.sheet_rows import RowPainter, row_words
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.sheets import search as sheet_search
from scorekeeper.views.sheets.notes import is_unused
from scorekeeper.views.sheets.search import Found, Line, Pile, Start, Suggestion

_LOOKING, _NO_MATCH = "Looking…", "No sheet matches."
_CHOOSE = "Choose with the arrow keys, and press Enter. Esc clears the search."
_EMPTY = {
    Pile.IN_USE: "No sheets yet.",
    Pile.STILL_OUT: "Every printed sheet is back.",
    Pile.TO_CHECK: "Every complete sheet is checked.",
}


class SheetList(QWidget):
    chosen = Signal(str)  # to be looked at
    several_chosen = Signal(object)
    opened = Signal()  # to be worked on
    start_wanted = Signal(object, str)  # a game and a number
    pile_changed = Signal()
    stack_ready = Signal()  # of sheets to check

    def __init__(self, workspace: Workspace, *under_the_search: Item) -> None:
        super().__init__()
        self._workspace, self._worker = workspace, Worker(self)
        self.pile, self.to_check = Pile.IN_USE, dict[str, Stake | None]()
        self._open, self._last_game, self._by_number, self._filling = "", "", False, False
        self._listed_from = workspace.results.event
        self._stacked_from: Results | None = None
        self._rows: dict[Line, int] = {}
        self.search = field("Search the sheets", hint="Sheet number or name")
        self.search.setClearButtonEnabled(True)
        self.table: Table[Line] = Table(
            "Sheets", {"Sheet": 0}, lambda line: row_words(workspace.results, line, self._stake_of), lines=2, many=True
        )
        self.table.horizontalHeader().hide()
        self.table.setItemDelegate(RowPainter(self.table))
        self._piles = {
            pile: button(text, partial(self._toggle, pile), small=True)
            for pile, text in ((Pile.TO_CHECK, "Check the stack"), (Pile.STILL_OUT, "Still out"))
        }
        for each in self._piles.values():
            each.setCheckable(True)
        self.setLayout(column(self.search, *under_the_search, (self.table, 1), row(*self._piles.values(), spacing=6)))
        self.table.on_selection(self._choose)
        self.table.on_open(self._activate, one_click=True)
        self.search.textChanged.connect(self.refresh)
        for control in (self.search, self.table):
            control.installEventFilter(self)
        self._pause = Pause(self.table, self.table.viewport())
        self._pause.refused.connect(workspace.told)

    def _stake_of(self, sheet_id: str) -> Stake | None:
        return self.to_check.get(sheet_id)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in ENTER:
            if event.isAutoRepeat():
                return True
            if watched is self.search:
                self._take_search()
            else:
                self.table.with_current(self._activate)
        elif watched is self.search and event.key() == Qt.Key.Key_Down:
            self._enter_the_list()
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.ask_for_number()
        elif watched is self.table and is_typing(event):
            self.ask_for_number(event.text())
        else:
            return False
        return True

    def ask_for_number(self, start: str = "") -> None:
        self.search.setFocus()
        self.search.setText(start)

    def _toggle(self, pile: Pile) -> None:
        self.show_pile(Pile.IN_USE if pile is self.pile else pile)
        self.search.setFocus()

    def show_pile(self, pile: Pile) -> None:
        """The stack to check is always made afresh, so that its top sheet is the one that To do names."""
        if pile is not self.pile or pile is Pile.TO_CHECK:
            self.pile, self.to_check, self._stacked_from = pile, {}, None
            for each, control in self._piles.items():
                control.setChecked(each is pile)
            self.search.clear()
            self.refresh()
            self.pile_changed.emit()

    def _choose(self) -> None:
        if self._filling:
            return
        chosen = [line for line in self.table.selected if isinstance(line, str)]
        if len(chosen) > 1:
            self.several_chosen.emit(chosen)
        elif chosen:
            self._open = chosen[0]
            self.chosen.emit(chosen[0])

    def _enter_the_list(self) -> None:
        if self.table.items:
            if self.search.text() or self.table.current is None:
                self.table.select(self.table.items[0])
                self._choose()
            self.table.setFocus()

    def _take_search(self) -> None:
        """Rummy 13 or Golf 13? Typing must not start on a guess, least of all over a finished sheet."""
        results, lines = self._workspace.results, self.table.items
        if not tidy(self.search.text()):
            self.opened.emit()
            return
        sheets = [line for line in lines if isinstance(line, str)]
        waiting = len(sheets) == 1 and (self.pile is Pile.TO_CHECK or sheet_search.awaits_scores(results, sheets[0]))
        self._enter_the_list()
        if self._worker.busy:
            return
        if len(lines) == 1 or waiting:
            self._activate(lines[0])
        elif lines:
            self._workspace.told.emit(_CHOOSE)
            self._pause.begin(_CHOOSE, enter_answers=True)  # or a score would be taken for another sheet's number

    def _activate(self, line: Line) -> None:
        if len(self.table.selected) > 1:
            return
        if isinstance(line, Suggestion):
            self.ask_for_number(line.name)
        elif isinstance(line, Start):
            self.start_wanted.emit(line.game, line.number)
        else:
            self._open = line
            self.chosen.emit(line)
            if self._by_number:
                self.search.clear()
            self.show_current(line)
            self.opened.emit()

    def refresh(self) -> None:
        results, text = self._workspace.results, tidy(self.search.text())
        event = self._listed_from = results.event
        self._worker.cancel()
        find = partial(sheet_search.find_sheets, results, text, self._last_game)
        if sheet_search.looks_at_every_sheet(text):
            self._show_lines([], _LOOKING)
            self._worker.start(lambda _: find(), self._show_found)
        elif text:
            self._show_found(find())
        elif self.pile is Pile.TO_CHECK:
            self._show_lines(list(self.to_check), "" if self._stacked_from else _LOOKING)
            if results is not self._stacked_from:
                self._worker.start(partial(sheet_search.to_check, results), partial(self._show_stack, results))
        elif self.pile is Pile.STILL_OUT:
            self._show_lines(sheet_search.still_out(event))
        else:
            self._show_lines(sheet_search.in_use(event, self._open))

    def _show_found(self, found: Found) -> None:
        checking = self.pile is Pile.TO_CHECK
        self._show_lines([line for line in found.lines if not (checking and isinstance(line, Start))], _NO_MATCH)
        self._by_number = found.by_number

    def _show_stack(self, results: Results, to_check: dict[str, Stake | None]) -> None:
        first_time, self._stacked_from, self.to_check = not self._stacked_from, results, to_check
        self._show_lines(list(to_check))
        if first_time and self.window().focusWidget() is self.search:  # or work on a sheet has already begun
            self.stack_ready.emit()

    def _show_lines(self, lines: Sequence[Line], if_empty: str = "") -> None:
        self.table.empty = if_empty or _EMPTY[self.pile]
        self._rows, self._by_number = {line: index for index, line in enumerate(lines)}, False
        self._filling = True
        self.table.show_items(lines)
        if not self.table.selected and self._open in self._rows and not self.search.text():
            self.table.select(self._open)
        self._filling = False

    def update_for(self, changed: set[Key] | None) -> None:
        """Sorts the sheets again only if the change can have moved one."""
        before, after = self._listed_from.sheets, self._workspace.results.event.sheets
        sheets = [each for kind, each in changed or () if kind == "sheets"]
        if changed is None or any(_listing(before.get(each)) != _listing(after.get(each)) for each in sheets):
            self.refresh()
        elif len(sheets) == len(changed):
            for row_number in (self._rows[each] for each in sheets if each in self._rows):
                self.table.redraw(row_number)
        elif self.search.text() or self.pile is Pile.TO_CHECK:
            self.refresh()
        else:
            self._show_lines(self.table.items)

    def show_current(self, sheet_id: str) -> None:
        """It is listed even if it would not be otherwise, and the next sheet is likely to be of its game."""
        self._open, sheet = sheet_id, self._workspace.results.event.sheets.get(sheet_id)
        if not sheet:
            return
        self._last_game = sheet.game
        if sheet_id not in self._rows and self.search.text():
            self.search.clear()
        elif sheet_id not in self._rows and self.pile is Pile.IN_USE:
            self.refresh()
        self._filling = True
        self.table.selectionModel().clear()
        self.table.select(sheet_id)
        self._filling = False


def _listing(sheet: Sheet | None) -> object:
    """What decides whether a sheet is listed, and where."""
    return sheet and (sheet.number, sheet.date, sheet.status, is_unused(sheet), sheet.verification)
