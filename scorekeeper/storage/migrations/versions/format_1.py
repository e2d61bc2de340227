"""The first format."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _text(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False, primary_key=name == "id") for name in names]


def _integer(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False, primary_key=name == "seq")


def _reference(name: str, target: str) -> sa.Column[str]:
    key = sa.ForeignKey(target, name=f"fk_seats_{name}", deferrable=True, initially="DEFERRED")
    return sa.Column(name, sa.Text, key, nullable=False, index=True)


def upgrade() -> None:
    withdrawn = sa.Column("withdrawn", sa.Boolean, nullable=False)
    op.create_table("settings", *_text("id", "value"))
    op.create_table("players", *_text("id", "name", "label"), withdrawn, *_text("playoffs"))
    op.create_table(
        "sheets", *_text("id", "game", "number", "date", "status", "kept"), _integer("first_dealer"), *_text("details")
    )
    op.create_table(
        "seats",
        *_text("id"),
        _integer("position"),
        *_text("scores"),
        _reference("sheet", "sheets.id"),
        _reference("player", "players.id"),
    )
    op.create_table(
        "prizes",
        *_text("id"),
        _integer("position"),
        *_text("kind", "game"),
        _integer("place"),
        *_text("title", "thing"),
        _integer("cents"),
        *_text("chosen", "reason"),
    )
    op.create_table("aliases", *_text("id", "target"))
    op.create_table("conflicts", *_text("id", "kind", "record", "part", "others"))
    op.create_table(
        "journal",
        _integer("seq"),
        *_text("uid", "at", "author", "action", "root", "via", "description", "touches", "rows"),
    )
