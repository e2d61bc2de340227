"""Ranking the players of one game."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import count, groupby
from statistics import mean
from typing import Any, NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import TIE_BREAKS, Ranking, TieBreak
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.limits import MAX_SHEETS
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.sheet_check import CountedGame

# A score's denominator divides 27,720 (tables of up to 12) times its games. So unequal scores are over 1/this apart.
_FINENESS = (27_720 * MAX_SHEETS) ** 2 * 2


class Tie(NamedTuple):
    """What became of equal figures. With no tie-break to part them, the players share their place."""

    decided_by: TieBreak | None = None
    awaits_playoff: bool = False  # which is needed only if a prize hangs on it

    @property
    def note(self) -> str:
        if self.decided_by:
            return f"tie decided by {TIE_BREAKS[self.decided_by]}"
        return "tied, no play-off played" if self.awaits_playoff else "tied"


class Tally(NamedTuple):
    """One player's games, oldest first, and the figures over those that the house rules count."""

    played: tuple[CountedGame, ...] = ()
    counted: tuple[CountedGame, ...] = ()
    games: int = 0
    total: int = 0
    best: int | None = None
    games_won: int = 0
    rounds_won: int = 0
    score: Fraction = Fraction(0)  # what is ranked: the average, or the average against the table
    order: int = 0  # sorts the scores exactly, best first, and far faster than a fraction
    shown: str = ""  # the score to two decimals
    averages: tuple[tuple[Player, Fraction], ...] = ()  # for a team, those of its members who have a place

    @property
    def average(self) -> Fraction | None:
        if self.averages:
            return mean(average for _, average in self.averages)
        return Fraction(self.total, self.games) if self.games else None

    @property
    def dropped(self) -> set[str]:
        """The sheets of the games that were played, but that the house rules leave out of the average."""
        return {each.sheet for each in self.played} - {each.sheet for each in self.counted}


class InFinal(NamedTuple):
    total: int | None  # None for one who played only part of it
    place_before: int | None
    feat: str = ""  # like “won the final with 43”


class Standing(NamedTuple):
    place: int | None
    player: Player
    tally: Tally
    note: str = ""
    digits: int = 2
    tie: Tie | None = None
    members: tuple[Player, ...] = ()  # if `player` stands in for a team
    final: InFinal | None = None  # if that gave the place, and not the average

    @property
    def average(self) -> str | None:
        average = self.tally.average
        return None if average is None else decimal_text(average, self.digits)

    @property
    def against_table(self) -> str:
        sign = "+" if self.tally.score > 0 else ""
        return sign + decimal_text(self.tally.score, self.digits) if self.tally.games else ""


def decimal_text(value: Fraction, digits: int = 2) -> str:
    """Halves round up, away from zero."""
    whole, part = divmod(_scaled(abs(value.numerator), value.denominator, digits), 10**digits)
    return f"{'-' if value < 0 and (whole or part) else ''}{whole}.{part:0{digits}}"


