"""What calamine does not report of a zipped workbook: its true size, its hidden lines, and its broken formulas.

This runs first, as a few bytes of XML can stand for a billion cells.
"""

import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from string import ascii_letters, digits
from xml.parsers import expat

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.exchange.files.grid import column_index
from scorekeeper.exchange.files.text import MEGABYTE, too_large

MAX_UNPACKED = 24 * MEGABYTE
MAX_CELLS = 2_000_000
EXPORT_MARK = "Exported by Scorekeeper"
_ROOM_FOR_EXPORTS = 6  # times each limit, which the largest event needs
_MOST_PARTS = 5_000
_MOST_HIDDEN = 100_000  # a tab often hides all of its million unused rows
_LONG_TEXT = 400  # characters; shorter texts cannot outgrow the limit by being shared


Attributes = dict[str, str]


@dataclass
class TabFacts:
    """Lines count from 0."""

    height: int = 0
    width: int = 0
    repeated_text: int = 0  # characters that are stored once, and unpacked many times
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)  # calamine reads these cells as blanks


def room_for(archive: zipfile.ZipFile) -> int:
    """How many times each limit the workbook may be."""
    if "docProps/core.xml" not in archive.namelist():
        return 1
    with archive.open("docProps/core.xml") as properties:
        return _ROOM_FOR_EXPORTS if EXPORT_MARK.encode() in properties.read(10_000) else 1


def survey(archive: zipfile.ZipFile) -> dict[str, TabFacts]:
    """By tab. Refuses a workbook that is past the limits."""
    members, room = archive.infolist(), room_for(archive)
    if sum(member.file_size for member in members) > room * MAX_UNPACKED or len(members) > _MOST_PARTS:
        raise too_large("Unpacked, the workbook", room * MAX_UNPACKED)
    if "xl/workbook.bin" in archive.namelist():
        raise UnreadableError("Binary workbooks cannot be read. Save it as XLSX.")
    tabs = _Ods(archive).tabs if "content.xml" in archive.namelist() else _xlsx_tabs(archive)
    if sum(tab.height * tab.width for tab in tabs.values()) > room * MAX_CELLS:
        raise RefusedError(
            f"The workbook spans more than the limit of {room * MAX_CELLS:,} cells. Look for a stray cell far away."
        )
    if sum(tab.repeated_text for tab in tabs.values()) > MAX_UNPACKED:
        raise too_large("Unpacked, the workbook", MAX_UNPACKED)
    return tabs


class _Part:
    """Reads one part. An element calls the method `on_<its name>`, and its text goes to whatever `listen` was given."""

    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        def refuse(*_: object) -> None:
            raise ValueError("a workbook declares no entities")

        self._methods: dict[str, Callable[[Attributes], None] | None] = {}
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler, self._parser.EntityDeclHandler = self._start, refuse
        stored = {each.lower(): each for each in archive.namelist()}
        if name.lower() in stored:
            with archive.open(stored[name.lower()]) as part:  # stops at its stated size
                while chunk := part.read(MEGABYTE):  # ParseFile would ask for 2 KB at a time
                    self._parser.Parse(chunk)
                self._parser.Parse(b"", True)

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag not in self._methods:
            self._methods[tag] = getattr(self, f"on_{tag.rpartition(':')[2].replace('-', '_')}", None)
        if method := self._methods[tag]:
            method(attributes)

    def listen(self, listener: Callable[[str], None] | None) -> None:
        self._parser.CharacterDataHandler = listener


def _xlsx_tabs(archive: zipfile.ZipFile) -> dict[str, TabFacts]:
    links, lengths = _Links(archive).targets, _SharedTexts(archive).lengths
    lengths = lengths if max(lengths, default=0) > _LONG_TEXT else []
    parts = {name: f"xl/{links.get(link, '')}" for name, link in _TabList(archive).links.items()}
    facts = {part: _Worksheet(archive, part, lengths).facts for part in set(parts.values())}
    return {name: facts[part] for name, part in parts.items()}


class _Links(_Part):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.targets: dict[str, str] = {}
        super().__init__(archive, "xl/_rels/workbook.xml.rels")

    def on_Relationship(self, attributes: Attributes) -> None:
        self.targets[attributes["Id"]] = attributes["Target"].lstrip("/").removeprefix("xl/")


class _TabList(_Part):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.links: dict[str, str] = {}
        super().__init__(archive, "xl/workbook.xml")

    def on_sheet(self, attributes: Attributes) -> None:
        self.links[attributes["name"]] = next(link for name, link in attributes.items() if name.endswith(":id"))


class _SharedTexts(_Part):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.lengths: list[int] = []
        super().__init__(archive, "xl/sharedStrings.xml")

    def on_si(self, _: Attributes) -> None:
        self.lengths.append(0)
        self.listen(self._count)

    def _count(self, text: str) -> None:
        self.lengths[-1] += len(text)


