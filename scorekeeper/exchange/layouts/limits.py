"""Refusing a tab that is past the limits, in one quick pass."""

from collections.abc import Iterator

from scorekeeper.errors import RefusedError
from scorekeeper.event.model.limits import MAX_NAME, MAX_PLAYERS, MAX_SHEETS
from scorekeeper.event.model.names import name_key
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.names import name_columns, name_parts
from scorekeeper.exchange.layouts.tables import Table
from scorekeeper.exchange.reading.grids import Grid

MAX_PAPER_ROWS = 20_000

_SPARE = 100  # for titles and totals, which name nobody; the exact limit is held once the file is read


def too_many(place: str, what: str, limit: int) -> RefusedError:
    return RefusedError(f"{place}: It has more than the limit of {limit:,} {what}.")


def _distinct(grid: Grid, columns: list[int]) -> Iterator[tuple[str, ...]]:
    cells = ([row[at] if at < len(row) else "" for row in grid.rows] for at in columns)
    return iter(dict.fromkeys(zip(*cells, strict=True)))


def require_within_limits(top: Table, grid: Grid) -> None:
    """`top` is a table read from the tab's first rows."""
    if top.across and top.has_rounds and sum(map(bool, grid.rows)) > MAX_PAPER_ROWS:
        raise RefusedError(f"{grid.title}: Sheets laid out like the paper can take up to {MAX_PAPER_ROWS:,} rows.")
    names = set[str]()
    for parts in _distinct(grid, name_parts(top) or name_columns(top)[:1]):
        name = " ".join(parts)[: 2 * MAX_NAME]
        names.add("" if name.lower().startswith(("game ", "sheet ", "table ")) else name_key(name))
        if len(names) > MAX_PLAYERS + _SPARE:
            raise too_many(grid.title, "players", MAX_PLAYERS)
    if top.sheet_column is not None:
        columns = [top.fields[Field.GAME]] if Field.GAME in top.fields else []
        sheets = sum(bool(each[-1]) for each in _distinct(grid, [*columns, top.sheet_column]))
        if sheets > MAX_SHEETS + 1:  # its heading is among them
            raise too_many(grid.title, "sheets", MAX_SHEETS)
