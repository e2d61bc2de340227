"""Which totals are a game's own, and which only add other scores up."""

from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.arithmetic import follows
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import VALUE_ROLES, Role
from scorekeeper.exchange.mapping.cards import lanes_of
from scorekeeper.exchange.mapping.cells import Kind
from scorekeeper.exchange.mapping.keys import key_label
from scorekeeper.exchange.mapping.labels import Label
from scorekeeper.exchange.mapping.table import Line, Rounds, Why


def _named_penalties(sketch: Sketch) -> list[int]:
    """The columns headed so that have no role yet."""
    return [column for column in sketch.of(None) if sketch.labels[column].field is Field.PENALTY]


def _is_sum(sketch: Sketch, column: int, others: Sequence[int]) -> bool:
    cell, rows = sketch.table.grid.cell, sketch.score_rows()
    total, *parts = ([cell(row, each) for row in rows] for each in (column, *others))
    penalties = [[cell(row, each) for row in rows] for each in (*sketch.of(Role.PENALTY), *_named_penalties(sketch))]
    return follows(total, parts) or bool(penalties and follows(total, [*parts, *penalties]))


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
    scores, labels = sketch.of(Role.SCORE), sketch.labels
    for column in scores if sketch.has_one_player_a_row else ():
        label = labels[column]  # `Mon pts` beside `Mon` is no second game, nor `Points` beside Monday and Tuesday
        beside = (labels[each] for each in scores if each != column and label.round in (None, labels[each].round))
        if label.field is Field.SCORE and any(_spans(label, other) for other in beside):
            sketch.give(column, None, Why.UNKNOWN)
    own = _beside_rounds(sketch) if sketch.rounds is Rounds.COLUMNS else []
    for total in sketch.of(Role.TOTAL):
        if total not in own and (others := _spanned_by(sketch, total)):
            has_unknowns = sketch.of(None) != _named_penalties(sketch)
            is_sum = sketch.rounds is not Rounds.NOWHERE or has_unknowns or _is_sum(sketch, total, others)
            sketch.columns[total] = _only_a_sum(sketch.columns[total], is_sum)
            if not is_sum and len(others) == 1 and labels[others[0]].occasion == labels[total].occasion:
                sketch.give(total, Role.DERIVED, Why.WORKED_OUT)
                sketch.give(others[0], None, Why.OTHER_TOTAL)


def settle_penalties(sketch: Sketch) -> None:
    """Where a row holds one player's game and no other, there is no doubt whose its penalty is."""
    named = _named_penalties(sketch)
    if named and named == sketch.of(None) and len(lanes_of(sketch.frozen())) == 1:
        for column in named:
            sketch.give(column, Role.PENALTY)


def _only_a_sum(total: Line, agrees: bool) -> Line:
    """It is never one more game. One that says something else may hold a penalty or a handicap."""
    role = Role.TOTAL if total.why is Why.TOLD else Role.DERIVED if agrees else None
    return Line(role, Why.WORKED_OUT if agrees else Why.NO_TOTAL, total.name)


def _beside_rounds(sketch: Sketch) -> list[int]:
    """Each of these is given the game of its rounds."""
    labels, totals = sketch.labels, sketch.of(Role.TOTAL)
    rounds = [column for column in sketch.of(Role.SCORE) if labels[column].round is not None]
    own = _papers_totals({each: labels[each].round or 0 for each in rounds}, totals)
    for column in own:
        nearest = max((each for each in rounds if each < column), default=rounds[0])
        labels[column] = labels[nearest]._replace(round=None)
    return own


def _spanned_by(sketch: Sketch, total: int) -> list[int]:
    mine, spanned = sketch.labels[total], []
    for column in sketch.of(*VALUE_ROLES):
        theirs, line = sketch.labels[column], sketch.columns[column]
        is_its_like = line.role is Role.TOTAL and mine.occasion == theirs.occasion
        is_earlier = column < total and sketch.has_one_player_a_row
        is_same_player = sketch.players.get(total) == sketch.players.get(column)
        if line.is_read and is_same_player and _spans(mine, theirs) and (is_earlier or not is_its_like):
            spanned.append(column)
    return spanned


def settle_total_rows(sketch: Sketch) -> None:
    totals = [row for row, line in sketch.rows.items() if line.role is Role.TOTAL]
    if not totals or not (scores := sketch.score_rows()):
        return
    cell, columns = sketch.table.grid.cell, sketch.of(*VALUE_ROLES)
    if sketch.rounds in (Rounds.NOWHERE, Rounds.COLUMNS):
        penalties = [row for row, line in sketch.rows.items() if line.role is Role.PENALTY]
        others = [[cell(row, column) for column in columns] for row in (*scores, *penalties)]
        for row in totals:
            sketch.rows[row] = _only_a_sum(sketch.rows[row], follows([cell(row, each) for each in columns], others))
    elif sketch.of(Role.ROUND) and sketch.players:
        column = sketch.of(Role.ROUND)[0]
        rounds = {row: key_label(cell(row, column), Role.ROUND, "", sketch.lexicon).round or 0 for row in scores}
        for row in set(totals).difference(_papers_totals(rounds, totals)):
            sketch.give_row(row, Role.DERIVED, Why.WORKED_OUT, sketch.rows[row].name)


def _papers_totals(rounds: dict[int, int], totals: Sequence[int]) -> list[int]:
    """The totals that close one game, or open the only one. `rounds` has the number of each round's line."""
    if not (rounds and totals):
        return []
    lines = sorted([*rounds, *totals])
    if len(set(rounds.values())) == len(rounds):  # any others are subtotals
        return [line for line in (lines[-1], lines[0]) if line in totals][:1]
    after = dict(pairwise(lines))
    ends = [
        line for line, following in zip(rounds, [*rounds.values(), 0][1:], strict=True) if following <= rounds[line]
    ]
    closing = [after[end] for end in ends if end in after and after[end] not in rounds]
    is_of_several_games = len(ends) > 1 and closing == [after.get(ends[-1])]
    return [] if is_of_several_games else closing
