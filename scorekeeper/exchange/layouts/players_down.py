"""A row for each player: with rounds or games across, as a log, as answers to a form, or as a roster."""

from collections import Counter
from itertools import pairwise
from string import digits

from scorekeeper.exchange.headers import KEY_FIELDS, Field, field_of
from scorekeeper.exchange.layouts.names import line_for, may_be_a_name
from scorekeeper.exchange.layouts.sketch import Sketch, beneath
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, NAME_ROLES, VALUE_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.table import Why


def propose(sketch: Sketch) -> bool:
    if any(sketch.told.rows.get(row) is Role.PLAYER for row in sketch.table.headings):
        return False
    names = _name_columns(sketch) or _corner(sketch)
    if not names:
        return False
    if _only_counts(sketch, names[0]):
        sketch.give(names[0], None, Why.UNKNOWN)
        return False
    for column in sketch.of(Role.PLAYER):
        if column not in names:
            sketch.give(column, None, Why.TWICE)
    for column in names:
        sketch.give(column, Role.SURNAME if sketch.columns[column].role is Role.SURNAME else Role.PLAYER)
    if not sketch.of(*VALUE_ROLES):
        for column in sketch.of(Role.STATUS):
            if sketch.labels[column].field is Field.STATUS:
                sketch.give(column, Role.DETAIL)
            else:
                sketch.give(column, Role.IGNORED, Why.NO_SCORE)
    _mark_rows(sketch, names[0])
    return True


def _name_columns(sketch: Sketch) -> list[int]:
    """`Hole, Ann, Guest` has figures under Guest. A second column of names is taken only if it is said to be one."""
    told = [column for column, role in sketch.told.columns.items() if role in NAME_ROLES]
    headed = [column for column in sketch.of(*NAME_ROLES) if column not in told]
    named = [each for each in headed if sketch.kinds(each) - {Kind.NUMBER, Kind.MARK}]
    has_scores = any(column not in sketch.told.columns for column in sketch.of(*VALUE_ROLES))
    if not named and not told and (has_scores or len(sketch.table.columns) == 1 or not sketch.table.body):
        named = headed[:1]
    whole = [each for each in named if sketch.columns[each].role is Role.PLAYER]
    spare = whole if Role.PLAYER in sketch.told.columns.values() else whole[1:]
    return sorted([*told, *(column for column in named if column not in spare)])


def _only_counts(sketch: Sketch, column: int) -> bool:
    """`match1`, `match2` and so on may be the rounds, where no heading says that the figures beside them are scores."""
    figures = [each for each in sketch.of(None, *VALUE_ROLES) if Kind.NUMBER in sketch.kinds(each)]
    is_explained = any(sketch.columns[each].why is Why.KNOWN for each in figures)
    if column in sketch.told.columns or len(figures) < 2 or is_explained:
        return False
    texts = sketch.texts(column)
    stems = Counter(text.rstrip(digits) for text in texts if text[-1] in digits)
    return 2 * max(stems.values(), default=0) > len(texts) > 2


def _corner(sketch: Sketch) -> list[int]:
    """In `Hole, 1, 2, 3` and `, Mon, Tue`, the first heading is for the row of headings, and the names are under it."""
    first, labels = sketch.table.columns[0], sketch.labels
    corner, texts = labels[first], sketch.texts(first)
    counted = [column for column in sketch.of(Role.SCORE) if column != first and not labels[column].field]
    if len(counted) < 2 or first in sketch.told.columns or corner.unknown or corner.field not in (None, *KEY_FIELDS):
        return []
    if not any(sketch.lexicon.label(text).unknown for text in texts) or 1 in map(field_of, texts):
        return []
    for column in counted:
        labels[column] = beneath(labels[column], corner, sketch.table.heading(first))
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
        _mark_lone_names(sketch, names)


def _mark_headed(sketch: Sketch, names: int) -> None:
    """In a roster, or with a sheet's number or a last name, whatever can be a name is one."""
    is_roster = not sketch.of(*VALUE_ROLES)
    vouching = [each for each in sketch.of(Role.SHEET) if sketch.labels[each].field is Field.SHEET]
    vouching += sketch.of(Role.SURNAME)
    doubtful = {text: line for text in sketch.texts(names) if (line := line_for(text, sketch.lexicon))}
    for row, text in sketch.rows_with(names, doubtful):
        is_vouched_for = may_be_a_name(text) and any(sketch.table.grid.cell(row, column) for column in vouching)
        if not (is_vouched_for or (is_roster and field_of(text) is not Field.TOTAL)):
            sketch.give_row(row, *doubtful[text])


def _mark_lone_names(sketch: Sketch, names: int) -> None:
    """One with no scores may head a section, if it follows a gap or is like `Game one`."""
    table = sketch.table
    for before, row in pairwise((*table.body[:1], *table.body)):
        name = table.grid.cell(row, names)
        is_lone = row not in sketch.rows and table.filled(row) == [name]
        may_head = is_lone and (row > before + 1 or not KEY_FIELDS.isdisjoint(map(field_of, name.split())))
        if may_head and not sketch.lexicon.event.find_player(name):
            sketch.give_row(row, None, Why.NAME_OR_THING, name)
    for row, _ in sketch.rows_with(names, {text for text in sketch.texts(names) if kind(text) is Kind.NUMBER}):
        if not sketch.has_figures(row):  # like `Entry fee, 5`
            sketch.give_row(row, Role.IGNORED, Why.NO_SCORE, table.filled(row)[0])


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
