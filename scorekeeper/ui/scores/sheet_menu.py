"""The less common things to do with a sheet, offered for the cell that the cursor is in."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QMenu, QWidget

from scorekeeper.desk.commands import events, scores, sheets
from scorekeeper.event.model.details import Dash
from scorekeeper.event.model.sheet import KEPT_AS, STATUSES, Sheet, Status
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.forms import ask_text
from scorekeeper.ui.kit.widgets import Handler, add_action, key_hint, literal
from scorekeeper.ui.photos.adding import choose_photos
from scorekeeper.ui.scores.grid import Direction, SheetGrid
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.sheet_notes import DASH_MEANINGS
from scorekeeper.words import shortened

T = TypeVar("T")
OFFERED_STATUSES = {status: text for status, text in STATUSES.items() if status is not Status.DISPUTED}
_DIRECTIONS = {Direction.ACROSS: "Across the round", Direction.DOWN: "Down the column"}
_LONGEST_NAME = 30


class SheetMenu(QMenu):
    def __init__(self, editor: QWidget, workspace: Workspace, grid: SheetGrid) -> None:
        super().__init__(editor)
        self._editor, self._workspace, self._grid = editor, workspace, grid
        self.aboutToShow.connect(self._fill)

    def _changing(self, action: Handler) -> Handler:
        return partial(unless_final(self._editor, self._workspace, self._workspace.attempt), action)

    def _add(self, menu: QMenu, text: str, action: Handler) -> None:
        add_action(menu, literal(text), self._changing(action))

    def _add_choices(self, title: str, choices: Mapping[T, str], chosen: T, choose: Callable[[T], Handler]) -> None:
        menu = self.addMenu(title)
        for key, text in choices.items():
            action = add_action(menu, text, choose(key))
            action.setCheckable(True)
            action.setChecked(key == chosen)

    def _name(self, player: str) -> str:
        return shortened(self._workspace.results.event.name_of(player), _LONGEST_NAME)

    def _fill(self) -> None:
        self._grid.take_focus()
        for submenu in self.findChildren(QMenu):
            submenu.deleteLater()
        self.clear()
        desk, sheet, (row, column) = self._workspace.desk, self._grid.sheet, self._grid.position
        if 0 <= column < len(sheet.seats):
            self._add_for_player(sheet, row, sheet.players[column])
        if any(deal.hole == row for deal in sheet.deals):
            self._add(self, f"Untie hole {row} from its deal", partial(scores.tie_hole, desk, sheet.id, row, None))
        self._add_settings(sheet)
        self.addSeparator()
        self._add(self, "Add a photo of this sheet…", partial(choose_photos, self._editor, self._workspace, sheet))
        add_action(self, "History of this sheet…", self._show_history)
        add_action(self, "Print this sheet…", partial(self._workspace.go, "print", Request("sheets", sheets=(sheet,))))
        if not sheet.started:
            self._add(self, "Remove this empty sheet", partial(sheets.delete_sheet, desk, sheet.id))

    def _add_for_player(self, sheet: Sheet, row: int, player: str) -> None:
        desk, name, unit = self._workspace.desk, self._name(player), sheet.spec.unit
        in_round = 1 <= row <= sheet.spec.rounds
        if in_round and sheet.spec.variant.has_wilds:
            add_action(self, key_hint("Pick the cards left…\tCtrl+K"), self.pick_cards)
        for verb, leaving in (("leaves before", True), ("joins at", False)) if in_round else ():
            away = partial(scores.mark_away, desk, sheet.id, (player, row), leaving=leaving)
            self._add(self, f"{name} {verb} {unit} {row}", away)
        if sheet.spec.variant.has_dealer:
            self._add(self, f"{name} dealt first", partial(sheets.set_first_dealer, desk, sheet.id, player))
        swaps = self.addMenu(literal(f"Swap {name}'s scores with"))
        for other in (other for other in sheet.players if other != player):
            self._add(swaps, self._name(other), partial(scores.swap_columns, desk, sheet.id, player, other))
        swaps.setEnabled(not swaps.isEmpty())
        self._add(self, f"Take {name} off this sheet", partial(sheets.unseat_player, desk, sheet.id, player))
        if in_round:
            self.addSeparator()
            for text, down in (
                (f"{unit.title()} {row} was skipped: move down", True),
                (f"Close the gap at {unit} {row}: move up", False),
            ):
                shifts = self.addMenu(literal(text))
                for whose, players in (("Everyone's scores", sheet.players), (f"Only {name}'s", (player,))):
                    self._add(shifts, whose, partial(scores.shift_rounds, desk, sheet.id, row, players, down=down))
        self.addSeparator()

    def _add_settings(self, sheet: Sheet) -> None:
        desk = self._workspace.desk
        renumber = partial(sheets.set_number, desk, sheet.id)
        ask = partial(ask_text, self._editor, f"Renumber {sheet.title}", "", "Sheet number", sheet.number, "Renumber")
        self._add(self, "Change the number…", partial(ask, renumber))
        self._add_choices(
            f"Status: {STATUSES[sheet.status]}",
            OFFERED_STATUSES,
            sheet.status,
            lambda status: self._changing(partial(sheets.set_status, desk, sheet.id, status)),
        )
        self._add_choices(
            f"Written as: {KEPT_AS[sheet.kept]}",
            KEPT_AS,
            sheet.kept,
            lambda kept: self._changing(partial(self._set_kept, kept)),
        )
        self._add_choices(
            "A dash means",
            DASH_MEANINGS | {Dash.ASK: "Ask me"},
            desk.event.details.dash,
            lambda meaning: self._changing(partial(events.set_dash, desk, meaning)),
        )
        self._add_choices("Enter goes", _DIRECTIONS, self._grid.direction, lambda way: partial(self._turn, way))

    def _set_kept(self, kept: str) -> None:
        sheets.set_kept(self._workspace.desk, self._grid.sheet.id, kept)
        self._grid.go_to_first_blank()

    def _turn(self, direction: Direction) -> None:
        self._grid.direction = direction
        self._workspace.preferences.set("direction", direction.value)

    def _show_history(self) -> None:
        from scorekeeper.ui.files.history import show_history

        show_history(self._editor, self._workspace.desk, self._grid.sheet.id)

    def pick_cards(self) -> None:
        from scorekeeper.ui.referee.hand_dialog import pick_hand

        grid = self._grid
        grid.commit()
        if (cell := grid.cell_at(grid.position)) and cell[1] and grid.sheet.spec.variant.has_wilds:
            pick = partial(pick_hand, self._editor, self._workspace.desk, grid.sheet, cell, partial(grid.advance, 1))
            self._changing(pick)()
