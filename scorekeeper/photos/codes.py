"""What the corner codes say. Each says all of it, so any corner can be lost."""

import base64
import hashlib
import re
from typing import Any, NamedTuple

from scorekeeper.event.limits import MAX_COLUMNS, MAX_ROUNDS
from scorekeeper.photos.layout import Layout

# 25 capitals, figures and spaces fit a Data Matrix of 18 squares a side.
_TEXT = re.compile(r"([0-3])([1-9A-F])([0-9]{2})([A-Z2-7]{5})([A-Z2-7]{3})([A-Z2-7 ]{5})([A-Z2-7]{3})([0-9A-Z ]{5})")
_BOXED_TEXT = re.compile(r"SK1[0-3]([0-9]{1,2})-([0-9]{1,2})[1-4]{2}-(.{5}).(.{3})(.{5})(.{3})([0-9A-Z./-]{0,9})")
_NUMBER = re.compile(r"[0-9A-Z]{1,5}")


def _tag(text: str, length: int) -> str:
    return base64.b32encode(hashlib.sha256(text.encode()).digest()).decode()[:length]


def event_tag(event_id: str) -> str:
    return _tag(event_id, 5)


def game_tag(game_id: str) -> str:
    return _tag(game_id, 3)


def sheet_tag(sheet_id: str) -> str:
    return _tag(sheet_id, 5) if sheet_id else ""


def players_tag(players: tuple[str, ...]) -> str:
    return _tag(" ".join(players), 3)


def number_tag(number: str) -> str:
    return number.upper() if _NUMBER.fullmatch(number.upper()) else ""


class Code(NamedTuple):
    layout: Layout
    event: str
    game: str
    sheet: str  # empty unless the sheet was in the event before it was printed
    players: str  # the names printed over the columns, in order
    number: str

    def text(self, corner: int) -> str:
        columns, rounds = self.layout
        return f"{corner}{columns:X}{rounds:02}{self.event}{self.game}{self.sheet:5}{self.players}{self.number:5}"

    def squares(self, corner: int) -> list[list[bool]]:
        """True where the code is black."""
        import zxingcpp

        barcode = zxingcpp.create_barcode(self.text(corner), zxingcpp.BarcodeFormat.DataMatrix, force_square=True)
        image: Any = barcode.to_image(add_quiet_zones=False)
        levels: Any = memoryview(image)
        return [[not level for level in row] for row in levels.tolist()]


def parse_code(text: str) -> tuple[int, Code] | None:
    """The corner and its code, or None for anybody else's."""
    if not (match := _TEXT.fullmatch(text)):
        return None
    corner, columns, rounds, *tags = match.groups()
    layout = Layout(int(columns, 16), int(rounds))
    is_a_sheet = layout.columns <= MAX_COLUMNS and 1 <= layout.rounds <= MAX_ROUNDS
    return (int(corner), Code(layout, *map(str.strip, tags))) if is_a_sheet else None


def parse_boxed_code(text: str) -> Code | None:
    """The QR code of a sheet with a box for each digit, as 1.1.0 printed."""
    if not (match := _BOXED_TEXT.fullmatch(text)):
        return None
    columns, rounds, event, game, sheet, players, number = match.groups()
    return Code(Layout(int(columns), int(rounds)), event, game, sheet.strip("-"), players, number)
