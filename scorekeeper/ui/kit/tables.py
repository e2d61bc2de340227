"""A read-only table over a list of values. A row's text is worked out only when it is drawn."""

from collections.abc import Callable, Collection, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from scorekeeper.ui.kit.marks import Mark
from scorekeeper.ui.kit.theme import CENTRE, LEFT, RIGHT, WRAPPED, colour, font, scaled
from scorekeeper.ui.kit.widgets import tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_Selecting = QItemSelectionModel.SelectionFlag
NO_PARENT = QModelIndex()

# Looking up a Qt enum is slow, and these are needed for every cell.
_DISPLAY, _TIP, _ALIGNMENT = (role.value for role in (Role.DisplayRole, Role.ToolTipRole, Role.TextAlignmentRole))
_PADDING, _LINE_HEIGHT, _ROW_PADDING = 8, 20, 16
_DASH = 6


class _Model(QAbstractTableModel):
    def __init__(self, table: "Table[Any]") -> None:
        super().__init__(table)
        self._table = table
        self.texts: dict[int, Sequence[str]] = {}

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self._table.items)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self._table.headings)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _TIP):
            return None
        text = str(self._table.texts(index.row())[index.column()])
        return text if role == _DISPLAY else tooltip(text) if len(text) > 12 else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal:
            return self._table.headings[section]
        return self._table.alignment(section) if role == _ALIGNMENT else None


class _Cells(QStyledItemDelegate):
    def __init__(self, table: "Table[Any]") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, box, row, column = self._table, option.rect, index.row(), index.column()
        if table.selectionModel().isSelected(index):
            painter.fillRect(box, colour("selected"))
            if column == 0 and row == table.currentIndex().row():  # the tint alone is lost in the sun
                painter.fillRect(box.x(), box.y(), 3, box.height(), colour("accent"))
        if row < len(table.items) - 1:
            painter.fillRect(box.x(), box.bottom(), box.width(), 1, colour("line"))
        if table.ruled_under(table.items[row]):
            for left in range(box.x() - box.x() % (2 * _DASH), box.right(), 2 * _DASH):
                painter.fillRect(box.intersected(QRect(left, box.bottom() - 1, _DASH, 2)), colour("accent"))
        text, room = table.texts(row)[column], box.adjusted(_PADDING, 0, -_PADDING, 0)
        if isinstance(text, Mark):
            text.draw(painter, QRectF(room), table.alignment(column))
            return
        tone = "muted" if column in table.quiet else table.tone(table.items[row])
        painter.setFont(font(bold=tone == "bold"))
        painter.setPen(colour("text" if tone in ("", "bold") else tone))
        if not table.wraps:  # long names often differ only at the end
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room.width())
        painter.drawText(room, table.alignment(column).value | WRAPPED * table.wraps, text)


