"""Which of a file's sheets are new, which are here already, and which have changed."""

from collections import defaultdict
from collections.abc import Hashable, Mapping

from scorekeeper.errors import RefusedError
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key, number_key
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.same_game import is_same_game
from scorekeeper.event.scoring.sheet_check import State, check_sheet
from scorekeeper.event.sheets.sheet import STATUSES, Kept, Override, Seat, Sheet
from scorekeeper.event.sheets.sources import Source, SourceColumn
from scorekeeper.exchange.mapping.found import Found, FoundSheet
from scorekeeper.exchange.plan.model import Changed, Clash, ImportPlan
from scorekeeper.exchange.plan.revision import Revision, other_players, revise
from scorekeeper.exchange.plan.versions import Before, Earlier
from scorekeeper.progress import Progress

_MOST_REMEMBERED = 2_000  # of a file's numbered sheets, which their numbers identify anyway
_MOST_COMPARED = 200  # sheets of one table
_ALONE = "The imported file does not say who else was at the table."


def _scores(sheet: Sheet) -> Hashable:
    seats = (seat._replace(paper_total=None) if sheet.kept is not Kept.TOTALS else seat for seat in sheet.seats)
    return sheet.game, frozenset(seat._replace(penalty=None) for seat in seats)


class SheetPlanner:
    def __init__(self, plan: ImportPlan, event: Event, found: Found, changed: Changed, ids: dict[str, str]) -> None:
        self._plan, self._event, self._found, self._changed, self._ids = plan, event, found, changed, ids
        self._names = {player.id: player.display for player in (*event.players.values(), *plan.new_players)}
        self._sheets = dict(event.sheets)
        self._corrected: set[str] = set()
        self._became: list[tuple[FoundSheet, str]] = []
        self._distinct: list[tuple[str, str]] = []
        self._sources: dict[str, Source] = {}
        self._places = {source.sheet: source.place for source in event.sources.values()}
        self._by_number = {(s.game, number_key(s.number)): s.id for s in event.sheets.values()}

    def add_file(self, file: str, sheets: list[FoundSheet], earlier: Earlier, progress: Progress) -> None:
        self._file, self._earlier = file, earlier
        self._remembers = sum(bool(each.sheet.number) for each in sheets) <= _MOST_REMEMBERED
        claimed = {self._target(before) for before in earlier.cards.values()}
        self._by_scores: dict[Hashable, list[Sheet]] = defaultdict(list)
        self._by_table: dict[Hashable, list[Sheet]] = defaultdict(list)
        self._claimed = claimed
        if self._changed is Changed.ADD or not all(each.sheet.number for each in sheets):
            for sheet in self._sheets.values():
                self._by_scores[_scores(sheet)].append(sheet)
                self._by_table[sheet.game, frozenset(sheet.players)].append(sheet)
        self._exact = {_scores(each.sheet.with_players_renamed(self._ids)) for each in sheets if not each.sheet.number}
        for at, found in enumerate(sheets):
            if not at % 256:
                progress(at, len(sheets))
            self._add(at, found)
        gone = [
            before for before in earlier.gone if self._target(before) and before.source.sheet not in self._corrected
        ]
        for source, column in gone[:10]:
            title = self._sheets[self._target(Before(source, column))].title
            self._plan.notes.append(f"The file no longer has {column.name}'s game on {title}. It is kept here.")

    def _target(self, before: Before) -> str:
        sheet = before.source.sheet
        sheet = self._event.aliases[sheet].target if sheet in self._event.aliases else sheet
        return sheet if sheet in self._sheets and self._sheets[sheet].game == before.source.game else ""

    def _add(self, at: int, found: FoundSheet) -> None:
        sheet = found.sheet
        if len({self._ids[name] for name in sheet.players}) < len(sheet.players):
            raise RefusedError(found.spot.says("Two names on this sheet are matched to the same player."))
        parts: dict[str, list[Seat]] = defaultdict(list)
        befores = {name: before for name in sheet.players if (before := self._earlier.cards.get((at, name)))}
        for seat in sheet.seats:
            parts[self._target(befores[seat.player]) if seat.player in befores else ""].append(seat)
        fresh = parts.pop("", [])
        if len(parts) == 1 and (found.table_known or not self._is_full(next(iter(parts)), fresh)):
            parts[next(iter(parts))], fresh = list(sheet.seats), []
        for target, seats in parts.items():
            self._meet(found._replace(sheet=sheet._replace(seats=tuple(seats))), self._sheets[target], befores)
        if fresh or not sheet.seats:
            self._add_unknown(found._replace(sheet=sheet._replace(seats=tuple(fresh))))

    def _is_full(self, target: str, joining: list[Seat]) -> bool:
        sheet = self._sheets[target]
        taken = any(self._ids[seat.player] in sheet.players for seat in joining)
        return taken or len(sheet.seats) + len(joining) > sheet.spec.variant.most_at_a_table

    def _add_unknown(self, found: FoundSheet) -> None:
        """No earlier version of the file had it, but it may have been typed, or have come from another file."""
        incoming = found.sheet.with_players_renamed(self._ids)
        if incoming.number:
            known = self._by_number.get((incoming.game, number_key(incoming.number)))
            existing = self._sheets[known] if known else None
        else:
            existing = self._identical(found, incoming) or self._same_game(found, incoming)
        if existing:
            self._claimed.add(existing.id)
            self._meet(found, existing, {})
        else:
            self._add_new(found, incoming)

    def _may_be(self, sheet: Sheet, found: FoundSheet) -> bool:
        """Totals can come up again, so on another day or under another heading they are another game."""
        pairs = ((sheet.date, found.sheet.date), (self._places.get(sheet.id, ""), found.place))
        is_elsewhere = any(one and other and one != other for one, other in pairs)
        return sheet.id not in self._claimed and not (is_elsewhere and Kept.TOTALS in (sheet.kept, found.sheet.kept))

    def _identical(self, found: FoundSheet, incoming: Sheet) -> Sheet | None:
        sheets = self._by_scores.get(_scores(incoming), [])[:_MOST_COMPARED]
        is_copy = incoming.kept is not Kept.TOTALS and not found.repeats_count
        return next(
            (sheet for sheet in sheets if self._may_be(sheet, found)), sheets[0] if sheets and is_copy else None
        )

    def _same_game(self, found: FoundSheet, incoming: Sheet) -> Sheet | None:
        """A sheet that came another way, and may have a slip or two."""
        house = self._event.house
        for sheet in self._by_table.get((incoming.game, frozenset(incoming.players)), [])[:_MOST_COMPARED]:
            is_free = self._may_be(sheet, found) and sheet.id not in self._places and _scores(sheet) not in self._exact
            if is_free and is_same_game(sheet, check_sheet(sheet, house), incoming, check_sheet(incoming, house)):
                return sheet
        return None

    def _add_new(self, found: FoundSheet, incoming: Sheet) -> Sheet:
        sheet = incoming._replace(id=new_id())
        self._sheets[sheet.id] = sheet if found.table_known else self._excused(sheet)
        if sheet.number:
            self._by_number[sheet.game, number_key(sheet.number)] = sheet.id
        self._remember(found, sheet.id, {})
        return sheet

    def _excused(self, sheet: Sheet) -> Sheet:
        """A list of totals need not say who played together, so a table of one is no fault."""
        if sheet.kept is not Kept.TOTALS or len(sheet.seats) >= sheet.spec.min_players:
            return sheet
        if check_sheet(sheet._replace(spec=sheet.spec._replace(min_players=1)), self._event.house).state is State.HELD:
            return sheet
        return sheet._replace(overrides=(Override(0, sheet.round_scores(0), _ALONE, "", ""),))

    def _meet(self, found: FoundSheet, existing: Sheet, befores: Mapping[str, Before]) -> None:
        revision = self._revision(found, existing, befores)
        if revision.differences:
            self._plan.clashes.append(Clash(existing, revision.differences))
        if revision.differences and self._changed is Changed.ADD:
            incoming = found.sheet.with_players_renamed(self._ids)._replace(number="")
            if added := self._identical(found, incoming):
                self._plan.unchanged_sheets += 1
            self._distinct.append((existing.id, (added or self._add_new(found, incoming)).id))
            return
        result = revision.taken if self._changed is Changed.TAKE else revision.filled
        if revision.differences and self._changed is Changed.TAKE:
            self._corrected.add(existing.id)
        if result == existing:
            self._plan.unchanged_sheets += 1
        else:
            self._sheets[existing.id] = result if found.table_known else self._excused(result)
        if result.status is not found.sheet.status and not befores:
            self._plan.notes.append(f"{result.title} is marked “{STATUSES[result.status]}” here, and stays so.")
        self._remember(found, existing.id, befores, always=bool(revision.differences))

    def _revision(self, found: FoundSheet, existing: Sheet, befores: Mapping[str, Before]) -> Revision:
        incoming, name_of = found.sheet.with_players_renamed(self._ids), self._names.__getitem__
        read_before = {self._ids[name]: befores[name].column for name in found.sheet.players if name in befores}
        strangers = [seat for seat in incoming.seats if seat.player not in existing.players]
        # A column that was given to another player here stays theirs, until the file changes it.
        moved = [seat for seat in strangers if seat.player in read_before and read_before[seat.player][2:] == seat[1:]]
        absent = set(existing.players) - set(incoming.players)
        lost = any(self._target(before) == existing.id for before in self._earlier.gone) or (
            absent and found.sheet.number
        )
        if (
            existing.seats
            and incoming.seats
            and len(moved) < len(strangers)
            and (lost or not befores or any(seat.player in read_before for seat in strangers if seat not in moved))
        ):
            return other_players(existing, incoming, name_of)
        if absent and incoming.seats and not befores:
            return other_players(existing, incoming, name_of)
        incoming = incoming._replace(seats=tuple(seat for seat in incoming.seats if seat not in moved))
        return revise(existing, incoming, read_before, name_of)

    def _remember(self, found: FoundSheet, target: str, befores: Mapping[str, Before], *, always: bool = False) -> None:
        sheet = found.sheet
        self._became.append((found, target))
        if sheet.number and not (self._remembers or always or befores):
            return
        old = next((befores[name].source for name in sheet.players if name in befores), None)
        columns = {name_key(column.name): column for column in (self._sources.get(old.id, old).columns if old else ())}
        for seat in sheet.seats:
            columns.pop(self._earlier.renamed.get(seat.player, ""), None)
            columns[seat.player] = SourceColumn(
                self._found.players[seat.player].display, self._ids[seat.player], *seat[1:]
            )
        seated = tuple(
            column
            for key, column in columns.items()
            if key in sheet.players or column.player in self._sheets[target].players
        )
        source_id = (
            old.id
            if old
            else f"{self._earlier.lineage}/{len(self._event.sources) + len(self._sources):06}{new_id()[:6]}"
        )
        self._sources[source_id] = Source(
            source_id, target, self._file, found.place, sheet.game, sheet.number, sheet.date, seated
        )

    def finish(self) -> None:
        plan, event = self._plan, self._event
        highest: dict[str, int] = defaultdict(int)
        for sheet in self._sheets.values():
            highest[sheet.game] = max(highest[sheet.game], int(sheet.number) if sheet.number.isdecimal() else 0)
        for key, sheet in self._sheets.items():
            if key not in event.sheets:
                highest[sheet.game] += not sheet.number
                plan.new_sheets.append(sheet._replace(number=sheet.number or str(highest[sheet.game])))
            elif sheet is not event.sheets[key]:
                (plan.corrected_sheets if key in self._corrected else plan.filled_sheets).append(sheet)
        plan.sources = [source for key, source in self._sources.items() if source != event.sources.get(key)]

    def distinct_pairs(self) -> list[Pair]:
        """Those that an export lists, and those that the organizer has just said are separate games."""
        numbered = {(found.sheet.game, found.sheet.number): target for found, target in self._became}
        pairs = self._distinct + [
            (target, numbered[found.sheet.game, number])
            for found, target in self._became
            for number in found.distinct_from
            if (found.sheet.game, number) in numbered
        ]
        if repeats := {target for found, target in self._became if found.repeats_count}:
            twins = Results(self._event.having(*self._plan.records)).twins()
            pairs += [(one.id, other.id) for one, other in twins if {one.id, other.id} <= repeats]
        made = dict.fromkeys(Pair.of(Relation.DISTINCT, one, other) for one, other in pairs if one != other)
        return [pair for pair in made if pair.id not in self._event.pairs]
