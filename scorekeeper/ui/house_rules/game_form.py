"""Describing a game of the organizer's own."""

import re

from PySide6.QtWidgets import QLineEdit, QWidget

from scorekeeper.desk.commands.games import SIX_CARD_GOLF, add_game, change_game
from scorekeeper.desk.core import Desk
from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.limits import MAX_ROUNDS
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.widgets import field, label, number_box, show_text
from scorekeeper.words import quoted

_STARTS = {"own": Game("", "", 10), "six": SIX_CARD_GOLF}
_UNITS = {unit: f"{unit.title()}s" for unit in ("round", "hole", "hand")}


def _limit(box: QLineEdit) -> int | None:
    text = box.text().strip().replace("−", "-")
    if text and not re.fullmatch(r"[-+]?[0-9]{1,9}", text):
        box.setFocus()
        raise UnreadableError(f"{quoted(text)} is not a whole number. Leave it empty for no limit.")
    return int(text) if text else None


class GameForm(Form):
    def __init__(self, parent: QWidget, desk: Desk, game: Game | None) -> None:
        self._desk, self._game = desk, game
        starts = {"own": "A game of our own", "six": f"{SIX_CARD_GOLF.title}, ready-made"}
        self._start = Choice("Start from", starts, lambda: self._fill(_STARTS[self._start.key]))
        self._title = field("Name of the game", hint="like Yahtzee")
        self._unit, self._rounds = Choice("Played in", _UNITS), number_box("How many", range(1, MAX_ROUNDS + 1), 1)
        self._wins = Choice("The winner has", {wins.value: f"The {wins.best_word} total" for wins in Wins})
        self._lowest = field("Lowest score each time", hint="no limit")
        self._highest = field("Highest score each time", hint="no limit")
        described = self._title, self._unit, self._rounds, self._wins, self._lowest, self._highest
        note = label(role="note")
        super().__init__(
            parent,
            "Change the game" if game else "Add a game",
            "" if game else "It gets its own sheets, standings and prizes.",
            fields(*[self._start] * (not game), *described),
            note,
            ok="Save",
            action=self._save,
        )
        played = bool(game) and any(sheet.spec == game for sheet in desk.event.sheets.values())
        fixed = " It has sheets, so its length is fixed, and a change of winner reorders its standings." * played
        show_text(note, f"Scores can be negative. One outside the limits is flagged as a slip.{fixed}")
        self._rounds.setEnabled(not played)
        self._fill(game or _STARTS["own"])
        self._title.setFocus()

    def _fill(self, game: Game) -> None:
        self._title.setText(game.title)
        self._unit.offer(_UNITS | {game.unit: f"{game.unit.title()}s"})
        self._unit.show_key(game.unit)
        self._rounds.setValue(game.rounds)
        self._wins.show_key(game.wins.value)
        for box, limit in ((self._lowest, game.lowest), (self._highest, game.highest)):
            box.setText("" if limit is None else str(limit))

    def _save(self) -> None:
        game = (self._game or _STARTS["own"])._replace(
            title=self._title.text(),
            unit=self._unit.key,
            rounds=self._rounds.value(),
            wins=Wins(self._wins.key),
            lowest=_limit(self._lowest),
            highest=_limit(self._highest),
        )
        (change_game if self._game else add_game)(self._desk, game)
