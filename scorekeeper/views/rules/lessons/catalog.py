"""Which games have a lesson."""

from functools import lru_cache

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.games.variants import Checker
from scorekeeper.event.limits import MAX_GAMES
from scorekeeper.views.rules.lessons.golf import golf_steps
from scorekeeper.views.rules.lessons.model import Lesson
from scorekeeper.views.rules.lessons.rummy import rummy_steps

_STEPS = {Checker.RUMMY: rummy_steps, Checker.GOLF: golf_steps}


@lru_cache(MAX_GAMES)
def lesson_for(game: Game, rules: GameRules) -> Lesson | None:
    """A game of the organizer's own has none, since the engine does not know how it is played."""
    steps = _STEPS.get(game.checker)
    return Lesson(game.full_title, steps(game, rules)) if steps else None
