"""Whole tables that may not be more games: leaderboards, and the tabs of other years."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.sheets.sheet import Status
from scorekeeper.exchange.headers import Field, words_of
from scorekeeper.exchange.layouts.arithmetic import WORKINGS, agrees
from scorekeeper.exchange.mapping.answers import VALUE_ROLES, Role
from scorekeeper.exchange.mapping.found import Contents
from scorekeeper.exchange.mapping.labels import names_a_summary
from scorekeeper.exchange.mapping.table import Line, Mapping, Rounds, Table, Why

_SET_ASIDE = re.compile(r"\b(last year|previous|old|archive|example|sample|template|test)\b")
_YEAR = re.compile(r"(?<![-/.0-9])20[0-9]{2}(?![-/.]?[0-9])")


class _Played(NamedTuple):
    table: Table
    game: str
    total: int


def judge_tables(tables: dict[Table, Mapping], read: dict[Table, Contents]) -> dict[Table, Line]:
    """The tables of one file that are left out, or asked about."""
    untold = [table for table in read if tables[table].whole.why is Why.KNOWN and not tables[table].exact]
    on_tab = Counter(table.grid for table in read)
    doubtful = [
        table
        for table in untold
        if tables[table].rounds is Rounds.NOWHERE or _summary_title(table) or on_tab[table.grid] == 1 < len(on_tab)
    ]
    ledger = _Ledger(read if doubtful and len(read) > 1 else {})
    # Of two tables that say the same, the one that is headed as a summary goes.
    doubtful.sort(key=lambda table: (not _is_headed(table, tables[table]), _names_its_games(read[table])))
    for table in doubtful:
        if line := _judge(table, tables[table], read[table], ledger):
            ledger.gone[table] = line
    latest = max((year for grid in on_tab for year in _YEAR.findall(grid.tab)), default="")
    for table in untold:
        tab = table.grid.tab
        is_aside = any(year < latest for year in _YEAR.findall(tab)) or _SET_ASIDE.search(words_of(tab))
        if is_aside and not table.grid.alone and read[table].sheets:
            ledger.gone.setdefault(table, Line(None, Why.SET_ASIDE, tab))
    return ledger.gone


def _summary_title(table: Table) -> str:
    titles = [table.grid.tab, *(text for row in table.titles if row < table.top for text in table.filled(row))]
    return next(filter(names_a_summary, reversed(titles)), "")


def _counts_games(mapping: Mapping) -> bool:
    """Like `Name, Games, Total`."""
    fields = {mapping.labels[column].field for column in mapping.columns_of([Role.DERIVED])}
    return len(mapping.columns_of(VALUE_ROLES)) == 1 and bool(fields & {Field.GAMES_PLAYED, Field.AVERAGE})


def _is_headed(table: Table, mapping: Mapping) -> bool:
    return bool(_summary_title(table)) or _counts_games(mapping)


def _names_its_games(contents: Contents) -> bool:
    return any(each.place or each.sheet.date or each.sheet.number for each in contents.sheets)


def _judge(table: Table, mapping: Mapping, contents: Contents, ledger: "_Ledger") -> Line | None:
    title = _summary_title(table)
    left_out, asked = Line(Role.DERIVED, Why.SUMMARY, title), Line(None, Why.STALE_SUMMARY, title)
    is_headed, has_rounds = _is_headed(table, mapping), mapping.rounds is not Rounds.NOWHERE
    if not contents.sheets and contents.is_clear and not mapping.columns_of([None]):
        has_sums = any(line.role is Role.DERIVED for line in mapping.lines())
        return left_out if ledger.has_others(table) and (title or (has_sums and mapping.players)) else None
    is_bare = not has_rounds and not _names_its_games(contents) and ledger.has_one_each(table)
    if ledger.sums_up(table, only_sums=has_rounds):
        if is_headed:
            return left_out
        return asked if is_bare or len(contents.players) > 1 else None
    if has_rounds:
        return None
    if (_counts_games(mapping) and not _names_its_games(contents)) or (title and ledger.has_others(table)):
        return asked
    return asked if is_bare and ledger.shares_players(table) else None


class _Ledger:
    """Everybody's games. Those in tables that are `gone` are passed over."""

    def __init__(self, read: dict[Table, Contents]) -> None:
        self.gone: dict[Table, Line] = {}
        self._by_player: dict[str, list[_Played]] = defaultdict(list)
        self._by_table: dict[Table, dict[tuple[str, str], list[int]]] = defaultdict(lambda: defaultdict(list))
        self._scored = {table for table, contents in read.items() if contents.sheets}
        for table, contents in read.items():
            for sheet in (each.sheet for each in contents.sheets if each.sheet.status is Status.COUNTS):
                for player, total in zip(sheet.players, check_sheet(sheet, HouseRules()).totals, strict=True):
                    if total is not None:
                        self._by_player[player].append(_Played(table, sheet.game, total))
                        self._by_table[table][player, sheet.game].append(total)
        self._games = {game for totals in self._by_table.values() for _, game in totals}

    def _elsewhere(self, table: Table, player: str, game: str) -> list[int]:
        others = (each for each in self._by_player[player] if each.table is not table and each.table not in self.gone)
        return [each.total for each in others if game in ("", each.game)]

    def has_others(self, table: Table) -> bool:
        return bool(self._scored - self.gone.keys() - {table})

    def has_one_each(self, table: Table) -> bool:
        return all(len(totals) == 1 for totals in self._by_table[table].values())

    def shares_players(self, table: Table) -> bool:
        return any(self._elsewhere(table, player, "") for player, _ in self._by_table[table])

    def sums_up(self, table: Table, *, only_sums: bool) -> bool:
        """Whether the other tables give all its figures: as a sum, mean, lowest or highest, or game by game."""
        own = self._by_table[table]
        has_one_game = len({game for _, game in own}) == 1  # which may only be a stand-in
        for meant in (None, "", *self._games) if has_one_game else (None,) * bool(own):
            pairs = [
                (figures, self._elsewhere(table, player, game if meant is None else meant))
                for (player, game), figures in own.items()
            ]
            if only_sums:
                if any(len(totals) > 1 for _, totals in pairs) and all(mine == [sum(totals)] for mine, totals in pairs):
                    return True
            elif all(sorted(mine) == sorted(totals) for mine, totals in pairs) or _are_worked_out(pairs):
                return True
        return False


def _are_worked_out(pairs: list[tuple[list[int], list[int]]]) -> bool:
    return any(
        all(len(mine) == 1 and totals and agrees(str(mine[0]), working(totals)) for mine, totals in pairs)
        for working in WORKINGS
    )
