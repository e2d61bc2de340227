"""Ranking players across several games, by the sum of their places."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.names.text import alphabetical
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.results import Results


class Overall(NamedTuple):
    place: int
    player: Player
    places: tuple[int, ...]  # one for each game

    @property
    def points(self) -> int:
        return sum(self.places)


def overall_standings(results: Results, games: Sequence[Game], group: str = "") -> list[Overall]:
    """Only those who have a place in every one of the games. Equal sums share a place."""
    places: dict[str, list[int]] = defaultdict(list)
    for game in games:
        for row in results.standings(game.id, group):
            if row.place:
                places[row.player.id].append(row.place)
    placed = [results.event.players[player] for player, held in places.items() if len(held) == len(games)]
    placed.sort(key=lambda player: (sum(places[player.id]), alphabetical(player.display)))
    first_with: dict[int, int] = {}
    return [
        Overall(first_with.setdefault(sum(places[player.id]), at), player, tuple(places[player.id]))
        for at, player in enumerate(placed, 1)
    ]
