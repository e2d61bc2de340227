"""One sheet: its heading, its grid, and a line that says what is wrong or what comes next."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMenu, QSizePolicy, QWidget

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.desk.core import Desk
from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.model.cells import Cell
from scorekeeper.event.model.sheet import KEPT_AS, STATUSES, Kept, Sheet
from scorekeeper.event.review.todo import twin_text
from scorekeeper.event.scoring.sheet_check import Severity, State
from scorekeeper.exchange.clipboard import read_block
from scorekeeper.exchange.dates import typed_date
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import ask_text
from scorekeeper.ui.kit.widgets import STRETCH, add_action, button, column, field, label, restyle, row
from scorekeeper.ui.scores.cells import Position, paper_row
from scorekeeper.ui.scores.date_box import DateBox
from scorekeeper.ui.scores.grid import SheetGrid
from scorekeeper.ui.scores.sheet_menu import fill_sheet_menu
from scorekeeper.ui.scores.verifying import start_verifying
from scorekeeper.ui.workspace.saving import save_score
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import moment

_DIRECTIONS = {"along": "Enter goes across", "down": "Enter goes down"}


class SheetEditor(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.sheet_id = workspace, ""
        self.title, self.number = label(role="heading", wrap=False), field("Sheet number")
        self.number.setFixedWidth(62)
        self.date = DateBox("Date played")
        self.status = Choice("Status", STATUSES, self._set_status)
        self.kept = Choice("Written as", KEPT_AS, self._set_kept)
        self.direction = Choice("Direction of Enter", _DIRECTIONS, self._set_direction)
        self.direction.show_key(workspace.preferences.get("direction"))
        self.verify = button("Verif&y…", self._verify)
        self.more, self._menu = button("&More  "), QMenu(self)
        self.more.setMenu(self._menu)
        self.grid = SheetGrid(self._take_name)
        self.grid.down_columns = self.direction.key == "down"
        self.grid.setMinimumSize(560, 400)
        self.message = label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.message.setFixedHeight(40)
        self.accept = button("&Accept it…", self._override)
        heading = row(
            self.title, self.number, self.date, self.status, self.kept, STRETCH, self.verify, self.more, spacing=6
        )
        self.setLayout(column(heading, (self.grid, 1), row((self.message, 1), self.accept, self.direction), spacing=6))

        for choice in (self.status, self.kept, self.direction):
            choice.installEventFilter(self)
        self.number.editingFinished.connect(self._renumber)
        self.number.returnPressed.connect(self.grid.setFocus)
        self.date.entered.connect(self._redate)
        self.date.text.returnPressed.connect(self.grid.setFocus)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(self._pop_up_menu)
        self.grid.score_typed.connect(self._take_score)
        self.grid.cleared.connect(self._clear)
        self.grid.pasted.connect(self._paste)
        self.grid.moved.connect(self._explain)
        self.grid.hinted.connect(lambda text: self._say(text, "error"))
        QShortcut(QKeySequence("Ctrl+K"), self, self._pick_cards)
        workspace.unsaved_changed.connect(self.refresh)
        workspace.finishing.connect(self.finish_typing)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A score typed while a drop-down still has the focus is meant for the grid."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and (event.text().isdigit() or event.text() == "\r")
        ):
            self.grid.setFocus()
            if event.text().isdigit():
                self.grid.begin_edit(event.text())
            return True
        return False

    @property
    def sheet(self) -> Sheet | None:
        return self._workspace.results.event.sheets.get(self.sheet_id)

    def finish_typing(self) -> None:
        """What is still being typed belongs to this sheet, and must not land on the next."""
        self.grid.commit()
        self._renumber()
        self.date.finish_typing()

    def open(self, sheet_id: str) -> None:
        if sheet_id != self.sheet_id:
            self.finish_typing()
            self.sheet_id = sheet_id
            self.refresh()
            self.grid.go_to_first_blank()

    def refresh(self) -> None:
        results, sheet = self._workspace.results, self.sheet
        if sheet is None:
            return
        result, locked = results.sheet(sheet.id), results.event.is_final
        self.title.setText(f"{sheet.spec.title} sheet")
        if not self.number.isModified():
            self.number.setText(sheet.number)
        self.date.show_date(sheet.date)
        self.status.show_key(sheet.status)
        self.kept.show_key(sheet.kept)
        for control in (self.number, self.date, self.status, self.kept):
            control.setEnabled(not locked)
        unsaved = {
            cell: (text, str(why))
            for (each, cell), (text, why, _) in self._workspace.unsaved.items()
            if each == sheet.id
        }
        self.verify.setEnabled(not (locked or unsaved) and result.state in (State.COMPLETE, State.VERIFIED))
        self.grid.locked = locked
        self.grid.show_sheet(results.event, sheet, result, unsaved)
        self._explain()

    def _say(self, text: str, role: str) -> None:
        self.message.setText(text)
        restyle(self.message, "role", role)

    def _impossible_round(self) -> int | None:
        """The one at the cursor, or else the first."""
        problems = self._workspace.results.sheet(self.sheet_id).problems
        rounds = [problem.round for problem in problems if problem.severity is Severity.IMPOSSIBLE]
        return self.grid.position[0] if self.grid.position[0] in rounds else next(iter(rounds), None)

    def _explain(self) -> None:
        sheet, (at, _) = self.sheet, self.grid.position
        if sheet is None or sheet.id != self.grid.sheet.id or at < 0:
            return
        notes = [line[-1] for line in self.grid.cells.cells]
        worst = next((index for index in (at, *range(len(notes))) if notes[index].tone == "bad"), at)
        self.accept.setVisible(self._impossible_round() is not None)
        state = self._workspace.results.sheet(sheet.id).state
        if notes[worst].text:
            place = f"{sheet.spec.round_name(worst)}. " * (0 < worst <= sheet.spec.rounds)
            self._say(place + notes[worst].text, "error" if notes[worst].tone else "")
        elif state is not State.BLANK and (twins := self._workspace.results.twins_of(sheet)):
            self._say(twin_text(twins[0]), "error")
        else:
            self._say(self._advice(sheet, state, at), "muted")

    def _advice(self, sheet: Sheet, state: State, at: int) -> str:
        if at == 0:
            return "Type each name and press Enter. After the last name, press Enter again to start on the scores."
        if state is State.VERIFIED and (check := sheet.verification):
            return f"Verified on {moment(check.at)} by {check.by}{check.caveat}. Changing the sheet clears that."
        if state is State.COMPLETE:
            more = (
                "Type the paper's totals to catch slips, or press"
                if at == paper_row(sheet) and not self.grid.text_at(self.grid.position)
                else "Press"
            )
            return f"Complete. {more} Ctrl+R for the next Rummy sheet, Ctrl+G for Golf."
        if state in (State.VOID, State.PRACTICE):
            return f"This sheet is marked {state.value.lower()}, so it is left out of the standings."
        if sheet.kept is Kept.TOTALS:
            return "Type each player's final total in the bottom row."
        cards = " or the cards left (K 7 JK)" * sheet.spec.variant.has_wilds
        return f"Type a score{cards} and press Enter. Use ? if it cannot be read, and x if the player was away."

    def _with_sheet(self, action: Callable[[Sheet], object]) -> None:
        self.grid.commit()
        if sheet := self.sheet:
            self._workspace.attempt(lambda: action(sheet))

    def _do(self, action: Callable[[Desk, str], object]) -> None:
        self._with_sheet(lambda sheet: action(self._workspace.desk, sheet.id))
        self.refresh()

    def _renumber(self) -> None:
        if self.number.isModified():
            text = self.number.text()
            self.number.setModified(False)
            self._do(lambda desk, sheet_id: sheets.set_number(desk, sheet_id, text))

    def _redate(self, text: str) -> None:
        self._do(lambda desk, sheet_id: sheets.set_date(desk, sheet_id, typed_date(text, date.today())))

    def _set_kept(self) -> None:
        kept = self.kept.key
        self._do(lambda desk, sheet_id: sheets.set_kept(desk, sheet_id, kept))
        self.grid.go_to_first_blank()

    def _set_status(self) -> None:
        status = self.status.key
        self._do(lambda desk, sheet_id: sheets.set_status(desk, sheet_id, status))

    def _set_direction(self) -> None:
        self.grid.down_columns = self.direction.key == "down"
        self._workspace.preferences.set("direction", self.direction.key)

    def _take_name(self, index: int, name: str) -> bool:
        players = self.grid.sheet.players
        try:
            sheets.seat_player(
                self._workspace.desk, self.sheet_id, name, players[index] if index < len(players) else ""
            )
        except ScorekeeperError as error:
            self._say(str(error), "error")
            return False
        return True

    def _take_score(self, cell: Cell, text: str) -> None:
        if not save_score(self._workspace, self.grid.sheet.id, cell, text):
            QApplication.beep()

    def _clear(self, positions: list[Position]) -> None:
        workspace, sheet = self._workspace, self.grid.sheet
        cells = [cell for cell in map(self.grid.cell_at, positions) if cell]
        if [cell for cell in cells if workspace.unsaved.pop((sheet.id, cell), None)]:
            workspace.unsaved_changed.emit()
        elif len(cells) == 1:
            self._do(lambda desk, sheet_id: scores.enter_score(desk, sheet_id, cells[0], ""))
        elif cells:
            blanks = {(sheet.players.index(player), number): "" for player, number in cells}
            self._do(lambda desk, sheet_id: scores.enter_block(desk, sheet_id, blanks))
        elif positions[0][0] == 0 and positions[0][1] < len(sheet.seats):
            self._do(lambda desk, sheet_id: sheets.unseat_player(desk, sheet_id, sheet.players[positions[0][1]]))

    def _paste(self, text: str) -> None:
        self._with_sheet(
            lambda sheet: scores.enter_block(
                self._workspace.desk, sheet.id, *read_block(text, sheet, *self.grid.position)
            )
        )

    def _verify(self) -> None:
        self._return_to_grid()
        self._with_sheet(lambda sheet: start_verifying(self, self._workspace, sheet))

    def _return_to_grid(self) -> None:
        """A button that kept the focus would swallow the scores typed after its menu or dialog."""
        self.grid.commit()
        self.grid.setFocus()

    def _override(self) -> None:
        self._return_to_grid()
        number, desk, sheet = self._impossible_round(), self._workspace.desk, self.grid.sheet
        if number is not None:
            title = f"Accept {f'{sheet.spec.unit} {number}' if number else 'the sheet'} as written?"
            text = "The rules say this cannot happen. If it really did, say why, and the sheet will count."
            ask_text(
                self,
                title,
                text,
                "Note",
                "",
                "Accept",
                lambda note: scores.override_round(desk, sheet.id, number, note),
            )

    def _pick_cards(self) -> None:
        from scorekeeper.ui.referee.hand_dialog import pick_hand

        self.grid.commit()
        sheet, cell = self.grid.sheet, self.grid.cell_at(self.grid.position)
        if cell and cell[1] and sheet.spec.variant.has_wilds:
            pick_hand(self, self._workspace.desk, sheet, cell, lambda: self.grid.advance(1))

    def _fill_menu(self) -> None:
        self._return_to_grid()
        self._menu.clear()
        sheet, cell = self.grid.sheet, self.grid.cell_at(self.grid.position)
        if cell and cell[1] and sheet.spec.variant.has_wilds:
            add_action(self._menu, "Pick the cards left…\tCtrl+K", self._pick_cards)
        fill_sheet_menu(self._menu, self, self._workspace, sheet, self.grid.position)

    def _pop_up_menu(self, point: QPoint) -> None:
        self._menu.popup(self.grid.viewport().mapToGlobal(point))
