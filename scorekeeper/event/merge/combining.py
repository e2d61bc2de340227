"""Combining two copies of an event.

Each side says which parts it has touched since the other last heard from it. A part touched on one side takes that
side's value. A part that differs and was touched on both keeps both values, as a conflict for the organizer.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from scorekeeper.event.merge import identity
from scorekeeper.event.merge.aliases import Copy, Touched, identity_notes, lookalike_notes, merge_aliases, new_ids
from scorekeeper.event.merge.letters import differ_by_letter, latest_letter, letter_clashes
from scorekeeper.event.merge.parts import (
    ALL,
    SEATS,
    SETS,
    SHEET_FLAGS,
    WHOLE,
    Parts,
    cell_of,
    is_seat_part,
    part_value,
    parts_of,
    rebuilt,
    with_part,
)
from scorekeeper.event.model import KINDS, Event, Key, Record
from scorekeeper.event.names.text import number_order
from scorekeeper.event.records.details import Details
from scorekeeper.event.records.merges import Conflict
from scorekeeper.event.sheets.sheet import IN_PLAY, HoleDeal, Sheet
from scorekeeper.progress import Progress, unwatched

_LOCAL_DETAILS = ("final", "announced", "event_id", "series_id", "edition")
_MERGED_BY_PART = [kind for kind in KINDS.values() if kind not in ("details", "aliases", "conflicts")]
_NEVER_DISPUTED = ("sources", "mappings")
_SLIPS = 2
_BLANKS = (None, "", (), False, 0)
# Bookkeeping, where either side's value will do. An override that does not fit the merged scores has no effect.
_QUIET_PARTS = (
    "columns",
    "first_dealer",
    "placement",
    "verification",
    ALL,
    *SETS.values(),
    *SHEET_FLAGS,
    "dash",
    "override",
    "ruling",
    "correction",
)


class Merged(NamedTuple):
    event: Event
    touched: dict[Key, list[str]]  # what the merge itself decided, and other copies must hear of
    notes: list[str]


class _Side:
    def __init__(self, event: Event, touched: Touched, ids: dict[str, str]) -> None:
        self.event = identity.with_ids(event, ids, {record for kind, record in touched if kind == "players"})
        self.touched: dict[Key, set[str]] = defaultdict(set)
        for (kind, record_id), parts in touched.items():
            self.touched[kind, identity.renamed_id(kind, record_id, ids)] |= {
                identity.renamed_part(p, ids) for p in parts
            }
        self.disputed: dict[Key, dict[str, tuple[Any, ...]]] = defaultdict(dict)
        for conflict in self.event.conflicts.values():
            self.disputed[conflict.kind, conflict.record][conflict.part] = conflict.others

    def question_moved_games(self, own_ids: dict[str, str], ids: dict[str, str], players: set[str]) -> None:
        """This copy gave one player's games to another. If that no longer stands, whose each is must be decided."""
        handed_back = {old: (ids.get(new, new), ids.get(old, old)) for old, new in own_ids.items()}
        handed_back = {old: (has, due) for old, (has, due) in handed_back.items() if has != due and due in players}
        for sheet in self.event.sheets.values() if handed_back else ():
            moves = (handed_back[each] for each in sheet.entered_as if each in handed_back)
            back = {has: due for has, due in moves if has in sheet.players and due not in sheet.players}
            if back:
                disputed = self.disputed["sheets", sheet.id]
                as_entered = part_value(parts_of(sheet.with_players_renamed(back)), SEATS)
                if as_entered not in disputed.get(SEATS, ()):
                    disputed[SEATS] = *disputed.get(SEATS, ()), as_entered

    def changed(self, key: Key, part: str, value: Any) -> bool:
        """Making a record touches only the parts that it fills in."""
        touched = self.touched.get(key, set())
        if part == WHOLE:
            return bool(touched)
        filled = value is not None and (part.startswith("score/") or value not in (*_BLANKS, "counts", "rounds"))
        if part == SEATS:
            return any(is_seat_part(each) or each in (SEATS, WHOLE) for each in touched)
        if part == "status" and value in IN_PLAY and self.changed(key, SEATS, None):
            # Entering scores says that the game counts, which a void made without seeing them must not overrule.
            return self.event.sheets[key[1]].started or part in touched
        return part in touched or (WHOLE in touched and filled) or (SEATS in touched and is_seat_part(part))

    def typed_afresh(self, key: Key) -> bool:
        """Whether every score is news. A blank sheet takes the date of the day on which it is typed."""
        scores = {part for part in parts_of(self.event.get(key)) if cell_of(part)}
        return bool(scores) and scores <= self.touched.get(key, set())

    def values(self, key: Key, part: str, parts: Parts) -> list[Any]:
        """This copy's value, and any that it still holds in dispute."""
        disputed = self.disputed.get(key, {})
        values = [part_value(parts, part), *disputed.get(part, ())]
        if part == SEATS and (cells := {name: others[0] for name, others in disputed.items() if is_seat_part(name)}):
            for name, other in cells.items():
                parts = with_part(parts, name, other)
            values.append(part_value(parts, SEATS))
        return values


