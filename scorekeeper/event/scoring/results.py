"""Everything derived from an event, worked out in one place so that screen, paper and export agree."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

from scorekeeper.event.model.event import Event, Key
from scorekeeper.event.model.sheet import Kept, Sheet, Status
from scorekeeper.event.scoring.sheet_check import SheetResult, check_sheet
from scorekeeper.event.scoring.standings import Standing, Tally, rank, tally

_NEAR_TWIN_SHARE = 0.8
_NEAR_TWIN_GROUP = 40


class Results:
    """A read-only view of one state of the event. Each figure is worked out when first asked for."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self._in_conflict = {conflict.record for conflict in event.conflicts.values()}
        self._sheets: dict[str, SheetResult] = {}
        self._tallies: dict[str, dict[str, Tally]] = {game: {} for game in event.games}
        self._standings: dict[str, dict[str, list[Standing]]] = {}  # by game, then by group
        self._rows: dict[tuple[str, str], dict[str, Standing]] = {}
        self._sheets_of: dict[str, tuple[str, ...]] | None = None

    def after(self, event: Event, changed: Iterable[Key]) -> "Results":
        """The results of a changed event, keeping every figure that the change cannot have moved."""
        new = Results(event)
        same_rules = event.house == self.event.house and event.games == self.event.games
        if not same_rules or new._in_conflict != self._in_conflict or self._sheets_of is None:
            return new
        new._sheets, new._sheets_of = dict(self._sheets), dict(self._sheets_of)
        new._tallies = {game: dict(tallies) for game, tallies in self._tallies.items()}
        new._standings = dict(self._standings)
        for kind, record_id in changed:
            if kind == "players":
                new._standings.clear()
            elif kind == "sheets":
                new._replace_sheet(self.event.sheets.get(record_id), event.sheets.get(record_id))
        return new

    def _replace_sheet(self, before: Sheet | None, after: Sheet | None) -> None:
        sheet = after or before
        if sheet is None or self._sheets_of is None:
            return
        known = self._sheets.pop(sheet.id, None)
        old, new = before.players if before else (), after.players if after else ()
        if old != new:
            self._standings.clear()
            for player in old:
                self._sheets_of[player] = tuple(each for each in self._sheets_of[player] if each != sheet.id)
            for player in new:
                self._sheets_of[player] = (*self._sheets_of.get(player, ()), sheet.id)
        if after is None or old != new or known is None or known.games != self.sheet(sheet.id).games:
            self._standings.pop(sheet.game, None)
            for player in (*old, *new):
                self._tallies[sheet.game].pop(player, None)

    def sheet(self, sheet_id: str) -> SheetResult:
        if sheet_id not in self._sheets:
            sheet = self.event.sheets[sheet_id]
            self._sheets[sheet_id] = check_sheet(sheet, self.event.house, in_conflict=sheet_id in self._in_conflict)
        return self._sheets[sheet_id]

    def sheets_of(self, player_id: str) -> list[Sheet]:
        if self._sheets_of is None:
            index = defaultdict(list)
            for sheet in self.event.sheets.values():
                for seat in sheet.seats:
                    index[seat.player].append(sheet.id)
            self._sheets_of = {player: tuple(ids) for player, ids in index.items()}
        return [self.event.sheets[sheet_id] for sheet_id in self._sheets_of.get(player_id, ())]

    def tally(self, game: str, player_id: str) -> Tally:
        tallies = self._tallies[game]
        if player_id not in tallies:
            sheets = (self.sheet(sheet.id) for sheet in self.sheets_of(player_id) if sheet.game == game)
            played = [each for result in sheets for each in result.games if each.player == player_id]
            tallies[player_id] = tally(played, self.event.games[game], self.event.house)
        return tallies[player_id]

    def standings(self, game: str, group: str = "") -> list[Standing]:
        """Lists everyone but those who have played only other games. A group is placed among its own members."""
        known = self._standings.setdefault(game, {})
        if group not in known:
            members = [player for player in self.event.roster if not group or group in player.groups]
            entrants = [
                (player, figures)
                for player in members
                if (figures := self.tally(game, player.id)).games or self._belongs(player.id, game)
            ]
            known[group] = rank(entrants, self.event.house, self.event.games[game])
        return known[group]

    def sheets_by_date(self, player_id: str) -> list[Sheet]:
        return sorted(self.sheets_of(player_id), key=lambda sheet: (sheet.date, sheet.order))

    def _belongs(self, player_id: str, game: str) -> bool:
        # The two laptops may have different names on a disputed sheet, and must still list the same players.
        sheets = [sheet for sheet in self.sheets_of(player_id) if sheet.id not in self._in_conflict]
        return not sheets or any(sheet.game == game for sheet in sheets)

    def standing(self, game: str, player_id: str, group: str = "") -> Standing | None:
        if (game, group) not in self._rows:
            self._rows[game, group] = {row.player.id: row for row in self.standings(game, group)}
        return self._rows[game, group].get(player_id)

    def twins_of(self, sheet: Sheet) -> list[Sheet]:
        """Other sheets that look like the same game."""
        players = sheet.players[:2] if sheet.status is Status.COUNTS else ()  # a twin has at least one of the two
        others = {other.id: other for player in players for other in self.sheets_of(player) if other.id != sheet.id}
        return [other for other in others.values() if other.status is Status.COUNTS and self.look_alike(sheet, other)]

    def twins(self, status: Status = Status.COUNTS) -> list[tuple[Sheet, Sheet]]:
        tables = defaultdict(list)
        for sheet in self.event.sheets_in_order():
            if sheet.status == status:
                table = tuple(sorted(sheet.players))
                for players in filter(None, (table, *combinations(table, max(len(table) - 1, 0)))):
                    tables[sheet.game, players].append(sheet)
        pairs: dict[tuple[str, str], tuple[Sheet, Sheet]] = {}
        for (_, players), sheets in tables.items():
            if len(sheets) <= _NEAR_TWIN_GROUP:
                candidates = list(combinations(sheets, 2))
            else:  # comparing every pair would be slow, so only those with equal totals are tried
                first: dict[object, Sheet] = {}
                totals = (tuple(self.sheet(s.id).totals[s.players.index(p)] for p in players) for s in sheets)
                candidates = [(first.setdefault(key, s), s) for key, s in zip(totals, sheets, strict=True)]
            for one, other in candidates:
                if one is not other and self.look_alike(one, other):
                    pairs[one.id, other.id] = one, other
        return list(pairs.values())

    def look_alike(self, one: Sheet, other: Sheet) -> bool:
        """One name may differ, since a misspelling makes a new player."""
        players, others = set(one.players), set(other.players)
        if one.game != other.game or len(players - others) > 1 or len(others - players) > 1:
            return False
        if self.event.are_distinct(one.id, other.id):
            return False
        return same_game(agreement(one, self.sheet(one.id), other, self.sheet(other.id)), one, other)


