"""The two menus over a sheet: how it is written, and More."""

from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import events, sheets
from scorekeeper.event.records.details import Dash
from scorekeeper.event.sheets.sheet import KEPT_AS, STATUSES, Status
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.forms import ask_text
from scorekeeper.ui.kit.widgets import add_action
from scorekeeper.ui.photos.adding import choose_photos
from scorekeeper.ui.scores.grid.cursor import Direction, SheetGrid
from scorekeeper.ui.scores.menus.changing_menu import ChangingMenu, add_choices
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.sheets.notes import DASH_MEANINGS

OFFERED_STATUSES: dict[str, str] = {
    status: STATUSES[status] for status in (Status.COUNTS, Status.STOPPED, Status.PRACTICE, Status.VOID)
}
_DIRECTIONS = {Direction.ACROSS: "Across the round", Direction.DOWN: "Down the column"}


class WrittenMenu(ChangingMenu):
    def __init__(self, editor: QWidget, workspace: Workspace, grid: SheetGrid) -> None:
        super().__init__(editor, workspace, grid)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self._start_afresh()
        desk, grid = self._workspace.desk, self._grid
        add_choices(self, KEPT_AS, grid.sheet.kept, lambda kept: self._changing(partial(self._set_kept, kept)))
        self.addSeparator()
        add_choices(
            self.addMenu("A dash means"),
            DASH_MEANINGS | {Dash.ASK: "Ask me"},
            desk.event.details.dash,
            lambda meaning: self._changing(partial(events.set_dash, desk, meaning)),
        )
        add_choices(self.addMenu("Enter goes"), _DIRECTIONS, grid.direction, lambda way: partial(self._turn, way))

    def _set_kept(self, kept: str) -> None:
        sheets.set_kept(self._workspace.desk, self._grid.sheet.id, kept)
        self._grid.go_to_first_blank()

    def _turn(self, direction: Direction) -> None:
        self._grid.direction = direction
        self._workspace.preferences.set("direction", direction.value)


class MoreMenu(ChangingMenu):
    def __init__(self, editor: QWidget, workspace: Workspace, grid: SheetGrid) -> None:
        super().__init__(editor, workspace, grid)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self._start_afresh()
        desk, sheet = self._workspace.desk, self._grid.sheet
        can_be_the_final = desk.event.house.of(sheet.spec).final or sheet.status is Status.FINAL
        add_choices(
            self.addMenu(f"Status: {STATUSES[sheet.status]}"),
            OFFERED_STATUSES | ({Status.FINAL: "The final"} if can_be_the_final else {}),
            sheet.status,
            lambda status: self._changing(partial(sheets.set_status, desk, sheet.id, status)),
        )
        renumber = partial(sheets.set_number, desk, sheet.id)
        ask = partial(ask_text, self._editor, f"Renumber {sheet.title}", "", "Sheet number", sheet.number, "Renumber")
        self._add(self, "Change the number…", partial(ask, renumber))
        self._add(self, "Add a photo of this sheet…", partial(choose_photos, self._editor, self._workspace, sheet))
        add_action(self, "History of this sheet…", self._show_history)
        add_action(self, "Print this sheet…", partial(self._workspace.go, "print", Request("sheets", sheets=(sheet,))))
        if not sheet.started:
            self._add(self, "Remove this empty sheet", partial(sheets.delete_sheet, desk, sheet.id))

    def _show_history(self) -> None:
        from scorekeeper.ui.files.history import show_history

        show_history(self._editor, self._workspace.desk, self._grid.sheet.id)
