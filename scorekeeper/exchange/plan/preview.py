"""What an import would do, worked out for showing: the role of each cell, and the standings that would result."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scorekeeper.errors import RefusedError
from scorekeeper.event.games.house_rules import rule_title, split_key
from scorekeeper.event.games.rule_book import RULES
from scorekeeper.event.model import Event
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.exchange.files.books import Book
from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.mapping.answers import LEFT_OUT, Answers, Area, Role, Topic
from scorekeeper.exchange.mapping.found import Found
from scorekeeper.exchange.mapping.questions import sentence
from scorekeeper.exchange.mapping.table import SCORES, Line, Table, Why
from scorekeeper.exchange.plan.commit import lookalikes, outcome
from scorekeeper.exchange.plan.comparison import plan_import
from scorekeeper.exchange.plan.model import Choices, ImportPlan
from scorekeeper.exchange.reading import open_books, read_books
from scorekeeper.progress import Progress
from scorekeeper.words import count, few_of, listed

_MOST_LISTED = 500


class Roles:
    """Of one tab's cells."""

    def __init__(self, grid: Grid, found: Found) -> None:
        self.grid, self.tables = grid, found.tables[grid]
        self.width = max(map(len, grid.rows), default=0)
        self._by_row: dict[int, list[Table]] = defaultdict(list)
        for table in self.tables:
            for row in table.rows:
                self._by_row[row].append(table)
        self._unticked = set(found.unticked)
        self.problems = {each.spot[1:]: each.text for each in found.problems if each.spot.grid is grid}
        asked = [each for each in found.open_questions if each.spot.grid is grid]
        self.questions = {each.spot[1:]: each.text for each in asked if not each.areas and each.spot.column is not None}
        self.unsettled = len(self.problems) + len(asked)

    def table_at(self, row: int, column: int) -> Table | None:
        return next((table for table in self._by_row.get(row, ()) if column in table.span), None)

    def is_heading(self, row: int, column: int) -> bool:
        table = self.table_at(row, column)
        return table is not None and row in table.headings

    def of_row(self, row: int, column: int) -> Line | None:
        if (table := self.table_at(row, column)) is None:
            return None
        mapping = self.tables[table]
        if mapping.whole.role is not Role.SCORE:
            return mapping.whole
        names = mapping.columns_of([Role.PLAYER])
        if len(names) == 1 and self.grid.cell(row, names[0]) in self._unticked:
            return Line(Role.IGNORED, Why.TOLD)
        return mapping.rows.get(row, Line(Role.HEADING) if row in table.titles else SCORES)

    def of_column(self, row: int, column: int) -> Line | None:
        if (table := self.table_at(row, column)) is None:
            return None
        mapping = self.tables[table]
        if mapping.players.get(column) in self._unticked:
            return Line(Role.IGNORED, Why.TOLD)
        return mapping.columns.get(column) if mapping.whole.role is Role.SCORE else mapping.whole

    def of_cell(self, row: int, column: int) -> Line | None:
        """The line that decides what the cell is."""
        table, along, down = self.table_at(row, column), self.of_row(row, column), self.of_column(row, column)
        if not (table and along and down) or row in table.titles or along.role in LEFT_OUT:
            return along
        if down.role is None or down.role in LEFT_OUT:
            return down
        if along.role is None or (down.role is Role.SCORE and along.role is not Role.SCORE):
            return along
        return down

    def why(self, row: int, column: int) -> str:
        """What is wrong with the cell, or else why it is left out or asked about."""
        line = self.of_cell(row, column)
        said = self.problems.get((row, column)) or self.problems.get((row, None)) or self.questions.get((row, column))
        if not said and line and line.role is None:
            return "Say what the yellow lines hold: pick one or several here, or answer the questions on the right."
        return said or (sentence(line) if line and line.role in LEFT_OUT else "")

    def row_area(self, row: int, column: int) -> Area:
        """The part of the cell's row that lies in its table."""
        table = self.table_at(row, column)
        return table.row_area(row, row) if table else Area(self.grid.name, row, row)

    def column_area(self, row: int, column: int) -> Area:
        table = self.table_at(row, column)
        return table.column_area(column, column) if table else Area(self.grid.name, left=column, right=column)


class Place(NamedTuple):
    game: str
    place: int | None
    player: str
    games: int
    average: str


class Preview(NamedTuple):
    books: list[Book]
    found: Found
    tabs: list[Roles]
    plan: ImportPlan
    refusal: str
    alike: dict[str, list[Player]]
    places: list[Place]
    details: list[tuple[str, str]]


def first_look(paths: Sequence[Path], event: Event, progress: Progress) -> Preview:
    return look(paths, [], event, Answers(), Choices(), progress)


def look(
    paths: Sequence[Path], books: list[Book], event: Event, answers: Answers, choices: Choices, progress: Progress
) -> Preview:
    """The files are opened only if no `books` are given."""
    books = books or open_books(paths, event, answers, progress)
    found, refusal = read_books(books, event, answers, progress), ""
    for key, question in found.questions.items():
        if question.topic is Topic.ENCODING:  # the names are on show, so importing them confirms it
            found.questions[key] = question._replace(default=found.encoding)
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
    return Preview(books, found, tabs, plan, refusal, lookalikes(event, found), places, details)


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
    event = results.event
    one_tab = len(found.tables) == 1
    told = [("Differs", str(clash)) for clash in plan.clashes[:_MOST_LISTED]]
    told += [("Note", note) for note in (*not_counting(plan, results, progress), *plan.notes[:_MOST_LISTED])]
    for what, remarks in (("Note", list(found.notes.values())), ("Left out", found.left_out)):
        told += [(what, each.briefly if one_tab else str(each)) for each in remarks[:_MOST_LISTED]]
    for stored, text in plan.house_rules.items():
        told.append(("House rule", f"{rule_title(event.games, stored)}: {RULES[split_key(stored)[1]].wording(text)}"))
    told += [(f"New {group.noun}", group.name) for group in plan.groups]
    told += [("Players here", few_of([each.display for each in plan.known_players]))] * bool(plan.known_players)
    told += [("Here already", count(plan.unchanged_sheets, "sheet"))] * bool(plan.unchanged_sheets)
    for what, sheets in (
        ("Corrected", plan.corrected_sheets),
        ("Filled in", plan.filled_sheets),
        ("New sheet", plan.new_sheets),
    ):
        told += [(what, f"{sheet.title}: {listed(map(event.name_of, sheet.players))}") for sheet in sheets]
    return told
