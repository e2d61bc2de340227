"""Any supported file as grids of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.files.text import MAX_TEXT_FILE, decode, read_bytes
from scorekeeper.exchange.files.workbooks import read_workbook
from scorekeeper.exchange.headers import field_of
from scorekeeper.progress import Progress, unwatched

MAX_ROWS, MAX_ROW_LENGTH = 700_000, 20_000
FORMULA_STARTS = ("=", "+", "-", "@", "'")

_DELIMITERS = "\t,;|"  # a tab first, so that one column of names keeps its commas
_MOST_SHARED = 100_000


class Book(NamedTuple):
    name: str
    grids: list[Grid]
    hidden_tabs: Sequence[str] = ()
    encoding: str = ""  # what it was read in, if it is not Unicode
    samples: Mapping[str, str] = {}  # a few of its words, in each encoding that it could be in


def read_book(path: Path, encoding: str = "", progress: Progress = unwatched) -> Book:
    """Goes by the content and not the name, since people rename files."""
    data = read_bytes(path, MAX_TEXT_FILE)
    try:
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            return _workbook(path.name, data, progress)
        decoded = decode(data, encoding)
        grid = Grid(path.name, "", _tidy_rows(_text_rows(decoded.text), progress))
        return Book(path.name, [grid], encoding=decoded.encoding, samples=decoded.samples)
    except (UnreadableError, RefusedError) as error:
        raise type(error)(f"{path.name}: {error}") from None


def _workbook(name: str, data: bytes, progress: Progress) -> Book:
    tabs = read_workbook(data)
    shown = [tab for tab in tabs if tab.visible]
    grids = [
        Grid(name, tab.name, _tidy_rows(tab.rows, progress), tab.hidden_rows, tab.hidden_columns, len(shown) == 1)
        for tab in shown
    ]
    return Book(name, grids, [tab.name for tab in tabs if not tab.visible])


class _Cells(dict[str, str]):
    """Keeps one copy of each text, as most cells hold one of a few small numbers."""

    def __missing__(self, text: str) -> str:
        if len(self) > _MOST_SHARED:
            self.clear()
        self[text] = cell = text.strip().strip("\ufeff\u200b")
        return cell


def _tidy_rows(rows: Iterable[list[str]], progress: Progress) -> list[tuple[str, ...]]:
    tidy, kept = _Cells().__getitem__, []
    for number, row in enumerate(rows):
        if not number % 2048:
            progress(0, 1)
        cells = list(map(tidy, row)) if any(row) else []
        while cells and not cells[-1]:
            cells.pop()
        kept.append(tuple(cells))
    while kept and not kept[-1]:
        kept.pop()
    return kept


def _delimiter(text: str) -> str:
    head = text[: 3 * MAX_ROW_LENGTH]
    if (stated := re.match(r'"?sep=(.)', head, re.IGNORECASE)) and stated[1] in _DELIMITERS:
        return stated[1]
    lines = [line for line in head.splitlines()[:200] if line]
    return max(_DELIMITERS, key=lambda each: (_known_cells(lines, each), _parts_every_line(lines, each)))


def _known_cells(lines: list[str], delimiter: str) -> int:
    """How many cells are headings or numbers when the text is cut this way."""
    cells = (cell.strip(' "') for line in lines for cell in line.split(delimiter))
    return sum(bool(cell.isdigit() or field_of(cell)) and not re.search(r"[\t;|]|,(?!0+$)", cell) for cell in cells)


def _parts_every_line(lines: list[str], delimiter: str) -> bool:
    """The comma of `Lee, Pat` has a space after it."""
    return all(delimiter in line.replace(", ", "") for line in lines)


def _lines(text: str) -> Iterator[str]:
    source = io.TextIOWrapper(io.BytesIO(text.encode("utf-8", "replace")), "utf-8", newline="")
    while line := source.readline(MAX_ROW_LENGTH):
        if len(line) == MAX_ROW_LENGTH:
            raise csv.Error(f"it is longer than the limit of {MAX_ROW_LENGTH:,} characters")
        yield line


def _text_rows(text: str) -> Iterator[list[str]]:
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS:
        raise RefusedError(f"It has more than the limit of {MAX_ROWS:,} rows.")
    delimiter = _delimiter(text)
    reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True)
    escaped, number, lines_read = bool(re.search("'[-=+@']", text)), 0, 0
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num > lines_read + 1 and any(_swallows_rows(cell, delimiter) for cell in cells):
                raise UnreadableError(f"Row {number} opens a quotation mark that is never closed.")
            lines_read = reader.line_num
            yield [_unescaped(cell) for cell in cells] if escaped else cells
    except csv.Error as error:
        raise UnreadableError(f"Row {number + 1} cannot be read: {error}.") from None


def _swallows_rows(cell: str, delimiter: str) -> bool:
    return cell.endswith(("\n", "\r")) or any(line.count(delimiter) > 3 for line in cell.splitlines()[1:])


def _unescaped(cell: str) -> str:
    """Drops the apostrophe that keeps a spreadsheet from running a name as a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell
