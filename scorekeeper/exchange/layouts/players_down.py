"""A row for each player: with rounds or games across, as a log, as answers to a form, or as a roster."""

from functools import partial
from itertools import pairwise
from string import digits

from scorekeeper.exchange.headers import KEY_FIELDS, Field, field_of
from scorekeeper.exchange.layouts.arithmetic import is_worked_out
from scorekeeper.exchange.layouts.names import is_sum_of_a_name, line_for, may_be_a_name
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, NAME_ROLES, VALUE_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.keys import key_label
from scorekeeper.exchange.mapping.table import Why

_CORNERS = (Field.ROUND, Field.WILD, Field.GAME, Field.SITTING, Field.DATE, None)
_MOST_CHECKED = 50  # rows with a name like Best, each of which is compared with all the rest


def propose(sketch: Sketch) -> bool:
    if any(sketch.told.rows.get(row) is Role.PLAYER for row in sketch.table.headings):
        return False
    names = _name_columns(sketch) or _corner(sketch) or _team_members(sketch)
    if not names:
        return False
    for column in sketch.of(Role.PLAYER):
        if column not in names:
            sketch.give(column, None, Why.TWICE)
    for column in names:
        sketch.give(column, Role.SURNAME if sketch.columns[column].role is Role.SURNAME else Role.PLAYER)
    for column in sketch.of(None):
        if day := sketch.weekday_heading(column):
            sketch.labels[column] = day
            sketch.give(column, Role.SCORE)
        elif is_sum_of_a_name(sketch.table.heading(column), sketch.table.grid):
            sketch.give(column, Role.DERIVED, Why.WORKED_OUT)
    if not sketch.of(*VALUE_ROLES):
        for column in sketch.of(Role.STATUS):
            if sketch.labels[column].field is Field.STATUS:
                sketch.give(column, Role.DETAIL)
            else:
                sketch.give(column, Role.IGNORED, Why.NO_SCORE)
    _mark_rows(sketch, names[0])
    return True


def _name_columns(sketch: Sketch) -> list[int]:
    """`Hole, Ann, Guest` has figures under Guest, and `Player, Ann` may have rounds under Player."""
    told = [column for column, role in sketch.told.columns.items() if role in NAME_ROLES]
    has_scores = any(column not in sketch.told.columns for column in sketch.of(*VALUE_ROLES))
    headed = [column for column in sketch.of(*NAME_ROLES) if column not in told]
    named = [
        each for each in headed if sketch.kinds(each) - {Kind.NUMBER, Kind.MARK} and not _holds_rounds(sketch, each)
    ]
    if not named and not told and (has_scores or len(sketch.table.columns) == 1 or not sketch.table.body):
        named = headed[:1]
    whole = [each for each in named if sketch.columns[each].role is Role.PLAYER]
    spare = whole if any(sketch.told.columns[each] is Role.PLAYER for each in told) else whole[1:]
    in_pairs = len(whole) + len(told) == len(sketch.of(Role.SCORE, Role.TOTAL))
    return sorted([*told, *(column for column in named if in_pairs or column not in spare)])


def _team_members(sketch: Sketch) -> list[int]:
    """A roster like `Team, Player 1, Player 2`."""
    if any(Kind.NUMBER in sketch.kinds(column) for column in sketch.of(None, *VALUE_ROLES)):
        return []
    return [each for each in sketch.of(None) if field_of(sketch.table.heading(each).rstrip(digits)) is Field.PLAYER]


def _holds_rounds(sketch: Sketch, column: int) -> bool:
    first = next(filter(None, sketch.table.cells(column)), "")
    return bool(sketch.of(None)) and not sketch.of(*VALUE_ROLES) and field_of(first) == 1


