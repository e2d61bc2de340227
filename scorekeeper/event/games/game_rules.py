"""How one game is played and ranked."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from scorekeeper.event.games.game import Game
from scorekeeper.rules.rummy.round import OwnPlace, Round, RummyRules


class TieBreak(StrEnum):
    MOST_GAMES = "most_games"
    BEST_GAME = "best_game"
    ROUNDS_WON = "rounds_won"
    PLAYOFF = "playoff"


class Ranking(StrEnum):
    AVERAGE = "average"
    TABLE_RELATIVE = "table_relative"


TIE_BREAKS: dict[str, str] = {
    TieBreak.MOST_GAMES: "most games played",
    TieBreak.BEST_GAME: "best single game",
    TieBreak.ROUNDS_WON: "most rounds won",
    TieBreak.PLAYOFF: "a play-off",
}

# Ways to choose the games that are averaged. Only a merge can leave two set, and then the first of these applies.
SELECTIONS = ("first_games", "best_games", "drop_worst")


@dataclass(frozen=True)
class GameRules:
    cards_dealt: int = 7
    wild_points: int = 15
    decks: int = 1
    jokers: int = 2
    min_naturals: int = 0
    opening_points: int = 25
    wild_in_own_place: OwnPlace = OwnPlace.FACE
    golf_wrap: bool = True
    min_games: int = 1
    first_games: int = 0
    best_games: int = 0
    drop_worst: int = 0
    ranking: Ranking = Ranking.AVERAGE
    tie_breaks: tuple[TieBreak, ...] = ()
    final: int = 0  # how many play in it

    @cached_property
    def rummy(self) -> RummyRules:
        return RummyRules(*(getattr(self, name) for name in RummyRules._fields))

    @property
    def selections(self) -> list[str]:
        return [key for key in SELECTIONS if getattr(self, key)]

    def games_averaged(self, played: int) -> int:
        if limit := self.first_games or self.best_games:
            return min(played, limit)
        return max(played - self.drop_worst, min(played, self.min_games))

    def most_at_a_table(self, game: Game) -> int:
        """In Rummy, no more than the decks can deal to."""
        sizes = range(game.variant.most_at_a_table + 1)
        return max(size for size in sizes if not (game.variant.has_wilds and self.round(1).table_fault(size)))

    def round(self, number: int) -> Round:
        return Round(number, self.rummy)
