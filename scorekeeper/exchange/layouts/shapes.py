"""Telling a row of headings, and a title, from a row of scores."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.exchange.headers import NAME_FIELDS, SUM_FIELDS, Field, field_of
from scorekeeper.exchange.mapping.cells import Kind, kind, number
from scorekeeper.exchange.mapping.labels import Lexicon, names_a_summary

_FACTS = (Field.SHEET, Field.DATE, Field.GAME, Field.SITTING)  # as in `Sheet, 7`
_A_RUN = 3  # numbers that count up, which are then rounds whatever stands before them


class Shape(NamedTuple):
    """The cells of one row, within the columns that are being cut."""

    cells: Sequence[str]
    kinds: str

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Shape":
        return cls(cells, "".join(map(kind, cells)))

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def start(self) -> int:
        return len(self.kinds) - len(self.kinds.lstrip())

    @property
    def has_scores(self) -> bool:
        return Kind.NUMBER in self.kinds or Kind.MARK in self.kinds

    @property
    def counts_up(self) -> bool:
        """Its numbers, if it has any, could head rounds. Aces are not a number, so they may start at 2."""
        last, last_at = 0.0, -1
        for at, cell in enumerate(self.cells):
            if (value := number(cell)) is not None:
                follows_a_word = last_at < at - 1
                if value not in (1, last + 1, last + at - last_at) and not (value == 2 and follows_a_word):
                    return False
                if value == last:
                    return False
                last, last_at = value, at
        return True

    def stands_over(self, below: "Shape") -> bool:
        """Every figure below has one of its cells above it, but for the label in front of each run."""
        pairs = enumerate(pairwise(below.kinds), 1)
        figures = [at for at, (before, each) in pairs if each == Kind.NUMBER and before != Kind.BLANK]
        figures = figures or [at for at, each in enumerate(below.kinds) if each == Kind.NUMBER and at > below.start]
        return bool(figures) and all(self.kinds[at : at + 1].strip() for at in figures)


def says_facts(shape: Shape, lexicon: Lexicon) -> bool:
    """Like `Sheet:, 7, Date:, 4 July`."""
    cells = shape.filled
    pairs = zip(cells[::2], cells[1::2], strict=False)
    return not len(cells) % 2 and all(_is_fact(name, value, lexicon, alone=len(cells) == 2) for name, value in pairs)


def _is_fact(name: str, value: str, lexicon: Lexicon, *, alone: bool) -> bool:
    field = field_of(name)
    if kind(value) in (Kind.TEXT, Kind.KEY):
        is_the_game = field is Field.GAME and bool(lexicon.game_titled(value))
        return is_the_game or (name.endswith(":") and field not in SUM_FIELDS | NAME_FIELDS | {Field.ROUND})
    return field in _FACTS and (name.endswith(":") or not alone or field is not Field.SITTING)


def is_known_title(shape: Shape, lexicon: Lexicon) -> bool:
    """It names a game, a sitting or a summary, and holds nothing else."""
    if says_facts(shape, lexicon):
        return True
    labels = [lexicon.label(cell) for cell in shape.filled]
    if shape.has_scores:
        return False
    if len(labels) > 1:
        return all(label.names_an_occasion and not label.unknown for label in labels) and "d" not in shape.kinds
    text, label = shape.filled[0], labels[0]
    is_fact = bool(field_of(text.partition(":")[0])) and ":" in text.rstrip(":")
    return is_fact or names_a_summary(text) or (label.names_an_occasion and label.round is None and not label.unknown)


def is_heading(shape: Shape, below: Shape, current: Shape | None, *, apart: bool, lexicon: Lexicon) -> bool:
    """`current` heads the table so far, and the row is `apart` if a gap or a title is above it."""
    if current and shape.filled == current.filled:
        return True
    if says_facts(shape, lexicon):
        return False
    if Kind.KEY in shape.kinds:
        return (current is None and apart) or (shape.counts_up and _has_known_headings(shape, below, apart, lexicon))
    if Kind.NUMBER in shape.kinds:
        return shape.counts_up and _heads_rounds(shape, current, apart, lexicon)
    if shape.has_scores:
        return False
    has_corner = shape.start > below.start
    if current is None and apart and len(shape.filled) > 1:
        return Kind.NUMBER in below.kinds or any(map(field_of, shape.filled))
    if not (apart or (current and has_corner and shape.start == current.start)):
        return False
    return shape.stands_over(below) and (has_corner or (len(shape.filled) > 1 and not field_of(shape.filled[0])))


def _has_known_headings(shape: Shape, below: Shape, apart: bool, lexicon: Lexicon) -> bool:
    """A player may be called Guest or Day, so one known word is not enough among the scores."""
    first, *others = shape.filled
    if not others:
        return apart and first.lower() in ("name", "player")
    if shape.kinds.count(Kind.NUMBER) == 1 and not apart:
        return False
    if kind(first) is Kind.KEY and not any(lexicon.label(cell).unknown for cell in others):
        return True
    if field_of(first) in NAME_FIELDS or kind(first) is not Kind.KEY:
        return apart and (shape.stands_over(below) or shape.kinds.count(Kind.KEY) > 1)
    return apart or Kind.NUMBER in below.kinds


def _heads_rounds(shape: Shape, current: Shape | None, apart: bool, lexicon: Lexicon) -> bool:
    first, numbers = shape.filled[0], shape.kinds.count(Kind.NUMBER)
    if current is None:
        return apart and numbers >= _A_RUN and (kind(first) is not Kind.NUMBER or shape.start > 0 or first == "1")
    if lexicon.label(first).names_an_occasion:
        return shape.filled[1:] == current.filled[1:]
    return apart and numbers >= _A_RUN and first in ("1", "A")


def is_lower_heading(shape: Shape, upper: Shape, below: Shape) -> bool:
    """The second row of a heading, with a blank under the first one's corner."""
    if shape.has_scores and not (shape.counts_up and shape.kinds.count(Kind.NUMBER) >= _A_RUN):
        return False
    if shape.filled == upper.filled:
        return False
    corner = shape.cells[upper.start] if upper.start < len(shape.cells) else ""
    over_figures = any(
        mine != Kind.BLANK and under == Kind.NUMBER for mine, under in zip(shape.kinds, below.kinds, strict=False)
    )
    return (corner in ("", upper.filled[0]) or kind(corner) is Kind.KEY) and over_figures and len(shape.filled) > 1
