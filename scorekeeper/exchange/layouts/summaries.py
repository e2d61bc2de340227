"""Whole tables that may not be more games: leaderboards, and the tabs of other years."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.sheets.sheet import Status
from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.headers import Field, words_of
from scorekeeper.exchange.mapping.answers import VALUE_ROLES, Role
from scorekeeper.exchange.mapping.found import Contents
from scorekeeper.exchange.mapping.labels import names_a_summary
from scorekeeper.exchange.mapping.table import Line, Mapping, Rounds, Table, Why

_SET_ASIDE = re.compile(r"\b(last year|previous|old|archive|example|sample|template|test)\b")
_YEAR = re.compile(r"(?<![-/.0-9])20[0-9]{2}(?![-/.]?[0-9])")

Totals = dict[tuple[str, str], list[int]]  # by player and game


def judge_tables(tables: dict[Table, Mapping], read: dict[Table, Contents]) -> dict[Table, Line]:
    """The tables of one file that are left out, or asked about."""
    untold = [table for table in read if tables[table].whole.why is Why.KNOWN and not tables[table].exact]
    on_tab = Counter(table.grid for table in read)
    headed = {table for table in untold if _summary_title(table) or _counts_games(tables[table])}
    doubtful = [
        table
        for table in untold
        if table in headed or tables[table].rounds is Rounds.NOWHERE or on_tab[table.grid] == 1 < len(on_tab)
    ]
    totals = {table: _totals(contents) for table, contents in read.items()} if doubtful and len(read) > 1 else {}
    tables_of = defaultdict(set)
    for table, own in totals.items():
        for player, _ in own:
            tables_of[player].add(table)
    gone: dict[Table, Line] = {}
    for table in sorted(doubtful, key=lambda table: (table not in headed, _names_its_games(read[table]))):
        own, title, contents = totals.get(table, {}), _summary_title(table), read[table]
        sharing = set[Table]().union(*(tables_of[player] for player, _ in own)).difference(gone, [table])
        others = [totals[other] for other in sharing]
        has_rounds = tables[table].rounds is not Rounds.NOWHERE
        agrees = not (has_rounds and own in others) and _sums_up(own, others)  # a copy is asked about as a repeat
        is_bare = not has_rounds and not _names_its_games(contents) and all(len(each) == 1 for each in own.values())
        is_empty = not contents.sheets and contents.is_clear and not tables[table].columns_of([None])
        if table in headed and ((is_empty and tables_of) or (agrees and not has_rounds)):
            gone[table] = Line(Role.DERIVED, Why.SUMMARY, title)
        elif (
            (agrees and (len(own) > 1 or table in headed))
            or (title and not has_rounds and any(totals[other] for other in totals.keys() - {table} - gone.keys()))
            or (is_bare and (others or _counts_games(tables[table])))
        ):
            gone[table] = Line(None, Why.STALE_SUMMARY, title)
    return _set_aside([table for table in untold if read[table].sheets], on_tab) | gone


def _set_aside(tables: Sequence[Table], grids: Iterable[Grid]) -> dict[Table, Line]:
    latest = max((year for grid in grids for year in _YEAR.findall(grid.tab)), default="")
    return {
        table: Line(None, Why.SET_ASIDE, tab)
        for table in tables
        if not table.grid.alone
        and (_SET_ASIDE.search(words_of(tab := table.grid.tab)) or any(year < latest for year in _YEAR.findall(tab)))
    }


def _summary_title(table: Table) -> str:
    titles = [table.grid.tab, *(text for row in table.titles if row < table.top for text in table.filled(row))]
    return next(filter(names_a_summary, reversed(titles)), "")


def _counts_games(mapping: Mapping) -> bool:
    """Like `Name, Games, Total`."""
    fields = {mapping.labels[column].field for column in mapping.columns_of([Role.DERIVED])}
    return len(mapping.columns_of(VALUE_ROLES)) == 1 and bool(fields & {Field.GAMES_PLAYED, Field.AVERAGE})


def _names_its_games(contents: Contents) -> bool:
    return any(each.place or each.sheet.date or each.sheet.number for each in contents.sheets)


def _totals(contents: Contents) -> Totals:
    totals: Totals = defaultdict(list)
    for sheet in (each.sheet for each in contents.sheets if each.sheet.status is Status.COUNTS):
        for player, total in zip(sheet.players, check_sheet(sheet, HouseRules()).totals, strict=True):
            if total is not None:
                totals[player, sheet.game].append(total)
    return totals


def _sums_up(own: Totals, others: Sequence[Totals]) -> bool:
    """Whether the others give all its figures, as a sum, mean, lowest or highest. Its own game may be a stand-in."""
    given: Totals = defaultdict(list)
    for totals in others:
        for key, figures in totals.items():
            given[key] += figures
    games = {game for _, game in given}
    for meant in ([], games, *([game] for game in games)):
        theirs = [[total for each in meant or [game] for total in given[player, each]] for player, game in own]
        for working in (sum, fmean, min, max) if own and all(theirs) else ():
            if all(abs(sum(mine) - working(each)) <= 0.5 for mine, each in zip(own.values(), theirs, strict=True)):
                return True
    return False
