"""Measuring a zipped workbook before it is opened. A few bytes of XML can stand for a billion cells."""

import re
import zipfile

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.exchange.reading.files import MEGABYTE, too_large

MAX_UNPACKED = 24 * MEGABYTE
MAX_CELLS = 2_000_000
EXPORT_MARK = "Exported by Scorekeeper"
_ROOM_FOR_EXPORTS = 6  # times each limit, which the largest event needs

_FILLED_COLUMN = re.compile(rb"""r=["']([A-Za-z]+)[0-9]+["'][^>/]*>""")
_FILLED_ROW = re.compile(rb"""r=["'][A-Za-z]+([0-9]{1,12})["'][^>/]*>""")
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^>]*>\s*<(?:\w+:)?v>([0-9]{1,9})""")
_REPEAT = re.compile(rb"""^[^>]*-repeated=["']([0-9]{1,12})""")


def room_for(archive: zipfile.ZipFile) -> int:
    """How many times each limit the workbook may be."""
    if "docProps/core.xml" not in archive.namelist():
        return 1
    with archive.open("docProps/core.xml") as properties:
        return _ROOM_FOR_EXPORTS if EXPORT_MARK.encode() in properties.read(10_000) else 1


def unpack_modest(archive: zipfile.ZipFile) -> dict[str, bytes]:
    members, room = archive.infolist(), room_for(archive)
    if sum(member.file_size for member in members) > room * MAX_UNPACKED or len(members) > 5_000:
        raise too_large("Unpacked, the workbook", room * MAX_UNPACKED)
    parts = {}
    for member in members:
        with archive.open(member) as part:  # stops at the stated size, and fails its checksum if that was a lie
            parts[member.filename] = part.read(member.file_size + 1)
    if "xl/workbook.bin" in parts:
        raise UnreadableError("Binary workbooks cannot be read. Save it as XLSX.")
    cells, text = _ods_size(parts["content.xml"]) if "content.xml" in parts else _xlsx_size(parts)
    if cells > room * MAX_CELLS:
        raise RefusedError(
            f"The workbook spans more than the limit of {room * MAX_CELLS:,} cells. Look for a stray cell far away."
        )
    if text > MAX_UNPACKED:
        raise too_large("Unpacked, the workbook", MAX_UNPACKED)
    return parts


def _xlsx_size(parts: dict[str, bytes]) -> tuple[int, int]:
    shared = b"".join(xml for name, xml in parts.items() if name.lower().endswith("sharedstrings.xml"))
    if shared.count(b"si>") > 2 * MAX_CELLS:
        return 0, MAX_UNPACKED + 1
    lengths = [len(item) for item in re.split(rb"</(?:\w+:)?si>", shared)]
    cells = text = 0
    for xml in (xml for xml in parts.values() if b"sheetData" in xml):
        widest = max(set(_FILLED_COLUMN.findall(xml)), key=lambda letters: (len(letters), letters), default=b"A")
        lowest = max(map(int, set(_FILLED_ROW.findall(xml))), default=1)
        width = sum((letter - ord("A") + 1) * 26**at for at, letter in enumerate(reversed(widest.upper()[:8])))
        cells += max(width * lowest, xml.count(b"c>"))
        if max(lengths) > 400:
            text += sum(lengths[at] for match in _SHARED_TEXT.finditer(xml) if (at := int(match[1])) < len(lengths))
    return cells, text


def _ods_size(xml: bytes) -> tuple[int, int]:
    def repeat(element: bytes) -> int:
        match = _REPEAT.match(element)
        return int(match[1]) if match else 1

    def filled(element: bytes) -> bool:
        return b":value" in element or b"<text:" in element

    spaces = sum(int(run) for run in re.findall(rb"""text:c=["']([0-9]{1,12})""", xml))
    cells, text = 0, spaces
    for table in re.split(rb"<table:table[\s>]", xml)[1:]:
        height = width = rows = 0
        for row in table.split(b"<table:table-row")[1:]:
            rows += repeat(row)
            if not filled(row):
                continue
            height, columns = rows, 0
            for cell in row.split(b"table-cell ")[1:]:
                columns += repeat(cell)
                if filled(cell):
                    width = max(width, columns)
                    text += (repeat(row) * repeat(cell) - 1) * (len(cell) + spaces)
        cells += width * height
    return cells, text
