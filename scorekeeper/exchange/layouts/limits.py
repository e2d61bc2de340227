"""Refusing a long tab that is past the limits, in one quick pass."""

from dataclasses import replace

from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_NAME, MAX_PLAYERS, MAX_SHEETS
from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.cutting import cut
from scorekeeper.exchange.layouts.proposal import propose
from scorekeeper.exchange.mapping.answers import Answers, Role
from scorekeeper.exchange.mapping.keys import name_columns
from scorekeeper.exchange.mapping.labels import Lexicon
from scorekeeper.exchange.mapping.table import Rounds
from scorekeeper.progress import unwatched

MAX_PAPER_ROWS = 20_000
_FIRST_ROWS = 200  # show the layout
_SPARE = 100  # for titles and totals, which name nobody; the exact limit is held once the file is read


def too_many(place: str, what: str, limit: int) -> RefusedError:
    return RefusedError(f"{place}: It has more than the limit of {limit:,} {what}.")


def _distinct(grid: Grid, columns: list[int]) -> dict[tuple[str, ...], None]:
    cells = ([row[at] if at < len(row) else "" for row in grid.rows] for at in columns)
    return dict.fromkeys(zip(*cells, strict=True))


def require_within_limits(grid: Grid, lexicon: Lexicon, answers: Answers) -> None:
    if len(grid.rows) <= MAX_PLAYERS:
        return
    tables = cut(replace(grid, rows=grid.rows[:_FIRST_ROWS]), lexicon, answers.role, unwatched)
    for top in propose(tables[:1], lexicon, answers, unwatched).values():
        if top.players and top.rounds is Rounds.ROWS and sum(map(bool, grid.rows)) > MAX_PAPER_ROWS:
            raise RefusedError(f"{grid.title}: Sheets laid out like the paper can take up to {MAX_PAPER_ROWS:,} rows.")
        for columns in name_columns(top)[:1]:
            _require_few_names(grid, columns)
        numbers = [each for each in top.columns_of([Role.SHEET]) if top.labels[each].field is Field.SHEET]
        sheets = _distinct(grid, [*top.columns_of([Role.GAME]), *numbers]) if numbers else {}
        if sum(bool(each[-1]) for each in sheets) > MAX_SHEETS + 1:  # its heading is among them
            raise too_many(grid.title, "sheets", MAX_SHEETS)


def _require_few_names(grid: Grid, columns: list[int]) -> None:
    names = set()
    for parts in _distinct(grid, columns):
        name = " ".join(parts)[: 2 * MAX_NAME]
        names.add("" if name.lower().startswith(("game ", "sheet ", "table ")) else name_key(name))
        if len(names) > MAX_PLAYERS + _SPARE:
            raise too_many(grid.title, "players", MAX_PLAYERS)
