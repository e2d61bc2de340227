"""What there is one of in an event: its name, its dates, and how far it has got."""

from enum import StrEnum
from typing import NamedTuple

from scorekeeper.event.names.text import THE_ONE


class Dash(StrEnum):
    """What a dash on a paper sheet means at this event."""

    ASK = "ask"
    ZERO = "zero"
    AWAY = "away"


class LeftOpen(NamedTuple):
    """Something that could have changed a prize, and that the organizer went ahead over."""

    kind: str  # of task
    where: str
    message: str


class Final(NamedTuple):
    by: str
    at: str
    left_open: tuple[LeftOpen, ...] = ()


class Announced(NamedTuple):
    """A winner as of the last time that the results were made final."""

    prize: str
    player: str
    name: str


class Details(NamedTuple):
    id: str = THE_ONE
    name: str = ""
    place: str = ""
    first_day: str = ""
    last_day: str = ""
    logo: str = ""  # a photo's hash
    currency: str = "$"
    ceremony: tuple[str, ...] = ()  # prizes, first to last
    announcement: str = ""  # for the big screen
    own_words: str = ""  # for the rules sheet
    secret: bool = False  # guests may not see the standings
    dash: Dash = Dash.ASK
    final: Final | None = None
    announced: tuple[Announced, ...] | None = None
    event_id: str = ""  # the same in every copy
    merged_ids: tuple[str, ...] = ()  # of events that were made separately, and merged into this one
    series_id: str = ""  # the same year after year
    edition: int = 1  # counts up through the series
    encoding: str = ""  # of the last imported text that was not Unicode

    @property
    def ids(self) -> set[str]:
        return {self.event_id, *self.merged_ids}
