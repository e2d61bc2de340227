"""Bringing a file to the current format. Alembic is slow to import, so only a new or old file loads this module."""

from pathlib import Path

from alembic import command
from alembic.config import Config

from scorekeeper.errors import StorageError
from scorekeeper.storage import schema
from scorekeeper.storage.database import Database

MIGRATIONS = Path(__file__).with_name("migrations")


def upgrade(database: Database) -> None:
    """One transaction, so a file is in the old format or the new and never between."""
    # With foreign keys on, rebuilding a table in batch mode would delete the rows that refer to it.
    with database.transaction(write=True, foreign_keys=False) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, schema.FORMAT_VERSION)
        connection.exec_driver_sql(f"PRAGMA application_id={schema.APPLICATION_ID}")
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StorageError(f"{database.path.name} could not be brought up to date, and has been left as it is.")
