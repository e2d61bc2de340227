"""Automatic copies of event files, kept in the user's data folder and thinned with age."""

import os
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from scorekeeper.paths import EVENT_SUFFIX, data_folder, make_folder, safe_file_name, written_whole

ROUTINE, BEFORE_UPGRADE, RESCUED = "automatic", "before an upgrade", "rescued from memory"
AHEAD, SET_ASIDE = "has work that the file lacks", "before an older copy came"
_NEVER_THINNED = (BEFORE_UPGRADE, RESCUED, AHEAD, SET_ASIDE)  # each may be the only one of its kind

_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d\.\d{6}) (.+)")
_ALWAYS_KEPT = 10
# Up to each age, one backup is kept for each span.
_THINNING = (
    (timedelta(days=2), timedelta(hours=1)),
    (timedelta(days=30), timedelta(days=1)),
    (timedelta.max, timedelta(days=30)),
)


class Backup(NamedTuple):
    taken: datetime
    reason: str
    path: Path


def backups_folder(event_path: Path | None = None) -> Path:
    """Found from the event's path alone, since a damaged file can tell nothing about itself."""
    root = data_folder() / "Backups"
    if event_path is None:
        return root
    return root / f"{safe_file_name(event_path.stem)} {zlib.crc32(os.fsencode(event_path.resolve())):08x}"


def list_backups(event_path: Path | None) -> list[Backup]:
    """Newest first: those of one event, or of every event."""
    return _backups(backups_folder(event_path).glob(f"{'' if event_path else '*/'}*{EVENT_SUFFIX}"))


def _backups(files: Iterator[Path]) -> list[Backup]:
    matches = ((_NAME.fullmatch(path.stem), path) for path in files)
    found = [Backup(datetime.strptime(m[1], _STAMP).replace(tzinfo=UTC), m[2], path) for m, path in matches if m]
    return sorted(found, reverse=True)


def backup_path(event_path: Path, reason: str) -> Path:
    return backups_folder(event_path) / f"{datetime.now(UTC):{_STAMP}} {reason}{EVENT_SUFFIX}"


def relabel(backup: Backup, reason: str) -> None:
    with suppress(OSError):
        backup.path.replace(backup.path.with_name(f"{backup.taken:{_STAMP}} {reason}{EVENT_SUFFIX}"))


@contextmanager
def new_backup(path: Path) -> Iterator[Path]:
    """Yields a scratch path to fill and check. Older backups are thinned only once it has taken its place."""
    make_folder(path.parent, "The backup folder")
    with written_whole(path) as scratch:
        begun = scratch.stat()
        yield scratch
        os.utime(scratch, ns=(begun.st_atime_ns, begun.st_mtime_ns))  # a write since then may not be in it
    for backup in surplus(_backups(path.parent.glob(f"*{EVENT_SUFFIX}")), datetime.now(UTC)):
        with suppress(OSError):
            backup.path.unlink()


def changed_since_backup(event_path: Path) -> bool:
    newest = list_backups(event_path)[:1]
    try:
        return not newest or event_path.stat().st_mtime_ns > newest[0].path.stat().st_mtime_ns
    except OSError:
        return True


def surplus(newest_first: Sequence[Backup], now: datetime) -> list[Backup]:
    """All but the latest few, and the first backup of each span of time."""
    spans, extra = set(), []
    for backup in reversed(newest_first[_ALWAYS_KEPT:]):
        length = next(length for age, length in _THINNING if now - backup.taken < age)
        span = length, backup.taken.timestamp() // length.total_seconds()
        if span in spans and backup.reason not in _NEVER_THINNED:
            extra.append(backup)
        spans.add(span)
    return extra
