"""Which totals are a game's own, and which lines only add others up."""

from collections import Counter
from collections.abc import Sequence

from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.arithmetic import agrees, figures, follows, sums_among
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, VALUE_ROLES, Role
from scorekeeper.exchange.mapping.cells import Kind, amount
from scorekeeper.exchange.mapping.keys import key_label
from scorekeeper.exchange.mapping.labels import Label
from scorekeeper.exchange.mapping.table import Line, Rounds, Why


def _is_sum(sketch: Sketch, column: int, others: Sequence[int]) -> bool:
    return follows(sketch.table.cells(column), list(map(sketch.table.cells, others)), sum)


def _spans(total: Label, other: Label) -> bool:
    """`Total` spans every game, and `Golf total` those of Golf."""
    pairs = zip(total.occasion, other.occasion, strict=True)
    return all(not mine or mine == theirs or str(theirs).startswith(f"{mine} ") for mine, theirs in pairs)


def ask_about_parts(sketch: Sketch) -> None:
    """A total may be made of many things that are neither rounds nor games. They are then one question."""
    unknown = [column for column in sketch.of(None) if Kind.NUMBER in sketch.kinds(column)]
    parts = sorted([*unknown, *sketch.of(Role.SCORE)])
    if len(unknown) > 1 and not sketch.players and any(_is_sum(sketch, each, parts) for each in sketch.of(Role.TOTAL)):
        for column in parts:
            sketch.give(column, None, Why.PARTS)


def settle_totals(sketch: Sketch) -> None:
    """A total is a game's own only beside that game's rounds, or where nothing else gives the game's score."""
    if sketch.has_one_player_a_row:
        _ask_about_points(sketch)
    own = _beside_rounds(sketch) if sketch.rounds is Rounds.COLUMNS else []
    spanned = {total: _spanned_by(sketch, total) for total in sketch.of(Role.TOTAL) if total not in own}
    for total, others in spanned.items():
        scores = [column for column in others if column in sketch.of(Role.SCORE, Role.PART)]
        if total in sketch.told.columns:
            if scores:
                agrees_with_them = sketch.rounds is not Rounds.NOWHERE or _is_their_sum(sketch, total, scores)
                sketch.columns[total] = _told_total(sketch.table.heading(total), agrees_with_them)
            continue
        if others:
            sketch.give(total, Role.DERIVED, Why.WORKED_OUT)
        if others and sketch.rounds is Rounds.NOWHERE and not sketch.of(None):
            _prove(sketch, total, [column for column in others if sketch.columns[column].role is not Role.DERIVED])


def _ask_about_points(sketch: Sketch) -> None:
    """`Mon` and `Mon pts` cannot both be Monday's score, nor `Points` one more game beside Monday and Tuesday."""
    scores, labels = sketch.of(Role.SCORE), sketch.labels
    said = Counter((labels[column].occasion, labels[column].round) for column in scores)
    for column in scores:
        label = labels[column]
        others = [each for each in scores if each != column and _spans(label, labels[each])]
        if label.field is not Field.SCORE or not others:
            continue
        if said[label.occasion, label.round] > 1:
            sketch.give(column, None, Why.TWICE)
        elif label.round is None and _is_a_total(sketch, column, others):
            sketch.give(column, Role.TOTAL)
        elif label.round is None:
            sketch.give(column, None, Why.UNKNOWN)


def _is_a_total(sketch: Sketch, column: int, others: list[int]) -> bool:
    if sketch.rounds is not Rounds.COLUMNS:
        return _is_sum(sketch, column, others)
    rows = zip(sketch.table.cells(column), zip(*map(sketch.table.cells, others), strict=True), strict=True)
    return any(any(figures(cells)) and agrees(total, sum(figures(cells))) for total, cells in rows)  # paper has slips


def _beside_rounds(sketch: Sketch) -> list[int]:
    """Each of these is given the game of its rounds."""
    labels, totals = sketch.labels, sketch.of(Role.TOTAL)
    rounds = [column for column in sketch.of(Role.SCORE) if labels[column].round is not None]
    if len(totals) > 1 and len({labels[column].round for column in rounds}) == len(rounds):  # the others are subtotals
        totals = [each for each in totals if _is_a_total(sketch, each, rounds)][-1:] or totals
    lines = sorted([*rounds, *totals])
    own = [lines[at] for at in _papers_totals([None if each in totals else labels[each].round for each in lines])]
    for column in own:
        nearest = max((each for each in rounds if each < column), default=rounds[0])
        labels[column] = labels[nearest]._replace(round=None)
    return own


