"""Reading a file of limited size, and decoding it: as Unicode, or else in the encoding that the organizer names."""

import codecs
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from scorekeeper.errors import RefusedError, StorageError, UnreadableError
from scorekeeper.rules.golf.play import Position, parse_deal
from scorekeeper.sqlite_files import refuse_database
from scorekeeper.words import listed, quoted

MEGABYTE = 1_000_000
MAX_TEXT_FILE = 32 * MEGABYTE
WESTERN = "cp1252"
ENCODINGS = {
    WESTERN: "Western, from Windows",
    "mac-roman": "Western, from a Mac",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp850": "Western, from DOS",
    "iso8859-2": "Central European, from Linux",
}

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAMPLE_WORDS = 3
_NOT_TEXT = "This is not a text file or a spreadsheet, or it is damaged. Save it again as CSV UTF-8."


class Decoded(NamedTuple):
    text: str
    encoding: str = ""  # empty for Unicode
    samples: Mapping[str, str] = {}  # a few of its words, in each encoding that it could be in


def too_large(what: str, limit: int) -> RefusedError:
    return RefusedError(f"{what} is larger than the limit of {limit // MEGABYTE} MB.")


def read_bytes(path: Path, limit: int) -> bytes:
    refuse_database(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise StorageError(f"{path} could not be read: {error.strerror}.") from error
    if len(data) > limit:
        raise too_large(path.name, limit)
    return data


def decode(data: bytes, encoding: str = "") -> Decoded:
    """Text that is neither Unicode nor in `encoding` is given in the first that fits, for the organizer to confirm."""
    unicode = _unicode_form(data)
    if (text := _text(data, unicode)) is not None:
        return Decoded(text)
    readings: dict[str, str] = {}  # the first encoding that gives each text
    for name in (encoding or WESTERN, *ENCODINGS) if unicode == "utf-8" else ():
        if (text := _text(data, name)) is not None:
            readings.setdefault(text, name)
    if not readings:
        raise UnreadableError(_NOT_TEXT)
    first = next(iter(readings))
    return Decoded(first, readings[first], {name: _sample(text) for text, name in readings.items()})


def _unicode_form(data: bytes) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    # With no mark, UTF-16 shows in the zero byte of its first letter.
    return "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else "utf-8"


def _text(data: bytes, encoding: str) -> str | None:
    try:
        text = data.decode(encoding).rstrip("\x1a\0")
    except UnicodeError:
        return None
    return None if "\0" in text else text


def _sample(text: str) -> str:
    first = re.search(r"[^\0-\x7f]", text)
    start = max(first.start() - 100, 0) if first else 0
    cells = re.split(r'[\t\r\n,;|"]', text[start : start + 5_000])
    words = dict.fromkeys(cell.strip()[:30] for cell in cells if not cell.isascii())
    return ", ".join(list(words)[:_SAMPLE_WORDS])


def require_encoding(name: str) -> None:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        raise UnreadableError(f"{quoted(name)} is not an encoding. Try {listed(ENCODINGS, 'or')}.") from None


def read_deal(path: Path) -> Position:
    data = read_bytes(path, MEGABYTE)
    try:
        return parse_deal(decode(data).text)
    except UnreadableError as error:
        raise UnreadableError(f"{path.name}: {error}") from None
