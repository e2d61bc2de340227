"""Reading dates as people write them, without guessing between day and month."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from scorekeeper.errors import AmbiguousError, UnreadableError
from scorekeeper.words import day, quoted

DATE_ORDERS = {"dmy": "Day first", "mdy": "Month first"}

_YEAR_FIRST = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?:[T ].*)?|(20[0-9]{2})([01][0-9])([0-3][0-9])")
_YEAR_LAST = re.compile(r"([0-9]{1,2})([-/.]) ?([0-9]{1,2})\2 ?([0-9]{4}|[0-9]{2})(?:,? .*)?")
_SPREADSHEET_DAY = re.compile(r"([3-6][0-9]{4})(?:[.,][0-9]+)?")
_DAY_AND_MONTH = re.compile(r"[^0-9]*[0-9]{1,2}[^0-9]*")
_DAYS_AGO = {"today": 0, "yesterday": 1}


class DateOrderError(AmbiguousError):
    """The organizer must say whether the day or the month comes first."""


def evident_order(texts: Iterable[str]) -> str:
    """The order that a file's own dates prove, or empty."""
    matches = [match for text in texts if (match := _YEAR_LAST.fullmatch(text))]
    orders = {"dmy" for m in matches if int(m[1]) > 12} | {"mdy" for m in matches if int(m[3]) > 12}
    return orders.pop() if len(orders) == 1 else ""


def parse_date(text: str, order: str = "") -> str:
    try:
        parsed = _parse(text, order)
    except (ValueError, OverflowError):
        parsed = None
    if parsed is None or not 1900 <= parsed.year <= 2200:
        raise UnreadableError(f"{quoted(text)} is not a whole date. Write it like 2026-07-31.")
    return parsed.isoformat()


def typed_date(text: str, today: date) -> date | None:
    """For a date typed by hand. With no year, it is the nearest such day."""
    text = " ".join(text.split())
    if not text:
        return None
    if text.lower() in _DAYS_AGO:
        return today - timedelta(days=_DAYS_AGO[text.lower()])
    example = f"Write it like {day(today.isoformat())}."
    try:
        return date.fromisoformat(parse_date(text))
    except DateOrderError as error:
        raise DateOrderError(f"{error} {example}") from None
    except UnreadableError:
        nearby = []
    if _DAY_AND_MONTH.fullmatch(text):
        for year in range(today.year - 1, today.year + 2):
            with suppress(UnreadableError):
                nearby.append(date.fromisoformat(parse_date(f"{text} {year}")))
    if not nearby:
        raise UnreadableError(f"{quoted(text)} is not a date. {example}")
    return min(nearby, key=lambda each: abs(each - today))


def _parse(text: str, order: str) -> date | None:
    if match := _YEAR_FIRST.fullmatch(text):
        return date(*(int(part) for part in match.groups() if part))
    if match := _SPREADSHEET_DAY.fullmatch(text):
        return date(1899, 12, 30) + timedelta(days=int(match[1]))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4].rjust(4, "0")) + 2000 * (len(match[4]) == 2)
        order = evident_order([text]) or order or ("dmy" if match[2] == "." or first == second else "")
        if not order and max(first, second) <= 12:
            raise DateOrderError(f"{quoted(text)} could have the day or the month first.")
        return date(year, second, first) if order == "dmy" else date(year, first, second)
    if not re.search(r"[A-Za-z]{3}", text) or len(text) > 60:
        return None
    from dateutil import parser

    # A part that the text leaves out shows up as a difference between two defaults.
    one, other = (parser.parse(text, default=datetime(n + 2000, n, n), dayfirst=True, ignoretz=True) for n in (1, 3))
    return one.date() if one == other else None
