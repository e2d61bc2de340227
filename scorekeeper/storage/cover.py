"""Reading what an event is called and how big it is, without opening it."""

import json
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import column, func, select, table

from scorekeeper.event.records.details import Details, Final
from scorekeeper.storage.database import Database


class Cover(NamedTuple):
    details: Details  # only its name, place, days and whether it is final
    players: int
    sheets: int


def read_cover(path: Path) -> Cover:
    """A file in an older format is not upgraded."""
    database = Database(path)
    database.require_event_file()
    with database.transaction() as connection, database.decoding():
        details = "settings" if database.format_version(connection) == "1" else "details"
        rows = connection.execute(table(details, column("id"), column("value")).select())
        values = {key: json.loads(value) for key, value in rows}
        players, sheets = (
            connection.execute(select(func.count()).select_from(table(name))).scalar_one()
            for name in ("players", "sheets")
        )
        name, place, first, last = (str(values.get(key, "")) for key in ("name", "place", "first_day", "last_day"))
    final = Final("", "") if values.get("final") else None
    return Cover(Details(name=name, place=place, first_day=first, last_day=last, final=final), players, sheets)
