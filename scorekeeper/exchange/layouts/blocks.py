"""A part of a tab: its captions, its headings and its body."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scorekeeper.exchange.layouts.answers import Area, tab_name
from scorekeeper.exchange.layouts.cells import TEXT
from scorekeeper.exchange.reading.grids import Grid


@dataclass(eq=False)
class Block:
    grid: Grid
    shapes: Sequence[str]  # of the whole tab's rows
    columns: range
    captions: list[int] = field(default_factory=list)
    headings: list[int] = field(default_factory=list)
    body: list[int] = field(default_factory=list)
    repeats: set[int] = field(default_factory=set)  # rows of the body that say the headings again

    def cells(self, row: int) -> tuple[str, ...]:
        return self.grid.rows[row][self.columns.start : self.columns.stop]

    def shape(self, row: int) -> str:
        return self.shapes[row][self.columns.start : self.columns.stop].rstrip()

    def first_cell(self, row: int) -> str:
        return next(filter(None, self.cells(row)), "")

    def is_one_text(self, row: int) -> bool:
        return self.shape(row).lstrip() == TEXT

    @property
    def rows(self) -> range:
        ends = [row for rows in (self.captions, self.headings, self.body) for row in (*rows[:1], *rows[-1:])]
        return range(min(ends), max(ends) + 1)

    @property
    def area(self) -> Area:
        return Area(tab_name(self.grid), self.rows[0], self.rows[-1], self.columns[0], self.columns[-1])
