"""What a seating plan is asked to do, and how well it does it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import comb
from typing import NamedTuple, TypeVar

Pair = tuple[int, int]  # the lower number first
Schedule = list[list[list[int]]]  # sittings, tables, players
Who = TypeVar("Who", int, str)  # a player's number or id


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
    teammates: Sequence[Pair] = ()  # to keep apart, as far as the wishes above allow
    first_deals: Mapping[int, int] = field(default_factory=dict)  # how often each has dealt first already


class Measure(NamedTuple):
    """Lower is better, and each field outweighs those after it."""

    broken_wishes: int
    teammates_met: int
    most_meetings: int
    uneven_share: int  # of the small tables; 0 when they have gone to those who had fewest
    repeats: int
    repeats_tonight: int


def table_count(players: int, table_size: int) -> int:
    return -(-players // table_size)


def even_sizes(players: int, tables: int) -> list[int]:
    """Largest first."""
    return [players // tables + (table < players % tables) for table in range(tables)]


def count_meetings(tables: Iterable[Iterable[Who]]) -> Counter[tuple[Who, Who]]:
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def count_repeats(schedule: Schedule) -> int:
    """Each meeting of a pair after its first."""
    meetings = count_meetings(table for sitting in schedule for table in sitting)
    return meetings.total() - len(meetings)


def measure(request: SeatingRequest, schedule: Schedule) -> Measure:
    """Earlier meetings count too, but only of the pairs that this plan seats together unasked."""
    tonight = count_meetings(table for tables in schedule for table in tables)
    broken = sum(tonight[pair] for pair in request.apart) + wished_meetings(request)
    broken -= sum(tonight.pop(pair, 0) for pair in request.together)
    teammates_met = sum(tonight[pair] for pair in request.teammates)
    small = Counter(request.small_tables)
    for tables in schedule:
        largest = max(map(len, tables))
        small.update(player for table in tables if len(table) < largest for player in table)
    repeats_tonight = tonight.total() - len(tonight)
    return Measure(
        broken,
        teammates_met,
        max((times + request.met.get(pair, 0) for pair, times in tonight.items()), default=0),
        _squares(small.values()) - _squares(request.small_tables.values()) - fairest_share(request),
        repeats_tonight + sum(request.met.get(pair, 0) > 0 for pair in tonight),
        repeats_tonight,
    )


def _squares(counts: Iterable[int]) -> int:
    return sum(each * each for each in counts)


def _sizes(request: SeatingRequest) -> list[list[int]]:
    return [even_sizes(len(pool), table_count(len(pool), request.table_size)) for pool in request.pools]


def wished_meetings(request: SeatingRequest) -> int:
    return sum(a in pool and b in pool for pool in map(set, request.pools) for a, b in request.together)


def fairest_share(request: SeatingRequest) -> int:
    """The least that the plan can add to the sum of the squares of everyone's count of small tables."""
    had = [request.small_tables.get(player, 0) for player in set().union(*request.pools)]
    before = _squares(had)
    for sizes in _sizes(request):
        had.sort()
        for index in range(sum(size for size in sizes if size < sizes[0])):
            had[index] += 1
    return _squares(had) - before


def fewest_meetings(request: SeatingRequest) -> int:
    """A floor under `most_meetings`: the pairs must have room for all of the plan's meetings."""
    people = set().union(*request.pools)
    earlier = Counter(times for (a, b), times in request.met.items() if a in people and b in people)
    earlier[0] += comb(len(people), 2) - earlier.total()
    wanted = sum(comb(size, 2) for sizes in _sizes(request) for size in sizes) - wished_meetings(request)
    most = 0
    while sum(pairs * (most - times) for times, pairs in earlier.items() if times < most) < wanted:
        most += 1
    return most


def fewest_repeats(request: SeatingRequest) -> int:
    """A floor under `repeats` when no pair meets three times.

    A table with more players than there are tables cannot be split up wholly at another sitting.
    """
    if request.together or any(pool != request.pools[0] for pool in request.pools):
        return 0
    sizes = _sizes(request)[0]
    stay_together = sum(comb(part, 2) for size in sizes for part in even_sizes(size, len(sizes)))
    return stay_together * comb(len(request.pools), 2)
