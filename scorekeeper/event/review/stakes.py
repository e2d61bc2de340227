"""Which prize an open sheet or a doubtful name could change, so that what matters most is looked at first."""

from collections import defaultdict
from collections.abc import Collection, Iterable, KeysView, Sequence
from functools import cached_property
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.prizes.kinds import contenders, games_of
from scorekeeper.event.records.players import TEAMS, Player
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.review.leeway import Chance, Leeway
from scorekeeper.event.review.reach import Bar, as_chance, bars_of, best_figure, lift, margin
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.sheets.sheet import Sheet

Entrant = tuple[str, str]  # a player and a game


class Stake(NamedTuple):
    position: int  # in the prize plan, best first
    title: str


class Stakes:
    """A prize hangs on those who hold it, on whoever is next in line, and on whoever an open item could lift to it.

    Slips are taken one at a time. Games that may or may not count are taken all together, since it may need two of them
    to give a player enough games. `twins` are the ids of sheets that may be one game, and each of `namesakes` the ids
    of players who may be one person.
    """

    def __init__(self, results: Results, twins: Collection[str] = (), namesakes: Iterable[Sequence[str]] = ()) -> None:
        event = results.event
        self._results, self._twins = results, set(twins)
        self._namesakes: dict[str, set[str]] = defaultdict(set)
        for players in namesakes:
            for player in players:
                self._namesakes[player] |= set(players) - {player}
        self._leeway = {game.id: Leeway(game, event.house) for game in event.games.values()}
        self._held = _holders_and_next(results)
        self._bars: dict[str, list[tuple[Stake, Bar]]] = defaultdict(list)  # by game, the best prize first
        for position, award in enumerate(awards(results)):
            for bar in bars_of(award, results):
                self._bars[bar.game].append((Stake(position, award.title), bar))
        for game in event.visible_games():
            self._add_final(game)
        self._margins: dict[Entrant, list[tuple[Stake, PrizeKind, int]]] = {}
        self._reached: dict[Entrant, Stake | None] = {}

    def _add_final(self, game: Game) -> None:
        """Its seats, and the places that part its equal totals, can move any prize that goes by the game's places."""
        results, event = self._results, self._results.event
        stake = best_stake(
            Stake(position, award.title)
            for position, award in enumerate(awards(results))
            if award.prize.kind in (PrizeKind.PLACE, PrizeKind.OVERALL) and game in games_of(event, award.prize)
        )
        if not stake or not event.house.of(game).final:
            return
        players = [player for sheet in results.marked_final(game.id) for player in sheet.players]
        if results.awaits_final(game.id):
            finalists = results.finalists(game.id)
            players += [row.player.id for row in finalists.rows]
            is_full = len(finalists.rows) >= finalists.seats
            cut = game.wins.rank(finalists.rows[-1].tally.score) if is_full else None
            self._bars[game.id].append((stake, Bar(PrizeKind.PLACE, game.id, "", cut)))
            self._bars[game.id].sort(key=lambda each: each[0])
        for player in players:
            held = self._held.setdefault(player, {})
            held[game.id] = min(stake, held.get(game.id, stake))

    def of_namesakes(self, players: Collection[str]) -> Stake | None:
        held = [stake for each in players for stake in self._held.get(each, {}).values()]
        held += [
            Stake(position, award.title)
            for position, award in enumerate(awards(self._results))
            if any(each in players for each in award.prize.chosen)
        ]
        return best_stake(held) or best_stake(self._by_chance(each, game) for each in players for game in self._leeway)

    def of_sheet(self, sheet: Sheet) -> Stake | None:
        held = (
            self._held[player].get(game)
            for player in sheet.players
            if player in self._held
            for game in (sheet.game, "")
        )
        return best_stake(held) or self._within_reach(sheet)

    def _within_reach(self, sheet: Sheet) -> Stake | None:
        if self._is_undecided(sheet):
            return best_stake(self._by_chance(player, sheet.game) for player in sheet.players)
        slips = self._leeway[sheet.game].slips(sheet, self._results.sheet(sheet.id))
        return best_stake(
            stake
            for player, slip in slips.items()
            for stake, kind, needed in self._margins_of(player, sheet.game)
            if lift(kind, slip) >= needed
        )

    def _is_undecided(self, sheet: Sheet) -> bool:
        """Whether it is open which of its games will count."""
        result = self._results.sheet(sheet.id)
        awaits_check = result.needs_check and not result.games
        return result.state in (State.BLANK, State.IN_PROGRESS) or awaits_check or sheet.id in self._twins

    def _bars_for(self, players: Sequence[Player], game: str) -> list[tuple[Stake, Bar]]:
        """Those that the first player competes for, in the groups and teams of any of them."""
        groups = {"", *(group for player in players for group in player.groups)}
        groups |= {TEAMS for player in players if player.team}
        return [(stake, bar) for stake, bar in self._bars[game] if bar.group in groups and not players[0].withdrawn]

    def _margins_of(self, player: str, game: str) -> list[tuple[Stake, PrizeKind, int]]:
        if (player, game) not in self._margins:
            event, tally = self._results.event, self._results.tally(game, player)
            self._margins[player, game] = [
                (stake, bar.kind, needed)
                for stake, bar in self._bars_for([event.players[player]], game)
                if (needed := margin(bar, tally, event.games[game], event.house)) is not None
            ]
        return self._margins[player, game]

    @cached_property
    def _chances(self) -> dict[Entrant, dict[str, Chance]]:
        """Then by sheet."""
        found: dict[Entrant, dict[str, Chance]] = defaultdict(dict)
        for sheet in filter(self._is_undecided, self._results.event.sheets.values()):
            for player, chance in self._leeway[sheet.game].chances(sheet, self._results.sheet(sheet.id)).items():
                found[player, sheet.game][sheet.id] = chance
        return found

    def _by_chance(self, player: str, game: str) -> Stake | None:
        if (player, game) not in self._reached:
            self._reached[player, game] = self._best_by_chance(player, game)
        return self._reached[player, game]

    def _best_by_chance(self, player: str, game: str) -> Stake | None:
        results, event, namesakes = self._results, self._results.event, self._namesakes[player]
        spec, undecided = event.games[game], self._chances[player, game]
        certain = [each for each in results.tally(game, player).played if each.sheet not in undecided]
        chances = list(undecided.values())
        for other in namesakes:
            theirs = {each.sheet: as_chance(each, spec, event.house) for each in results.tally(game, other).played}
            chances += (theirs | self._chances[other, game]).values()
        for stake, bar in self._bars_for([event.players[each] for each in (player, *namesakes)], game):
            best = best_figure(bar.kind, certain, chances, spec, event.house)
            if best is not None and (bar.figure is None or best <= bar.figure):
                return stake
        return None


def best_stake(stakes: Iterable[Stake | None]) -> Stake | None:
    return min(filter(None, stakes), default=None)


def _holders_and_next(results: Results) -> dict[str, dict[str, Stake]]:
    """By player, and then by game, which is empty for a prize across games."""
    found: dict[str, dict[str, Stake]] = {}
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
        for entrant in holders.union(*line[behind : behind + 1]):
            for player in results.event.members_of(entrant.id) or [entrant]:
                found.setdefault(player.id, {}).setdefault(prize.game, Stake(position, award.title))
    return found
