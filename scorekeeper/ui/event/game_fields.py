"""Describing a game of the organizer's own."""

import re

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from scorekeeper.desk.commands.games import SIX_CARD_GOLF, add_game
from scorekeeper.desk.core import Desk
from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import Game, Wins, like_rummy
from scorekeeper.event.limits import MAX_ROUNDS
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.widgets import STRETCH, field, number_box
from scorekeeper.words import quoted

_STARTS = {
    "A game of our own": Game("", "", 10),
    "A game like Rummy": like_rummy("Quick Rummy", 7),
    f"{SIX_CARD_GOLF.title}, ready-made": SIX_CARD_GOLF,
}
_UNITS = {unit: f"{unit.title()}s" for unit in ("round", "hole", "hand")}


def _limit(box: QLineEdit) -> int | None:
    text = box.text().strip().replace("−", "-")
    if text and not re.fullmatch(r"[-+]?[0-9]{1,9}", text):
        box.setFocus()
        raise UnreadableError(f"{quoted(text)} is not a whole number. Leave it empty for no limit.")
    return int(text) if text else None


class GameFields:
    def __init__(self) -> None:
        self.title, self._unit = field("Name of the game", hint="like Yahtzee"), Choice("Played in", _UNITS)
        self.rounds = number_box("How many in a game", range(1, MAX_ROUNDS + 1), 1)
        self._wins = Choice("The winner has", {wins.value: f"The {wins.best_word} total" for wins in Wins})
        self._lowest = field("Lowest score each time", hint="no limit")
        self._highest = field("Highest score each time", hint="no limit")
        self.controls = self.title, self._unit, self.rounds, self._wins, self._lowest, self._highest

    def fill(self, game: Game, layout: QFormLayout) -> None:
        self._start = game
        self.title.setText(game.title)
        self._unit.offer(_UNITS | {game.unit: f"{game.unit.title()}s"})
        self._unit.show_key(game.unit)
        self.rounds.setMaximum(game.variant.most_rounds)
        self.rounds.setValue(game.rounds)
        self.rounds.setSuffix(" rounds" * game.variant.has_wilds)
        self._wins.show_key(game.wins.value)
        for box, limit in ((self._lowest, game.lowest), (self._highest, game.highest)):
            box.setText("" if limit is None else str(limit))
        for settled_by_the_cards in (self._unit, self._wins, self._lowest, self._highest):
            layout.setRowVisible(settled_by_the_cards, not game.variant.has_wilds)

    @property
    def game(self) -> Game:
        return self._start._replace(
            title=self.title.text(),
            unit=self._unit.key,
            rounds=self.rounds.value(),
            wins=Wins(self._wins.key),
            lowest=_limit(self._lowest),
            highest=_limit(self._highest),
        )


def ask_new_game(parent: QWidget, desk: Desk) -> None:
    def fill() -> None:
        described.fill(_STARTS[start.key], layout)

    described, start = GameFields(), Choice("Start from", {words: words for words in _STARTS}, fill)
    layout = fields(start, *described.controls)
    text = "It gets its own rules, sheets, standings and prizes. A score outside its limits is flagged as a slip."
    form = Form(parent, "Add a game", text, layout, STRETCH, ok="Save", action=lambda: add_game(desk, described.game))
    fill()
    form.open()
    described.title.setFocus()
