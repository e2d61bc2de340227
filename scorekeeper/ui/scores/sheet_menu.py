"""The less common things to do with a sheet, offered for the cell that the cursor is in."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.reports.request import Request
from scorekeeper.ui.files.history import show_history
from scorekeeper.ui.kit.widgets import Handler, add_action, literal
from scorekeeper.ui.scores.cells import Position
from scorekeeper.ui.workspace.state import Workspace


def fill_sheet_menu(menu: QMenu, parent: QWidget, workspace: Workspace, sheet: Sheet, position: Position) -> None:
    desk, (row, column), unit = workspace.desk, position, sheet.spec.unit

    def add(target: QMenu, text: str, action: Handler) -> None:
        add_action(target, literal(text), lambda: workspace.attempt(action))

    in_round = 1 <= row <= sheet.spec.rounds
    if 0 <= column < len(sheet.seats):
        player = sheet.players[column]
        name = desk.event.name_of(player)
        if in_round:
            for verb, leaving in (("leaves before", True), ("joins at", False)):
                add(
                    menu,
                    f"{name} {verb} {unit} {row}",
                    partial(scores.mark_away, desk, sheet.id, (player, row), leaving=leaving),
                )
        if sheet.spec.variant.has_dealer:
            add(menu, f"{name} dealt first", partial(sheets.set_first_dealer, desk, sheet.id, player))
        swaps = menu.addMenu(literal(f"Swap {name}'s scores with"))
        for other in (other for other in sheet.players if other != player):
            add(swaps, desk.event.name_of(other), partial(scores.swap_columns, desk, sheet.id, player, other))
        swaps.setEnabled(not swaps.isEmpty())
        add(menu, f"Take {name} off this sheet", partial(sheets.unseat_player, desk, sheet.id, player))
        if in_round:
            menu.addSeparator()
            for text, down in (
                (f"{unit.title()} {row} was skipped: move down", True),
                (f"Close the gap at {unit} {row}: move up", False),
            ):
                shifts = menu.addMenu(text)
                for whose, players in (("Everyone's scores", sheet.players), (f"Only {name}'s", (player,))):
                    add(shifts, whose, partial(scores.shift_rounds, desk, sheet.id, row, players, down=down))
        menu.addSeparator()
    if any(deal.hole == row for deal in sheet.deals):
        add(menu, f"Untie hole {row} from its deal", partial(scores.tie_hole, desk, sheet.id, row, None))
    add(menu, "History of this sheet…", partial(show_history, parent, desk, sheet.id))
    add(menu, "Print this sheet…", partial(workspace.go, "print", Request("sheets", sheets=(sheet,))))
    if not sheet.started:
        add(menu, "Remove this empty sheet", partial(sheets.delete_sheet, desk, sheet.id))
