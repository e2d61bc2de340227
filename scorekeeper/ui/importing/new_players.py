"""The names that an import would add, each with a tick, so that “To beat” is seen before it is ranked."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListView, QListWidgetItem, QWidget

from scorekeeper.event.names.text import alphabetical
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import column, label, list_box
from scorekeeper.words import count, shortened

_NAME = Qt.ItemDataRole.UserRole


class NewPlayers(QWidget):
    ticked = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self._caption, self._list = label(role="strong"), list_box("New players")
        self._list.setFlow(QListView.Flow.LeftToRight)
        self._list.setWrapping(True)
        self._list.setResizeMode(QListView.ResizeMode.Adjust)
        self._list.setLayoutMode(QListView.LayoutMode.Batched)
        self._list.setFixedHeight(scaled(80))
        self._list.itemChanged.connect(self._follow)
        self.setLayout(column(self._caption, self._list, spacing=4))
        self._shown: dict[str, bool] = {}

    def show_names(self, new: Sequence[str], unticked: Sequence[str]) -> None:
        ticks = dict.fromkeys(new, True) | dict.fromkeys(unticked, False)
        self.setVisible(bool(ticks))
        self._caption.setText(f"{count(len(new), 'new player')}. Untick any name that is not a player.")
        if ticks == self._shown:
            return
        self._shown = ticks
        measure = self.fontMetrics().horizontalAdvance
        self._list.clear()
        for name in sorted(ticks, key=alphabetical):
            item = QListWidgetItem(shortened(name, 40))
            item.setSizeHint(QSize(measure(item.text()) + scaled(60), scaled(30)))
            item.setData(_NAME, name)
            item.setCheckState(Qt.CheckState.Checked if ticks[name] else Qt.CheckState.Unchecked)
            self._list.addItem(item)  # last, or the list would hear of each setting

    def _follow(self, item: QListWidgetItem) -> None:
        name, is_ticked = item.data(_NAME), item.checkState() is Qt.CheckState.Checked
        self._shown[name] = is_ticked
        self.ticked.emit(name, is_ticked)
