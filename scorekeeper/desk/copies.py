"""Other copies of the event: saving one, and restoring a backup."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError, ScorekeeperError, StorageError
from scorekeeper.event.model import Event
from scorekeeper.paths import EVENT_SUFFIX, require_suffix, unused_path, written_whole
from scorekeeper.storage import backups, photos
from scorekeeper.storage.backups import Backup as Backup
from scorekeeper.storage.backups import list_backups as list_backups
from scorekeeper.storage.copying import Memory, write_copy
from scorekeeper.storage.database import Database
from scorekeeper.storage.event_file import private_copy
from scorekeeper.storage.journal import Action
from scorekeeper.words import count

# When whatever holds an event open makes the routine backup. It also makes one on closing.
FIRST_BACKUP_SECONDS, BACKUP_SECONDS = 2, 5 * 60


def save_copy(desk: Desk, target: Path) -> None:
    require_suffix(target, EVENT_SUFFIX)
    if target.exists() and desk.path.exists() and target.samefile(desk.path):
        raise RefusedError("That is the open event itself. Choose another name or place.")
    write_over(target, desk.file.database, desk.memory(), desk.organizer, "replaced")


def write_over(target: Path, source: Database, memory: Memory, author: str, why: str) -> Path | None:
    """Returns where the file that was at `target` is now kept. It may be the other organizer's work."""
    stem = f"{target.stem} ({why} {datetime.now():%Y-%m-%d %H.%M})"
    kept = unused_path(target.parent, stem, EVENT_SUFFIX)
    with written_whole(target, keep_as=kept) as scratch:
        write_copy(source, memory, author, Database(scratch, target.name), with_photos=True)
    return kept if kept.exists() else None


def read_event(path: Path) -> Event:
    """Leaves the file as it is, whatever its format."""
    with private_copy(path, with_photos=False) as file:
        return file.event


def read_with_logo(path: Path) -> tuple[Event, bytes | None]:
    event = read_event(path)
    return event, photos.read(Database(path), event.details.logo) if event.details.logo else None


def describe_backup(backup: Backup) -> str | None:
    """What it holds, or None if it cannot be read."""
    try:
        with private_copy(backup.path) as file:
            event, entries = file.event, file.contents.history.in_effect()
    except ScorekeeperError:
        return None
    scores = sum(len(seat.entries) - seat.entries.count(None) for s in event.sheets.values() for seat in s.seats)
    sizes = f"{count(len(event.players), 'player')}, {count(len(event.sheets), 'sheet')}, {count(scores, 'score')}"
    last = next((entry for entry in reversed(entries) if entry.action is not Action.FLOOR), None)
    return f"{event.name}: {sizes}" + (f". Last change: {last.what_happened}" if last else "")


def newest_good_backup(event_path: Path) -> tuple[Backup, str] | None:
    return next(((backup, told) for backup in list_backups(event_path) if (told := describe_backup(backup))), None)


def restore_backup(backup: Backup, target: Path) -> Path | None:
    """Puts the backup at `target`, and returns where the file that was there is now kept."""
    with private_copy(backup.path) as file:
        kept = write_over(target, file.database, Memory.of(file.contents), "", "before restore")
        # With a later backup as the newest, the restored file would seem to have lost work.
        with suppress(StorageError), backups.new_backup(backups.backup_path(target, "after a restore")) as scratch:
            file.database.copy_into(scratch)
    for ahead in backups_ahead(target):
        leave_out(ahead)
    return kept


def backups_ahead(event_path: Path) -> list[Backup]:
    """Those with work that the file was found to lack, until the organizer has had it merged or left out."""
    return [backup for backup in list_backups(event_path) if backup.reason == backups.AHEAD]


def leave_out(ahead: Backup) -> None:
    backups.relabel(ahead, backups.SET_ASIDE)
