"""The roles that the organizer has given to the lines of one table."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.headers import Field, field_of
from scorekeeper.exchange.mapping.answers import LEFT_OUT, Area, Role, Roles
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.table import Table


class Told(NamedTuple):
    columns: dict[int, Role]
    rows: dict[int, Role]
    whole: Role | None = None


def means_rows(area: Area) -> bool:
    """Whatever the tables are. A taller block means rows only in a table that it spans."""
    return area.has_rows and (not area.has_columns or (area.top == area.bottom and area.left < area.right))


def told_of(table: Table, roles: Roles) -> Told:
    told = Told({}, {})
    for area, role in roles.items():
        if area.heading:
            told.columns.update((each, role) for each in table.columns if name_key(table.heading(each)) == area.heading)
            told.rows.update((row, role) for row in _rows_named(table, area.heading))
            continue
        rows = table.rows[bisect_left(table.rows, area.top) : bisect_right(table.rows, area.bottom)]
        columns = [each for each in table.columns if area.left <= each <= area.right]
        if not (rows and columns and area.is_on(table.grid)):
            continue
        spans = len(columns) == len(table.columns) and area.left < area.right
        fills = not table.body or (area.top <= table.body[0] and table.body[-1] <= area.bottom)
        is_whole = (spans and fills and area.has_rows == area.has_columns) or area == table.area._replace(tab=area.tab)
        if is_whole and (role in LEFT_OUT or role is Role.SCORE) and not (means_rows(area) and table.headings):
            told = told._replace(whole=role)
        elif means_rows(area) or (area.has_rows and (spans or (len(table.columns) == 1 and not fills))):
            told.rows.update(dict.fromkeys(rows, role))
        else:
            told.columns.update(dict.fromkeys(columns, role))
    return told


def _rows_named(table: Table, heading: str) -> list[int]:
    """Not by a column of words among the scores, such as the dealer's."""
    rows = []
    for column in table.columns:
        if table.headings and kind(table.heading(column)) is not Kind.KEY and not _names_rows(table, column):
            continue
        texts = {text for text in set(table.cells(column)) if text and name_key(text) == heading}
        rows += [row for row, text in zip(table.body, table.cells(column), strict=True) if text in texts]
    return rows


def _names_rows(table: Table, column: int) -> bool:
    return column == table.columns[0] or field_of(table.heading(column)) in (Field.NOTE, Field.STATUS)
