"""The grid as it is seen: it fills its room, and keeps the names and totals in view on a long sheet."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from scorekeeper.event.games.game import RUMMY
from scorekeeper.event.sheets.sheet import Kept, Sheet
from scorekeeper.ui.kit.tables import Index
from scorekeeper.ui.kit.theme import colour, scaled
from scorekeeper.ui.scores.grid.model import GridModel
from scorekeeper.ui.scores.grid.painting import (
    arrow_box,
    name_width,
    paint_arrow,
    paint_cell,
    paint_cursor,
    paint_label,
)
from scorekeeper.views.sheets.cells import SheetView, paper_row, total_row

Position = tuple[int, int]  # row and column

_LABELS, _NARROWEST, _FRAME = 112, 56, 24
_ARROW_REACH = 8
_LOWEST, _HIGHEST, _LOWEST_NAMES, _HIGHEST_NAMES = 24, 44, 36, 56


class GridView(QTableView):
    player_menu_wanted = Signal(int, QPoint)  # a column, and where on the screen
    round_menu_wanted = Signal(int, QPoint)

    def __init__(self, *, has_menus: bool) -> None:
        super().__init__()
        self.sheet, self._has_menus = Sheet("", RUMMY, ""), has_menus
        self.paperless = False  # so an empty row for the paper's totals is left out
        self._shape: object = None
        self._pinned: tuple[_PinnedRow, ...] = ()
        self.setViewport(QWidget())  # to hand over Qt's own, PySide would spend 20 ms loading every kind of widget
        self.cells = GridModel(self)
        self._labels = _RowLabels(self)
        self.setVerticalHeader(self._labels)
        self.setModel(self.cells)
        self.setItemDelegate(_CellPainter(self))
        self.setAccessibleName("Scoresheet")
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().hide()
        self._pinned = _PinnedRow(self), _PinnedRow(self)

    @property
    def position(self) -> Position:
        return self.currentIndex().row(), self.currentIndex().column()

    def go_to(self, position: Position) -> None:
        self.setCurrentIndex(self.cells.index(*position))

    def has_player_menu(self, index: Index) -> bool:
        return self._has_menus and index.row() == 0 and index.column() < len(self.sheet.seats)

    def has_round_menu(self, row: int) -> bool:
        return self._has_menus and bool(self.sheet.seats) and 1 <= row <= self.sheet.spec.rounds

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        box = self.visualRect(index)
        on_arrow = self.has_player_menu(index) and point.x() >= arrow_box(box).left() - _ARROW_REACH
        if on_arrow and event.button() == Qt.MouseButton.LeftButton:
            self.player_menu_wanted.emit(index.column(), self.viewport().mapToGlobal(box.bottomLeft()))
        else:
            super().mousePressEvent(event)

    def show_view(self, sheet: Sheet, view: SheetView) -> None:
        (row, column), self.sheet = self.position, sheet
        no_paper = self.paperless and all(seat.paper_total is None for seat in sheet.seats)
        for each, (old, new) in enumerate(zip(self.cells.labels, view.labels, strict=False)):
            if old != new:  # told by the model, Qt would redraw every cell as well
                self._labels.updateSection(each)
        reset, shape = self.cells.show(view), (sheet.kept, view.rows[0], no_paper)
        if reset or shape != self._shape:
            self._shape = shape
            for each in range(1, paper_row(sheet) + 1):  # the last may have been a round of another game
                self.setRowHidden(each, sheet.kept is Kept.TOTALS and each != paper_row(sheet))
            if no_paper and sheet.kept is not Kept.TOTALS:
                self.hideRow(paper_row(sheet))
                row = min(row, sheet.spec.rounds)
            row = min(max(row, 0), paper_row(sheet))
            self.go_to((paper_row(sheet) if self.isRowHidden(row) else row, max(min(column, len(sheet.seats) - 1), 0)))
            self.fit()
        for pinned in self._pinned:
            pinned.update()

    def fit(self) -> None:
        """The column for another name shows only while one is wanted."""
        sheet, room = self.sheet, self.viewport().size()
        if not self.cells.cells:
            return
        wanted = self.position[1] == len(sheet.seats) or len(sheet.seats) < sheet.spec.min_players
        columns = min(len(sheet.seats) + wanted, self.cells.columnCount())
        for column in range(self.cells.columnCount()):
            self.setColumnHidden(column, column >= columns)
        self._share_width(columns)
        rows = 1 if sheet.kept is Kept.TOTALS else paper_row(sheet) - self.isRowHidden(paper_row(sheet))
        height = max(scaled(_LOWEST), min(scaled(_HIGHEST), (room.height() - scaled(_LOWEST_NAMES)) // rows))
        self.setRowHeight(0, max(scaled(_LOWEST_NAMES), min(scaled(_HIGHEST_NAMES), room.height() - height * rows)))
        for row in range(1, paper_row(sheet) + 1):
            self.setRowHeight(row, height)
        self._pin()

    def _share_width(self, columns: int) -> None:
        """Equally, except that a long name takes what it needs and the others can spare."""
        needs, narrowest = [name_width(cell.text) for cell in self.cells.cells[0][:columns]], scaled(_NARROWEST)
        left = max(self.viewport().width(), columns * narrowest)
        for done, column in enumerate(sorted(range(columns), key=lambda each: -needs[each])):
            to_come = columns - done - 1
            width = max(left // (to_come + 1), min(needs[column], left - to_come * narrowest))
            self.setColumnWidth(column, width)
            left -= width

    def least_width(self) -> int:
        """That shows every player, with the frame and a scroll bar."""
        return max(self.minimumWidth(), scaled(_LABELS + _NARROWEST * len(self.sheet.seats)) + _FRAME)

    def _pin(self) -> None:
        if not (self._pinned and self.cells.cells):
            return
        (names, totals), room, row = self._pinned, self.viewport().height(), total_row(self.sheet)
        names.place(0, 0, wanted=self.rowViewportPosition(0) < 0)
        top = room - self.rowHeight(row)
        totals.place(row, top, wanted=not self.isRowHidden(row) and self.rowViewportPosition(row) > top)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._pin()

    def scrollTo(self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible) -> None:
        """A round must not stop under a pinned row."""
        super().scrollTo(index, hint)
        bar = self.verticalScrollBar()
        if bar.maximum() and 0 < index.row() < total_row(self.sheet):
            top, height = self.rowViewportPosition(index.row()), self.rowHeight(index.row())
            above, below = top - self.rowHeight(0), top + 2 * height - self.viewport().height()
            bar.setValue(bar.value() + (above if above < 0 else max(below, 0)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would redraw every cell, twice for each score typed."""
        self.viewport().update(self.visualRect(self.currentIndex()))

    focusOutEvent = focusInEvent


