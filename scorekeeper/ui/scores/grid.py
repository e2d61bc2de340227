"""The grid that looks like the paper. It moves the cursor and takes typing; its owner decides what to do with it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView, QWidget

from scorekeeper.event.model.cells import Cell, cell_entry
from scorekeeper.event.model.entries import Mark, entry_text
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.games import RUMMY
from scorekeeper.event.model.sheet import Kept, Sheet
from scorekeeper.event.scoring.sheet_check import SheetResult
from scorekeeper.ui.kit.tables import Index
from scorekeeper.ui.kit.widgets import field
from scorekeeper.ui.scores.cells import Position, grid_cells, paper_row, round_of, row_titles
from scorekeeper.ui.scores.name_list import NameList
from scorekeeper.ui.scores.painting import CellPainter, GridModel

Key = Qt.Key
_ENTER = (Key.Key_Return, Key.Key_Enter)
_ARROWS = (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right)
_NOTES_WIDTH, _ADD_WIDTH, _NARROWEST, _WIDEST = 230, 60, 76, 130


class SheetGrid(QTableView):
    score_typed = Signal(object, str)  # a cell, and its text
    cleared = Signal(object)  # the positions of the selected cells
    pasted = Signal(str)
    moved = Signal()
    finished = Signal()  # Enter in the last cell
    hinted = Signal(str)

    def __init__(self, take_name: Callable[[int, str], bool] | None = None) -> None:
        """`take_name` is given a column and a name, and says whether it was accepted."""
        super().__init__()
        self.sheet, self._event = Sheet("", RUMMY, ""), Event()
        self.down_columns = self.locked = self._arrows_leave = False
        self._take_name = take_name
        self._unsaved: Mapping[Cell, tuple[str, str]] = {}
        self._editing: tuple[Position, Cell | None] | None = None
        self.setViewport(QWidget())  # to hand over Qt's own, PySide would spend 20 ms loading every kind of widget
        self.cells = GridModel(self)
        self.setModel(self.cells)
        self.setItemDelegate(CellPainter(self, self.cells))
        self.setAccessibleName("Scoresheet")
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setMinimumSectionSize(20)
        self.verticalHeader().setFixedWidth(104)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setSectionsClickable(False)
        self.editor = field("Score or name")
        self.editor.setParent(self.viewport())
        self.editor.setObjectName("cell")
        self.editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.editor.hide()
        self.editor.installEventFilter(self)
        self.editor.textChanged.connect(self._offer_names)
        self.names = NameList(self.viewport())
        self.names.itemClicked.connect(lambda: self._enter(1))
        self.doubleClicked.connect(lambda: self.begin_edit())
        self.doubleClicked.connect(self.editor.selectAll)  # or typing 8 over a 5 would make 58

    def show_sheet(
        self, event: Event, sheet: Sheet, result: SheetResult | None, unsaved: Mapping[Cell, tuple[str, str]]
    ) -> None:
        self._event, self.sheet, self._unsaved, (row, column) = event, sheet, unsaved, self.position
        if self.cells.show(grid_cells(event, sheet, result, unsaved), row_titles(sheet)):
            self._fit()
            self.go_to((min(max(row, 0), paper_row(sheet)), min(max(column, 0), self.cells.columnCount() - 2)))

    @property
    def position(self) -> Position:
        return self.currentIndex().row(), self.currentIndex().column()

    def cell_at(self, position: Position) -> Cell | None:
        number, column = round_of(self.sheet, position[0]), position[1]
        return (
            (self.sheet.players[column], number) if number is not None and 0 <= column < len(self.sheet.seats) else None
        )

    def text_at(self, position: Position) -> str:
        if cell := self.cell_at(position):
            return self._unsaved[cell][0] if cell in self._unsaved else entry_text(cell_entry(self.sheet, cell))
        shown = self.cells.cells[position[0]][position[1]]
        return shown.text if shown.kind in ("name", "total") else ""

    def go_to(self, position: Position) -> None:
        self.setCurrentIndex(self.cells.index(*position))

    def go_to_first_blank(self) -> None:
        stops = self._stops()
        blank = next((stop for stop in stops if not self.text_at(stop) and stop[0] != paper_row(self.sheet)), None)
        needs_names = len(self.sheet.seats) < self.sheet.spec.min_players
        self.go_to((0, len(self.sheet.seats)) if needs_names else blank or next(iter(stops), (0, 0)))

    def _stops(self) -> list[Position]:
        """The cells that Enter visits, in order. The paper's totals come last, so they are easy to leave out."""
        sheet, columns = self.sheet, range(len(self.sheet.seats))
        rounds = range(1, sheet.spec.rounds + 1) if sheet.kept is not Kept.TOTALS else ()
        stops = [(row, c) for row in rounds for c in columns if sheet.seats[c].entries[row - 1] is not Mark.AWAY]
        return sorted(stops, key=self._order) + [(paper_row(sheet), column) for column in columns]

    def _order(self, position: Position) -> tuple[int, ...]:
        return (position[0] == paper_row(self.sheet), *(position[::-1] if self.down_columns else position))

    def advance(self, step: int, *, named: bool = False) -> None:
        row, column = here = self.position
        stops = self._stops()
        if row == 0:
            if step < 0 or named or column < len(self.sheet.seats):
                self.go_to((0, max(0, min(column + step, self.cells.columnCount() - 2))))
            else:
                self.go_to_first_blank()
        elif later := [
            stop for stop in stops[::step] if (self._order(stop) > self._order(here)) == (step > 0) and stop != here
        ]:
            self.go_to(later[0])
        elif step > 0:
            self.finished.emit()

    def begin_edit(self, text: str | None = None) -> None:
        position = self.position
        is_name = position[0] == 0 and self._take_name and position[1] < self.cells.columnCount() - 1
        if self.locked:
            self.hinted.emit("The results are final. Reopen the event to change a score.")
        elif is_name or self.cell_at(position):
            self._editing, self._arrows_leave = (position, self.cell_at(position)), text is not None
            self.scrollTo(self.currentIndex())
            box = self.visualRect(self.currentIndex())
            box.setWidth(max(box.width(), 170 if is_name else 0))
            self.editor.setGeometry(box)
            self.editor.setText(self.text_at(position) if text is None else text)
            self.editor.show()
            self.editor.setFocus()
            self._offer_names()

    def _offer_names(self) -> None:
        if self._editing and self._editing[1] is None:
            column = self._editing[0][1]
            others = [player for index, player in enumerate(self.sheet.players) if index != column]
            self.names.offer(self._event, self.editor.text(), others, self.editor.geometry())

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
        (_, column), cell = self._editing
        if cell or not self.editor.text().strip():
            self.commit()
            self.advance(step)
        elif not any(map(str.isalpha, self.editor.text())) and not self._event.find_player(self.editor.text()):
            self._query("This row is for names. Clear it and press Enter to start on the scores.")
        elif self.names.chosen is None:
            self._query("Who is this? Choose with the arrow keys, then press Enter.")
        elif self._take_name and self._take_name(column, self.names.chosen):
            self._end_edit()
            self.go_to((0, column))
            self.advance(step, named=True)
        else:
            self.editor.selectAll()

    def _query(self, text: str) -> None:
        self.editor.selectAll()  # or the next thing typed would join it, and make a new player
        self.hinted.emit(text)
        QApplication.beep()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self.editor or not self._editing:
            return super().eventFilter(watched, event)
        if isinstance(event, QFocusEvent) and event.lostFocus():
            # Switching to another window must not save half of a number.
            if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
                self.commit()
            return False
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._editor_key(event)

    def _editor_key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key in (*_ENTER, Key.Key_Tab, Key.Key_Backtab):
            self._enter(_direction(event))
        elif key == Key.Key_Escape:
            self._end_edit()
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
        if key in _ENTER:
            self.advance(_direction(event))
        elif key == Key.Key_F2:
            self.begin_edit()
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self.cleared.emit(selected or [self.position])
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit(QApplication.clipboard().text())
        elif event.matches(QKeySequence.StandardKey.Copy):
            rows = [[self.text_at(p) for p in selected if p[0] == row] for row in sorted({row for row, _ in selected})]
            QApplication.clipboard().setText("\n".join(map("\t".join, rows)))
        elif event.text().strip() and event.text().isprintable() and not _is_shortcut(event):
            self.begin_edit(event.text())
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would redraw every cell, twice for each score typed."""
        self.viewport().update(self.visualRect(self.currentIndex()))

    focusOutEvent = focusInEvent

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.begin_edit(event.commitString())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self._editing and self._editing[1] and current.isValid() and self.position != self._editing[0]:
            self.commit()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)  # so that a name can start with an accent
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        rows, players, room = self.cells.rowCount(), len(self.sheet.seats), self.maximumViewportSize()
        if not rows:
            return
        width = max(_NARROWEST, min(_WIDEST, (room.width() - _NOTES_WIDTH - _ADD_WIDTH) // max(players, 1)))
        for column in range(self.cells.columnCount() - 1):
            self.setColumnWidth(column, width if column < players else _ADD_WIDTH if players > 3 else _WIDEST)
        height = max(24, min(44, (room.height() - 14) // rows))
        for row in range(rows):
            self.setRowHeight(row, height if row else max(36, min(56, room.height() - height * (rows - 1))))
        if self._editing:
            self.editor.move(self.visualRect(self.cells.index(*self._editing[0])).topLeft())


def _direction(event: QKeyEvent) -> int:
    return -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1


def _is_shortcut(event: QKeyEvent) -> bool:
    """Control and Alt together are AltGr on Windows, which types letters."""
    held = event.modifiers()
    return bool(held & Qt.KeyboardModifier.ControlModifier) != bool(held & Qt.KeyboardModifier.AltModifier)
