"""One event file, and its contents held in memory. It serves one thread at a time; the desk sees to that."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, bindparam, func, select

from scorekeeper.errors import DamagedFileError, RefusedError, ReplacedError, StorageError
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.model import Changes, Event, Key
from scorekeeper.event.records.ids import new_id
from scorekeeper.storage import codec, inbox, journal, photos, schema
from scorekeeper.storage.database import Database
from scorekeeper.storage.journal import NO_TOUCHES, Action, History, JournalEntry

EVENT_ID = select(schema.details.c.value).where(schema.details.c.id == "event_id")
# A copy that has merged our last step may hold it at the same place, but not as a step of its own.
_OWN_STEP = select(schema.journal.c.uid).where(schema.journal.c.seq == bindparam("seq"), schema.journal.c.via == "")
_POSITION = select(
    _OWN_STEP.scalar_subquery(),
    select(func.coalesce(func.max(schema.journal.c.seq), 0)).scalar_subquery(),
    select(func.coalesce(func.max(schema.submissions.c.stamp), 0)).scalar_subquery(),
    EVENT_ID.scalar_subquery(),
)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def new_entry(action: Action, author: str, description: str, touches: str = NO_TOUCHES) -> JournalEntry:
    uid = new_id()
    return JournalEntry(uid, now(), author, action, uid, "", description, touches)


class Contents:
    """All that a file holds, but for its pictures and the rows that undo needs."""

    def __init__(self, database: Database, connection: Connection) -> None:
        with database.decoding():
            self.event = event = Event(games={}).changed(codec.read_records(connection, {}))
            self.history = History(journal.entries_after(connection, 0))
            found, self.stamp = inbox.read(connection)
            self.inbox: Mapping[str, Submission] = found
            if any(seat.player not in event.players for sheet in event.sheets.values() for seat in sheet.seats):
                raise ValueError("a sheet names a player who is missing")
            if not Event().games.keys() <= event.games.keys():
                raise ValueError("a game is missing")

    def includes(self, event: Event, entries: Iterable[JournalEntry], submissions: Iterable[Submission]) -> bool:
        """Whether all of that work is here, as it is in a copy that has merged it."""
        known = {entry.uid for entry in self.history.in_effect()}
        return (
            event.details.event_id in self.event.details.ids
            and (self.event.is_final or not event.is_final)  # a merge does not carry that over
            and all(entry.uid in known or entry.touches == NO_TOUCHES for entry in entries)
            and inbox.includes(self.inbox, submissions)
        )


class EventFile:
    def __init__(self, path: Path, *, private: bool = False, name: str = "") -> None:
        """A `private` file is a scratch copy, so it is upgraded with no backup."""
        self.database = Database(path, name)
        self._changed: set[Key] | None = None
        self._is_old = self.database.check() != schema.FORMAT_VERSION
        if not self._is_old:
            with self.database.transaction() as connection:
                self.contents = Contents(self.database, connection)
            return
        try:
            self._upgrade(back_up=not private)
        except StorageError as error:
            if private or isinstance(error, DamagedFileError):
                raise
            with private_copy(path) as copy:  # an old file that cannot be written can still be read
                self.contents = copy.contents

    def _upgrade(self, *, back_up: bool) -> None:
        from scorekeeper.storage import backups, migrate

        if back_up:
            with backups.new_backup(backups.backup_path(self.database.path, backups.BEFORE_UPGRADE)) as scratch:
                self.database.copy_into(scratch)
                Database(scratch, self.database.name).check()
        with migrate.upgrading(self.database) as connection:
            contents = Contents(self.database, connection)
        self.contents, self._changed, self._is_old = contents, None, False

    @property
    def event(self) -> Event:
        return self.contents.event

    def take_changes(self) -> set[Key] | None:
        """The records changed since the last call, or None if any may have."""
        changed, self._changed = self._changed, set()
        return changed

    def _advance(self, changes: Changes, entries: Iterable[JournalEntry]) -> None:
        self.contents.event = self.event.changed(changes)
        self.contents.history.follow(entries)
        if self._changed is not None:
            self._changed |= changes.keys()

    def _catch_up(self, connection: Connection) -> None:
        """Takes in what another window or a command has written. Memory never gives way to a file that lacks work."""
        contents, head = self.contents, self.contents.history.head
        self.database.require_current_format(connection)
        seq = contents.history.last_seq
        uid, last_seq, stamp, event_id = connection.execute(_POSITION, {"seq": seq}).one()
        mine = self.event.details.event_id
        if uid != (head and head.uid) or stamp < contents.stamp or event_id != codec.to_json(mine):
            found = Contents(self.database, connection)
            if not found.includes(self.event, contents.history.in_effect(), contents.inbox.values()):
                raise ReplacedError(self.database.name)
            self.contents, self._changed = found, None
            return
        with self.database.decoding():
            if stamp > contents.stamp:
                self._catch_up_with_inbox(connection)
            if last_seq > seq:
                entries = journal.entries_after(connection, seq)
                keys = set().union(*(codec.record_keys(journal.rows_of(connection, e)) for e in entries if not e.via))
                self._advance(codec.read_records(connection, self.event.games, keys), entries)

    def _catch_up_with_inbox(self, connection: Connection) -> None:
        """Reads them all, since a later stamp may also be that of another copy, which lacks some."""
        found, stamp = inbox.read(connection)
        if not inbox.includes(found, self.contents.inbox.values()):
            raise ReplacedError(self.database.name)
        self.contents.inbox, self.contents.stamp = found, stamp

    def refresh(self) -> None:
        if not self._is_old:
            with self.database.transaction() as connection:
                self._catch_up(connection)

    def reload(self) -> None:
        """Takes whatever is now at the path, in place of what is in memory."""
        fresh = EventFile(self.database.path)
        self.contents, self._is_old, self._changed = fresh.contents, fresh._is_old, None

    @contextmanager
    def writing(self) -> Iterator["Writer"]:
        """Memory moves on only after the commit, so a failed write leaves both as they were."""
        if self._is_old:
            self._upgrade(back_up=True)
        with self.database.transaction(write=True) as connection:
            self._catch_up(connection)
            writer = Writer(self.contents, connection)
            yield writer
        if writer.entries:
            self._advance(writer.changes, writer.entries)
        if writer.submissions:
            self.contents.inbox = {**self.contents.inbox, **writer.submissions}
            self.contents.stamp = writer.stamp


class Writer:
    """Writes at most one journal entry with its rows, and any submissions."""

    def __init__(self, contents: Contents, connection: Connection) -> None:
        self._contents, self._connection = contents, connection
        self.changes: Changes = {}
        self.entries: list[JournalEntry] = []
        self.submissions: dict[str, Submission] = {}
        self.stamp = inbox.next_stamp(contents.stamp)

    def _append(self, entry: JournalEntry, rows: list[codec.RowChange], adopted: Iterable[JournalEntry]) -> None:
        codec.write_rows(self._connection, rows)
        self.entries = journal.append(self._connection, entry, rows, adopted, self._contents.history.last_seq)

    def write(self, changes: Changes, entry: JournalEntry, adopted: Iterable[JournalEntry] = ()) -> None:
        event, self.changes = self._contents.event, changes
        rows = [row for key, new in changes.items() for row in codec.row_changes(event.get(key), new)]
        self._append(entry, rows, adopted)

    def reverse(self, action: Action, author: str, expected: JournalEntry | None) -> str:
        """Undoes or redoes the step on top of the stack, if it is the one expected, and returns its description."""
        history = self._contents.history
        steps = history.done if action is Action.UNDO else history.undone
        if not steps:
            raise RefusedError(f"There is nothing to {action}.")
        step = steps[-1]
        if expected is None or step.root != expected.root:
            raise RefusedError(
                f"Something else has just changed, so nothing was {action}ne. The step to {action} is now: "
                f"{step.description}"
            )
        rows = journal.rows_of(self._connection, step)
        if action is Action.UNDO:
            rows = [(table, after, before) for table, before, after in rows]
        self._append(step._replace(uid=new_id(), at=now(), author=author, action=action), rows, ())
        self.changes = codec.read_records(self._connection, self._contents.event.games, codec.record_keys(rows))
        return step.description

    def add_photo(self, picture: bytes) -> str:
        return photos.write(self._connection, picture)

    def submit(self, submissions: Iterable[Submission]) -> None:
        self.submissions |= {each.id: each for each in submissions}
        inbox.write(self._connection, self.submissions.values(), self.stamp)


@contextmanager
def private_copy(path: Path, *, with_photos: bool = True) -> Iterator[EventFile]:
    """Reading another file must never change it, even if its format is an older one."""
    from tempfile import TemporaryDirectory

    source = Database(path)
    source.require_event_file()
    with TemporaryDirectory() as folder:
        source.copy_into(Path(folder, path.name), with_photos=with_photos)
        yield EventFile(Path(folder, path.name), private=True)
