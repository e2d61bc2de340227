"""Ranking the teams of one game.

In standings and awards a team stands in as a player with the team's id and name, so whatever shows those shows teams.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby
from statistics import mean

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.records.players import Group, Player
from scorekeeper.event.scoring.standings import Standing, Tally, Tie, decimal_text, digits_needed

FEWEST_PLACED = 2  # members, for their team to have a place


def rank_teams(event: Event, game: Game, tally_of: Callable[[Player], Tally]) -> list[Standing]:
    """It goes by the members' own figures and not by their places, which a final can change."""
    needed, rows = event.house.of(game).min_games, []
    for team in event.teams_in_order():
        members = event.members_of(team.id)
        tallies = {player: tally_of(player) for player in members if not player.withdrawn}
        placed = {player: figures for player, figures in tallies.items() if len(figures.played) >= needed}
        rows.append(Standing(None, _stand_in(team, members), _together(placed), members=members))
    return _placed(_ordered(rows, game))


def _stand_in(team: Group, members: Sequence[Player]) -> Player:
    return Player(team.id, team.name, no_prize=bool(members) and all(player.no_prize for player in members))


def _together(placed: dict[Player, Tally]) -> Tally:
    if not placed:
        return Tally()
    score = mean(figures.score for figures in placed.values())
    return Tally(
        games=sum(figures.games for figures in placed.values()),
        score=score,
        shown=decimal_text(score),
        averages=tuple((player, Fraction(figures.total, figures.games)) for player, figures in placed.items()),
    )


def _ordered(rows: list[Standing], game: Game) -> list[Standing]:
    """Best first. A mean of averages can be finer than a player's `order` tells apart, so the scores are numbered."""
    order = {score: at for at, score in enumerate(sorted({row.tally.score for row in rows}, key=game.wins.rank))}
    rows = [row._replace(tally=row.tally._replace(order=order[row.tally.score])) for row in rows]
    digits = digits_needed(row.tally for row in rows)
    rows.sort(key=lambda row: (not row.tally.games, row.tally.order))
    return [row._replace(digits=digits.get(row.tally.shown, 2)) for row in rows]


def _placed(rows: list[Standing]) -> list[Standing]:
    placed: list[Standing] = []
    qualified = (row for row in rows if len(row.tally.averages) >= FEWEST_PLACED)
    for _, equals in groupby(qualified, key=lambda row: row.tally.order):
        tied, place = list(equals), len(placed) + 1
        tie = Tie() if len(tied) > 1 else None
        placed += [row._replace(place=place, tie=tie, note=tie.note if tie else "") for row in tied]
    note = "needs two players with a place"
    return placed + [row._replace(note=note) for row in rows if len(row.tally.averages) < FEWEST_PLACED]
