"""Everything derived from an event, worked out in one place so that screen, paper and export agree."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import combinations

from scorekeeper.event.model import Event, Key
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.scoring.final import Finalists, after_final, finalists, in_line
from scorekeeper.event.scoring.same_game import is_entered_twice, is_same_game, share_a_table, share_an_origin
from scorekeeper.event.scoring.sheet_check import Problem, Severity, SheetResult, State, check_sheet, seat_points
from scorekeeper.event.scoring.standings import Standing, Tally, rank, tally
from scorekeeper.event.scoring.teams import rank_teams
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import IN_PLAY, Kept, Seat, Sheet, Status

_NEAR_TWIN_GROUP = 40
_FEW_CHANGES = 20  # past this, following each sheet costs more than ranking afresh


class Results:
    """A read-only view of one state of the event. Each figure is worked out when first asked for."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self._in_conflict = {conflict.record for conflict in event.conflicts.values()}
        self._checks: dict[str, SheetResult] = {}  # of each sheet by itself
        self._sheets: dict[str, SheetResult] = {}  # and beside the others
        self._tallies: dict[str, dict[str, Tally]] = {game: {} for game in event.games}
        self._standings: dict[str, dict[str, list[Standing]]] = {}  # by game, then by group
        self._after_final: dict[tuple[str, str], list[Standing]] = {}
        self._rows: dict[tuple[str, str], dict[str, Standing]] = {}
        self._index: dict[str, tuple[str, ...]] | None = None  # the sheets of each player, submission and photo
        self._columns: dict[str, dict[object, list[str]]] = {}  # a player's sheets, by each half of their scores

    def after(self, event: Event, changed: Iterable[Key]) -> "Results":
        """The results of a changed event, keeping every figure that the change cannot have moved."""
        new = Results(event)
        same_rules = event.house == self.event.house and event.games == self.event.games
        if not same_rules or new._in_conflict != self._in_conflict or self._index is None:
            return new
        kinds = defaultdict(list)
        for kind, record_id in changed:
            kinds[kind].append(record_id)
        new._checks, new._index, new._columns = dict(self._checks), dict(self._index), dict(self._columns)
        reseated = [new._reindex(self.event.sheets.get(each), event.sheets.get(each)) for each in kinds["sheets"]]
        if len(kinds["sheets"]) > _FEW_CHANGES or kinds["pairs"]:
            return new
        new._sheets = dict(self._sheets)
        new._tallies = {game: dict(tallies) for game, tallies in self._tallies.items()}
        new._standings = {} if kinds["players"] or kinds["groups"] or any(reseated) else dict(self._standings)
        moved = {each for sheet in kinds["sheets"] for each in (sheet, *self._alike(sheet), *new._alike(sheet))}
        for sheet_id in moved:
            new._forget(sheet_id, self)
        return new

    def _reindex(self, before: Sheet | None, after: Sheet | None) -> bool:
        """Also says whether it is now found under other keys."""
        sheet = after or before
        if sheet is None or self._index is None:
            return False
        self._checks.pop(sheet.id, None)
        for seat, _, _ in _columns_on(before) ^ _columns_on(after):
            self._columns.pop(seat.player, None)
        old, new = _keys(before), _keys(after)
        if old != new:
            for key in old:
                self._index[key] = tuple(each for each in self._index[key] if each != sheet.id)
            for key in new:
                self._index[key] = (*self._index.get(key, ()), sheet.id)
        return old != new

    def _forget(self, sheet_id: str, earlier: "Results") -> None:
        known, after = self._sheets.pop(sheet_id, None), self.event.sheets.get(sheet_id)
        before = earlier.event.sheets.get(sheet_id)
        if known and before and after and before.status is after.status and known.games == self.sheet(sheet_id).games:
            return
        for sheet in filter(None, (before, after)):
            self._standings.pop(sheet.game, None)
            for player in sheet.players:
                self._tallies[sheet.game].pop(player, None)

    def sheet(self, sheet_id: str) -> SheetResult:
        if sheet_id not in self._sheets:
            result = self._check(sheet_id)
            if original := self.original_of(sheet_id):
                message = f"This is the same game as sheet {original.number}, so it does not count until you decide."
                problems = Problem(Severity.CONFLICT, message), *result.problems
                result = result._replace(state=State.HELD, problems=problems, games=())
            self._sheets[sheet_id] = result
        return self._sheets[sheet_id]

    def _check(self, sheet_id: str) -> SheetResult:
        if sheet_id not in self._checks:
            sheet = self.event.sheets[sheet_id]
            self._checks[sheet_id] = check_sheet(sheet, self.event.house, in_conflict=sheet_id in self._in_conflict)
        return self._checks[sheet_id]

    def original_of(self, sheet_id: str) -> Sheet | None:
        """An earlier sheet on which this one's game counts already."""
        sheet = self.event.sheets[sheet_id]
        for other in map(self.event.sheets.__getitem__, self._alike(sheet_id)):
            if (
                (other.order, other.id) < (sheet.order, sheet.id)
                and not self.event.are_distinct(sheet.id, other.id)
                and is_entered_twice(sheet, self._check(sheet.id), other, self._check(other.id))
            ):
                return other
        return None

    def _alike(self, sheet_id: str) -> Iterator[str]:
        """The other sheets that would count, and have the same origin or half of one player's scores the same."""
        sheet = self.event.sheets.get(sheet_id)
        if not sheet or not (result := self._check(sheet_id)).games:
            return
        for origin in sheet.origins:
            yield from (s.id for s in self.sheets_of(origin) if s is not sheet and self._check(s.id).games)
        for player, column in zip(sheet.players, result.points, strict=True):
            if None not in column:
                equal = (each for half in _halves(column) for each in self._columns_of(player)[half])
                yield from (each for each in equal if each != sheet_id and self._check(each).games)

    def _columns_of(self, player_id: str) -> dict[object, list[str]]:
        if player_id not in self._columns:
            columns: dict[object, list[str]] = defaultdict(list)
            for sheet in self.sheets_of(player_id):
                seat = sheet.seats[sheet.players.index(player_id)]
                for half in _halves(seat_points(sheet, seat, self.event.house)):
                    columns[half].append(sheet.id)
            self._columns[player_id] = columns
        return self._columns[player_id]

    def sheets_of(self, key: str) -> list[Sheet]:
        """Those of a player, or those made from a submission or a photo."""
        if self._index is None:
            index = defaultdict(list)
            for sheet in self.event.sheets.values():
                for each in _keys(sheet):
                    index[each].append(sheet.id)
            self._index = {each: tuple(ids) for each, ids in index.items()}
        return [self.event.sheets[sheet_id] for sheet_id in self._index.get(key, ())]

    def tally(self, game: str, player_id: str) -> Tally:
        tallies = self._tallies[game]
        if player_id not in tallies:
            sheets = (s for s in self.sheets_of(player_id) if s.game == game and s.status is not Status.FINAL)
            played = [each for sheet in sheets for each in self.sheet(sheet.id).games if each.player == player_id]
            tallies[player_id] = tally(played, self.event.games[game], self.event.house)
        return tallies[player_id]

    def standings(self, game: str, group: str = "") -> list[Standing]:
        """Lists everyone but those who have played only other games. A group is placed among its own members."""
        before, totals = self.before_final(game, group), {} if group == TEAMS else self.final_of(game)
        if totals and (game, group) not in self._after_final:
            champions = [row.player.id for row in self.standings(game) if row.place == 1] if group else None
            spec = self.event.games[game]
            self._after_final[game, group] = after_final(before, totals, spec, self.event.house, champions)
        return self._after_final[game, group] if totals else before

    def before_final(self, game: str, group: str = "") -> list[Standing]:
        """The standings by average alone."""
        known = self._standings.setdefault(game, {})
        if group == TEAMS and group not in known:
            known[group] = rank_teams(self.event, self.event.games[game], lambda player: self.tally(game, player.id))
        if group not in known:
            members = [player for player in self.event.roster if not group or group in player.groups]
            entrants = [
                (player, figures)
                for player in members
                if (figures := self.tally(game, player.id)).games or self._belongs(player.id, game)
            ]
            known[group] = rank(entrants, self.event.house, self.event.games[game])
        return known[group]

    @cached_property
    def _marked_final(self) -> list[Sheet]:
        marked = (sheet for sheet in self.event.sheets.values() if sheet.status is Status.FINAL)
        return sorted(marked, key=lambda sheet: (sheet.order, sheet.id))

    def marked_final(self, game: str) -> list[Sheet]:
        return [sheet for sheet in self._marked_final if sheet.game == game]

    def final_sheet(self, game: str) -> Sheet | None:
        """None until it is seated, and while two different games each claim to be the final."""
        marked = self.marked_final(game) if self.event.house.of(self.event.games[game]).final else []
        played = [sheet for sheet in marked if sheet.started and self.original_of(sheet.id) not in marked]
        return None if len(played) > 1 else next(iter(played or marked), None)

    def final_of(self, game: str) -> dict[str, int | None]:
        """Each finalist's total, or None for one who played only part. Empty until the whole sheet counts."""
        sheet = self.final_sheet(game)
        result = self.sheet(sheet.id) if sheet else None
        if not sheet or not result or not result.games or result.state is State.IN_PROGRESS:
            return {}
        came = (seat.player for seat in sheet.seats if sheet.kept is Kept.TOTALS or set(seat.entries) != {Mark.AWAY})
        return dict.fromkeys(came) | {each.player: each.total for each in result.games}

    def awaits_final(self, game: str) -> bool:
        return bool(self.event.house.of(self.event.games[game]).final) and not self.final_of(game)

    def finalists(self, game: str) -> Finalists:
        """Those who qualify, whoever has been seated."""
        return finalists(in_line(self.before_final(game), game), self.event.house.of(self.event.games[game]).final)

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

    def at_the_table_of(self, sheet: Sheet) -> list[Sheet]:
        """The other sheets that could be the same game, whatever their scores."""
        keys = *sheet.players[:2], *sheet.origins  # a twin has at least one of the two players
        others = {other.id: other for key in keys for other in self.sheets_of(key) if other.id != sheet.id}
        return [other for other in others.values() if share_a_table(sheet, other) or share_an_origin(sheet, other)]

    def twins_of(self, sheet: Sheet) -> list[Sheet]:
        """Other sheets that look like the same game."""
        others = self.at_the_table_of(sheet) if sheet.status in IN_PLAY else ()
        return [other for other in others if other.status in IN_PLAY and self.look_alike(sheet, other)]

    def twins(self, statuses: Collection[Status] = IN_PLAY) -> list[tuple[Sheet, Sheet]]:
        """Each pair that looks like one game, the earlier first."""
        pairs: dict[tuple[str, str], tuple[Sheet, Sheet]] = {}
        tables: dict[tuple[str, tuple[str, ...]], list[Sheet]] = defaultdict(list)
        for sheet in sorted(self.event.sheets.values(), key=lambda each: (each.order, each.id)):
            if sheet.status in statuses:
                if original := self.original_of(sheet.id):
                    pairs[original.id, sheet.id] = original, sheet
                for origin in sheet.origins:
                    tables[origin, ()].append(sheet)
                table = tuple(sorted(sheet.players))
                for players in filter(None, (table, *combinations(table, max(len(table) - 1, 0)))):
                    tables[sheet.game, players].append(sheet)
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
        if self.event.are_distinct(one.id, other.id):
            return False
        return is_same_game(one, self._check(one.id), other, self._check(other.id))


def _halves(column: tuple[int | None, ...]) -> tuple[object, object]:
    """A slip leaves one of them whole."""
    middle = len(column) // 2
    return ("out", column[: middle or 1]), ("back", column[middle:])


def _columns_on(sheet: Sheet | None) -> set[tuple[Seat, Kept, str]]:
    """All that decides a column's points."""
    return {(seat, sheet.kept, sheet.game) for seat in sheet.seats} if sheet else set()


def _keys(sheet: Sheet | None) -> tuple[str, ...]:
    return (*sheet.players, *sheet.origins) if sheet else ()
