"""The organizer's own spreadsheet, coloured by what each cell is taken for."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from scorekeeper.exchange.mapping.answers import KEY_ROLES, LEFT_OUT, Role
from scorekeeper.exchange.layouts.cells import NUMBER, kind
from scorekeeper.exchange.plan.preview import ROLE_NAMES, Roles
from scorekeeper.exchange.files.books import column_letter
from scorekeeper.ui.kit.theme import colour, font, scaled
from scorekeeper.ui.kit.widgets import tooltip
from scorekeeper.views.look import Size

Index = QModelIndex | QPersistentModelIndex
_Data = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_MEASURED_ROWS, _MEASURED_COLUMNS = 40, 200


def _tint(name: str, share: float) -> QColor:
    ink, paper = colour(name), colour("base")
    parts = ((ink.red(), paper.red()), (ink.green(), paper.green()), (ink.blue(), paper.blue()))
    red, green, blue = (round(share * mine + (1 - share) * under) for mine, under in parts)
    return QColor(red, green, blue)


def _fill(role: Role | None) -> QColor:
    if role is Role.PLAYER:
        return _tint("focus", 0.16)
    if role in KEY_ROLES:
        return _tint("gold", 0.2)
    if role is Role.TOTAL:
        return _tint("good", 0.26)
    if role in LEFT_OUT:
        return _tint("muted", 0.1)
    return colour("good_fill" if role is Role.SCORE else "base")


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
        spots = {(row, column), (row, None)}
        trouble = "bad" if spots & roles.problems.keys() else "gold" if spots & roles.questions.keys() else ""
        if role in (_Data.DisplayRole, _Data.EditRole):
            return text
        if role == _Data.BackgroundRole:
            return (
                _tint(trouble, 0.25 if trouble == "bad" else 0.45)
                if trouble
                else _fill(roles.of_cell(row, column) if text else None)
            )
        if role == _Data.ForegroundRole:
            return colour("muted" if roles.of_cell(row, column) in LEFT_OUT and not trouble else "text")
        if role == _Data.FontRole:
            return self._font(roles, row, column, bool(trouble))
        if role == _Data.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignVCenter | (
                Qt.AlignmentFlag.AlignRight if kind(text) == NUMBER else Qt.AlignmentFlag.AlignLeft
            )
        if role in (_Data.ToolTipRole, _Data.AccessibleDescriptionRole) and (why := roles.why(row, column)):
            return tooltip(why) if role == _Data.ToolTipRole else why
        return None

    def _font(self, roles: Roles, row: int, column: int, troubled: bool) -> QFont:
        face, role = font(Size.NOTE, bold=troubled or roles.is_heading(row, column)), roles.of_cell(row, column)
        face.setStrikeOut(role is Role.IGNORED and not troubled)
        face.setItalic(role is Role.DERIVED)
        face.setUnderline(troubled)
        return face

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Data.DisplayRole) -> Any:
        """Each names its role in the table that holds the chosen cell."""
        roles = self._grid.roles
        if roles is None or role != _Data.DisplayRole:
            return None
        row, column = self._grid.cell
        if orientation is Qt.Orientation.Vertical:
            found = roles.of_row(section, column)
            return f"{section + 1}  {ROLE_NAMES[found]}" if found and found is not Role.SCORE else str(section + 1)
        found = roles.of_column(row, section)
        return f"{column_letter(section)}\n{ROLE_NAMES[found] if found else ''}"


class _Outlined(QStyledItemDelegate):
    """The chosen cell keeps the colour of its role."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        chosen, plain = option.state & QStyle.StateFlag.State_Selected, QStyleOptionViewItem(option)
        plain.state &= ~QStyle.StateFlag.State_Selected
        super().paint(painter, plain, index)
        if chosen:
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
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(scaled(28))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setFixedWidth(scaled(112))
        self.horizontalHeader().sectionClicked.connect(lambda column: self.go_to(self.cell[0], column))
        self.verticalHeader().sectionClicked.connect(lambda row: self.go_to(row, self.cell[1]))
        self.selectionModel().currentChanged.connect(self._follow)

    @property
    def cell(self) -> tuple[int, int]:
        return max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)

    def show_roles(self, roles: Roles) -> None:
        """Stays where it is, if it is the same tab read afresh."""
        same = self.roles is not None and self.roles.grid.title == roles.grid.title
        cell, scrolled = self.cell, (self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        self._model.beginResetModel()
        self.roles = roles
        self._model.endResetModel()
        self._fit(roles)
        first = roles.tables[0].spot().row or 0 if roles.tables else 0
        self.go_to(*cell if same else (first, next((at for at, text in enumerate(roles.grid.rows[first]) if text), 0)))
        self.horizontalScrollBar().setValue(scrolled[0] if same else 0)
        self.verticalScrollBar().setValue(scrolled[1] if same else 0)

    def _fit(self, roles: Roles) -> None:
        measure = self.fontMetrics().horizontalAdvance
        self.horizontalHeader().setDefaultSectionSize(scaled(64))
        top = roles.grid.rows[:_MEASURED_ROWS]
        rows = [cells for cells in top if sum(map(bool, cells)) > 1 or len(cells) == 1]  # not a title far to the right
        ends = [table.block.rows[-1] for table in roles.tables[:20]]
        for column in range(min(roles.width, _MEASURED_COLUMNS)):
            texts = {cells[column][:24] for cells in rows if column < len(cells)}
            texts |= {ROLE_NAMES[role] for row in ends if (role := roles.of_column(row, column))}
            self.setColumnWidth(column, max(map(measure, texts), default=0) + scaled(16))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after retyping a cell must not also press Import."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def go_to(self, row: int, column: int) -> None:
        self.setCurrentIndex(self._model.index(row, column))

    def _follow(self) -> None:
        self.horizontalHeader().viewport().update()
        self.verticalHeader().viewport().update()
        self.moved.emit()
