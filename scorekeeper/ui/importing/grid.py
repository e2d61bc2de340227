"""The organizer's own spreadsheet, coloured by what each cell is taken for."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QItemSelectionRange,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from scorekeeper.exchange.files.grid import column_letter
from scorekeeper.exchange.mapping.answers import KEY_ROLES, LEFT_OUT, NAME_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.table import Line
from scorekeeper.exchange.plan.preview import Roles
from scorekeeper.ui.kit.theme import LEFT, RIGHT, colour, font, scaled
from scorekeeper.ui.kit.widgets import tooltip
from scorekeeper.views.look import Size

Index = QModelIndex | QPersistentModelIndex
_Data = Qt.ItemDataRole
_DISPLAY, _EDIT = _Data.DisplayRole.value, _Data.EditRole.value  # Qt asks often, and its enums are slow to look up
_TIP, _SPOKEN = _Data.ToolTipRole.value, _Data.AccessibleDescriptionRole.value
_ELIDED, _PADDING = Qt.TextElideMode.ElideRight, 3
_ONLY = QItemSelectionModel.SelectionFlag.ClearAndSelect
_NO_PARENT = QModelIndex()
_MEASURED_ROWS, _MEASURED_COLUMNS = 40, 200
_SHORT_NAMES = {
    None: "?",
    Role.SURNAME: "Last name",
    Role.PART: "Added",
    Role.DERIVED: "Worked out",
    Role.IGNORED: "Left out",
}


def _tint(name: str, share: float) -> QColor:
    tint = QColor(colour(name))
    tint.setAlphaF(share)
    return tint


def _fill(role: Role | None) -> QColor:
    if role is None:
        return _tint("gold", 0.45)
    if role in NAME_ROLES:
        return _tint("focus", 0.16)
    if role in KEY_ROLES or role in (Role.DETAIL, Role.TEAM):
        return _tint("focus", 0.06)
    if role in LEFT_OUT:
        return _tint("muted", 0.1)
    return _tint("good", 0.26) if role is Role.TOTAL else colour("good_fill")


def _short_name(line: Line | None) -> str:
    return _SHORT_NAMES.get(line.role, str(line.role).title()) if line else ""


class _Model(QAbstractTableModel):
    def __init__(self, grid: "RoleGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self._grid.roles.grid.rows) if self._grid.roles else 0

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return self._grid.roles.width if self._grid.roles else 0

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if value != self.data(index):
            self._grid.retyped.emit(index.row(), index.column(), value)
        return True

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        roles, row, column = self._grid.roles, index.row(), index.column()
        if roles and role in (_DISPLAY, _EDIT):
            return roles.grid.cell(row, column)
        if roles and role in (_TIP, _SPOKEN) and (why := roles.why(row, column)):
            return tooltip(why) if role == _TIP else why
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        """Each names its role in the table that holds the chosen cell."""
        roles = self._grid.roles
        if roles is None or role != _DISPLAY:
            return None
        row, column = self._grid.cell
        if orientation is Qt.Orientation.Vertical:
            line = roles.of_row(section, column)
            return f"{section + 1}  {_short_name(line)}" if line and line.role is not Role.SCORE else str(section + 1)
        return f"{column_letter(section)}\n{_short_name(roles.of_column(row, section))}"


class _Cells(QStyledItemDelegate):
    """A picked cell keeps the colour of its role."""

    def __init__(self, grid: "RoleGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, box = self._grid, option.rect
        if grid.roles:
            _draw_cell(painter, box, grid.roles, index.row(), index.column())
        if grid.selectionModel().isSelected(index):
            painter.fillRect(box, _tint("focus", 0.18))
            if index == grid.currentIndex():
                painter.setPen(QPen(colour("focus"), 2))
                painter.drawRect(box.adjusted(1, 1, -1, -1))


def _draw_cell(painter: QPainter, box: QRect, roles: Roles, row: int, column: int) -> None:
    text = roles.grid.cell(row, column)
    line = roles.of_cell(row, column) if text else None
    is_wrong = (row, column) in roles.problems or (row, None) in roles.problems
    is_marked = is_wrong or (row, column) in roles.questions
    if is_marked:
        painter.fillRect(box, _tint("bad", 0.25) if is_wrong else _fill(None))
    elif line:
        painter.fillRect(box, _fill(line.role))
    if not text:
        return
    role = line.role if line else None
    face = font(Size.NOTE, bold=is_marked or roles.is_heading(row, column))
    if is_marked or role in LEFT_OUT:
        face = QFont(face)  # a copy
        face.setStrikeOut(role is Role.IGNORED)
        face.setItalic(role is Role.DERIVED)
        face.setUnderline(is_marked)
    painter.setFont(face)
    painter.setPen(colour("muted" if role in LEFT_OUT and not is_wrong else "text"))
    room = box.adjusted(_PADDING, 0, -_PADDING, 0)
    shown = painter.fontMetrics().elidedText(" ".join(text.splitlines()), _ELIDED, room.width())
    painter.drawText(room, RIGHT if kind(text) is Kind.NUMBER else LEFT, shown)


class _RowNumbers(QHeaderView):
    def sizeHint(self) -> QSize:
        """Qt would measure 200 rows, each time."""
        return QSize(scaled(112), 0)


class RoleGrid(QTableView):
    retyped = Signal(int, int, str)
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.roles: Roles | None = None
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName("The file")
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalHeader(_RowNumbers(Qt.Orientation.Vertical, self, sectionsClickable=True))
        self.verticalHeader().setHighlightSections(True)
        self.verticalHeader().setDefaultSectionSize(scaled(28))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.selectionModel().selectionChanged.connect(self._follow)
        self.selectionModel().currentChanged.connect(self._follow)

    @property
    def cell(self) -> tuple[int, int]:
        return max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)

    def _picked(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(each) for each in range(selection.count())]

    @property
    def picked_columns(self) -> list[int]:
        """None when rows are picked by their numbers."""
        ranges = self._picked()
        columns = {column for each in ranges for column in range(each.left(), each.right() + 1)} or {self.cell[1]}
        return [] if len(columns) == self._model.columnCount() > 1 else sorted(columns)

    @property
    def picked_rows(self) -> list[int]:
        """None when columns are picked by their letters."""
        ranges = self._picked()
        if any(each.height() == self._model.rowCount() > 1 for each in ranges):
            return []
        return sorted({row for each in ranges for row in range(each.top(), each.bottom() + 1)} or {self.cell[0]})

    def show_roles(self, roles: Roles) -> None:
        """Stays where it is, if it is the same tab read afresh."""
        if self.roles and self.roles.grid.title == roles.grid.title and self.roles.grid.rows is roles.grid.rows:
            self.roles = roles
            self._fit(roles)
            self.viewport().update()
            self._follow()
            return
        same, cell = self.roles is not None and self.roles.grid.title == roles.grid.title, self.cell
        self._model.beginResetModel()
        self.roles = roles
        self._model.endResetModel()
        self._fit(roles)
        first = next(((table.top, table.columns[0]) for table in roles.tables if table.columns), (0, 0))
        self.go_to(*cell if same else first)

    def _fit(self, roles: Roles) -> None:
        measure = self.fontMetrics().horizontalAdvance
        self.horizontalHeader().setDefaultSectionSize(scaled(64))
        top = roles.grid.rows[:_MEASURED_ROWS]
        rows = [cells for cells in top if sum(map(bool, cells)) > 1 or len(cells) == 1]  # not a title far to the right
        ends = [table.top for table in list(roles.tables)[:_MEASURED_ROWS]]
        for column in range(min(roles.width, _MEASURED_COLUMNS)):
            texts = {cells[column][:24] for cells in rows if column < len(cells)}
            texts |= {_short_name(roles.of_column(row, column)) for row in ends}
            self.setColumnWidth(column, max(map(measure, texts), default=0) + scaled(16))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after retyping a cell must not also press Import."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def go_to(self, row: int, column: int) -> None:
        self.selectionModel().setCurrentIndex(self._model.index(row, column), _ONLY)

    def _follow(self) -> None:
        self.horizontalHeader().viewport().update()
        self.verticalHeader().viewport().update()
        self.moved.emit()
