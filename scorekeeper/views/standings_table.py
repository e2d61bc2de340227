"""The standings as a table: the same columns on screen, on paper and in a workbook."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.event.model.house_rules import RULES, Counting
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Standing, is_table_relative
from scorekeeper.words import count


class StandingsTable(NamedTuple):
    headings: tuple[str, ...]
    standings: list[Standing]
    relative: bool
    method: str

    def cells(self, row: Standing) -> tuple[str | int | None, ...]:
        figures = row.tally
        averages = (row.average, row.against_table) if self.relative else (row.average,)
        return (
            *(row.place, row.player.display, figures.games, figures.total if figures.games else None, *averages),
            *(figures.best, figures.games_won, figures.rounds_won, row.note),
        )

    def texts(self, row: Standing) -> list[str]:
        return ["–" if cell is None else str(cell) for cell in self.cells(row)]

    def rows(self) -> Iterator[tuple[str | int | None, ...]]:
        return map(self.cells, self.standings)


def standings_table(results: Results, game: str) -> StandingsTable:
    house, spec = results.event.house, results.event.games[game]
    relative = is_table_relative(spec, house)
    averages = ("Average", "Against table") if relative else ("Average",)
    headings = ("Place", "Player", "Games", "Total", *averages, "Best game", "Games won", spec.zero_title, "Note")
    method = ["Lowest average against the table wins." if relative else "Lowest average wins."]
    if house.first_games:
        method.append(f"Only each player's first {count(house.first_games, 'game counts', 'games count')}.")
    if house.min_games > 1:
        method.append(f"A place takes {house.min_games} games.")
    if house.count is Counting.VERIFIED:
        method.append("Only verified sheets count.")
    if house.tie_breaks:
        method.append(f"Ties go to {RULES['tie_breaks'].wording(house)}.")
    return StandingsTable(headings, results.standings(game), relative, " ".join(method))
