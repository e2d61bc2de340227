"""Today's standings, short enough for a group chat."""

from typing import NamedTuple

from scorekeeper.event.scoring.results import Results
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.keepsakes.winners import Contest, contests, status_text
from scorekeeper.views.standings.final import cut_text
from scorekeeper.views.standings.table import Line, ties_text
from scorekeeper.views.standings.trends import trends
from scorekeeper.words import count

MOST_ROWS = 30
_CUT = "- - - the cut - - -"


class ChatTable(NamedTuple):
    title: str
    ranked_by: str
    rows: list[Line]
    footnotes: list[str]


class ChatStandings(NamedTuple):
    title: str
    status: str
    tables: list[ChatTable]

    @property
    def text(self) -> str:
        parts = [f"{self.title}\n{self.status}"]
        for table in self.tables:
            lines = (f"{table.title} ({table.ranked_by})", *map(_line_text, table.rows), *table.footnotes)
            parts.append("\n".join(lines))
        return "\n\n".join(parts)


def _line_text(line: Line) -> str:
    arrow = f" {'▲' if line.climbed > 0 else '▼'}{abs(line.climbed)}" if line.climbed else ""
    details = "; ".join(filter(None, (count(line.games, "game"), line.note)))
    figures = line.note if line.in_final else f"{line.score} ({details}){arrow}"
    return f"{f'{line.place}.' if line.place else '–'} {line.name}: {figures}" + f"\n{_CUT}" * line.is_last_in


def chat_standings(results: Results, game: str = "", group: str = "") -> ChatStandings:
    """Of every game that has been played, unless one is named."""
    results = for_sharing(results)
    chosen = [each for each in contests(results) if each.group == group and game in ("", each.table.game.id)]
    return ChatStandings(results.event.name, status_text(results.event), [_table(results, each) for each in chosen])


def _table(results: Results, contest: Contest) -> ChatTable:
    table, trend = contest.table, trends(results, contest.table.game.id, contest.group)
    played = [row for row in table.standings if row.tally.games or row.final]
    rows = [table.line(row, trend) for row in played[:MOST_ROWS]]
    notes = (
        f"And {len(played) - len(rows):,} more." * (len(played) > len(rows)),
        cut_text(table.cut) if table.cut else "",
        ties_text(played[:MOST_ROWS]),
        trend.arrows_text * any(row.climbed for row in rows),
    )
    return ChatTable(contest.title, table.ranked_by, rows, list(filter(None, notes)))
