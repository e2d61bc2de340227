"""Turning what is typed, cleared or pasted in the grid into commands."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.limits import MAX_COLUMNS, MAX_NAME
from scorekeeper.event.records.details import Dash
from scorekeeper.event.sheets.cells import Cell
from scorekeeper.event.sheets.dashes import is_dash
from scorekeeper.exchange.clipboard import read_block
from scorekeeper.ui.scores.grid.cursor import SheetGrid
from scorekeeper.ui.scores.grid.view import Position
from scorekeeper.ui.scores.sheet.questions import settle_names
from scorekeeper.ui.workspace.dash_question import ask_dash
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.ui.workspace.typed_scores import save_score
from scorekeeper.views.sheets.name_offers import Offer


class Entering(QObject):
    def __init__(self, editor: QWidget, workspace: Workspace) -> None:
        super().__init__(editor)
        self._editor, self._workspace = editor, workspace
        self.grid = SheetGrid(self._take_name)
        self.grid.score_typed.connect(self._take_score)
        self.grid.cleared.connect(lambda positions: workspace.attempt(partial(self._clear, positions)))
        self.grid.pasted.connect(unless_final(editor, workspace, self._attempt_paste))

    def _take_score(self, cell: Cell, text: str) -> None:
        if not save_score(self._workspace, self.grid.sheet.id, cell, text):
            QApplication.beep()

    def _take_name(self, column: int, offer: Offer) -> bool:
        desk, sheet = self._workspace.desk, self.grid.sheet
        replacing = sheet.players[column] if column < len(sheet.seats) else ""

        def seat(names: dict[int, str], answers: sheets.NameAnswers) -> None:
            sheets.seat_players(desk, sheet.id, list(names.values()), replacing, answers)
            if len(names) > 1:
                self.grid.go_to_next_name()

        try:
            if len(offer.names) > 1:
                others = [player for player in sheet.players if player != replacing]
                settle_names(self._editor, desk.event, dict(enumerate(offer.names)), lambda _: others, seat)
            else:
                seat({column: offer.names[0]}, {offer.names[0]: offer.answer})
        except ScorekeeperError as error:
            self.grid.hinted.emit(str(error))
            return False
        return True

    def _clear(self, positions: list[Position]) -> None:
        workspace, sheet = self._workspace, self.grid.sheet
        cells = [cell for cell in map(self.grid.cell_at, positions) if cell]
        if [cell for cell in cells if workspace.unsaved.pop((sheet.id, cell), None)]:
            workspace.unsaved_changed.emit()
        elif len(cells) == 1:
            scores.enter_score(workspace.desk, sheet.id, cells[0], "")
        elif cells:
            blanks = {(sheet.players.index(player), number): "" for player, number in cells}
            scores.enter_block(workspace.desk, sheet.id, blanks)
        elif positions[0][0] == 0 and positions[0][1] < len(sheet.seats):
            sheets.unseat_player(workspace.desk, sheet.id, sheet.players[positions[0][1]])

    def _attempt_paste(self, text: str) -> None:
        self._workspace.attempt(partial(self._paste, text))

    def _paste(self, text: str) -> None:
        desk, sheet, (row, column) = self._workspace.desk, self.grid.sheet, self.grid.position
        if row == 0 and _is_only_names(text):
            self.grid.begin_edit("; ".join(line for line in text.splitlines() if line.strip()))
            return
        texts, names = read_block(text, sheet, row, column)
        if desk.event.details.dash is Dash.ASK and any(n and is_dash(each) for (_, n), each in texts.items()):
            ask_dash(self._editor, desk, partial(self._attempt_paste, text))
            return
        settle_names(
            self._editor,
            desk.event,
            names,
            lambda at: [player for index, player in enumerate(sheet.players) if index != at],
            partial(scores.enter_block, desk, sheet.id, texts),
        )


def _is_only_names(text: str) -> bool:
    """One name or a list of them, which is then offered just as if it had been typed."""
    if len(text) > MAX_COLUMNS * MAX_NAME or "\t" in text:
        return False
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return bool(lines) and all(len(line) > 1 and any(map(str.isalpha, line)) for line in lines)
