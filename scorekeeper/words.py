"""Small pieces of English that every layer's messages share."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spelled(number: int) -> str:
    return _SMALL_NUMBERS[number] if 0 <= number < len(_SMALL_NUMBERS) else str(number)


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def few_of(names: Sequence[str], most: int = 4) -> str:
    """Never ends in “1 more”, where the name itself would do."""
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most:,} more"])


def first_lines(lines: Sequence[str], most: int) -> list[str]:
    """A last line counts those that are left out."""
    return [*lines[:most], f"And {len(lines) - most:,} more."] if len(lines) > most else list(lines)


def ordinal(number: int) -> str:
    suffix = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, leaves names later in the text alone."""
    return text[:1].upper() + text[1:]


def quoted(text: str, limit: int = 40) -> str:
    """Input as an error shows it: never a screenful."""
    text = "".join(letter if letter.isprintable() else " " for letter in text[: limit + 1])
    return f"“{text if len(text) <= limit else text[:limit] + '…'}”"


def shortened(name: str, limit: int) -> str:
    """Cut in the middle, since long names often differ only at the end."""
    return name if len(name) <= limit else f"{name[: limit - limit // 3 - 1]}…{name[-(limit // 3) :]}"


def day(iso_date: str) -> str:
    return iso_date and f"{day_and_month(iso_date)} {date.fromisoformat(iso_date):%Y}"


def day_and_month(iso_date: str) -> str:
    if not iso_date:
        return ""
    parsed = date.fromisoformat(iso_date)
    return f"{parsed.day} {parsed:%b}"


def moment(iso_time: str) -> str:
    local = datetime.fromisoformat(iso_time).astimezone()
    return f"{local.day} {local:%b %Y, %H:%M}"
