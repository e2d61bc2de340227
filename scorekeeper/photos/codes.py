"""What the corner codes say. Each says all of it, so any corner can be lost."""

import base64
import hashlib
import re
from typing import NamedTuple

from scorekeeper.photos.layout import Layout

# Capitals and figures only, and at most 38: that fits a QR code of 25 squares a side, which survives a poor photo.
_TEXT = re.compile(
    r"SK1([0-3])([1-9][0-9]?)-([1-9][0-9]?)([1-4])([1-4])-"
    r"([A-Z2-7]{6})([A-Z2-7]{3})([A-Z2-7]{5}|-{5})([A-Z2-7]{3})(.*)"
)
_NUMBER = re.compile(r"[0-9A-Z./-]{1,9}")
_NO_SHEET = "-----"


def _tag(text: str, length: int) -> str:
    return base64.b32encode(hashlib.sha256(text.encode()).digest()).decode()[:length]


def event_tag(event_id: str) -> str:
    return _tag(event_id, 6)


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
        columns, rounds, round_digits, total_digits = self.layout
        layout = f"{columns}-{rounds}{round_digits}{total_digits}"
        return f"SK1{corner}{layout}-{self.event}{self.game}{self.sheet or _NO_SHEET}{self.players}{self.number}"


def parse_code(text: str) -> tuple[int, Code] | None:
    """The corner and its code, or None for any other QR code."""
    if not (match := _TEXT.fullmatch(text)):
        return None
    corner, *measures = map(int, match.groups()[:5])
    event, game, sheet, players, number = match.groups()[5:]
    layout = Layout(*measures)
    if not layout.fits or layout.round_digits > layout.total_digits:
        return None
    return corner, Code(layout, event, game, sheet.strip("-"), players, number)
