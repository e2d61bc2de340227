"""Submissions, which are stored outside the journal."""

import json
from collections.abc import Iterable

from sqlalchemy import Connection

from scorekeeper.event.model.plain import by_name, reader
from scorekeeper.event.model.submissions import Submission
from scorekeeper.storage.codec import to_json
from scorekeeper.storage.schema import REPLACE, SELECT, statement


def read_after(connection: Connection, stamp: int) -> tuple[dict[str, Submission], int]:
    """Those written since `stamp`, and the latest stamp."""
    rows = connection.exec_driver_sql(f"{statement(SELECT, 'submissions')} WHERE stamp > ?", (stamp,)).all()
    found = {row.id: reader(Submission)(json.loads(row.submission)) for row in rows}
    return found, max((row.stamp for row in rows), default=stamp)


def write(connection: Connection, changed: Iterable[Submission], stamp: int) -> None:
    if rows := [{"id": each.id, "submission": to_json(by_name(each)), "stamp": stamp} for each in changed]:
        connection.exec_driver_sql(statement(REPLACE, "submissions"), rows)
