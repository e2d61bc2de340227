"""The journal: one append-only list that serves undo, the history and merging."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, select

from scorekeeper.event.model import Key
from scorekeeper.storage.codec import RowChange, to_json
from scorekeeper.storage.schema import journal

NO_TOUCHES = "[]"


class Action(StrEnum):
    DO = "do"
    UNDO = "undo"
    REDO = "redo"
    FLOOR = "floor"  # the file was written afresh from memory, so nothing before this can be undone


class JournalEntry(NamedTuple):
    uid: str
    at: str
    author: str
    action: Action
    root: str  # the change that this undoes or redoes, or its own uid
    via: str  # the merge or rescue that brought it from another file, or empty
    description: str
    touches: str  # JSON: the kind, id and parts of each record changed
    seq: int = 0  # its place in this file

    @property
    def what_happened(self) -> str:
        return {Action.UNDO: "Undid: ", Action.REDO: "Redid: "}.get(self.action, "") + self.description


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


def append(
    connection: Connection, entry: JournalEntry, rows: list[RowChange], adopted: Iterable[JournalEntry], last_seq: int
) -> list[JournalEntry]:
    """Returns the entries as they now stand in the file, with `entry` last."""
    entries = [*(each._replace(via=entry.uid) for each in adopted), entry]
    entries = [each._replace(seq=seq) for seq, each in enumerate(entries, last_seq + 1)]
    changes = f"[{','.join(map(to_json, rows))}]"  # one call for a whole import would keep Python from the window
    values = [each._asdict() | {"changes": "[]" if each.via else changes} for each in entries]
    connection.execute(journal.insert(), values)
    return entries


def entries_after(connection: Connection, seq: int) -> list[JournalEntry]:
    columns = (journal.c[name] for name in JournalEntry._fields)
    rows = connection.execute(select(*columns).where(journal.c.seq > seq).order_by(journal.c.seq))
    return [JournalEntry(uid, at, author, Action(action), *rest) for uid, at, author, action, *rest in rows]


def rows_of(connection: Connection, entry: JournalEntry) -> list[RowChange]:
    text = connection.execute(select(journal.c.changes).where(journal.c.seq == entry.seq)).scalar_one()
    rows: list[RowChange] = json.loads(text)
    return rows


class History:
    """The journal without its rows. Undo is rebuilt from it, so it survives a restart and every window shares it."""

    def __init__(self, entries: Iterable[JournalEntry] = ()) -> None:
        self._entries: list[JournalEntry] = []
        self._floor: set[str] = set()
        self.done: list[JournalEntry] = []
        self.undone: list[JournalEntry] = []
        self.follow(entries)

    @property
    def head(self) -> JournalEntry | None:
        return self._entries[-1] if self._entries else None

    @property
    def last_seq(self) -> int:
        return self._entries[-1].seq if self._entries else 0

    def follow(self, entries: Iterable[JournalEntry]) -> None:
        for entry in entries:
            self._entries.append(entry)
            if entry.via:
                continue
            if entry.action is Action.UNDO:
                self.undone.append(self.done.pop())
            elif entry.action is Action.REDO:
                self.done.append(self.undone.pop())
            elif entry.action is Action.FLOOR:
                self._floor |= {entry.uid, *(each.root for each in self.done)}
                self.done, self.undone = [], []
            else:
                self.done.append(entry)
                self.undone.clear()

    def ever_seen(self) -> set[str]:
        return {entry.uid for entry in self._entries}

    def in_effect(self) -> list[JournalEntry]:
        """Oldest first, without those brought by a merge that has been undone."""
        standing = self._floor | {entry.root for entry in self.done}
        return [entry for entry in self._entries if not entry.via or entry.via in standing]
