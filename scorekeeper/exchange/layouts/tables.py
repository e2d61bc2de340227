"""A block with a role for each of its rows and columns, and what there is to say about it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Answers, Area, Question, Remark, Role, Spot, Topic
from scorekeeper.exchange.layouts.blocks import Block
from scorekeeper.exchange.layouts.cells import amount, is_dash
from scorekeeper.exchange.layouts.labels import Label
from scorekeeper.exchange.reading.grids import Grid, column_letter
from scorekeeper.words import quoted

_SAMPLE = 150


@dataclass(slots=True, eq=False)
class Line:
    """A row or a column. A score belongs to whatever its row and its column say between them."""

    index: int
    is_row: bool
    text: str
    label: Label
    role: Role = Role.SCORE
    player: str = ""
    why: str = ""  # it is left out
    chosen: bool = False  # the organizer gave it this role
    part: int = 0  # goes up at each gap or caption
    captions: int = 0  # how many of them stand over it, within the body

    @property
    def name(self) -> str:
        place = f"row {self.index + 1}" if self.is_row else f"column {column_letter(self.index)}"
        return quoted(self.text) if self.text else place

    @property
    def is_unknown(self) -> bool:
        """Nothing says whose scores it holds, or of what."""
        return not self.player and not self.chosen and self.label.is_unknown

    def belongs_with(self, other: "Line") -> bool:
        return self.player == other.player and self.label.sitting_key == other.label.sitting_key

    def leave_out(self, role: Role, why: str) -> None:
        self.role, self.why = role, why


@dataclass
class Findings:
    questions: list[Question] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    left_out: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.questions += other.questions
        self.problems += other.problems
        self.left_out += other.left_out
        self.notes += other.notes


@dataclass(eq=False)
class Table:
    block: Block
    caption: Label = field(default_factory=Label)  # what its titles and its tab's name say
    columns: list[Line] = field(default_factory=list)
    rows: list[Line] = field(default_factory=list)
    fields: dict[Field, int] = field(default_factory=dict)  # the columns that are known by their headings
    across: bool = False  # a column for each player, and not a column of names
    owner: str = ""  # the player named over it, if it names none itself
    unsure: bool = False  # nothing in it shows that its names are players
    chosen: bool = False  # the organizer said that it holds scores
    why: str = ""  # all of it is left out
    is_summary: bool = False
    findings: Findings = field(default_factory=Findings)

    @property
    def grid(self) -> Grid:
        return self.block.grid

    @property
    def is_export(self) -> bool:
        return Field.PLAYER_STATUS in self.fields

    @cached_property
    def sheet_column(self) -> int | None:
        """The one that gives each sheet its number."""
        return next((line.index for line in self.columns_of(Role.SHEET) if line.label.field is Field.SHEET), None)

    @cached_property
    def has_rounds(self) -> bool:
        return bool(self.columns_of(Role.ROUND)) or any(line.label.round for line in self.columns_of(Role.SCORE))

    @cached_property
    def sample(self) -> list[int]:
        """Enough rows of the body to judge a column by."""
        body = self.block.body
        rows = body[:_SAMPLE] + body[_SAMPLE :: len(body) // _SAMPLE + 1]
        return [row for row in rows if row not in self.block.repeats]

    def columns_of(self, *roles: Role) -> list[Line]:
        return [line for line in self.columns if line.role in roles]

    def rows_of(self, *roles: Role) -> list[Line]:
        return [line for line in self.rows if line.role in roles]

    def detail(self, row: int, of: Field) -> str:
        return self.grid.cell(row, self.fields[of]) if of in self.fields else ""

    def texts(self, line: Line, crossing: Iterable[Line]) -> Iterator[str]:
        cell = self.grid.cell
        return (cell(line.index, x.index) if line.is_row else cell(x.index, line.index) for x in crossing)

    def amounts(self, line: Line, crossing: Iterable[Line]) -> list[float | None]:
        """A dash in a round is taken as 0 here, as any sum beside it must have taken it."""
        return [0.0 if self.has_rounds and is_dash(text) else amount(text) for text in self.texts(line, crossing)]

    def spot(self, line: Line | None = None) -> Spot:
        top = (self.block.headings or self.block.body)[-1 if self.block.headings else 0]
        if line is None:
            return Spot(self.grid, top)
        return Spot(self.grid, line.index) if line.is_row else Spot(self.grid, top, line.index)

    def area(self, line: Line) -> Area:
        return self.row_area(line.index) if line.is_row else self.column_area(line.index)

    def row_area(self, row: int) -> Area:
        return self.whole_area._replace(top=row, bottom=row)

    def column_area(self, column: int) -> Area:
        return self.whole_area._replace(left=column, right=column)

    @cached_property
    def whole_area(self) -> Area:
        """At least two cells each way, so that it is not taken for a row or a column."""
        area = self.block.area
        return area._replace(bottom=max(area.bottom, area.top + 1), right=max(area.right, area.left + 1))

    def chosen_roles(self, answers: Answers) -> tuple[dict[int, Role], dict[int, Role], Role | None]:
        """What the organizer has said of its rows, of its columns, and of the whole."""
        rows, columns, whole = {}, {}, None
        for area, role in answers.role.items():
            mine = self.block.area
            apart = area.bottom < mine.top or area.top > mine.bottom or area.right < mine.left or area.left > mine.right
            if apart or not area.is_on(self.grid):
                continue
            if area.left == area.right:
                columns[area.left] = role
            elif area.top == area.bottom:
                rows[area.top] = role
            else:
                whole = role
        return rows, columns, whole

    def ask(self, topic: Topic, spot: Spot, text: str, options: dict[str, str], area: Area | None = None) -> None:
        if not any(each.key == (topic, area) for each in self.findings.questions[-100:]):
            self.findings.questions.append(Question(topic, spot, text, options, area))

    def ask_role(self, line: Line, text: str, as_scores: str = "It holds scores") -> None:
        """Until it is answered, the line is left out."""
        options: dict[str, str] = {Role.SCORE: as_scores} if as_scores else {}
        self.ask(Topic.ROLE, self.spot(line), text, options | {Role.IGNORED: "Leave it out"}, self.area(line))
        line.leave_out(Role.IGNORED, "")

    def ask_whole(self, text: str, as_scores: str) -> None:
        options: dict[str, str] = {Role.SCORE: as_scores} if as_scores else {}
        self.ask(Topic.ROLE, self.spot(), text, options | {Role.IGNORED: "Leave it out"}, self.whole_area)

    def leave_out(self, why: str, *, summary: bool = False) -> None:
        """Whatever was unclear in it no longer matters."""
        self.why, self.is_summary = why, summary
        whole = [question for question in self.findings.questions if question.area == self.whole_area]
        what = f"The table from {self.block.area.cells.replace(':', ' to ')}"
        self.findings = Findings(whole, left_out=[Remark(Spot(self.grid), f"{what} is left out, as {why}.")])

    def complain(self, row: int | None, column: int | None, text: str) -> None:
        self.findings.problems.append(Remark(Spot(self.grid, row, column), text))

    def note(self, spot: Spot, text: str) -> None:
        self.findings.notes.append(Remark(spot, text))
