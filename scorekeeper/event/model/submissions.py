"""A sheet from a phone or a photo. It is in no standings and no undo step until an organizer accepts it."""

from enum import StrEnum
from typing import NamedTuple

from scorekeeper.event.model.entries import Entry


class Origin(StrEnum):
    PHONE = "phone"
    PHOTO = "photo"


class Stage(StrEnum):
    """There is no stage for an accepted one: a sheet names it, so that undo can put it back in the inbox."""

    PLAYING = "playing"
    HANDED_IN = "handed in"
    SENT_BACK = "sent back"
    DISMISSED = "dismissed"


class Column(NamedTuple):
    player: str  # empty until the name is matched to a player
    name: str
    entries: tuple[Entry, ...]
    paper_total: int | None = None


class PhoneStep(NamedTuple):
    """The last step taken from one phone, so that a repeated request does nothing."""

    phone: str
    step: int


class Confirmation(NamedTuple):
    phone: str
    column: int


class Submission(NamedTuple):
    id: str
    game: str  # empty for a photo that could not be read
    origin: Origin
    stage: Stage = Stage.PLAYING
    columns: tuple[Column, ...] = ()
    sheet: str = ""  # the seated or numbered sheet that it is for, if known
    number: str = ""
    first_dealer: int = 0
    keeper: str = ""  # the phone that may change it
    keeper_name: str = ""
    steps: tuple[PhoneStep, ...] = ()
    confirmed: tuple[Confirmation, ...] = ()
    date: str = ""
    note: str = ""  # from the organizer
    photos: tuple[str, ...] = ()
    started_at: str = ""
    changed_at: str = ""  # the desk sets this and `revision`
    revision: int = 0
    corrected: tuple[Column, ...] = ()  # the organizer's version of `columns`, if any
