"""One line of the prize plan."""

from enum import StrEnum
from typing import NamedTuple


class PrizeKind(StrEnum):
    PLACE = "place"
    BEST_GAME = "best_game"
    GAMES_WON = "games_won"
    ROUNDS_WON = "rounds_won"
    HOLES_CLEARED = "holes_cleared"
    GAMES_PLAYED = "games_played"
    MOST_IMPROVED = "most_improved"
    WOODEN_SPOON = "wooden_spoon"
    CHOICE = "choice"
    OVERALL = "overall"


class Prize(NamedTuple):
    id: str
    position: int  # in the plan, best first
    kind: PrizeKind
    game: str = ""
    place: int = 0
    title: str = ""  # empty for the usual title of its kind
    thing: str = ""
    cents: int = 0
    chosen: tuple[str, ...] = ()
    reason: str = ""
    group: str = ""  # only its members can win; or TEAMS
    games: tuple[str, ...] = ()  # those that an overall champion is chosen over

    def with_players_renamed(self, new_ids: dict[str, str]) -> "Prize":
        return self._replace(chosen=tuple(dict.fromkeys(new_ids.get(each, each) for each in self.chosen)))
