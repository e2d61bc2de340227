"""A table of a grid, and the mapping that says what each of its lines holds."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.mapping.answers import VALUE_ROLES, Area, Role
from scorekeeper.exchange.mapping.labels import Label


@dataclass(frozen=True, eq=False)
class Table:
    grid: Grid
    titles: tuple[int, ...]  # rows of words above, among or under its scores
    headings: tuple[int, ...]
    body: tuple[int, ...]
    columns: tuple[int, ...]  # those that have anything in the headings or the body
    span: range  # the columns that its titles may stand in

    @cached_property
    def rows(self) -> list[int]:
        return sorted((*self.titles, *self.headings, *self.body))

    @cached_property
    def _cells(self) -> dict[int, list[str]]:
        return {}

    def cells(self, column: int) -> list[str]:
        """One for each row of the body."""
        if column not in self._cells:
            rows = map(self.grid.rows.__getitem__, self.body)
            self._cells[column] = [cells[column] if column < len(cells) else "" for cells in rows]
        return self._cells[column]

    def has_cells(self, column: int) -> bool:
        rows = map(self.grid.rows.__getitem__, self.body)
        return any(column < len(cells) and cells[column] for cells in rows)

    def filled(self, row: int) -> list[str]:
        return [cell for cell in self.grid.rows[row][self.span.start : self.span.stop] if cell]

    def heading(self, column: int) -> str:
        return " ".join(dict.fromkeys(filter(None, (self.grid.cell(row, column) for row in self.headings))))

    @property
    def top(self) -> int:
        return (self.headings or self.body or self.titles)[0]

    @property
    def area(self) -> Area:
        return Area(self.grid.name, self.top, max(self.top, *self.body[-1:], 0), self.span[0], self.span[-1])

    def column_area(self, first: int, last: int) -> Area:
        return self.area._replace(left=first, right=last)

    def row_area(self, first: int, last: int) -> Area:
        return self.area._replace(top=first, bottom=last)


class Why(Enum):
    """Why a line or a table has its role, or has none yet."""

    KNOWN = auto()
    TOLD = auto()
    NO_SCORE = auto()
    WORKED_OUT = auto()
    NO_TOTAL = auto()
    HIDDEN = auto()
    SUMMARY = auto()
    # The rest go with no role.
    UNKNOWN = auto()
    UNLABELLED = auto()
    NAMELESS = auto()
    TWICE = auto()
    EXTRA = auto()
    PARTS = auto()
    OTHER_TOTAL = auto()
    SUM_OF_OTHERS = auto()
    NAME_OR_THING = auto()
    HIDDEN_GAME = auto()
    REMARK = auto()
    OTHER_GAME = auto()
    STALE_SUMMARY = auto()
    SET_ASIDE = auto()
    TEAM_SCORES = auto()


class Line(NamedTuple):
    role: Role | None  # None until a layout or the organizer gives it one
    why: Why = Why.KNOWN
    name: str = ""  # the cell that it is known by

    @property
    def is_open(self) -> bool:
        return self.role is None or self.why is Why.NO_TOTAL

    @property
    def is_read(self) -> bool:
        """A total that only adds up other lines is not."""
        return self.role in VALUE_ROLES and self.why not in (Why.WORKED_OUT, Why.NO_TOTAL)


SCORES = Line(Role.SCORE)


class Rounds(Enum):
    """Where a table's rounds are."""

    NOWHERE = auto()  # each score is a whole game's
    COLUMNS = auto()
    ROWS = auto()
    UNSAID = auto()  # its lines could be rounds or games


class Mapping(NamedTuple):
    columns: dict[int, Line]
    rows: dict[int, Line]  # a row of the body that is not here holds scores
    labels: dict[int, Label]  # what each column's headings say
    players: dict[int, str]  # whose scores a column holds, where its heading or the tab's name says
    rounds: Rounds
    whole: Line = Line(Role.SCORE)
    exact: bool = False  # it is our own export, where a cell means just what it says

    def columns_of(self, roles: Collection[Role | None]) -> list[int]:
        return [column for column, line in self.columns.items() if line.role in roles]

    def lines(self) -> Iterator[Line]:
        yield from self.columns.values()
        yield from self.rows.values()
