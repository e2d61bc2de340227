"""The grid that looks like the paper. It moves the cursor and takes typing; its owner decides what to do with it."""

from collections.abc import Callable
from enum import StrEnum

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication

from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.event.model import Event
from scorekeeper.event.scoring.sheet_check import SheetResult
from scorekeeper.event.sheets.cells import Cell, cell_entry
from scorekeeper.event.sheets.entries import Mark, entry_text
from scorekeeper.event.sheets.sheet import Kept, Sheet, Status
from scorekeeper.ui.kit.tables import Index
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.scores.grid.cell_editor import CellEditor
from scorekeeper.ui.scores.grid.name_list import NameList
from scorekeeper.ui.scores.grid.pause import Pause, has_left, is_typing
from scorekeeper.ui.scores.grid.view import GridView, Position
from scorekeeper.ui.workspace.preferences import Preferences
from scorekeeper.views.sheets.cells import CellKind, Shown, paper_row, round_of, row_of, sheet_view, total_row
from scorekeeper.views.sheets.name_offers import Offer
from scorekeeper.views.sheets.notes import Unsaved

Key = Qt.Key
ENTER = (Key.Key_Return, Key.Key_Enter)
_ARROWS = (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right)
_NAME_WIDTH = 240


class Direction(StrEnum):
    """The way that Enter goes."""

    ACROSS = "along"
    DOWN = "down"

    @classmethod
    def chosen(cls, preferences: Preferences) -> "Direction":
        return cls.DOWN if preferences.get("direction") == cls.DOWN else cls.ACROSS


