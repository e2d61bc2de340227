"""Telling a row of headings, and a title, from a row of scores."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.exchange.headers import NAME_FIELDS, SUM_FIELDS, Field, field_of
from scorekeeper.exchange.mapping.cells import Kind, kind, number
from scorekeeper.exchange.mapping.labels import Lexicon, names_a_summary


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
                starts = (1, 2) if last_at < at - 1 else (1,)
                if value == last or value not in (*starts, last + 1, last + at - last_at):
                    return False
                last, last_at = value, at
        return True

    @property
    def may_head(self) -> bool:
        """It has only words, or the numbers of rounds among them."""
        return not self.has_scores or (Kind.NUMBER * 3 in self.kinds and self.counts_up)

    @property
    def says_facts(self) -> bool:
        """Like `Sheet, 7` and `Event:, Harbour Week, Date:, 4 July`."""
        cells = self.filled
        return not len(cells) % 2 and all(map(_is_fact, cells[::2], cells[1::2]))

    def stands_over(self, below: "Shape") -> bool:
        """Every figure below has one of its cells above it, but for the label in front of each run."""
        figures = [at for at, each in enumerate(below.kinds) if each == Kind.NUMBER and at > below.start]
        figures = [at for at in figures if below.kinds[at - 1] != Kind.BLANK] or figures
        return bool(figures) and all(self.kinds[at : at + 1].strip() for at in figures)


def _is_fact(name: str, value: str) -> bool:
    if name.endswith(":"):
        return field_of(name) not in {*SUM_FIELDS, *NAME_FIELDS, Field.ROUND}
    return field_of(name) in (Field.SHEET, Field.DATE, Field.GAME) and kind(value) in (Kind.NUMBER, Kind.DATE)


def is_known_title(shape: Shape, lexicon: Lexicon) -> bool:
    """It names games, sittings or a summary, and holds nothing else."""
    if shape.has_scores:
        return shape.says_facts
    labels = map(lexicon.label, shape.filled)
    names_occasions = all(label.names_an_occasion and label.round is None and not label.unknown for label in labels)
    return names_occasions or shape.says_facts or (len(shape.filled) == 1 and names_a_summary(shape.filled[0]))


def is_heading(shape: Shape, below: Shape, current: Shape | None, *, apart: bool, lexicon: Lexicon) -> bool:
    """`current` heads the table so far, and the row is `apart` if a gap or a title is above it."""
    if current and shape.filled == current.filled:
        return True
    is_first = current is None and apart
    if not (is_first or shape.counts_up) or shape.says_facts:
        return False
    first, *others = shape.filled
    if Kind.KEY in shape.kinds and not others:
        return is_first or (apart and first.lower() in ("name", "player"))
    if Kind.KEY in shape.kinds:  # among the scores one known word is not enough, as a player may be called Guest
        is_sure = shape.kinds.count(Kind.KEY) > 1 or (kind(first) is Kind.KEY and field_of(first) not in NAME_FIELDS)
        is_known = kind(first) is Kind.KEY and not any(lexicon.label(cell).unknown for cell in others)
        return is_first or (shape.may_head and (is_sure or is_known or (apart and shape.stands_over(below))))
    if not shape.may_head:
        return False
    if is_first and others:
        return Kind.NUMBER in below.kinds or any(map(field_of, shape.filled))
    if shape.start > below.start:  # its corner is blank
        return (apart or (current is not None and shape.start == current.start)) and shape.stands_over(below)
    return apart and bool(others) and not (shape.has_scores or field_of(first)) and shape.stands_over(below)
