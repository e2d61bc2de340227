"""Merging in the other laptop's copy."""

from pathlib import Path
from typing import NamedTuple

from scorekeeper.desk.core import Desk
from scorekeeper.desk.guards import LOCKED
from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.combining import Merged, merge_events
from scorekeeper.event.merge.kinship import Kinship, Lineage, kinship
from scorekeeper.event.merge.parts import WHOLE
from scorekeeper.event.model import KINDS, Changes, Event
from scorekeeper.progress import Progress, unwatched
from scorekeeper.storage import photos
from scorekeeper.storage.copying import Memory
from scorekeeper.storage.event_file import private_copy
from scorekeeper.storage.journal import NO_TOUCHES, JournalEntry, touched_parts
from scorekeeper.words import count, listed

_STAGES = 5


class MergeReport(NamedTuple):
    summary: str
    notes: list[str]
    conflicts: int


class OtherEventError(RefusedError):
    """The organizer must say whether to merge what does not look like a copy of this event."""


class _Plan(NamedTuple):
    base: Event
    merged: Merged
    news: list[JournalEntry]


def merge_file(
    desk: Desk, path: Path, *, only_a_copy: bool = False, name: str = "", progress: Progress = unwatched
) -> MergeReport:
    """Works it out while others may write, and takes its turn only to commit."""
    name = name or path.name
    with private_copy(path) as other:
        theirs = Memory.of(other.contents)
        progress(1, _STAGES)
        warnings = _query(desk.memory(), theirs, name)
        if warnings and only_a_copy:
            raise OtherEventError(warnings[0])
        desk.back_up("before a merge")
        progress(2, _STAGES)
        plan = _plan(desk.memory(), theirs, lambda done, total: progress(2 * total + 2 * done, _STAGES * total))
        if plan.base.is_final and plan.merged.event != plan.base:
            raise RefusedError(LOCKED)
        progress(4, _STAGES)
        photos.fill(desk.file.database, theirs.photos(), other.database)
    with desk.turn():
        if (latest := desk.memory()).event is not plan.base:
            plan = _plan(latest, theirs, unwatched)
        summary = _commit(desk, plan, theirs, name)
    return MergeReport(summary, warnings + plan.merged.notes, len(plan.merged.event.conflicts))


def _query(mine: Memory, theirs: Memory, name: str) -> list[str]:
    def lineage(memory: Memory) -> Lineage:
        def players_made() -> set[str]:
            touched = touched_parts(memory.entries).items()
            return {record for (kind, record), parts in touched if kind == "players" and WHOLE in parts}

        return Lineage(memory.event, {entry.uid for entry in memory.entries}, players_made)

    related = kinship(lineage(mine), lineage(theirs))
    if related is Kinship.OTHER_YEAR:
        raise RefusedError(
            f"{name} holds “{theirs.event.name}” from another year, so its games do not belong here and nothing was "
            "merged. An earlier year can be added to this event's history instead."
        )
    if related is Kinship.STRANGER:
        return [f"{name} holds “{theirs.event.name}”, which does not look like a copy of “{mine.event.name}”."]
    return []


def _plan(mine: Memory, theirs: Memory, progress: Progress) -> _Plan:
    known_here, known_there = ({entry.uid for entry in each.entries} for each in (mine, theirs))
    news = [entry for entry in theirs.entries if entry.uid not in known_here]
    my_news = [entry for entry in mine.entries if entry.uid not in known_there]
    merged = merge_events(mine.event, touched_parts(my_news), theirs.event, touched_parts(news), progress)
    return _Plan(mine.event, merged, [entry for entry in news if entry.touches != NO_TOUCHES])


def _commit(desk: Desk, plan: _Plan, theirs: Memory, name: str) -> str:
    before, after = plan.base, plan.merged.event
    changes: Changes = {}
    for kind in KINDS.values():
        old, new = before.records(kind), after.records(kind)
        changes |= {(kind, key): None for key in old if key not in new}
        changes |= {(kind, key): record for key, record in new.items() if old.get(key) != record}
    with desk.change() as draft:
        if draft.event is not before:
            raise RefusedError("Another window changed the event during the merge. Nothing was merged; try again.")
        draft.apply(changes)
        draft.touches = {key: [] for key in changes} | plan.merged.touched
        draft.adopted = plan.news
        united = (draft.inbox.get(key, each).merged_with(each) for key, each in theirs.inbox.items())
        draft.submissions = [each for each in united if each != draft.inbox.get(each.id)]
        summary = _summary(before, after, len(draft.submissions))
        draft.description = f"Merged {name}: {summary}"
    return summary


def _summary(before: Event, after: Event, submissions: int) -> str:
    same = {alias.target: alias.id for alias in after.aliases.values()}
    nouns = {"players": "player", "sheets": "sheet", "prizes": "prize", "games": "game", "groups": "group"}
    told = []
    for kind, noun in (nouns | {"pairs": "pair", "past": "earlier event"}).items():
        old, new = before.records(kind), after.records(kind)
        added = sum(key not in old and same.get(key) not in old for key in new)
        removed = sum(key not in new and key not in after.aliases for key in old)
        changed = sum(key in old and old[key] != record for key, record in new.items())
        tallies = (added, "added"), (changed, "updated"), (removed, "removed")
        told += [f"{count(number, noun)} {verb}" for number, verb in tallies if number]
    if before.house != after.house:
        told.append("house rules changed")
    if before.details._replace(merged_ids=()) != after.details._replace(merged_ids=()):
        told.append("the event's details changed")
    if submissions:
        told.append(f"{count(submissions, 'sheet')} from phones or photos brought over")
    if fresh := len(after.conflicts.keys() - before.conflicts.keys()):
        told.append(f"{count(fresh, 'disagreement')} found")
    return listed(told) or "nothing new"
