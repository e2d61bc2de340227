"""The desk: the one path that every change takes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.parts import SEATS, changed_parts, frozen, is_seat_part
from scorekeeper.event.model.limits import MAX_PLAYERS, MAX_SHEETS
from scorekeeper.event.model.names import clean_text
from scorekeeper.event.model.records import Changes, Conflict, Event, Key, Player, Record, Setting, key_of
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.scoring.results import Results
from scorekeeper.storage import backups, journal
from scorekeeper.storage.event_file import EventFile, Writer, create_file, now
from scorekeeper.storage.journal import JournalEntry as JournalEntry

Listener = Callable[[set[Key] | None], None]  # told which records changed, or None if any may have

LOCKED = "The results are final, so the event is locked. Reopen it from the To do page to change anything."
DECIDE_FIRST = "The two laptops disagree about this sheet. First decide that, under To do."


class Draft:
    """What a command means to change. `event` stays as it was when the command began."""

    def __init__(self, results: Results, author: str, writer: Writer) -> None:
        self.results, self.event, self.author, self.now = results, results.event, author, now()
        self.journal_entries = writer.entries
        self.changes: Changes = {}
        self.description = ""
        self.touches: dict[Key, list[str]] = {}  # in place of the parts that the change is seen to touch
        self.adopted: list[JournalEntry] = []
        self.allowed_when_final = False

    def put(self, *records: Record) -> None:
        self.changes |= {key_of(record): record for record in records}

    def remove(self, *records: Record) -> None:
        self.changes |= dict.fromkeys(map(key_of, records))

    def set(self, key: str, value: Any) -> None:
        self.changes["settings", key] = None if value is None else Setting(key, frozen(value))

    def sheet(self, sheet_id: str) -> Sheet:
        if sheet_id not in self.event.sheets:
            raise RefusedError("That sheet is no longer in the event.")
        return self.event.sheets[sheet_id]

    def player(self, player_id: str) -> Player:
        if player_id not in self.event.players:
            raise RefusedError("That player is no longer in the event.")
        return self.event.players[player_id]


class Desk:
    def __init__(self, path: Path, organizer: str) -> None:
        self.file = EventFile(path)
        self.path, self.organizer = self.file.database.path, organizer
        self.results = Results(self.file.event)
        self.listeners: list[Listener] = []
        self.file.take_changes()

    @classmethod
    def create(cls, path: Path, name: str, organizer: str, records: Iterable[Record]) -> "Desk":
        title = Setting("name", clean_text(name, "The event's name"))
        create_file(path, [title, *records])
        return cls(path, organizer)

    @property
    def event(self) -> Event:
        return self.results.event

    @property
    def undo_text(self) -> str:
        return self.file.stack.done[-1].description if self.file.stack.done else ""

    @property
    def redo_text(self) -> str:
        return self.file.stack.undone[-1].description if self.file.stack.undone else ""

    @contextmanager
    def change(self) -> Iterator[Draft]:
        """One transaction and one undo step. If anything fails, nothing changes."""
        before = self.event
        try:
            with self.file.writing() as writer:
                draft = Draft(
                    self.results if self.file.event is before else Results(self.file.event), self.organizer, writer
                )
                yield draft
                _write(draft, writer)
        finally:
            self._announce()

    def undo(self) -> str:
        return self._reverse(journal.UNDO)

    def redo(self) -> str:
        return self._reverse(journal.REDO)

    def _reverse(self, action: str) -> str:
        try:
            with self.file.writing() as writer:
                # Nothing but the reopening can be waiting to be redone on a locked event.
                if self.file.event.is_final and action == journal.UNDO:
                    raise RefusedError(LOCKED)
                return writer.reverse(action, self.organizer)
        finally:
            self._announce()

    def refresh(self) -> None:
        self.file.refresh()
        self._announce()

    def history(self, sheet_id: str = "") -> list[JournalEntry]:
        """Newest first: the whole event's, or one sheet's."""
        earlier_ids = [alias.id for alias in self.event.aliases.values() if alias.target == sheet_id]
        entries = self.file.entries([sheet_id, *earlier_ids] if sheet_id else ())
        self._announce()
        told = [entry._replace(description=journal.what_happened(entry)) for entry in entries]
        return sorted(told, key=lambda entry: entry.at, reverse=True)

    def back_up(self, reason: str = "") -> None:
        """With no reason it is the routine backup, which is skipped when nothing has changed."""
        if reason or backups.changed_since_backup(self.path):
            backups.back_up(self.file.database, reason or "automatic")

    def _announce(self) -> None:
        if self.file.event is self.event:
            return
        changed = self.file.take_changes()
        self.results = Results(self.file.event) if changed is None else self.results.after(self.file.event, changed)
        for listener in list(self.listeners):
            listener(changed)


def _undermines(conflict: Conflict, before: Record | None, after: Record | None) -> bool:
    """Whether the versions kept for a decision would no longer fit the sheet."""
    if not isinstance(before, Sheet) or not isinstance(after, Sheet):
        return False
    if conflict.part == SEATS:
        return before.content != after.content
    return is_seat_part(conflict.part) and (before.kept != after.kept or not set(before.players) <= set(after.players))


def _write(draft: Draft, writer: Writer) -> None:
    event = draft.event
    changes = {key: record for key, record in draft.changes.items() if record != event.get(key)}
    if not changes and not draft.adopted:
        return
    if event.is_final and not draft.allowed_when_final:
        raise RefusedError(LOCKED)
    for kind, limit in (("players", MAX_PLAYERS), ("sheets", MAX_SHEETS)):
        growth = sum(bool(new) - bool(event.get(key)) for key, new in changes.items() if key[0] == kind)
        if len(event.records(kind)) + growth > limit:
            raise RefusedError(f"An event can have at most {limit:,} {kind}.")
    for conflict in event.conflicts.values():
        key = conflict.kind, conflict.record
        if key in changes and changes[key] is None:  # nothing is left to decide about a record that has gone
            changes[key_of(conflict)] = None
        elif key in changes and key not in draft.touches and _undermines(conflict, event.get(key), changes[key]):
            raise RefusedError(DECIDE_FIRST)
    seen = {key: changed_parts(event.get(key), new) for key, new in changes.items() if key not in draft.touches}
    touches = {key: parts for key, parts in (seen | draft.touches).items() if parts and key[0] != "conflicts"}
    writer.write(changes, draft.author, draft.description, touches, draft.adopted)


P = ParamSpec("P")
T = TypeVar("T")


def command(verb: Callable[Concatenate[Draft, P], T]) -> Callable[Concatenate[Desk, P], T]:
    """A verb is written against a draft and called with a desk."""

    @wraps(verb)
    def run(desk: Desk, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with desk.change() as draft:
            return verb(draft, *args, **kwargs)

    return run
