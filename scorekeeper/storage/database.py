"""Connections to an event file, and SQLite's failures in the organizer's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from sqlalchemy import Connection, column, create_engine, literal, select, table
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from scorekeeper.errors import (
    DamagedFileError,
    MissingFileError,
    NewerFormatError,
    ReplacedError,
    StorageError,
    UnreadableError,
)
from scorekeeper.sqlite_files import application_id, sqlite_uri
from scorekeeper.storage import schema

BUSY_SECONDS = 10
_SMALLEST_PAGE = 512
_CAUSES = {
    "FULL": "the disk is full. Make some room and try again",
    "READONLY": "it is read-only. Use File > Save a copy to carry on somewhere else",
    "PERM": "it is read-only. Use File > Save a copy to carry on somewhere else",
    "BUSY": "another program is using it. Try again in a moment",
    "CANTOPEN": "it cannot be reached. If it is on a USB stick, put the stick back and try again",
    "IOERR": "the disk did not respond or is full. If it is a USB stick, put the stick back and try again",
}
_CONTENTS = table("sqlite_master", column("type"), column("name"), column("sql"))
_FORMAT = schema.alembic_version.select()
# One engine serves every file, so that each statement is compiled once.
_opening: ContextVar["Database"] = ContextVar("opening")
_engine = create_engine("sqlite://", creator=lambda: _opening.get().connect(), poolclass=NullPool)


class Database:
    """Holds no connection between transactions, so the file can be copied, or its stick pulled and put back."""

    def __init__(self, path: Path, name: str = "") -> None:
        """`name` is what messages call a scratch file."""
        self.path, self.name = path.absolute(), name or path.name

    def connect(self) -> sqlite3.Connection:
        uri = f"{sqlite_uri(self.path)}?mode=rw"  # which never makes an empty file in place of one that has gone
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS)
        try:
            # The journal stays in rollback mode: with WAL, a copy of the open file would miss rows.
            # A commit is the journal's deletion, which only EXTRA syncs.
            connection.executescript("PRAGMA synchronous=EXTRA; PRAGMA fullfsync=ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _connection(self) -> Connection:
        _opening.set(self)
        return _engine.connect()

    @contextmanager
    def transaction(self, *, write: bool = False, foreign_keys: bool = True) -> Iterator[Connection]:
        with self._explained("saved" if write else "read"), self._connection() as connection:
            if write:
                connection.exec_driver_sql(f"PRAGMA foreign_keys={'ON' if foreign_keys else 'OFF'}")
            connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.commit()

    def copy_into(self, scratch: Path, *, with_photos: bool = True) -> None:
        """A whole, consistent copy, even while another window is writing. Photos may be left as bare hashes."""
        with self._explained("copied", scratch.parent), self._connection() as source:
            source.exec_driver_sql("BEGIN")
            has_photos = _has_photos(source)  # this waits a limited time for a writer
            if with_photos or not has_photos:
                with closing(sqlite3.connect(scratch)) as copy:
                    copy.execute("PRAGMA journal_mode=OFF")
                    source.connection.backup(copy)
            else:
                scratch.touch()
                with Database(scratch)._connection() as bare:
                    _copy_without_pictures(source, bare)

    def signature(self) -> tuple[int, ...]:
        """Changes whenever the file does. It is empty if there is no file."""
        try:
            found = self.path.stat()
        except OSError:
            return ()
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns

    def check(self) -> str:
        """Looks the file over, and returns its format. A photo is checked by its hash, when it is wanted."""
        self.require_event_file()
        with self.transaction() as connection:
            version = self.format_version(connection)
            tables = _table_names(connection)
            others = [f"'{name}'" for name in schema.metadata.tables if name in tables and name != "photos"]
            for scope in others if _has_photos(connection) else ["1"]:
                if connection.exec_driver_sql(f"PRAGMA quick_check({scope})").scalar() != "ok":
                    raise self.damaged("part of it cannot be read")
        return version

    def format_version(self, connection: Connection) -> str:
        version = str(connection.scalar(_FORMAT))
        if not version.isdecimal() or int(version) > int(schema.FORMAT_VERSION):
            if connection.exec_driver_sql("PRAGMA quick_check(alembic_version)").scalar() != "ok" or version == "None":
                raise self.damaged("part of it cannot be read")
            raise NewerFormatError(self.name)
        with suppress(OSError):
            if self.path.stat().st_size % _SMALLEST_PAGE:  # SQLite would read the missing end as zeros
                raise self.damaged("it has been cut short")
        return version

    def require_current_format(self, connection: Connection) -> None:
        """For a file that was in it when it was opened."""
        if self.format_version(connection) != schema.FORMAT_VERSION:
            raise ReplacedError(self.name)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError, AttributeError, UnreadableError) as error:
            raise self.damaged(f"a record cannot be read: {error}") from error

    def require_event_file(self) -> None:
        """Looks at the header alone, so that a file that is not ours is never changed."""
        name = self.name
        try:
            size = self.path.stat().st_size
            if not self.path.is_file():
                raise StorageError(f"{self.path} could not be read: it is not a file.")
            if not size:
                raise DamagedFileError(f"{name} is empty, so it is damaged or is not a Scorekeeper event.")
            owner = application_id(self.path)
        except FileNotFoundError:
            raise MissingFileError(f"There is no file {self.path}.") from None
        except OSError as error:
            raise StorageError(f"{self.path} could not be read: {error.strerror}.") from error
        except sqlite3.OperationalError as error:
            raise StorageError(f"{self.path} could not be read: {error}.") from error
        except sqlite3.DatabaseError as error:
            raise DamagedFileError(f"{name} is not a Scorekeeper event, or it is damaged.") from error
        if size < _SMALLEST_PAGE:
            raise DamagedFileError(f"{name} is not a Scorekeeper event, or it is damaged.")
        if owner != schema.APPLICATION_ID:
            raise StorageError(f"{name} is another program's database, not a Scorekeeper event.")

    def damaged(self, detail: object) -> DamagedFileError:
        return DamagedFileError(f"{self.name} is damaged ({detail}). It has been left as it is.")

    @contextmanager
    def _explained(self, action: str, destination: Path | None = None) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            code = [*getattr(cause, "sqlite_errorname", "").split("_"), ""][1]
            if code in _CAUSES:
                place = f" to {destination}" if destination else ""
                kind = MissingFileError if code == "CANTOPEN" and not self.signature() else StorageError
                raise kind(f"{self.name} could not be {action}{place}: {_CAUSES[code]}.") from error
            if code == "CONSTRAINT":  # a fault in the program, not in the file
                raise
            raise self.damaged(cause) from error


def _table_names(connection: Connection) -> list[str]:
    return list(connection.scalars(select(_CONTENTS.c.name).where(_CONTENTS.c.type == "table")))


def _has_photos(connection: Connection) -> bool:
    return "photos" in _table_names(connection) and bool(connection.execute(select(schema.photos.c.id)).first())


def _copy_without_pictures(source: Connection, copy: Connection) -> None:
    """In whichever format the source has."""
    copy.exec_driver_sql("PRAGMA journal_mode=OFF")
    copy.exec_driver_sql("BEGIN")
    copy.exec_driver_sql(f"PRAGMA application_id={schema.APPLICATION_ID}")
    for definition in source.scalars(select(_CONTENTS.c.sql).where(_CONTENTS.c.sql.is_not(None))):
        copy.exec_driver_sql(definition)
    bare_photos = select(schema.photos.c.id, literal(b"").label("picture"))
    for name in _table_names(source):
        found = source.execute(bare_photos if name == "photos" else select("*").select_from(table(name)))
        if rows := [row._asdict() for row in found]:
            copy.execute(table(name, *map(column, found.keys())).insert(), rows)
    copy.commit()
