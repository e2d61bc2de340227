"""Where a table's rounds are, and which of its totals is the one that was written on the paper."""

from collections import Counter
from collections.abc import Sequence

from scorekeeper.event.model.names import name_key
from scorekeeper.event.model.sheet import Kept
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.arithmetic import agrees, figures, follows
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import NAME_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind
from scorekeeper.exchange.mapping.labels import Label
from scorekeeper.exchange.mapping.table import Rounds, Why


def has_own_rounds(sketch: Sketch) -> bool:
    """Whatever the organizer says of them."""
    return bool(sketch.of(Role.ROUND)) or any(sketch.labels[each].round is not None for each in sketch.of(Role.SCORE))


def place_rounds(sketch: Sketch, answer: str) -> None:
    _ask_about_parts(sketch)
    scores, labels = sketch.of(Role.SCORE), sketch.labels
    if answer == Kept.TOTALS:
        sketch.rounds = Rounds.NOWHERE
        sketch.labels = {column: label.as_a_game() for column, label in labels.items()}
    elif any(labels[column].round is not None for column in scores):
        sketch.rounds = Rounds.COLUMNS
    elif sketch.of(Role.ROUND):
        sketch.rounds = Rounds.ROWS
    elif (
        len(scores) > 1
        and len({sketch.players.get(column) for column in scores}) == 1
        and len(sketch.of(Role.PLAYER)) < 2
    ):
        sketch.rounds = _of_several_columns(sketch, scores, answer)
    elif answer == Kept.ROUNDS or (answer and (sketch.rounds is Rounds.UNSAID or _has_games_of_rows(sketch))):
        sketch.rounds = Rounds.ROWS
    if sketch.rounds is Rounds.COLUMNS:
        _number_columns(sketch)
    elif sketch.rounds is not Rounds.ROWS:
        _name_games(sketch)
    _ask_about_doubles(sketch)
    _settle_totals(sketch)


def _has_games_of_rows(sketch: Sketch) -> bool:
    """A column for each player, and several rows for each game."""
    keys = list(zip(*map(sketch.table.cells, sketch.of(Role.SHEET, Role.GAME)), strict=True))
    return bool(sketch.players) and len(set(keys)) < len(keys)


def _of_several_columns(sketch: Sketch, scores: list[int], answer: str) -> Rounds:
    """One player has several scores in a row, and none is headed as a round."""
    unnamed = [each for each in scores if not sketch.labels[each].names_an_occasion]
    if answer == Kept.ROUNDS or (answer and len(unnamed) > 1):
        return Rounds.COLUMNS
    if len(unnamed) < 2:
        return Rounds.NOWHERE
    if any(
        sketch.labels[each].field in (Field.SHEET, Field.GAME) and figures(sketch.table.cells(each)[:1])
        for each in sketch.of(Role.SHEET, Role.GAME)
    ):
        return (
            Rounds.COLUMNS
            if all(each in sketch.told.columns or sketch.labels[each].ordinal for each in unnamed)
            else Rounds.NOWHERE
        )
    is_named = all(sketch.table.heading(each) and not sketch.labels[each].ordinal for each in unnamed)
    return Rounds.NOWHERE if is_named else Rounds.UNSAID


def _number_columns(sketch: Sketch) -> None:
    """A column of scores that is not headed as a round is the one after the last."""
    scores, labels = sketch.of(Role.SCORE), sketch.labels
    is_headed = any(labels[column].round is not None for column in scores)
    last = Label(round=0)
    for column in scores:
        label = labels[column]
        if label.round is None and (not is_headed or (column in sketch.told.columns and not label.names_an_occasion)):
            labels[column] = last._replace(round=(last.round or 0) + 1, game=label.game or last.game)
        last = labels[column] if labels[column].round is not None else last
    for column in sketch.of(Role.ROUND):
        sketch.give(column, Role.SHEET)  # it counts the games of a tournament


def _name_games(sketch: Sketch) -> None:
    scores = sketch.of(Role.SCORE)
    is_one_players = len(sketch.of(Role.PLAYER)) == 1 or len(set(sketch.players.values())) == 1
    for place, column in enumerate(scores, 1) if is_one_players and len(scores) > 1 else ():
        label = sketch.labels[column]
        if (column in sketch.told.columns or label.ordinal) and not label.names_an_occasion:
            sketch.labels[column] = label._replace(sitting=name_key(sketch.table.heading(column)) or f"game {place}")


