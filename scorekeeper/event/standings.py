"""Ranking the players of one game."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from scorekeeper.event.games import Game
from scorekeeper.event.house_rules import TIE_BREAKS, HouseRules
from scorekeeper.event.model import Player
from scorekeeper.event.sheet_check import CountedGame

PLAYOFF_NEEDED = "tied, play-off needed"


class Tally(NamedTuple):
    """One player's games, oldest first, and the figures over those that the house rules count."""

    played: tuple[CountedGame, ...] = ()
    games: int = 0
    total: int = 0
    best: int | None = None
    games_won: int = 0
    rounds_won: int = 0
    score: Fraction = Fraction(0)  # what is ranked: the average, or the average against the table
    sort_key: tuple[float, int, int] = (0, 0, 1)

    @property
    def average(self) -> Fraction | None:
        return Fraction(self.total, self.games) if self.games else None


class Standing(NamedTuple):
    place: int | None
    player: Player
    tally: Tally
    note: str = ""
    digits: int = 2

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


def digits_to_tell_apart(values: Iterable[Fraction]) -> int:
    distinct = set(values)
    digits = 2
    while len({decimal_text(value, digits) for value in distinct}) < len(distinct):
        digits += 1
    return digits


def is_table_relative(game: Game, house: HouseRules) -> bool:
    return house.ranking == "table_relative" and game.shared_deal


def against_table(game: CountedGame) -> Fraction:
    return game.total - Fraction(game.table_total, game.table_players)


def tally(played: Iterable[CountedGame], game: Game, house: HouseRules) -> Tally:
    in_order = tuple(sorted(played))
    counted = in_order[: house.first_games or None]
    if not counted:
        return Tally()
    totals = [each.total for each in counted]
    score = Fraction(sum(map(against_table, counted)) if is_table_relative(game, house) else sum(totals), len(totals))
    won, zeros = sum(each.won for each in counted), sum(each.zeros for each in counted)
    sort_key = float(score), score.numerator, score.denominator
    return Tally(in_order, len(totals), sum(totals), min(totals), won, zeros, score, sort_key)


def rank(entrants: Sequence[tuple[Player, Tally]], game: Game, house: HouseRules) -> list[Standing]:
    """Takes the entrants in alphabetical order, which is then the order within a shared place."""
    placed, unplaced = [], []
    for player, figures in entrants:
        if player.withdrawn:
            unplaced.append(Standing(None, player, figures, "withdrawn"))
        elif len(figures.played) < house.min_games:
            unplaced.append(Standing(None, player, figures, f"needs {house.min_games - len(figures.played)} more"))
        else:
            placed.append((player, figures))
    rows: list[Standing] = []
    for equal in _equal_scores(placed):
        for group, note in break_ties(equal, game.key, house.tie_breaks):
            place = len(rows) + 1
            rows += [Standing(place, player, figures, note) for player, figures in group]
    unplaced.sort(key=lambda row: (row.player.withdrawn, not row.tally.games, row.tally.sort_key[0]))
    return _with_enough_digits(rows + unplaced, is_table_relative(game, house))


Entrant = tuple[Player, Tally]


def _equal_scores(entrants: list[Entrant]) -> Iterable[list[Entrant]]:
    # Floats sort quickly and never reverse two fractions; the exact values settle any that they cannot tell apart.
    for _, close in groupby(sorted(entrants, key=lambda e: e[1].sort_key[0]), key=lambda e: e[1].sort_key[0]):
        group = list(close)
        if len(group) == 1 or len({figures.sort_key for _, figures in group}) == 1:
            yield group
        else:
            yield from _grouped(group, lambda entrant: entrant[1].score)


def _grouped(entrants: list[Entrant], key: Callable[[Entrant], Any]) -> list[list[Entrant]]:
    return [list(group) for _, group in groupby(sorted(entrants, key=key), key=key)]


def break_ties(
    tied: list[Entrant], game: str, tie_breaks: Sequence[str], note: str = ""
) -> list[tuple[list[Entrant], str]]:
    """Splits equal players into groups, best first, each with the words for how it was decided."""
    if len(tied) == 1:
        return [(tied, note)]
    if not tie_breaks:
        return [(tied, "tied")]
    measures: dict[str, Callable[[Entrant], int | None]] = {
        "most_games": lambda entrant: -len(entrant[1].played),
        "best_game": lambda entrant: entrant[1].best,
        "rounds_won": lambda entrant: -entrant[1].rounds_won,
        "playoff": lambda entrant: _playoff(entrant[0], game)[1],
    }
    measure = measures[tie_breaks[0]]
    if tie_breaks[0] == "playoff":
        playoffs = {_playoff(player, game)[0] for player, _ in tied}
        if len(playoffs) > 1 or playoffs == {0}:  # only one that all of them played can decide
            return [(tied, PLAYOFF_NEEDED)]
    decided = f"tie decided by {TIE_BREAKS[tie_breaks[0]]}"
    return [part for group in _grouped(tied, measure) for part in break_ties(group, game, tie_breaks[1:], decided)]


def _playoff(player: Player, game: str) -> tuple[int, int]:
    return next(((number, position) for each, number, position in player.playoffs if each == game), (0, 0))


def _with_enough_digits(rows: list[Standing], relative: bool) -> list[Standing]:
    alike: dict[int, dict[tuple[float, int, int], list[int]]] = {}
    for index, row in enumerate(rows):
        if row.tally.games:
            _, numerator, denominator = key = row.tally.sort_key
            shown = _scaled(abs(numerator), denominator, 2) * (-1 if relative and numerator < 0 else 1)
            alike.setdefault(shown, {}).setdefault(key, []).append(index)
    for values in alike.values():
        if len(values) > 1:
            digits = digits_to_tell_apart(Fraction(*key[1:]) for key in values)
            for index in (index for indexes in values.values() for index in indexes):
                rows[index] = rows[index]._replace(digits=digits)
    return rows
