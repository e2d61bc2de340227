"""An event's rules: its own, those set for every game, and over them those set for one game."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.games.rule_book import RULES, Counting, PrizeTies, Topic, find_rule, rule_text
from scorekeeper.event.names.text import THE_ONE


def game_key(game_id: str, key: str) -> str:
    """What one game's rule is stored as, like `golf/min_games`."""
    return f"{game_id}/{key}"


def split_key(stored: str) -> tuple[str, str]:
    """The game's id, which may be empty, and the rule's key."""
    game_id, _, key = stored.rpartition("/")
    return game_id, key


def rule_title(games: Mapping[str, Game], stored: str) -> str:
    game_id, key = split_key(stored)
    return f"{games[game_id].title}: {RULES[key].title}" if game_id in games else RULES[key].title


@dataclass(frozen=True)
class HouseRules:
    id: ClassVar[str] = THE_ONE
    count: Counting = Counting.COMPLETE
    one_prize_each: bool = False
    prize_ties: PrizeTies = PrizeTies.SHARE
    every_game: GameRules = field(default_factory=GameRules)  # a game that is added later starts with these
    one_game: tuple[tuple[str, str], ...] = ()  # each `game_key` with its text, sorted

    def of(self, game: Game) -> GameRules:
        return self._by_game.get(game.id, self.every_game)

    @cached_property
    def _by_game(self) -> dict[str, GameRules]:
        values: dict[str, dict[str, Any]] = defaultdict(dict)
        for stored, text in self.one_game:
            game_id, key = split_key(stored)
            values[game_id][key] = RULES[key].parse(text)
        return {game_id: replace(self.every_game, **own) for game_id, own in values.items()}

    def texts(self, game: Game | None = None) -> dict[str, str]:
        """Every rule, as it stands for that game."""
        rules = self.of(game) if game else self.every_game
        return {key: rule_text(getattr(self if RULES[key].topic is Topic.EVENT else rules, key)) for key in RULES}

    @property
    def settings(self) -> dict[str, str]:
        """All of it, as `with_settings` takes it."""
        return self.texts() | dict(self.one_game)

    def with_settings(self, settings: Mapping[str, str]) -> "HouseRules":
        """A rule that is set for every game ends any one game's own."""
        event_values, game_values = {}, {}
        one_game = {stored: text for stored, text in self.one_game if split_key(stored)[1] not in settings}
        for stored, text in settings.items():
            game_id, key = split_key(stored)
            value = find_rule(key).parse(text)
            if RULES[key].topic is Topic.EVENT:
                event_values[key] = value
            elif game_id:
                one_game[stored] = rule_text(value)
            else:
                game_values[key] = value
        every_game = replace(self.every_game, **game_values)
        return replace(self, **event_values, every_game=every_game, one_game=tuple(sorted(one_game.items())))

    def own_settings(self, game_id: str) -> dict[str, str]:
        return {split_key(stored)[1]: text for stored, text in self.one_game if split_key(stored)[0] == game_id}

    def with_own_settings(self, game_id: str, settings: Mapping[str, str]) -> "HouseRules":
        """They take the place of all that was set for that one game."""
        others = tuple((stored, text) for stored, text in self.one_game if split_key(stored)[0] != game_id)
        own = {game_key(game_id, key): text for key, text in settings.items()}
        return replace(self, one_game=others).with_settings(own)

    def differences(self, other: "HouseRules") -> dict[str, str]:
        """This one's settings, where they are not the other's."""
        theirs = other.settings
        return {key: text for key, text in self.settings.items() if text != theirs.get(key)}