def merge_events(
    mine: Event, my_touches: Touched, theirs: Event, their_touches: Touched, progress: Progress = unwatched
) -> Merged:
    copies = Copy(mine, my_touches), Copy(theirs, their_touches)
    aliases = merge_aliases(*copies)
    ids = new_ids(aliases.kept)
    sides = _Side(*copies[0], ids), _Side(*copies[1], ids)
    for side, copy in zip(sides, copies, strict=True):
        side.question_moved_games(new_ids(copy.event.aliases), ids, {*sides[0].event.players, *sides[1].event.players})
    twins = {("sheets", ids.get(a.id, a.id)) for a in aliases.found if a.id in mine.sheets or a.id in theirs.sheets}
    for side in sides:  # each made its own, even if no step says so, as in a sample
        for key in twins:
            side.touched[key].add(WHOLE)
    for knowing, other in (sides, sides[::-1]):  # a sheet that one has made of two already holds the other's version
        for alias in knowing.event.aliases.keys() - other.event.aliases.keys():
            key = "sheets", ids.get(alias, alias)
            if other.event.get(key) and knowing.event.get(key) and key not in other.touched:
                knowing.touched[key].add(WHOLE)
    tables: dict[str, Any] = {"aliases": aliases.kept, "conflicts": {}}
    for kind in _MERGED_BY_PART:
        tables[kind] = {}
        record_ids = dict.fromkeys((*sides[0].event.records(kind), *sides[1].event.records(kind)))
        for done, record_id in enumerate(record_ids):
            if kind == "sheets":
                progress(done, len(record_ids))
            record, disputed = _merge_record((kind, record_id), *sides, (kind, record_id) in twins)
            if record:
                tables[kind][record_id] = record
                for part, others in disputed.items() if kind not in _NEVER_DISPUTED else ():
                    conflict_id = identity.conflict_id(kind, record_id, part)
                    tables["conflicts"][conflict_id] = Conflict(conflict_id, kind, record_id, part, others)
    _bring_back_what_is_used(tables, *sides)
    for keeper, other in (sides, sides[::-1]):
        _rejoin_teams(tables, keeper.event, other.event)
    tables |= {"details": _merge_details(*sides), "house": tables["house"][mine.house.id]}
    tables["sheets"] = {key: sheet.of_games(tables["games"]) for key, sheet in tables["sheets"].items()}
    touched = {("aliases", alias.id): [WHOLE] for alias in (*aliases.found, *aliases.disputed)}
    notes = identity_notes(aliases, *copies, tables["players"])
    notes += letter_clashes(tables["sheets"], tables["players"])
    event = replace(mine, **tables)
    return Merged(event, touched, notes + lookalike_notes(mine, event))


