"""Any supported file as grids of text."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.exchange.headers import field_of
from scorekeeper.exchange.reading.files import MAX_TEXT_FILE, decode, read_bytes

MAX_ROWS, MAX_ROW_LENGTH = 700_000, 20_000
FORMULA_STARTS = ("=", "+", "-", "@", "'")

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells

_DELIMITERS = "\t,;|"  # a tab first, so that one column of names keeps its commas


class Grid(NamedTuple):
    """`rows` reads afresh each time, so that a file can be measured before it is held in memory."""

    tab: str
    rows: Callable[[], Iterator[Row]]


def read_grids(path: Path) -> list[Grid]:
    """Goes by the content and not the name, since people rename files."""
    data = read_bytes(path, MAX_TEXT_FILE)
    if data.startswith(b"SQLite format"):
        raise UnreadableError("This is an event file, not a spreadsheet. Use Merge to bring it in.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from scorekeeper.exchange.reading.workbooks import read_workbook

        return [Grid(tab, rows) for tab, rows in read_workbook(data)]
    return [text_grid(decode(data))]


def text_grid(text: str) -> Grid:
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS:
        raise RefusedError(f"It has more than the limit of {MAX_ROWS:,} rows.")
    head = text[: 3 * MAX_ROW_LENGTH]
    stated = re.match(r'"?sep=(.)', head, re.IGNORECASE)
    delimiter = stated[1] if stated and stated[1] in _DELIMITERS else max(_DELIMITERS, key=lambda d: _sense(head, d))
    return Grid("", lambda: _text_rows(text, delimiter))


def _sense(head: str, delimiter: str) -> int:
    """How many cells are headings or numbers when the text is cut this way."""
    cells = (cell.strip(' "') for line in islice(head.splitlines(), 200) for cell in line.split(delimiter))
    return sum(bool(field_of(cell) or cell.isdigit()) and not re.search(r"[\t;|]|,(?!0+$)", cell) for cell in cells)


def _lines(text: str) -> Iterator[str]:
    source = io.TextIOWrapper(io.BytesIO(text.encode("utf-8", "replace")), "utf-8", newline="")
    while line := source.readline(MAX_ROW_LENGTH):
        if len(line) == MAX_ROW_LENGTH:
            raise csv.Error(f"it is longer than the limit of {MAX_ROW_LENGTH:,} characters")
        yield line


def _text_rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True)
    escaped, number, lines_read = "'" in text, 0, 0
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num > lines_read + 1 and any(_swallows_rows(cell, delimiter) for cell in cells):
                raise UnreadableError(f"Row {number} opens a quotation mark that is never closed.")
            lines_read = reader.line_num
            yield number, [_unescaped(cell) for cell in cells] if escaped else cells
    except csv.Error as error:
        raise UnreadableError(f"Row {number + 1} cannot be read: {error}.") from None


def _swallows_rows(cell: str, delimiter: str) -> bool:
    return cell.endswith(("\n", "\r")) or any(line.count(delimiter) > 3 for line in cell.splitlines()[1:])


def _unescaped(cell: str) -> str:
    """Drops the apostrophe that keeps a spreadsheet from running a name as a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