class _CellPainter(QStyledItemDelegate):
    def __init__(self, grid: GridView) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, box = self._grid, option.rect
        cell = grid.cells.cells[index.row()][index.column()]
        paint_cell(painter, box, cell, selected=grid.selectionModel().isSelected(index))
        if grid.has_player_menu(index):
            paint_arrow(painter, box)
        if index == grid.currentIndex():
            paint_cursor(painter, box, focused=grid.hasFocus())


class _RowLabels(QHeaderView):
    def __init__(self, grid: GridView) -> None:
        super().__init__(Qt.Orientation.Vertical, grid)
        self._grid = grid
        self.setMinimumSectionSize(_LOWEST)
        self.setFixedWidth(scaled(_LABELS))
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, box: QRect, row: int) -> None:
        if box.isValid():
            paint_label(painter, box, self._grid.cells.labels[row], is_total=row == total_row(self._grid.sheet))
            if self._grid.has_round_menu(row):
                paint_arrow(painter, box)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.logicalIndexAt(event.position().toPoint())
        if self._grid.has_round_menu(row):
            corner = QPoint(0, self.sectionViewportPosition(row) + self.sectionSize(row))
            self._grid.round_menu_wanted.emit(row, self.mapToGlobal(corner))


class _PinnedRow(QWidget):
    """A copy of a row that has scrolled out of view."""

    def __init__(self, grid: GridView) -> None:
        super().__init__(grid)
        self._grid, self._row = grid, 0
        self.hide()

    def place(self, row: int, top: int, *, wanted: bool) -> None:
        self._row, room, labels = row, self._grid.viewport().geometry(), scaled(_LABELS)
        self.setGeometry(room.left() - labels, room.top() + top, labels + room.width(), self._grid.rowHeight(row))
        self.setVisible(wanted)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grid.go_to((self._row, max(self._grid.columnAt(int(event.position().x()) - scaled(_LABELS)), 0)))

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, labels = self._grid, scaled(_LABELS)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("line"))
            for column, cell in enumerate(grid.cells.cells[self._row]):
                if not grid.isColumnHidden(column):
                    left = labels + grid.columnViewportPosition(column)
                    box = QRect(left, 0, grid.columnWidth(column) - 1, self.height() - 1)
                    painter.fillRect(box, colour("base"))
                    paint_cell(painter, box, cell)
            label = grid.cells.labels[self._row]
            paint_label(painter, QRect(0, 0, labels, self.height()), label, is_total=bool(self._row))