class Table(QTableView, Generic[T]):
    """`columns` maps headings to widths, where 0 shares what is left. `tone` names a row's colour, or `bold`.

    A cell is text or a `Mark`. `quiet` columns are grey. With `wrap`, or more `lines` than one, a row grows until all
    its text shows. `many` lets Shift and Ctrl select several rows.
    """

    def __init__(
        self,
        name: str,
        columns: dict[str, int],
        cells: Callable[[T], Sequence[str]],
        *,
        centred: Collection[int] = (),
        right: Collection[int] = (),
        quiet: Collection[int] = (),
        tone: Callable[[T], str] = lambda _: "",
        identity: Callable[[T], object] = lambda item: item,
        empty: str = "",
        lines: int = 1,
        wrap: bool = False,
        many: bool = False,
    ) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.headings: list[str] = []
        self.centred, self.right, self.quiet = centred, right, quiet
        self.tone, self.empty, self.wraps = tone, empty, wrap or lines > 1
        self.ruled_under: Callable[[T], bool] = lambda _: False  # a dashed line, such as the cut
        self._cells, self._identity, self._model = cells, identity, _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        modes = QTableView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if many else modes.SingleSelection)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(scaled(_ROW_PADDING + _LINE_HEIGHT * lines))
        self.horizontalHeader().setHighlightSections(False)
        self.set_columns(columns)

    def set_columns(self, columns: dict[str, int]) -> None:
        if list(columns) == self.headings:
            return
        self._model.beginResetModel()
        self.headings, self.items = list(columns), ()
        self._model.endResetModel()
        for index, width in enumerate(columns.values()):
            mode = QHeaderView.ResizeMode.Interactive if width else QHeaderView.ResizeMode.Stretch
            self.horizontalHeader().setSectionResizeMode(index, mode)
            self.setColumnWidth(index, scaled(width or 100))

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        return CENTRE if column in self.centred else RIGHT if column in self.right else LEFT

    def texts(self, row: int) -> Sequence[str]:
        if row not in self._model.texts:
            self._model.texts[row] = self._cells(self.items[row])
        return self._model.texts[row]

    def show_items(self, items: Sequence[T], *, always_selected: bool = False) -> None:
        """Keeps the selection and the scroll position. `always_selected` moves on from a row that has gone."""
        chosen, row, scrolled = self.current, self.currentIndex().row(), self.verticalScrollBar().value()
        several = set(map(self._identity, self.selected))
        self._model.beginResetModel()
        self.items, self._model.texts = items, {}
        self._model.endResetModel()
        if chosen is not None:
            self.select(self._identity(chosen))
        if len(several) > 1:
            self._select_also(several)
        if always_selected and self.current is None:
            self._select_row(row)
        self.verticalScrollBar().setValue(scrolled)

    def redraw(self, row: int) -> None:
        drawn = self._model.texts.pop(row, None)
        if drawn is not None and drawn != self.texts(row):
            self._model.dataChanged.emit(self._model.index(row, 0), self._model.index(row, len(self.headings) - 1))

    def select(self, identity: object) -> None:
        found = next((row for row, item in enumerate(self.items) if self._identity(item) == identity), None)
        if found is not None:
            self._select_row(found)

    def _select_row(self, row: int) -> None:
        index = self._model.index(max(0, min(row, len(self.items) - 1)), 0)
        self.selectionModel().setCurrentIndex(index, _Selecting.ClearAndSelect | _Selecting.Rows)

    def _select_also(self, identities: set[object]) -> None:
        selection, first = QItemSelection(), 0
        for wanted, run in groupby(self._identity(item) in identities for item in self.items):
            length = len(list(run))
            if wanted:
                selection.select(self._model.index(first, 0), self._model.index(first + length - 1, 0))
            first += length
        self.selectionModel().select(selection, _Selecting.ClearAndSelect | _Selecting.Rows)

    @property
    def selected(self) -> list[T]:
        spans = self.selectionModel().selection()
        rows = {row for at in range(spans.count()) for row in range(spans.at(at).top(), spans.at(at).bottom() + 1)}
        return [self.items[row] for row in sorted(rows) if row < len(self.items)]

    def on_selection(self, handler: Callable[[], object]) -> None:
        self.selectionModel().selectionChanged.connect(lambda *_: handler())

    @property
    def current(self) -> T | None:
        row = self.currentIndex().row()
        return self.items[row] if 0 <= row < len(self.items) else None

    def with_current(self, action: Callable[[T], object]) -> None:
        if (item := self.current) is not None:
            action(item)

    def on_current(self, handler: Callable[[], object]) -> None:
        self.selectionModel().currentRowChanged.connect(lambda *_: handler())

    def on_open(self, handler: Callable[[T], object], *, one_click: bool = False) -> None:
        """By Enter or a double click."""
        self.activated.connect(lambda index: handler(self.items[index.row()]))
        if one_click:
            self.clicked.connect(lambda index: handler(self.items[index.row()]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):  # Qt would move along the row
            self._select_row(0 if event.key() == Qt.Key.Key_Home else len(self.items))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.activated.emit(self.currentIndex())  # Qt does this itself, but not on a Mac
            event.ignore()  # it is also for a dialog's main button
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Stray typing must not move the selection."""

    def _fit_visible_rows(self) -> None:
        """Measuring every row would hold the window on a long list."""
        metrics, least = QFontMetrics(font(bold=True)), self.verticalHeader().defaultSectionSize()
        for row in range(max(self.rowAt(0), 0), len(self.items)):
            if self.rowViewportPosition(row) > self.viewport().height():
                break
            needed = max(
                metrics.boundingRect(0, 0, self.columnWidth(column) - 2 * _PADDING, 0, WRAPPED, text).height()
                for column, text in enumerate(self.texts(row))
                if not isinstance(text, Mark)
            )
            self.setRowHeight(row, max(least, needed + scaled(_ROW_PADDING)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.wraps and isinstance(self.itemDelegate(), _Cells):
            self._fit_visible_rows()
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                painter.drawText(self.viewport().rect().adjusted(20, 0, -20, 0), CENTRE.value | WRAPPED, self.empty)
