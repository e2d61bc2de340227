"""Reading dates as people write them, without guessing between day and month."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache

from scorekeeper.errors import AmbiguousError, UnreadableError
from scorekeeper.exchange.calendars import calendar
from scorekeeper.words import day, quoted

DATE_ORDERS = {"dmy": "Day first", "mdy": "Month first"}

_YEAR_FIRST = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?:[T ].*)?|(20[0-9]{2})([01][0-9])([0-3][0-9])")
_YEAR_LAST = re.compile(r"([0-9]{1,2})([-/.]) ?([0-9]{1,2})(?:\2 ?([0-9]{4}|[0-9]{2})|\.)?(?:,? .*)?")
_SPREADSHEET_DAY = re.compile(r"([3-6][0-9]{4})(?:[.,][0-9]+)?")
_DAYS_AGO = {"today": 0, "yesterday": 1}
_WORD = re.compile(r"[^\W\d_]+")
_DAY, _YEAR = "[0-3]?[0-9](?:st|nd|rd|th|er)?", "(?:(?:,| de)? (?:19|20)[0-9]{2}|[-/](?:20)?[0-9]{2})?"
_LONGEST = 60


class DateOrderError(AmbiguousError):
    """The organizer must say whether the day or the month comes first."""


@cache
def _date_pattern() -> re.Pattern[str]:
    weekday, month = (rf"\b(?:{'|'.join(words)})\b\.?" for words in (calendar().all_weekdays, calendar().months))
    return re.compile(
        rf"(?:{weekday},? +)?(?<![\w/.])(?:[0-9]{{4}}[-/.][01]?[0-9][-/.][0-3]?[0-9](?:T[0-9:.+Z]+)?"
        rf"|{_DAY}[-/.] ?{_DAY}[-/.] ?(?:[0-9]{{4}}|[0-9]{{2}})|{_DAY}/{_DAY}|{_DAY}\.{_DAY}\."
        rf"|{_DAY}(?: of | de |\.? |[-/]){month}{_YEAR}|{month}[-/ ]{_DAY}{_YEAR})(?![\w/])"
        rf"(?:,? (?:at )?[0-9]{{1,2}}:[0-9]{{2}}.*|,? \(?{weekday}\)?(?!.))?",
        re.IGNORECASE,
    )


def find_date(text: str) -> str:
    """The first thing in the text that is written like a date, or empty."""
    text = _plain(text[:200])
    if _YEAR_FIRST.fullmatch(text):
        return text
    match = _date_pattern().search(text) if re.search("[0-9]", text) else None
    return match[0] if match else ""


def is_date(text: str) -> bool:
    return 0 < len(text) < _LONGEST and find_date(text) == _plain(text)


def is_day_number(text: str) -> bool:
    """A date as a spreadsheet stores it."""
    return bool(_SPREADSHEET_DAY.fullmatch(text))


def evident_order(texts: Iterable[str]) -> str:
    """The order that a file's own dates prove, or empty."""
    proved = {next(iter(found)) for text in texts if len(found := _by_order(_plain(text), None)) == 1}
    return proved.pop() if len(proved) == 1 else ""


def parse_date(text: str, order: str = "", near: date | None = None) -> str:
    """A date with no year is read only if there is a day that it should be `near`."""
    try:
        parsed = _parse(_plain(text), order, near)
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
        return date.fromisoformat(parse_date(text, near=today))
    except DateOrderError as error:
        raise DateOrderError(f"{error} {example}") from None
    except UnreadableError:
        raise UnreadableError(f"{quoted(text)} is not a date. {example}") from None


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).strip()
    return re.sub(r"([0-9]{4})年([0-9]{1,2})月([0-9]{1,2})日", r"\1-\2-\3", text)


def _split_weekday(text: str) -> tuple[str, int | None]:
    """The date without its weekday, and the weekday. `Mar` is a month, unless the date has another."""
    words = [word for word in _WORD.findall(text) if word not in ("T", "Z")]
    for at, word in enumerate(words):
        others = {each.lower() for each in words[at + 1 :]}
        is_month = word.lower() in calendar().months and others.isdisjoint(calendar().months)
        if word.lower() in calendar().all_weekdays and word != "de" and (not is_month or text.count("/") > 1):
            bare = re.sub(rf"\(?\b{word}\b[.,)]*", "", text, count=1).strip(" ,")
            return bare, calendar().all_weekdays[word.lower()]
    return text, None


def _nearest(month: int, day_of_month: int, near: date, weekday: int | None) -> date:
    days = []
    for year in range(near.year - 4, near.year + 5):
        with suppress(ValueError):
            days.append(date(year, month, day_of_month))
    return min(days, key=lambda each: abs(each - near).days - 400 * (each.weekday() == weekday))


def _by_order(text: str, near: date | None) -> dict[str, date]:
    """What a date in figures means with the day first, and with the month first. A weekday may rule one out."""
    bare, weekday = _split_weekday(text)
    if not (match := _YEAR_LAST.fullmatch(bare)):
        return {}
    first, second, found = int(match[1]), int(match[3]), {}
    for order, month, day_of_month in (("dmy", second, first), ("mdy", first, second)):
        with suppress(ValueError):
            if match[4]:
                found[order] = date(int(match[4]) + 2000 * (len(match[4]) == 2), month, day_of_month)
            else:
                found[order] = _nearest(month, day_of_month, near or date.today(), None)
    fitting = {order: each for order, each in found.items() if each.weekday() == weekday}
    return fitting if fitting and (match[4] or near) else found


def _parse(text: str, order: str, near: date | None) -> date | None:
    bare, weekday = _split_weekday(text)
    if match := _YEAR_FIRST.fullmatch(bare):
        return date(*(int(part) for part in match.groups() if part))
    if match := _SPREADSHEET_DAY.fullmatch(text):
        return date(1899, 12, 30) + timedelta(days=int(match[1]))
    if match := _YEAR_LAST.fullmatch(bare):
        found = _by_order(text, near) if match[4] or near else {}
        if len(set(found.values())) < 2:
            return next(iter(found.values()), None)
        if not order and match[2] != ".":
            raise DateOrderError(f"{quoted(text)} could have the day or the month first.")
        return found[order or "dmy"]
    if not _WORD.search(bare) or len(text) > _LONGEST:
        return None
    # A part that the text leaves out shows up as a difference between two defaults.
    one, other = (calendar().parse(bare, default) for default in (datetime(2004, 1, 1), datetime(2008, 3, 3)))
    if one != other and near and (one.month, one.day) == (other.month, other.day):
        return _nearest(one.month, one.day, near, weekday)
    return one if one == other else None
