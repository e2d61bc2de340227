"""What a series remembers: its records, those broken this time, and how a player did before."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from scorekeeper.event.games.game import BUILT_IN, Wins
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key
from scorekeeper.event.records.past import PastEvent, PastGame, PastStanding
from scorekeeper.event.records.players import Player
from scorekeeper.event.review.series import earlier_events, past_event
from scorekeeper.event.scoring.results import Results
from scorekeeper.words import few_of, ordinal

Measure = Callable[[PastStanding, Wins], tuple[Fraction | int, str] | None]  # lower is better; and the figure


def dated_name(event: PastEvent) -> str:
    """Events of a series often share a name."""
    has_year = re.search(r"\b(19|20)[0-9]{2}\b", event.name)
    return event.name if has_year else f"{event.name} {event.first_day[:4]}".strip()


class Feat(NamedTuple):
    merit: Fraction | int
    figure: str
    names: tuple[str, ...]
    event: PastEvent

    @property
    def who(self) -> str:
        return few_of(self.names)


class SeriesRecord(NamedTuple):
    """A record stays with whoever set it until it is beaten."""

    title: str
    best: Feat
    beaten: Feat | None

    @property
    def before(self) -> str:
        old = self.beaten
        return f"The record was {old.figure}, by {old.who} at {dated_name(old.event)}." if old else ""

    @property
    def text(self) -> str:
        return f"{self.title}: {self.best.figure}, by {self.best.who}. {self.before}".strip()


def _average(row: PastStanding, wins: Wins) -> tuple[Fraction, str] | None:
    return (wins.rank(Fraction(row.total, row.games)), row.average) if row.place and not row.short_of_games else None


def _best_game(row: PastStanding, wins: Wins) -> tuple[int, str] | None:
    return None if row.best is None else (wins.rank(row.best), str(row.best))


def _most(number: int) -> tuple[int, str] | None:
    return (-number, str(number)) if number else None


def _measures(game: PastGame) -> dict[str, Measure]:
    measures: dict[str, Measure] = {
        "best average": _average,
        "best single game": _best_game,
        "most games won": lambda row, _: _most(row.games_won),
    }
    if game.game in BUILT_IN:
        measures[f"most {BUILT_IN[game.game].zero_title.lower()}"] = lambda row, _: _most(row.rounds_won)
    return measures


def _feat(event: PastEvent, game: PastGame, measure: Measure) -> Feat | None:
    measured = [(found, row.name) for row in game.standings if (found := measure(row, game.wins))]
    if not measured:
        return None
    merit, figure = min(found for found, _ in measured)
    return Feat(merit, figure, tuple(name for found, name in measured if found[0] == merit), event)


def records_of(events: Sequence[PastEvent]) -> list[SeriesRecord]:
    """Takes the events oldest first. A game whose winning way has changed starts its records afresh."""
    records: dict[tuple[str, Wins, str], SeriesRecord] = {}
    for event in events:
        for game in event.games:
            for name, measure in _measures(game).items():
                feat, held = _feat(event, game, measure), records.get((game.game, game.wins, name))
                if feat and (held is None or feat.merit < held.best.merit):
                    beaten = held.best if held else None
                    records[game.game, game.wins, name] = SeriesRecord(f"{game.title}, {name}", feat, beaten)
    games = list(dict.fromkeys(key[0] for key in records))
    return [records[key] for key in sorted(records, key=lambda key: games.index(key[0]))]


def whole_series(results: Results) -> list[PastEvent]:
    """Oldest first, ending with this event as it stands."""
    return [*earlier_events(results.event), past_event(results)]


def broken_records(results: Results) -> list[SeriesRecord]:
    """Those of earlier events that this one has beaten."""
    if not results.event.past:
        return []
    events = whole_series(results)
    return [record for record in records_of(events) if record.beaten and record.best.event is events[-1]]


def _row_of(event: Event, game: PastGame, player: Player) -> PastStanding | None:
    """A player who came back keeps their id. One who was added afresh, or in another file, is known by name."""
    ids = {player.id, *(alias.id for alias in event.aliases.values() if alias.target == player.id)}
    names = {name_key(name) for name in (player.display, *player.former_names)}
    by_name = (
        row
        for row in game.standings
        if name_key(row.name) in names and row.player not in event.players and event.find_player(row.name) == player
    )
    return next((row for row in game.standings if row.player in ids), None) or next(by_name, None)


def _earlier_places(event: Event, game_id: str, player: Player) -> Iterator[tuple[PastEvent, int]]:
    for past in reversed(earlier_events(event)):
        for game in past.games:
            if game.game == game_id and (row := _row_of(event, game, player)) and row.place:
                yield past, row.place


def last_time(event: Event, game_id: str, player: Player) -> str:
    """Like “Last year: 4th”. It names the event instead if that was not last year's."""
    for past, place in _earlier_places(event, game_id, player):
        this_year, that_year = event.details.first_day[:4], past.first_day[:4]
        a_year_ago = not (this_year and that_year) or int(this_year) - int(that_year) == 1
        return (
            f"{'Last year' if a_year_ago and past is earlier_events(event)[-1] else dated_name(past)}: {ordinal(place)}"
        )
    return ""
