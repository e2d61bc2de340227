"""The rows and columns that are not plain scores, by what their keys say and by arithmetic."""

from scorekeeper.exchange.headers import KEY_FIELDS, SUM_FIELDS, Field, field_of, words_of
from scorekeeper.exchange.layouts.arithmetic import figures, sums_among
from scorekeeper.exchange.layouts.rounds import papers_totals
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, VALUE_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.keys import key_label
from scorekeeper.exchange.mapping.labels import STATUS_WORDS
from scorekeeper.exchange.mapping.table import Rounds, Why

_MOST_REMARKS = 8  # that are asked about one by one


def mark_rows(sketch: Sketch) -> None:
    if not sketch.of(*VALUE_ROLES):
        return
    for column in sketch.of(*LABEL_ROLES):
        _mark_labelled(sketch, column)
    if sketch.players:
        _mark_unlabelled(sketch)
    if sketch.rounds is Rounds.ROWS:
        _settle_totals(sketch)
    for column in sketch.of(Role.STATUS):
        _mark_remarks(sketch, column)
    _mark_hidden_games(sketch)
    _mark_sums(sketch)


def _mark_labelled(sketch: Sketch, column: int) -> None:
    role, heading = sketch.columns[column].role or Role.HEADING, sketch.table.heading(column)
    words = {text for text in sketch.texts(column) if kind(text) is Kind.TEXT}
    fields = {text: field for text in words if isinstance(field := sketch.lexicon.label(text).field, Field)}
    fields = {text: field for text, field in fields.items() if field not in KEY_FIELDS}
    has_no_name = sketch.players or role is Role.ROUND
    for row, text in list(sketch.rows_with(column, fields if has_no_name else ())):
        if fields[text] in (Field.TOTAL, Field.SCORE) and sketch.rounds is Rounds.ROWS:
            sketch.give_row(row, Role.TOTAL, name=text)
        elif fields[text] is Field.EXTRA:
            sketch.give_row(row, None if sketch.has_figures(row) else Role.IGNORED, Why.EXTRA, text)
        else:
            is_sum = fields[text] in SUM_FIELDS
            sketch.give_row(row, *(Role.DERIVED, Why.WORKED_OUT) if is_sum else (Role.IGNORED, Why.NO_SCORE), text)
    words -= fields.keys()
    if role is Role.GAME:
        _mark_other_games(sketch, column, words)
    elif (role in (Role.ROUND, Role.HEADING) and column not in sketch.told.columns) or (
        role is Role.DATE and sketch.players
    ):
        labels = {
            text: key_label(text, Role.HEADING if role is Role.DATE else role, heading, sketch.lexicon)
            for text in words
        }
        unknown = {text for text, label in labels.items() if label.unknown or (role is Role.ROUND and not label.round)}
        for row, text in list(sketch.rows_with(column, unknown)):
            sketch.ask_about_row(row, Why.UNKNOWN, text)


def _mark_other_games(sketch: Sketch, column: int, words: set[str]) -> None:
    labels = {text: sketch.lexicon.label(text) for text in words if not sketch.lexicon.game_titled(text)}
    unknown = {text for text, label in labels.items() if label.unknown and not label.game and len(text) > 1}
    if unknown and unknown == sketch.texts(column) and column not in sketch.told.columns:
        sketch.give(column, None, Why.OTHER_GAME)
        return
    for row, text in list(sketch.rows_with(column, unknown)):
        if sketch.has_figures(row):
            sketch.give_row(row, None, Why.UNKNOWN if sketch.players else Why.OTHER_GAME, text)
        else:
            sketch.give_row(row, Role.IGNORED, Why.NO_SCORE, text)


