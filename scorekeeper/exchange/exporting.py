"""Writing the event as a CSV file or a workbook that imports back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from scorekeeper.errors import RefusedError
from scorekeeper.event.model.entries import to_plain
from scorekeeper.event.model.games import BUILT_IN, Game
from scorekeeper.event.model.house_rules import HouseRules
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.scoring.results import Results
from scorekeeper.exchange.extra_columns import (
    LATER_PLAYER_HEADINGS,
    PLAYER_HEADINGS,
    SHEET_HEADINGS,
    games_cell,
    later_player_cells,
    player_cells,
    sheet_cells,
)
from scorekeeper.exchange.reading.grids import FORMULA_STARTS
from scorekeeper.exchange.reading.workbook_size import EXPORT_MARK
from scorekeeper.paths import require_suffix, written_whole
from scorekeeper.views.standings_table import standings_table

Cell = str | int | None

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
    yield (*scores_headings, *SHEET_HEADINGS, *PLAYER_HEADINGS, "House rules", *LATER_PLAYER_HEADINGS, "Own games")
    about = {p.id: (*player_cells(p, event), None, *later_player_cells(p, event), None) for p in event.roster}
    nobody: list[Cell] = [None] * (len(PLAYER_HEADINGS) + len(LATER_PLAYER_HEADINGS) + 2)
    no_scores: list[Cell] = [None] * (rounds + 2)
    no_sheet = [*no_scores, *[None] * len(SHEET_HEADINGS)]
    disputed = {conflict.record for conflict in event.conflicts.values()}
    rows: list[list[Cell]] = []
    for sheet in event.sheets_in_order():
        start, details = [sheet.spec.title, sheet.number], sheet_cells(sheet, disputed=sheet.id in disputed)
        for seat, total in zip(sheet.seats, results.sheet(sheet.id).totals, strict=True):
            name, scores = event.name_of(seat.player), [*map(to_plain, seat.entries), *no_scores][:rounds]
            rows.append([*start, name, *scores, seat.paper_total, total, *details, *about[seat.player]])
        if not sheet.seats:
            rows.append([*start, None, *no_scores, *details, *nobody])
    rows += [[None, None, p.display, *no_sheet, *about[p.id]] for p in event.roster if not results.sheets_of(p.id)]
    house = " ".join(f"{key}={value}" for key, value in event.house.differences(HouseRules()).items())
    if house or games_cell(event):
        rows = rows or [[None, None, None, *no_sheet, *nobody]]
        rows[0][-len(LATER_PLAYER_HEADINGS) - 2], rows[0][-1] = house, games_cell(event)
    yield from rows


def _tab_name(game: Game, taken: Iterable[str]) -> str:
    """Excel allows 31 characters, not every one, and no name twice."""
    name = re.sub(r"[][:*?/\\']", " ", game.title)[:18].strip()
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
    players = [[p.display, *player_cells(p, event), *later_player_cells(p, event)] for p in event.roster]
    tabs: dict[str, Iterable[Sequence[Cell]]] = {
        "Players": [("Player", *PLAYER_HEADINGS, *LATER_PLAYER_HEADINGS), *players],
        "Scores": _score_rows(results),
    }
    for game in event.visible_games():
        table = standings_table(results, game.id)
        tabs[_tab_name(game, tabs)] = [table.headings, *table.rows()]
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
