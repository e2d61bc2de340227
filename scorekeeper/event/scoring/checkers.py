"""What someone who checks a sheet has had to do with it."""

from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.names.text import folded
from scorekeeper.event.sheets.sheet import Sheet


class Involvement(NamedTuple):
    entered_it: bool
    played_in_it: bool


def involvement(event: Event, sheet: Sheet, checker: str) -> Involvement:
    return Involvement(
        any(_may_be_one(checker, typist) for typist in sheet.entered_by),
        any(_may_be_one(checker, event.players[player].name) for player in sheet.players),
    )


def _may_be_one(name: str, other: str) -> bool:
    """Organizers give only a name, so Ann is taken for Ann Baker, and Ann Baker for Ann."""
    shorter, longer = sorted((folded(name).split(), folded(other).split()), key=len)
    return bool(shorter) and longer[: len(shorter)] == shorter
