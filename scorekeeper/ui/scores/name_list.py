"""The names offered while one is typed into the grid."""

from collections.abc import Collection

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from scorekeeper.event.model.event import Event
from scorekeeper.event.model.names import folded, tidy
from scorekeeper.event.model.namesakes import namesakes, similar_players

_MOST = 7
_NAME = Qt.ItemDataRole.UserRole


class NameList(QListWidget):
    """Enter takes the highlighted line. No line is highlighted while the name could mean two people."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Matching players")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setStyleSheet("QListWidget::item { padding: 4px; }")
        self.hide()

    def offer(self, event: Event, typed: str, seated: Collection[str], under: QRect) -> None:
        self.clear()
        typed = tidy(typed)
        if not typed:
            self.hide()
            return
        same = namesakes(event, typed)
        start = f" {folded(typed)}"
        starting = [p for p in event.roster if start in f" {folded(p.display)}" and p.id not in seated]
        found = list(dict.fromkeys([*(p for p in same if p.id not in seated), *starting]))
        close = [] if found or same else [p for p in similar_players(event, typed) if p.id not in seated]
        for player in (found or close)[:_MOST]:
            self._add(player.display + " (withdrawn)" * player.withdrawn, player.display)
        if not event.find_player(typed):
            self._add(f"Add “{typed}” as a new player", typed)
        elif not found:
            self._add(f"{typed} is already on this sheet", typed)
        free_namesakes = [player for player in same if player.id not in seated]
        # "Ann" is Ann and not Anna, but "Mike" may be Mike or Mike Ross.
        rivals = [p for p in starting if p not in same and f"{start} " in f" {folded(p.display)} "]
        certain = len(free_namesakes + rivals) == 1 if free_namesakes else len(found) <= 1 and not close
        self.setCurrentRow(0 if certain else -1)
        self._place(under)

    def _add(self, text: str, name: str) -> None:
        item = QListWidgetItem(text, self)
        item.setData(_NAME, name)

    def _place(self, under: QRect) -> None:
        room = self.parentWidget()
        assert room
        width = min(max(self.sizeHintForColumn(0) + 24, 240), room.width())
        self.setGeometry(
            min(under.left(), room.width() - width),
            under.bottom() + 1,
            width,
            self.count() * self.sizeHintForRow(0) + 6,
        )
        self.show()
        self.raise_()

    def step(self, by: int) -> None:
        self.setCurrentRow(max(0, min(self.count() - 1, self.currentRow() + by)))

    @property
    def chosen(self) -> str | None:
        return str(self.currentItem().data(_NAME)) if self.currentRow() >= 0 else None