def _bring_back_what_is_used(tables: dict[str, Any], mine: _Side, theirs: _Side) -> None:
    """A player, game, group or team that one laptop removed may have been used on the other."""
    sheets, prizes = tables["sheets"].values(), tables["prizes"].values()
    teams = {player.team for player in tables["players"].values()}
    teams |= {team for conflict in tables["conflicts"].values() if conflict.part == "team" for team in conflict.others}
    used = {
        "players": {player for sheet in sheets for player in sheet.players},
        "games": {sheet.game for sheet in sheets} | {game for prize in prizes for game in (prize.game, *prize.games)},
        "groups": {prize.group for prize in prizes} | teams,
    }
    for kind, ids in used.items():
        for record_id in sorted(ids - tables[kind].keys()):
            if record := mine.event.get((kind, record_id)) or theirs.event.get((kind, record_id)):
                tables[kind][record_id] = record


def _rejoin_teams(tables: dict[str, Any], keeper: Event, other: Event) -> None:
    """A team that outlives its removal keeps its members. A laptop that lacks it has no say in that."""
    players, conflicts = tables["players"], tables["conflicts"]
    for member in keeper.players.values():
        is_kept = member.team in tables["groups"] and member.team not in other.groups
        if is_kept and member.id in players and member.id in other.players and not other.players[member.id].team:
            players[member.id] = players[member.id]._replace(team=member.team)
            conflict_id = identity.conflict_id("players", member.id, "team")
            conflicts.pop(conflict_id, None)
            if conflict_id in keeper.conflicts:  # with a third laptop
                conflicts[conflict_id] = keeper.conflicts[conflict_id]


def _merge_details(mine: _Side, theirs: _Side) -> Details:
    """They decide no result, so where both laptops changed one, each keeps its own."""
    details, other = mine.event.details, theirs.event.details
    key = "details", details.id
    news = theirs.touched.get(key, set()) - mine.touched.get(key, set())
    taken = {name: getattr(other, name) for name in news if name in Details._fields and name not in _LOCAL_DETAILS}
    return details._replace(**taken, merged_ids=tuple(sorted((details.ids | other.ids) - {details.event_id})))


def _merge_record(
    key: Key, mine: _Side, theirs: _Side, just_matched: bool
) -> tuple[Record | None, dict[str, tuple[Any, ...]]]:
    kind = key[0]
    my_record, their_record = mine.event.get(key), theirs.event.get(key)
    open_parts = {*mine.disputed.get(key, ()), *theirs.disputed.get(key, ())}
    if my_record == their_record and not open_parts:
        return my_record, {}
    if my_record is None or their_record is None:
        holder, other = (mine, theirs) if my_record else (theirs, mine)
        disputed = dict(holder.disputed.get(key, {}))
        if WHOLE not in other.touched.get(key, ()):  # the other side has not removed it
            return my_record or their_record, disputed
        if key not in holder.touched:
            return None, {}
        return my_record or their_record, disputed | {WHOLE: (None,)}

    doubtful = False
    if just_matched and isinstance(my_record, Sheet) and isinstance(their_record, Sheet):
        if not open_parts and my_record._replace(entered_by=their_record.entered_by) == their_record:
            return my_record._replace(entered_by=tuple(sorted({*my_record.entered_by, *their_record.entered_by}))), {}
        doubtful = identity.is_doubtful(my_record, their_record, mine.event)
    parts = parts_of(my_record), parts_of(their_record)
    names = sorted(parts[0].keys() | parts[1].keys() | open_parts)
    merged, disputed = _merge_parts(key, names, parts, mine, theirs)
    if doubtful or (kind == "sheets" and _columns_clash(merged, disputed, parts, key, mine, theirs)):
        names = [name for name in names if not is_seat_part(name) and name != SEATS]
        merged, disputed = _merge_parts(key, [*names, SEATS], parts, mine, theirs)
    record = rebuilt(my_record, merged)
    if isinstance(record, Sheet) and isinstance(my_record, Sheet) and isinstance(their_record, Sheet):
        # A verification survives only with the very scores that were verified.
        vouching = [s.verification for s in (my_record, their_record) if s.verification and s.content == record.content]
        best = min(vouching, key=lambda check: (not check.is_independent, check), default=None)
        record = record._replace(verification=record.verification and best)
    return record, disputed


