"""Bringing a file to the current format. Alembic is slow to import, so only an old file loads this module."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from scorekeeper.storage import schema
from scorekeeper.storage.database import Database

MIGRATIONS = Path(__file__).with_name("migrations")


@contextmanager
def upgrading(database: Database) -> Iterator[Connection]:
    """One transaction, so a file is in the old format or the new and never between. The caller reads it back first."""
    # With foreign keys on, rebuilding a table in batch mode would delete the rows that refer to it.
    with database.transaction(write=True, foreign_keys=False) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        database.format_version(connection)
        with database.decoding():
            command.upgrade(config, schema.FORMAT_VERSION)
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise database.damaged("a sheet names a player who is missing")
        yield connection
