"""Everything that the Standings page shows for one game, worked out away from the window."""

from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.prizes.kinds import games_of, on_offer
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.review.outlook import leader_warnings
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.views.standings.table import StandingsTable, ranked_by, standings_table
from scorekeeper.views.standings.trends import Trends, trends
from scorekeeper.words import count, listed
from scorekeeper.words import day as day_text


class GameView(NamedTuple):
    table: StandingsTable
    trends: Trends  # of the rows in the table
    days: list[str]
    method: str
    day_winner: str
    warnings: list[str]
    begun: bool
    has_movement: bool


def game_view(results: Results, game: str, group: str, day: str) -> GameView:
    """With one of several days on which the game was played, the table has that day's games alone."""
    event, table, whole = results.event, standings_table(results, game, group), trends(results, game, group)
    shown, method = whole, table.method
    if day in whole.days and len(whole.days) > 1:
        table = table._replace(standings=whole.of_day(day), cut=None)
        shown = Trends(table.standings, table.game, event.house)
        method = f"Only the games of {day_text(day)}. The {ranked_by(table.game, event.house)} wins the day."
    else:
        day = max(whole.days, default="")
    has_movement = any(map(shown.movement, table.standings))
    states = [results.sheet(sheet.id).state for sheet in event.sheets.values() if sheet.game == game]
    return GameView(
        table,
        shown,
        whole.days,
        method + f" {shown.arrows_text}" * has_movement,
        whole.day_winner_text(day),
        _warnings(results, game, group, states.count(State.HELD)),
        any(state is not State.BLANK for state in states),
        has_movement,
    )


def _warnings(results: Results, game: str, group: str, held: int) -> list[str]:
    told = [f"{count(held, 'sheet is', 'sheets are')} left out until fixed. See To do on the Today page."] * bool(held)
    places = (award for award in awards(results) if award.prize.kind is PrizeKind.PLACE)
    if any(award.passed_down and (award.prize.game, award.prize.group) == (game, group) for award in places):
        told.append("A prize passes down, so the places here are not quite the winners. See Prizes for who gets it.")
    return told if group else told + leader_warnings(results, game)


def overall_games(event: Event, group: str) -> list[Game]:
    """Those of the group's own overall prize, or else of the best one. None if the plan has no such prize."""
    prizes = [prize for prize in on_offer(event) if prize.kind is PrizeKind.OVERALL]
    return games_of(event, min(prizes, key=lambda prize: prize.group != group)) if prizes else []


def overall_method(games: list[Game]) -> str:
    return f"Lowest sum of places in {listed(game.title for game in games)} wins. It takes a place in each."
