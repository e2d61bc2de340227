"""The columns that name the players."""

from scorekeeper.errors import RefusedError
from scorekeeper.event.model.limits import MAX_NAME, MAX_PLAYERS, MAX_SHEETS
from scorekeeper.event.model.names import name_key
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Role, Spot
from scorekeeper.exchange.layouts.tables import Table

_PARTS = (Field.FIRST, Field.LAST, Field.PLAYER)
_SPARE = 20  # for rows like Total, which name nobody; the exact limit is held once the file is read


def _parts(table: Table) -> list[int]:
    """The columns that make one name between them."""
    return sorted(table.fields[field] for field in _PARTS if field in table.fields)


def name_columns(table: Table) -> list[int]:
    """One for each player that a row can name."""
    return [line.index for line in table.columns_of(Role.PLAYER) if line.index not in _parts(table)[1:]]


def name_in(table: Table, row: int, column: int) -> str:
    if (Field.FIRST not in table.fields and Field.LAST not in table.fields) or column not in _parts(table):
        return table.grid.cell(row, column)
    first, last, whole = (table.detail(row, field) for field in _PARTS)
    if whole and (first or not last or whole.endswith(last)):
        return whole
    return f"{first or whole} {last}".strip()


def require_within_limits(table: Table) -> None:
    """A quick pass, before any work is done on each score."""
    if len(table.block.body) <= MAX_PLAYERS:
        return
    rows = [table.grid.rows[row] for row in table.block.body if row not in table.block.repeats]

    def distinct(columns: list[int]) -> set[tuple[str, ...]]:
        return set(zip(*([cells[at] if at < len(cells) else "" for cells in rows] for at in columns), strict=True))

    names = set[str]()
    for parts in distinct(_parts(table) or name_columns(table)[:1]):
        names.add(name_key(" ".join(parts)[: 2 * MAX_NAME]))
        if len(names) > MAX_PLAYERS + _SPARE:
            raise too_many(Spot(table.grid), "players", MAX_PLAYERS)
    columns = [table.fields[field] for field in (Field.GAME, Field.SHEET) if field in table.fields]
    if Field.SHEET in table.fields and sum(bool(each[-1]) for each in distinct(columns)) > MAX_SHEETS:
        raise too_many(Spot(table.grid), "sheets", MAX_SHEETS)


def too_many(spot: Spot, what: str, limit: int) -> RefusedError:
    return RefusedError(spot.says(f"It has more than the limit of {limit:,} {what}."))
