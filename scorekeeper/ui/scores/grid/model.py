"""The grid's table model."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from scorekeeper.ui.kit.tables import NO_PARENT, Index, Role
from scorekeeper.ui.kit.widgets import tooltip
from scorekeeper.views.sheets.cells import CellKind, RowLabel, SheetView, Shown
from scorekeeper.views.sheets.notes import Note

_DISPLAY, _TIP, _SPOKEN = Role.DisplayRole.value, Role.ToolTipRole.value, Role.AccessibleTextRole.value


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cells: list[list[Shown]] = []
        self.labels: list[RowLabel] = []
        self.notes: list[Note] = []

    def show(self, view: SheetView) -> bool:
        """Redraws only the cells that differ. Returns whether the grid changed shape."""
        if len(view.rows) != len(self.cells) or len(view.rows[0]) != len(self.cells[0]):
            self.beginResetModel()
            self.cells, self.labels, self.notes = view
            self.endResetModel()
            return True
        before = self.cells
        self.cells, self.labels, self.notes = view
        for row, (old, new) in enumerate(zip(before, self.cells, strict=True)):
            for column in (column for column, cell in enumerate(new) if cell != old[column]):
                self.dataChanged.emit(self.index(row, column), self.index(row, column))
        return False

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.cells)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.cells[0]) if self.cells else 0

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _TIP, _SPOKEN):
            return None
        row, column = index.row(), index.column()
        cell = self.cells[row][column]
        if role == _DISPLAY:
            return cell.text
        number = 0 if row == len(self.cells) - 1 else row or None
        notes = " ".join(note.text for note in self.notes if note.is_at(number, column))
        if role == _SPOKEN:
            return f"{self.cells[0][column].text}, {self._row_name(row)}: {cell.text or 'blank'}. {notes}"
        told = (cell.aside, "deals" * cell.deals, notes)
        return tooltip(cell.text if cell.kind is CellKind.NAME else " · ".join(filter(None, told)))

    def _row_name(self, row: int) -> str:
        label = self.labels[row]
        if not label.text.isdigit():
            return label.text if row else "Name"
        return f"{self.labels[0].text} {label.text}" + f", {label.wild} wild" * bool(label.wild)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        return self._row_name(section) if role == _DISPLAY and orientation == Qt.Orientation.Vertical else None
