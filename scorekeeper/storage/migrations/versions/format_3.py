"""Submissions as logs of steps, room for more fields in most tables, and remembered import mappings.

This module knows both formats by field name, and uses none of the product's classes, which will move on.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

Row = dict[str, Any]

_GIVEN_DETAILS = ("games", "groups", "players", "seats", "prizes", "sources")
_BUILT_IN = ("rummy", "golf")

_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def upgrade() -> None:
    connection, tables = op.get_bind(), sa.MetaData()
    tables.reflect(connection, only=("journal", "sheets", "seats", "games", "aliases", "submissions"))

    def read(table: str) -> list[Row]:
        return [dict(row) for row in connection.execute(tables.tables[table].select()).mappings()]

    def rewrite(table: str, key: str, column: str, values: dict[Any, str]) -> None:
        held = tables.tables[table]
        update = held.update().where(held.c[key] == sa.bindparam("key")).values({column: sa.bindparam("value")})
        if values:
            connection.execute(update, [{"key": key, "value": value} for key, value in values.items()])

    journal = [entry | {"changes": json.loads(entry["changes"])} for entry in read("journal")]
    games = {row["id"]: row for row in (*_rows_ever_in("games", journal), *read("games"))}
    sent = {row["id"]: json.loads(row["submission"]) for row in read("submissions")}
    logs = {key: _steps(each, games.get(each["game"])) for key, each in sent.items()}
    sheets = read("sheets")
    changed_since = set(_changed_since_accepted(sheets, read("seats"), sent))
    seen = {key: [f"{key}/{s['author']}/{s['number']}" for s in logs[key]] for key in logs.keys() - changed_since}
    entered_as = _entered_as(journal, {row["id"] for row in read("aliases")})

    def upgraded(table: str, row: Row) -> Row:
        """What a row becomes, whether it stands in its table or in the journal."""
        if table != "sheets":
            return row | {"details": "{}"} if table in _GIVEN_DETAILS else row
        details = json.loads(row["details"])
        added = {
            "steps_seen": sorted(name for each in details.get("submissions", ()) for name in seen.get(each, ())),
            "entered_as": sorted(entered_as.get(row["id"], ())),
        }
        return row | {"details": _json(details | {name: value for name, value in added.items() if value})}

    def upgraded_changes(changes: list[Any]) -> str:
        return _json([[table, *(row and upgraded(table, row) for row in rows)] for table, *rows in changes])

    rewrite("sheets", "id", "details", {row["id"]: upgraded("sheets", row)["details"] for row in sheets})
    rewrite("journal", "seq", "changes", {entry["seq"]: upgraded_changes(entry["changes"]) for entry in journal})
    rewrite("submissions", "id", "submission", {key: _json(steps) for key, steps in logs.items()})
    op.alter_column("submissions", "submission", new_column_name="steps")
    for table in _GIVEN_DETAILS:
        op.add_column(table, sa.Column("details", sa.Text, nullable=False, server_default="{}"))
    op.create_table(
        "mappings", sa.Column("id", sa.Text, primary_key=True), sa.Column("details", sa.Text, nullable=False)
    )


def _rows_ever_in(table: str, journal: list[Row]) -> Iterator[Row]:
    return (row for entry in journal for name, *rows in entry["changes"] if name == table for row in rows if row)


def _steps(sent: Row, game: Row | None) -> list[Row]:
    """Format 2 kept only how a sheet stood, and each phone's count of steps.

    What the table wrote becomes its keeper's last step, so a copy that had got further replaces it. The rest becomes an
    organizer's step that is named by its content, so two copies that differ are both kept.
    """
    reached = {each["phone"]: each["step"] for each in sent["steps"]}
    writer = sent["keeper"] if sent["keeper"] in reached else max(sorted(reached), key=reached.__getitem__, default="")
    name = sha256(_json(sent).encode()).hexdigest()[:16]
    if not writer:
        writer = name[::-1]
        reached[writer] = 1
    written = _cells(sent["columns"])
    table = {part: sent[part] for part in ("origin", "game", "sheet", "number", "date")} | written
    table |= {"dealer": sent["first_dealer"], "keeper": [sent["keeper"], sent["keeper_name"]]}
    table["stage"] = "handed in" if sent["stage"] == "handed in" else "playing"
    if sent["columns"]:
        table["rounds"] = len(sent["columns"][0]["entries"])
    if sent["photos"]:
        table["photo"] = sent["photos"][0]
    if game and game["id"] not in _BUILT_IN:
        table["spec"] = json.dumps(game | {"hidden": bool(game["hidden"])})
    corrected = _cells(sent["corrected"] or sent["columns"])
    desk = {part: corrected.get(part) for part in written | corrected if corrected.get(part) != written.get(part)}
    desk |= {"stage": sent["stage"], "note": sent["note"]}
    desk |= {f"agreed/{each['column']:02}": each["phone"] for each in sent["confirmed"]}

    def step(author: str, by_table: bool, seen: dict[str, int], says: Row, at: str) -> Row:
        fields = {"author": author, "number": reached.get(author, 1), "by_table": by_table}
        return fields | {"seen": sorted(seen.items()), "says": sorted(says.items()), "at": at}

    others = {phone: number for phone, number in sorted(reached.items()) if phone != writer}
    return [
        *(step(phone, True, {}, {}, sent["started_at"]) for phone in others),
        step(writer, True, others | {writer: reached[writer] - 1}, table, sent["started_at"]),
        step(name, False, reached, desk, sent["changed_at"]),
    ]


def _cells(columns: list[Row]) -> Row:
    cells: Row = {}
    for at, column in enumerate(columns):
        cells[f"name/{at:02}"] = [column["player"], column["name"]]
        entries = enumerate((column["paper_total"], *column["entries"]))
        cells |= {f"score/{at:02}/{number}": entry for number, entry in entries if entry is not None}
    return cells


def _changed_since_accepted(sheets: list[Row], seats: list[Row], sent: dict[str, Row]) -> Iterator[str]:
    """Format 2 hid what a merge brought for an accepted sheet. It shows as a difference that no correction explains."""
    entries = defaultdict(list)
    for seat in seats if sent else ():
        entries[seat["sheet"]].append(seat["entries"])
    for sheet in sheets:
        details = json.loads(sheet["details"])
        phones = [key for key in details.get("submissions", ()) if key in sent and sent[key]["origin"] == "phone"]
        from_a_phone = any(typist.endswith(" phone") for typist in details.get("entered_by", ()))
        if len(phones) == 1 and from_a_phone and sheet["kept"] == "rounds":
            columns = sent[phones[0]]["corrected"] or sent[phones[0]]["columns"]
            corrected = {each["round"] for each in details.get("corrections", ())}
            typed = zip(*map(json.loads, entries[sheet["id"]]), strict=True)
            rounds = zip(typed, zip(*(column["entries"] for column in columns), strict=True), strict=False)
            if any(n not in corrected and set(there) - {None, *here} for n, (here, there) in enumerate(rounds, 1)):
                yield phones[0]


def _entered_as(journal: list[Row], merged_away: set[str]) -> dict[str, set[str]]:
    """By sheet, the players since merged into others whom the journal shows on it."""
    found = defaultdict(set)
    for seat in _rows_ever_in("seats", journal) if merged_away else ():
        if seat["player"] in merged_away:
            found[seat["sheet"]].add(seat["player"])
    for entry in journal if merged_away else ():
        for kind, record, parts in json.loads(entry["touches"]):
            if kind == "sheets":
                found[record] |= merged_away.intersection(piece for part in parts for piece in part.split("/"))
    return found