def _mark_unlabelled(sketch: Sketch) -> None:
    """A row of figures with nothing in front of it is often a sum."""
    rounds = sketch.of(Role.ROUND) if sketch.rounds is Rounds.ROWS else []
    keys = [sketch.table.cells(column) for column in rounds or sketch.of(*LABEL_ROLES)]
    for row, texts in zip(sketch.table.body, zip(*keys, strict=True), strict=bool(keys)):
        if not any(texts) and row not in sketch.rows:
            sketch.give_row(row, *(None, Why.UNLABELLED) if sketch.has_figures(row) else (Role.IGNORED, Why.NO_SCORE))
    for row in sketch.table.body if not keys else ():  # a sum's label may stand in a column that is left out
        sums = [text for text in sketch.table.filled(row) if kind(text) is Kind.TEXT and field_of(text) in SUM_FIELDS]
        if sums:
            is_total = field_of(sums[0]) is Field.TOTAL and sketch.rounds is Rounds.ROWS
            sketch.give_row(row, *(Role.TOTAL, Why.KNOWN) if is_total else (Role.DERIVED, Why.WORKED_OUT), sums[0])


def _settle_totals(sketch: Sketch) -> None:
    totals = {row for row, line in sketch.rows.items() if line.role is Role.TOTAL}
    if not totals or not sketch.of(Role.ROUND) or not sketch.players:
        return
    column, lines = sketch.of(Role.ROUND)[0], sorted(totals.union(sketch.score_rows()))
    heading, cell = sketch.table.heading(column), sketch.table.grid.cell
    rounds = [
        None if row in totals else key_label(cell(row, column), Role.ROUND, heading, sketch.lexicon).round or 0
        for row in lines
    ]
    for row in totals.difference(lines[at] for at in papers_totals(rounds)):
        sketch.give_row(row, Role.DERIVED, Why.WORKED_OUT, sketch.rows[row].name)


def _mark_remarks(sketch: Sketch, column: int) -> None:
    unknown = {text for text in sketch.texts(column) if words_of(text) not in STATUS_WORDS and words_of(text)}
    if column in sketch.told.columns:
        return
    if len(unknown) > _MOST_REMARKS:
        sketch.give(column, None, Why.REMARK)
        return
    for row, text in list(sketch.rows_with(column, unknown)):
        if sketch.has_figures(row):
            sketch.give_row(row, None, Why.REMARK, text)


def _mark_hidden_games(sketch: Sketch) -> None:
    """Hidden rounds are read, as a game cannot do without them."""
    grid = sketch.table.grid
    if sketch.rounds is not Rounds.NOWHERE:
        return
    for column in grid.hidden_columns & set(sketch.of(Role.SCORE)):
        sketch.give(column, None, Why.HIDDEN_GAME)
    for row in grid.hidden_rows & set(sketch.score_rows()) if grid.hidden_rows else ():
        sketch.give_row(row, None, Why.HIDDEN_GAME, sketch.table.filled(row)[0])


def _mark_sums(sketch: Sketch) -> None:
    """A named line that is exactly the sum of the others raises a question, and is never dropped."""
    table, columns, rows = sketch.table, sketch.of(Role.SCORE) or sketch.of(Role.TOTAL), sketch.score_rows()
    cell = table.grid.cell
    if not (columns and rows):
        return
    if len(rows) > 1 and len(sketch.of(Role.PLAYER)) < 2:
        for column in sums_among({each: table.cells(each) for each in columns}):
            is_usual_round = sketch.labels[column].round and column != columns[-1]
            if not (is_usual_round or _is_known(sketch, sketch.players.get(column, ""))):
                sketch.give(column, None, Why.SUM_OF_OTHERS)
    has_keys = sketch.of(*LABEL_ROLES) and not sketch.players
    if has_keys or (sketch.rounds is Rounds.ROWS and sketch.of(Role.ROUND)):
        return
    lines = {row: [cell(row, column) for column in columns] for row in rows}
    names = (sketch.of(Role.PLAYER) or sketch.of(*LABEL_ROLES))[:1]
    for row in sums_among(dict(lines)):
        name = "".join(cell(row, column) for column in names)
        if (len(figures(lines[row])) > 1 or row == rows[-1]) and not _is_known(sketch, name):
            sketch.give_row(row, None, Why.SUM_OF_OTHERS, name)


def _is_known(sketch: Sketch, name: str) -> bool:
    return sketch.lexicon.event.find_player(name) is not None
