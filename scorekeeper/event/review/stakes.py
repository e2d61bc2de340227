"""Which prize hangs on a sheet or a player, so that what matters most is looked at first."""

from collections.abc import Iterable, KeysView
from typing import NamedTuple

from scorekeeper.event.model.records import Player, PrizeKind
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.prizes.kinds import contenders
from scorekeeper.event.scoring.results import Results


class Stake(NamedTuple):
    position: int  # in the prize plan, best first
    title: str


class Stakes:
    """A prize hangs on those who hold it, and on whoever is next in line."""

    def __init__(self, results: Results) -> None:
        self._by_player: dict[str, dict[str, Stake]] = {}  # then by game, which is empty for a prize across games
        lines: dict[object, list[KeysView[Player]]] = {}  # all the places of one game share theirs
        for position, award in enumerate(awards(results)):
            prize = award.prize
            if prize.kind is PrizeKind.CHOICE:
                continue
            holders = {winner.player for winner in award.winners}
            contest = prize.kind, prize.game, prize.group, prize.games
            if contest not in lines:
                lines[contest] = [group.figures.keys() for group in contenders(prize, results)]
            line = lines[contest]
            behind = next((at + 1 for at, group in enumerate(line) if group & holders), len(line))
            for player in holders.union(*line[behind : behind + 1]):
                self._by_player.setdefault(player.id, {}).setdefault(prize.game, Stake(position, award.title))

    def of_players(self, players: Iterable[str]) -> Stake | None:
        return min((stake for each in players for stake in self._by_player.get(each, {}).values()), default=None)

    def of_sheet(self, sheet: Sheet) -> Stake | None:
        held = (self._by_player[player] for player in sheet.players if player in self._by_player)
        return min((games[game] for games in held for game in (sheet.game, "") if game in games), default=None)
