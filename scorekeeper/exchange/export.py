"""Writing the event as a CSV file or a workbook, and knowing such a file again by its headings alone."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.games.game import BUILT_IN, Game
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.pairs import Relation
from scorekeeper.event.records.players import TEAMS, Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.entries import to_plain
from scorekeeper.exchange.files.books import FORMULA_STARTS
from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.files.workbook_xml import EXPORT_MARK
from scorekeeper.exchange.headers import Field, field_of
from scorekeeper.exchange.layouts.columns import give_known_roles
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import Answers, Role
from scorekeeper.exchange.mapping.details import (
    LATER_PLAYER_HEADINGS,
    LATER_SHEET_HEADINGS,
    PLAYER_HEADINGS,
    SHEET_HEADINGS,
    games_cell,
    joined_items,
    later_player_cells,
    player_cells,
    read_games,
    rules_cell,
    sheet_cells,
)
from scorekeeper.exchange.mapping.found import Contents, Remark, Spot
from scorekeeper.exchange.mapping.labels import Lexicon
from scorekeeper.exchange.mapping.table import Mapping, Rounds, Table
from scorekeeper.paths import require_suffix, written_whole
from scorekeeper.views.standings.table import standings_table

Cell = str | int | None

_HOUSE, _OWN_GAMES, _TEAM = "House rules", "Own games", "Team"
_USUAL_ROUNDS = max(game.rounds for game in BUILT_IN.values())


def export_event(results: Results, path: Path) -> None:
    require_suffix(path, ".csv", ".xlsx")
    if len(results.event.player_by_name) < len(results.event.players):
        raise RefusedError("Two players have the same name, and a spreadsheet could not tell them apart. See Today.")
    content = _csv(results) if path.suffix.lower() == ".csv" else _workbook(results)
    with written_whole(path) as scratch:
        scratch.write_bytes(content)


def _score_rows(results: Results) -> Iterator[Sequence[Cell]]:
    """A player on no sheet, and a sheet with no players, each get a row too. New columns go last, for scripts' sake."""
    event = results.event
    rounds = max(_USUAL_ROUNDS, *(game.rounds for game in event.games.values()))
    scores_headings = ("Game", "Sheet", "Player", *map(str, range(1, rounds + 1)), "Total", "Computed total")
    headings = (*scores_headings, *SHEET_HEADINGS, *PLAYER_HEADINGS, _HOUSE, *LATER_PLAYER_HEADINGS, _OWN_GAMES)
    yield (*headings, *LATER_SHEET_HEADINGS, _TEAM, "Penalty", "Penalty reason")
    about = {p.id: (*player_cells(p, event), None, *later_player_cells(p, event), None) for p in event.roster}
    nobody: list[Cell] = [None] * (len(PLAYER_HEADINGS) + len(LATER_PLAYER_HEADINGS) + 2)
    no_scores: list[Cell] = [None] * (rounds + 2)
    no_sheet = [*no_scores, *[None] * len(SHEET_HEADINGS)]
    nothing_later: list[Cell] = [None] * len(LATER_SHEET_HEADINGS)
    disputed, distinct = {conflict.record for conflict in event.conflicts.values()}, _distinct_numbers(event)
    rows: list[list[Cell]] = []
    penalties: dict[int, tuple[Cell, Cell]] = {}  # by row
    for sheet in event.sheets_in_order():
        start, details = [sheet.spec.title, sheet.number], sheet_cells(sheet, disputed=sheet.id in disputed)
        later = "Yes" * sheet.kept_known, joined_items(sorted(distinct.get(sheet.id, ())))
        for seat, total in zip(sheet.seats, results.sheet(sheet.id).totals, strict=True):
            name, scores = event.name_of(seat.player), [*map(to_plain, seat.entries), *no_scores][:rounds]
            rows.append([*start, name, *scores, seat.paper_total, total, *details, *about[seat.player], *later])
            if seat.penalty:
                penalties[len(rows) - 1] = seat.penalty
        if not sheet.seats:
            rows.append([*start, None, *no_scores, *details, *nobody, *later])
    unseated = (player for player in event.roster if not results.sheets_of(player.id))
    rows += [[None, None, player.display, *no_sheet, *about[player.id], *nothing_later] for player in unseated]
    house = rules_cell(event)
    if house or games_cell(event):
        rows = rows or [[None, None, None, *no_sheet, *nobody, *nothing_later]]
        rows[0][headings.index(_HOUSE)], rows[0][headings.index(_OWN_GAMES)] = house, games_cell(event)
    teams: dict[Cell, str] = {player.display: _team_cell(event, player) for player in event.roster}
    for at, row in enumerate(rows):
        yield [*row, teams.get(row[headings.index("Player")]), *penalties.get(at, (None, None))]


def _team_cell(event: Event, player: Player) -> str:
    return team.name if (team := event.team_of(player)) else ""


