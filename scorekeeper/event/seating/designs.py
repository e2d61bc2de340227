"""Schedules from algebra, in which people seldom or never meet twice. The search starts from the best of them.

Players stand in rows as long as there are tables, and each sitting shifts each row by its own amount. Two players meet
twice only if two rows are shifted the same distance apart twice. In a finite field the shifts lie on straight lines,
which cross once. When the lines run out they lie on parabolas, which cross at most twice.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from random import Random
from typing import TypeVar

from scorekeeper.event.seating.measure import Schedule

_SEARCH_STEPS = 60_000

Item = TypeVar("Item")


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    """Python promises the same sequence from `random` in every version, and makes no such promise for `shuffle`."""
    return sorted(items, key=lambda _: rng.random())


def designs(players: int, tables: int, sittings: int, rng: Random) -> Iterator[Schedule]:
    rows = -(-players // tables)

    def schedule(table_of: Callable[[int, int, int], int]) -> Schedule:
        plan: Schedule = [[[] for _ in range(tables)] for _ in range(sittings)]
        for sitting, player in product(range(sittings), range(players)):
            plan[sitting][table_of(sitting, *divmod(player, tables))].append(player)
        return plan

    if field := _finite_field(tables):
        add, multiply = field

        @cache
        def shift(row: int, x: int) -> int:
            bend, slope = divmod(row % tables**2, tables)
            return multiply(add(multiply(bend, x), slope), x)

        plan = schedule(lambda sitting, row, spot: add(spot, shift(row, sitting % tables)))
        if players == tables**2 and sittings > tables:  # the rows themselves make one more sitting
            plan[tables] = [list(range(row * tables, (row + 1) * tables)) for row in range(tables)]
        yield plan
    elif shifts := _distinct_shifts(rows, min(sittings, tables), tables, rng):
        yield schedule(lambda sitting, row, spot: (spot + shifts[row][sitting % tables]) % tables)
    yield schedule(lambda sitting, row, spot: (spot + row * sitting) % tables)


Operation = Callable[[int, int], int]


def _finite_field(order: int) -> tuple[Operation, Operation] | None:
    """Addition and multiplication on 0..order-1, when the order is a power of a prime."""
    prime = next((factor for factor in range(2, order + 1) if order % factor == 0), None)
    if prime is None:
        return None
    weights = [prime**power for power in range(order.bit_length()) if prime**power < order]
    if weights[-1] * prime != order:
        return None

    def add(a: int, b: int, times: int = 1) -> int:
        return sum((a // weight + times * (b // weight)) % prime * weight for weight in weights)

    # Elements are polynomials in x. Try each meaning for the highest power until x generates them all.
    for overflow in range(1, order):
        powers = [1]
        for _ in range(order - 1):
            high, low = divmod(powers[-1], weights[-1])
            powers.append(add(low * prime, overflow, high))
        if len(set(powers)) == order - 1 and powers[-1] == 1:
            break
    logs = {value: power for power, value in enumerate(powers[:-1])}
    return add, lambda a, b: powers[(logs[a] + logs[b]) % (order - 1)] if a and b else 0


def _distinct_shifts(rows: int, sittings: int, tables: int, rng: Random) -> list[list[int]] | None:
    """Searches for shifts in which no two rows are ever the same distance apart twice."""
    if rows > tables or rows * sittings > 400:
        return None
    shifts = [[0] * sittings for _ in range(rows)]
    used = {(row, above): {0} for row in range(rows) for above in range(row)}
    cells = list(product(range(1, rows), range(1, sittings)))
    steps = 0

    def fill(index: int, limit: int) -> bool:
        nonlocal steps
        if index == len(cells):
            return True
        row, sitting = cells[index]
        blocked = {(shifts[above][sitting] + gap) % tables for above in range(row) for gap in used[row, above]}
        free = [shift for shift in range(tables) if shift not in blocked]
        for shift in shuffled(free, rng):
            steps += 1
            if steps > limit:
                return False
            shifts[row][sitting] = shift
            gaps = [(used[row, above], (shift - shifts[above][sitting]) % tables) for above in range(row)]
            for seen, gap in gaps:
                seen.add(gap)
            if fill(index + 1, limit):
                return True
            for seen, gap in gaps:
                seen.remove(gap)
        return False

    # Short tries get out of bad early choices sooner than one long one.
    limits = range(_SEARCH_STEPS // 20, _SEARCH_STEPS + 1, _SEARCH_STEPS // 20)
    return shifts if any(fill(0, limit) for limit in limits) else None
