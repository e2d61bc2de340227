"""What someone who checks a sheet has had to do with it."""

from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.names.text import folded, name_key
from scorekeeper.event.sheets.sheet import Sheet


class Involvement(NamedTuple):
    entered_it: bool
    played_in_it: bool


def involvement(event: Event, sheet: Sheet, checker: str) -> Involvement:
    """Organizers give only a name, so a player's first name is enough to be taken for them."""
    players = (event.players[player] for player in sheet.players)
    names = {folded(name) for player in players for name in (player.name, player.display, player.name.split()[0])}
    return Involvement(name_key(checker) in map(name_key, sheet.entered_by), folded(checker) in names)
