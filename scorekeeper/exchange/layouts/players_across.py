"""A column for each player: like the paper, with a row for each round, or with a row for each game."""

from string import digits

from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.headers import EXTRA_FIELDS, Field, field_of, round_of_card, words_of
from scorekeeper.exchange.layouts.arithmetic import figures
from scorekeeper.exchange.layouts.names import line_for, may_be_a_name
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, NAME_ROLES, VALUE_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind
from scorekeeper.exchange.mapping.labels import Label
from scorekeeper.exchange.mapping.table import Line, Rounds, Why

_A_COUNT = [1, 2, 3]


def propose(sketch: Sketch) -> bool:
    if not sketch.table.headings:
        return False
    _label_the_corner(sketch)
    name_rows = _name_rows(sketch)
    names = {column: name for column in _columns_of_figures(sketch) if (name := _name(sketch, name_rows, column))}
    if not names:
        return False
    is_told = any(row in sketch.told.rows for row in name_rows)
    if not is_told and _unexplained(sketch, names):
        # The figures may then be anything, and only those that are said to be scores are taken.
        for column in names:
            if sketch.columns[column].role in (Role.PLAYER, Role.SCORE):
                sketch.give(column, None, Why.UNKNOWN)
        names = {column: name for column, name in names.items() if sketch.told.columns.get(column) in VALUE_ROLES}
    if names:
        _seat(sketch, name_rows, names, is_told)
    return bool(names)


def _label_the_corner(sketch: Sketch) -> None:
    """Rounds or games may stand down the side with no heading of their own."""
    first = sketch.table.columns[0]
    heading = sketch.labels[first]
    if heading.unknown or heading.field or not sketch.texts(first):
        return
    text = next(filter(None, sketch.table.cells(first)))
    label = sketch.lexicon.label(text)
    if label.round == 1 or round_of_card(text) == 1:
        sketch.give(first, Role.ROUND)
    elif label.names_an_occasion and not label.unknown and label.round is None:
        sketch.give(first, Role.HEADING)


def _columns_of_figures(sketch: Sketch) -> list[int]:
    """Or of nothing yet."""
    return [
        column
        for column, line in sketch.columns.items()
        if sketch.told.columns.get(column, Role.SCORE) in VALUE_ROLES
        and (line.role not in LABEL_ROLES or column in sketch.told.columns)
        and (not sketch.kinds(column) or sketch.kinds(column) & {Kind.NUMBER, Kind.MARK} or line.why is Why.TOLD)
    ]


def _may_name(sketch: Sketch, text: str) -> bool:
    label = sketch.lexicon.label(text)
    if sketch.lexicon.event.find_player(text):
        return True
    if label.field:
        return may_be_a_name(text) or label.field is Field.PLAYER
    return label.unknown or (text.isalpha() and not label.game and not label.status)


def _name_rows(sketch: Sketch) -> list[int]:
    """A heading row that has a word which is not known."""
    told = [row for row in sketch.table.headings if sketch.told.rows.get(row) in NAME_ROLES]
    columns = _columns_of_figures(sketch)
    untold = {row: texts for row, texts in sketch.heading_texts.items() if row not in sketch.told.rows}
    unknown = [row for row, texts in untold.items() if any(sketch.lexicon.label(texts[at]).unknown for at in columns)]
    wordlike = [row for row, texts in untold.items() if any(_is_wordlike_name(sketch, texts[at]) for at in columns)]
    return told or unknown or wordlike


def _is_wordlike_name(sketch: Sketch, text: str) -> bool:
    """Like Max and Guest, which are known headings too."""
    return sketch.lexicon.event.find_player(text) is not None or may_be_a_name(text) or text.lower() == "guest"


def _name(sketch: Sketch, name_rows: list[int], column: int) -> str:
    texts = [text for row in name_rows if (text := sketch.heading_texts[row][column])]
    if column in sketch.told.columns or any(row in sketch.told.rows for row in name_rows):
        return " ".join(texts)
    is_placeholder = not sketch.kinds(column) and any(field_of(text.rstrip(digits)) for text in texts)
    return " ".join(texts) if texts and _may_name(sketch, texts[0]) and not is_placeholder else ""


def _unexplained(sketch: Sketch, names: dict[int, str]) -> bool:
    """Whether something suggests that the headings are not names at all."""
    table = sketch.table
    for column in sketch.of(None):
        if column not in names and sketch.kinds(column) and all(table.cells(column)) and table.heading(column):
            return sketch.columns[column].why is Why.UNKNOWN
    return any(column not in sketch.told.columns and _is_no_name(sketch, column, names[column]) for column in names)


def _is_no_name(sketch: Sketch, column: int, heading: str) -> bool:
    if sketch.lexicon.event.find_player(heading) or not sketch.kinds(column):
        return False
    if line_for(heading, sketch.lexicon):
        return False
    words = [word for word in words_of(heading).split() if not may_be_a_name(word) and word not in ("guest", "day")]
    counts = not sketch.of(*LABEL_ROLES) and figures(sketch.table.cells(column)[: len(_A_COUNT)]) == _A_COUNT
    return "_" in heading or counts or any(isinstance(field_of(word), Field) for word in words)


def _seat(sketch: Sketch, name_rows: list[int], names: dict[int, str], is_told: bool) -> None:
    for row in name_rows:
        sketch.rows.setdefault(row, Line(Role.PLAYER))
        sketch.give_row(row, Role.PLAYER)
    before, sketch.labels = sketch.labels, sketch.read_headings()
    for column in sketch.table.columns:
        if column not in names:
            sketch.labels[column] = before[column]
            if sketch.columns[column].role in (Role.SCORE, Role.PLAYER):
                sketch.give(column, None, Why.UNKNOWN)
            elif sketch.columns[column].role is Role.TOTAL:
                sketch.give(column, Role.DERIVED, Why.WORKED_OUT)
    _give_roles(sketch, names, is_told)
    sketch.players = {column: name for column, name in names.items() if sketch.columns[column].role in VALUE_ROLES}
    for column in sketch.of(Role.PART, Role.PENALTY):
        if any(each < column for each in sketch.players):
            sketch.players.pop(column, None)
    if not sketch.of(*LABEL_ROLES):
        sketch.rounds = Rounds.UNSAID


def _give_roles(sketch: Sketch, names: dict[int, str], is_told: bool) -> None:
    seen: set[tuple[str, Label]] = set()
    for column, name in names.items():
        label = sketch.labels[column]  # of a second heading, like Score or Total under the name
        is_score = label.field in (None, Field.SCORE) or (label.field is Field.TOTAL and _is_only(names, column))
        may_be_a_thing = not is_told or field_of(name)
        if column in sketch.table.grid.hidden_columns:
            sketch.give(column, Role.IGNORED, Why.HIDDEN)
        elif may_be_a_thing and (line := line_for(name, sketch.lexicon)):
            sketch.give(column, line.role, line.why)
        elif label.field in EXTRA_FIELDS:
            sketch.give(column, None, Why.EXTRA)
        elif not is_score:
            sketch.give(column, Role.DERIVED, Why.WORKED_OUT)
        elif (name_key(name), label) in seen:
            sketch.give(column, None, Why.TWICE)
        else:
            sketch.give(column, Role.SCORE)
        seen.add((name_key(name), label))


def _is_only(names: dict[int, str], column: int) -> bool:
    return list(names.values()).count(names[column]) == 1
