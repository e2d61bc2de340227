"""What can be done with a player, offered at their name, and with a round, offered at its row."""

from functools import partial

from PySide6.QtCore import QPoint

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.event.sheets.cells import Cell
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.ui.kit.widgets import add_action, key_hint, literal
from scorekeeper.ui.scores.menus.changing_menu import ChangingMenu
from scorekeeper.ui.scores.menus.penalty_form import ask_penalty
from scorekeeper.words import shortened

_LONGEST_NAME = 30


class CellMenu(ChangingMenu):
    def offer_for_player(self, column: int, point: QPoint) -> None:
        self._start_afresh()
        self._add_for_player(column)
        self.popup(point)

    def offer_for_round(self, number: int, point: QPoint) -> None:
        self._start_afresh()
        self._add_for_round(number)
        self.popup(point)

    def offer_at_the_cursor(self) -> None:
        self._start_afresh()
        grid, sheet, (row, column) = self._grid, self._grid.sheet, self._grid.position
        if not 0 <= column < len(sheet.seats):
            return
        self._add_for_player(column)
        if 1 <= row <= sheet.spec.rounds:
            self.addSeparator()
            self._add_for_round(row)
        self.popup(grid.viewport().mapToGlobal(grid.visualRect(grid.currentIndex()).center()))

    def _name(self, player: str) -> str:
        return shortened(self._workspace.results.event.name_of(player), _LONGEST_NAME)

    def _add_for_player(self, column: int) -> None:
        desk, sheet = self._workspace.desk, self._grid.sheet
        player = sheet.players[column]
        name = self._name(player)
        self._add(self, f"This is not {name}: type the name", partial(self._retype_name, column))
        if sheet.kept is not Kept.TOTALS and sheet.spec.rounds > 1:
            for verb, leaving in (("left before", True), ("joined at", False)):
                rounds = self.addMenu(literal(f"{name} {verb}"))
                for number in range(2, sheet.spec.rounds + 1):
                    self._add(rounds, sheet.spec.round_name(number), partial(self._away, (player, number), leaving))
            if sheet.spec.variant.has_dealer:
                self._add(self, f"{name} dealt first", partial(sheets.set_first_dealer, desk, sheet.id, player))
        seat = sheet.seats[column]
        penalty = f"Change {name}'s penalty…" if seat.penalty else f"Give {name} a penalty…"
        self._add(self, penalty, partial(ask_penalty, self._editor, desk, sheet, seat))
        swaps = self.addMenu(literal(f"Swap {name}'s scores with"))
        for other in (other for other in sheet.players if other != player):
            self._add(swaps, self._name(other), partial(scores.swap_columns, desk, sheet.id, player, other))
        swaps.setEnabled(not swaps.isEmpty())
        self._add(self, f"Take {name} off this sheet", partial(sheets.unseat_player, desk, sheet.id, player))

    def _retype_name(self, column: int) -> None:
        self._grid.go_to((0, column))
        self._grid.begin_edit("")

    def _away(self, cell: Cell, leaving: bool) -> None:
        scores.mark_away(self._workspace.desk, self._grid.sheet.id, cell, leaving=leaving)
        self._grid.pass_over_absence()

    def _add_for_round(self, number: int) -> None:
        desk, sheet = self._workspace.desk, self._grid.sheet
        for text, down in (
            (f"{sheet.spec.round_name(number)} was skipped: move down", True),
            (f"Close the gap at {sheet.row_name(number)}: move up", False),
        ):
            shifts, shift = self.addMenu(literal(text)), partial(scores.shift_rounds, desk, sheet.id, number, down=down)
            self._add(shifts, "Everyone's scores", partial(shift, sheet.players))
            for player in sheet.players if len(sheet.seats) > 1 else ():
                self._add(shifts, f"Only {self._name(player)}'s", partial(shift, [player]))
        if sheet.spec.variant.has_wilds:
            hands = self.addMenu(key_hint("Pick the cards left (Ctrl+K)"))
            for player in sheet.players:
                add_action(hands, literal(self._name(player)), partial(self._pick_cards_at, (player, number)))
        if any(deal.hole == number for deal in sheet.deals):
            untie = partial(scores.tie_hole, desk, sheet.id, number, None)
            self._add(self, f"Untie hole {number} from its deal", untie)

    def _pick_cards_at(self, cell: Cell) -> None:
        self._grid.go_to_cell(cell)
        self.pick_cards()

    def pick_cards(self) -> None:
        from scorekeeper.ui.referee.hand_dialog import pick_hand

        grid = self._grid
        grid.commit()
        if (cell := grid.cell_at(grid.position)) and cell[1] and grid.sheet.spec.variant.has_wilds:
            pick = partial(pick_hand, self._editor, self._workspace.desk, grid.sheet, cell, partial(grid.advance, 1))
            self._changing(pick)()
