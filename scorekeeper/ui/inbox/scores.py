"""A submission's scores, with a line for each player. A cell can be typed over once the sheet is handed in."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from scorekeeper.event.inbox.review import Review
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.ui.kit.theme import CENTRE, LEFT, WRAPPED, colour, font, scaled
from scorekeeper.ui.kit.widgets import tooltip
from scorekeeper.views.sheets.cells import total_cells

_ROW, _NAME, _LEAST_CELL = 32, 150, 36
_READ = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class SubmittedScores(QTableWidget):
    def __init__(self, typed: Callable[[int, int, str], object]) -> None:
        """`typed` is given a column of the sheet, a round and the text."""
        super().__init__()
        self.setAccessibleName("Its scores")
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMinimumSectionSize(scaled(_LEAST_CELL))
        self.itemChanged.connect(lambda item: typed(item.row(), item.column(), item.text()))

    @property
    def editing(self) -> bool:
        return self.state() is QTableWidget.State.EditingState

    def show_review(self, review: Review, names: list[str], *, editable: bool) -> None:
        rounds = review.sheet.spec.rounds
        faults = {(seat, problem.round) for problem in review.problems for seat in problem.seats}
        differing = {(each.column, each.round) for each in review.differences}
        totals = total_cells(review.sheet, review.result)
        with QSignalBlocker(self):
            self._shape(len(names), rounds)
            for at, (name, column) in enumerate(zip(names, review.columns, strict=True)):
                self._put(at, 0, name, "warn" * (at in review.strangers), bold=True)
                for number, entry in enumerate(column.entries, 1):
                    points, cell = review.result.points[at][number - 1], (at, number)
                    corrected = entry != review.submission.columns[at].entries[number - 1]
                    text = entry.value if isinstance(entry, Mark) else "" if points is None else str(points)
                    tone = "bad" if cell in faults else "warn" if cell in differing else "good" * corrected
                    self._put(at, number, text, tone, bold=bool(tone), editable=editable)
                self._put(at, rounds + 1, totals[at].text, "warn" * ((at, 0) in differing), bold=True)
        self._fit_height(names)

    def _fit_height(self, names: list[str]) -> None:
        """A long name takes more lines. Every row shows, with the scroll bar that a long game needs."""
        metrics, room = QFontMetrics(font(bold=True)), scaled(_NAME - 12)
        for row, name in enumerate(names):
            needed = metrics.boundingRect(0, 0, room, 0, WRAPPED, name).height() + scaled(8)
            self.setRowHeight(row, max(scaled(_ROW), needed))
        edges = self.horizontalHeader().sizeHint().height() + self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(self.verticalHeader().length() + edges + 2 * self.frameWidth())

    def _shape(self, players: int, rounds: int) -> None:
        if (self.rowCount(), self.columnCount()) == (players, rounds + 2):
            return
        self.setRowCount(players)
        self.setColumnCount(rounds + 2)
        self.setHorizontalHeaderLabels(["Player", *map(str, range(1, rounds + 1)), "Total"])
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column, width in ((0, _NAME), (rounds + 1, 56)):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            self.setColumnWidth(column, scaled(width))

    def _put(self, row: int, column: int, text: str, tone: str, *, bold: bool, editable: bool = False) -> None:
        """Items are reused, since this may run while one of them is reporting its own change."""
        if (item := self.item(row, column)) is None:
            self.setItem(row, column, item := QTableWidgetItem())
        item.setText(text)
        item.setToolTip("" if column else tooltip(text))
        item.setFlags(_READ | Qt.ItemFlag.ItemIsEditable if editable else _READ)
        item.setTextAlignment(CENTRE if column else LEFT)
        item.setFont(font(bold=bold))
        item.setForeground(colour(tone or "text"))
        item.setBackground(colour(f"{tone}_fill" if tone else "base"))
