"""The standings as a table: the same columns on screen, on paper and in a workbook."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import TIE_BREAKS
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.games.rule_book import Counting
from scorekeeper.event.model import Event
from scorekeeper.event.records.players import TEAMS, Player
from scorekeeper.event.review.outlook import why_no_games
from scorekeeper.event.scoring.final import Finalists
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Standing, is_table_relative, tie_breaks_for
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.views.rules.text import selection_text, tie_break_text
from scorekeeper.views.standings.final import cut_of, cut_remark, cut_text, is_decided, needs_to_get_in
from scorekeeper.views.standings.trends import Trends
from scorekeeper.words import few_of, listed

PODIUM = 3
_MEMBERS_NAMED = 12


class Line(NamedTuple):
    """A player's standing in brief, for the big screen and the chat."""

    place: int | None
    name: str
    score: str
    games: int
    climbed: int
    note: str  # why there is no place, or what they did in the final
    in_final: bool = False  # so the note stands in place of the games and the score
    is_last_in: bool = False  # the cut line comes under it


class StandingsTable(NamedTuple):
    results: Results
    game: Game
    title: str  # the game's, with the group's if it is for one
    standings: list[Standing]
    cut: Finalists | None = None  # while a final is to come

    @property
    def entrant(self) -> str:
        """The heading of the names."""
        return "Player"

    @property
    def relative(self) -> bool:
        return is_table_relative(self.game, self.results.event.house)

    @property
    def method(self) -> str:
        return " ".join(filter(None, (self.how_won, counting_text(self.game, self.results.event.house))))

    @property
    def ranked_by(self) -> str:
        """Like “lowest average”."""
        return "the final, then " * is_decided(self.standings) + ranked_by(self.game, self.results.event.house)

    @property
    def how_won(self) -> str:
        by_average = ranked_by(self.game, self.results.event.house)
        if is_decided(self.standings):
            return f"The finalists are placed by the final, which is in no average. The rest go by {by_average}."
        if self.cut:
            return f"Ranked by {by_average}. {cut_text(self.cut)}"
        if self.results.awaits_final(self.game.id):
            return f"Ranked by {by_average}, until the final."
        return f"{by_average.capitalize()} wins."

    def is_last_in(self, row: Standing) -> bool:
        return bool(self.cut and self.cut.rows[-1].player.id == row.player.id)

    def needs(self, row: Standing) -> str:
        """To get into the final."""
        return needs_to_get_in(self.results, self.game, self.cut, row) if self.cut else ""

    @property
    def headings(self) -> tuple[str, ...]:
        averages = ("Average", "Against table") if self.relative else ("Average",)
        feats = ("Best game", "Games won", *filter(None, [self.game.zero_title]))
        return ("Place", "Player", "Games", "Total", *averages, *feats, "Note")

    @property
    def score_heading(self) -> str:
        return "Against table" if self.relative else "Average"

    def score(self, row: Standing) -> str:
        """The figure that is ranked. Empty for a player with no games."""
        return row.against_table if self.relative else row.average or ""

    def line(self, row: Standing, moves: Trends) -> Line:
        """Final results show no movement."""
        event = self.results.event
        climbed = 0 if event.is_final else moves.movement(row) or 0
        note = row.final.feat if row.final else "" if row.place else place_note(event, row)
        if self.cut and row.place and self.game.id in row.player.stood_down:
            note = "stands down"
        figures = self.score(row), row.tally.games, climbed
        return Line(row.place, row.player.display, *figures, note, bool(row.final), self.is_last_in(row))

    def note(self, row: Standing) -> str:
        figures, told = row.tally, place_note(self.results.event, row)
        awaited = not figures.played and not row.final and not self.results.event.is_final
        if awaited and (reason := why_no_games(self.results, self.game.id, row.player.id)):
            told += f": {reason}"
        dropped = 0 if self.results.event.house.of(self.game).first_games else len(figures.played) - figures.games
        at_the_cut = cut_remark(self.cut, self.game, row) if self.cut else ""
        remarks = {
            told: True,
            at_the_cut: True,
            f"{dropped} dropped": dropped > 0,
            "gone home": row.player.gone_home and not row.player.withdrawn,
            "takes no prize": row.player.no_prize and not row.player.withdrawn,
        }
        return "; ".join(remark for remark, applies in remarks.items() if remark and applies)

    def cells(self, row: Standing) -> tuple[str | int | None, ...]:
        figures = row.tally
        averages = (row.average, row.against_table) if self.relative else (row.average,)
        only_totals = {self.results.event.sheets[each.sheet].kept for each in figures.counted} == {Kept.TOTALS}
        zeros = (None if only_totals else figures.rounds_won,) if self.game.zero_title else ()
        return (
            *(row.place, row.player.display, figures.games, figures.total if figures.games else None, *averages),
            *(figures.best, figures.games_won, *zeros, self.note(row)),
        )

    def texts(self, row: Standing) -> list[str]:
        return ["–" if cell is None else str(cell) for cell in self.cells(row)]

    def rows(self) -> Iterator[tuple[str | int | None, ...]]:
        return map(self.cells, self.standings)


