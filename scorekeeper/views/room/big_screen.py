"""What the big screen shows, page by page."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple, TypeVar

from scorekeeper.event.games.game import Game
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.model import Event
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.views.guests.secrecy import games_on_show, unless_secret
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.room.final import FinalSlide, final_slides
from scorekeeper.views.room.seating import SeatedTable, seated_tables
from scorekeeper.views.standings.table import Line, standings_table, standings_title, ties_text
from scorekeeper.views.standings.trends import trends
from scorekeeper.words import count

PLAYERS_ON_A_PAGE = 30
_TABLES_ON_A_PAGE, _LARGE_TABLES_ON_A_PAGE, _LARGE_TABLE = 8, 4, 7

Item = TypeVar("Item")


class StandingsSlide(NamedTuple):
    title: str
    subtitle: str
    score_heading: str
    lines: Sequence[Line]
    footnote: str


class TablesSlide(NamedTuple):
    title: str
    subtitle: str
    tables: Sequence[SeatedTable]


class WelcomeSlide(NamedTuple):
    title: str
    subtitle: str


Slide = StandingsSlide | FinalSlide | TablesSlide | WelcomeSlide


def slides(results: Results, today: date, inbox: Mapping[str, Submission] | None = None) -> list[Slide]:
    results = for_sharing(results)
    event = results.event
    games = games_on_show(event)
    finals = list(final_slides(results, inbox or {}))
    if live := [slide for slide in finals if slide.is_live]:
        return [*live]
    found: list[Slide] = [*finals, *(slide for game in games for slide in _standings(results, game))]
    found += () if event.is_final else _tables(results, today)
    for group in event.divisions():
        found += (slide for game in games for slide in _standings(results, game, group))
    return found or [welcome(event, "No scores yet")]


def welcome(event: Event, line: str = "") -> WelcomeSlide:
    return WelcomeSlide(event.name, unless_secret(event, line, "The standings are a secret until prize night"))


def pages(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As even as can be, so that the last page is not left with one line."""
    how_many = -(-len(items) // most)
    size = -(-len(items) // max(how_many, 1))
    return [items[page * size : (page + 1) * size] for page in range(how_many)]


def _standings(results: Results, game: Game, group: str = "") -> Iterator[StandingsSlide]:
    event, moves = results.event, trends(results, game.id, group)
    table = standings_table(results, game.id, group)
    title = f"{event.divisions()[group]}: {game.full_title}" if group else game.full_title
    rows = [row for row in moves.standings if (row.tally.games or row.final) and not row.player.withdrawn]
    for shown in pages(rows, PLAYERS_ON_A_PAGE):
        page = [table.line(row, moves) for row in shown]
        notes = (
            table.how_won,
            ties_text(shown),
            moves.arrows_text * any(each.climbed for each in page),
            f"A place takes {count(event.house.of(game).min_games, 'game')}." * any(not each.place for each in page),
        )
        footnote = table.method if group == TEAMS else " ".join(filter(None, notes))
        yield StandingsSlide(title, standings_title(event), table.score_heading, page, footnote)


def _tables(results: Results, today: date) -> Iterator[TablesSlide]:
    """The sittings that are still to finish. An evening can run past midnight, but not into a third day."""
    yesterday = (today - timedelta(days=1)).isoformat()
    for sitting, group in groupby(seated_tables(results.event), key=lambda table: table.sitting):
        tables = list(group)
        sheets = (table.sheet for table in tables if table.sheet and table.sheet.date >= yesterday)
        if any(results.sheet(sheet.id).state in (State.BLANK, State.IN_PROGRESS) for sheet in sheets):
            large = any(len(table.chairs) >= _LARGE_TABLE for table in tables)
            for page in pages(tables, _LARGE_TABLES_ON_A_PAGE if large else _TABLES_ON_A_PAGE):
                yield TablesSlide("Tonight's tables", f"{tables[0].game.title}, sitting {sitting}", page)