class _Worksheet(_Part):
    def __init__(self, archive: zipfile.ZipFile, name: str, shared_lengths: list[int]) -> None:
        self.facts, self._lengths = TabFacts(), shared_lengths
        self._watched = {"e", "s"} if shared_lengths else {"e"}
        self._row, self._cells_in_row, self._filtered = -1, 0, False
        self._cell: Attributes = {}
        self._plain = ""  # the reference of the present cell, if nothing else about it matters
        self._filled: list[str] = []
        super().__init__(archive, name)
        references = " ".join(self._filled).encode()
        letters, rows = (
            set(references.translate(None, each.encode()).decode().split()) for each in (digits, ascii_letters)
        )
        self.facts.width = max([self.facts.width, *(column_index(each[:8]) + 1 for each in letters)])
        self.facts.height = max([self.facts.height, *map(int, rows)])
        if self._filtered:
            self.facts.hidden_rows.clear()

    def _start(self, tag: str, attributes: Attributes) -> None:
        """Nearly every element is a plain cell or its value, so those take a short cut."""
        if tag == "v" and self._plain:
            self._filled.append(self._plain)
        elif tag == "c" and "r" in attributes and attributes.get("t") not in self._watched:
            self._plain = attributes["r"]
        else:
            super()._start(tag, attributes)

    def on_col(self, attributes: Attributes) -> None:
        if attributes.get("hidden") in ("1", "true") and len(self.facts.hidden_columns) < _MOST_HIDDEN:
            self.facts.hidden_columns.update(range(int(attributes["min"]) - 1, int(attributes["max"]))[:_MOST_HIDDEN])

    def on_row(self, attributes: Attributes) -> None:
        self._row, self._cells_in_row = int(attributes.get("r", self._row + 2)) - 1, 0
        if attributes.get("hidden") in ("1", "true"):
            self.facts.hidden_rows.add(self._row)

    def on_c(self, attributes: Attributes) -> None:
        self._cell, self._plain = attributes, ""
        self._cells_in_row += 1

    def on_v(self, _: Attributes) -> None:
        if self._plain:
            self._filled.append(self._plain)
            return
        if "r" in self._cell:
            self._filled.append(self._cell["r"])
        else:
            self.facts.height = max(self.facts.height, self._row + 1)
            self.facts.width = max(self.facts.width, self._cells_in_row)
        if self._cell.get("t") in self._watched:
            self.listen(self._value)

    on_is = on_v

    def on_filterColumn(self, _: Attributes) -> None:
        self._filtered = True

    def _value(self, text: str) -> None:
        self.listen(None)
        if self._cell.get("t") == "e":
            letters = self._cell.get("r", "").rstrip(digits)
            self.facts.errors[self._row, column_index(letters) if letters else self._cells_in_row - 1] = text
        elif text.isdecimal() and int(text) < len(self._lengths):
            self.facts.repeated_text += self._lengths[int(text)]


class _Ods(_Part):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.tabs: dict[str, TabFacts] = {}
        self.on_table({})
        super().__init__(archive, "content.xml")

    def on_table(self, attributes: Attributes) -> None:
        self._tab = self.tabs.setdefault(attributes.get("table:name", ""), TabFacts())
        self._rows = self._columns = self._declared = range(0)
        self._is_error = False

    def on_table_column(self, attributes: Attributes) -> None:
        self._declared = _next_lines(self._declared, attributes, "columns")
        _note_hidden(self._tab.hidden_columns, self._declared, attributes)

    def on_table_row(self, attributes: Attributes) -> None:
        self._rows, self._columns = _next_lines(self._rows, attributes, "rows"), range(0)
        _note_hidden(self._tab.hidden_rows, self._rows, attributes)

    def on_table_cell(self, attributes: Attributes) -> None:
        self._columns = _next_lines(self._columns, attributes, "columns")
        self._is_error = attributes.get("calcext:value-type") == "error"
        if any(name.endswith(("value", "value-type")) for name in attributes):
            self.on_p(attributes)
            self._count_copies(len(attributes.get("office:string-value", "")))

    on_covered_table_cell = on_table_cell

    def on_p(self, _: Attributes) -> None:
        self._tab.height, self._tab.width = self._rows.stop, max(self._tab.width, self._columns.stop)
        self.listen(self._text)

    def on_s(self, attributes: Attributes) -> None:
        spaces = int(attributes.get("text:c", 1))
        self._tab.repeated_text += spaces
        self._count_copies(spaces)

    def _text(self, text: str) -> None:
        self._count_copies(len(text))
        if self._is_error:
            self._tab.errors.setdefault((self._rows.start, self._columns.start), text)

    def _count_copies(self, length: int) -> None:
        self._tab.repeated_text += max(len(self._rows) * len(self._columns) - 1, 0) * length


def _next_lines(last: range, attributes: Attributes, lines: str) -> range:
    return range(last.stop, last.stop + int(attributes.get(f"table:number-{lines}-repeated", 1)))


def _note_hidden(hidden: set[int], lines: range, attributes: Attributes) -> None:
    if attributes.get("table:visibility") == "collapse" and lines.start < _MOST_HIDDEN:
        hidden.update(lines[:_MOST_HIDDEN])
