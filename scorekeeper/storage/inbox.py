"""Submissions, which are stored outside the journal."""

import json
import time
from collections.abc import Iterable, Mapping

from sqlalchemy import Connection

from scorekeeper.event.inbox.step_log import Step
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.plain import by_name, reader
from scorekeeper.storage.codec import to_json
from scorekeeper.storage.schema import submissions


def read(connection: Connection) -> tuple[dict[str, Submission], int]:
    """All of them, and the latest stamp."""
    rows = connection.execute(submissions.select()).all()
    found = {row.id: Submission(row.id, tuple(map(reader(Step), json.loads(row.steps)))) for row in rows}
    return found, max((row.stamp for row in rows), default=0)


def next_stamp(last: int) -> int:
    """From the clock, so that two copies never give different writes the same one."""
    return max(last + 1, time.time_ns() // 1000)


def includes(found: Mapping[str, Submission], wanted: Iterable[Submission]) -> bool:
    """Whether each is there, as it is or as it later became."""
    return all((now := found.get(each.id)) and now.includes(each) for each in wanted)


def write(connection: Connection, changed: Iterable[Submission], stamp: int) -> None:
    if rows := [{"id": each.id, "steps": to_json(by_name(each.steps)), "stamp": stamp} for each in changed]:
        connection.execute(submissions.insert().prefix_with("OR REPLACE"), rows)
