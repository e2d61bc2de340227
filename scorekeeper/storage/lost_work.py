"""Noticing that an older copy took the file's place while no window was open on it."""

from collections.abc import Mapping, Set
from contextlib import suppress
from pathlib import Path

from scorekeeper.errors import StorageError
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.storage import backups, codec, inbox, journal
from scorekeeper.storage.database import Database
from scorekeeper.storage.event_file import EVENT_ID


def mark_backup_if_ahead(path: Path, ids: Set[str], steps: Set[str], submissions: Mapping[str, Submission]) -> None:
    """Compares the newest backup with what the file holds. The mark is in its name, so it outlasts a restart."""
    for backup in backups.list_backups(path)[:1]:
        database = Database(backup.path)
        with suppress(StorageError):
            with database.transaction() as connection, database.decoding():
                database.require_current_format(connection)
                event_id = connection.scalar(EVENT_ID)
                entries = journal.History(journal.entries_after(connection, 0)).in_effect()
                sent, _ = inbox.read(connection)
            lacks_steps = any(entry.uid not in steps and entry.touches != journal.NO_TOUCHES for entry in entries)
            same_event = any(codec.to_json(each) == event_id for each in ids)
            if same_event and (lacks_steps or not inbox.includes(submissions, sent.values())):
                backups.relabel(backup, backups.AHEAD)
