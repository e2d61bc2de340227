"""Whole tables that may not be more games: leaderboards, and the tabs of other years."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.event.model.house_rules import HouseRules
from scorekeeper.event.model.sheet import Kept, Status
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.exchange.headers import Field, words_of
from scorekeeper.exchange.layouts.arithmetic import WORKINGS, agrees
from scorekeeper.exchange.mapping.answers import VALUE_ROLES, Role
from scorekeeper.exchange.mapping.found import Contents
from scorekeeper.exchange.mapping.labels import names_a_summary
from scorekeeper.exchange.mapping.table import Line, Mapping, Rounds, Table, Why

_SET_ASIDE = re.compile(r"\b(last year|previous|old|archive|example|sample|template|test)\b")
_YEAR = re.compile(r"\b20[0-9]{2}\b(?![-/.][0-9])")


class _Played(NamedTuple):
    table: Table
    game: str
    total: int


def judge_tables(tables: dict[Table, Mapping], read: dict[Table, Contents]) -> Iterator[tuple[Table, Line]]:
    """Gives each table of one file that is left out or asked about."""
    tables = {table: mapping for table, mapping in tables.items() if table in read}
    untold = {table: mapping for table, mapping in tables.items() if mapping.whole.why is Why.KNOWN and not mapping.exact}
    of_totals = [table for table, mapping in untold.items() if mapping.rounds is Rounds.NOWHERE]
    ledger = _Ledger(read if of_totals and len(read) > 1 else {})
    for table in sorted(of_totals, key=lambda table: (not _is_headed_as_a_summary(table, tables[table]), _is_one_game(read[table]))):
        if line := _judge_totals(table, tables[table], read[table], ledger):
            ledger.gone.add(table)
            yield table, line
    latest = max((year for table in tables for year in _YEAR.findall(table.grid.tab)), default="")
    for table in untold.keys() - ledger.gone:
        tab = table.grid.tab
        is_earlier = any(year < latest for year in _YEAR.findall(tab))
        if not table.grid.alone and read[table].sheets and (is_earlier or _SET_ASIDE.search(words_of(tab))):
            yield table, Line(None, Why.SET_ASIDE, tab)


def _summary_title(table: Table) -> str:
    titles = [table.grid.tab, *(text for row in table.titles if row < table.top for text in table.filled(row))]
    return next(filter(names_a_summary, reversed(titles)), "")


def _counts_games(mapping: Mapping) -> bool:
    """Like `Name, Games, Total`."""
    fields = {mapping.labels[column].field for column in mapping.columns_of([Role.DERIVED])}
    return len(mapping.columns_of(VALUE_ROLES)) == 1 and Field.GAMES_PLAYED in fields


def _is_headed_as_a_summary(table: Table, mapping: Mapping) -> bool:
    return bool(_summary_title(table)) or _counts_games(mapping)


def _is_one_game(contents: Contents) -> bool:
    return any(each.place or each.sheet.date or each.sheet.number for each in contents.sheets)


def _judge_totals(table: Table, mapping: Mapping, contents: Contents, ledger: "_Ledger") -> Line | None:
    title, values = _summary_title(table), mapping.columns_of(VALUE_ROLES)
    left_out, asked = Line(Role.DERIVED, Why.SUMMARY, title), Line(None, Why.STALE_SUMMARY, title)
    if not values and not mapping.columns_of([None]):
        has_sums = any(line.role is Role.DERIVED for line in mapping.lines())
        return left_out if ledger.played and (title or has_sums) and (title or mapping.players) else None
    figures = _figures(contents)
    has_one_each = bool(figures) and all(len(each) == 1 for each in figures.values())
    is_bare = has_one_each and not _is_one_game(contents)
    is_headed = _is_headed_as_a_summary(table, mapping)
    if ledger.sums_up(table, figures):
        is_headed = is_headed or (is_bare and all(mapping.labels[each].field is Field.TOTAL for each in values))
        if is_headed:
            return left_out
        return asked if is_bare or len(figures) > 1 else None
    shares_players = any(ledger.elsewhere(table, name, game) for name, game in figures)
    if _counts_games(mapping) or (is_bare and (is_headed or shares_players)):
        return asked
    return asked if is_headed and ledger.played and (shares_players or not figures or contents.problems) else None


def _figures(contents: Contents) -> dict[tuple[str, str], list[str]]:
    """By player, and by game where the table has several."""
    figures = defaultdict(list)
    has_several = len({each.sheet.game for each in contents.sheets}) > 1
    for each in contents.sheets:
        for seat in each.sheet.seats:
            figures[seat.player, each.sheet.game * has_several].append(str(seat.paper_total))
    return figures


class _Ledger:
    """Everybody's games. Those in tables that are `gone` are passed over."""

    def __init__(self, read: dict[Table, Contents]) -> None:
        self.gone: set[Table] = set()
        self.played: dict[str, list[_Played]] = defaultdict(list)
        for table, contents in read.items():
            for sheet in (each.sheet for each in contents.sheets if each.sheet.status is Status.COUNTS):
                totals = [seat.paper_total for seat in sheet.seats] if sheet.kept is Kept.TOTALS else check_sheet(sheet, HouseRules()).totals
                for player, total in zip(sheet.players, totals, strict=True):
                    if total is not None:
                        self.played[player].append(_Played(table, sheet.game, total))
        self._games = {each.game for played in self.played.values() for each in played}

    def elsewhere(self, table: Table, player: str, game: str) -> list[int]:
        played = self.played.get(player, ())
        return [each.total for each in played if each.table is not table and each.table not in self.gone and game in ("", each.game)]

    def sums_up(self, table: Table, figures: dict[tuple[str, str], list[str]]) -> bool:
        """Whether the other tables give every figure: as a sum, mean, lowest or highest, or game by game."""
        for only in ("", *self._games) if figures else ():
            pairs = [(texts, self.elsewhere(table, name, game or only)) for (name, game), texts in figures.items()]
            if all(sorted(texts) == sorted(map(str, totals)) for texts, totals in pairs):
                return True
            for working in WORKINGS:
                if all(len(texts) == 1 and totals and agrees(texts[0], working(totals)) for texts, totals in pairs):
                    return True
        return False
