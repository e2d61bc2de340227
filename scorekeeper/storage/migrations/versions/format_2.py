"""Games, groups, pairs, details, past results, sources, submissions and photos.

This module knows both formats by field name, and uses none of the product's classes, which will move on.
"""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

Row = dict[str, Any]
Rows = dict[tuple[str, str], Row]  # by table and id

_OLD_TABLES = ("seats", "settings", "players", "sheets", "prizes", "aliases", "conflicts")
_DETAILS = ("name", "currency", "ceremony", "final", "announced")
_WISHES = ("together", "apart")
_RESCUE = "Rescued the event when "
# A column is text unless marked: i for an integer, n for one that may be null, b for a boolean, x for bytes.
_TABLES = {
    "details": "id value",
    "house": "id value",
    "games": "id title rounds:i wins lowest:n highest:n checker long_title unit min_players:i zero_title position:i "
    "hidden:b",
    "groups": "id name",
    "players": "id name label withdrawn:b playoffs former_names groups gone_home:b no_prize:b table:i",
    "sheets": "id game number date status kept first_dealer:i details",
    "seats": "id position:i entries paper_total:n",
    "prizes": "id position:i kind game place:i title thing cents:i chosen reason group games",
    "pairs": "id relation one other",
    "past": "id name place first_day last_day edition:i games awards",
    "sources": "id sheet file place game number date columns",
    "aliases": "id target",
    "conflicts": "id kind record part others",
    "submissions": "id submission",
    "photos": "id picture:x",
}
_GAMES = (
    ("rummy", "Rummy", 13, "low", 0, None, "rummy", "Progressive Rummy", "round", 2, "Rounds won", 0, False),
    ("golf", "Golf", 9, "low", 0, 35, "golf", "Golf solitaire", "hole", 1, "Holes cleared", 1, False),
)

_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def upgrade() -> None:
    connection = op.get_bind()

    def read(table: str) -> list[Row]:
        return [dict(row) for row in connection.exec_driver_sql(f"SELECT * FROM {table} ORDER BY rowid").mappings()]

    rows = _upgraded((table, row) for table in _OLD_TABLES for row in read(table))
    entries = read("journal")
    event_id = _json(_event_id(entries, rows))
    rows |= {("details", name): {"id": name, "value": event_id} for name in ("event_id", "series_id")}
    for table in _OLD_TABLES:
        op.drop_table(table)
    for name, columns in _TABLES.items():
        made = op.create_table(name, *map(_column, columns.split()), *_indexed_columns(name))
        fresh = [row for (table, _), row in rows.items() if table == name]
        if name == "games":
            fresh = [dict(zip(made.c.keys(), game, strict=True)) for game in _GAMES]
        if fresh:
            op.bulk_insert(made, fresh)
    reversed_steps = {entry["root"] for entry in entries if entry["root"] != entry["uid"]}
    if entries:
        connection.execute(
            sa.text("UPDATE journal SET action = :action, touches = :touches, rows = :rows WHERE seq = :seq"),
            [_upgraded_entry(entry, reversed_steps) for entry in entries],
        )
    # A window of the first release checks the format only on opening. This makes each of its writes fail whole.
    op.execute('ALTER TABLE journal RENAME COLUMN "rows" TO changes')


def _column(text: str) -> sa.Column[Any]:
    name, _, mark = text.partition(":")
    kind: Any = {"": sa.Text, "i": sa.Integer, "n": sa.Integer, "b": sa.Boolean, "x": sa.LargeBinary}[mark]
    return sa.Column(name, kind, nullable=mark == "n", primary_key=name == "id")


def _indexed_columns(table: str) -> list[sa.Column[Any]]:
    def reference(name: str) -> sa.Column[str]:
        key = sa.ForeignKey(f"{name}s.id", name=f"fk_seats_{name}", deferrable=True, initially="DEFERRED")
        return sa.Column(name, sa.Text, key, nullable=False, index=True)

    if table == "seats":
        return [reference("sheet"), reference("player")]
    return [sa.Column("stamp", sa.Integer, nullable=False, index=True)] if table == "submissions" else []


