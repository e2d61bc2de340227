"""Cleaning, comparing and ordering what people type as names and sheet numbers."""

import re
import unicodedata
from functools import lru_cache

from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_LABEL, MAX_NAME
from scorekeeper.words import quoted

THE_ONE = "event"  # the id of a record that an event has exactly one of

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]")
_HALF_CHARACTERS = re.compile("[\ud800-\udfff]")
_PLAIN_LETTERS = str.maketrans("łøđıþ", "lodit")


def tidy(text: str) -> str:
    text = _HALF_CHARACTERS.sub("\ufffd", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def clean_text(text: str, what: str, limit: int = MAX_NAME, *, required: bool = True) -> str:
    cleaned = tidy(text)
    if required and not cleaned:
        raise RefusedError(f"{what} cannot be empty.")
    if len(cleaned) > limit:
        raise RefusedError(f"{what} can have at most {limit:,} characters; {quoted(cleaned)} has {len(cleaned):,}.")
    return cleaned


def split_label(name: str) -> tuple[str, str]:
    """`Mike (Room 12)` is Mike, with a label."""
    match = re.fullmatch(rf"(.+) \(([^()\s](?:[^()]{{0,{MAX_LABEL - 2}}}[^()\s])?)\)", tidy(name))
    return (match[1], match[2]) if match else (name, "")


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or style of apostrophe."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().replace("’", "'")


@lru_cache(maxsize=16384)
def folded(name: str) -> str:
    """Without accents, for searching and alphabetical order."""
    decomposed = unicodedata.normalize("NFKD", name_key(name)).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def id_from(*names: str) -> str:
    """The same on every laptop."""
    from hashlib import sha256

    return sha256("\n".join(map(name_key, names)).encode()).hexdigest()[:16]


def alphabetical(name: str) -> tuple[str, str]:
    return folded(name), name


@lru_cache(maxsize=65536)
def number_order(number: str) -> tuple[str, str]:
    """Puts sheet 9 before sheet 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), number.casefold()), number


def number_key(number: str) -> str:
    """Equal for `7` and `007`."""
    return number_order(number)[0]
