"""Seating players so that they meet as many new opponents as they can."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import exp

from scorekeeper.errors import RefusedError
from scorekeeper.event.model.limits import MAX_COLUMNS
from scorekeeper.event.seating.designs import Schedule, designs

MAX_SEATED, MAX_SITTINGS = 500, 30

Pair = tuple[int, int]

# Costs. A third meeting, or two in one evening, is a little worse than a second. Wishes outweigh everything else.
_REPEAT, _FURTHER_REPEAT, _SAME_EVENING, _UNFAIR_TABLE, _WISH = 20, 1, 4, 20, 5000
# A count of steps and not a time, so that a seed gives the same plan on every laptop.
_STEPS, _STEPS_FOR_EACH_SEAT = 300_000, 2_500
_HOT, _COLD = 6.0, 2.0


@dataclass(frozen=True)
class SeatingRequest:
    """Players are numbered from 0. Each sitting has its own pool, since some may be busy or gone."""

    pools: Sequence[Sequence[int]]
    table_size: int
    seed: int = 0
    met: Mapping[Pair, int] = field(default_factory=dict)
    small_tables: Mapping[int, int] = field(default_factory=dict)  # how many each has had already
    together: Sequence[Pair] = ()
    apart: Sequence[Pair] = ()


def table_count(players: int, table_size: int) -> int:
    return -(-players // table_size)


def count_repeats(schedule: Sequence[Sequence[Sequence[object]]]) -> int:
    """Each meeting of a pair after its first."""
    meetings = Counter(frozenset(pair) for sitting in schedule for table in sitting for pair in combinations(table, 2))
    return meetings.total() - len(meetings)


def check_seating_size(players: int, table_size: int, sittings: int) -> None:
    for value, least, most, what in (
        (players, 1, MAX_SEATED, "players"),
        (table_size, 2, MAX_COLUMNS, "players at a table"),
        (sittings, 1, MAX_SITTINGS, "sittings"),
    ):
        if not least <= value <= most:
            raise RefusedError(f"Seating takes from {least} to {most} {what}, not {value}.")


def plan_seating(request: SeatingRequest) -> Schedule:
    check_seating_size(len(set().union(*request.pools)), request.table_size, len(request.pools))
    rng = random.Random(request.seed)
    shuffled = _Search(request, [_dealt(pool, request.table_size, rng) for pool in request.pools])
    starts = [shuffled]
    if all(pool == request.pools[0] for pool in request.pools):
        order = rng.sample(request.pools[0], len(request.pools[0]))
        for design in designs(len(order), table_count(len(order), request.table_size), len(request.pools), rng):
            starts.append(_Search(request, [[[order[at] for at in table] for table in tables] for tables in design]))
    best = min(starts, key=lambda search: search.cost)
    if not best.is_perfect():
        # A design is too rigid to improve by swaps unless it is nearly right, so both starts get a turn.
        if best is not shuffled:
            best.anneal(rng, _STEPS // 4)
        if not best.is_perfect():
            shuffled.anneal(rng, _STEPS)
            best = min(best, shuffled, key=lambda search: search.best_cost)
    return [sorted((sorted(table) for table in tables), key=lambda table: (-len(table), table)) for tables in best.best]


def _dealt(pool: Sequence[int], table_size: int, rng: random.Random) -> list[list[int]]:
    order, tables = rng.sample(pool, len(pool)), table_count(len(pool), table_size)
    return [order[first::tables] for first in range(tables)]


def _meeting_cost(earlier: int, tonight: int) -> int:
    """Of one more meeting, for a pair who have met this often."""
    times = earlier + tonight
    return _REPEAT + _FURTHER_REPEAT * (times - 1) + _SAME_EVENING * (tonight > 0) if times > 0 else 0


class _Search:
    """Simulated annealing that swaps two players within a sitting."""

    def __init__(self, request: SeatingRequest, schedule: Schedule) -> None:
        people = 1 + max(player for pool in request.pools for player in pool)
        self.schedule, self.cost = schedule, 0
        self._wish = {
            pair: cost
            for pairs, cost in ((request.together, -_WISH), (request.apart, _WISH))
            for a, b in pairs
            for pair in ((a, b), (b, a))
        }
        self._met = [[0] * people for _ in range(people)]
        self._to_join = [[0] * people for _ in range(people)]  # the cost of one more meeting
        self._to_part = [[0] * people for _ in range(people)]  # the gain of one fewer
        self._small = [request.small_tables.get(player, 0) for player in range(people)]
        self._largest = [max(map(len, tables), default=0) for tables in schedule]
        self._earlier = {pair: times for (a, b), times in request.met.items() for pair in ((a, b), (b, a))}
        for pair in (*self._wish, *request.met):
            self._meet(*pair, 0)
        self._floor = self._lowest_cost(request)
        for tables, largest in zip(schedule, self._largest, strict=True):
            for table in tables:
                for a, b in combinations(table, 2):
                    self.cost += self._to_join[a][b]
                    self._meet(a, b, 1)
                for player in table if len(table) < largest else ():
                    self.cost += _UNFAIR_TABLE * (2 * self._small[player] + 1)
                    self._small[player] += 1
        self._remember()

    def _lowest_cost(self, request: SeatingRequest) -> int:
        """With no repeat, every wish met, and each small table going to whoever has had fewest."""
        had = sorted(self._small[player] for player in set().union(*request.pools))
        cost = -_WISH * sum(a in pool and b in pool for pool in request.pools for a, b in request.together)
        for tables, largest in zip(self.schedule, self._largest, strict=True):
            for index in range(sum(len(table) for table in tables if len(table) < largest)):
                cost += _UNFAIR_TABLE * (2 * had[index] + 1)
                had[index] += 1
            had.sort()
        return cost

    def is_perfect(self) -> bool:
        return self.best_cost <= self._floor

    def _remember(self) -> None:
        self.best_cost, self.best = self.cost, [[list(table) for table in tables] for tables in self.schedule]

    def _meet(self, a: int, b: int, change: int) -> None:
        tonight = self._met[a][b] = self._met[b][a] = self._met[a][b] + change
        wish, before = self._wish.get((a, b)), self._earlier.get((a, b), 0)
        self._to_join[a][b] = self._to_join[b][a] = wish or _meeting_cost(before, tonight)
        self._to_part[a][b] = self._to_part[b][a] = wish or _meeting_cost(before, tonight - 1)

    def anneal(self, rng: random.Random, most_steps: int) -> None:
        spots = [
            (tables, table, index, largest)
            for tables, largest in zip(self.schedule, self._largest, strict=True)
            for table in tables
            for index in range(len(table))
            if len(tables) > 1
        ]
        steps = min(most_steps, _STEPS_FOR_EACH_SEAT * len(spots))
        to_join, to_part, small, chance = self._to_join, self._to_part, self._small, rng.random
        for step in range(steps):
            tables, here, index, largest = spots[int(chance() * len(spots))]
            there = tables[int(chance() * len(tables))]
            if there is here:
                continue
            other_index = int(chance() * len(there))
            a, b = here[index], there[other_index]
            join_a, join_b, part_a, part_b = to_join[a], to_join[b], to_part[a], to_part[b]
            change = -2 * join_a[b]
            for player in here:
                change += join_b[player] - part_a[player]
            for player in there:
                change += join_a[player] - part_b[player]
            to_small = (len(there) < largest) - (len(here) < largest)  # for a; the opposite for b
            if to_small:
                change += 2 * _UNFAIR_TABLE * (to_small * (small[a] - small[b]) + 1)
            if change > 0 and chance() >= exp(-change / (_HOT + (_COLD - _HOT) * step / steps)):
                continue
            for table, leaving, arriving in ((here, a, b), (there, b, a)):
                for player in table:
                    if player != leaving:
                        self._meet(leaving, player, -1)
                        self._meet(arriving, player, 1)
            here[index], there[other_index] = b, a
            small[a] += to_small
            small[b] -= to_small
            self.cost += change
            if self.cost < self.best_cost:
                self._remember()
                if self.is_perfect():
                    return