def _corner(sketch: Sketch) -> list[int]:
    """In `Hole, 1, 2, 3` and `, Mon, Tue`, the first heading is for the row of headings, and the names are under it."""
    if not sketch.table.headings or not sketch.of(*VALUE_ROLES):
        return []
    first, labels = sketch.table.columns[0], sketch.labels
    corner, texts = labels[first], sketch.texts(first)
    counted = [column for column in sketch.of(Role.SCORE) if column != first and not labels[column].field]
    if first in sketch.told.columns or corner.unknown or corner.field not in _CORNERS:
        return []
    if len(counted) < (2 if sketch.of(None) not in ([], [first]) else bool(corner.field)):
        return []
    if not any(sketch.lexicon.label(text).unknown for text in texts) or 1 in map(field_of, texts):
        return []
    for column in counted:
        if corner.field in (Field.GAME, Field.SITTING):
            labels[column] = labels[column].as_a_game()
        elif corner.field is Field.ROUND and labels[column].round:
            labels[column] = key_label(
                sketch.table.heading(column), Role.ROUND, sketch.table.heading(first), sketch.lexicon
            )
        else:
            labels[column] = labels[column].under(corner)
    labels[first] = corner._replace(field=Field.PLAYER)
    return [first]


def _mark_rows(sketch: Sketch, names: int) -> None:
    """The rows that are no player's."""
    table = sketch.table
    for row in table.grid.hidden_rows & set(table.body):
        sketch.give_row(row, Role.IGNORED, Why.HIDDEN, table.grid.cell(row, names))
    _mark_headed(sketch, names)
    for row, _ in sketch.rows_with(names, {""}):
        _mark_nameless(sketch, row)
    if sketch.of(*VALUE_ROLES):
        _mark_notes(sketch, names)


def _mark_headed(sketch: Sketch, names: int) -> None:
    """In a roster, or with a sheet's number or a last name, whatever can be a name is one."""
    is_roster = not sketch.of(*VALUE_ROLES)
    vouching = [each for each in sketch.of(Role.SHEET) if sketch.labels[each].field is Field.SHEET]
    vouching += sketch.of(Role.SURNAME)
    doubtful = {text for text in sketch.texts(names) if line_for(text, sketch, lambda: True)}
    for at, (row, text) in enumerate(sketch.rows_with(names, doubtful)):
        is_vouched_for = is_roster or any(sketch.table.grid.cell(row, column) for column in vouching)
        if (is_roster and field_of(text) is not Field.TOTAL) or (is_vouched_for and may_be_a_name(text)):
            continue
        proof = partial(_is_worked_out, sketch, row, doubtful, names) if at < _MOST_CHECKED else lambda: False
        if line := line_for(text, sketch, proof):
            sketch.give_row(row, *line)


def _mark_notes(sketch: Sketch, names: int) -> None:
    """Like `Entry fee, 5`; or a lone name that may head a section, as it follows a gap or is like `Game one`."""
    table = sketch.table
    for row, _ in sketch.rows_with(names, {text for text in sketch.texts(names) if kind(text) is Kind.NUMBER}):
        if not sketch.has_figures(row):
            sketch.give_row(row, Role.IGNORED, Why.NO_SCORE, table.filled(row)[0])
    for before, row in pairwise((*table.body[:1], *table.body)):
        name = table.grid.cell(row, names)
        is_lone = row not in sketch.rows and table.filled(row) == [name]
        may_head = is_lone and (row > before + 1 or not KEY_FIELDS.isdisjoint(map(field_of, name.split())))
        if may_head and not sketch.lexicon.event.find_player(name):
            sketch.give_row(row, None, Why.NAME_OR_THING, name)


def _is_worked_out(sketch: Sketch, row: int, doubtful: set[str], names: int) -> bool:
    cell, scores = sketch.table.grid.cell, sketch.of(Role.SCORE)
    others = [each for each in sketch.table.body if cell(each, names) not in doubtful]
    return is_worked_out([cell(row, at) for at in scores], [[cell(each, at) for at in scores] for each in others])


def _mark_nameless(sketch: Sketch, row: int) -> None:
    """A merged name, or a sum with its label in another column, is no fault."""
    cell, names = sketch.table.grid.cell, sketch.of(*NAME_ROLES)
    keys = {column: cell(row, column) for column in sketch.of(*LABEL_ROLES) if cell(row, column)}
    if any(cell(row, column) for column in names):
        return
    if (label := sketch.sum_label(row)) and not any(sketch.columns[each].role is Role.ROUND for each in keys):
        sketch.give_row(row, Role.DERIVED, Why.WORKED_OUT, label)
    elif sketch.has_figures(row) and not any(column > names[0] for column in keys):
        sketch.give_row(row, None, Why.NAMELESS)
