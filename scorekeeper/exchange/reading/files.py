"""Reading a file of limited size, and decoding text however it was saved."""

import codecs
from pathlib import Path

from scorekeeper.errors import RefusedError, StorageError, UnreadableError
from scorekeeper.rules.golf.play import Position, parse_deal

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


def decode(data: bytes) -> str:
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and data[:200].count(0) * 4 > len(data[:200]):
        encodings = ["utf-16-be" if data[0:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        try:
            text = data.decode(encoding).rstrip("\x1a\0")
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise UnreadableError("This is not a text file or a spreadsheet, or it is damaged. Save it again as CSV UTF-8.")


def read_deal(path: Path) -> Position:
    data = read_bytes(path, MEGABYTE)
    try:
        return parse_deal(decode(data))
    except UnreadableError as error:
        raise UnreadableError(f"{path.name}: {error}") from None
