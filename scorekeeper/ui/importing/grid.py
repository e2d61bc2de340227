"""The organizer's own spreadsheet, coloured by what each cell is taken for."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QItemSelectionRange,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from scorekeeper.exchange.files.grid import column_letter
from scorekeeper.exchange.mapping.answers import KEY_ROLES, LEFT_OUT, NAME_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.table import Line
from scorekeeper.exchange.plan.preview import Roles
from scorekeeper.ui.kit.tables import LEFT, RIGHT
from scorekeeper.ui.kit.theme import colour, font, scaled
from scorekeeper.ui.kit.widgets import tooltip
from scorekeeper.views.look import Size

Index = QModelIndex | QPersistentModelIndex
_Data = Qt.ItemDataRole
_STYLES = (_Data.BackgroundRole, _Data.ForegroundRole, _Data.FontRole)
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
    ink, paper = colour(name), colour("base")
    parts = ((ink.red(), paper.red()), (ink.green(), paper.green()), (ink.blue(), paper.blue()))
    red, green, blue = (round(share * mine + (1 - share) * under) for mine, under in parts)
    return QColor(red, green, blue)


def _fill(role: Role | None) -> QColor:
    if role is None:
        return _tint("gold", 0.45)
    if role in NAME_ROLES:
        return _tint("focus", 0.16)
    if role in KEY_ROLES or role is Role.DETAIL:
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

    def setData(self, index: Index, value: Any, role: int = _Data.EditRole) -> bool:
        if value != self.data(index):
            self._grid.retyped.emit(index.row(), index.column(), value)
        return True

    def data(self, index: Index, role: int = _Data.DisplayRole) -> Any:
        roles, row, column = self._grid.roles, index.row(), index.column()
        if roles is None:
            return None
        text = roles.grid.cell(row, column)
        if role in (_Data.DisplayRole, _Data.EditRole):
            return text
        if role == _Data.TextAlignmentRole:
            return RIGHT if kind(text) is Kind.NUMBER else LEFT
        if role in (_Data.ToolTipRole, _Data.AccessibleDescriptionRole) and (why := roles.why(row, column)):
            return tooltip(why) if role == _Data.ToolTipRole else why
        if role not in _STYLES:
            return None
        line = roles.of_cell(row, column) if text else None
        is_wrong, is_asked = (
            bool({(row, column), (row, None)} & roles.problems.keys()),
            (row, column) in roles.questions,
        )
        if role == _Data.BackgroundRole and (is_wrong or is_asked):
            return _tint("bad", 0.25) if is_wrong else _fill(None)
        if role == _Data.BackgroundRole:
            return _fill(line.role) if line else colour("base")
        if role == _Data.ForegroundRole:
            return colour("muted" if line and line.role in LEFT_OUT and not is_wrong else "text")
        face = QFont(font(Size.NOTE, bold=is_wrong or is_asked or roles.is_heading(row, column)))  # a copy
        face.setStrikeOut(line is not None and line.role is Role.IGNORED)
        face.setItalic(line is not None and line.role is Role.DERIVED)
        face.setUnderline(is_wrong or is_asked)
        return face

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Data.DisplayRole) -> Any:
        """Each names its role in the table that holds the chosen cell."""
        roles = self._grid.roles
        if roles is None or role != _Data.DisplayRole:
            return None
        row, column = self._grid.cell
        if orientation is Qt.Orientation.Vertical:
            line = roles.of_row(section, column)
            return f"{section + 1}  {_short_name(line)}" if line and line.role is not Role.SCORE else str(section + 1)
        return f"{column_letter(section)}\n{_short_name(roles.of_column(row, section))}"


class _Outlined(QStyledItemDelegate):
    """A picked cell keeps the colour of its role."""

    def __init__(self, grid: QTableView) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        chosen, plain = option.state & QStyle.StateFlag.State_Selected, QStyleOptionViewItem(option)
        plain.state &= ~QStyle.StateFlag.State_Selected
        super().paint(painter, plain, index)
        if chosen:
            shade = QColor(colour("focus"))
            shade.setAlphaF(0.18)
            painter.fillRect(option.rect, shade)
        if chosen and index == self._grid.currentIndex():
            painter.save()
            painter.setPen(QPen(colour("focus"), 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
            painter.restore()


class RoleGrid(QTableView):
    retyped = Signal(int, int, str)
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.roles: Roles | None = None
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Outlined(self))
        self.setAccessibleName("The file")
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(scaled(28))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setFixedWidth(scaled(112))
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
