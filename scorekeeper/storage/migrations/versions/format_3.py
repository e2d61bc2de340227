"""Room for more fields in most tables, and remembered import mappings.

This module knows both formats by field name, and uses none of the product's classes, which will move on.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

Row = dict[str, Any]

_GIVEN_DETAILS = ("games", "groups", "players", "seats", "prizes", "sources")

_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def upgrade() -> None:
    connection = op.get_bind()
    for table in _GIVEN_DETAILS:
        op.add_column(table, sa.Column("details", sa.Text, nullable=False, server_default="{}"))
    op.create_table(
        "mappings", sa.Column("id", sa.Text, primary_key=True), sa.Column("details", sa.Text, nullable=False)
    )
    journal = sa.table("journal", sa.column("seq"), sa.column("changes"))
    for seq, changes in connection.execute(sa.select(journal).where(journal.c.changes != "[]")).all():
        rows = [[table, *(row and _upgraded(table, row) for row in sides)] for table, *sides in json.loads(changes)]
        connection.execute(journal.update().where(journal.c.seq == seq).values(changes=_json(rows)))


def _upgraded(table: str, row: Row) -> Row:
    """What a row becomes, whether it stands in its table or in the journal."""
    return row | {"details": "{}"} if table in _GIVEN_DETAILS else row
