"""Finding the sums that stand among the scores: after each game, or in a second column for each player."""

from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.arithmetic import Amounts, Sum
from scorekeeper.exchange.layouts.axis import LONGEST_RUN, Axis, scoring
from scorekeeper.exchange.layouts.labels import Lexicon
from scorekeeper.exchange.layouts.tables import Line, Table


def leave_out_running_lines(table: Table, lexicon: Lexicon) -> None:
    if table.sheet_column is not None:
        return
    if table.across:
        _second_columns(Axis(table, lexicon, rows=False))
    axis = Axis(table, lexicon, rows=table.across)
    lines = [line for line in axis.lines if line.label.field is None and not line.player]
    if len(lines) > LONGEST_RUN:
        return
    if _run_on(axis, lines[1::2], lines[::2]):
        for line in lines[1::2]:
            _leave_out(line, Sum.RUNNING)
    elif not table.has_rounds:
        _sums_of_earlier_games(axis, lines)
        _average_at_the_end(axis, scoring(lines))


def _leave_out(line: Line, how: Sum) -> None:
    if not line.chosen:
        line.leave_out(Role.DERIVED, f"it is {how.value}")


def _adds_up(sums: Amounts, steps: Amounts) -> int | None:
    """How many real additions show that the first runs on from the second. None if anything speaks against it."""
    total, additions = 0.0, 0
    for written, step in zip(sums, steps, strict=False):
        additions += bool(total and step and written)
        total += step or 0
        if written not in (None, total):
            return None
    return additions


def _second_columns(axis: Axis) -> None:
    first: dict[str, Line] = {}
    for line in axis.lines:
        own = first.setdefault(line.player, line)
        if line.player and own is not line and (_adds_up(axis.amounts(line), axis.amounts(own)) or 0) > 1:
            _leave_out(line, Sum.RUNNING)


def _run_on(axis: Axis, sums: list[Line], steps: list[Line]) -> bool:
    if len(sums) < 2 or any(line.label.round is not None for line in sums):
        return False
    by_player = zip(
        zip(*map(axis.amounts, sums), strict=True), zip(*map(axis.amounts, steps), strict=True), strict=True
    )
    additions = [_adds_up(written, own) for written, own in by_player]
    return None not in additions and sum(filter(None, additions)) > 1


def _sums_of_earlier_games(axis: Axis, lines: list[Line]) -> None:
    """Only among named games. With none, the lines may be rounds, and their sum the total on the paper."""
    games: list[Line] = []
    since_a_sum = 0
    for line in (line for line in lines if line.label.names_a_sitting):
        bases = [base for base in (games, games[since_a_sum:]) if len(base) > 1]
        if any((proof := axis.proof(line, base, [Sum.TOTAL])) and proof.evidence > 1 for base in bases):
            _leave_out(line, Sum.TOTAL)
            since_a_sum = len(games)
        if line.role is Role.SCORE:
            games.append(line)


def _average_at_the_end(axis: Axis, lines: list[Line]) -> None:
    """After numbered games, `Final` may be one more, or the final average."""
    if len(lines) < 3 or not all(line.label.ordinal for line in lines[:-1]):
        return
    last = lines[-1]
    if last.label.names_a_sitting and not last.label.ordinal and not last.chosen:
        proof = axis.proof(last, lines[:-1], [Sum.MEAN])
        if proof and proof.evidence > 1:
            axis.table.ask_role(last, f"{last.name} is {proof.how.value}. Is it a game of its own?", "It is a game")
