"""A column of teams: a roster with a team to a row, and whether a team or its players have the scores."""

import re
from collections import defaultdict

from scorekeeper.exchange.headers import words_of
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import NAME_ROLES, VALUE_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.keys import team_cells
from scorekeeper.exchange.mapping.table import Why

_MEMBER = re.compile(r"(player|member|name|partner|teammate|captain) ?([0-9]{1,2}|[a-h])?")


def propose(sketch: Sketch) -> bool:
    """`Team, Player 1, Player 2`, with no figures that could be scores."""
    unsettled = sketch.of(None, Role.PLAYER)
    members = [each for each in unsettled if _MEMBER.fullmatch(words_of(sketch.table.heading(each)))]
    has_scores = sketch.of(*VALUE_ROLES) or any(Kind.NUMBER in sketch.kinds(each) for each in unsettled)
    if len(sketch.of(Role.TEAM)) != 1 or len(members) < 2 or has_scores:
        return False
    for column in members:
        sketch.give(column, Role.PLAYER)
    return True


def settle_teams(sketch: Sketch) -> None:
    """A team goes with the players of its row, so it must be plain who those are, and that the scores are theirs."""
    columns = sketch.of(Role.TEAM)
    is_plain = len(columns) == 1 and sketch.of(*NAME_ROLES) and not sketch.players
    for column in columns:
        if not is_plain:
            sketch.give(column, Role.IGNORED, Why.NO_SCORE)
        elif sketch.of(*VALUE_ROLES) and (not sketch.has_one_player_a_row or _score_as_one(sketch, column)):
            sketch.give(column, None, Why.TEAM_SCORES)


def _score_as_one(sketch: Sketch, column: int) -> bool:
    """Whether no team's players differ: one of them has all of its figures, or each has the same."""
    table, rows = sketch.table, set(sketch.score_rows())
    names, values = sketch.of(*NAME_ROLES), sketch.of(*VALUE_ROLES)
    teams: dict[str, dict[tuple[str, ...], list[str]]] = defaultdict(lambda: defaultdict(list))
    for row, team in zip(table.body, team_cells(table, column, names[0]), strict=True):
        if team and row in rows and any(player := tuple(table.grid.cell(row, each) for each in names)):
            cells = (table.grid.cell(row, each) for each in values)
            teams[team][player] += (cell for cell in cells if kind(cell) is Kind.NUMBER)
    several = [{tuple(figures) for figures in each.values() if figures} for each in teams.values() if len(each) > 1]
    return max(map(len, several), default=0) == 1