def _event_id(entries: list[Row], rows: Rows) -> str:
    """Copies of one event share their first step, so they get one id wherever each is upgraded."""
    seed = entries[0]["uid"] if entries else _json(sorted(rows.items()))
    return sha256(seed.encode()).hexdigest()[:16]


def _upgraded(rows: Iterable[tuple[str, Row]]) -> Rows:
    return {(table, new["id"]): new for old_table, row in rows for table, new in upgrade_row(old_table, row)}


def upgrade_row(table: str, row: Row) -> list[tuple[str, Row]]:
    """What a row becomes, whether it stands in its table or in the journal."""
    if table == "settings":
        return _setting(row["id"], json.loads(row["value"]))
    if table == "players":
        playoffs = _json(_part("playoffs", json.loads(row["playoffs"])))
        row = row | {"withdrawn": bool(row["withdrawn"]), "playoffs": playoffs, "former_names": "[]", "groups": "[]"}
        row |= {"gone_home": False, "no_prize": False, "table": 0}
    elif table == "seats":
        paper_total, *entries = json.loads(row["scores"])
        row = {name: value for name, value in row.items() if name != "scores"}
        row |= {"entries": _json(entries), "paper_total": paper_total}
    elif table == "sheets" and (checked := (details := json.loads(row["details"])).get("verification")):
        checked |= {"method": "retyping" if checked.pop("retyped") else "paper", "misadded": False}
        row = row | {"details": _json(details)}
    elif table == "prizes":
        row = row | {"group": "", "games": "[]"}
    elif table == "conflicts" and row["kind"] == "settings":
        row = row | {"id": f"house:event:{row['record']}", "kind": "house", "record": "event", "part": row["record"]}
    elif table == "conflicts":
        row = row | {"others": _json([_part(row["part"], value) for value in json.loads(row["others"])])}
    return [(table, row)]


def _setting(name: str, value: Any) -> list[tuple[str, Row]]:
    if name in _WISHES:
        return [
            ("pairs", {"id": f"seating/{one}/{other}", "relation": name, "one": one, "other": other})
            for one, other in map(sorted, value)
        ]
    if name == "final":
        value = _named("by at", value)
    elif name == "announced":
        value = [_named("prize player name", [prize, *winner]) for prize, winners in value for winner in winners]
    return [("details" if name in _DETAILS else "house", {"id": name, "value": _json(value)})]


def _part(part: str, value: Any) -> Any:
    if value is None:
        return None
    if part == "playoffs":
        return [_named("game number position", each) for each in value]
    if part == "award":
        return _named("kind game place group games", [*value, "", []])
    return _named("hole title deal best best_no_wrap", value) if part.startswith("deal/") else value


def _named(names: str, values: list[Any]) -> Row:
    return dict(zip(names.split(), values, strict=True))


def _upgraded_entry(entry: Row, reversed_steps: set[str]) -> Row:
    old_rows = json.loads(entry["rows"])
    before, after = (_upgraded((row[0], row[side]) for row in old_rows if row[side]) for side in (1, 2))
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    touches: dict[tuple[str, str], list[str]] = {}
    for kind, record, parts in json.loads(entry["touches"]):
        if kind != "settings":
            touches[kind, record] = parts
        elif record in _WISHES:
            touches |= {k: ["relation" if k in before and k in after else "*"] for k in changed if k[0] == "pairs"}
        else:
            touches.setdefault(("details" if record in _DETAILS else "house", "event"), []).append(record)
    is_rescue = entry["seq"] == 1 and not entry["via"] and entry["description"].startswith(_RESCUE)
    return {
        "seq": entry["seq"],
        "action": "floor" if is_rescue and entry["uid"] not in reversed_steps else entry["action"],
        "touches": _json([[*key, parts] for key, parts in touches.items()]),
        "rows": _json([[key[0], before.get(key), after.get(key)] for key in changed]),
    }