class TeamsTable(StandingsTable):
    @property
    def entrant(self) -> str:
        return "Team"

    @property
    def method(self) -> str:
        best = ranked_by(self.game, self.results.event.house)
        return f"{best.capitalize()} wins. A team has the mean of its players who have a place, and needs two of them."

    @property
    def headings(self) -> tuple[str, ...]:
        return ("Place", "Team", "Players", "Games", "Average", *["Against table"] * self.relative, "Note")

    def note(self, row: Standing) -> str:
        """For a layout that has no column of players."""
        return "; ".join(filter(None, (members_text(row.player, row.members), self._remarks(row))))

    def _remarks(self, row: Standing) -> str:
        return "; ".join(filter(None, (place_note(self.results.event, row), "takes no prize" * row.player.no_prize)))

    def cells(self, row: Standing) -> tuple[str | int | None, ...]:
        players = few_of([player.display for player in row.members], _MEMBERS_NAMED)
        averages = (row.average, row.against_table) if self.relative else (row.average,)
        return (row.place, row.player.display, players, row.tally.games, *averages, self._remarks(row))


def members_text(team: Player, members: Sequence[Player], most: int = _MEMBERS_NAMED) -> str:
    """Empty where the team's name says who they are, as a couple's does."""
    words = set(re.findall(r"\w+", team.name))
    if all(words.issuperset(re.findall(r"\w+", player.display)) for player in members):
        return ""
    return few_of([player.display for player in members], most)


def place_note(event: Event, row: Standing) -> str:
    """Once the results are final, nobody needs more games."""
    if event.is_final and not row.place and row.player.id in event.groups:
        return "too few players with a place"
    if event.is_final and not row.place and not row.player.withdrawn:
        return "too few games" if row.tally.played else "no game counted"
    return row.note


def ties_text(rows: Iterable[Standing]) -> str:
    """What parted those of the rows that have equal scores. Empty if nothing did."""
    used = dict.fromkeys(TIE_BREAKS[row.tie.decided_by] for row in rows if row.tie and row.tie.decided_by)
    return f"Equal scores were parted by {listed(used)}." if used else ""


def standings_title(event: Event) -> str:
    return "Final standings" if event.is_final else "Provisional standings"


def ranked_by(game: Game, house: HouseRules) -> str:
    """Like “lowest average”."""
    return f"{game.wins.best_word} average{' against the table' * is_table_relative(game, house)}"


def counting_text(game: Game, house: HouseRules) -> str:
    sentences = (
        selection_text(house.of(game)),
        f"A place takes {house.of(game).min_games} games." * (house.of(game).min_games > 1),
        "Only checked sheets count." * (house.count is Counting.VERIFIED),
        tie_break_text(tie_breaks_for(game, house)),
    )
    return " ".join(filter(None, sentences))


def standings_table(results: Results, game: str, group: str = "") -> StandingsTable:
    spec = results.event.games[game]
    if group == TEAMS:
        return TeamsTable(results, spec, f"{spec.title}, Teams", results.standings(game, group))
    title = f"{spec.title}, {results.event.groups[group].name}" if group else spec.title
    return StandingsTable(
        results, spec, title, results.standings(game, group), None if group else cut_of(results, game)
    )
