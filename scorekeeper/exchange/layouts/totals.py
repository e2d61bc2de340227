"""A total checks the rounds before it. Beside whole games it is their sum, and with nothing to add up it is a score."""

from bisect import bisect_left
from collections.abc import Sequence

from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.arithmetic import Sum
from scorekeeper.exchange.layouts.axis import LONGEST_RUN, WORKED_OUT, Axis, scoring
from scorekeeper.exchange.layouts.tables import Line

_MOST_SUMMED = 2_000


def _position(line: Line, lines: Sequence[Line]) -> int:
    return bisect_left(lines, line.index, key=lambda each: each.index)


def rounds_before(line: Line, lines: Sequence[Line]) -> list[Line]:
    """Those of the one game that stands just before it."""
    run: list[Line] = []
    at = _position(line, lines)
    for each in reversed(lines[max(0, at - 100) : at]):
        if each.label.round is None or (run and each.label.round >= (run[0].label.round or 0)):
            break
        run.insert(0, each)
    return run


def place_totals(axis: Axis, totals: list[Line]) -> None:
    apart = set(totals)
    scores = [line for line in scoring(axis.lines) if line not in apart]
    rounds = [line for line in scores if line.label.round is not None]
    checked: set[Line] = set()
    # With no rounds, “Rummy total” and “Golf total” are scores before “Total” is their sum.
    for total in totals if rounds else sorted(totals, key=lambda line: not line.label.names_a_sitting):
        run = rounds_before(total, rounds) or [line for line in rounds[:1] if line.index > total.index]
        if run and _is_about(total, run[-1]):
            if run[-1] in checked or _is_something_else(axis, total, run, rounds):
                total.leave_out(Role.DERIVED, WORKED_OUT)
            else:
                total.role, total.label = Role.TOTAL, run[-1].label._replace(round=None, field=Field.TOTAL)
                checked.add(run[-1])
        elif len(axis.table.columns_of(Role.PLAYER)) < 2 and (
            parts := [x for x in scores[:_MOST_SUMMED] if _is_about(total, x)]
        ):
            _check_sum(axis, total, parts)
        else:
            total.role = Role.SCORE
            scores.append(total)


def _is_about(total: Line, line: Line) -> bool:
    pairs = zip(total.label.sitting_key, line.label.sitting_key, strict=True)
    return total.is_row or all(mine in ("", theirs) for mine, theirs in pairs)


def _is_something_else(axis: Axis, total: Line, run: list[Line], rounds: list[Line]) -> bool:
    at = _position(total, rounds)
    if len(run) > 4 and not axis.proof(total, run, [Sum.TOTAL]) and axis.proof(total, run, [Sum.MEAN]):
        return True
    if at < len(rounds):
        return at > 0 and rounds[at].label.round == (run[-1].label.round or 0) + 1  # it is part of the way through
    return (
        1 < len(run) < len(rounds) < _MOST_SUMMED
        and not axis.proof(total, run, [Sum.TOTAL])
        and bool(axis.proof(total, rounds, [Sum.TOTAL]))
    )


def _check_sum(axis: Axis, total: Line, parts: list[Line]) -> None:
    total.leave_out(Role.DERIVED, "it is the sum of the games")
    before = [each for each in parts if each.index < total.index][-LONGEST_RUN:]
    if len(parts) == 1 or any(axis.proof(total, base) for base in (parts, *(before[at:] for at in range(len(before))))):
        return
    sums = [sum(filter(None, values)) for values in zip(*map(axis.amounts, parts), strict=True)]
    wrong = [
        x
        for x, written, right in zip(axis.crossing, axis.amounts(total), sums, strict=True)
        if written not in (None, right)
    ]
    if 2 * len(wrong) > len(sums):
        axis.table.ask_role(
            total, f"{total.name} is not the sum of the games beside it. Check that they are read rightly.", ""
        )
    elif wrong:
        axis.table.note(axis.table.spot(total), f"{total.name} is not the sum of the games for {wrong[0].name}.")
