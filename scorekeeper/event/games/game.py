"""A game is a record of the event. Every event starts with Rummy and Golf."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeVar

from scorekeeper.event.games.variants import Checker, Variant, variant_for
from scorekeeper.event.names.text import id_from
from scorekeeper.rules.golf.play import HOLES, WORST_SCORE
from scorekeeper.rules.rummy.round import MIN_PLAYERS, ROUNDS

Score = TypeVar("Score", int, Fraction)


class Wins(StrEnum):
    LOW = "low"
    HIGH = "high"

    def rank(self, score: Score) -> Score:
        """The one key that orders totals and averages, best first."""
        return score if self is Wins.LOW else -score

    @property
    def best_word(self) -> str:
        return "lowest" if self is Wins.LOW else "highest"


class Game(NamedTuple):
    id: str
    title: str
    rounds: int  # never changes, as sheets depend on it
    wins: Wins = Wins.LOW
    lowest: int | None = None  # of one round's score
    highest: int | None = None
    checker: Checker = Checker.RANGE
    long_title: str = ""
    unit: str = "round"
    min_players: int = 1
    zero_title: str = ""  # what rounds with a score of 0 are called, if they are a feat
    position: int = 0
    hidden: bool = False

    @property
    def variant(self) -> Variant:
        return variant_for(self.checker, self.unit, self.lowest, self.highest)

    @property
    def full_title(self) -> str:
        return self.long_title or self.title

    @property
    def is_own(self) -> bool:
        return self.id not in BUILT_IN

    @property
    def handle(self) -> str:
        """What the command line and its JSON call it."""
        return self.title if self.is_own else self.id

    @property
    def usual_id(self) -> str:
        """Two laptops that add the same game make the same record."""
        kind = [self.checker] * (self.checker is not Checker.RANGE)
        return id_from("game", self.title, str(self.rounds), *kind) if self.is_own else self.id

    @property
    def order(self) -> tuple[int, str]:
        return self.position, self.id

    def round_name(self, number: int) -> str:
        return f"{self.unit.title()} {number}"

    def wild_name(self, number: int) -> str:
        return self.variant.wild_name(number)


RUMMY = Game(
    "rummy",
    "Rummy",
    ROUNDS,
    lowest=0,
    checker=Checker.RUMMY,
    long_title="Progressive Rummy",
    min_players=MIN_PLAYERS,
    zero_title="Rounds won",
)
GOLF = Game(
    "golf",
    "Golf",
    HOLES,
    lowest=0,
    highest=WORST_SCORE,
    checker=Checker.GOLF,
    long_title="Golf solitaire",
    unit="hole",
    zero_title="Holes cleared",
    position=1,
)
BUILT_IN = {game.id: game for game in (RUMMY, GOLF)}


def like_rummy(title: str, rounds: int) -> Game:
    return RUMMY._replace(id="", title=title, long_title="", rounds=rounds)
