"""A change of rules that someone asks for. Unlike a merge, it may not leave rules that cannot go together."""

from collections.abc import Mapping

from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import SELECTIONS, GameRules
from scorekeeper.event.games.house_rules import HouseRules, game_key
from scorekeeper.event.games.rule_book import Topic, find_rule
from scorekeeper.words import listed


def amended(
    house: HouseRules, games: Mapping[str, Game], settings: Mapping[str, str], game: Game | None = None
) -> HouseRules:
    """For every game, unless one is given."""
    new = house.with_settings(_for_one_game(house, game, settings) if game else settings)
    for each in games.values():
        _require_sound(each, house.of(each), new.of(each))
    return new


def _for_one_game(house: HouseRules, game: Game, settings: Mapping[str, str]) -> dict[str, str]:
    for rule in map(find_rule, settings):
        if rule.topic is Topic.EVENT:
            raise RefusedError(f"{rule.key} is a rule of the whole event, so it cannot be set for {game.title} alone.")
        if not rule.applies_to(game):
            raise RefusedError(f"{rule.key} is no rule of {game.title}.")
    now = house.texts(game)
    return {game_key(game.id, key): text for key, text in settings.items() if text != now[key]}


def _require_sound(game: Game, old: GameRules, new: GameRules) -> None:
    if len(new.selections) > 1 and set(new.selections) - set(old.selections):
        raise RefusedError(
            f"Only one of {listed(SELECTIONS)} can be used, and this would leave {game.title} with "
            f"{listed(new.selections)}. Set the one that you do not want to 0."
        )
    if new.final > (most := new.most_at_a_table(game)) and new.final != old.final:
        raise RefusedError(
            f"A {game.title} table holds at most {most} with these rules, so its final cannot have {new.final} players."
        )
