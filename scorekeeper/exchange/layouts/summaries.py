"""Finding the tables that only sum up, rank or repeat the others. They are a check, and never scores."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from scorekeeper.event.model.house_rules import HouseRules
from scorekeeper.event.model.names import name_key
from scorekeeper.event.model.sheet import Kept, Status
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.arithmetic import WORKINGS, Sum, agrees, ranks
from scorekeeper.exchange.layouts.cells import amount
from scorekeeper.exchange.layouts.found import Contents, FoundSheet
from scorekeeper.exchange.layouts.labels import names_a_summary
from scorekeeper.exchange.layouts.tables import Table

_MOST_TRIED = 40  # in a file of many tables, those at either end
_WAYS = (Sum.TOTAL, Sum.MEAN, Sum.LOWEST, Sum.HIGHEST, Sum.COUNT)

Figures = dict[str, float]  # by player


class _Played(NamedTuple):
    table: int
    game: str
    total: int
    in_full: bool  # the file has its rounds


class _Fit(NamedTuple):
    share: float
    how: Sum
    players: int  # whose figure it explains
    in_full: bool
    several: bool  # some figure is made of more than one game


class Summaries:
    def __init__(self, read: Mapping[Table, Contents], spared: set[Table]) -> None:
        self._read, self._tables, self._spared = read, list(read), spared
        self._played: dict[str, list[_Played]] = defaultdict(list)
        self._gone: set[int] = set()

    def check(self) -> None:
        scored = [at for at, table in enumerate(self._tables) if self._read[table].sheets]
        only_totals = [
            at
            for at in scored
            if self._tables[at] not in self._spared
            and not self._tables[at].is_export
            and all(each.sheet.kept is Kept.TOTALS for each in self._sheets(at))
        ]
        if not only_totals:
            return
        for at in scored if len(scored) > 1 else ():
            self._note_games(at)
        tried = only_totals[:_MOST_TRIED] + only_totals[_MOST_TRIED:][-_MOST_TRIED:]
        self._named = {at for at in tried if self._is_named(self._tables[at]) and self._figures(self._tables[at])}
        for at in [*sorted(self._named), *reversed(tried), *reversed(tried)]:
            if at not in self._gone:
                self._check(at)
        for at in tried:
            if at not in self._gone:
                self._doubt(at)

    def _sheets(self, at: int) -> list[FoundSheet]:
        return self._read[self._tables[at]].sheets

    def _note_games(self, at: int) -> None:
        for found in self._sheets(at):
            sheet = found.sheet
            for seat, total in zip(sheet.seats, check_sheet(sheet, HouseRules()).totals, strict=True):
                if total is not None and sheet.status is Status.COUNTS:
                    self._played[seat.player].append(_Played(at, sheet.game, total, sheet.kept is not Kept.TOTALS))

    def _is_named(self, table: Table) -> bool:
        titles = [
            table.grid.tab * (not table.grid.alone),
            *(cell for row in table.block.captions for cell in table.block.cells(row)),
        ]
        return any(map(names_a_summary, titles)) or _sums_up_by_its_headings(table)

    def _figures(self, table: Table) -> list[Figures]:
        """For each column, or row, that has one figure for each player. Empty if a player comes twice."""
        players, lines = (table.columns_of(Role.SCORE), table.rows_of(Role.SCORE))[:: 1 if table.across else -1]
        names = [name_key(line.player) for line in players]
        lines = [line for line in lines[:50] if any(table.amounts(line, players))]
        if len(lines) > 4 or len(set(names)) < len(names) or Field.SHEET in table.fields:
            return []
        if len(lines) > 1 and not all(line.label.game or line.is_unknown for line in lines):
            return []
        columns = [zip(names, table.amounts(line, players), strict=True) for line in lines]
        return [figures for column in columns if (figures := {name: value for name, value in column if value})]

    def _bases(self, at: int, players: Sequence[str]) -> Iterator[dict[str, list[_Played]]]:
        """The sets of games that it might sum up."""
        others = {
            name: [
                x
                for x in self._played.get(name, ())
                if x.table != at and x.table not in self._gone and x.table not in self._named
            ]
            for name in players
        }
        games = {each.game for played in others.values() for each in played}
        grid, seen = self._tables[at].grid, []
        for game in [None, *sorted(games)] if len(games) > 1 else [None]:
            for wanted in (
                lambda x: True,
                lambda x: x.in_full,
                lambda x: x.table < at,
                lambda x: x.table > at,
                lambda x: self._tables[x.table].grid is grid,
            ):
                base = {
                    name: [x for x in played if game in (None, x.game) and wanted(x)] for name, played in others.items()
                }
                if any(base.values()) and base not in seen:
                    seen.append(base)
                    yield base

    def _best_fit(self, at: int, figures: Figures) -> _Fit | None:
        fits = []
        for base in self._bases(at, list(figures)):
            totals = {name: [each.total for each in played] for name, played in base.items()}
            in_full = all(each.in_full for played in base.values() for each in played)
            for how in _WAYS:
                right = [
                    name
                    for name, value in figures.items()
                    if totals[name] and agrees(value, WORKINGS[how](totals[name]))
                ]
                several = any(len(totals[name]) > 1 for name in right)
                fits.append(_Fit(len(right) / len(figures), how, len(right), in_full, several))
            sums = [
                [WORKINGS[how](each) if each else None for each in totals.values()] for how in (Sum.TOTAL, Sum.MEAN)
            ]
            if ranks(list(figures.values()), sums):
                fits.append(_Fit(1, Sum.RANK, len(figures), True, True))
        return max(fits, key=lambda fit: (fit.share, fit.how is Sum.TOTAL and fit.several, fit.in_full), default=None)

    def _check(self, at: int) -> None:
        table = self._tables[at]
        fits = [self._best_fit(at, figures) for figures in self._figures(table)]
        if fits and all(fit and fit.share == 1 and self._is_proof(at, fit) for fit in fits) and fits[0]:
            how = "a copy of other totals" if not fits[0].several else fits[0].how.value
            self._leave_out(at, f"it is {how}, and agrees with the scores")
        elif self._repeats_others(at):
            self._leave_out(at, "it repeats the totals of other games, and agrees with them")

    def _is_proof(self, at: int, fit: _Fit) -> bool:
        if at in self._named or (fit.players > 1 and ((fit.how is Sum.TOTAL and fit.several) or fit.how is Sum.RANK)):
            return True
        if fit.in_full and fit.players > 1 and not fit.several:
            return True
        return fit.players > (5 if self._is_labelled(at) else 2) and (fit.several or not self._is_labelled(at))

    def _is_labelled(self, at: int) -> bool:
        return all(each.place or each.sheet.date for each in self._sheets(at))

    def _repeats_others(self, at: int) -> bool:
        """A grid or a list of game totals, beside the sheets that they come from."""
        mine = Counter(
            (seat.player, seat.paper_total or 0)
            for each in self._sheets(at)
            for seat in each.sheet.seats
            if seat.started
        )
        others = [
            (name, x)
            for name in {name for name, _ in mine}
            for x in self._played.get(name, ())
            if x.table != at and x.table not in self._gone
        ]
        in_full = Counter((name, x.total) for name, x in others if x.in_full)
        games = {x.game for name, x in others if (name, x.total) in mine}
        everything = Counter((name, x.total) for name, x in others if x.game in games)
        self._repeated = (mine & in_full).total(), mine.total()
        return mine.total() > 3 and (mine <= in_full or (mine == everything and len(self._sheets(at)) > 1))

    def _doubt(self, at: int) -> None:
        """It is not proved to be a summary, but may be one that is out of date or wrongly added."""
        table, figures = self._tables[at], self._figures(self._tables[at])
        fits = [fit for each in figures if (fit := self._best_fit(at, each))]
        if _sums_up_by_its_headings(table) and figures:
            differs = ", though it does not agree with the scores" * bool(fits)
            self._leave_out(at, f"it is a table of standings{differs}")
            return
        self._repeats_others(at)
        repeated, cards = self._repeated
        close = any(
            fit.share >= 0.5
            and (
                (fit.how is Sum.TOTAL and (fit.several or fit.in_full))
                or (fit.share == 1 and not self._is_labelled(at))
            )
            for fit in fits
        )
        if (
            close
            or (repeated > 1 and 2 * repeated > cards)
            or (fits and self._is_of_games_here(at))
            or any(self._is_outsized(at, each) for each in figures)
        ):
            text = "This looks like a summary of the other scores, but the figures do not prove it."
            table.ask_whole(text, "It holds games of its own")
            self._gone.add(at)
            self._read[table].sheets.clear()

    def _is_of_games_here(self, at: int) -> bool:
        game = self._tables[at].caption.game
        played = (x for each in self._sheets(at) for name in each.sheet.players for x in self._played[name])
        return at in self._named and any(x.table not in self._named and game in ("", x.game) for x in played)

    def _is_outsized(self, at: int, figures: Figures) -> bool:
        game = self._sheets(at)[0].sheet.game
        others = {
            name: [x.total for x in self._played.get(name, ()) if x.table != at and x.game == game] for name in figures
        }
        ratios = [
            figures[name] / usual for name, totals in others.items() if len(totals) > 1 and (usual := max(totals)) > 0
        ]
        return len(ratios) > 1 and median(ratios) > 1.5 and not self._is_labelled(at)

    def _leave_out(self, at: int, why: str) -> None:
        self._gone.add(at)
        self._tables[at].leave_out(why, summary=True)


def _sums_up_by_its_headings(table: Table) -> bool:
    """A total beside an average, or beside a count of games, is of several games."""
    if table.columns_of(Role.SHEET, Role.DATE, Role.ROUND) or any(
        x.label.field is not Field.TOTAL and not x.label.game for x in table.columns_of(Role.SCORE)
    ):
        return False
    counts = [line for line in table.columns if line.label.field is Field.GAMES_PLAYED]
    several = any((amount(text) or 0) > 1 for line in counts for text in table.texts(line, table.rows[:200]))
    return several or (
        any(line.label.field is Field.AVERAGE for line in table.columns) and len(table.columns_of(Role.SCORE)) == 1
    )
