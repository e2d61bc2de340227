"""The journal: one append-only list that serves undo, the history and merging."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, insert, or_, select

from scorekeeper.event.model.records import Key
from scorekeeper.storage.codec import RowChange, to_json
from scorekeeper.storage.schema import journal

DO, UNDO, REDO = "do", "undo", "redo"


class JournalEntry(NamedTuple):
    uid: str
    at: str
    author: str
    action: str
    root: str  # the change that this undoes or redoes, or its own uid
    via: str  # the merge that brought it from another copy, or empty
    description: str
    touches: str  # JSON: the kind, id and parts of each record changed


class Step(NamedTuple):
    """What the undo stack needs to know of an entry."""

    seq: int
    uid: str
    action: str
    root: str
    description: str


_ENTRY_COLUMNS = [journal.c[name] for name in JournalEntry._fields]


def what_happened(entry: JournalEntry | Step) -> str:
    return {DO: "", UNDO: "Undid: ", REDO: "Redid: "}[entry.action] + entry.description


def touches_text(touches: dict[Key, list[str]]) -> str:
    return to_json([[*key, parts] for key, parts in touches.items()])


def touched_parts(entries: Sequence[JournalEntry]) -> dict[Key, set[str]]:
    """A change and its undo cancel out."""
    times = Counter(entry.root for entry in entries)
    touched = defaultdict(set)
    for entry in entries:
        if times[entry.root] % 2:
            for kind, record_id, parts in json.loads(entry.touches):
                touched[kind, record_id].update(parts)
    return dict(touched)


def append(connection: Connection, entry: JournalEntry, rows: list[RowChange], adopted: Iterable[JournalEntry]) -> Step:
    if others := [each._replace(via=entry.uid)._asdict() | {"rows": "[]"} for each in adopted]:
        connection.execute(insert(journal), others)
    seq = connection.execute(insert(journal), entry._asdict() | {"rows": to_json(rows)}).lastrowid
    return Step(seq, entry.uid, entry.action, entry.root, entry.description)


def steps_from(connection: Connection, seq: int) -> list[Step]:
    """This file's own entries, from `seq` on."""
    columns = (journal.c[name] for name in Step._fields)
    query = select(*columns).where(journal.c.seq >= seq, journal.c.via == "").order_by(journal.c.seq)
    return [Step(*row) for row in connection.execute(query)]


def read_step(connection: Connection, step: Step) -> tuple[JournalEntry, list[RowChange]]:
    *entry, rows = connection.execute(select(*_ENTRY_COLUMNS, journal.c["rows"]).where(journal.c.seq == step.seq)).one()
    return JournalEntry(*entry), json.loads(rows)


def entries(connection: Connection, merges_in_effect: set[str], about: Sequence[str] = ()) -> list[JournalEntry]:
    """Oldest first, without those brought by a merge that has been undone."""
    query = select(*_ENTRY_COLUMNS).order_by(journal.c.seq)
    if about:
        query = query.where(or_(*(journal.c.touches.contains(each, autoescape=True) for each in about)))
    found = (JournalEntry(*row) for row in connection.execute(query))
    return [entry for entry in found if not entry.via or entry.via in merges_in_effect]


class UndoStack:
    """Rebuilt from the journal, so it survives a restart and is shared by every window on the file."""

    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.head: Step | None = None

    def follow(self, step: Step) -> None:
        self.head = step
        if step.action == UNDO:
            self.undone.append(self.done.pop())
        elif step.action == REDO:
            self.done.append(self.undone.pop())
        else:
            self.done.append(step)
            self.undone.clear()
