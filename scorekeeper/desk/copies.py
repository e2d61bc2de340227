"""Other copies of the event: saving one, and restoring a backup."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError, ScorekeeperError
from scorekeeper.event.model.records import KINDS
from scorekeeper.paths import EVENT_SUFFIX, require_suffix, unused_path, written_whole
from scorekeeper.storage.backups import Backup as Backup
from scorekeeper.storage.backups import list_backups as list_backups
from scorekeeper.storage.database import Database
from scorekeeper.storage.event_file import EventFile, create_file
from scorekeeper.storage.journal import what_happened
from scorekeeper.words import count


def save_copy(desk: Desk, target: Path) -> None:
    require_suffix(target, EVENT_SUFFIX)
    if target.exists() and desk.path.exists() and target.samefile(desk.path):
        raise RefusedError("That is the open event itself. Choose another name or place.")
    if target.exists():  # it may be the other organizer's work
        _keep_aside(target, "replaced")
    if desk.path.exists():
        desk.file.database.copy_to(target)
    else:  # its stick has gone, but everything except the history is still in memory
        create_file(target, [], replace=True)
        # As a journalled change, so that a later merge shows any difference as a conflict and overwrites nothing.
        with Desk(target, desk.organizer).change() as draft:
            draft.put(*(record for kind in KINDS.values() for record in desk.event.records(kind).values()))
            draft.description = f"Rescued the event when {desk.path.name} could not be reached"


@contextmanager
def private_copy(path: Path) -> Iterator[EventFile]:
    """Reading a copy must never change it, even if its format is an older one."""
    source = Database(path)
    source.require_event_file()
    with TemporaryDirectory() as folder:
        source.copy_to(Path(folder, path.name))
        yield EventFile(Path(folder, path.name), back_up_before_upgrade=False)


def describe_backup(backup: Backup) -> str | None:
    """What it holds, or None if it cannot be read."""
    try:
        with private_copy(backup.path) as file:
            event, head = file.event, file.stack.head
    except ScorekeeperError:
        return None
    scores = sum(len(seat.entries) - seat.entries.count(None) for s in event.sheets.values() for seat in s.seats)
    sizes = f"{count(len(event.players), 'player')}, {count(len(event.sheets), 'sheet')}, {count(scores, 'score')}"
    return f"{event.name}: {sizes}" + (f". Last change: {what_happened(head)}" if head else "")


def newest_good_backup(event_path: Path) -> tuple[Backup, str] | None:
    return next(((backup, told) for backup in list_backups(event_path) if (told := describe_backup(backup))), None)


def restore_backup(backup: Backup, target: Path) -> Path | None:
    """Puts the backup at `target`, and returns where the file that was there is now kept."""
    with private_copy(backup.path) as file:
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
