"""Taking the numbers out of a player's name, since any of them may be a room or a telephone."""

import re
import unicodedata
from functools import lru_cache

from scorekeeper.event.names.text import tidy

_NAMELESS = "A guest"
_ROOM_WORDS = "room|rm|cabin|suite|apt|apartment|flat|villa|chalet|bungalow|unit|zimmer|kamer|chambre|hab|habitación"
_ROOM = re.compile(rf"(?<=\S)[\s,;:/–-]*(?:\b(?:{_ROOM_WORDS})\.?[\s#]*|#\s*)[a-z]?\d\S*", re.IGNORECASE)
_OPENING, _CLOSING = "Ps", "Pe"  # Unicode's classes, which hold the brackets of every script but < and >


def has_number(text: str) -> bool:
    return any(letter.isnumeric() for letter in text)


def _parts(name: str) -> list[tuple[str, bool]]:
    """Each stretch, and whether it is in brackets. A bracket that is never closed runs to the end."""
    parts, start, depth = [], 0, 0
    for at, letter in enumerate(name):
        if letter == "<" or unicodedata.category(letter) == _OPENING:
            if not depth:
                parts.append((name[start:at], False))
                start = at
            depth += 1
        elif depth and (letter == ">" or unicodedata.category(letter) == _CLOSING):
            depth -= 1
            if not depth:
                parts.append((name[start : at + 1], True))
                start = at + 1
    return [*parts, (name[start:], depth > 0)]


@lru_cache(maxsize=16384)
def without_numbers(name: str) -> str:
    """`Mike (Room 12)` and `Mike, room 12` are Mike. `Mike (from Leeds)` and `R2-D2` stay as they are."""
    if not has_number(name):
        return name
    kept = (" " if bracketed and has_number(text) else text for text, bracketed in _parts(name))
    return tidy(_ROOM.sub("", "".join(kept))) or _NAMELESS
