"""A draft of one undo step, and the commands that fill it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from scorekeeper.desk.guards import LOCKED, require_sound
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.merge.parts import changed_parts
from scorekeeper.event.model import Changes, Event, Key, Record, key_of
from scorekeeper.event.records.players import Group, Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.storage.event_file import now
from scorekeeper.storage.journal import JournalEntry


class Outcome(NamedTuple):
    changes: Changes
    touches: dict[Key, list[str]]


class Draft:
    """What a command means to change. It reads its own writes, so one command can call another with it.

    Reading `event` or `results` after a `put` copies a table, so a loop over thousands should read them first.
    """

    def __init__(self, results: Results, author: str, inbox: Mapping[str, Submission]) -> None:
        self.author, self.now, self.inbox = author, now(), inbox
        self.before = results.event  # as the whole step found it
        self.description = ""
        self.adopted: list[JournalEntry] = []
        self.submissions: list[Submission] = []  # written with the step, but not undone with it
        self._sealed: list[Outcome] = []
        self._results = results
        self._unapplied: Changes = {}
        self._begin(results.event)

    def _begin(self, base: Event) -> None:
        """These belong to one command, and are checked when it ends or calls another."""
        self._base = base
        self.changes: Changes = {}
        self.touches: dict[Key, list[str]] = {}  # in place of the parts that the change is seen to touch
        self.allowed_when_final = False

    @property
    def results(self) -> Results:
        if self._unapplied:
            changes, self._unapplied = self._unapplied, {}
            self._results = self._results.after(self._results.event.changed(changes), changes)
        return self._results

    @property
    def event(self) -> Event:
        return self.results.event

    def apply(self, changes: Changes) -> None:
        self.changes |= changes
        self._unapplied |= changes

    def put(self, *records: Record) -> None:
        self.apply({key_of(record): record for record in records})

    def remove(self, *records: Record) -> None:
        self.apply(dict.fromkeys(map(key_of, records)))

    def get(self, key: Key) -> Record | None:
        return self._unapplied[key] if key in self._unapplied else self._results.event.get(key)

    def _existing(self, kind: str, record_id: str, noun: str) -> Any:
        if (record := self.get((kind, record_id))) is None:
            raise RefusedError(f"That {noun} is no longer in the event.")
        return record

    def sheet(self, sheet_id: str) -> Sheet:
        sheet: Sheet = self._existing("sheets", sheet_id, "sheet")
        return sheet

    def player(self, player_id: str) -> Player:
        player: Player = self._existing("players", player_id, "player")
        return player

    def game(self, game_id: str) -> Game:
        game: Game = self._existing("games", game_id, "game")
        return game

    def group(self, group_id: str) -> Group:
        group: Group = self._existing("groups", group_id, "group")
        return group

    @contextmanager
    def change(self) -> Iterator["Draft"]:
        """A command within the step. If it fails, the draft is as it was before it."""
        allowed, declared = self.allowed_when_final, self.touches
        self._seal()
        kept = len(self._sealed), len(self.submissions), self.results, self.description
        self._begin(self.event)
        try:
            yield self
            self._seal()
        except BaseException:
            del self._sealed[kept[0] :], self.submissions[kept[1] :]
            self._results, self.description, self._unapplied = kept[2], kept[3], {}
            raise
        finally:
            self._begin(self.event)
            self.allowed_when_final, self.touches = allowed, declared

    def _seal(self) -> None:
        base = self._base
        changes = {key: record for key, record in self.changes.items() if record != base.get(key)}
        if not changes and not self.adopted:
            return
        if base.is_final and not self.allowed_when_final:
            raise RefusedError(LOCKED)
        require_sound(base, changes, self.get, self.touches)
        # Nothing is left to decide about a record that has gone.
        moot = [each for each in base.conflicts.values() if changes.get((each.kind, each.record), each) is None]
        self.remove(*moot)
        changes |= dict.fromkeys(map(key_of, moot))
        seen = {key: changed_parts(base.get(key), new) for key, new in changes.items() if key not in self.touches}
        self._sealed.append(Outcome(changes, seen | self.touches))

    def finish(self) -> Outcome:
        self._seal()
        changes: Changes = {}
        touches: dict[Key, set[str]] = defaultdict(set)
        for outcome in self._sealed:
            changes |= outcome.changes
            for key, parts in outcome.touches.items():
                touches[key].update(parts)
        return Outcome(
            {key: record for key, record in changes.items() if record != self.before.get(key)},
            {key: sorted(parts) for key, parts in touches.items() if parts and key[0] != "conflicts"},
        )


class Clerk(Protocol):
    """Whatever a command can be given to: a desk, `desk.by(author)`, or a draft."""

    def change(self) -> AbstractContextManager[Draft]: ...


P = ParamSpec("P")
T = TypeVar("T")


def command(verb: Callable[Concatenate[Draft, P], T]) -> Callable[Concatenate[Clerk, P], T]:
    """A verb is written against a draft. Given a desk it is one undo step; given a draft it is part of one."""

    @wraps(verb)
    def run(clerk: Clerk, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with clerk.change() as draft:
            return verb(draft, *args, **kwargs)

    return run
