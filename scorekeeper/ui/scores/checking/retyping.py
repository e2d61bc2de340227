"""Checking a sheet by retyping it unseen."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import scores
from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.scoring.sheet_check import State, check_sheet
from scorekeeper.event.sheets.cells import Cell, cell_entry, cell_name, differing_cells, with_entry
from scorekeeper.event.sheets.dashes import read_typed, with_typed
from scorekeeper.event.sheets.entries import Entry, Mark, entry_text
from scorekeeper.event.sheets.sheet import Kept, Method, Seat, Sheet
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.side_by_side import SideBySide
from scorekeeper.ui.kit.widgets import show_text
from scorekeeper.ui.scores.grid.cursor import Direction, SheetGrid
from scorekeeper.ui.scores.grid.view import Position
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.sheets.notes import difference_text
from scorekeeper.words import capitalized, count


class Retyping(Form):
    def __init__(self, editor: QWidget, workspace: Workspace, sheet: Sheet, checker: str) -> None:
        self._workspace, self._sheet, self._checker = workspace, sheet, checker
        blank = (Seat(s.player, tuple(e if e is Mark.AWAY else None for e in s.entries)) for s in sheet.seats)
        self._typed = Sheet("", sheet.spec, sheet.number, kept=sheet.kept, seats=tuple(blank))
        self._unread: dict[Cell, tuple[str, str]] = {}
        self._at_stake = False
        self.grid = SheetGrid()
        self.grid.direction = Direction.chosen(workspace.preferences)
        self.grid.setMinimumHeight(430)
        super().__init__(
            editor.window(),
            f"Retype {sheet.title} from the paper",
            "",
            (self.grid, 1),
            ok="Compare",
            action=self._compare,
            width=900,
        )
        editor.hide()  # or the first entry could be read around the dialog's edge
        self.finished.connect(editor.show)
        self.grid.score_typed.connect(self._take)
        self.grid.cleared.connect(self._clear)
        self.grid.finished.connect(self.ok.setFocus)
        self._redraw()
        self.grid.go_to_first_blank()
        self.grid.setFocus()

    def _redraw(self) -> None:
        self.grid.show_sheet(self._workspace.desk.event, self._typed, None, self._unread)

    def reject(self) -> None:
        """Esc also drops an edit, so one press too many must not throw a whole sheet away."""
        if self._at_stake:
            self._at_stake = False
            show_text(self.error, "Press Esc or Cancel again to throw away what you have retyped.")
            self.grid.setFocus()  # or the Enter after the next score would press Cancel again
        else:
            super().reject()

    def _take(self, cell: Cell, text: str) -> None:
        self._at_stake, event = True, self._workspace.desk.event
        self.error.hide()
        try:
            typed = read_typed(self._typed, cell, text, event.details.dash)
            self._typed = with_typed(self._typed, {cell: typed}, event.house)
            self._unread.pop(cell, None)
        except UnreadableError as error:
            self._unread[cell] = text, str(error)
            show_text(self.error, str(error))
        self._redraw()

    def _clear(self, positions: list[Position]) -> None:
        for cell in filter(None, map(self.grid.cell_at, positions)):
            self._take(cell, "")

    def _compare(self) -> bool:
        self.grid.commit()
        sheet, typed = self._sheet, self._typed
        differing = differing_cells(sheet, typed, self._workspace.desk.event.house)
        if blank := sum(cell_entry(typed, cell) is None for cell in differing):
            raise RefusedError(f"{count(blank, 'score is', 'scores are')} still to be typed.")
        for first, second in zip(sheet.seats, typed.seats, strict=True) if sheet.kept is not Kept.TOTALS else ():
            if second.paper_total not in (None, first.paper_total):  # retyping the totals is optional
                differing.append((first.player, 0))
        if differing:
            self._choose(differing)
        else:
            self._conclude({})
        return False

    def _choose(self, differing: list[Cell]) -> None:
        event, sheet, typed = self._workspace.desk.event, self._sheet, self._typed
        titles = (capitalized(cell_name(sheet, event.name_of(player), n)) for player, n in differing)
        texts = ([entry_text(cell_entry(copy, cell)) or "Blank" for copy in (sheet, typed)] for cell in differing)
        versions = SideBySide(("Score", "First entry", "Retyped"), list(zip(titles, texts, strict=True)))

        def settle() -> None:
            if len(versions.picked) < len(differing):
                raise RefusedError("Pick the one on the paper for each.")
            self._conclude({cell: cell_entry(typed, cell) for at, cell in enumerate(differing) if versions.picked[at]})

        title = f"{count(len(differing), 'score differs', 'scores differ')}"
        Form(self, title, "Which does the paper say?", (versions, 1), ok="Save these", action=settle).open()

    def _conclude(self, fixes: Mapping[Cell, Entry]) -> None:
        desk, fixed = self._workspace.desk, self._sheet._replace(verification=None)
        for cell, entry in fixes.items():
            fixed = with_entry(fixed, cell, entry)
        result = check_sheet(fixed, desk.event.house)

        def finish(*, misadded: bool) -> None:
            if fixes or misadded or not result.differences:
                seen, checker = self._sheet, self._checker
                scores.verify_sheet(desk, seen, checker, method=Method.RETYPING, fixes=fixes, misadded=misadded)
            self.done(Form.DialogCode.Accepted)

        if not result.differences or result.state is not State.COMPLETE:
            finish(misadded=False)
            return
        text = f"{difference_text(desk.event, fixed, result)} Which is right?"
        form = Form(self, "The totals differ", text, ok="Look for the slip", action=partial(finish, misadded=False))
        form.add_button("The scores are right", partial(finish, misadded=True))
        form.open()
