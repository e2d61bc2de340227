"""Proposing a mapping for each table of a file."""

from collections.abc import Sequence
from string import digits

from scorekeeper.exchange.headers import Field, field_of
from scorekeeper.exchange.layouts import name_list, player_tab, players_across, players_down, teams
from scorekeeper.exchange.layouts.arithmetic import ask_about_sums
from scorekeeper.exchange.layouts.columns import give_known_roles
from scorekeeper.exchange.layouts.rounds import has_own_rounds, place_rounds
from scorekeeper.exchange.layouts.rows import mark_rows
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.layouts.totals import ask_about_parts, settle_penalties, settle_total_rows, settle_totals
from scorekeeper.exchange.mapping.answers import LEFT_OUT, NAME_ROLES, VALUE_ROLES, Answers, Role
from scorekeeper.exchange.mapping.cells import Kind
from scorekeeper.exchange.mapping.labels import Lexicon
from scorekeeper.exchange.mapping.table import SCORES, Line, Mapping, Rounds, Table, Why
from scorekeeper.progress import Progress

# Each gives roles to a table that it knows, or declines. What none of them knows is left unassigned.
_LAYOUTS = (teams.propose, players_down.propose, player_tab.propose, players_across.propose)


def propose(tables: Sequence[Table], lexicon: Lexicon, answers: Answers, progress: Progress) -> dict[Table, Mapping]:
    sketches = []
    for at, table in enumerate(tables):
        progress(at, len(tables))
        sketches.append(sketch := Sketch(table, lexicon, answers))
        give_known_roles(sketch)
        layouts = (*_LAYOUTS, name_list.propose) if len(tables) == 1 else _LAYOUTS
        if not any(layout(sketch) for layout in layouts):
            _reopen_words(sketch)
    # In a file that has rounds, what is said of its scores is said of those, and not of its lists of totals.
    has_rounds = any(map(has_own_rounds, sketches))
    for sketch in sketches:
        is_meant = not has_rounds or has_own_rounds(sketch) or sketch.rounds is Rounds.UNSAID or sketch.told.columns
        if sketch.of(None, *VALUE_ROLES):
            _place_scores(sketch, answers.scores if is_meant else "")
        teams.settle_teams(sketch)
    return {sketch.table: sketch.frozen(_whole(sketch, alone=len(tables) == 1)) for sketch in sketches}


def _place_scores(sketch: Sketch, answer: str) -> None:
    ask_about_parts(sketch)
    place_rounds(sketch, answer)
    if sketch.of(*VALUE_ROLES):
        mark_rows(sketch)
        settle_totals(sketch)
        settle_total_rows(sketch)
        settle_penalties(sketch)
        ask_about_sums(sketch)


def _reopen_words(sketch: Sketch) -> None:
    """With scores and no players, the names may be under a heading like Winner, Team or ID."""
    for column in sketch.of(Role.DETAIL, Role.TEAM, *LEFT_OUT) if sketch.of(None, *VALUE_ROLES) else ():
        may_name = sketch.kinds(column) == {Kind.TEXT} or sketch.labels[column].field is Field.ID
        if may_name and all(sketch.table.cells(column)):
            sketch.give(column, None, Why.UNKNOWN)


def _whole(sketch: Sketch, *, alone: bool) -> Line:
    """Words beside the scores, with no players and no unexplained figures, are notes."""
    has_figures = any(Kind.NUMBER in sketch.kinds(column) for column in sketch.of(None, *VALUE_ROLES))
    unknown = [sketch.table.heading(each) for each in sketch.of(None) if sketch.kinds(each)]
    may_list_players = any(field_of(heading.rstrip(digits)) is Field.PLAYER for heading in unknown)
    is_unread = may_list_players or (alone and len(sketch.table.columns) > 1 and unknown)
    if sketch.of(*NAME_ROLES) or sketch.players or has_figures or is_unread:
        return SCORES
    has_sums = sketch.of(Role.DERIVED)
    return Line(Role.DERIVED, Why.SUMMARY) if has_sums else Line(Role.IGNORED, Why.NO_SCORE, sketch.table.grid.tab)
