"""A list that the organizer ticks, or puts in order by dragging or with two buttons."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from scorekeeper.ui.kit.widgets import STRETCH, button, column, list_box, row

_KEY = Qt.ItemDataRole.UserRole


class Ordering(QWidget):
    def __init__(
        self, name: str, options: Mapping[str, str], ticked: Collection[str] | None = None, *, movable: bool = True
    ) -> None:
        super().__init__()
        self.list = list_box(name)
        self.setAccessibleName(name)
        self.offer(options, ticked)
        layout = row((self.list, 1))
        if movable:
            self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
            up, down = button("Move up", lambda: self.move_by(-1)), button("Move down", lambda: self.move_by(1))
            layout.addLayout(column(up, down, STRETCH))
        self.setLayout(layout)

    def offer(self, options: Mapping[str, str], ticked: Collection[str] | None = None) -> None:
        self.list.clear()
        for key, text in options.items():
            item = QListWidgetItem(text)
            item.setData(_KEY, key)
            if ticked is not None:
                item.setCheckState(Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked)
            self.list.addItem(item)
        self.list.setCurrentRow(0)

    def move_by(self, step: int) -> None:
        at = self.list.currentRow()
        if at >= 0 and 0 <= at + step < self.list.count():
            self.list.insertItem(at + step, self.list.takeItem(at))
            self.list.setCurrentRow(at + step)

    def in_order(self, *, ticked_only: bool = False) -> list[str]:
        items = map(self.list.item, range(self.list.count()))
        return [item.data(_KEY) for item in items if not ticked_only or item.checkState() == Qt.CheckState.Checked]
