"""Records as table rows, and back."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select

from scorekeeper.event.merge.parts import frozen
from scorekeeper.event.model.entries import from_plain, to_plain
from scorekeeper.event.model.games import GAMES
from scorekeeper.event.model.records import KINDS, Changes, Key, Record, key_of
from scorekeeper.event.model.sheet import Correction, HoleDeal, Override, Placement, Ruling, Seat, Sheet, Verification
from scorekeeper.storage import schema

Row = dict[str, Any]
RowChange = tuple[str, Row | None, Row | None]  # the table, before and after

_JSON_COLUMNS = ("value", "playoffs", "chosen", "others")
_SINGLE_DETAILS = {"verification": Verification, "placement": Placement}
_LISTED_DETAILS = {"overrides": Override, "rulings": Ruling, "corrections": Correction, "deals": HoleDeal}
_IDS_IN_A_QUERY = 500

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _rows_of(record: Record | None) -> dict[tuple[str, str], Row]:
    if record is None:
        return {}
    row = record._asdict()
    if not isinstance(record, Sheet):
        return {key_of(record): {name: to_json(v) if name in _JSON_COLUMNS else v for name, v in row.items()}}
    details: Row = {name: value._asdict() for name in _SINGLE_DETAILS if (value := row.pop(name))}
    details |= {name: [each._asdict() for each in values] for name in _LISTED_DETAILS if (values := row.pop(name))}
    if typists := row.pop("entered_by"):
        details["entered_by"] = typists
    del row["seats"]
    rows = {key_of(record): row | {"details": to_json(details)}}
    for position, seat in enumerate(record.seats):
        seat_id = f"{record.id}/{position}"
        scores = to_json([seat.paper_total, *map(to_plain, seat.entries)])
        rows["seats", seat_id] = {
            "id": seat_id,
            "position": position,
            "scores": scores,
            "sheet": record.id,
            "player": seat.player,
        }
    return rows


def row_changes(before: Record | None, after: Record | None) -> Iterator[RowChange]:
    old, new = _rows_of(before), _rows_of(after)
    for key in old | new:
        if old.get(key) != new.get(key):
            yield key[0], old.get(key), new.get(key)


def record_keys(changes: list[RowChange]) -> set[Key]:
    rows = ((table, before or after or {}) for table, before, after in changes)
    return {("sheets", row["sheet"]) if table == "seats" else (table, row["id"]) for table, row in rows}


def write_rows(connection: Connection, changes: list[RowChange]) -> None:
    """Foreign keys are checked at the commit, so the order does not matter."""
    for name in dict.fromkeys(table for table, _, _ in changes):
        table = schema.metadata.tables[name]
        if gone := [{"gone": before["id"]} for each, before, _ in changes if each == name and before]:
            connection.execute(delete(table).where(table.c.id == bindparam("gone")), gone)
        if fresh := [after for each, _, after in changes if each == name and after]:
            connection.execute(insert(table), fresh)


def read_records(connection: Connection, keys: Collection[Key] | None = None) -> Changes:
    """All records, or those with the given keys. One that is no longer there is None."""
    found: Changes = dict.fromkeys(keys or ())
    for record_type, kind in KINDS.items():
        ids = None if keys is None else [record_id for each, record_id in keys if each == kind]
        if record_type is Sheet:
            seats = defaultdict(list)
            for _, position, scores, sheet_id, player in _select(connection, "seats", "sheet", ids):
                seats[sheet_id].append((position, _seat(player, scores)))
            records = [_sheet(row, seats[row[0]]) for row in _select(connection, kind, "id", ids)]
        else:
            names = schema.metadata.tables[kind].c.keys()
            records = [
                record_type(
                    *(frozen(json.loads(v)) if n in _JSON_COLUMNS else v for n, v in zip(names, row, strict=True))
                )
                for row in _select(connection, kind, "id", ids)
            ]
        found |= {(kind, record.id): record for record in records}
    return found


def _select(connection: Connection, name: str, column: str, ids: list[str] | None) -> Iterator[Any]:
    table = schema.metadata.tables[name]
    if ids is None:
        yield from connection.execute(select(table)).all()
        return
    for start in range(0, len(ids), _IDS_IN_A_QUERY):
        yield from connection.execute(select(table).where(table.c[column].in_(ids[start : start + _IDS_IN_A_QUERY])))


def _seat(player: str, scores: str) -> Seat:
    paper_total, *entries = json.loads(scores)
    return Seat(player, tuple(map(from_plain, entries) if '"' in scores else entries), paper_total)


def _sheet(row: Any, seats: list[tuple[int, Seat]]) -> Sheet:
    sheet_id, game, number, date, status, kept, first_dealer, details = row
    if any(len(seat.entries) != GAMES[game].rounds for _, seat in seats):
        raise ValueError(f"sheet {number} has the wrong number of scores")
    in_order = tuple(seat for _, seat in sorted(seats))
    sheet = Sheet(sheet_id, GAMES[game].key, number, date, status, kept, first_dealer, in_order)
    if details == "{}":
        return sheet
    found = json.loads(details)
    fields: Row = {name: kind(**found[name]) for name, kind in _SINGLE_DETAILS.items() if name in found}
    fields |= {name: tuple(kind(**each) for each in found.get(name, ())) for name, kind in _LISTED_DETAILS.items()}
    return sheet._replace(entered_by=tuple(found.get("entered_by", ())), **fields)
