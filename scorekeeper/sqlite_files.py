"""Telling whether a file is a database, without harming it.

On Linux and macOS, closing a plain handle on a file cancels every lock that the process holds on it, so another program
could write in the middle of a transaction. SQLite puts off closing its own handles until that is safe.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from scorekeeper.errors import RefusedError


def sqlite_uri(path: Path) -> str:
    """A Windows share needs an empty host."""
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def application_id(path: Path) -> int:
    """From the header alone. It takes no lock, plays back no journal, and leaves nothing beside the file."""
    with closing(sqlite3.connect(f"{sqlite_uri(path)}?mode=ro&immutable=1", uri=True)) as connection:
        # Otherwise a file in mid-commit, whose header counts pages that are yet to come, is taken for damaged.
        connection.execute("PRAGMA writable_schema=ON")
        return int(connection.execute("PRAGMA application_id").fetchone()[0])


def refuse_database(path: Path) -> None:
    """Call this before opening a file that an organizer has picked. It may be the open event, under any name."""
    with suppress(sqlite3.Error, OSError):
        if path.is_file() and application_id(path):
            raise RefusedError(f"{path.name} is an event or another database. To open an event, use File > Open.")
