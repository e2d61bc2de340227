"""Where a table's rounds are: across its columns, down its rows, or nowhere."""

from scorekeeper.event.names.text import name_key
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import Role
from scorekeeper.exchange.mapping.labels import Label
from scorekeeper.exchange.mapping.table import Rounds, Why


def has_own_rounds(sketch: Sketch) -> bool:
    """Whatever the organizer says of them."""
    return bool(sketch.of(Role.ROUND)) or _is_headed_by_rounds(sketch)


def _is_headed_by_rounds(sketch: Sketch) -> bool:
    return any(sketch.labels[column].round is not None for column in sketch.of(Role.SCORE))


def place_rounds(sketch: Sketch, answer: str) -> None:
    sketch.rounds = _rounds(sketch, answer)
    if sketch.rounds is Rounds.COLUMNS:
        _number_columns(sketch)
    elif sketch.rounds is not Rounds.ROWS:
        _name_games(sketch)


def _rounds(sketch: Sketch, answer: str) -> Rounds:
    if answer == Kept.TOTALS:
        return Rounds.NOWHERE
    if _is_headed_by_rounds(sketch):
        return Rounds.COLUMNS
    if sketch.of(Role.ROUND):
        return Rounds.ROWS
    if sketch.has_one_player_a_row and len(sketch.of(Role.SCORE)) > 1:
        return _of_several_columns(sketch, answer)
    if answer == Kept.ROUNDS or (answer and (sketch.rounds is Rounds.UNSAID or _has_rows_to_a_game(sketch))):
        return Rounds.ROWS
    return sketch.rounds


def _has_rows_to_a_game(sketch: Sketch) -> bool:
    keys = list(zip(*map(sketch.table.cells, sketch.of(Role.SHEET, Role.GAME)), strict=True))
    return bool(sketch.players) and len(set(keys)) < len(keys)


def _of_several_columns(sketch: Sketch, answer: str) -> Rounds:
    """One player has several scores in a row, and none is headed as a round."""
    unnamed = [column for column in sketch.of(Role.SCORE) if not sketch.labels[column].names_an_occasion]
    if answer == Kept.ROUNDS or (answer and len(unnamed) > 1):
        return Rounds.COLUMNS
    return Rounds.UNSAID if len(unnamed) > 1 and sketch.told.columns.keys() & unnamed else Rounds.NOWHERE


def _number_columns(sketch: Sketch) -> None:
    """A column of scores that is not headed as a round is the one after the last."""
    labels, is_headed, last = sketch.labels, _is_headed_by_rounds(sketch), Label(round=0)
    games = {labels[column].occasion for column in sketch.of(Role.SCORE) if labels[column].round is not None}
    for column in sketch.of(Role.SCORE):
        label = labels[column]
        is_told = column in sketch.told.columns and (not label.names_an_occasion or label.occasion in games)
        if label.round is not None:
            last = label
        elif is_told and label.names_an_occasion and label.occasion != last.occasion:
            last = labels[column] = label._replace(round=1)
        elif is_told or not is_headed:
            last = labels[column] = last._replace(round=(last.round or 0) + 1, game=label.game or last.game)
        elif label.occasion in games and not label.field:
            sketch.give(column, None, Why.UNKNOWN)  # it is under a game's merged heading, with none of its own
    for column in sketch.of(Role.ROUND):
        sketch.give(column, Role.SHEET)  # it counts the games of a tournament


def _name_games(sketch: Sketch) -> None:
    """Each column of one player's scores is a game, and is known by its heading."""
    sketch.labels = {column: label.as_a_game() for column, label in sketch.labels.items()}
    scores = sketch.of(Role.SCORE)
    if not sketch.has_one_player_a_row or len(scores) == 1:
        return
    for place, column in enumerate(scores, 1):
        label = sketch.labels[column]
        if column in sketch.told.columns and not label.names_an_occasion:
            sketch.labels[column] = label._replace(sitting=name_key(sketch.table.heading(column)) or f"game {place}")