def _merge_parts(
    key: Key, names: list[str], parts: tuple[Parts, Parts], mine: _Side, theirs: _Side
) -> tuple[Parts, dict[str, tuple[Any, ...]]]:
    merged, disputed = dict(parts[0]), {}
    for name in names:
        my_value, their_value = part_value(parts[0], name), part_value(parts[1], name)
        if name == WHOLE:  # both have the record, so only the open question of removing it is left
            sides = [side for side in (mine, theirs) if WHOLE not in side.disputed.get(key, {})]
            if not any(WHOLE in side.touched.get(key, ()) for side in sides):
                disputed[WHOLE] = (None,)
            continue
        my_values, their_values = mine.values(key, name, parts[0]), theirs.values(key, name, parts[1])
        by_me, by_them = mine.changed(key, name, my_value), theirs.changed(key, name, their_value)
        values = my_values + their_values if by_me == by_them else my_values if by_me else their_values
        values = [value for index, value in enumerate(values) if value not in values[:index]]
        twins = WHOLE in mine.touched.get(key, ()) and WHOLE in theirs.touched.get(key, ())
        dated_by_typing = name == "date" and SEATS not in names and mine.typed_afresh(key) and theirs.typed_afresh(key)
        if name.split("/")[0] in _QUIET_PARTS or dated_by_typing or (twins and name in ("number", "date", "position")):
            values = [min(values, key=lambda value: (value is None, number_order(repr(value))))]
        elif name == "number" and differ_by_letter(values):
            values = [latest_letter(values)]
        elif name in ("name", "title") and len({str(value).casefold() for value in values}) == 1:
            values = [min(values)]
        elif name.startswith("deal/") and len({value and HoleDeal(*value)._replace(deal="") for value in values}) == 1:
            values = [max(values)]  # an export keeps a deal's name and best scores, but not its cards
        value = my_value if my_value in values else values[0]
        if value != my_value:
            merged = with_part(merged, name, value)
        if others := tuple(other for other in values if other != value):
            disputed[name] = others
    return merged, disputed


def _columns_clash(
    merged: Parts, disputed: Mapping[str, object], parts: tuple[Parts, Parts], key: Key, *sides: _Side
) -> bool:
    """Whether merging cell by cell would make a sheet that neither laptop meant."""
    if any(name in (SEATS, "kept") or name.startswith("seat/") for name in disputed):
        return True
    if any(SEATS in side.disputed.get(key, ()) for side in sides):
        return True
    if _mostly_disputed(disputed, parts):
        return True
    rearranged = parts[0]["kept"] != parts[1]["kept"] or any(SEATS in side.touched.get(key, ()) for side in sides)
    untouched_blank = any(side.touched.get(key) == {WHOLE} and not side.event.sheets[key[1]].started for side in sides)
    if rearranged and not untouched_blank and all(side.changed(key, SEATS, None) for side in sides):
        return True
    seated, my_seats, their_seats = ({n.split("/")[1] for n in p if n.startswith("seat/")} for p in (merged, *parts))
    if my_seats == their_seats:
        return False
    if seated not in (my_seats, their_seats):
        return True
    return any(
        name.startswith(("score/", "penalty/"))
        and name.split("/")[1] not in seated
        and (name in disputed or side.changed(key, name, value))
        for side, side_parts in zip(sides, parts, strict=True)
        for name, value in side_parts.items()
    )


def _mostly_disputed(disputed: Mapping[str, object], parts: tuple[Parts, Parts]) -> bool:
    """Too many scores differ for slips: one sheet may have been used for two games."""
    shared = [name for name in parts[0] if name.startswith("score/") and name in parts[1]]
    differing = sum(name in disputed for name in shared)
    return 2 * differing >= len(shared) and differing > (0 if parts[0]["kept"] == "totals" else _SLIPS)
