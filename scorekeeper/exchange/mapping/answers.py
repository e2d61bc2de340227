"""What the organizer can say about a file."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.errors import UnreadableError
from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.files.grid import Grid, column_index, column_letter
from scorekeeper.words import listed, quoted

END = 10**9
_CORNER = r"([A-Za-z]{1,3})?([0-9]{1,7})?"
_CELLS = re.compile(f"{_CORNER}(?::{_CORNER})?")


class Role(StrEnum):
    """What a row or a column holds."""

    PLAYER = "player"
    SURNAME = "surname"  # joined to the name before it
    TEAM = "team"
    ROUND = "round"
    GAME = "game"
    SHEET = "sheet"
    DATE = "date"
    STATUS = "status"
    HEADING = "heading"
    SCORE = "score"
    PART = "part"  # added to the score before it
    PENALTY = "penalty"  # of the game before it, and no round's score
    TOTAL = "total"
    DERIVED = "derived"
    IGNORED = "ignored"
    DETAIL = "detail"  # known by its heading, like a group or a room; nobody chooses it


CHOOSABLE = [role for role in Role if role is not Role.DETAIL]
NAME_ROLES = frozenset({Role.PLAYER, Role.SURNAME})
LABEL_ROLES = frozenset({Role.ROUND, Role.GAME, Role.SHEET, Role.DATE, Role.HEADING})
KEY_ROLES = NAME_ROLES | LABEL_ROLES | {Role.STATUS}  # they say whose scores the crossing lines hold, and of what
VALUE_ROLES = frozenset({Role.SCORE, Role.PART, Role.TOTAL})
LEFT_OUT = frozenset({Role.DERIVED, Role.IGNORED})


class Area(NamedTuple):
    """Cells of one tab, ends included. With a `heading`, it is every line of that name instead."""

    tab: str = ""
    top: int = 0
    bottom: int = END
    left: int = 0
    right: int = END
    heading: str = ""

    @classmethod
    def named(cls, heading: str) -> "Area":
        return cls(heading=name_key(heading))

    def is_on(self, grid: Grid) -> bool:
        return self.tab.casefold() in ("", grid.tab.casefold(), grid.name.casefold(), grid.file.casefold())

    @property
    def has_rows(self) -> bool:
        return self.bottom != END

    @property
    def has_columns(self) -> bool:
        return self.right != END

    @property
    def cells(self) -> str:
        if self.heading:
            return f"[{self.heading}]"
        corners = (
            (column_letter(column) if self.has_columns else "") + (str(row + 1) if self.has_rows else "")
            for row, column in ((self.top, self.left), (self.bottom, self.right))
        )
        return ":".join(dict.fromkeys(corners))


def parse_areas(text: str) -> list[Area]:
    """Reads `D`, `5`, `C:K`, `D2:D9`, `4,9`, `Tab!D`, `Tab!` and `[Heading]`."""
    if text.startswith("[") and text.endswith("]"):
        return [Area.named(text[1:-1])]
    tab, _, cells = text.rpartition("!")
    areas = []
    for each in cells.split(","):
        if not (match := _CELLS.fullmatch(each.strip())):
            return [Area(text)]
        left, top, right, bottom = match.groups() if ":" in each else match.groups()[:2] * 2
        rows = int(top or 1) - 1, int(bottom) - 1 if bottom else END
        areas.append(Area(tab, *rows, column_index(left or "A"), column_index(right) if right else END))
    return areas


def parse_roles(*assignments: str) -> dict[Area, Role]:
    roles: dict[Area, Role] = {}
    for assignment in assignments:
        place, _, role = assignment.rpartition("=")
        if not place or role.lower() not in CHOOSABLE:
            raise UnreadableError(f"{quoted(assignment)} should be like D=ignored. The roles are {listed(CHOOSABLE)}.")
        for area in parse_areas(place):
            roles.pop(area, None)
            roles[area] = Role(role.lower())
    return roles


Roles = Mapping[Area, Role]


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
    ticks: Mapping[str, bool] = {}  # by name key, whether it is a player
    afresh: bool = False  # forget what was said of such a file before

    def with_answer(self, topic: Topic, answer: str) -> "Answers":
        return Answers._make(answer if field == topic else old for field, old in zip(self._fields, self, strict=True))

    def with_role(self, areas: tuple[Area, ...], role: Role | None) -> "Answers":
        others = {area: old for area, old in self.role.items() if area not in areas}
        return self._replace(role=others | dict.fromkeys(areas, role) if role else others)

    def with_player(self, name: str, is_a_player: bool) -> "Answers":
        return self._replace(ticks={**self.ticks, name_key(name): is_a_player})

    def leaves_out(self, name: str) -> bool:
        return not self.ticks.get(name_key(name), True) or self.role.get(Area.named(name)) in LEFT_OUT
