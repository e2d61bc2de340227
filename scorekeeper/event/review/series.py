"""An event as later ones of its series remember it."""

from scorekeeper.event.model.past import PastAward, PastEvent, PastGame, PastStanding
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Standing


def past_event(results: Results) -> PastEvent:
    event, details = results.event, results.event.details
    days = sorted({sheet.date for sheet in event.sheets.values() if sheet.date}) or [""]
    games = (
        PastGame(game.id, game.title, game.wins, tuple(_past(r) for r in results.standings(game.id) if r.tally.games))
        for game in event.games_in_order()
    )
    return PastEvent(
        details.event_id,
        details.name,
        details.place,
        details.first_day or days[0],
        details.last_day or days[-1],
        details.edition,
        tuple(game for game in games if game.standings),
        tuple(PastAward(each.title, each.prize.kind, tuple(each.names)) for each in awards(results) if each.winners),
    )


def _past(row: Standing) -> PastStanding:
    figures = row.tally
    return PastStanding(
        row.place,
        row.player.id,
        row.player.display,
        figures.games,
        figures.total,
        row.average or "",
        figures.best,
        figures.games_won,
        figures.rounds_won,
    )