def _spanned_by(sketch: Sketch, total: int) -> list[int]:
    mine, spanned = sketch.labels[total], []
    for column in sketch.of(*VALUE_ROLES):
        theirs = sketch.labels[column]
        is_its_like = sketch.columns[column].role is Role.TOTAL and mine.occasion == theirs.occasion
        is_earlier = column < total and sketch.has_one_player_a_row
        is_same_player = sketch.players.get(total) == sketch.players.get(column)
        if is_same_player and _spans(mine, theirs) and (is_earlier or not is_its_like):
            spanned.append(column)
    return spanned


def _prove(sketch: Sketch, total: int, others: list[int]) -> None:
    """A total that says something else may hold a penalty or a handicap."""
    if not _is_their_sum(sketch, total, others):
        sketch.give(total, Role.DERIVED, Why.NOT_THE_SUM)
        if len(others) == 1 and sketch.labels[others[0]].occasion == sketch.labels[total].occasion:
            sketch.give(others[0], None, Why.OTHER_TOTAL)


def _is_their_sum(sketch: Sketch, total: int, others: list[int]) -> bool:
    cell = sketch.table.grid.cell
    return all(
        amount(cell(row, total)) in (None, round(sum(figures([cell(row, column) for column in others]))))
        for row in sketch.table.body
        if row not in sketch.rows
    )


def _told_total(name: str, is_their_sum: bool) -> Line:
    """What is said to be a total of the scores beside it is never one more game."""
    return Line(Role.TOTAL, Why.WORKED_OUT if is_their_sum else Why.NO_TOTAL, name)


def settle_total_rows(sketch: Sketch) -> None:
    totals = {row for row, line in sketch.rows.items() if line.role is Role.TOTAL}
    if totals and sketch.rounds in (Rounds.NOWHERE, Rounds.COLUMNS) and (scores := sketch.score_rows()):
        cell, columns = sketch.table.grid.cell, sketch.of(*VALUE_ROLES)
        others = [[cell(row, column) for column in columns] for row in scores]
        for row in totals:
            is_sum = follows([cell(row, column) for column in columns], others, sum)
            sketch.rows[row] = _told_total(sketch.rows[row].name, is_sum)
        return
    if not (totals and sketch.of(Role.ROUND) and sketch.players):
        return
    table, column, lines = sketch.table, sketch.of(Role.ROUND)[0], sorted(totals.union(sketch.score_rows()))
    labels = (key_label(table.grid.cell(row, column), Role.ROUND, "", sketch.lexicon) for row in lines)
    rounds = [None if row in totals else label.round or 0 for row, label in zip(lines, labels, strict=True)]
    for row in totals.difference(lines[at] for at in _papers_totals(rounds)):
        sketch.give_row(row, Role.DERIVED, Why.WORKED_OUT, sketch.rows[row].name)


def _papers_totals(rounds: Sequence[int | None]) -> list[int]:
    """Among rounds and totals in order, the places of the totals that close one game, or open the only one."""
    numbers = [(at, number) for at, number in enumerate(rounds) if number is not None]
    is_one_game = len({number for _, number in numbers}) == len(numbers) > 0
    if is_one_game and rounds.count(None) == 1:
        return [at for at in (0, len(rounds) - 1) if rounds[at] is None]
    ends = [at for (at, number), (_, after) in zip(numbers, [*numbers[1:], (0, 0)], strict=False) if after <= number]
    closing = [at + 1 for at in ends if at + 1 < len(rounds) and rounds[at + 1] is None]
    is_of_several_games = len(ends) > 1 and closing == [ends[-1] + 1]
    return [] if is_of_several_games else closing


def ask_about_sums(sketch: Sketch) -> None:
    """A named line that is exactly the sum of the others raises a question, and is never dropped."""
    table, columns, rows = sketch.table, sketch.of(Role.SCORE) or sketch.of(Role.TOTAL), sketch.score_rows()
    is_known = sketch.lexicon.event.find_player
    if len(rows) > 1 and len(sketch.of(Role.PLAYER)) < 2:
        for column in sums_among({each: table.cells(each) for each in columns}):
            is_inner_round = sketch.labels[column].round and column != columns[-1]
            if not (is_inner_round or is_known(sketch.players.get(column, ""))):
                sketch.give(column, None, Why.SUM_OF_OTHERS)
    keys = sketch.of(Role.PLAYER) or sketch.of(*LABEL_ROLES)
    if sketch.of(Role.ROUND) or (sketch.of(Role.PLAYER) and sketch.of(*LABEL_ROLES)):
        return  # each row says which round or game it is of
    lines = {row: [table.grid.cell(row, column) for column in columns] for row in rows}
    for row in sums_among(dict(lines)):
        name = table.grid.cell(row, keys[0]) if keys else ""
        if (len(figures(lines[row])) > 1 or row == rows[-1]) and not is_known(name):
            sketch.give_row(row, None, Why.SUM_OF_OTHERS, name)
