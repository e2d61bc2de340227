"""What an import would do, worked out for showing: the role of each cell, and the standings that would result."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.errors import RefusedError
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.records import Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.exchange.importing import lookalikes, outcome
from scorekeeper.exchange.layouts.answers import LEFT_OUT, Answers, Area, Role, tab_name
from scorekeeper.exchange.layouts.files import read_books
from scorekeeper.exchange.layouts.found import Found
from scorekeeper.exchange.layouts.tables import Line, Table
from scorekeeper.exchange.planning import plan_import
from scorekeeper.exchange.plans import Choices, ImportPlan
from scorekeeper.exchange.reading.grids import Book, Grid
from scorekeeper.progress import Progress
from scorekeeper.words import count, few_of, listed

ROLE_NAMES = {
    Role.PLAYER: "Players",
    Role.ROUND: "Rounds",
    Role.GAME: "Games",
    Role.SHEET: "Sheets",
    Role.DATE: "Dates",
    Role.SCORE: "Scores",
    Role.TOTAL: "Totals",
    Role.DERIVED: "Worked out",
    Role.IGNORED: "Left out",
    Role.DETAIL: "Details",
}
_MOST_LISTED = 500


class Roles:
    """Of one tab's cells."""

    def __init__(self, grid: Grid, found: Found) -> None:
        self.grid, self.tables = grid, found.tables[grid]
        self.width = max(map(len, grid.rows), default=0)
        self._by_row: dict[int, list[Table]] = defaultdict(list)
        for table in self.tables:
            for row in table.block.rows:
                self._by_row[row].append(table)
        self._rows = {table: {line.index: line for line in table.rows} for table in self.tables}
        self._columns = {table: {line.index: line for line in table.columns} for table in self.tables}
        self.problems = {each.spot[1:]: each.text for each in found.findings.problems if each.spot.grid is grid}
        self.questions = {each.spot[1:]: each.text for each in found.open_questions if each.spot.grid is grid}

    def table_at(self, row: int, column: int) -> Table | None:
        return next((table for table in self._by_row.get(row, ()) if column in table.block.columns), None)

    def is_heading(self, row: int, column: int) -> bool:
        table = self.table_at(row, column)
        return table is not None and (row in table.block.headings or row in table.block.repeats)

    def _lines(self, row: int, column: int) -> tuple[Line | None, Line | None]:
        table = self.table_at(row, column)
        return (self._rows[table].get(row), self._columns[table].get(column)) if table else (None, None)

    def of_row(self, row: int, column: int) -> Role | None:
        table, line = self.table_at(row, column), self._lines(row, column)[0]
        if table is None:
            return None
        if table.why or line:
            return line.role if line and not table.why else _whole(table)
        if not self.is_heading(row, column):
            return None
        return Role.PLAYER if table.across else Role.ROUND if any(x.label.round for x in table.columns) else None

    def of_column(self, row: int, column: int) -> Role | None:
        table, line = self.table_at(row, column), self._lines(row, column)[1]
        return _whole(table) if table and table.why else line.role if line else None

    def of_cell(self, row: int, column: int) -> Role | None:
        along, down = self.of_row(row, column), self.of_column(row, column)
        heading = self._lines(row, column)[1]
        if along in LEFT_OUT or not self.is_heading(row, column):
            return down if along in (Role.SCORE, Role.TOTAL) and down is not Role.SCORE else along
        if heading is None or down is not Role.SCORE:
            return down
        if heading.player:
            return Role.PLAYER
        return Role.ROUND if heading.label.round else Role.SHEET if heading.label.names_a_sitting else down

    def why(self, row: int, column: int) -> str:
        """What is wrong with the cell, or else why it is left out."""
        for said in (self.problems, self.questions):
            if text := said.get((row, column)) or said.get((row, None)):
                return text
        table = self.table_at(row, column)
        reasons = [table.why if table else "", *(x.why for x in self._lines(row, column) if x and x.role in LEFT_OUT)]
        return next((f"This is left out, as {reason}." for reason in reasons if reason), "")

    def area(self, row: int, column: int, *, is_row: bool) -> Area:
        """The part of its row, or of its column, that lies in the cell's table."""
        if table := self.table_at(row, column):
            return table.row_area(row) if is_row else table.column_area(column)
        return Area(tab_name(self.grid), row, row) if is_row else Area(tab_name(self.grid), left=column, right=column)


def _whole(table: Table) -> Role:
    return Role.DERIVED if table.is_summary else Role.IGNORED


class Place(NamedTuple):
    game: str
    place: int | None
    player: str
    games: int
    average: str


class Preview(NamedTuple):
    found: Found
    tabs: list[Roles]
    plan: ImportPlan
    refusal: str
    alike: dict[str, list[Player]]
    places: list[Place]
    details: list[tuple[str, str]]


def preview(books: Sequence[Book], event: Event, answers: Answers, choices: Choices, progress: Progress) -> Preview:
    found, refusal = read_books(books, event, answers, progress), ""
    try:
        plan = plan_import(event, found, choices, progress)
    except RefusedError as error:
        plan, refusal = ImportPlan(), str(error)
    results = outcome(event, plan)
    details = _details(found, plan, results, progress)
    places = [
        Place(results.event.games[game].title, row.place, row.player.display, row.tally.games, row.average or "")
        for game in dict.fromkeys(each.sheet.game for each in found.sheets)
        if game in results.event.games
        for row in results.standings(game)
        if row.tally.games
    ]
    tabs = [Roles(grid, found) for grid in found.tables if grid.rows]
    return Preview(found, tabs, plan, refusal, lookalikes(event, found), places, details)


def not_counting(plan: ImportPlan, results: Results, progress: Progress) -> list[str]:
    """An import that adds scores which are in no standings must say so."""
    titles = defaultdict(list)
    for at, sheet in enumerate(plan.sheets):
        if not at % 256:
            progress(at, len(plan.new_sheets))
        titles[results.sheet(sheet.id).state].append(sheet.title)
    reasons = {State.HELD: "Not counted until fixed", State.IN_PROGRESS: "Games with empty cells do not count yet"}
    return [f"{reason}: {few_of(titles[state])}." for state, reason in reasons.items() if titles[state]]


def _details(found: Found, plan: ImportPlan, results: Results, progress: Progress) -> list[tuple[str, str]]:
    event, findings = results.event, found.findings
    one_tab = len(found.tables) == 1
    told = [("Differs", str(clash)) for clash in plan.clashes[:_MOST_LISTED]]
    told += [("Note", note) for note in (*not_counting(plan, results, progress), *plan.notes[:_MOST_LISTED])]
    for what, remarks in (("Note", findings.notes), ("Left out", findings.left_out)):
        told += [(what, each.briefly if one_tab else str(each)) for each in remarks[:_MOST_LISTED]]
    told += [("House rule", line) for line in event.house.worded(plan.house_rules)]
    told += [("New group", group.name) for group in plan.groups]
    for what, players in (("New players", plan.new_players), ("Players here", plan.known_players)):
        told += [(what, ", ".join(p.display for p in players[at : at + 8])) for at in range(0, len(players), 8)]
    told += [("Here already", count(plan.unchanged_sheets, "sheet"))] * bool(plan.unchanged_sheets)
    for what, sheets in (
        ("Corrected", plan.corrected_sheets),
        ("Filled in", plan.filled_sheets),
        ("New sheet", plan.new_sheets),
    ):
        told += [(what, f"{sheet.title}: {listed(map(event.name_of, sheet.players))}") for sheet in sheets]
    return told