class SheetGrid(GridView):
    score_typed = Signal(object, str)  # a cell, and its text
    cleared = Signal(object)  # the positions of the selected cells
    pasted = Signal(str)
    moved = Signal()
    finished = Signal()  # Enter with nothing typed, and nothing left to type
    hinted = Signal(str)

    def __init__(self, take_name: Callable[[int, Offer], bool] | None = None) -> None:
        """`take_name` is given a column and what was chosen for it, and says whether that was accepted."""
        self._editing: tuple[Position, Cell | None] | None = None
        super().__init__(has_menus=bool(take_name))
        self._event, self._take_name = Event(), take_name
        self.direction = Direction.ACROSS
        self.locked = self._arrows_leave = False
        self._unsaved: Unsaved = {}
        self.editor = CellEditor(self.viewport())
        self.editor.installEventFilter(self)
        self.editor.textChanged.connect(self._offer_names)
        self.names = NameList(self.editor)
        self.names.itemClicked.connect(lambda: self._enter(1))
        self._pause = Pause(self, self.viewport(), self.editor, self.names.viewport())
        self._pause.refused.connect(self.hinted)
        self.moved.connect(self._pause.end)
        self.doubleClicked.connect(lambda: self.begin_edit())
        self.doubleClicked.connect(self.editor.selectAll)  # or typing 8 over a 5 would make 58

    def show_sheet(self, event: Event, sheet: Sheet, result: SheetResult | None, unsaved: Unsaved) -> None:
        self._event, self._unsaved = event, unsaved
        if sheet != self.sheet:  # as after an undo
            self._pause.end()
        view = sheet_view(event, sheet, result, unsaved)
        if self._take_name and len(sheet.seats) < MAX_COLUMNS:
            for row, cells in enumerate(view.rows):
                cells.append(Shown(CellKind.VACANT, "" if row else "Type a name"))
        self.show_view(sheet, view)

    def cell_at(self, position: Position) -> Cell | None:
        number, column = round_of(self.sheet, position[0]), position[1]
        return (
            (self.sheet.players[column], number) if number is not None and 0 <= column < len(self.sheet.seats) else None
        )

    def text_at(self, position: Position) -> str:
        if cell := self.cell_at(position):
            return self._unsaved[cell][0] if cell in self._unsaved else entry_text(cell_entry(self.sheet, cell))
        shown = self.cells.cells[position[0]][position[1]]
        return {CellKind.VACANT: "", CellKind.PART_TOTAL: shown.text.strip("()")}.get(shown.kind, shown.text)

    def take_focus(self) -> None:
        """A button that kept the focus would swallow the scores typed after it."""
        self.commit()
        self.setFocus()

    def go_to_cell(self, cell: Cell) -> None:
        self.go_to((row_of(self.sheet, cell[1]), self.sheet.players.index(cell[0])))

    def go_to_next_name(self) -> None:
        self.go_to((0, min(len(self.sheet.seats), self.cells.columnCount() - 1)))

    def go_to_first_blank(self) -> None:
        stops, totals_only = self._stops(), self.sheet.kept is Kept.TOTALS
        blanks = (at for at in stops if not self.text_at(at) and (totals_only or at[0] != paper_row(self.sheet)))
        if len(self.sheet.seats) < self.sheet.spec.min_players:
            self.go_to_next_name()
        else:
            self.go_to(next(blanks, None) or next(iter(stops), (0, 0)))

    def guard_against_typing_on(self) -> None:
        """For a cell that the cursor has come to by itself, where a score would be lost or would not count."""
        cell = self.cell_at(self.position)
        if self.sheet.status is Status.VOID and not self.sheet.started:  # as the old sheets are after reseating
            self._pause.begin("This sheet is void. If it was played after all, choose More > Status > Counts.")
        elif cell and cell not in self._unsaved and self.text_at(self.position) and not self.locked:
            reason = "This sheet is already typed in. To change a score, click it first."
            self._pause.begin(reason, enter_answers=self.is_finished())

    def _stops(self) -> list[Position]:
        """The cells that Enter visits, in order. The paper's totals come last, so they are easy to leave out."""
        sheet, columns = self.sheet, range(len(self.sheet.seats))
        rounds = range(1, sheet.spec.rounds + 1) if sheet.kept is not Kept.TOTALS else ()
        stops = [(row, c) for row in rounds for c in columns if sheet.seats[c].entries[row - 1] is not Mark.AWAY]
        totals = [] if self.isRowHidden(paper_row(sheet)) else [(paper_row(sheet), column) for column in columns]
        return sorted(stops, key=self._order) + totals

    def _order(self, position: Position) -> tuple[int, ...]:
        down = self.direction is Direction.DOWN
        return (position[0] == paper_row(self.sheet), *(position[::-1] if down else position))

    def advance(self, step: int) -> None:
        row, column = here = self.position
        if row == 0 and step > 0 and column >= min(len(self.sheet.seats), MAX_COLUMNS - 1):
            self.go_to_first_blank()
        elif row == 0:
            self.go_to((0, max(0, min(column + step, self.cells.columnCount() - 1))))
        else:
            order = self._order(here)
            later = (at for at in self._stops()[::step] if (self._order(at) > order) == (step > 0) and at != here)
            self.go_to(next(later, here))

    def pass_over_absence(self) -> None:
        """Or the next score would go to a player who has just been marked away."""
        if (cell := self.cell_at(self.position)) and cell_entry(self.sheet, cell) is Mark.AWAY:
            self.advance(1)

    def is_finished(self) -> bool:
        """In the last cell, or at the start of a row of paper totals that is being left out."""
        sheet, (row, column) = self.sheet, self.position
        left_out = sheet.kept is not Kept.TOTALS and all(seat.paper_total is None for seat in sheet.seats)
        return row == paper_row(sheet) and (column == len(sheet.seats) - 1 or (column == 0 and left_out))

    def begin_edit(self, text: str | None = None) -> None:
        if self.position[0] == total_row(self.sheet) and not self.isRowHidden(paper_row(self.sheet)):
            self.go_to((paper_row(self.sheet), self.position[1]))  # the total is worked out, so this is the paper's
        position = self.position
        if self.locked:
            self.hinted.emit("The results are final. Reopen the event to change a score.")
        elif (position[0] == 0 and self._take_name) or self.cell_at(position):
            self._editing, self._arrows_leave = (position, self.cell_at(position)), text is not None
            self.scrollTo(self.currentIndex())
            self.editor.setGeometry(self._editor_box(position))
            self.editor.begin(self.text_at(position) if text is None else text, is_name=position[0] == 0)
            self._offer_names()

    def _editor_box(self, position: Position) -> QRect:
        box = self.visualRect(self.cells.index(*position))
        if position[0] == 0:
            box.setWidth(max(box.width(), scaled(_NAME_WIDTH)))
            box.moveRight(min(box.right(), self.viewport().width() - 1))
        return box

    def _offer_names(self) -> None:
        if self._editing and self._editing[1] is None:
            column = self._editing[0][1]
            others = [player for index, player in enumerate(self.sheet.players) if index != column]
            self.names.offer(self._event, others)

    def _end_edit(self) -> None:
        self._editing = None
        if self.editor.hasFocus() or self.window().focusWidget() is self.editor:
            self.setFocus()
        self.editor.hide()
        self.names.hide()

    def commit(self) -> None:
        """Hands over a score being typed. A half-typed name is dropped, as it would add a player by accident."""
        if editing := self._editing:
            self._end_edit()
            if editing[1]:
                self.score_typed.emit(editing[1], self.editor.text())

    def _enter(self, step: int) -> None:
        if not self._editing:
            return
        ((row, column), cell), text = self._editing, self.editor.text()
        if cell or not text.strip():
            self.commit()
            self.advance(step)
            if step > 0 and self.position == (row, column):
                self.guard_against_typing_on()
        elif not any(map(str.isalpha, text)) and not self._event.find_player(text):
            self._query("This row is for names. Clear it and press Enter to start on the scores.")
        elif (offer := self.names.choose()) is None:
            question = f"{self.names.question} Choose with the arrow keys and Enter, or press Esc to type it again."
            self._query(question)
            self._pause.begin(question)  # or the next name would take this column, and its scores
        elif self._take_name and self._take_name(column, offer):
            self._end_edit()
            self.go_to((0, column))
            if len(offer.names) > 1:
                self.go_to_next_name()
            else:
                self.advance(step)
        else:
            self.editor.selectAll()

    def _query(self, text: str) -> None:
        self.editor.selectAll()  # or the next thing typed would join it, and make a new player
        self.hinted.emit(text)
        QApplication.beep()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self._editing or watched is not self.editor:
            return super().eventFilter(watched, event)
        if has_left(event):  # switching to another window must not save half of a number
            self.commit()
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._editor_key(event)

    def _editor_key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key in (*ENTER, Key.Key_Tab, Key.Key_Backtab):
            self._enter(_step(event))
        elif key == Key.Key_Escape:
            self._end_edit()
            self.moved.emit()  # so that a question about the name goes too
        elif self.names.isVisible():
            if key not in _ARROWS[:2]:
                return False
            self.names.step(1 if key == Key.Key_Down else -1)
        elif key in _ARROWS[: 4 if self._arrows_leave else 2]:
            self.commit()
            super().keyPressEvent(event)
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selected = event.key(), sorted((index.row(), index.column()) for index in self.selectedIndexes())
        if self._editing:  # a key that the editor had no use for
            return
        if key in ENTER and _step(event) > 0 and self.is_finished():
            if not event.isAutoRepeat():
                self.finished.emit()
        elif key in ENTER:
            self.advance(_step(event))
        elif key == Key.Key_F2:
            self.begin_edit()
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self.cleared.emit(selected or [self.position])
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit(QApplication.clipboard().text())
        elif event.matches(QKeySequence.StandardKey.Copy):
            rows = [[self.text_at(p) for p in selected if p[0] == row] for row in sorted({row for row, _ in selected})]
            QApplication.clipboard().setText("\n".join(map("\t".join, rows)))
        elif is_typing(event):
            self.begin_edit(event.text())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """After a double click on an offered name, the second half must not move the cursor to the cell under it."""
        if self.indexAt(event.position().toPoint()) == self.currentIndex():
            super().mouseDoubleClickEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.begin_edit(event.commitString())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self._editing and self._editing[1] and current.isValid() and self.position != self._editing[0]:
            self.commit()
        if len(self.sheet.seats) in (current.column(), previous.column()):
            self.fit()
            if current.row() > 0 and current.column() == len(self.sheet.seats):  # there is nobody's score to type
                self.go_to_first_blank()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)  # so that a name can start with an accent
        self.moved.emit()

    def fit(self) -> None:
        super().fit()
        if self._editing:
            self.editor.setGeometry(self._editor_box(self._editing[0]))


def _step(event: QKeyEvent) -> int:
    return -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
