"""The desk: the one path that every change takes. Any thread may use it."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from scorekeeper.desk.draft import Draft
from scorekeeper.desk.guards import LOCKED
from scorekeeper.desk.turns import Turns
from scorekeeper.errors import (
    DamagedFileError,
    MissingFileError,
    NewerFormatError,
    RefusedError,
    ReplacedError,
    StorageError,
)
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.model import Event, Key
from scorekeeper.event.scoring.results import Results
from scorekeeper.storage import backups, photos
from scorekeeper.storage.copying import Memory, create_file, write_copy
from scorekeeper.storage.database import Database
from scorekeeper.storage.event_file import EventFile, Writer, new_entry
from scorekeeper.storage.journal import Action, touches_text
from scorekeeper.storage.journal import JournalEntry as JournalEntry
from scorekeeper.storage.lost_work import mark_backup_if_ahead

Listener = Callable[[set[Key] | None], None]  # told which records changed, or None if any may have


class Trouble(NamedTuple):
    """The file is no longer the one that was opened. Nothing is written until that is settled."""

    error: StorageError
    backup: Path | None  # of what is in memory
    signature: tuple[int, ...]  # of the file as it was found


class Desk:
    """Readers take `results`, `inbox` and the two steps, which a later change replaces and never alters.

    Listeners are called in the writer's turn, on the thread that wrote, so they must be quick.
    """

    def __init__(self, path: Path, organizer: str) -> None:
        self.file = EventFile(path)
        self.path, self.organizer = self.file.database.path, organizer
        self.results, self.inbox = Results(self.file.event), self.file.contents.inbox
        self.next_undo: JournalEntry | None = None
        self.next_redo: JournalEntry | None = None
        self.trouble: Trouble | None = None
        self.listeners: list[Listener] = []
        self.inbox_listeners: list[Callable[[], object]] = []
        self._turns, self._writing = Turns(), False
        self._backing_up = threading.Lock()
        self._backed_up: tuple[Event, Mapping[str, Submission]] | None = None
        self.file.take_changes()
        self._announce()

    @classmethod
    def create(cls, path: Path, event: Event, organizer: str, pictures: Iterable[bytes] = ()) -> "Desk":
        create_file(path, event, pictures)
        return cls(path, organizer)

    @property
    def event(self) -> Event:
        return self.results.event

    @property
    def undo_text(self) -> str:
        return step.description if (step := self.next_undo) else ""

    @property
    def redo_text(self) -> str:
        return step.description if (step := self.next_redo) else ""

    def by(self, author: str) -> "Signed":
        """For a command that is not the organizer's own."""
        return Signed(self, author)

    @contextmanager
    def turn(self, *, wait: bool = True) -> Iterator[bool]:
        """While it lasts, no other thread changes the event. Yields False only if told not to wait."""
        with self._turns.take(wait=wait) as mine:
            if not mine:
                yield False
                return
            assert not self._writing, "inside a command, give its draft to other commands, and not the desk"
            try:
                yield True
            finally:
                self._announce()

    @contextmanager
    def _watching_the_file(self) -> Iterator[None]:
        """Trouble lasts until the file changes, as the next read or write may well miss the damaged part."""
        trouble, signature = self.trouble, self.file.database.signature()
        if trouble and trouble.signature == signature:
            raise trouble.error.with_traceback(None)
        try:
            if trouble and signature:
                self.file.database.check()
            yield
        except (ReplacedError, DamagedFileError, MissingFileError, NewerFormatError) as error:
            backup = trouble.backup if trouble else None
            if not backup:
                reason = backups.RESCUED if signature else backups.ROUTINE  # a stick may be pulled many times
                with suppress(StorageError):
                    backup, _ = self._back_up(Memory.of(self.file.contents), reason)
            self.trouble = Trouble(error, backup, signature)
            raise
        self.trouble = None

    @contextmanager
    def _writer(self) -> Iterator[Writer]:
        with self.turn(), self._watching_the_file(), self.file.writing() as writer:
            self._writing = True
            try:
                yield writer
            finally:
                self._writing = False

    def _latest(self) -> Results:
        return self.results if self.file.event is self.event else Results(self.file.event)

    @contextmanager
    def change(self, author: str | None = None) -> Iterator[Draft]:
        """One transaction and one undo step. If anything fails, nothing changes."""
        author = self.organizer if author is None else author
        with self._writer() as writer:
            draft = Draft(self._latest(), author, self.file.contents.inbox)
            yield draft
            changes, touches = draft.finish()
            if changes or draft.adopted:
                entry = new_entry(Action.DO, author, draft.description, touches_text(touches))
                writer.write(changes, entry, draft.adopted)
            writer.submit(draft.submissions)

    def undo(self, step: JournalEntry | None) -> str:
        """`step` is the `next_undo` that was on show. If another has come on top of it, nothing is undone."""
        with self._writer() as writer:
            if self.file.event.is_final:
                raise RefusedError(LOCKED)
            return writer.reverse(Action.UNDO, self.organizer, step)

    def redo(self, step: JournalEntry | None) -> str:
        # Nothing but the reopening can be waiting to be redone on a locked event.
        with self._writer() as writer:
            return writer.reverse(Action.REDO, self.organizer, step)

    def submit(self, submission_id: str, revise: Callable[[Submission, Results], Submission]) -> Submission:
        """Stores the steps that `revise` adds, outside the undo stack. A new submission has none to begin with."""
        with self._writer() as writer:
            old = self.file.contents.inbox.get(submission_id) or Submission(submission_id)
            new = revise(old, self._latest())
            if new != old:
                writer.submit([new])
        return new

    def add_photo(self, picture: bytes) -> str:
        """Returns its hash, for a sheet, a submission or the logo to name."""
        with suppress(StorageError):  # the next backup tries again, and says so if it cannot
            photos.shelve(picture)
        with self._writer() as writer:
            return writer.add_photo(picture)

    def photo(self, photo_hash: str) -> bytes | None:
        return photos.read(self.file.database, photo_hash)

    def refresh(self, *, wait: bool = True) -> None:
        """Takes in what other programs have written. Without `wait`, it gives up if another thread is writing."""
        with self.turn(wait=wait) as mine:
            if mine:
                with self._watching_the_file():
                    self.file.refresh()

    def memory(self) -> Memory:
        """As late as the file allows."""
        with self.turn():
            with suppress(StorageError):
                self.refresh()
            return Memory.of(self.file.contents)

    def history(self, sheet_id: str = "") -> list[JournalEntry]:
        """Newest first: the whole event's, or one sheet's."""
        event, entries, _ = self.memory()
        if sheet_id:
            ids = [sheet_id, *(alias.id for alias in event.aliases.values() if alias.target == sheet_id)]
            entries = [entry for entry in entries if any(each in entry.touches for each in ids)]
        told = [entry._replace(description=entry.what_happened) for entry in entries]
        return sorted(told, key=lambda entry: entry.at, reverse=True)

    def back_up(self, reason: str = "") -> None:
        """With no reason it is the routine backup, which is skipped when nothing has changed."""
        memory, sound = self.memory(), True
        with self._backing_up:  # so that closing waits for one that is under way
            if last := self._backed_up:
                changed = last[0] is not memory.event or last[1] is not memory.inbox
            else:
                changed = backups.changed_since_backup(self.path)
                steps = self.file.contents.history.ever_seen()
                mark_backup_if_ahead(self.path, memory.event.details.ids, steps, self.file.contents.inbox)
            if reason or changed:
                _, sound = self._back_up(memory, reason or backups.ROUTINE)
            self._backed_up = memory.event, memory.inbox
        if not sound:
            with suppress(StorageError), self.turn(), self._watching_the_file():
                self.file.database.check()

    def _back_up(self, memory: Memory, reason: str) -> tuple[Path, bool]:
        """Also says whether the file could be copied."""
        path = backups.backup_path(self.path, reason)
        with backups.new_backup(path) as scratch:
            copy = Database(scratch, "The backup")
            sound = write_copy(self.file.database, memory, self.organizer, copy, with_photos=False)
        return path, sound

    def _announce(self) -> None:
        contents = self.file.contents
        done, undone = contents.history.done, contents.history.undone
        self.next_undo, self.next_redo = done[-1] if done else None, undone[-1] if undone else None
        inbox_changed, self.inbox = contents.inbox is not self.inbox, contents.inbox
        if contents.event is not self.event:
            changed = self.file.take_changes()
            if contents.event.games != self.event.games:  # which changes every sheet of that game
                changed = None
            self.results = Results(contents.event) if changed is None else self.results.after(contents.event, changed)
            for listener in list(self.listeners):
                listener(changed)
        for inbox_listener in list(self.inbox_listeners) if inbox_changed else ():
            inbox_listener()


class Signed(NamedTuple):
    desk: Desk
    author: str

    def change(self) -> AbstractContextManager[Draft]:
        return self.desk.change(self.author)
