"""Records as table rows, and back."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Delete, Insert, bindparam

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.merge.parts import value_by_name, value_from_names
from scorekeeper.event.model import KINDS, SINGLES, Changes, Key, Record
from scorekeeper.event.names.text import THE_ONE
from scorekeeper.event.plain import by_name, field_readers, reader
from scorekeeper.event.records.details import Details
from scorekeeper.event.records.merges import Conflict
from scorekeeper.event.sheets.entries import from_plain, to_plain
from scorekeeper.event.sheets.sheet import Kept, Seat, Sheet, Status
from scorekeeper.storage import schema

Row = dict[str, Any]
RowChange = tuple[str, Row | None, Row | None]  # the table, before and after

_IDS_IN_A_QUERY = 500

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@cache
def _columns(kind: str) -> dict[str, type]:
    return {column.name: type(column.type) for column in schema.metadata.tables[kind].columns}


def _rows_of(record: Record | None) -> dict[tuple[str, str], Row]:
    if record is None:
        return {}
    kind = KINDS[type(record)]
    if isinstance(record, Sheet):
        return _sheet_rows(record)
    if isinstance(record, HouseRules):
        return _field_rows(kind, record.differences(HouseRules()))
    fields = by_name(record)
    if isinstance(record, Details):
        defaults = by_name(Details())
        return _field_rows(kind, {name: value for name, value in fields.items() if value != defaults[name]})
    if isinstance(record, Conflict):
        fields["others"] = [value_by_name(record.part, value) for value in record.others]
    fields["details"] = _details_of(kind, record)
    row = {name: to_json(fields[name]) if of is schema.Json else fields[name] for name, of in _columns(kind).items()}
    return {(kind, record.id): row}


def _details_of(table: str, record: Any) -> Row:
    values = ((name, getattr(record, name)) for name in schema.DETAILS.get(table, "").split())
    return {name: by_name(value) for name, value in values if value != record._field_defaults[name]}


def _from_details(record_type: type, details: str) -> Row:
    if details == "{}":
        return {}
    readers = field_readers(record_type)
    return {name: readers[name](value) for name, value in json.loads(details).items()}


def _field_rows(kind: str, fields: Mapping[str, object]) -> dict[tuple[str, str], Row]:
    return {(kind, name): {"id": name, "value": to_json(value)} for name, value in fields.items()}


def _sheet_rows(sheet: Sheet) -> dict[tuple[str, str], Row]:
    rows: dict[tuple[str, str], Row] = {
        ("sheets", sheet.id): {
            "id": sheet.id,
            "game": sheet.game,
            "number": sheet.number,
            "date": sheet.date,
            "status": str(sheet.status),
            "kept": str(sheet.kept),
            "first_dealer": sheet.first_dealer,
            "details": to_json(_details_of("sheets", sheet)),
        }
    }
    for position, seat in enumerate(sheet.seats):
        seat_id = f"{sheet.id}/{position}"
        rows["seats", seat_id] = {
            "id": seat_id,
            "position": position,
            "entries": to_json(list(map(to_plain, seat.entries))),
            "paper_total": seat.paper_total,
            "details": to_json(_details_of("seats", seat)),
            "sheet": sheet.id,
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
    return {
        ("sheets", row["sheet"]) if table == "seats" else (table, THE_ONE if table in SINGLES else row["id"])
        for table, row in rows
    }


@cache
def _statements(name: str) -> tuple[Delete, Insert]:
    """Building them takes longer than running them."""
    table = schema.metadata.tables[name]
    return table.delete().where(table.c.id == bindparam("gone")), table.insert()


def write_rows(connection: Connection, changes: list[RowChange]) -> None:
    """Foreign keys are checked at the commit, so the order does not matter."""
    for name in dict.fromkeys(table for table, _, _ in changes):
        here = [(old, new) for each, old, new in changes if each == name]
        delete, insert = _statements(name)
        # A field may have a row that holds its default, which `before` does not show.
        if gone := [{"gone": row["id"]} for old, new in here if (row := old or (new if name in SINGLES else None))]:
            connection.execute(delete, gone)
        if fresh := [new for _, new in here if new]:
            connection.execute(insert, fresh)


def read_records(connection: Connection, games: Mapping[str, Game], keys: Collection[Key] | None = None) -> Changes:
    """All records, or those with the given keys. One that is no longer there is None."""
    found: Changes = dict.fromkeys(keys or ())
    for record_type, kind in KINDS.items():
        ids = None if keys is None else [record_id for each, record_id in keys if each == kind]
        records: Sequence[Record]
        if ids == []:
            continue
        if kind in SINGLES:
            fields = {name: json.loads(value) for name, value in _select(connection, kind, "id", None)}
            records = [reader(Details)(fields) if record_type is Details else HouseRules().with_settings(fields)]
        elif record_type is Sheet:
            fresh = {game.id: game for game in found.values() if isinstance(game, Game)}
            records = _read_sheets(connection, {**games, **fresh}, ids)
        else:
            records = [_record(record_type, kind, row) for row in _select(connection, kind, "id", ids)]
        found |= {(kind, record.id): record for record in records}
    return found


def _select(connection: Connection, name: str, column: str, ids: list[str] | None) -> Iterator[Any]:
    table = schema.metadata.tables[name]
    if ids is None:
        yield from connection.execute(table.select())
        return
    for start in range(0, len(ids), _IDS_IN_A_QUERY):
        yield from connection.execute(table.select().where(table.c[column].in_(ids[start : start + _IDS_IN_A_QUERY])))


def _record(record_type: type, kind: str, row: Any) -> Record:
    fields: Row = {
        name: json.loads(value) if of is schema.Json else value
        for (name, of), value in zip(_columns(kind).items(), row, strict=True)
    }
    fields |= fields.pop("details", {})
    if record_type is Conflict:
        fields["others"] = [value_from_names(fields["part"], value) for value in fields["others"]]
    record: Record = reader(record_type)(fields)
    return record


def _read_sheets(connection: Connection, games: Mapping[str, Game], ids: list[str] | None) -> list[Sheet]:
    seats = defaultdict(list)
    for _, position, text, paper_total, details, sheet_id, player in _select(connection, "seats", "sheet", ids):
        entries = json.loads(text)
        entries = tuple(map(from_plain, entries) if '"' in text else entries)
        seats[sheet_id].append((position, Seat(player, entries, paper_total, **_from_details(Seat, details))))
    return [_sheet(row, games, seats[row[0]]) for row in _select(connection, "sheets", "id", ids)]


def _sheet(row: Any, games: Mapping[str, Game], seats: list[tuple[int, Seat]]) -> Sheet:
    sheet_id, game, number, date, status, kept, first_dealer, details = row
    if any(len(seat.entries) != games[game].rounds for _, seat in seats):
        raise ValueError(f"sheet {number} has the wrong number of scores")
    in_order = tuple(seat for _, seat in sorted(seats))
    more = _from_details(Sheet, details)
    return Sheet(sheet_id, games[game], number, date, Status(status), Kept(kept), first_dealer, in_order, **more)
