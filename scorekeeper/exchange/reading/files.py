"""Reading a file of limited size, and decoding text however it was saved."""

import codecs
from pathlib import Path

from scorekeeper.errors import RefusedError, StorageError, UnreadableError
from scorekeeper.exchange.reading.code_pages import CODE_PAGES, USUAL, CodePage, code_pages
from scorekeeper.rules.golf.play import Position, parse_deal
from scorekeeper.words import listed, quoted

MEGABYTE = 1_000_000
MAX_TEXT_FILE = 32 * MEGABYTE
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def too_large(what: str, limit: int) -> RefusedError:
    return RefusedError(f"{what} is larger than the limit of {limit // MEGABYTE} MB.")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise StorageError(f"{path} could not be read: {error.strerror}.") from error
    if len(data) > limit:
        raise too_large(path.name, limit)
    return data


def decode(data: bytes, encoding: str = "") -> tuple[str, list[CodePage]]:
    """The text, and the code pages that it could be in if it is not Unicode. `encoding` chooses among those."""
    stated = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not stated and data[:200].count(0) * 4 > len(data[:200]):
        stated = "utf-16-be" if data[0:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    pages: list[CodePage] = []
    text = _decoded(data, stated or "utf-8")
    if text is None and not stated and b"\0" not in data.rstrip(b"\x1a\0"):
        pages = code_pages(data)
        text = _decoded(data, encoding or (pages[0].name if pages else USUAL))
        if text is None and encoding:
            raise UnreadableError(f"It is not written in {quoted(encoding)}.")
    if text is None:
        raise UnreadableError("This is not a text file or a spreadsheet, or it is damaged. Save it again as CSV UTF-8.")
    return text, pages


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        text = data.decode(encoding).rstrip("\x1a\0")
    except UnicodeError:
        return None
    return None if "\0" in text else text


def require_encoding(name: str) -> None:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        raise UnreadableError(f"{quoted(name)} is not an encoding. Try {listed(CODE_PAGES, 'or')}.") from None


def read_deal(path: Path) -> Position:
    data = read_bytes(path, MEGABYTE)
    try:
        return parse_deal(decode(data)[0])
    except UnreadableError as error:
        raise UnreadableError(f"{path.name}: {error}") from None
