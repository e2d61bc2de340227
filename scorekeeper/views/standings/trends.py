"""How one game's standings have moved: the gap to the leader, the days' winners, and the race from day to day."""

from collections import defaultdict
from functools import cached_property
from itertools import count as counting

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.names.text import alphabetical
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import CountedGame
from scorekeeper.event.scoring.standings import Standing, decimal_text, is_table_relative, rank, tally
from scorekeeper.views.standings.final import is_decided
from scorekeeper.words import day as day_text
from scorekeeper.words import few_of

RECENT_GAMES = 6


def day_of(game: CountedGame) -> str:
    return game.order[0]


class Trends:
    """`gap` and `recent` cost nothing. The others go through the game's players once, on first use.

    A game with no date counts as played before the first day.
    """

    def __init__(self, standings: list[Standing], game: Game, house: HouseRules) -> None:
        self.standings, self._game, self._house = standings, game, house
        self._by_day: dict[str, list[Standing]] = {}

    def gap(self, row: Standing) -> str:
        """Like “+6.45”, or “-6.45” where the highest wins. Empty for a leader, with no place, or after a final."""
        if not row.place or row.place == 1 or is_decided(self.standings):
            return ""
        behind = row.tally.score - self.standings[0].tally.score
        if not behind:
            return "level"
        digits = next(each for each in counting(2) if abs(behind) * 2 * 10**each >= 1)  # so never “+0.00”
        return "+" * (behind > 0) + decimal_text(behind, digits)

    def recent(self, row: Standing) -> list[int]:
        """The latest totals, oldest first, dropped ones too."""
        return [each.total for each in row.tally.played[-RECENT_GAMES:]]

    @cached_property
    def _played_on(self) -> dict[str, list[Standing]]:
        players = defaultdict(list)
        for row in self._by_name:
            for day in set(map(day_of, row.tally.played)):
                players[day].append(row)
        return players

    @cached_property
    def _by_name(self) -> list[Standing]:
        return sorted(self.standings, key=lambda row: alphabetical(row.player.display))

    @cached_property
    def days(self) -> list[str]:
        """Those on which the game was played, oldest first."""
        return sorted(filter(None, self._played_on))

    @property
    def since(self) -> str:
        """What `movement` compares with, in words: the day of play before the latest. Empty on the first day."""
        return f"since {day_text(self.days[-2])}" if len(self.days) > 1 else ""

    @property
    def arrows_text(self) -> str:
        return f"Arrows show places moved {self.since}."

    @cached_property
    def _places_before(self) -> dict[str, int | None]:
        return {row.player.id: row.place for row in self.at_end_of(self.days[-2])} if self.since else {}

    def movement(self, row: Standing) -> int | None:
        """Places climbed, or lost if negative. None unless the player has a place now, and had one then."""
        before = None if is_decided(self.standings) else self._places_before.get(row.player.id)
        return before - row.place if before and row.place else None

    def at_end_of(self, day: str) -> list[Standing]:
        """Lists only those who had played by then."""
        entrants = []
        for row in self._by_name:
            so_far = [each for each in row.tally.played if day_of(each) <= day]
            if so_far:
                unchanged = len(so_far) == len(row.tally.played)
                entrants.append((row.player, row.tally if unchanged else tally(so_far, self._game, self._house)))
        return rank(entrants, self._house, self._game)

    def of_day(self, day: str) -> list[Standing]:
        """One day's games alone. All of them count, one is enough for a place, and ties are shared."""
        if day not in self._by_day:
            house = HouseRules(every_game=GameRules(ranking=self._house.of(self._game).ranking))
            entrants = [
                (row.player, tally((each for each in row.tally.played if day_of(each) == day), self._game, house))
                for row in self._played_on.get(day, ())
            ]
            self._by_day[day] = rank(entrants, house, self._game)
        return self._by_day[day]

    def day_winners(self, day: str) -> list[Standing]:
        return [row for row in self.of_day(day) if row.place == 1]

    def day_winner_text(self, day: str) -> str:
        """Like “Best average on 3 Jul 2026: Ada, 42.50.”"""
        winners = self.day_winners(day)
        if not winners:
            return ""
        names = few_of([row.player.display for row in winners])
        if is_table_relative(self._game, self._house):
            return f"Best average against the table on {day_text(day)}: {names}, {winners[0].against_table}."
        return f"Best average on {day_text(day)}: {names}, {winners[0].average}."


_latest: dict[tuple[str, str], Trends] = {}


def trends(results: Results, game: str, group: str = "") -> Trends:
    """The same object, with all that it has worked out, for as long as no change moves these standings."""
    standings, known = results.standings(game, group), _latest.get((game, group))
    if known is None or known.standings is not standings:
        known = _latest[game, group] = Trends(standings, results.event.games[game], results.event.house)
    return known
