"""Saving a typed score. What cannot be saved is kept on screen with its reason, and tried again."""

from functools import partial

from scorekeeper.desk.commands.scores import enter_score
from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.sheets.cells import Cell, cell_entry
from scorekeeper.ui.workspace.state import Unsaved, Workspace
from scorekeeper.words import quoted


def _save(workspace: Workspace, sheet_id: str, cell: Cell, text: str) -> bool:
    try:
        enter_score(workspace.desk, sheet_id, cell, text)
    except ScorekeeperError as error:
        sheet = workspace.desk.event.sheets.get(sheet_id)
        if not sheet or cell[0] not in sheet.players:  # another window has just taken the cell away
            workspace.failed.emit(f"{quoted(text)} was not saved. {error}")
            return False
        again = partial(_save, workspace, sheet_id, cell, text)
        workspace.unsaved[sheet_id, cell] = Unsaved(text, error, cell_entry(sheet, cell), again)
    else:
        if workspace.unsaved.pop((sheet_id, cell), None) is None:
            return True
    workspace.unsaved_changed.emit()
    return (sheet_id, cell) not in workspace.unsaved


def save_score(workspace: Workspace, sheet_id: str, cell: Cell, text: str) -> bool:
    saved = _save(workspace, sheet_id, cell, text)
    if saved and workspace.unsaved:
        workspace.retry_unsaved()
    return saved
