"""The grid's table model, and drawing its cells."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from scorekeeper.ui.kit.tables import CENTRE, LEFT, NO_PARENT, RIGHT, WRAPPED, Index, Role
from scorekeeper.ui.kit.theme import colour, font
from scorekeeper.ui.kit.widgets import tooltip
from scorekeeper.ui.scores.cells import Shown

_DISPLAY, _TIP, _SPOKEN = Role.DisplayRole.value, Role.ToolTipRole.value, Role.AccessibleTextRole.value


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cells: list[list[Shown]] = []
        self.titles: list[str] = []

    def show(self, cells: list[list[Shown]], titles: list[str]) -> bool:
        """Redraws only the cells that differ. Returns whether the grid changed shape."""
        reshaped = titles != self.titles or len(cells[0]) != len(self.cells[0])
        if reshaped:
            self.beginResetModel()
            self.cells, self.titles = cells, titles
            self.endResetModel()
            return True
        before, self.cells = self.cells, cells
        for row, (old, new) in enumerate(zip(before, cells, strict=True)):
            for column in (column for column, cell in enumerate(new) if cell != old[column]):
                self.dataChanged.emit(self.index(row, column), self.index(row, column))
        return False

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.cells)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.cells[0]) if self.cells else 0

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        line = self.cells[index.row()]
        cell = line[index.column()]
        if role == _SPOKEN:
            return (
                f"{self.cells[0][index.column()].text}, {self.titles[index.row()]}: "
                f"{cell.text or 'blank'}. {line[-1].text}"
            )
        if role == _TIP:
            return tooltip(
                cell.text if cell.kind in ("name", "note") else line[-1].text if cell.tone else "Deals" * cell.deals
            )
        return cell.text if role == _DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        return self.titles[section] if role == _DISPLAY and orientation == Qt.Orientation.Vertical else None


class CellPainter(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: GridModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box = self._model.cells[index.row()][index.column()], option.rect
        if cell.tone and cell.kind != "note":
            painter.fillRect(box, colour(f"{cell.tone}_fill"))
        elif self._view.selectionModel().isSelected(index):
            painter.fillRect(box, colour("selected"))
        elif cell.kind in ("closed", "total", "note"):
            painter.fillRect(box, colour("window"))
        inner = box.adjusted(4, 0, -5, 0)
        if cell.kind == "note":
            _words(painter, inner, cell.text, cell.tone or "muted", (13, 11), LEFT)
        elif cell.kind in ("name", "add"):
            _words(
                painter,
                inner,
                cell.text,
                "text" if cell.kind == "name" else "accent",
                (15, 13, 11),
                CENTRE,
                bold=cell.kind == "name",
            )
        elif cell.text or cell.deals:
            _score(painter, inner, cell)
        if index == self._view.currentIndex():
            painter.setPen(QPen(colour("focus" if self._view.hasFocus() else "edge"), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))


def _words(
    painter: QPainter,
    box: QRect,
    text: str,
    ink: str,
    sizes: tuple[int, ...],
    align: Qt.AlignmentFlag,
    *,
    bold: bool = False,
) -> None:
    """At the largest size that fits. Failing that it is cut in the middle, as long names differ at their ends."""
    if not text:
        return
    flags = align.value | WRAPPED
    for size in sizes:
        metrics = QFontMetrics(font(size, bold=bold))
        needed = metrics.boundingRect(box, flags, text)
        if fits := needed.height() <= box.height() + 2 and needed.width() <= box.width():
            break
    if not fits:
        room = int(box.width() * max(1, box.height() // metrics.height()) * 0.8)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle if bold else Qt.TextElideMode.ElideRight, room)
        flags = align.value | Qt.TextFlag.TextWrapAnywhere.value if bold else flags
    painter.setFont(font(size, bold=bold))
    painter.setPen(colour(ink))
    painter.drawText(box, flags, text)


def _score(painter: QPainter, box: QRect, cell: Shown) -> None:
    middle = box.left() + int(box.width() * 0.58)
    is_total = cell.kind == "total"
    if cell.tone or cell.deals:  # a mark as well as a colour
        painter.setFont(font(16, bold=True) if cell.tone else font(10))
        painter.setPen(colour(cell.tone or "muted"))
        painter.drawText(box, LEFT, "!" if cell.tone else "deals" if box.width() > 88 else "D")
    painter.setFont(font(17 if len(cell.text) < 4 or is_total else 13, bold=is_total or cell.text == "0"))
    painter.setPen(colour(cell.tone or ("muted" if cell.text == "away" else "text")))
    wide = len(cell.text) > 4
    painter.drawText(box if wide else QRect(box.left(), box.top(), middle - box.left(), box.height()), RIGHT, cell.text)
    if cell.aside and not wide:
        side = QRect(middle + 3, box.top(), box.right() - middle + 1, box.height())
        painter.setFont(font(10 if " " in cell.aside else 11, bold=is_total))
        painter.setPen(colour("good" if is_total else "muted"))
        painter.drawText(side, RIGHT.value | WRAPPED, cell.aside)
