"""Finding the players whom a typed name may mean."""

from scorekeeper.event.model.names import SimilarNames, name_key
from scorekeeper.event.model.records import Event, Player


def namesakes(event: Event, name: str) -> list[Player]:
    """Those with this very name, labelled or not."""
    return [player for player in event.roster if name_key(name) in (name_key(player.name), name_key(player.display))]


def similar_players(event: Event, name: str) -> list[Player]:
    names = set(SimilarNames(player.name for player in event.players.values()).like(name))
    return namesakes(event, name) or [player for player in event.roster if player.name in names]