def _ask_about_doubles(sketch: Sketch) -> None:
    """`Mon` and `Mon pts` cannot both be Monday's score, nor `Points` one more game beside Monday and Tuesday."""
    if len(sketch.of(*NAME_ROLES)) - len(sketch.of(Role.SURNAME)) > 1 or len(set(sketch.players.values())) > 1:
        return
    scores, labels = sketch.of(Role.SCORE), sketch.labels
    said = Counter((labels[each].occasion, labels[each].round) for each in scores)
    for column in scores if len(scores) > 1 else ():
        label = labels[column]
        if label.field is not Field.SCORE or column in sketch.told.columns:
            continue
        others = [each for each in scores if each != column and _spans(label, labels[each])]
        if said[label.occasion, label.round] > 1 and (
            label.round is None or not all(labels[each].field for each in scores)
        ):
            sketch.give(column, None, Why.TWICE)
        elif others and label.round is None:
            is_sum = _is_sum_somewhere(sketch, column, others)
            sketch.give(column, *(Role.TOTAL, Why.KNOWN) if is_sum else (None, Why.UNKNOWN))


def _is_sum_somewhere(sketch: Sketch, column: int, others: list[int]) -> bool:
    """The paper may be added up wrongly in a row or two."""
    rows = zip(sketch.table.cells(column), zip(*map(sketch.table.cells, others), strict=True), strict=True)
    if sketch.rounds is Rounds.COLUMNS:
        return any(any(figures(cells)) and agrees(total, sum(figures(cells))) for total, cells in rows)
    return follows(sketch.table.cells(column), list(map(sketch.table.cells, others)), sum)


def _spans(total: Label, other: Label) -> bool:
    pairs = zip(total.occasion, other.occasion, strict=True)
    return all(not mine or mine == theirs or str(theirs).startswith(f"{mine} ") for mine, theirs in pairs)


def _settle_totals(sketch: Sketch) -> None:
    """A total is a game's own only beside that game's rounds, or where nothing else gives the game's score."""
    labels, values = sketch.labels, sketch.of(Role.SCORE, Role.TOTAL, Role.PART)
    totals = sketch.of(Role.TOTAL)
    if sketch.rounds is Rounds.COLUMNS:
        lines = [each for each in values if each in totals or labels[each].round is not None]
        own = [lines[at] for at in papers_totals([None if each in totals else labels[each].round for each in lines])]
        for column in own:
            before = [labels[each] for each in lines if each < column and each not in totals]
            labels[column] = (before or [labels[lines[1]]])[-1]._replace(round=None)
        own += [
            each
            for each in totals
            if not any(_spans(labels[each], labels[other]) for other in values if other not in totals)
        ]
    else:
        own = [each for each in totals if not any(_adds_up(sketch, each, other) for other in values)]
    for column in set(totals).difference(own):
        sketch.give(column, Role.DERIVED, Why.WORKED_OUT)


def _ask_about_parts(sketch: Sketch) -> None:
    """A total may be made of many things that are neither rounds nor games. They are then one question."""
    unknown = [column for column in sketch.of(None) if Kind.NUMBER in sketch.kinds(column)]
    parts, cells = sorted([*unknown, *sketch.of(Role.SCORE)]), sketch.table.cells
    for total in sketch.of(Role.TOTAL) if len(unknown) > 1 and not sketch.players else ():
        if follows(cells(total), list(map(cells, parts)), sum):
            for column in parts:
                sketch.give(column, None, Why.PARTS)


def _adds_up(sketch: Sketch, total: int, other: int) -> bool:
    mine, theirs = sketch.labels[total], sketch.labels[other]
    is_wider = sketch.columns[other].role is not Role.TOTAL or mine.occasion != theirs.occasion
    is_second = other < total and mine == theirs and len(sketch.of(Role.PLAYER)) < 2
    return sketch.players.get(total) == sketch.players.get(other) and _spans(mine, theirs) and (is_wider or is_second)


def papers_totals(rounds: Sequence[int | None]) -> list[int]:
    """Among rounds and totals in order, the places of the totals that close one game, or open the only one."""
    numbers = [(at, number) for at, number in enumerate(rounds) if number is not None]
    is_one_game = len({number for _, number in numbers}) == len(numbers)
    if is_one_game and rounds.count(None) == 1:
        return [at for at in (0, len(rounds) - 1) if rounds[at] is None]
    ends = [at for (at, number), (_, after) in zip(numbers, [*numbers[1:], (0, 0)], strict=False) if after <= number]
    closing = [at + 1 for at in ends if at + 1 < len(rounds) and rounds[at + 1] is None]
    if len(ends) > 1 and closing == [ends[-1] + 1]:
        return []  # one total for several games
    return closing
