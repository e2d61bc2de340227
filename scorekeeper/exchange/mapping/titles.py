"""The game that titles name. One speaks for what stands under it, and failing that for what stands to its right."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from scorekeeper.exchange.mapping.labels import Lexicon
from scorekeeper.exchange.mapping.table import Table

_LOOKED_AT = 40


def games_in_titles(tables: Sequence[Table], lexicon: Lexicon) -> dict[Table, str]:
    by_grid = defaultdict(list)
    for table in tables:
        for row in table.titles:
            if game := lexicon.title(table.filled(row)).game:
                by_grid[table.grid].append((row, table.span.start, game))
    for titles in by_grid.values():
        titles.sort()
    games = {}
    for table in tables:
        titles = by_grid[table.grid]
        end = bisect_left(titles, (table.top,))
        above = [title for title in titles[max(end - _LOOKED_AT, 0) : end] if title[1] < table.span.stop]
        games[table] = above[-1][2] if above else lexicon.label(table.grid.tab).game
    return games
