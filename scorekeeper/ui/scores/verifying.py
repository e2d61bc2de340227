"""Verifying a sheet: confirming it against the paper, or retyping it unseen."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import scores
from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.model.cells import Cell, cell_entry, cell_name, differing_cells, read_cell, with_entry
from scorekeeper.event.model.entries import Mark, entry_text
from scorekeeper.event.model.names import clean_text
from scorekeeper.event.model.sheet import Method, Seat, Sheet
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.side_by_side import SideBySide
from scorekeeper.ui.kit.widgets import field, show_text
from scorekeeper.ui.scores.cells import Position
from scorekeeper.ui.scores.grid import SheetGrid
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import capitalized, count

_BESIDE_THE_SHEET = 370  # the dialog must not cover the scores that it asks about


def start_verifying(editor: QWidget, workspace: Workspace, sheet: Sheet) -> None:
    checker = field("Checked by", workspace.desk.organizer)
    text = "Compare each score with the paper. For a surer check, retype it without seeing the first entry."
    form = Form(
        editor,
        f"Verify {sheet.title}",
        text,
        fields(checker),
        ok="It matches the paper",
        action=lambda: scores.verify_sheet(workspace.desk, sheet, checker.text()),
        width=_BESIDE_THE_SHEET,
    )
    form.add_button(
        "Retype it unseen",
        lambda: Retyping(editor, workspace, sheet, clean_text(checker.text(), "The checker's name")).open(),
    )
    form.buttons.setOrientation(Qt.Orientation.Vertical)
    form.resize(_BESIDE_THE_SHEET, form.heightForWidth(_BESIDE_THE_SHEET))
    form.move(editor.mapToGlobal(QPoint(-_BESIDE_THE_SHEET - 12, 40)))
    form.open()


class Retyping(Form):
    def __init__(self, editor: QWidget, workspace: Workspace, sheet: Sheet, checker: str) -> None:
        self._workspace, self._sheet, self._checker = workspace, sheet, checker
        blank = (Seat(s.player, tuple(e if e is Mark.AWAY else None for e in s.entries)) for s in sheet.seats)
        self._typed = Sheet(
            "", sheet.spec, sheet.number, kept=sheet.kept, first_dealer=sheet.first_dealer, seats=tuple(blank)
        )
        self._unread: dict[Cell, tuple[str, str]] = {}
        self._at_stake = False
        self.grid = SheetGrid()
        self.grid.down_columns = workspace.preferences.get("direction") == "down"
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
        self._at_stake = True
        self.error.hide()
        try:
            self._typed = with_entry(self._typed, cell, read_cell(self._typed, cell, text))
            self._unread.pop(cell, None)
        except UnreadableError as error:
            self._unread[cell] = text, str(error)
        self._redraw()

    def _clear(self, positions: list[Position]) -> None:
        for cell in filter(None, map(self.grid.cell_at, positions)):
            self._take(cell, "")

    def _compare(self) -> bool:
        self.grid.commit()
        desk = self._workspace.desk
        differing = differing_cells(self._sheet, self._typed, desk.event.house)
        if blank := sum(cell_entry(self._typed, cell) is None for cell in differing):
            raise RefusedError(f"{count(blank, 'score is', 'scores are')} still to be typed.")
        if differing:
            self._choose(differing)
        else:
            scores.verify_sheet(desk, self._sheet, self._checker, method=Method.RETYPING)
        return not differing

    def _choose(self, differing: list[Cell]) -> None:
        desk, sheet, typed, checker = self._workspace.desk, self._sheet, self._typed, self._checker
        titles = (capitalized(cell_name(sheet, desk.event.name_of(player), n)) for player, n in differing)
        texts = ([entry_text(cell_entry(copy, cell)) for copy in (sheet, typed)] for cell in differing)
        versions = SideBySide(("Score", "First entry", "Retyped"), list(zip(titles, texts, strict=True)))

        def settle() -> None:
            if len(versions.picked) < len(differing):
                raise RefusedError("Pick the one on the paper for each.")
            fixes = {cell: cell_entry(typed, cell) for at, cell in enumerate(differing) if versions.picked[at]}
            scores.verify_sheet(desk, sheet, checker, method=Method.RETYPING, fixes=fixes)

        title = f"{count(len(differing), 'score differs', 'scores differ')}"
        form = Form(self, title, "Which does the paper say?", (versions, 1), ok="Save and verify", action=settle)
        form.accepted.connect(lambda: self.done(Form.DialogCode.Accepted))
        form.open()
