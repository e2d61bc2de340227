"""The current format, by field name. A change here needs a migration; see docs/format.md."""

from typing import Any

from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

FORMAT_VERSION = "3"
APPLICATION_ID = 0x53434B50  # "SCKP" in the SQLite header


class Json(Text):
    """Text that holds JSON, in which a nested record is an object with the fields of `NESTED`."""


class MaybeInteger(Integer):
    """The one kind of column that may be null."""


metadata = MetaData()


def _table(name: str, /, *extra: Column[Any], **columns: type[Text | Integer | Boolean | LargeBinary]) -> Table:
    """The first named column is the primary key."""
    made: list[Column[Any]] = [
        Column(each, kind(), nullable=kind is MaybeInteger, primary_key=not at)
        for at, (each, kind) in enumerate(columns.items())
    ]
    return Table(name, metadata, *made, *extra)


def _reference(name: str, target: str) -> Column[str]:
    return Column(name, Text, ForeignKey(target, deferrable=True, initially="DEFERRED"), nullable=False, index=True)


alembic_version = _table("alembic_version", version_num=Text)
# These two have a row for each field. A field with no row has its default.
details = _table("details", id=Text, value=Json)
house = _table("house", id=Text, value=Json)
games = _table(
    "games",
    id=Text,
    title=Text,
    rounds=Integer,
    wins=Text,
    lowest=MaybeInteger,
    highest=MaybeInteger,
    checker=Text,
    long_title=Text,
    unit=Text,
    min_players=Integer,
    zero_title=Text,
    position=Integer,
    hidden=Boolean,
    details=Json,
)
groups = _table("groups", id=Text, name=Text, details=Json)
players = _table(
    "players",
    id=Text,
    name=Text,
    label=Text,
    withdrawn=Boolean,
    playoffs=Json,
    former_names=Json,
    groups=Json,
    gone_home=Boolean,
    no_prize=Boolean,
    table=Integer,
    details=Json,
)
sheets = _table(
    "sheets", id=Text, game=Text, number=Text, date=Text, status=Text, kept=Text, first_dealer=Integer, details=Json
)
seats = _table(
    "seats",
    _reference("sheet", "sheets.id"),
    _reference("player", "players.id"),
    id=Text,
    position=Integer,
    entries=Json,
    paper_total=MaybeInteger,
    details=Json,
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
    chosen=Json,
    reason=Text,
    group=Text,
    games=Json,
    details=Json,
)
pairs = _table("pairs", id=Text, relation=Text, one=Text, other=Text)
past = _table(
    "past", id=Text, name=Text, place=Text, first_day=Text, last_day=Text, edition=Integer, games=Json, awards=Json
)
sources = _table(
    "sources", id=Text, sheet=Text, file=Text, place=Text, game=Text, number=Text, date=Text, columns=Json, details=Json
)
mappings = _table("mappings", id=Text, details=Json)
aliases = _table("aliases", id=Text, target=Text)
conflicts = _table("conflicts", id=Text, kind=Text, record=Text, part=Text, others=Json)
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
    touches=Json,
    changes=Json,
)
# These two are outside the journal. `stamp` rises with every write, so that another window can find what is new.
submissions = _table("submissions", Column("stamp", Integer, nullable=False, index=True), id=Text, steps=Json)
photos = _table("photos", id=Text, picture=LargeBinary)

# The fields that may stand in each table's `details`. One that has its default is left out.
DETAILS = {
    "games": "",
    "groups": "is_team",
    "players": "short_names team stood_down final_stands",
    "sheets": "entered_by verification placement overrides rulings corrections deals photos submissions "
    "steps_seen entered_as dashes kept_known dealer_known",
    "seats": "penalty",
    "prizes": "",
    "sources": "",
    "mappings": "headings title whole columns rows named ways sample",
}
NESTED = {
    "Details": "id name place first_day last_day logo currency ceremony announcement own_words secret dash final "
    "announced event_id merged_ids series_id edition encoding",
    "Final": "by at left_open",
    "LeftOpen": "kind where message",
    "Announced": "prize player name",
    "Playoff": "game number position",
    "Verification": "by at method entered_it played_in_it misadded",
    "Placement": "evening sitting table begun",
    "Penalty": "points reason",
    "Override": "round covers note by at",
    "Ruling": "at by round player text",
    "Correction": "at by round player old new",
    "DashedCell": "player round",
    "HoleDeal": "hole title deal best best_no_wrap",
    "PastGame": "game title wins standings",
    "PastStanding": "place player name games total average best games_won rounds_won short_of_games",
    "PastAward": "title kind winners",
    "SavedAnswer": "about answer",
    "SourceColumn": "name player entries paper_total penalty",
    "Step": "author number by_table seen says at",
}
