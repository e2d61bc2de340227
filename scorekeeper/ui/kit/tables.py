"""A read-only table over a list of values. A row's text is worked out only when it is drawn."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from scorekeeper.ui.kit.theme import colour, font
from scorekeeper.ui.kit.widgets import tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NO_PARENT = QModelIndex()

# Looking up a Qt enum is slow, and `data` runs for every role of every cell.
_DISPLAY, _TIP, _ALIGNMENT, _FONT, _INK = (
    role.value
    for role in (Role.DisplayRole, Role.ToolTipRole, Role.TextAlignmentRole, Role.FontRole, Role.ForegroundRole)
)
CENTRE, LEFT = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
WRAPPED = Qt.TextFlag.TextWordWrap.value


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
        table = self._table
        if role in (_DISPLAY, _TIP):
            text = table.texts(index.row())[index.column()]
            return text if role == _DISPLAY else tooltip(text) if len(text) > 20 else None
        if role == _ALIGNMENT:
            return CENTRE if index.column() in table.centred else LEFT
        if role == _FONT and table.tone(table.items[index.row()]) == "bold":
            return font(15, bold=True)
        if role == _INK and (tone := table.tone(table.items[index.row()])) not in ("", "bold"):
            return colour(tone)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal:
            return self._table.headings[section]
        return (CENTRE if section in self._table.centred else LEFT) if role == _ALIGNMENT else None


class Table(QTableView, Generic[T]):
    """`columns` maps headings to widths, where 0 shares what is left. `tone` names a row's colour, or `bold`."""

    def __init__(
        self,
        name: str,
        columns: dict[str, int],
        cells: Callable[[T], Sequence[str]],
        *,
        centred: Collection[int] = (),
        tone: Callable[[T], str] = lambda _: "",
        identity: Callable[[T], object] = lambda item: item,
        empty: str = "",
        lines: int = 1,
    ) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.headings: list[str] = []
        self.centred, self.tone, self.empty = centred, tone, empty
        self._cells, self._identity, self._model = cells, identity, _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setWordWrap(lines > 1)
        # Long names often differ only at the end.
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle if lines == 1 else Qt.TextElideMode.ElideRight)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(12 + 20 * lines)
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
            self.setColumnWidth(index, width or 100)

    def texts(self, row: int) -> Sequence[str]:
        if row not in self._model.texts:
            self._model.texts[row] = self._cells(self.items[row])
        return self._model.texts[row]

    def show_items(self, items: Sequence[T], *, always_selected: bool = False) -> None:
        """Keeps the selection and the scroll position. `always_selected` moves on from a row that has gone."""
        chosen, row, scrolled = self.current, self.currentIndex().row(), self.verticalScrollBar().value()
        self._model.beginResetModel()
        self.items, self._model.texts = items, {}
        self._model.endResetModel()
        if chosen is not None:
            self.select(self._identity(chosen))
        if always_selected and self.current is None:
            self._select_row(row)
        self.verticalScrollBar().setValue(scrolled)

    def redraw(self, row: int) -> None:
        self._model.texts.pop(row, None)
        self._model.dataChanged.emit(self._model.index(row, 0), self._model.index(row, len(self.headings) - 1))

    def select(self, identity: object) -> None:
        found = next((row for row, item in enumerate(self.items) if self._identity(item) == identity), None)
        if found is not None:
            self._select_row(found)

    def _select_row(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(max(0, min(row, len(self.items) - 1)), 0))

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
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Stray typing must not move the selection."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                painter.drawText(self.viewport().rect().adjusted(20, 0, -20, 0), CENTRE.value | WRAPPED, self.empty)
