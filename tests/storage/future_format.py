"""A made-up next format, so that upgrading is tested before a real one exists."""

import shutil

from scorekeeper.storage import migrate, schema

NEXT = str(int(schema.FORMAT_VERSION) + 1)
_MIGRATION = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{NEXT}", "{schema.FORMAT_VERSION}"

def upgrade():
    for table in ("players", "sheets", "journal"):
        with op.batch_alter_table(table, recreate="always") as batch:
            batch.add_column(sa.Column("extra", sa.Text))
"""


def pretend_next_release(folder, set_attribute, ending=""):
    shutil.copytree(migrate.MIGRATIONS, folder / "migrations")
    (folder / "migrations" / "versions" / "next.py").write_text(_MIGRATION + ending)
    set_attribute(migrate, "MIGRATIONS", folder / "migrations")
    set_attribute(schema, "FORMAT_VERSION", NEXT)
