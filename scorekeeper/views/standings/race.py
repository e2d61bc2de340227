"""The race by day as a chart: the players who finished on top, and where each stood every evening."""

from math import ceil
from typing import NamedTuple

from scorekeeper.event.scoring.results import Results
from scorekeeper.views.standings.trends import day_of, trends
from scorekeeper.words import day_and_month

_CAPTION = "Each circle is the player's place at the end of that day."


class Track(NamedTuple):
    """The room that a chart has."""

    most_days: int
    left: float
    width: float
    top: float  # the middle of the first lane
    lane: float  # from one to the next; each player has one to themselves, so that no two ever overlap


class Stop(NamedTuple):
    x: float
    y: float
    place: int


class Runner(NamedTuple):
    name: str
    stops: list[Stop]  # none for a day on which they had no place


class Race(NamedTuple):
    days: list[tuple[float, str]]  # each with its x
    runners: list[Runner]  # as they finished
    caption: str


def race(results: Results, game: str, track: Track, most_runners: int = 8) -> Race | None:
    """From the day on which one of them first had a place, if there are two. A long event's days are thinned out."""
    trend = trends(results, game)
    rows = [row for row in results.before_final(game)[:most_runners] if row.place]
    runners = {row.player.id: Runner(row.player.display, []) for row in rows}
    needed = results.event.house.of(results.event.games[game]).min_games
    qualified = (sorted(map(day_of, row.tally.played))[needed - 1] for row in rows)
    start = min(qualified, default=None)
    raced = [day for day in trend.days if start is not None and day >= start]
    if len(raced) < 2:
        return None
    shown = raced[:: -ceil(len(raced) / track.most_days)][::-1]
    days = [(track.left + track.width * at / (len(shown) - 1), day) for at, day in enumerate(shown)]
    for x, day in days:
        for lane, row in enumerate(row for row in trend.at_end_of(day) if row.player.id in runners):
            if row.place:
                runners[row.player.id].stops.append(Stop(x, track.top + lane * track.lane, row.place))
    caption = _CAPTION + " The final is no part of it." * bool(results.final_of(game))
    return Race([(x, day_and_month(day)) for x, day in days], list(runners.values()), caption)
