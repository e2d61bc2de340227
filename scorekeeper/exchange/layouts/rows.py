"""The rows that are not plain scores, by what their keys say."""

from scorekeeper.exchange.headers import EXTRA_FIELDS, KEY_FIELDS, SUM_FIELDS, Field, words_of
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.keys import key_label
from scorekeeper.exchange.mapping.labels import status_of
from scorekeeper.exchange.mapping.table import Rounds, Why

_MOST_REMARKS = 8  # that are asked about one by one


def mark_rows(sketch: Sketch) -> None:
    for column in sketch.of(*LABEL_ROLES):
        _mark_labelled(sketch, column)
    if sketch.players:
        _mark_unlabelled(sketch)
    for column in set(sketch.of(Role.STATUS)).difference(sketch.told.columns):
        _mark_remarks(sketch, column)
    if sketch.rounds is Rounds.NOWHERE:  # hidden rounds are read, as a game cannot do without them
        _mark_hidden_games(sketch)


def _mark_labelled(sketch: Sketch, column: int) -> None:
    role = sketch.columns[column].role
    words = {text: sketch.lexicon.label(text) for text in sketch.texts(column) if kind(text) in (Kind.TEXT, Kind.MARK)}
    headings = {text: label.field for text, label in words.items() if label.field and label.field not in KEY_FIELDS}
    if sketch.players or role is Role.ROUND:  # elsewhere the row's name says what it is
        for row, text in sketch.rows_with(column, headings):
            _mark_headed(sketch, row, text, headings[text])
    unknown = {text for text, label in words.items() if label.unknown}
    if role is Role.GAME:
        _mark_other_games(sketch, column, {text for text in unknown if not words[text].game})
    elif column not in sketch.told.columns and (role is Role.ROUND or (sketch.players and role is not Role.SHEET)):
        if role is Role.ROUND:
            unknown = {text for text in words if not key_label(text, role, "", sketch.lexicon).round}
        for row, text in sketch.rows_with(column, unknown):
            sketch.ask_about_row(row, Why.UNKNOWN, text)


def _mark_headed(sketch: Sketch, row: int, text: str, field: Field) -> None:
    if field in (Field.TOTAL, Field.SCORE) and sketch.rounds is Rounds.ROWS:
        sketch.give_row(row, Role.TOTAL, name=text)
    elif field in EXTRA_FIELDS:
        sketch.ask_about_row(row, Why.EXTRA, text)
    elif field in SUM_FIELDS:
        sketch.give_row(row, Role.DERIVED, Why.WORKED_OUT, text)
    else:
        sketch.give_row(row, Role.IGNORED, Why.NO_SCORE, text)


def _mark_other_games(sketch: Sketch, column: int, words: set[str]) -> None:
    unknown = {text for text in words if not sketch.lexicon.game_titled(text)}
    if unknown and unknown == sketch.texts(column) and column not in sketch.told.columns:
        sketch.give(column, None, Why.OTHER_GAME)
        return
    for row, text in sketch.rows_with(column, unknown):
        sketch.ask_about_row(row, Why.UNKNOWN if sketch.players else Why.OTHER_GAME, text)


def _mark_unlabelled(sketch: Sketch) -> None:
    """A row of figures with nothing in front of it is often a sum, whose label may be in a column that is left out."""
    keys = sketch.of(Role.ROUND) or sketch.of(*LABEL_ROLES)
    for row in sketch.table.body:
        if row in sketch.rows or any(sketch.table.grid.cell(row, column) for column in keys):
            continue
        if label := sketch.sum_label(row):
            _mark_headed(sketch, row, label, sketch.lexicon.label(label).field or Field.RESULT)
        elif keys:
            sketch.ask_about_row(row, Why.UNLABELLED)


def _mark_remarks(sketch: Sketch, column: int) -> None:
    heading = sketch.table.heading(column)
    unknown = {text for text in sketch.texts(column) if words_of(text) and not status_of(text, heading)}
    if len(unknown) > _MOST_REMARKS:
        sketch.give(column, None, Why.REMARK)
        return
    for row, text in sketch.rows_with(column, unknown):
        if sketch.has_figures(row):
            sketch.give_row(row, None, Why.REMARK, text)


def _mark_hidden_games(sketch: Sketch) -> None:
    grid = sketch.table.grid
    for column in grid.hidden_columns & set(sketch.of(Role.SCORE)):
        sketch.give(column, None, Why.HIDDEN_GAME)
    for row in grid.hidden_rows & set(sketch.score_rows()):
        sketch.give_row(row, None, Why.HIDDEN_GAME, sketch.table.filled(row)[0])
