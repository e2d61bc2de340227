"""The events of a series: how each is remembered, their order, and their champions."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.event.games.game import BUILT_IN, Wins
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.past import PastAward, PastEvent, PastGame, PastStanding
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Standing


class Champions(NamedTuple):
    event: PastEvent
    game: PastGame
    winners: tuple[str, ...]

    @property
    def handle(self) -> str:
        """As `Game.handle`."""
        return self.game.game if self.game.game in BUILT_IN else self.game.title


def days_of(event: Event) -> tuple[str, str]:
    """The first and the last: as the organizer gave them, or else as the sheets have them."""
    days = {sheet.date for sheet in event.sheets.values() if sheet.date}
    return event.details.first_day or min(days, default=""), event.details.last_day or max(days, default="")


def past_event(results: Results) -> PastEvent:
    event, details = results.event, results.event.details
    games = (
        PastGame(game.id, game.title, game.wins, _past(results.standings(game.id), game.wins))
        for game in event.games_in_order()
    )
    return PastEvent(
        details.event_id,
        details.name,
        details.place,
        *days_of(event),
        details.edition,
        tuple(game for game in games if game.standings),
        tuple(PastAward(each.title, each.prize.kind, tuple(each.names)) for each in awards(results) if each.winners),
    )


def _past(rows: list[Standing], wins: Wins) -> tuple[PastStanding, ...]:
    """A feat stands even in a game that the house rules leave out of the average."""
    return tuple(
        PastStanding(
            row.place,
            row.player.id,
            row.player.display,
            row.tally.games,
            row.tally.total,
            row.average or "",
            min((each.total for each in row.tally.played), key=wins.rank, default=None),
            sum(each.won for each in row.tally.played),
            sum(each.zeros for each in row.tally.played),
            short_of_games=bool(row.final and not row.final.place_before),
        )
        for row in rows
        if (row.tally.games or row.final) and not row.player.withdrawn
    )


def earlier_events(event: Event) -> list[PastEvent]:
    """Oldest first. An event that has since been merged into this one is no longer an earlier one."""
    ids = event.details.ids
    return sorted(
        (past for past in event.past.values() if past.id not in ids),
        key=lambda past: (past.edition, not past.first_day, past.first_day, past.id),
    )


def champions(events: Iterable[PastEvent]) -> list[Champions]:
    return [
        Champions(event, game, winners)
        for event in events
        for game in event.games
        if (winners := tuple(row.name for row in game.standings if row.place == 1))
    ]
