"""The tables of the current format. A change here needs a migration; see docs/architecture.md."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, MetaData, Table, Text

FORMAT_VERSION = "1"
APPLICATION_ID = 0x53434B50  # "SCKP" in the SQLite header

metadata = MetaData()


def _table(name: str, /, *extra: Column[str], **columns: type[Text | Integer | Boolean]) -> Table:
    """The first named column is the primary key. Lists and nested values are JSON text."""
    made = [Column(each, kind(), nullable=False, primary_key=not at) for at, (each, kind) in enumerate(columns.items())]
    return Table(name, metadata, *made, *extra)


def _reference(name: str, target: str) -> Column[str]:
    return Column(name, Text, ForeignKey(target, deferrable=True, initially="DEFERRED"), nullable=False, index=True)


settings = _table("settings", id=Text, value=Text)
players = _table("players", id=Text, name=Text, label=Text, withdrawn=Boolean, playoffs=Text)
sheets = _table(
    "sheets", id=Text, game=Text, number=Text, date=Text, status=Text, kept=Text, first_dealer=Integer, details=Text
)
seats = _table(
    "seats",
    _reference("sheet", "sheets.id"),
    _reference("player", "players.id"),
    id=Text,
    position=Integer,
    scores=Text,
)
prizes = _table(
    "prizes",
    id=Text,
    position=Integer,
    kind=Text,
    game=Text,
    place=Integer,
    title=Text,
    thing=Text,
    cents=Integer,
    chosen=Text,
    reason=Text,
)
aliases = _table("aliases", id=Text, target=Text)
conflicts = _table("conflicts", id=Text, kind=Text, record=Text, part=Text, others=Text)
journal = _table(
    "journal",
    seq=Integer,
    uid=Text,
    at=Text,
    author=Text,
    action=Text,
    root=Text,
    via=Text,
    description=Text,
    touches=Text,
    rows=Text,
)
