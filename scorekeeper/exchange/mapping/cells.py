"""What kind of thing a cell holds, whatever its row and column are."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache

from scorekeeper.exchange.dates import is_date
from scorekeeper.exchange.headers import KEY_FIELDS, field_of

WENT_OUT = frozenset({"out", "went out", "nil", "zero"})
ABSENT = frozenset({"x", "away", "dnp", "dns", "dnf", "abs", "absent", "n/a", "bye", "did not play", "no show"})

_NUMBER = re.compile(r"'?([+-]?[0-9]{1,30}(?:[.,][0-9]*)?(?:E[+-]?[0-9]{1,2})?)", re.IGNORECASE)
_DECORATED = re.compile(r"(-?[0-9]{1,9})(?: ?(?:pts?\.?|points?)|(?<=[0-9]{2})(?<!^10)\*)", re.IGNORECASE)
_THOUSANDS = re.compile(r"-?[1-9][0-9]?[., '][0-9]{3}")
_DASHES = "-‐‑‒–—―−－"
_MINUS = re.compile(f"^[{_DASHES}](?=[0-9])")
_CARD = r"(?:(?:10|[2-9atjqk])[shdc♠♥♦♣]?|jk|joker|\*)"
_OTHER_MARK = re.compile(rf"\?|#[a-z/0]{{3,}}[!?]?|err:[0-9]+|{_CARD}(?:[ ,]+{_CARD})+|[0-9]+,", re.IGNORECASE)
_LONGEST = 60


class Kind(StrEnum):
    """One letter each, so that a row's kinds make a word that can be searched."""

    BLANK = " "
    NUMBER = "n"
    MARK = "m"  # stands where a score could
    DATE = "d"
    KEY = "k"  # a heading like Player or Round
    TEXT = "t"


def bare(text: str) -> str:
    """With a plain minus, and without a unit or a winner's star. After a card's number, a star may be a joker."""
    text = _MINUS.sub("-", unicodedata.normalize("NFKC", text))
    match = _DECORATED.fullmatch(text)
    return match[1] if match else text


@lru_cache(maxsize=65536)
def number(text: str) -> float | None:
    plain = bare(text[:_LONGEST])
    if _THOUSANDS.fullmatch(plain):
        return float(plain[:-4] + plain[-3:])
    match = _NUMBER.fullmatch(plain)
    return float(match[1].replace(",", ".")) if match else None


@lru_cache(maxsize=65536)
def amount(text: str) -> float | None:
    """What the cell adds to a sum."""
    return 0.0 if text.lower() in WENT_OUT else number(text)


def is_dash(text: str) -> bool:
    return 0 < len(text) <= len("---") and not text.strip(_DASHES)


def is_absent(text: str) -> bool:
    return text.lower() in ABSENT


@lru_cache(maxsize=65536)
def kind(text: str) -> Kind:
    if not text:
        return Kind.BLANK
    if number(text) is not None:
        return Kind.NUMBER
    if is_dash(text) or is_absent(text) or text.lower() in WENT_OUT or _OTHER_MARK.fullmatch(text[:_LONGEST]):
        return Kind.MARK
    return Kind.DATE if is_date(text) else Kind.KEY if field_of(text) in KEY_FIELDS else Kind.TEXT


def without_decimals(text: str) -> str:
    """A spreadsheet may save sheet 7 as 7.0."""
    return re.sub(r"^'?([0-9]+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", text))
