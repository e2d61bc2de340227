"""Merging in the other laptop's copy, and deciding its conflicts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from scorekeeper.desk.copies import private_copy
from scorekeeper.desk.core import Desk, Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.conflicts import KEEP_BOTH, conflict_choices
from scorekeeper.event.merge import merge_events
from scorekeeper.event.model import KINDS, Conflict, Event, new_id
from scorekeeper.event.parts import SEATS, WHOLE, from_parts, parts_of, with_part
from scorekeeper.event.sheet import Sheet
from scorekeeper.storage.journal import touched_parts
from scorekeeper.words import count, listed


class MergeReport(NamedTuple):
    summary: str
    notes: list[str]
    conflicts: int


def merge_file(desk: Desk, path: Path) -> MergeReport:
    with private_copy(path) as other:
        their_entries, theirs = other.entries(), other.event
    desk.back_up("before a merge")
    with desk.change() as draft:
        mine, my_entries = draft.event, draft.journal_entries()
        known_here, known_there = ({entry.uid for entry in entries} for entries in (my_entries, their_entries))
        news = [entry for entry in their_entries if entry.uid not in known_here]
        my_news = [entry for entry in my_entries if entry.uid not in known_there]
        merged = merge_events(mine, touched_parts(my_news), theirs, touched_parts(news))
        for kind in KINDS.values():
            draft.remove(*mine.records(kind).values())
            draft.put(*merged.event.records(kind).values())
        draft.touches = {key: [] for key in draft.changes} | merged.touched
        draft.adopted = [entry for entry in news if entry.touches != "[]"]
        summary = _summary(mine, merged.event)
        draft.description = f"Merged {path.name}: {summary}"
    return MergeReport(summary, merged.notes, len(merged.event.conflicts))


def _summary(before: Event, after: Event) -> str:
    same = {alias.target: alias.id for alias in after.aliases.values()}
    told = []
    for kind, noun in (("players", "player"), ("sheets", "sheet"), ("prizes", "prize")):
        old, new = before.records(kind), after.records(kind)
        added = sum(key not in old and same.get(key) not in old for key in new)
        removed = sum(key not in new and key not in after.aliases for key in old)
        changed = sum(key in old and old[key] != record for key, record in new.items())
        tallies = (added, "added"), (changed, "updated"), (removed, "removed")
        told += [f"{count(number, noun)} {verb}" for number, verb in tallies if number]
    if before.house != after.house:
        told.append("house rules changed")
    if fresh := len(after.conflicts.keys() - before.conflicts.keys()):
        told.append(f"{count(fresh, 'disagreement')} found")
    return listed(told) or "nothing new"


@command
def decide_conflicts(draft: Draft, choices: Sequence[tuple[Conflict, Any]]) -> None:
    for conflict, value in choices:
        key = conflict.kind, conflict.record
        if draft.event.conflicts.get(conflict.id) != conflict or value not in conflict_choices(draft.event, conflict):
            raise RefusedError("This has changed since it was shown. Look at it again.")
        draft.remove(conflict)
        # Keeping this file's value is a decision too, and the other laptop must hear of it.
        draft.touches.setdefault(key, []).append(conflict.part)
        record = draft.changes.get(key, draft.event.get(key))
        if record is None or (conflict.part == WHOLE and value is not None):
            continue
        if conflict.part == WHOLE:
            if conflict.kind == "players" and draft.results.sheets_of(conflict.record):
                raise RefusedError(f"{draft.event.name_of(conflict.record)} is on a sheet, so cannot be removed.")
            draft.remove(record)
            continue
        if isinstance(record, Sheet) and conflict.part == SEATS and value == KEEP_BOTH:
            _add_as_other_games(draft, record, conflict.others)
            continue
        decided = from_parts(*key, with_part(parts_of(record), conflict.part, value))
        if isinstance(decided, Sheet) and isinstance(record, Sheet):
            _require_players(draft, decided)
            decided = decided._replace(verification=decided.verification if decided.content == record.content else None)
        draft.put(decided)
    draft.description = f"Decided {count(len(choices), 'disagreement')} between the laptops"


def _require_players(draft: Draft, sheet: Sheet) -> None:
    for player in sheet.players:
        draft.player(player)


def _add_as_other_games(draft: Draft, sheet: Sheet, versions: Sequence[Any]) -> None:
    numbers = draft.event.changed(draft.changes).free_numbers(sheet.game, len(versions))
    for number, seats in zip(numbers, versions, strict=True):
        blank = Sheet(new_id(), sheet.game, number, sheet.date, entered_by=sheet.entered_by)
        other = from_parts("sheets", blank.id, with_part(parts_of(blank), SEATS, seats))
        assert isinstance(other, Sheet)
        _require_players(draft, other)
        draft.put(other)
