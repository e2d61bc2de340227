"""What kind of thing a cell holds, before anything is known about its row or column."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from scorekeeper.exchange.dates import is_date
from scorekeeper.exchange.headers import NAME_FIELDS, Field, field_of

# A row's shape is a letter for each cell, so that whole rows can be searched at once.
BLANK, NUMBER, MARK, DATE, KEY, TEXT = " ", "n", "m", "d", "k", "t"

KEY_FIELDS = NAME_FIELDS | {
    Field.GAME,
    Field.SHEET,
    Field.SITTING,
    Field.ROUND,
    Field.WILD,
    Field.DATE,
    Field.TIMESTAMP,
}
WENT_OUT = frozenset({"out", "went out", "nil", "zero"})
ABSENT = frozenset({"dnp", "dns", "abs", "absent", "n/a", "bye", "did not play"})

_NUMBER = re.compile(r"'?([+-]?[0-9]{1,30}(?:[.,][0-9]*)?(?:E[+-]?[0-9]{1,2})?)", re.IGNORECASE)
_DECORATED = re.compile(r"(-?[0-9]{1,9})(?: ?(?:pts?\.?|points?)|(?<=[0-9]{2})(?<!^10)\*)", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9][., '][0-9]{3}")
_DASH = re.compile("[-‐‑‒–—―−－]{1,3}")
_CARD = r"(?:(?:10|[2-9atjqk])[shdc♠♥♦♣]?|jk|joker|\*)"
_OTHER_MARK = re.compile(rf"[?x]|away|#[a-z/0]{{3,}}[!?]?|err:[0-9]+|{_CARD}(?:[ ,]+{_CARD})+|[0-9]+,", re.IGNORECASE)


def undecorated(text: str) -> str:
    """Without a unit, or a winner's star. After a card's number, a star may be a joker."""
    match = _DECORATED.fullmatch(text)
    return match[1] if match else text


@lru_cache(maxsize=65536)
def number(text: str) -> float | None:
    plain = undecorated(unicodedata.normalize("NFKC", text[:60]).replace("−", "-"))
    if _THOUSANDS.fullmatch(plain):
        return float(plain[0] + plain[2:])
    match = _NUMBER.fullmatch(plain)
    return float(match[1].replace(",", ".")) if match else None


@lru_cache(maxsize=65536)
def amount(text: str) -> float | None:
    """What the cell adds to a sum."""
    return 0.0 if text.lower() in WENT_OUT else number(text)


@lru_cache(maxsize=4096)
def is_dash(text: str) -> bool:
    return bool(_DASH.fullmatch(text))


@lru_cache(maxsize=65536)
def kind(text: str) -> str:
    if not text:
        return BLANK
    if number(text) is not None:
        return NUMBER
    if is_dash(text) or text.lower() in WENT_OUT or text.lower() in ABSENT or _OTHER_MARK.fullmatch(text[:60]):
        return MARK
    return DATE if is_date(text) else KEY if field_of(text) in KEY_FIELDS else TEXT


def shape(cells: Iterable[str]) -> str:
    return "".join(map(kind, cells))


def is_day_number(text: str) -> bool:
    """A date as a spreadsheet stores it."""
    return 36_000 < (number(text) or 0) < 70_000
