"""How well one table's figures for each player are explained by the games in the other tables."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scorekeeper.event.model.house_rules import HouseRules
from scorekeeper.event.model.sheet import Kept, Status
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.exchange.layouts.arithmetic import WORKINGS, Sum, agrees, ranks
from scorekeeper.exchange.layouts.found import FoundSheet
from scorekeeper.exchange.layouts.tables import Table

_WAYS = (Sum.TOTAL, Sum.MEAN, Sum.LOWEST, Sum.HIGHEST, Sum.COUNT)

Figures = dict[str, float]  # by player


class Played(NamedTuple):
    table: Table
    game: str
    total: int
    in_full: bool  # the file has its rounds


class Fit(NamedTuple):
    share: float  # of the figures that it explains
    how: Sum
    players: int  # whose figures those are
    in_full: bool
    several: bool  # some figure is made of more than one game


class Ledger:
    """Everybody's games. Those in tables that are `gone` are passed over."""

    def __init__(self, sheets: Mapping[Table, Sequence[FoundSheet]], gone: set[Table]) -> None:
        self.gone = gone
        self._order = {table: at for at, table in enumerate(sheets)}
        self._played: dict[str, list[Played]] = defaultdict(list)
        for table, found in sheets.items():
            for sheet in (each.sheet for each in found if each.sheet.status is Status.COUNTS):
                for seat, total in zip(sheet.seats, check_sheet(sheet, HouseRules()).totals, strict=True):
                    if total is not None:
                        self._played[seat.player].append(
                            Played(table, sheet.game, total, sheet.kept is not Kept.TOTALS)
                        )

    def elsewhere(self, table: Table, player: str) -> list[Played]:
        return [each for each in self._played[player] if each.table is not table and each.table not in self.gone]

    def _bases(self, table: Table, players: Iterable[str]) -> Iterator[dict[str, list[Played]]]:
        """The sets of games that it might sum up."""
        others = {player: self.elsewhere(table, player) for player in players}
        games, seen = sorted({each.game for played in others.values() for each in played}), []
        tests: list[Callable[[Played], bool]] = [
            lambda each: True,
            lambda each: each.in_full,
            lambda each: self._order[each.table] < self._order[table],
            lambda each: self._order[each.table] > self._order[table],
            lambda each: each.table.grid is table.grid,
        ]
        for game in ("", *games):
            for test in tests:
                base = {
                    name: [x for x in played if game in ("", x.game) and test(x)] for name, played in others.items()
                }
                if any(base.values()) and base not in seen:
                    seen.append(base)
                    yield base

    def best_fit(self, table: Table, figures: Figures) -> Fit | None:
        fits = [fit for base in self._bases(table, figures) for fit in _fits(figures, base)]
        return max(fits, key=lambda fit: (fit.share, fit.how is Sum.TOTAL and fit.several, fit.in_full), default=None)

    def explains_under_other_names(self, table: Table, figures: Figures) -> bool:
        """A summary may shorten the names, or number them."""
        if len(figures) < 3 or 2 * sum(bool(self.elsewhere(table, name)) for name in figures) > len(figures):
            return False
        for base in self._bases(table, list(self._played)):
            totals = [[each.total for each in played] for played in base.values() if played]
            for how in (Sum.TOTAL, Sum.MEAN) if len(totals) == len(figures) else ():
                if all(map(agrees, sorted(figures.values()), sorted(map(WORKINGS[how], totals)))):
                    return True
        return False


def _fits(figures: Figures, base: dict[str, list[Played]]) -> Iterator[Fit]:
    totals = {name: [each.total for each in played] for name, played in base.items()}
    in_full = all(each.in_full for played in base.values() for each in played)
    for how in _WAYS:
        right = [
            name for name, figure in figures.items() if totals[name] and agrees(figure, WORKINGS[how](totals[name]))
        ]
        yield Fit(len(right) / len(figures), how, len(right), in_full, any(len(totals[name]) > 1 for name in right))
    sums = [[WORKINGS[how](each) if each else None for each in totals.values()] for how in (Sum.TOTAL, Sum.MEAN)]
    if ranks(list(figures.values()), sums):
        yield Fit(1, Sum.RANK, len(figures), in_full, several=True)
