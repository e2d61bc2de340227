"""A sheet from a phone or a photo. It is in no standings and no undo step until an organizer accepts it.

Only its steps are stored, and what it shows is worked out from them. So two copies merge by taking every step of both.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from scorekeeper.event.games.game import BUILT_IN, Game
from scorekeeper.event.inbox import message_steps
from scorekeeper.event.inbox.step_log import Step, Word, highest, last_words, united
from scorekeeper.event.names.text import name_key
from scorekeeper.event.plain import by_name, frozen, reader
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.sheets.entries import Entry, Mark, from_plain, to_plain

Says = dict[str, Any]  # by part; docs/format.md lists them
_ON_THE_SHEET = ("name/", "score/")


class Origin(StrEnum):
    PHONE = "phone"
    PHOTO = "photo"


class Stage(StrEnum):
    """Where laptops differ, the earliest here stands, which keeps the sheet in sight.

    There is no stage for an accepted one: a sheet names it, so that undo can put it back in the inbox.
    """

    HANDED_IN = "handed in"
    SENT_BACK = "sent back"
    PLAYING = "playing"
    DISMISSED = "dismissed"


class Column(NamedTuple):
    player: str  # empty until the name is matched to a player
    name: str
    entries: tuple[Entry, ...]
    paper_total: int | None = None


class Confirmation(NamedTuple):
    phone: str
    column: int


class Dispute(NamedTuple):
    """A score that was given differently on two laptops."""

    column: int
    round: int
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Submission:
    id: str
    steps: tuple[Step, ...] = ()

    def after(self, says: Says, *, phone: str = "", number: int = 1, by_table: bool = False) -> "Submission":
        """With one more step, which has seen all that are here."""
        return self._with(says, phone or new_id(), number, by_table or bool(phone), tuple(self.reached.items()))

    def with_message(self, says: Says, author: str, number: int) -> "Submission":
        """It was written out of range, so it has seen nothing."""
        return self._with(says, author, number, by_table=True, seen=())

    def _with(self, says: Says, author: str, number: int, by_table: bool, seen: tuple[Any, ...]) -> "Submission":
        at = datetime.now(UTC).isoformat(timespec="microseconds")
        step = Step(author, number, by_table, seen, frozen(sorted(says.items())), at)
        return Submission(self.id, (*self.steps, step))

    @cached_property
    def messages(self) -> list[Step]:
        return list(filter(message_steps.is_message, self.steps))

    @cached_property
    def messages_ahead(self) -> list[Step]:
        """Those that tell more than the phone itself has yet sent."""
        return message_steps.ahead_of_the_phone(self.steps) if self.messages else []

    @property
    def without_messages(self) -> "Submission":
        """What phones are shown, so that no message can lock a game or change it under its keeper."""
        return self._leaving_out_messages if self.messages else self

    @cached_property
    def _leaving_out_messages(self) -> "Submission":
        return Submission(self.id, message_steps.leaving_out_messages(self.steps))

    @property
    def as_its_phone_knows_it(self) -> "Submission":
        """Also without what the organizers did about a message while that phone was out of range."""
        if not self.messages:
            return self
        unheard = {step.author for step in self.steps if not step.by_table and any(map(step.saw, self.messages_ahead))}
        return Submission(self.id, tuple(step for step in self.without_messages.steps if step.author not in unheard))

    @cached_property
    def _in_effect(self) -> tuple[Step, ...]:
        return message_steps.in_effect(self.steps) if self.messages else self.steps

    def merged_with(self, other: "Submission") -> "Submission":
        return self if self == other else Submission(self.id, united(self.steps, other.steps))

    def includes(self, other: "Submission") -> bool:
        return self == other or {step.identity for step in other.steps} <= {step.identity for step in self.steps}

    @cached_property
    def reached(self) -> dict[str, int]:
        """The last step of each author, so that a repeated request does nothing."""
        return highest((step.author, step.number) for step in self.steps)

    @cached_property
    def last_steps(self) -> frozenset[str]:
        """The names by which an acceptance says what it saw."""
        return frozenset(self._name_of(*last) for last in self.reached.items())

    def as_of(self, names: frozenset[str]) -> "Submission":
        """As it was for those who saw the named steps."""
        seen = highest(step[:2] for step in self.steps if self._name_of(step.author, step.number) in names)
        return Submission(self.id, tuple(step for step in self.steps if step.number <= seen.get(step.author, 0)))

    def _name_of(self, author: str, number: int) -> str:
        return f"{self.id}/{author}/{number}"

    @cached_property
    def _words(self) -> Mapping[str, list[Word]]:
        words = defaultdict(list)
        for step in self._in_effect:
            for part, value in step.says:
                words[part].append(Word(step, value))
        return dict(words)

    @cached_property
    def _writing_steps(self) -> list[Step]:
        return [step for step in self._in_effect if any(part.startswith(_ON_THE_SHEET) for part, _ in step.says)]

    def _latest(self, part: str, default: Any = "") -> Any:
        words = last_words(self._words.get(part, ()))
        return words[-1].value if words else default

    def _standing(self, part: str) -> list[Any]:
        return [word.value for word in last_words([w for w in self._words.get(part, ()) if not self._lapsed(w)])]

    def _lapsed(self, word: Word) -> bool:
        """An order was given about the sheet as it then stood, so it lapses if that has moved on elsewhere."""
        gives_it_up = word.value == Stage.DISMISSED
        if word.step.by_table and not gives_it_up:
            return False
        return any(word.step.crossed(step) for step in self._writing_steps if step.by_table or gives_it_up)

    @cached_property
    def origin(self) -> Origin:
        return Origin(self._latest("origin"))

    @cached_property
    def game(self) -> str:
        """Empty for a photo that could not be read."""
        return str(self._latest("game"))

    @cached_property
    def spec(self) -> Game | None:
        """The game as it was at the start, for when the event no longer has it."""
        stored = self._latest("spec")
        return reader(Game)(json.loads(stored)) if stored else BUILT_IN.get(self.game)

    @cached_property
    def sheet(self) -> str:
        """The seated or numbered sheet that it is for, if known."""
        return str(self._latest("sheet"))

    @property
    def number(self) -> str:
        return str(self._latest("number"))

    @property
    def date(self) -> str:
        return str(self._latest("date"))

    @property
    def first_dealer(self) -> int:
        return int(self._latest("dealer", 0))

    @property
    def photos(self) -> tuple[str, ...]:
        return (photo,) if (photo := self._latest("photo")) else ()

    @cached_property
    def stage(self) -> Stage:
        standing = self._standing("stage")
        return next((stage for stage in Stage if stage in standing), Stage.PLAYING)

    @cached_property
    def _keeper(self) -> tuple[str, str]:
        return max(self._standing("keeper"), default=("", ""))

    @property
    def keeper(self) -> str:
        """The phone that may change it."""
        return self._keeper[0]

    @property
    def keeper_name(self) -> str:
        return self._keeper[1]

    @cached_property
    def keepers(self) -> set[str]:
        """Every phone that has ever kept it."""
        return {word.value[0] for word in self._words.get("keeper", ())} - {""}

    @cached_property
    def asker(self) -> tuple[str, str] | None:
        """A phone that has asked to keep it since the keeper last changed, with its guest's name."""
        changes = self._words.get("keeper", ())
        asked = [word for word in self._words.get("asker", ()) if all(word.step.saw(each.step) for each in changes)]
        return asked[-1].value if asked else None

    @property
    def note(self) -> str:
        """From the organizer."""
        return " ".join(dict.fromkeys(filter(None, self._standing("note"))))

    @property
    def started_at(self) -> str:
        return self.steps[0].at

    @property
    def changed_at(self) -> str:
        return max(step.at for step in self.steps)

    @cached_property
    def column_keys(self) -> list[str]:
        """A column that the table has taken off has no name."""
        named = (part for part in self._words if part.startswith("name/") and self._sent(part))
        return sorted(part.removeprefix("name/") for part in named)

    @property
    def columns_ever(self) -> int:
        return sum(part.startswith("name/") for part in self._words)

    def _sent(self, part: str) -> Any:
        words = last_words([word for word in self._words.get(part, ()) if word.step.by_table])
        return words[-1].value if words else None

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        """As the table sent them."""
        return self._columns(self._sent, self._sent)

    @cached_property
    def amended(self) -> tuple[Column, ...]:
        """With the organizers' corrections. What laptops differ about is left for them to settle."""

        def name(part: str) -> Any:
            versions = {name_key(name): (player, name) for player, name in sorted(filter(None, self._versions(part)))}
            return max(versions.values()) if len(versions) == 1 else ("", " or ".join(n for _, n in versions.values()))

        def score(part: str) -> Any:
            versions = self._versions(part)
            return Mark.UNREADABLE.value if len(versions) > 1 else next(iter(versions), None)

        return self._columns(name, score)

    def _versions(self, part: str) -> list[Any]:
        return list(dict.fromkeys(word.value for word in last_words(self._words.get(part, ()))))

    def _columns(self, name: Callable[[str], Any], score: Callable[[str], Any]) -> tuple[Column, ...]:
        columns, rounds = [], range(self._latest("rounds", 0) + 1)
        for key in self.column_keys:
            player, called = name(f"name/{key}")
            total, *entries = (from_plain(score(f"score/{key}/{number}")) for number in rounds)
            columns.append(Column(player, called, tuple(entries), total if isinstance(total, int) else None))
        return tuple(columns)

    @cached_property
    def disputes(self) -> tuple[Dispute, ...]:
        return tuple(
            Dispute(at, number, tuple(map(from_plain, versions)))
            for at, (key, column) in enumerate(zip(self.column_keys, self.amended, strict=True))
            for number in range(1, len(column.entries) + 1)
            if len(versions := self._versions(f"score/{key}/{number}")) > 1
        )

    @cached_property
    def confirmed(self) -> tuple[Confirmation, ...]:
        """Nobody has agreed to a score that they did not see, or that they kept."""
        return tuple(
            Confirmation(word.value, at)
            for at, key in enumerate(self.column_keys)
            for word in last_words(self._words.get(f"agreed/{key}", ()))[-1:]
            if word.value and word.value not in self.keepers
            if all(word.step.saw(step) for step in self._writing_steps if step.by_table)
        )


def opening(origin: Origin, game: Game | None, columns: Iterable[Column]) -> Says:
    """What the first step says."""
    says: Says = {"origin": origin}
    if game:
        says |= {"game": game.id, "rounds": game.rounds}
        if game.is_own:
            says["spec"] = json.dumps(by_name(game))
    for at, column in enumerate(columns):
        says |= column_changes(f"{at:02}", None, column)
    return says


def column_changes(key: str, old: Column | None, new: Column) -> Says:
    """Round 0 is the total on the paper."""
    after = new.paper_total, *new.entries
    cells = zip((old.paper_total, *old.entries) if old else [None] * len(after), after, strict=True)
    says: Says = {f"score/{key}/{n}": to_plain(entry) for n, (was, entry) in enumerate(cells) if entry != was}
    if not old or (old.player, old.name) != (new.player, new.name):
        says[f"name/{key}"] = new.player, new.name
    return says
