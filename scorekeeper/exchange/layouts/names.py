"""The columns that name the players."""

from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.tables import Table

_PARTS = (Field.FIRST, Field.LAST, Field.PLAYER)
_DITTO = ('"', "”", "''", "〃", "ditto")  # like a merged cell, it stands for the name above


def name_parts(table: Table) -> list[int]:
    """The columns that make one name between them."""
    return sorted(table.fields[field] for field in _PARTS if field in table.fields)


def name_columns(table: Table) -> list[int]:
    """One for each player that a row can name."""
    return [line.index for line in table.columns_of(Role.PLAYER) if line.index not in name_parts(table)[1:]]


def name_in(table: Table, row: int, column: int) -> str:
    if (Field.FIRST not in table.fields and Field.LAST not in table.fields) or column not in name_parts(table):
        name = table.grid.cell(row, column)
        return "" if name in _DITTO and not table.is_export else name
    first, last, whole = (table.detail(row, field) for field in _PARTS)
    if whole and (first or not last or whole.endswith(last)):
        return whole
    return f"{first or whole} {last}".strip()
