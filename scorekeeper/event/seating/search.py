"""Seating players so that no pair meets often, and then so that they meet as many new opponents as they can."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.event.seating.annealing import Annealing
from scorekeeper.event.seating.designs import designs, shuffled
from scorekeeper.event.seating.measure import (
    Measure,
    Schedule,
    SeatingRequest,
    fewest_meetings,
    fewest_repeats,
    measure,
    table_count,
)

MAX_SEATED, MAX_SITTINGS, MAX_TABLES = 500, 30, 250

# For each attempt. A count of steps and not a time, so that a seed gives the same plan on every laptop.
_STEPS, _STEPS_FOR_EACH_SEAT = 330_000, 6_000


def check_seating_size(players: int, table_size: int, sittings: int) -> None:
    for value, least, most, what in (
        (players, 1, MAX_SEATED, "players"),
        (table_size, 2, MAX_COLUMNS, "players at a table"),
        (sittings, 1, MAX_SITTINGS, "sittings"),
    ):
        if not least <= value <= most:
            raise RefusedError(f"Seating takes from {least} to {most} {what}, not {value}.")


def plan_seating(request: SeatingRequest) -> Schedule:
    """Each sitting has its largest tables first, and each table its first dealer."""
    check_seating_size(len(set().union(*request.pools)), request.table_size, len(request.pools))
    rng = Random(request.seed)
    return _with_dealers(_search(request, rng), Counter(request.first_deals), rng)


def _search(request: SeatingRequest, rng: Random) -> Schedule:
    def dealt() -> Schedule:
        return [_dealt(pool, request.table_size, rng) for pool in request.pools]

    found = min((measure(request, plan), plan) for plan in (dealt(), *_designed(request, rng)))
    steps = min(_STEPS, _STEPS_FOR_EACH_SEAT * sum(map(len, request.pools))) * 8 // (4 + max(4, request.table_size))
    lowest_cap, floor = max(2, fewest_meetings(request)), fewest_repeats(request)
    # A design is too rigid to improve by swaps unless it is nearly right, so fresh deals get their turns too.
    for attempt in range(4):
        best, plan = found
        if best <= Measure(0, 0, 2 if floor else 1, 0, floor, floor):
            break
        most = best.most_meetings
        cap = max(lowest_cap, (most, lowest_cap, most - 1, most)[attempt])
        if attempt == 0:
            plan = Annealing(request, plan, cap).run(rng, steps // 3, heat=0.3)
        else:
            plan = Annealing(request, dealt(), cap).run(rng, steps)
        found = min(found, (measure(request, plan), plan))
    return found[1]


def _dealt(pool: Sequence[int], table_size: int, rng: Random) -> list[list[int]]:
    order, tables = shuffled(pool, rng), table_count(len(pool), table_size)
    return [order[first::tables] for first in range(tables)]


def _designed(request: SeatingRequest, rng: Random) -> list[Schedule]:
    if any(pool != request.pools[0] for pool in request.pools):
        return []
    order = shuffled(request.pools[0], rng)
    return [
        [[[order[at] for at in table] for table in tables] for tables in design]
        for design in designs(len(order), table_count(len(order), request.table_size), len(request.pools), rng)
    ]


def _with_dealers(schedule: Schedule, first_deals: Counter[int], rng: Random) -> Schedule:
    """Whoever has dealt first least often takes the first seat, and the other seats fall by chance."""
    plan = []
    for tables in schedule:
        seated = [shuffled(table, rng) for table in sorted(shuffled(tables, rng), key=len, reverse=True)]
        for table in seated:
            dealer = min(table, key=first_deals.__getitem__)
            table.remove(dealer)
            table.insert(0, dealer)
            first_deals[dealer] += 1
        plan.append(seated)
    return plan
