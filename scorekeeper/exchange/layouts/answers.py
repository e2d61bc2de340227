"""What a file can leave open, and what the organizer can say about it."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.errors import UnreadableError
from scorekeeper.exchange.reading.grids import Grid, column_letter
from scorekeeper.words import capitalized, listed, quoted

_END = 10**9
_CORNER = r"([A-Za-z]{1,3})?([0-9]{1,7})?"


class Role(StrEnum):
    """What a row or a column holds."""

    PLAYER = "player"
    ROUND = "round"
    GAME = "game"
    SHEET = "sheet"
    DATE = "date"
    SCORE = "score"
    TOTAL = "total"
    DERIVED = "derived"
    IGNORED = "ignored"
    DETAIL = "detail"  # known by its heading, like a group or a status; nobody chooses it


CHOOSABLE = [role for role in Role if role is not Role.DETAIL]
KEY_ROLES = frozenset({Role.PLAYER, Role.ROUND, Role.GAME, Role.SHEET, Role.DATE})
LEFT_OUT = frozenset({Role.DERIVED, Role.IGNORED})


class Area(NamedTuple):
    """Cells of one tab, ends included: part of a column, part of a row, or a whole table."""

    tab: str
    top: int = 0
    bottom: int = _END
    left: int = 0
    right: int = _END

    @classmethod
    def parse(cls, text: str) -> "Area":
        """Reads `D`, `5`, `D2:D9`, `Tab!D` and `Tab!`."""
        tab, _, cells = text.rpartition("!")
        match = re.fullmatch(f"{_CORNER}(?::{_CORNER})?", cells.strip())
        if not match:
            return cls(text)
        left, top, right, bottom = match.groups() if ":" in cells else match.groups()[:2] * 2
        return cls(tab, int(top or 1) - 1, int(bottom or _END + 1) - 1, _column(left, 0), _column(right, _END))

    def is_on(self, grid: Grid) -> bool:
        return self.tab.casefold() in ("", grid.tab.casefold(), tab_name(grid).casefold(), grid.file.casefold())

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right

    @property
    def cells(self) -> str:
        return f"{column_letter(self.left)}{self.top + 1}:{column_letter(self.right)}{self.bottom + 1}"

    def __str__(self) -> str:
        return f"{self.tab}!{self.cells}"


def _column(letters: str | None, otherwise: int) -> int:
    if not letters:
        return otherwise
    return int(sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(letters.upper()))) - 1)


def tab_name(grid: Grid) -> str:
    return grid.file if grid.alone else f"{grid.file}/{grid.tab}"


def parse_role(assignment: str) -> tuple[Area, Role]:
    place, _, role = assignment.rpartition("=")
    if not place or role.lower() not in CHOOSABLE:
        raise UnreadableError(f"{quoted(assignment)} should be like D=ignored. The roles are {listed(CHOOSABLE)}.")
    return Area.parse(place), Role(role.lower())


class Topic(StrEnum):
    """Each is a field of `Answers`, and a flag of the command."""

    GAME = "game"
    DATES = "dates"
    ENCODING = "encoding"
    DASH = "dash"
    EMPTY = "empty"
    ZERO = "zero"
    SCORES = "scores"
    REPEATS = "repeats"
    NAMESAKES = "namesakes"
    LISTS = "lists"
    ROLE = "role"


class Answers(NamedTuple):
    game: str = ""
    dates: str = ""
    encoding: str = ""
    dash: str = ""
    empty: str = ""
    zero: str = ""
    scores: str = ""
    repeats: str = ""
    namesakes: str = ""
    lists: str = ""
    role: Mapping[Area, Role] = {}  # a later one beats an earlier
    retyped: Mapping[tuple[str, int, int], str] = {}  # by tab, row and column

    def with_answer(self, topic: Topic, answer: str) -> "Answers":
        return Answers._make(answer if field == topic else old for field, old in zip(self._fields, self, strict=True))

    def with_role(self, area: Area, role: Role | None) -> "Answers":
        others = {each: old for each, old in self.role.items() if each != area}
        return self._replace(role=others | {area: role} if role else others)


class Spot(NamedTuple):
    grid: Grid
    row: int | None = None
    column: int | None = None

    @property
    def cell(self) -> str:
        row = [] if self.row is None else [f"row {self.row + 1}"]
        column = [] if self.column is None else [f"column {column_letter(self.column)}"]
        return capitalized(", ".join(row + column))

    def says(self, text: str) -> str:
        return ": ".join(filter(None, (self.grid.title, self.cell, text)))


class Remark(NamedTuple):
    spot: Spot
    text: str

    @property
    def briefly(self) -> str:
        return ": ".join(filter(None, (self.spot.cell, capitalized(self.text))))

    def __str__(self) -> str:
        return self.spot.says(self.text)


class Question(NamedTuple):
    topic: Topic
    spot: Spot
    text: str
    options: Mapping[str, str]  # each answer, and its wording
    area: Area | None = None  # whose role is asked
    default: str = ""  # the answer that is safe to assume, if any

    @property
    def key(self) -> tuple[Topic, Area | None]:
        return self.topic, self.area

    def answered(self, answers: Answers, answer: str) -> Answers:
        """An empty answer leaves it open again."""
        if self.area:
            return answers.with_role(self.area, Role(answer) if answer else None)
        return answers.with_answer(self.topic, answer)
