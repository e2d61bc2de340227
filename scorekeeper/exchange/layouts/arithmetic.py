"""Whether a line of numbers is worked out from other lines."""

from collections.abc import Callable, Sequence
from enum import Enum
from itertools import combinations
from statistics import median
from typing import NamedTuple

Amounts = Sequence[float | None]


class Sum(Enum):
    """Each value can follow “it is”."""

    TOTAL = "the sum of others"
    MEAN = "the average of others"
    LOWEST = "the lowest of others"
    HIGHEST = "the highest of others"
    MEDIAN = "the middle one of others"
    SPREAD = "the difference between others"
    COUNT = "a count of others"
    ZEROS = "a count of zeros"
    RUNNING = "a running total"
    RANK = "a ranking"


class Proof(NamedTuple):
    how: Sum
    evidence: int  # different sets of numbers that bear it out


WORKINGS: dict[Sum, Callable[[Sequence[float]], float]] = {
    Sum.TOTAL: sum,
    Sum.MEAN: lambda values: sum(values) / len(values),
    Sum.LOWEST: min,
    Sum.HIGHEST: max,
    Sum.SPREAD: lambda values: max(values) - min(values),
    Sum.COUNT: len,
    Sum.MEDIAN: median,
    Sum.ZEROS: lambda values: values.count(0),
}


def agrees(written: float, worked_out: float) -> bool:
    """People round, or cut off, at any number of decimals."""
    return (
        abs(written - worked_out)
        < (1 if written.is_integer() else 0.1 if (written * 10).is_integer() else 0.011) - 1e-9
    )


def worked_from(line: Amounts, others: Sequence[Amounts], ways: Sequence[Sum]) -> Proof | None:
    """One slip in five is forgiven, as people add wrongly."""
    cases = [
        (value, tuple(each for each in column if each is not None))
        for value, column in zip(line, zip(*others, strict=True), strict=False)
        if value is not None
    ]
    cases = [(value, parts) for value, parts in cases if parts or value]
    for how in ways:
        work, slips, evidence = WORKINGS[how], len(cases) // 5, set()
        for value, parts in cases:
            if parts and agrees(abs(value) if how is Sum.SPREAD else value, work(parts)):
                if sum(map(bool, parts)) > 1 or (how is not Sum.TOTAL and len(set(parts)) > 1) or len(cases) > 4:
                    evidence.add(parts)
            elif (slips := slips - 1) < 0:
                break
        if (
            slips >= 0
            and evidence
            and any(sum(map(bool, parts)) > 1 or how is not Sum.TOTAL or len(parts) > 1 for parts in evidence)
        ):
            return Proof(how, len(evidence))
    return None


def runs_on_from(line: Amounts, other: Amounts) -> Proof | None:
    """It may start again, as it does with each new game."""
    total, evidence = 0.0, 0
    for value, step in zip(line, other, strict=True):
        if value is None:
            continue
        if value == total + (step or 0):
            evidence += bool(total and step)
        elif value != step:
            return None
        total = value
    return Proof(Sum.RUNNING, evidence) if evidence else None


def ranks(line: Amounts, others: Sequence[Amounts]) -> Proof | None:
    """Whether it puts in order one of the others, their sums or their averages."""
    places = [value for value in line if value is not None]
    if len(places) < 2 or min(places) != 1 or max(places) > len(places):
        return None
    columns = [[each for each in column if each is not None] for column in zip(*others, strict=True)]
    summed = [[WORKINGS[how](column) if column else None for column in columns] for how in (Sum.TOTAL, Sum.MEAN)]
    for ranked in (*summed, *others):
        pairs = [
            (place, value)
            for place, value in zip(line, ranked, strict=False)
            if place is not None and value is not None
        ]
        signs = {(a < b) == (x < y) for (a, x), (b, y) in combinations(pairs[:40], 2) if a != b and x != y}
        if len(signs) == 1:
            return Proof(Sum.RANK, len(pairs))
    return None
