"""What a lesson is made of, whether it is tapped through on a phone or printed."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from scorekeeper.rules.cards import Card

Choice = TypeVar("Choice")
ANY_NUMBER = 0


class Shown(NamedTuple):
    """A card as it is drawn. With no card, it is the back of the draw pile."""

    card: Card | None
    under: str = ""
    wild: bool = False


class Row(NamedTuple):
    """Piles side by side. A pile's last card is on top."""

    caption: str
    piles: Sequence[Sequence[Shown]]
    tappable: bool = False


class Mark(NamedTuple):
    right: bool
    reason: str


Marks = Mapping[tuple[int, ...], Mark]  # by the places of the choices that were tapped, in rising order


class Scene(NamedTuple):
    """Cards on the table, and what to tap. One with no marks is only to be looked at."""

    rows: Sequence[Row]
    ask: str = ""
    marks: Marks = MappingProxyType({})
    taps: int = 1  # that make an answer, or `ANY_NUMBER`
    options: Sequence[str] = ()  # the choices, where they are not the cards of the tappable rows


class Step(NamedTuple):
    """Its scenes follow on from each other. Paper shows the example and its note in their place."""

    title: str
    text: str
    scenes: Sequence[Scene]
    example: Sequence[Sequence[Shown]] = ()
    note: str = ""


class Lesson(NamedTuple):
    title: str
    steps: Sequence[Step]


def spread_out(caption: str, cards: Sequence[Shown], *, tappable: bool = False) -> Row:
    return Row(caption, [[card] for card in cards], tappable)


def mark_all(choices: Sequence[Choice], taps: int, judge: Callable[[list[Choice]], Mark]) -> Marks:
    sizes = range(1, len(choices) + 1) if taps == ANY_NUMBER else [taps]
    answers = (answer for size in sizes for answer in combinations(range(len(choices)), size))
    return {answer: judge([choices[at] for at in answer]) for answer in answers}


def multiple_choice(rows: Sequence[Row], ask: str, options: Mapping[str, Mark]) -> Scene:
    return Scene(rows, ask, {(at,): mark for at, mark in enumerate(options.values())}, options=list(options))


def number_choice(rows: Sequence[Row], ask: str, numbers: Mapping[int, Mark]) -> Scene:
    return multiple_choice(rows, ask, {str(number): numbers[number] for number in sorted(numbers)})
