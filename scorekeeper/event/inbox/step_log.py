"""A set of steps that several authors took, on any laptop. It trusts no clock: a step names those that it saw."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple


class Step(NamedTuple):
    author: str  # a phone, or a random name for one thing that an organizer did
    number: int  # counts up for its author
    by_table: bool  # and not by an organizer
    seen: tuple[Any, ...]  # each author and their highest number, as it found them
    says: tuple[Any, ...]  # each part and its new value
    at: str = ""  # only ever shown

    @property
    def identity(self) -> object:
        """The same for a step that a phone sent again, to a copy that lacked it."""
        return self.author, self.number, self.says

    def saw(self, other: "Step") -> bool:
        return any(author == other.author and number >= other.number for author, number in self.seen)

    def crossed(self, other: "Step") -> bool:
        """Whether the two were taken on different laptops, each without word of the other."""
        return self is not other and not self.saw(other) and not other.saw(self)


class Word(NamedTuple):
    """What one step says of one part."""

    step: Step
    value: Any


def highest(names: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Each author's highest number."""
    return dict(sorted(names))


def united(*logs: Iterable[Step]) -> tuple[Step, ...]:
    """Every step once, in an order that all laptops agree on."""
    steps: dict[object, Step] = {}
    for step in sorted((step for log in logs for step in log), key=_order):
        steps.setdefault(step.identity, step)
    return tuple(steps.values())


def _order(step: Step) -> tuple[int, str, int, str, str]:
    return sum(number for _, number in step.seen), step.author, step.number, step.at, repr(step.says)


def last_words(words: Sequence[Word]) -> list[Word]:
    """Those that no other has knowingly replaced. There are several only if they crossed."""
    if len(words) < 2:
        return list(words)
    replaced = highest(name for word in words for name in word.step.seen)
    return [word for word in words if word.step.number > replaced.get(word.step.author, 0)] or list(words)
