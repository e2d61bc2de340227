"""What the menus of a sheet have in common."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtWidgets import QMenu, QWidget

from scorekeeper.ui.kit.widgets import Handler, add_action, literal
from scorekeeper.ui.scores.grid.cursor import SheetGrid
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.state import Workspace

T = TypeVar("T")


class ChangingMenu(QMenu):
    """It is filled afresh each time that it opens."""

    def __init__(self, editor: QWidget, workspace: Workspace, grid: SheetGrid) -> None:
        super().__init__(editor)
        self._editor, self._workspace, self._grid = editor, workspace, grid

    def _start_afresh(self) -> None:
        self._grid.take_focus()
        for submenu in self.findChildren(QMenu):
            submenu.deleteLater()
        self.clear()

    def _changing(self, action: Handler) -> Handler:
        return changing(self._editor, self._workspace, action)

    def _add(self, menu: QMenu, text: str, action: Handler) -> None:
        add_action(menu, literal(text), self._changing(action))


def add_choices(menu: QMenu, choices: Mapping[T, str], chosen: T, choose: Callable[[T], Handler]) -> None:
    for key, text in choices.items():
        action = add_action(menu, text, choose(key))
        action.setCheckable(True)
        action.setChecked(key == chosen)
