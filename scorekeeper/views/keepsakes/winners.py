"""Who is on each podium, and the prizes by game, for whatever guests take home."""

from collections import defaultdict
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.prizes.awards import Award, awards
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.scoring.standings import Standing
from scorekeeper.views.room.ceremony import score_text, step_name
from scorekeeper.views.standings.table import PODIUM, StandingsTable, standings_table
from scorekeeper.words import count, few_of, moment, ordinal

NOT_PLAYED = "No game has been finished yet."
NOT_FINAL = "The results are not final, so a winner could still change."

_NAMED = 8


class Step(NamedTuple):
    place: int
    title: str
    who: str
    score: str
    receives: str = ""
    remark: str = ""  # why a prize has passed down


class Contest(NamedTuple):
    """A game that has been played, among everyone, within one group, or between the teams."""

    table: StandingsTable
    group: str

    @property
    def has_results(self) -> bool:
        """A team's figure means nothing until it has a place."""
        rows = self.table.standings
        return any(row.place if self.group == TEAMS else row.tally.games or row.final for row in rows)

    @property
    def title(self) -> str:
        group = self.table.results.event.divisions().get(self.group)
        return f"{self.table.game.full_title}, {group}" if group else self.table.game.full_title

    @property
    def heading(self) -> str:
        return self.title if self.group else f"{self.title} standings"

    @property
    def caveat(self) -> str:
        results, game = self.table.results, self.table.game.id
        sheets = () if self.group else (sheet for sheet in results.event.sheets.values() if sheet.game == game)
        waiting = sum(results.sheet(sheet.id).state in (State.HELD, State.IN_PROGRESS) for sheet in sheets)
        if waiting and results.event.is_final:
            return f"{count(waiting, 'sheet was', 'sheets were')} left out, as unfinished or in error."
        return f"{count(waiting, 'sheet is', 'sheets are')} unfinished or being checked." if waiting else ""

    def steps(self) -> list[Step]:
        """The prizes for places, which may have passed down. A game with none shows its first three places."""
        results, game = self.table.results, self.table.game
        rows = {row.player.id: row for row in self.table.standings}
        steps = [
            self._step(award.prize.place, [rows[winner.player.id] for winner in award.winners])._replace(
                title=step_name(award), receives=award.receives, remark=award.remarks * award.passed_down
            )
            for award in awards(results)
            if award.winners
            and (award.prize.kind, award.prize.game, award.prize.group) == (PrizeKind.PLACE, game.id, self.group)
        ]
        places = groupby(() if self.group else self.table.standings, lambda row: row.place)
        return sorted(steps) or [self._step(place, list(tied)) for place, tied in places if place and place <= PODIUM]

    def _step(self, place: int, rows: list[Standing]) -> Step:
        score = score_text(self.table.results.event, self.table.game, rows)
        return Step(place, f"{ordinal(place)} place", few_of([row.player.display for row in rows], _NAMED), score)


def contests(results: Results) -> list[Contest]:
    """Each game, followed by its groups and the teams."""
    event = results.event
    groups = ["", *event.divisions()]
    found = (
        Contest(standings_table(results, game.id, group), group) for game in event.visible_games() for group in groups
    )
    return [contest for contest in found if contest.has_results]


def awards_by_game(results: Results) -> list[tuple[str, list[Award]]]:
    """The overall champion, then each game's prizes with its places first, then the organizers' choices."""
    event, sections = results.event, defaultdict(list)
    for award in sorted(awards(results), key=lambda a: (a.prize.group, not a.prize.place, a.prize.place)):
        sections[award.prize.game or award.prize.kind].append(award)
    titles = {game.id: game.full_title for game in event.visible_games()}
    titles = {PrizeKind.OVERALL: "Across the games", **titles, PrizeKind.CHOICE: "From the organizers"}
    return [(title, sections[key]) for key, title in titles.items() if key in sections]


def no_winners(event: Event) -> str:
    return "Nobody won a prize." if event.is_final else "Nobody has won a prize yet."


def status_text(event: Event) -> str:
    """Whether the results can still change."""
    final = event.details.final
    return f"Final, {moment(final.at)}" if final else f"Provisional, {moment(datetime.now().isoformat())}"


def event_in_figures(results: Results) -> str:
    """Like “24 players · 48 games”."""
    sheets = (results.sheet(sheet.id).games for sheet in results.event.sheets.values() if not sheet.spec.hidden)
    games = list(filter(None, sheets))
    return f"{count(len({each.player for game in games for each in game}), 'player')} · {count(len(games), 'game')}"