def _distinct_numbers(event: Event) -> dict[str, list[str]]:
    """For each sheet, the numbers of those that the organizer has said are other games."""
    numbers = defaultdict(list)
    for pair in event.pairs.values():
        one, other = event.sheets.get(pair.one), event.sheets.get(pair.other)
        if pair.relation is Relation.DISTINCT and one and other and one.game == other.game:
            earlier, later = sorted((one, other), key=lambda sheet: sheet.order)
            numbers[later.id].append(earlier.number)
    return numbers


def _tab_name(title: str, taken: Iterable[str]) -> str:
    """Excel allows 31 characters, not every one, and no name twice."""
    name = re.sub(r"[][:*?/\\']", " ", title)[:18].strip()
    used = {each.lower() for each in taken}
    names = (f"{name}{f' {number}' * (number > 1)} standings".strip() for number in count(1))
    return next(each for each in names if each.lower() not in used)


def _csv(results: Results) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell for cell in row]
        for row in _score_rows(results)
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _workbook(results: Results) -> bytes:
    import xlsxwriter

    event = results.event
    players = [
        [p.display, *player_cells(p, event), *later_player_cells(p, event), _team_cell(event, p)] for p in event.roster
    ]
    tabs: dict[str, Iterable[Sequence[Cell]]] = {
        "Players": [("Player", *PLAYER_HEADINGS, *LATER_PLAYER_HEADINGS, _TEAM), *players],
        "Scores": _score_rows(results),
    }
    for game in event.visible_games():
        for group, title in (("", game.title), *[(TEAMS, f"{game.title[:13]} team")] * event.has_teams):
            table = standings_table(results, game.id, group)
            tabs[_tab_name(title, tabs)] = [table.headings, *table.rows()]
    won = [[a.title, w.player.display, w.receives, a.note] for a in awards(results) for w in a.winners]
    tabs["Awards"] = [("Award", "Winner", "Prize", "Why"), *won]

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"comments": EXPORT_MARK})
        heading = book.add_format({"bold": True, "bg_color": "#14532D", "font_color": "white"})
        for title, rows in tabs.items():
            tab, widths, headings = book.add_worksheet(title), dict[int, int](), None
            for row, cells in enumerate(rows):
                headings = headings or cells
                for column, cell in enumerate(cells):
                    if isinstance(cell, int):
                        tab.write_number(row, column, cell)
                    elif cell and row and headings[column] in ("Average", "Against table"):
                        decimals = book.add_format({"num_format": "0." + "0" * len(cell.partition(".")[2])})
                        tab.write_number(row, column, float(cell), decimals)
                    elif cell:  # write_string never makes a formula or a link
                        tab.write_string(row, column, cell, None if row else heading)
                    widths[column] = max(widths.get(column, 3), len(str(cell or "")))
            for column, width in widths.items():
                tab.set_column(column, column, min(width + 2, 70))
            tab.freeze_panes(1, 0)
            tab.repeat_rows(0)
            tab.set_landscape()
            tab.fit_to_pages(1, 0)
    return content.getvalue()


def exported_table(grid: Grid, lexicon: Lexicon, answers: Answers) -> tuple[Table, Mapping] | None:
    """In an export, every row is a player's whatever they are called, and no cell stands for the one above."""
    fields = [field_of(cell) for cell in grid.rows[0]] if grid.rows else []
    if Field.PLAYER_STATUS not in fields or Field.LABEL not in fields:
        return None
    body = tuple(row for row in range(1, len(grid.rows)) if grid.rows[row] and grid.rows[row] != grid.rows[0])
    span = range(max(map(len, grid.rows)))
    sketch = Sketch(Table(grid, (), (0,), body, tuple(span), span), lexicon, answers)
    give_known_roles(sketch)
    for column in span:
        if sketch.labels[column].field in (Field.STATUS, Field.KEPT_KNOWN):
            sketch.give(column, Role.DETAIL)
        elif sketch.labels[column].field is Field.PENALTY:
            sketch.give(column, Role.PENALTY)
    return sketch.table, sketch.frozen()._replace(rounds=Rounds.COLUMNS, exact=True)


def is_exported_result(grid: Grid) -> bool:
    return grid.tab == "Awards" or grid.tab.endswith("standings")


def exported_games(grids: Sequence[Grid], event: Event, contents: Contents) -> dict[str, Game]:
    """The organizer's own games, which must be known before anything else is read."""
    games: dict[str, Game] = {}
    for grid in grids:
        headings = grid.rows[0] if grid.rows else ()
        for column in (at for at, heading in enumerate(headings) if field_of(heading) is Field.OWN_GAMES):
            for row in (row for row in range(1, len(grid.rows)) if grid.cell(row, column)):
                try:
                    games |= {game.id: game for game in read_games(grid.cell(row, column), event)}
                except (UnreadableError, RefusedError) as error:
                    contents.problems.append(Remark(Spot(grid, row, column), str(error)))
    return games
