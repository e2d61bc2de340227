"""One disagreement as a card: the rival versions, with none picked until the organizer picks it."""

from collections.abc import Sequence
from html import escape
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QLabel, QRadioButton, QSizePolicy, QWidget

from scorekeeper.event.merge.conflicts import (
    adds_up,
    conflict_choices,
    conflict_title,
    conflict_values,
    sheet_with,
    value_text,
)
from scorekeeper.event.merge.parts import SEATS, WHOLE
from scorekeeper.event.model import Event
from scorekeeper.event.records.merges import Conflict
from scorekeeper.event.sheets.entries import Entry, entry_text
from scorekeeper.event.sheets.sheet import KEPT_AS, Kept, Sheet
from scorekeeper.ui.kit.marks import Chip, MarkLabel
from scorekeeper.ui.kit.theme import colour
from scorekeeper.ui.kit.widgets import STRETCH, column, label, literal, restyle, row
from scorekeeper.views.look import Space
from scorekeeper.words import capitalized

_FITS_A_BUTTON = 30  # letters; a button's words cannot wrap
_ROUNDS_IN_A_LINE = 13


class _Tile(QFrame):
    """A click anywhere on it picks it."""

    def __init__(self, option: QRadioButton, beside: Sequence[QWidget], below: Sequence[QWidget]) -> None:
        super().__init__()
        self.setObjectName("tile")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(row(option, STRETCH, *beside), *below, STRETCH, margin=Space.NEAR, spacing=Space.TIGHT))
        self._option = option
        option.toggled.connect(lambda picked: restyle(self, "picked", picked))

    def mousePressEvent(self, _: QMouseEvent) -> None:
        self._option.setFocus()
        self._option.click()


class Disagreement(QFrame):
    def __init__(self, event: Event, conflict: Conflict) -> None:
        super().__init__()
        self.setObjectName("card")
        self.conflict, self.options = conflict, QButtonGroup(self)
        self._choices, versions = conflict_choices(event, conflict), conflict_values(event, conflict)
        title, grid = capitalized(conflict_title(event, conflict)), QGridLayout()
        sheets = [sheet_with(event, conflict, each) for each in versions] if conflict.part == SEATS else []
        for index, value in enumerate(self._choices):
            text, is_version = value_text(event, conflict, value), index < len(versions)
            beside: list[QWidget] = []
            below: list[QWidget] = []
            option = QRadioButton(literal(text))
            option.setAccessibleName(f"{title}: {text}")
            if is_version and (sheets or len(text) > _FITS_A_BUTTON):
                option.setText("This one")
                below.append(_scores(event, sheets[index], sheets) if sheets else label(text))
            if adds_up(event, conflict, value):
                beside.append(MarkLabel(Chip("Fits the paper's total", "good")))
            if is_version and conflict.part != WHOLE:
                beside.append(label("The other version" if index else "In this file now", "note", wrap=False))
            self.options.addButton(option, index)
            grid.addWidget(_Tile(option, beside, below), index // 2, index % 2)
        for side in (0, 1):
            grid.setColumnStretch(side, 1)
        self.setLayout(column(label(title, "strong"), grid, margin=Space.GAP - Space.TIGHT))

    @property
    def decision(self) -> tuple[Conflict, Any] | None:
        picked = self.options.checkedId()
        return (self.conflict, self._choices[picked]) if picked >= 0 else None


def _scores(event: Event, sheet: Sheet, versions: Sequence[Sheet]) -> QLabel:
    """Each player's scores under their name, with those marked that are not the same in every version."""
    columns = [{seat.player: (seat.paper_total, *seat.entries) for seat in each.seats} for each in versions]

    fill = colour("warn_fill").name()

    def cell(player: str, number: int, entry: Entry) -> str:
        same = all(each[player][number] == entry for each in columns if player in each)
        text = escape(entry_text(entry)) or "·"
        if same:
            return f"<td width='{100 // _ROUNDS_IN_A_LINE}%' align='center'>{text}</td>"
        return f"<td width='{100 // _ROUNDS_IN_A_LINE}%' align='center' bgcolor='{fill}'><b>{text}</b></td>"

    lines = (
        [] if sheet.kept is Kept.ROUNDS else [f"<tr><td colspan='{_ROUNDS_IN_A_LINE}'>{KEPT_AS[sheet.kept]}</td></tr>"]
    )
    for player, entries, total, penalty in sheet.seats:
        heading = escape(event.name_of(player)) + ("" if total is None else f", total on the paper {total}")
        heading += escape(f"; penalty, {penalty.text}") if penalty else ""
        if not all(player in each for each in columns):
            heading = f"<b style='background-color: {fill}'>{heading}</b>"
        lines.append(f"<tr><td colspan='{_ROUNDS_IN_A_LINE}'>{heading}</td></tr>")
        cells = [
            cell(player, number, entry) for number, entry in enumerate(entries, 1) if sheet.kept is not Kept.TOTALS
        ]
        lines += [
            f"<tr>{''.join(cells[at : at + _ROUNDS_IN_A_LINE])}</tr>" for at in range(0, len(cells), _ROUNDS_IN_A_LINE)
        ]
    shown = label(
        f"<table width='100%' cellspacing='2' cellpadding='1'>{''.join(lines)}</table>" if lines else "Nobody"
    )
    shown.setTextFormat(Qt.TextFormat.RichText)
    shown.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    return shown
