"""Merging in the other laptop's copy."""

from pathlib import Path
from typing import NamedTuple

from scorekeeper.desk.copies import private_copy
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.combining import merge_events
from scorekeeper.event.model.names import name_key
from scorekeeper.event.model.records import KINDS, Event
from scorekeeper.storage.journal import touched_parts
from scorekeeper.words import count, listed


class MergeReport(NamedTuple):
    summary: str
    notes: list[str]
    conflicts: int


class OtherEventError(RefusedError):
    """The organizer must say whether to merge what does not look like a copy of this event."""


def merge_file(desk: Desk, path: Path, *, only_a_copy: bool = False) -> MergeReport:
    with private_copy(path) as other:
        their_entries, theirs = other.entries(), other.event
    warnings = []
    renamed = name_key(theirs.name) != name_key(desk.event.name)
    if renamed and {each.uid for each in their_entries}.isdisjoint(each.uid for each in desk.file.entries()):
        warnings = [f"{path.name} holds “{theirs.name}”, which does not look like a copy of “{desk.event.name}”."]
        if only_a_copy:
            raise OtherEventError(warnings[0])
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
    return MergeReport(summary, warnings + merged.notes, len(merged.event.conflicts))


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
