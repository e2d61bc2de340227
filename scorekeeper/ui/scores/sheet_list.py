"""The list of sheets, with its search."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from scorekeeper.event.model.event import Key
from scorekeeper.event.model.names import folded, number_key
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.ui.kit.tables import LEFT, RIGHT, Index, Table
from scorekeeper.ui.kit.theme import colour, font
from scorekeeper.ui.kit.widgets import column, field
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import day

STATE_INKS = {State.HELD: "bad", State.IN_PROGRESS: "warn", State.BLANK: "warn", State.VERIFIED: "good"}


class _RowPainter(QStyledItemDelegate):
    def __init__(self, table: Table[str]) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        title, state, players, played = self._table.texts(index.row())[0].split("\n")
        if index.row() == self._table.currentIndex().row():
            painter.fillRect(option.rect, colour("selected"))
        top, bottom = option.rect.adjusted(8, 4, -8, -25), option.rect.adjusted(8, 26, -8, -5)
        for box, text, size, ink, align, room in (
            (top, title, 15, "text", LEFT, top.width() - 85),
            (top, state, 13, STATE_INKS.get(State(state), "muted"), RIGHT, top.width()),
            (bottom, players, 13, "muted", LEFT, bottom.width() - 46 * bool(played)),
            (bottom, played.rpartition(" ")[0], 12, "muted", RIGHT, bottom.width()),
        ):
            painter.setFont(font(size, bold=text is title))
            painter.setPen(colour(ink))
            painter.drawText(box, align, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))


class SheetList(QWidget):
    chosen = Signal(str)
    opened = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._rows: dict[str, int] = {}
        self._numbers: dict[str, str] = {}
        self._filling = False
        self.search = field("Search the sheets", hint="Find a number, name or state")
        self.search.setClearButtonEnabled(True)
        self.table: Table[str] = Table("Sheets", {"Sheet": 0}, self._cells, lines=2)
        self.table.horizontalHeader().hide()
        self.table.setItemDelegate(_RowPainter(self.table))
        self.table.on_current(self._choose)
        self.table.on_open(lambda _: self.opened.emit(), one_click=True)
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._open_first)
        self.setLayout(column(self.search, (self.table, 1)))

    def _cells(self, sheet_id: str) -> tuple[str]:
        results = self._workspace.results
        sheet = results.event.sheets.get(sheet_id)
        if sheet is None:  # removed a moment ago
            return (f"\n{State.VOID.value}\n\n",)
        players = ", ".join(map(results.event.name_of, sheet.players)) or "No players yet"
        return (
            f"{sheet.spec.title} {sheet.number}\n{results.sheet(sheet_id).state.value}\n{players}\n{day(sheet.date)}",
        )

    def _choose(self) -> None:
        if self.table.current and not self._filling:
            self.chosen.emit(self.table.current)

    def _open_first(self) -> None:
        if self.table.items:
            self.table.select(self.table.items[0])
        if len(self.table.items) == 1:
            self.opened.emit()
        elif self.table.items:  # Rummy 13 or Golf 13? Typing must not start until one is chosen.
            self.table.setFocus()
            self._workspace.told.emit("Several sheets match. Choose one with the arrow keys, and press Enter.")

    def _matches(self, sheet: Sheet, words: list[str]) -> bool:
        """A bare number means the sheet's own, unless a month is named too."""
        text = folded(self._cells(sheet.id)[0])
        by_date = any(word in folded(day(sheet.date)).split() for word in words if not word.isdigit())
        return all(
            number_key(word) == number_key(sheet.number.rstrip("abcdefghijklmnopqrstuvwxyz"))
            if word.isdigit() and not by_date
            else word in text
            for word in words
        )

    def refresh(self) -> None:
        event, words = self._workspace.results.event, folded(self.search.text()).split()
        sheets = [sheet for sheet in event.sheets_in_order() if not words or self._matches(sheet, words)]
        sheets.sort(key=lambda sheet: sheet.order[2], reverse=True)  # the newest of both games on top
        self._rows = {sheet.id: index for index, sheet in enumerate(sheets)}
        self._numbers = {sheet.id: sheet.number for sheet in sheets}
        self.table.empty = "No sheet matches." if words else "No sheets yet."
        self._filling = True
        self.table.show_items(list(self._rows))
        self._filling = False

    def update_for(self, changed: set[Key] | None) -> None:
        sheets = self._workspace.results.event.sheets
        in_place = changed is not None and all(
            kind == "sheets" and each in sheets and self._numbers.get(each) == sheets[each].number
            for kind, each in changed
        )
        if changed is None or not in_place:
            self.refresh()
            return
        for _, sheet_id in changed:
            self.table.redraw(self._rows[sheet_id])

    def show_current(self, sheet_id: str) -> None:
        if sheet_id not in self._rows:
            self.search.clear()
        self.table.select(sheet_id)
