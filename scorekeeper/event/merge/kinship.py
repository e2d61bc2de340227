"""Whether another file is a copy of this event, another year of it, or a stranger."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key

_DAYS_BETWEEN_YEARS = 120


class Kinship(Enum):
    COPY = auto()  # or the same event, started separately on two laptops
    OTHER_YEAR = auto()
    STRANGER = auto()


class Lineage(NamedTuple):
    event: Event
    steps: set[str]
    players_made: Callable[[], set[str]]  # by those steps; the others were there from the start


def kinship(mine: Lineage, theirs: Lineage) -> Kinship:
    one, other = mine.event.details, theirs.event.details
    if one.ids & other.ids or mine.steps & theirs.steps:
        return Kinship.COPY
    if one.ids & theirs.event.past.keys() or other.ids & mine.event.past.keys():
        return Kinship.OTHER_YEAR
    if one.series_id == other.series_id:
        return Kinship.COPY if one.edition == other.edition else Kinship.OTHER_YEAR
    if name_key(one.name) != name_key(other.name):
        return Kinship.STRANGER
    # Files of the first format name no series, and nor does an event that was started from nothing.
    if mine.event.sheets.keys() & theirs.event.sheets.keys():
        return Kinship.COPY
    inherited = _inherits(mine, theirs) or _inherits(theirs, mine)
    return Kinship.OTHER_YEAR if inherited or _months_apart(mine.event, theirs.event) else Kinship.COPY


def _inherits(heir: Lineage, elder: Lineage) -> bool:
    """Whether it began with players who were typed into the other."""
    shared = heir.event.players.keys() & elder.event.players.keys()
    return bool(shared and (shared & elder.players_made()) - heir.players_made())


def _months_apart(one: Event, other: Event) -> bool:
    spans = []
    for event in (one, other):
        days = {sheet.date for sheet in event.sheets.values()} | {event.details.first_day, event.details.last_day}
        if not (days := days - {""}):
            return False
        spans.append((date.fromisoformat(min(days)), date.fromisoformat(max(days))))
    earlier, later = sorted(spans)
    return (later[0] - earlier[1]).days > _DAYS_BETWEEN_YEARS
