"""One event file, and its contents held in memory."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection

from scorekeeper.errors import RefusedError, StorageError, UnreadableError
from scorekeeper.event.model.records import Changes, Event, Key, Record, new_id
from scorekeeper.paths import EVENT_SUFFIX, require_suffix, written_whole
from scorekeeper.storage import backups, codec, journal, schema
from scorekeeper.storage.database import Database
from scorekeeper.storage.journal import JournalEntry, Step, UndoStack


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def create_file(path: Path, records: Iterable[Record], *, replace: bool = False) -> None:
    """The starting records get no journal entry: there is nothing before them to undo to."""
    from scorekeeper.storage.migrate import upgrade

    require_suffix(path, EVENT_SUFFIX)
    with written_whole(path, replace=replace) as scratch:
        database = Database(scratch)
        upgrade(database)
        with database.transaction(write=True) as connection:
            codec.write_rows(connection, [row for record in records for row in codec.row_changes(None, record)])


class EventFile:
    def __init__(self, path: Path, *, back_up_before_upgrade: bool = True) -> None:
        self.database = Database(path)
        self.event = Event()
        self.stack = UndoStack()
        self._changed: set[Key] | None = None
        self.database.require_event_file()
        if self._check() != schema.FORMAT_VERSION:
            from scorekeeper.storage.migrate import upgrade

            if back_up_before_upgrade:
                backups.back_up(self.database, "before an upgrade")
            upgrade(self.database)
        with self.database.transaction() as connection:
            self._load_all(connection)

    def _check(self) -> str:
        with self.database.transaction() as connection:
            version = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
            if not version.isdecimal() or int(version) > int(schema.FORMAT_VERSION):
                name = self.database.path.name
                raise StorageError(
                    f"{name} was saved by a newer version of Scorekeeper. Install that version to open it."
                )
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise self.database.damaged("part of it cannot be read")
        return version

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError, UnreadableError) as error:
            raise self.database.damaged(f"a record cannot be read: {error}") from error

    def _load_all(self, connection: Connection) -> None:
        with self._decoding():
            event, stack = Event().changed(codec.read_records(connection)), UndoStack()
            for step in journal.steps_from(connection, 0):
                stack.follow(step)
            if any(seat.player not in event.players for sheet in event.sheets.values() for seat in sheet.seats):
                raise ValueError("a sheet names a player who is missing")
            _ = event.house
        self.event, self.stack, self._changed = event, stack, None

    def take_changes(self) -> set[Key] | None:
        """The records changed since the last call, or None if any may have."""
        changed, self._changed = self._changed, set()
        return changed

    def _advance(self, changes: Changes, steps: Iterable[Step]) -> None:
        self.event = self.event.changed(changes)
        for step in steps:
            self.stack.follow(step)
        if self._changed is not None:
            self._changed |= changes.keys()

    def _catch_up(self, connection: Connection) -> None:
        """Takes in what another window or a command has written."""
        head = self.stack.head
        steps = journal.steps_from(connection, head.seq if head else 0)
        if steps == ([head] if head else []):
            return
        if steps[:1] != [head]:  # the file has been replaced, as by a restore
            self._load_all(connection)
            return
        with self._decoding():
            keys = set().union(*(codec.record_keys(journal.read_step(connection, step)[1]) for step in steps[1:]))
            self._advance(codec.read_records(connection, keys), steps[1:])

    def refresh(self) -> None:
        with self.database.transaction() as connection:
            self._catch_up(connection)

    @contextmanager
    def writing(self) -> Iterator["Writer"]:
        """Memory moves on only after the commit, so a failed write leaves both as they were."""
        with self.database.transaction(write=True) as connection:
            self._catch_up(connection)
            writer = Writer(self, connection)
            yield writer
        if writer.step:
            self._advance(writer.changes, [writer.step])

    def entries(self, about: Sequence[str] = ()) -> list[JournalEntry]:
        with self.database.transaction() as connection:
            self._catch_up(connection)
            return Writer(self, connection).entries(about)


class Writer:
    """Writes one journal entry and its rows."""

    def __init__(self, file: EventFile, connection: Connection) -> None:
        self._file, self._connection = file, connection
        self.changes: Changes = {}
        self.step: Step | None = None

    def entries(self, about: Sequence[str] = ()) -> list[JournalEntry]:
        return journal.entries(self._connection, {step.uid for step in self._file.stack.done}, about)

    def write(
        self,
        changes: Changes,
        author: str,
        description: str,
        touches: dict[Key, list[str]],
        adopted: Iterable[JournalEntry] = (),
    ) -> None:
        changed_rows = [
            row for key, new in changes.items() for row in codec.row_changes(self._file.event.get(key), new)
        ]
        uid = new_id()
        entry = JournalEntry(uid, now(), author, journal.DO, uid, "", description, journal.touches_text(touches))
        codec.write_rows(self._connection, changed_rows)
        self.changes, self.step = changes, journal.append(self._connection, entry, changed_rows, adopted)

    def reverse(self, action: str, author: str) -> str:
        """Undoes or redoes the step on top of the stack, and returns its description."""
        steps = self._file.stack.done if action == journal.UNDO else self._file.stack.undone
        if not steps:
            raise RefusedError(f"There is nothing to {action}.")
        original, changed_rows = journal.read_step(self._connection, steps[-1])
        if action == journal.UNDO:
            changed_rows = [(table, after, before) for table, before, after in changed_rows]
        codec.write_rows(self._connection, changed_rows)
        entry = original._replace(uid=new_id(), at=now(), author=author, action=action)
        self.step = journal.append(self._connection, entry, changed_rows, ())
        self.changes = codec.read_records(self._connection, codec.record_keys(changed_rows))
        return original.description
