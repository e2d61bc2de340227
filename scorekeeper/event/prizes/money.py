"""Amounts of money, always in whole cents."""

import re

from scorekeeper.errors import AmbiguousError, UnreadableError
from scorekeeper.words import quoted


def parse_money(text: str) -> int:
    plain = text.strip().strip("$€£ ")
    if re.fullmatch(r"[0-9]+[.,][0-9]{3}", plain):
        raise AmbiguousError(f"{quoted(text)} could be read two ways. Leave out the thousands separator.")
    match = re.fullmatch(r"([0-9]{1,9})(?:[.,]([0-9]{1,2}))?", plain or "0")
    if not match:
        raise UnreadableError(f"{quoted(text)} is not an amount of money. Type it like 20 or 12.50.")
    return int(match[1]) * 100 + int((match[2] or "").ljust(2, "0"))


def money_text(cents: int, currency: str = "") -> str:
    return f"{currency}{' ' if currency[-1:].isalpha() else ''}{cents // 100}.{cents % 100:02}"


def split(cents: int, ways: int) -> list[int]:
    """The odd cents go to the first shares."""
    share, odd = divmod(cents, ways)
    return [share + (index < odd) for index in range(ways)]
