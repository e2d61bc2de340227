"""Other copies of the event: saving one, merging one in, and restoring a backup."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from scorekeeper.desk.core import Desk, Draft, command
from scorekeeper.errors import RefusedError, ScorekeeperError
from scorekeeper.event.conflicts import KEEP_BOTH, conflict_choices
from scorekeeper.event.merge import merge_events
from scorekeeper.event.model import KINDS, Conflict, Event, new_id
from scorekeeper.event.parts import SEATS, WHOLE, from_parts, parts_of, with_part
from scorekeeper.event.sheet import Sheet
from scorekeeper.paths import EVENT_SUFFIX, require_suffix, unused_path, written_whole
from scorekeeper.storage.backups import Backup as Backup
from scorekeeper.storage.backups import list_backups as list_backups
from scorekeeper.storage.database import Database
from scorekeeper.storage.event_file import EventFile, create_file
from scorekeeper.storage.journal import touched_parts
from scorekeeper.words import count, listed


class MergeReport(NamedTuple):
    summary: str
    notes: list[str]
    conflicts: int


def save_copy(desk: Desk, target: Path) -> None:
    require_suffix(target, EVENT_SUFFIX)
    if target.exists() and desk.path.exists() and target.samefile(desk.path):
        raise RefusedError("That is the open event itself. Choose another name or place.")
    if target.exists():  # it may be the other organizer's work
        _keep_aside(target, "replaced")
    if desk.path.exists():
        desk.file.database.copy_to(target)
    else:  # its stick has gone, but everything except the history is still in memory
        create_file(target, [r for kind in KINDS.values() for r in desk.event.records(kind).values()], replace=True)


@contextmanager
def _private_copy(path: Path) -> Iterator[EventFile]:
    """Reading a copy must never change it, even if its format is an older one."""
    source = Database(path)
    source.require_event_file()
    with TemporaryDirectory() as folder:
        source.copy_to(Path(folder, path.name))
        yield EventFile(Path(folder, path.name), back_up_before_upgrade=False)


def merge_file(desk: Desk, path: Path) -> MergeReport:
    with _private_copy(path) as other:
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


def describe_backup(backup: Backup) -> str | None:
    """What it holds, or None if it cannot be read."""
    try:
        with _private_copy(backup.path) as file:
            event, head = file.event, file.stack.head
    except ScorekeeperError:
        return None
    scores = sum(len(seat.entries) - seat.entries.count(None) for s in event.sheets.values() for seat in s.seats)
    sizes = f"{count(len(event.players), 'player')}, {count(len(event.sheets), 'sheet')}, {count(scores, 'score')}"
    return f"{event.name}: {sizes}" + (f". Last change: {head.description}" if head else "")


def newest_good_backup(event_path: Path) -> tuple[Backup, str] | None:
    return next(((backup, told) for backup in list_backups(event_path) if (told := describe_backup(backup))), None)


def restore_backup(backup: Backup, target: Path) -> Path | None:
    """Puts the backup at `target`, and returns where the file that was there is now kept."""
    with _private_copy(backup.path) as file:
        kept = _keep_aside(target, "before restore") if target.exists() else None
        file.database.copy_to(target)
    return kept


def _keep_aside(path: Path, why: str) -> Path:
    """Copies bytes, since the file may be too damaged to open. A half-done write's journal goes with it."""
    kept = unused_path(path.parent, f"{path.stem} ({why} {datetime.now():%Y-%m-%d %H.%M})", EVENT_SUFFIX)
    with written_whole(kept, replace=False) as scratch:
        shutil.copyfile(path, scratch)
        if (journal := Path(f"{path}-journal")).exists():
            journal.replace(f"{kept}-journal")
    return kept
