"""Connections to an event file, and SQLite's failures in the organizer's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from scorekeeper.errors import DamagedFileError, StorageError
from scorekeeper.paths import written_whole
from scorekeeper.storage.schema import APPLICATION_ID

BUSY_SECONDS = 10
_SQLITE_HEADER = b"SQLite format 3\0"
_CAUSES = {
    "FULL": "the disk is full. Make some room and try again",
    "READONLY": "it is read-only. Use File > Save a copy to carry on somewhere else",
    "PERM": "it is read-only. Use File > Save a copy to carry on somewhere else",
    "BUSY": "another program is using it. Try again in a moment",
    "CANTOPEN": "it cannot be reached. If it is on a USB stick, put the stick back and try again",
    "IOERR": "the disk did not respond or is full. If it is a USB stick, put the stick back and try again",
}


class Database:
    """Holds no connection between transactions, so the file can be copied, or its stick pulled and put back."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._engine = create_engine("sqlite://", creator=self.connect, poolclass=NullPool)

    def connect(self) -> sqlite3.Connection:
        # mode=rw never makes an empty file in place of one that has gone. A Windows share needs an empty URI host.
        uri = self.path.as_uri()
        uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
        connection = sqlite3.connect(f"{uri}?mode=rw", uri=True, isolation_level=None, timeout=BUSY_SECONDS)
        try:
            # The journal stays in rollback mode: with WAL, a copy of the open file would miss rows.
            connection.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def transaction(self, *, write: bool = False, foreign_keys: bool = True) -> Iterator[Connection]:
        with self._explained("saved" if write else "read"), self._engine.connect() as connection:
            if write:
                connection.exec_driver_sql(f"PRAGMA foreign_keys={'ON' if foreign_keys else 'OFF'}")
            connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.commit()

    def copy_to(self, target: Path) -> None:
        """A whole, consistent copy, even while another window is writing."""
        with (
            written_whole(target) as scratch,
            self._explained("copied", target.parent),
            closing(self.connect()) as source,
            closing(sqlite3.connect(scratch)) as copy,
        ):
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()  # waits a limited time for a writer
            copy.execute("PRAGMA journal_mode=OFF")
            source.backup(copy)

    def require_event_file(self) -> None:
        """Looks at the header alone, so that SQLite never touches a file that is not ours."""
        name = self.path.name
        try:
            with self.path.open("rb") as file:
                header = file.read(100)
        except FileNotFoundError:
            raise StorageError(f"There is no file {self.path}.") from None
        except OSError as error:
            raise StorageError(f"{self.path} could not be read: {error.strerror}.") from error
        if not header:
            raise DamagedFileError(f"{name} is empty, so it is damaged or is not a Scorekeeper event.")
        if not header.startswith(_SQLITE_HEADER) or len(header) < 100:
            raise DamagedFileError(f"{name} is not a Scorekeeper event, or it is damaged.")
        if int.from_bytes(header[68:72], "big") != APPLICATION_ID:
            raise StorageError(f"{name} is another program's database, not a Scorekeeper event.")

    def damaged(self, detail: object) -> DamagedFileError:
        return DamagedFileError(f"{self.path.name} is damaged ({detail}). It has been left as it is.")

    @contextmanager
    def _explained(self, action: str, destination: Path | None = None) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            code = [*getattr(cause, "sqlite_errorname", "").split("_"), ""][1]
            if code in _CAUSES:
                place = f" to {destination}" if destination else ""
                raise StorageError(f"{self.path.name} could not be {action}{place}: {_CAUSES[code]}.") from error
            if code == "CONSTRAINT":  # a fault in the program, not in the file
                raise
            raise self.damaged(cause) from error
