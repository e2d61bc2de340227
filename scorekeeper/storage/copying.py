"""Writing whole event files: a new one, a copy, or a rescue from memory. None counts until it has been opened."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from scorekeeper.errors import StorageError
from scorekeeper.event.inbox.pending import open_submissions
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.model import Event, Record
from scorekeeper.paths import EVENT_SUFFIX, require_suffix, written_whole
from scorekeeper.storage import codec, inbox, journal, photos, schema
from scorekeeper.storage.database import Database
from scorekeeper.storage.event_file import Contents, EventFile, new_entry
from scorekeeper.storage.journal import Action, JournalEntry


class Memory(NamedTuple):
    """An open event at one moment, which another thread can write out at leisure."""

    event: Event
    entries: list[JournalEntry]
    inbox: Mapping[str, Submission]

    @classmethod
    def of(cls, contents: Contents) -> "Memory":
        return cls(contents.event, contents.history.in_effect(), contents.inbox)

    def photos(self) -> set[str]:
        """Those in use. One that was removed or set aside is not, though an undo could call for it again."""
        event = self.event
        held = (photo for sheet in event.sheets.values() for photo in sheet.photos)
        waiting = (photo for each in open_submissions(event, self.inbox) for photo in each.photos)
        return {event.details.logo, *held, *waiting} - {""}


def _start(connection: Connection, records: Iterable[Record]) -> None:
    schema.metadata.create_all(connection, checkfirst=False)
    connection.execute(schema.alembic_version.insert().values(version_num=schema.FORMAT_VERSION))
    connection.exec_driver_sql(f"PRAGMA application_id={schema.APPLICATION_ID}")
    codec.write_rows(connection, [row for record in records for row in codec.row_changes(None, record)])


def create_file(path: Path, event: Event, pictures: Iterable[bytes] = ()) -> None:
    """The starting records get no journal entry: there is nothing before them to undo to."""
    require_suffix(path, EVENT_SUFFIX)
    with written_whole(path, replace=False) as scratch:
        database = Database(scratch, path.name)
        with database.transaction(write=True) as connection:
            _start(connection, event.all_records())
            for picture in pictures:
                photos.write(connection, picture)


def write_copy(source: Database, memory: Memory, author: str, scratch: Database, *, with_photos: bool) -> bool:
    """Copies the file, with its undo steps, if it has all that is in memory. Otherwise writes that, and says False.

    Pictures are left out and then put in one by one, so that no byte of an unused one is ever written.
    """
    sound = True
    try:
        source.check()
        source.copy_into(scratch.path, with_photos=False)
        in_use = _require_holds(scratch, memory)
        if not with_photos:
            photos.shelve_all(source)
    except StorageError:
        sound = False
        _write_memory(scratch, memory, author, source.name)
        in_use = _require_holds(scratch, memory)
    if with_photos:
        photos.drop_all(scratch)
        photos.fill(scratch, in_use, source)
    return sound


def _write_memory(scratch: Database, memory: Memory, author: str, name: str) -> None:
    """The history comes too, so that a later merge still knows which side changed what."""
    scratch.path.write_bytes(b"")
    with scratch.transaction(write=True) as connection:
        _start(connection, memory.event.all_records())
        floor = new_entry(Action.FLOOR, author, f"Rescued the event when {name} could not be used")
        journal.append(connection, floor, [], memory.entries, 0)
        inbox.write(connection, memory.inbox.values(), inbox.next_stamp(0))


def _require_holds(copy: Database, memory: Memory) -> set[str]:
    """Returns the photos that the copy uses."""
    found = EventFile(copy.path, private=True, name=copy.name).contents
    # If another window has written since, the copy rightly holds more.
    known = {entry.uid for entry in memory.entries}
    moved_on = any(e.uid not in known and e.action is not Action.FLOOR for e in found.history.in_effect())
    if not found.includes(memory.event, memory.entries, memory.inbox.values()) or (
        not moved_on and found.event != memory.event
    ):
        raise StorageError(f"{copy.name} did not read back as it was written. Try another disk.")
    return Memory.of(found).photos()
