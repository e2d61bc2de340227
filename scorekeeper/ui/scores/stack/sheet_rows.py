"""The rows of the list of sheets."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from scorekeeper.event.review.stakes import Stake
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Status
from scorekeeper.ui.kit.marks import Chip
from scorekeeper.ui.kit.tables import Index, Table
from scorekeeper.ui.kit.theme import LEFT, RIGHT, colour, font, scaled
from scorekeeper.views.look import CONTROL_RADIUS, Size, Space
from scorekeeper.views.sheets.notes import list_badge, short_day
from scorekeeper.views.sheets.search import Line, Start, Suggestion


class RowWords(NamedTuple):
    spoken: str  # the table's one column, for a screen reader and the tooltip
    title: str
    under: str
    chip: Chip
    aside: str = ""


def row_words(results: Results, line: Line, stake_of: Callable[[str], Stake | None]) -> RowWords:
    chip, aside = Chip(""), ""
    if isinstance(line, Start):
        title, under = f"Start {line.game.title} {line.number}", "No sheet has this number yet"
    elif isinstance(line, Suggestion):
        title, under = f"Did you mean {line.name}?", "Show their sheets"
    elif sheet := results.event.sheets.get(line):
        title = f"{sheet.spec.title} {'final' if sheet.status is Status.FINAL else sheet.number}"
        chip = Chip(*list_badge(sheet, results.sheet(line)))
        under = ", ".join(map(results.event.name_of, sheet.players)) or "No players yet"
        aside = short_day(sheet.date, date.today())
        if stake_of(line) and not chip.tone:
            chip = Chip("Prize", "gold")
    else:
        title, under = "Removed", ""  # a moment ago
    return RowWords(". ".join(filter(None, (title, chip, under, aside))), title, under, chip, aside)


class RowPainter(QStyledItemDelegate):
    def __init__(self, table: Table[Line]) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        words, box = self._table.texts(index.row()), option.rect
        assert isinstance(words, RowWords)
        if self._table.selectionModel().isSelected(index):
            painter.fillRect(box, colour("base"))  # over Qt's own square highlight
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("accent"))
            painter.setBrush(colour("selected"))
            painter.drawRoundedRect(QRectF(box).adjusted(0.5, 1.5, -0.5, -1.5), CONTROL_RADIUS, CONTROL_RADIUS)
        top = box.adjusted(Space.NEAR, scaled(5), -Space.NEAR, -box.height() // 2)
        bottom = box.adjusted(Space.NEAR, box.height() // 2, -Space.NEAR, -scaled(5))
        top.setRight(int(words.chip.draw(painter, QRectF(top), RIGHT).left()) - Space.TIGHT)
        painter.setFont(font(bold=True))
        painter.setPen(colour("text"))
        _draw_elided(painter, top, words.title, Qt.TextElideMode.ElideMiddle)  # the number is at the end
        painter.setFont(font(Size.SMALL))
        painter.setPen(colour("muted"))
        bottom.setRight(bottom.right() - painter.drawText(bottom, RIGHT, words.aside).width() - Space.TIGHT)
        _draw_elided(painter, bottom, words.under, Qt.TextElideMode.ElideRight)


def _draw_elided(painter: QPainter, box: QRect, text: str, where: Qt.TextElideMode) -> None:
    painter.drawText(box, LEFT, painter.fontMetrics().elidedText(text, where, box.width()))
