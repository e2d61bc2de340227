"""Which prizes a player could come within reach of.

Each prize has a bar: the figure of the last player whom it goes to. While everyone whose games change stays strictly
behind every bar, the front of every line is as it was. So no winner changes, whatever the tie-breaks, and whoever is
passed over. The bounds here err towards reaching.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.prizes.awards import Award
from scorekeeper.event.prizes.kinds import games_of
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.review.leeway import Chance, Slip
from scorekeeper.event.scoring.overall import overall_standings
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import CountedGame
from scorekeeper.event.scoring.standings import Tally, merit

Figure = Fraction | int  # lower is better


class Bar(NamedTuple):
    kind: PrizeKind  # whose figure it is
    game: str
    group: str
    figure: Figure | None  # None while there is nobody to beat


def bars_of(award: Award, results: Results) -> Iterator[Bar]:
    """A place that a tie covers has none, as it changes only with the place above."""
    prize, event = award.prize, results.event
    if prize.kind is PrizeKind.CHOICE or not (award.winners or award.vacant):
        return
    if prize.kind is PrizeKind.OVERALL:
        yield from _overall_bars(award, results)
    elif award.vacant or prize.group == TEAMS:  # any member's figure moves a team's, so none is out of reach
        yield Bar(prize.kind, prize.game, prize.group, None)
    else:
        tally = results.tally(prize.game, award.winners[0].player.id)
        yield Bar(prize.kind, prize.game, prize.group, figure(prize.kind, tally, event.games[prize.game], event.house))


def _overall_bars(award: Award, results: Results) -> Iterator[Bar]:
    """In each game, the lowest place that could be part of a sum as good as the winner's."""
    games, group = games_of(results.event, award.prize), award.prize.group
    winners = {winner.player for winner in award.winners}
    points = next((row.points for row in overall_standings(results, games, group) if row.player in winners), None)
    for game in games:
        placed = [row for row in results.standings(game.id, group) if row.place]
        last = placed[points - len(games) :] if points else []
        yield Bar(PrizeKind.PLACE, game.id, group, game.wins.rank(last[0].tally.score) if last else None)


def figure(kind: PrizeKind, tally: Tally, game: Game, house: HouseRules) -> Figure | None:
    """As things stand. None for a player with too few games."""
    played, half = tally.played, len(tally.played) // 2
    if not played:
        return None
    match kind:
        case PrizeKind.PLACE | PrizeKind.WOODEN_SPOON:
            score = game.wins.rank(tally.score)
            return None if len(played) < house.of(game).min_games else score if kind is PrizeKind.PLACE else -score
        case PrizeKind.MOST_IMPROVED:
            totals = [game.wins.rank(each.total) for each in played]
            return _mean(totals[-half:]) - _mean(totals[:half]) if half else None
        case _:
            return best_figure(kind, played, (), game, house)


def margin(bar: Bar, tally: Tally, game: Game, house: HouseRules) -> int | None:
    """How much `lift` must come to for the player to reach the bar. None if no slip can do it."""
    now = figure(bar.kind, tally, game, house)
    if now is None:
        return None
    if bar.figure is None:
        return 0
    shared_between = {
        PrizeKind.PLACE: tally.games,
        PrizeKind.WOODEN_SPOON: tally.games,
        PrizeKind.MOST_IMPROVED: len(tally.played) // 2,
    }
    return ceil((now - bar.figure) * shared_between.get(bar.kind, 1))


def lift(kind: PrizeKind, slip: Slip) -> int:
    """What a slip in one game can do for a figure, before any averaging."""
    match kind:
        case PrizeKind.PLACE:
            return slip.merit_gain
        case PrizeKind.WOODEN_SPOON:
            return slip.merit_loss
        case PrizeKind.BEST_GAME:
            return slip.gain
        case PrizeKind.MOST_IMPROVED:
            return max(slip.gain, slip.loss)
        case PrizeKind.ROUNDS_WON | PrizeKind.HOLES_CLEARED:
            return slip.zeros
        case PrizeKind.GAMES_WON:
            return 1
        case _:
            return 0


def best_figure(
    kind: PrizeKind, certain: Sequence[CountedGame], chances: Sequence[Chance], game: Game, house: HouseRules
) -> Figure | None:
    """With all of the certain games, and any of the chances."""
    pool = [*(as_chance(each, game, house) for each in certain), *chances]
    if not pool:
        return None
    match kind:
        case PrizeKind.PLACE | PrizeKind.WOODEN_SPOON:
            # However the games are chosen, no average is better than that of the best few.
            fewest = house.of(game).games_averaged(max(len(certain), house.of(game).min_games))
            merits = sorted(each.best_merit if kind is PrizeKind.PLACE else -each.worst_merit for each in pool)
            return _mean(merits[:fewest]) if len(pool) >= house.of(game).min_games else None
        case PrizeKind.MOST_IMPROVED:
            half = max(len(certain) // 2, 1)
            late, early = sorted(each.best for each in pool)[:half], sorted(each.worst for each in pool)[-half:]
            return _mean(late) - _mean(early) if len(pool) > 1 else None
        case PrizeKind.BEST_GAME:
            return min(each.best for each in pool)
        case PrizeKind.ROUNDS_WON | PrizeKind.HOLES_CLEARED:
            return -sum(each.zeros for each in pool)
        case PrizeKind.GAMES_WON:
            return -sum(each.won for each in certain) - len(chances)
        case _:
            return -len(pool)


def as_chance(played: CountedGame, game: Game, house: HouseRules) -> Chance:
    total, ranked = game.wins.rank(played.total), merit(played, game, house)
    return Chance(total, total, floor(ranked), ceil(ranked), played.zeros)


def _mean(figures: Sequence[int]) -> Fraction:
    return Fraction(sum(figures), len(figures))