def agreement(one: Sheet, first: SheetResult, other: Sheet, second: SheetResult) -> list[bool]:
    """For each score that both sheets have for the same player, whether it is equal."""
    if Kept.TOTALS in (one.kept, other.kept):
        mine, theirs = _totals(one, first), _totals(other, second)
        return [bool(totals & theirs[player]) for player, totals in mine.items() if totals and theirs.get(player)]
    columns = dict(zip(other.players, second.points, strict=True))
    return [
        a == b
        for player, column in zip(one.players, first.points, strict=True)
        if player in columns
        for a, b in zip(column, columns[player], strict=True)
        if a is not None and b is not None
    ]


def _totals(sheet: Sheet, result: SheetResult) -> dict[str, set[int]]:
    """The paper's total as well as the true one, since it may have been added up wrongly."""
    return {
        seat.player: {each for each in (total, seat.paper_total) if each is not None}
        for seat, total in zip(sheet.seats, result.totals, strict=True)
    }


def same_game(matches: list[bool], one: Sheet, other: Sheet) -> bool:
    """Enough equal scores to rule out chance: a slip or two does not hide a twin."""
    if Kept.TOTALS in (one.kept, other.kept):
        return len(matches) > 1 and all(matches)
    return len(matches) >= one.spec.rounds and sum(matches) >= _NEAR_TWIN_SHARE * len(matches)
