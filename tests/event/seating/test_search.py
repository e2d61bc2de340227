from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.event.seating.measure import SeatingRequest, count_meetings, count_repeats, fewest_meetings, measure
from scorekeeper.event.seating.search import plan_seating


def plan(players, size, sittings, seed=0, **more):
    return plan_seating(SeatingRequest([range(players)] * sittings, size, seed, **more))


def test_counting_repeats():
    assert count_repeats([[[1, 2, 3], [4, 5]], [[2, 1], [3, 4, 5]], [[1, 2]]]) == 3


def most_meetings(schedule):
    return max(count_meetings(table for tables in schedule for table in tables).values())


@pytest.mark.parametrize(
    ("players", "size", "sittings", "most", "repeats"),
    [
        *[(*shape, 1, 0) for shape in ((16, 4, 5), (25, 5, 6), (30, 5, 5), (60, 6, 6), (32, 4, 8), (36, 4, 9))],
        *[(30, 6, 5, 2, 50), (24, 6, 4, 2, 48), (12, 4, 3, 2, 9)],
    ],
)
@pytest.mark.parametrize("seed", [0, 1, -77])
def test_no_pair_meets_often_and_then_repeats_are_few(players, size, sittings, most, repeats, seed):
    schedule = plan(players, size, sittings, seed)
    assert (most_meetings(schedule), count_repeats(schedule)) == (most, repeats)
    assert all(sorted(player for table in tables for player in table) == list(range(players)) for tables in schedule)


@pytest.mark.parametrize(("players", "size", "sizes"), [(7, 4, [4, 3]), (13, 6, [5, 4, 4]), (3, 6, [3])])
def test_tables_are_even_and_small_ones_are_shared_out(players, size, sizes):
    schedule = plan(players, size, 5)
    assert all([len(table) for table in tables] == sizes for tables in schedule)
    small = Counter(player for tables in schedule for table in tables if len(table) < sizes[0] for player in table)
    assert max(small[p] for p in range(players)) - min(small[p] for p in range(players)) <= 1


def test_ten_players_share_the_table_of_four_and_meet_twice_at_most():
    schedule = plan(10, 4, 5)
    assert most_meetings(schedule) == 2 and count_repeats(schedule) <= 20
    assert Counter(player for tables in schedule for player in tables[0]) == dict.fromkeys(range(10), 2)


def test_a_seed_gives_one_plan_on_every_computer():
    assert plan(7, 4, 2, 5) == [[[1, 6, 0, 3], [5, 2, 4]], [[4, 3, 2, 6], [0, 5, 1]]]
    assert plan(7, 4, 2, 6) != plan(7, 4, 2, 5)


def test_the_first_deal_goes_round():
    first = Counter(table[0] for tables in plan(16, 4, 4) for table in tables)
    assert max(first.values()) <= 2 and len(first) >= 13
    assert plan(4, 4, 1, first_deals={0: 2, 1: 1, 2: 0, 3: 1})[0][0][0] == 2


def test_the_measure_puts_the_most_meetings_before_the_repeats():
    request = SeatingRequest([range(8)] * 3, 4)
    halves = [[0, 1, 2, 3], [4, 5, 6, 7]], [[0, 1, 4, 5], [2, 3, 6, 7]]
    inseparable = measure(request, [*halves, [[0, 1, 6, 7], [2, 3, 4, 5]]])
    mixed = measure(request, [*halves, [[0, 2, 4, 6], [1, 3, 5, 7]]])
    assert (inseparable.most_meetings, inseparable.repeats, mixed.most_meetings, mixed.repeats) == (3, 8, 2, 12)
    assert mixed < inseparable


@settings(max_examples=15, deadline=None)
@given(st.dictionaries(st.sampled_from(list(combinations(range(6), 2))), st.integers(1, 3)), st.integers())
def test_one_sitting_is_as_good_as_the_best_of_all_possible_ones(met, seed):
    request = SeatingRequest([range(6)], 3, seed, met)
    splits = ([[[0, *two], sorted({1, 2, 3, 4, 5} - {*two})]] for two in combinations(range(1, 6), 2))
    best = min(measure(request, split) for split in splits)
    assert measure(request, plan_seating(request)) == best
    assert fewest_meetings(request) <= best.most_meetings


def test_pairs_are_kept_together_and_apart():
    for tables in plan(12, 4, 4, together=[(0, 1)], apart=[(0, 2), (3, 4)]):
        met = {pair for table in tables for pair in combinations(sorted(table), 2)}
        assert (0, 1) in met and not {(0, 2), (3, 4)} & met
