"""The games that an event can hold."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from scorekeeper.rules.cards import RANK_PLURALS
from scorekeeper.rules.golf import play as golf
from scorekeeper.rules.rummy import round as rummy
from scorekeeper.rules.rummy.round_check import Hand, RoundFault, round_faults


class Game(NamedTuple):
    key: str
    title: str
    full_title: str
    unit: str
    rounds: int
    min_players: int
    zero_title: str  # what a round with a score of 0 is called
    shared_deal: bool  # the table plays one deal: it has a dealer, wilds and hands, and its size moves the scores
    check_round: Callable[[rummy.Round, Mapping[int, int | Hand]], list[RoundFault]]

    def round_name(self, number: int) -> str:
        return f"{self.unit.title()} {number}"

    def wild_name(self, number: int) -> str:
        return RANK_PLURALS[number].title() if self.shared_deal else ""


def _check_hole(_: rummy.Round, scores: Mapping[int, int | Hand]) -> list[RoundFault]:
    return [
        RoundFault((seat,), f"A hole scores from 0 to {golf.WORST_SCORE}.")
        for seat, score in scores.items()
        if not (isinstance(score, int) and 0 <= score <= golf.WORST_SCORE)
    ]


RUMMY = Game(
    "rummy", "Rummy", "Progressive Rummy", "round", rummy.ROUNDS, rummy.MIN_PLAYERS, "Rounds won", True, round_faults
)
GOLF = Game("golf", "Golf", "Golf solitaire", "hole", golf.HOLES, 1, "Holes cleared", False, _check_hole)
GAMES = {game.key: game for game in (RUMMY, GOLF)}
