"""A row for each player: with rounds or games across, as a log, as answers to a form, or as a roster."""

from functools import partial

from scorekeeper.exchange.headers import SUM_FIELDS, Field, field_of
from scorekeeper.exchange.layouts.arithmetic import is_worked_out
from scorekeeper.exchange.layouts.names import is_sum_of_a_name, line_for, may_be_a_name
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, NAME_ROLES, VALUE_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.table import Why

_MOST_CHECKED = 50  # rows with a name like Best, each of which is compared with all the rest


def propose(sketch: Sketch) -> bool:
    if any(sketch.told.rows.get(row) is Role.PLAYER for row in sketch.table.headings):
        return False
    names = _name_columns(sketch) or _corner(sketch)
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
            is_status = sketch.labels[column].field is Field.STATUS
            sketch.give(column, *(Role.DETAIL, Why.KNOWN) if is_status else (Role.IGNORED, Why.NO_SCORE))
    _mark_rows(sketch, names)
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
    whole = [each for each in named if sketch.columns[each].role is Role.PLAYER and not sketch.labels[each].ordinal]
    spare = whole if any(sketch.told.columns[each] is Role.PLAYER for each in told) else whole[1:]
    in_pairs = len(whole) + len(told) == len(sketch.of(Role.SCORE, Role.TOTAL))
    return sorted([*told, *(column for column in named if in_pairs or column not in spare)])


def _holds_rounds(sketch: Sketch, column: int) -> bool:
    first = next(filter(None, sketch.table.cells(column)), "")
    return bool(sketch.of(None)) and not sketch.of(*VALUE_ROLES) and field_of(first) == 1


def _corner(sketch: Sketch) -> list[int]:
    """In `Hole, 1, 2, 3` and `, Mon, Tue`, the first heading is for the row of headings, and the names are under it."""
    first, *others = sketch.table.columns or [0]
    scores = [column for column in others if sketch.columns[column].role in VALUE_ROLES]
    if not scores or first in sketch.told.columns or not sketch.table.headings:
        return []
    label = sketch.labels[first]
    names = [text for text in sketch.texts(first) if sketch.lexicon.label(text).unknown]
    is_corner = (
        label.field in (Field.ROUND, Field.WILD, Field.GAME, Field.SITTING, Field.DATE, None) and not label.unknown
    )
    counted = [column for column in scores if sketch.labels[column].field is None]
    if not (is_corner and names and (counted or label.field is None)) or (
        set(others) & set(sketch.of(None)) and len(counted) < 2
    ):
        return []
    if any(field_of(text) == 1 for text in sketch.texts(first)):
        return []
    for column in counted:
        if label.field in (Field.GAME, Field.SITTING):
            sketch.labels[column] = sketch.labels[column].as_a_game()
        elif label.field is Field.ROUND and sketch.labels[column].round:
            sketch.labels[column] = sketch.round_under(sketch.table.heading(first), column)
        elif label.names_an_occasion:
            sketch.labels[column] = sketch.labels[column].under(label)
    sketch.labels[first] = label._replace(field=Field.PLAYER)
    return [first]


def _mark_rows(sketch: Sketch, names: list[int]) -> None:
    """The rows that are no player's."""
    table, is_roster = sketch.table, not sketch.of(*VALUE_ROLES)
    numbered = [each for each in sketch.of(Role.SHEET) if sketch.labels[each].field is Field.SHEET]
    for row in table.grid.hidden_rows & set(table.body) if table.grid.hidden_rows else ():
        sketch.give_row(row, Role.IGNORED, Why.HIDDEN, table.grid.cell(row, names[0]))
    if len(sketch.of(Role.PLAYER)) > 1 or sketch.of(Role.SURNAME):
        names = names[:1]
    doubtful = {text for text in sketch.texts(names[0]) if line_for(text, sketch, lambda: True)}
    for at, (row, text) in enumerate(list(sketch.rows_with(names[0], doubtful))):
        is_seated = any(table.grid.cell(row, column) for column in (*numbered, *sketch.of(Role.SURNAME)))
        if (is_roster and field_of(text) is not Field.TOTAL) or ((is_roster or is_seated) and may_be_a_name(text)):
            continue
        proof = partial(_is_worked_out, sketch, row, doubtful, names[0]) if at < _MOST_CHECKED else bool
        if line := line_for(text, sketch, proof):
            sketch.give_row(row, *line)
    for row, _ in sketch.rows_with(names[0], {""} if not all(table.cells(names[0])) else ()):
        _mark_nameless(sketch, row)
    figures = {text for text in sketch.texts(names[0]) if kind(text) is Kind.NUMBER} if not is_roster else set()
    for row, _ in list(sketch.rows_with(names[0], figures)):
        if not sketch.has_figures(row):  # a note, like `Entry fee, 5`
            sketch.give_row(row, Role.IGNORED, Why.NO_SCORE, table.filled(row)[0])
    for before, row in zip(table.body, table.body[1:], strict=False) if not is_roster else ():
        if row > before + 1 and row not in sketch.rows and len(cells := table.filled(row)) == 1:
            is_known = sketch.lexicon.event.find_player(cells[0]) or not table.grid.cell(row, names[0])
            sketch.give_row(row, Role.SCORE if is_known else None, Why.NAME_OR_THING, cells[0])


def _is_worked_out(sketch: Sketch, row: int, doubtful: set[str], names: int) -> bool:
    cell, scores = sketch.table.grid.cell, sketch.of(Role.SCORE)
    others = [each for each in sketch.table.body if cell(each, names) not in doubtful]
    return is_worked_out([cell(row, at) for at in scores], [[cell(each, at) for at in scores] for each in others])


def _mark_nameless(sketch: Sketch, row: int) -> None:
    """A merged name, or a sum with its label in another column, is no fault."""
    cell, names = sketch.table.grid.cell, sketch.of(*NAME_ROLES)
    keys = {column: cell(row, column) for column in sketch.of(*LABEL_ROLES) if cell(row, column)}
    sums = [text for text in sketch.table.filled(row) if kind(text) is Kind.TEXT and field_of(text) in SUM_FIELDS]
    if any(cell(row, column) for column in names):
        return
    if sums and not any(sketch.columns[each].role is Role.ROUND for each in keys):
        sketch.give_row(row, Role.DERIVED, Why.WORKED_OUT, sums[0])
    elif sketch.has_figures(row) and not any(column > names[0] for column in keys):
        sketch.give_row(row, None, Why.NAMELESS)