def _scaled(numerator: int, denominator: int, digits: int) -> int:
    return int((2 * numerator * 10**digits + denominator) // (2 * denominator))


def _digits_to_tell_apart(values: Iterable[Fraction]) -> int:
    distinct = {(abs(value.numerator), value.denominator, value.numerator < 0) for value in values}
    for digits in count(3):
        rounded = {_scaled(top, bottom, digits) * (-1 if negative else 1) for top, bottom, negative in distinct}
        if len(rounded) == len(distinct):
            break
    return digits


def is_table_relative(game: Game, house: HouseRules) -> bool:
    return house.of(game).ranking is Ranking.TABLE_RELATIVE and game.variant.table_size_matters


def against_table(game: CountedGame) -> Fraction:
    return game.total - Fraction(game.table_total, game.table_players)


def merit(played: CountedGame, game: Game, house: HouseRules) -> Fraction | int:
    """What one game brings to the ranking. Lower is better, whichever total wins."""
    return game.wins.rank(against_table(played)) if is_table_relative(game, house) else game.wins.rank(played.total)


def tie_breaks_for(game: Game, house: HouseRules) -> list[TieBreak]:
    """In a game of the organizer's own, a score of 0 does not win the round."""
    return [each for each in house.of(game).tie_breaks if each is not TieBreak.ROUNDS_WON or game.zero_title]


def _averaged(played: tuple[CountedGame, ...], game: Game, house: HouseRules) -> tuple[CountedGame, ...]:
    how_many = house.of(game).games_averaged(len(played))
    if house.of(game).first_games or how_many == len(played):
        return played[:how_many]
    # Of equal games, the one that does more for the player in a tie-break is kept.
    best = set(sorted(played, key=lambda each: (merit(each, game, house), -each.zeros, -each.won))[:how_many])
    return tuple(each for each in played if each in best)


def tally(played: Iterable[CountedGame], game: Game, house: HouseRules) -> Tally:
    in_order = tuple(sorted(played))
    if in_order and not in_order[0].order[0]:  # one has no date, so only the sheet numbers can tell
        in_order = tuple(sorted(in_order, key=lambda each: each.order[1]))
    counted = _averaged(in_order, game, house)
    if not counted:
        return Tally()
    totals = [each.total for each in counted]
    score = Fraction(sum(map(against_table, counted)) if is_table_relative(game, house) else sum(totals), len(totals))
    won, zeros = sum(each.won for each in counted), sum(each.zeros for each in counted)
    order = game.wins.rank(score.numerator * _FINENESS // score.denominator)
    best = min(totals, key=game.wins.rank)
    return Tally(in_order, counted, len(totals), sum(totals), best, won, zeros, score, order, decimal_text(score))


Entrant = tuple[Player, Tally]


def rank(entrants: Sequence[Entrant], house: HouseRules, game: Game) -> list[Standing]:
    """Takes the entrants in alphabetical order, which is then the order within a shared place."""
    more_digits = digits_needed(figures for _, figures in entrants)
    equals: dict[int, list[Entrant]] = defaultdict(list)
    unplaced, needed = [], house.of(game).min_games
    for entrant in entrants:
        player, figures = entrant
        if player.withdrawn or len(figures.played) < needed:
            note = "withdrawn" if player.withdrawn else f"needs {needed - len(figures.played)} more"
            unplaced.append(Standing(None, player, figures, note, more_digits.get(figures.shown, 2)))
        else:
            equals[figures.order].append(entrant)
    rows: list[Standing] = []
    tie_breaks = tie_breaks_for(game, house)
    for order in sorted(equals):
        for group, tie in break_ties(equals[order], game, tie_breaks):
            place, note = len(rows) + 1, tie.note if tie else ""
            for player, figures in group:
                rows.append(Standing(place, player, figures, note, more_digits.get(figures.shown, 2), tie))
    return rows + sorted(unplaced, key=lambda row: (row.player.withdrawn, not row.tally.games, row.tally.order))


def digits_needed(tallies: Iterable[Tally]) -> dict[str, int]:
    """For each two-decimal text that different scores share, the decimals that tell them apart."""
    first: dict[str, Tally] = {}
    alike: dict[str, list[Fraction]] = {}
    for figures in tallies:
        other = first.setdefault(figures.shown, figures)
        if other.order != figures.order:
            alike.setdefault(figures.shown, [other.score]).append(figures.score)
    return {shown: _digits_to_tell_apart(scores) for shown, scores in alike.items()}


def _grouped(entrants: list[Entrant], key: Callable[[Entrant], Any]) -> list[list[Entrant]]:
    return [list(group) for _, group in groupby(sorted(entrants, key=key), key=key)]


def break_ties(
    tied: list[Entrant], game: Game, tie_breaks: Sequence[TieBreak], so_far: Tie | None = None
) -> list[tuple[list[Entrant], Tie | None]]:
    """Splits equal players into groups, best first, each with how it came to stand apart."""
    if len(tied) == 1:
        return [(tied, so_far)]
    if not tie_breaks:
        return [(tied, Tie())]
    tie_break, positions = tie_breaks[0], {}
    if tie_break is TieBreak.PLAYOFF:
        positions = _playoff_positions([player for player, _ in tied], game.id)
        if len(set(positions.values())) < len(tied):
            return [(tied, Tie(awaits_playoff=True))]
    measures: dict[TieBreak, Callable[[Entrant], int]] = {
        TieBreak.MOST_GAMES: lambda entrant: -len(entrant[1].played),
        TieBreak.BEST_GAME: lambda entrant: game.wins.rank(entrant[1].best or 0),
        TieBreak.ROUNDS_WON: lambda entrant: -entrant[1].rounds_won,
        TieBreak.PLAYOFF: lambda entrant: positions[entrant[0].id],
    }
    groups = _grouped(tied, measures[tie_break])
    return [part for group in groups for part in break_ties(group, game, tie_breaks[1:], Tie(tie_break))]


def deciding_playoff(tied: Sequence[Player], game: str) -> int | None:
    """The number of the first of their play-offs that all of them were in."""
    numbers = [[each.number for each in player.playoffs if each.game == game] for player in tied]
    return next((number for number in numbers[0] if all(number in theirs for theirs in numbers)), None)


def _playoff_positions(tied: Sequence[Player], game: str) -> dict[str, int]:
    deciding = game, deciding_playoff(tied, game)
    return {
        player.id: each.position for player in tied for each in player.playoffs if (each.game, each.number) == deciding
    }


def final_order(row: Standing, game: Game) -> tuple[bool, bool, int]:
    """Sorts those who finished the final, best first, then those who played part of it, and then everyone else."""
    total = row.final.total if row.final else None
    return not row.final, total is None, game.wins.rank(total or 0)


def playoff_groups(rows: Sequence[Standing], game: Game, house: HouseRules) -> list[list[Player]]:
    """The ties that come down to a play-off, whether or not it has been played."""
    tie_breaks = tie_breaks_for(game, house)
    if TieBreak.PLAYOFF not in tie_breaks:
        return []
    earlier = tie_breaks[: tie_breaks.index(TieBreak.PLAYOFF)]
    orders = {row.player.id: (final_order(row, game), row.tally.order) for row in rows}
    equals = _grouped([(row.player, row.tally) for row in rows if row.place], lambda entrant: orders[entrant[0].id])
    groups = (group for equal in equals for group, _ in break_ties(equal, game, earlier))
    return [[player for player, _ in group] for group in groups if len(group) > 1]
