"""The results of an earlier event of the series, as they were given."""

from typing import NamedTuple

from scorekeeper.event.games.game import Wins
from scorekeeper.event.records.prizes import PrizeKind


class PastStanding(NamedTuple):
    place: int | None
    player: str  # the id, which a returning player keeps
    name: str
    games: int
    total: int
    average: str
    best: int | None
    games_won: int
    rounds_won: int
    short_of_games: bool = False  # a final gave the place, and the average would have had none


class PastGame(NamedTuple):
    game: str
    title: str
    wins: Wins
    standings: tuple[PastStanding, ...]


class PastAward(NamedTuple):
    title: str
    kind: PrizeKind
    winners: tuple[str, ...]  # names


class PastEvent(NamedTuple):
    id: str  # its `event_id`
    name: str
    place: str = ""
    first_day: str = ""
    last_day: str = ""
    edition: int = 0
    games: tuple[PastGame, ...] = ()
    awards: tuple[PastAward, ...] = ()
