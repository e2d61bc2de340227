"""The buttons that start a sheet of each game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from scorekeeper.event.games.game import Game
from scorekeeper.ui.kit.widgets import add_action, button, column, key_hint, literal, row, tooltip
from scorekeeper.ui.shell.menus import NEW_SHEET_KEYS
from scorekeeper.words import shortened

_LONGEST = 10  # of a title on a button that shares its line


class Starters(QWidget):
    """Up to four games get a button each. With more, the last button is a menu."""

    def __init__(self, start: Callable[[Game], object]) -> None:
        super().__init__()
        self._start, self._games = start, list[Game]()
        self._buttons = [button("", partial(self._start_at, at), primary=not at) for at in range(4)]
        self._others, self._menu = button("+ Other"), QMenu(self)
        self._others.setMenu(self._menu)
        lines = row(*self._buttons[:2], spacing=6), row(*self._buttons[2:], self._others, spacing=6)
        self.setLayout(column(*lines, spacing=6))

    def _start_at(self, at: int) -> None:
        self._start(self._games[at])

    def show_games(self, games: list[Game]) -> None:
        if games == self._games:
            return
        self._games = games
        direct = games if len(games) <= len(self._buttons) else games[: len(self._buttons) - 1]
        for at, control in enumerate(self._buttons):
            control.setVisible(at < len(direct))
        for at, (control, game) in enumerate(zip(self._buttons, direct, strict=False)):
            alone = at % 2 == 0 and game is games[-1]
            control.setText(f"+ {literal(shortened(game.title, 24 if alone else _LONGEST))}")
            control.setAccessibleName(f"New {game.title} sheet")
            control.setToolTip(tooltip(key_hint(f"New {game.title} sheet {NEW_SHEET_KEYS.get(game.id, '')}")))
        self._menu.clear()
        for game in games[len(direct) :]:
            add_action(self._menu, literal(game.title), partial(self._start, game))
        self._others.setVisible(not self._menu.isEmpty())
