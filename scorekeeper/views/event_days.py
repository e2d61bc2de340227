"""An event's dates in words."""

from datetime import date, datetime

from scorekeeper.event.records.details import Details
from scorekeeper.words import count

_NOON, _EVENING = 12, 17


def day_title(now: datetime) -> str:
    return f"{now:%A} {'morning' if now.hour < _NOON else 'afternoon' if now.hour < _EVENING else 'evening'}"


def _days(details: Details) -> list[date]:
    return [date.fromisoformat(each) for each in (details.first_day, details.last_day) if each]


def length_in_days(details: Details) -> int | None:
    days = _days(details)
    return (days[1] - days[0]).days + 1 if len(days) == 2 else None


def days_text(details: Details) -> str:
    """Like 21–27 December 2026."""
    if not (days := _days(details)):
        return ""
    first, last = days[0], days[-1]
    end = f"{last.day} {last:%B %Y}"
    if first.year != last.year:
        return f"{first.day} {first:%B %Y} – {end}"
    if first.month != last.month:
        return f"{first.day} {first:%B} – {end}"
    return end if first == last else f"{first.day}–{end}"


def occasion_text(details: Details) -> str:
    """The place and the dates."""
    return " · ".join(filter(None, (details.place, days_text(details))))


def stage_text(details: Details, today: date) -> str:
    """How far the event has got, like Day 4 of 7."""
    if details.final:
        return "Final"
    if details.last_day and today.isoformat() > details.last_day:
        return "Not final yet"
    if not details.first_day:
        return ""
    number, length = (today - date.fromisoformat(details.first_day)).days + 1, length_in_days(details)
    if number < 1:
        return "Starts tomorrow" if number == 0 else f"Starts in {count(1 - number, 'day')}"
    return f"Day {number} of {length}" if length else f"Day {number}"
