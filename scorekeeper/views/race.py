"""The race by day as a chart: the players who finished on top, and where each stood every evening."""

from typing import NamedTuple

from scorekeeper.event.scoring.results import Results
from scorekeeper.views.trends import trends
from scorekeeper.words import day_and_month

CAPTION = "Each circle is the player's place at the end of that day."


class Stop(NamedTuple):
    day: int  # counted from 0, as is the lane
    lane: int  # the order among the chart's players, so that no two ever overlap
    place: int


class Runner(NamedTuple):
    name: str
    stops: list[Stop]  # none for a day on which they had no place


class Race(NamedTuple):
    days: list[str]
    runners: list[Runner]  # as they finished


def race(results: Results, game: str, most_days: int, most_runners: int = 8) -> Race | None:
    """None until there have been two days of play."""
    evenings = trends(results, game).race(most_days)
    if len(evenings) < 2:
        return None
    leaders = [row.player for row in evenings[-1].standings[:most_runners] if row.place]
    runners = {player.id: Runner(player.display, []) for player in leaders}
    for index, evening in enumerate(evenings):
        placed = ((runners[row.player.id], row.place) for row in evening.standings if row.player.id in runners)
        for lane, (runner, place) in enumerate(placed):
            if place:
                runner.stops.append(Stop(index, lane, place))
    days = [day_and_month(evening.day) for evening in evenings]
    return Race(days, list(runners.values())) if runners else None
