from collections import Counter
from itertools import combinations

import pytest

from scorekeeper.errors import RefusedError
from scorekeeper.event.seating.evenings import Wishes, propose_tables
from scorekeeper.event.seating.search import SeatingRequest, count_repeats, plan_seating
from tests.support import games, results_of


def plan(players, size, sittings, seed=0, **more):
    return plan_seating(SeatingRequest([range(players)] * sittings, size, seed, **more))


def test_counting_repeats():
    assert count_repeats([[[1, 2, 3], [4, 5]], [[2, 1], [3, 4, 5]], [[1, 2]]]) == 3


@pytest.mark.parametrize(
    ("players", "size", "sittings", "most"),
    [(16, 4, 5, 0), (25, 5, 6, 0), (30, 5, 5, 3), (30, 6, 5, 30), (60, 6, 6, 0), (32, 4, 8, 0), (36, 4, 9, 0)],
)
@pytest.mark.parametrize("seed", [0, 1, -77])
def test_few_repeats(players, size, sittings, most, seed):
    schedule = plan(players, size, sittings, seed)
    assert count_repeats(schedule) <= most
    assert all(sorted(player for table in tables for player in table) == list(range(players)) for tables in schedule)


@pytest.mark.parametrize(
    ("players", "size", "sizes"), [(7, 4, [4, 3]), (13, 6, [5, 4, 4]), (3, 6, [3]), (10, 4, [4, 3, 3])]
)
def test_tables_are_even_and_small_ones_are_shared_out(players, size, sizes):
    schedule = plan(players, size, 5)
    assert all([len(table) for table in tables] == sizes for tables in schedule)
    small = Counter(player for tables in schedule for table in tables if len(table) < sizes[0] for player in table)
    assert max(small[p] for p in range(players)) - min(small[p] for p in range(players)) <= 1


def test_a_seed_gives_one_plan():
    assert plan(11, 4, 3, 5) == plan(11, 4, 3, 5) != plan(11, 4, 3, 6)


def test_pairs_are_kept_together_and_apart():
    for tables in plan(12, 4, 4, together=[(0, 1)], apart=[(0, 2), (3, 4)]):
        met = {pair for table in tables for pair in combinations(table, 2)}
        assert (0, 1) in met and not {(0, 2), (3, 4)} & met


def test_games_already_played_count():
    played = ["ABC", "DEF", "GHI", "ADG", "BEH", "CFI"]
    event = results_of(*games("golf", *(dict.fromkeys(table, 40) for table in played))).event
    tables = propose_tables(event, Wishes("rummy", list("ABCDEFGHI"), 3, 2))
    assert count_repeats([played, *tables.values()]) == 0


def test_nobody_plays_rummy_alone():
    with pytest.raises(RefusedError, match="leave one alone"):
        propose_tables(results_of(people="ABC").event, Wishes("rummy", list("ABC"), 2, 1))
