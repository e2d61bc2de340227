"""Today's standings, short enough for a group chat."""

from typing import NamedTuple

from scorekeeper.event.scoring.results import Results
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.keepsakes.winners import Contest, contests, status_text
from scorekeeper.views.standings.table import place_note, ranked_by, ties_text
from scorekeeper.views.standings.trends import trends
from scorekeeper.words import count

MOST_ROWS = 30


class ChatRow(NamedTuple):
    place: int | None
    name: str
    score: str
    games: str
    climbed: int | None
    note: str  # why there is no place

    @property
    def text(self) -> str:
        arrow = f" {'▲' if self.climbed > 0 else '▼'}{abs(self.climbed)}" if self.climbed else ""
        details = "; ".join(filter(None, (self.games, self.note)))
        return f"{f'{self.place}.' if self.place else '–'} {self.name}: {self.score} ({details}){arrow}"


class ChatTable(NamedTuple):
    title: str
    ranked_by: str
    rows: list[ChatRow]
    footnotes: list[str]


class ChatStandings(NamedTuple):
    title: str
    status: str
    tables: list[ChatTable]

    @property
    def text(self) -> str:
        parts = [f"{self.title}\n{self.status}"]
        for table in self.tables:
            lines = (f"{table.title} ({table.ranked_by})", *(row.text for row in table.rows), *table.footnotes)
            parts.append("\n".join(lines))
        return "\n\n".join(parts)


def chat_standings(results: Results, game: str = "", group: str = "") -> ChatStandings:
    """Of every game that has been played, unless one is named."""
    results = for_sharing(results)
    chosen = [each for each in contests(results) if each.group == group and game in ("", each.table.game.id)]
    return ChatStandings(results.event.name, status_text(results.event), [_table(results, each) for each in chosen])


def _table(results: Results, contest: Contest) -> ChatTable:
    table, trend = contest.table, trends(results, contest.table.game.id, contest.group)
    event = results.event
    played = [row for row in table.standings if row.tally.games]
    rows = [
        ChatRow(
            row.place,
            row.player.display,
            table.score(row),
            count(row.tally.games, "game"),
            None if event.is_final else trend.movement(row),
            "" if row.place else place_note(event, row),
        )
        for row in played[:MOST_ROWS]
    ]
    notes = (
        f"And {len(played) - len(rows):,} more." * (len(played) > len(rows)),
        ties_text(played[:MOST_ROWS]),
        trend.arrows_text * any(row.climbed for row in rows),
    )
    return ChatTable(contest.title, ranked_by(table.game, event.house), rows, list(filter(None, notes)))
