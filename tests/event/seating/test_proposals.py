from collections import Counter
from string import ascii_uppercase

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scorekeeper.desk.commands import players, seating
from scorekeeper.errors import RefusedError
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.records.players import Player
from scorekeeper.event.seating.measure import count_repeats
from scorekeeper.event.seating.proposals import Wishes, propose_tables, with_move
from scorekeeper.views.room.seating import open_tables, seated_tables
from tests.support import games, results_of

SIXTEEN = ["ABCD", "EFGH", "IJKL", "MNOP"]


def event_of(*records):
    return results_of(people=ascii_uppercase).event.having(*records)


def mended(old, present, size, *records):
    tables = propose_tables(event_of(*records), Wishes("rummy", list(present), size, 1), {1: list(map(list, old))})
    return ["".join(table) for table in tables[1]]


def moved(old, new):
    return {player for number, table in enumerate(old) for player in table if player not in [*new, ""][number]}


def test_games_already_played_count():
    played = ["ABC", "DEF", "GHI", "ADG", "BEH", "CFI"]
    event = results_of(*games("golf", *(dict.fromkeys(table, 40) for table in played))).event
    tables = propose_tables(event, Wishes("rummy", list("ABCDEFGHI"), 3, 2))
    assert count_repeats([played, *tables.values()]) == 0


def test_whoever_has_not_dealt_first_does_so():
    event = results_of(*games("rummy", *(dict.fromkeys(table, 200) for table in ("ABCD", "BACD", "DABC")))).event
    assert propose_tables(event, Wishes("rummy", list("ABCD"), 4, 1))[1][0][0] == "C"


def test_nobody_plays_rummy_alone():
    with pytest.raises(RefusedError, match="leave one alone"):
        propose_tables(event_of(), Wishes("rummy", list("ABC"), 2, 1))


def test_those_who_have_withdrawn_or_gone_home_are_not_seated():
    event = event_of(Player("A", "A", withdrawn=True), Player("B", "B", gone_home=True))
    assert sorted(propose_tables(event, Wishes("rummy", list("ABCDE"), 4, 1))[1][0]) == list("CDE")


def test_fixed_players_keep_their_table_even_a_distant_one():
    event = event_of(Player("A", "A", table=2), Player("B", "B", table=2), Player("C", "C", table=7))
    for tables in propose_tables(event, Wishes("rummy", list("ABCDEFGHIJKL"), 4, 2)).values():
        assert {"A", "B"} <= set(tables[1]) and "C" in tables[6]
        assert list(map(len, tables)) == [4, 4, 0, 0, 0, 0, 4]


def test_a_late_arrival_takes_a_free_seat():
    assert mended(["ABCD", "EFG", "IJKL"], "ABCDEFGIJKLZ", 4) == ["ABCD", "EFGZ", "IJKL"]


def test_a_late_arrival_goes_where_they_have_met_fewest():
    played = games("rummy", dict.fromkeys("ZAIM", 200))
    assert mended(SIXTEEN, "ABCDEFGHIJKLMNOPZ", 5, *played) == ["ABCD", "EFGHZ", "IJKL", "MNOP"]


def test_a_full_room_gives_up_two_players_to_make_a_table():
    new = mended(SIXTEEN, "ABCDEFGHIJKLMNOPZ", 4)
    assert sorted(map(len, new)) == [3, 3, 3, 4, 4] and len(moved(SIXTEEN, new)) == 2


def test_a_leaver_changes_only_their_table():
    assert mended(SIXTEEN, "ABCDEGHIJKLMNOP", 4) == ["ABCD", "EGH", "IJKL", "MNOP"]


def test_a_late_arrival_joins_their_partner_or_their_own_table():
    old = ["ABCD", "EFG", "IJKL"]
    new = mended(old, "ABCDEFGIJKLZ", 4, Pair.of(Relation.TOGETHER, "Z", "I"))
    assert new[0] == "ABCD" and any({"Z", "I"} <= set(table) for table in new) and len(moved(old, new)) == 1
    new = mended(old, "ABCDEFGIJKLZ", 4, Player("Z", "Z", table=1))
    assert "Z" in new[0] and new[2] == "IJKL" and len(moved(old, new)) == 1


def test_the_free_seat_is_not_taken_if_it_is_beside_someone_to_keep_apart_from():
    old = ["ABCD", "EFG", "IJKL"]
    new = mended(old, "ABCDEFGIJKLZ", 4, Pair.of(Relation.APART, "Z", "E"))
    assert not any({"Z", "E"} <= set(table) for table in new) and len(moved(old, new)) == 1


def test_a_new_wish_is_met_by_one_swap():
    for wish in (Pair.of(Relation.APART, "A", "B"), Player("A", "A", table=3)):
        new = mended(SIXTEEN, "ABCDEFGHIJKLMNOP", 4, wish)
        assert len(moved(SIXTEEN, new)) == 2 and not any({"A", "B"} <= set(table) for table in new)


@settings(max_examples=60)
@given(st.integers(4, 20), st.integers(3, 6), st.sets(st.sampled_from(ascii_uppercase), max_size=4))
def test_no_even_plan_with_as_many_tables_keeps_more_of_the_old_ones(people, size, comings_and_goings):
    count = -(-people // size)
    old = [ascii_uppercase[:people][first::count] for first in range(count)]
    present = sorted(set(ascii_uppercase[:people]) ^ comings_and_goings)
    assume(len(present) > 1 and set(present) & set(ascii_uppercase[:people]))
    new = [table for table in mended(old, present, size) if table]
    sizes = Counter(map(len, new))
    assert sorted("".join(new)) == present and 2 <= min(sizes) >= max(sizes) - 1 and max(sizes) <= size
    whole = Counter(len(table) for table in old if set(table) <= set(present))
    assert len(set(old) & set(new)) == (whole & sizes).total()


def test_a_swap_and_a_move():
    tables = {1: [["A", "B", "C"], ["D", "E"]], 2: [["A", "D"]]}
    assert with_move(tables, 1, "A", 2, "E") == {1: [["E", "B", "C"], ["D", "A"]], 2: [["A", "D"]]}
    assert with_move(tables, 1, "A", 2)[1] == [["B", "C"], ["D", "E", "A"]]


def test_only_changed_tables_get_new_sheets_and_begun_ones_stay(desk):
    ids = [player.id for player in players.add_players(desk, list("ABCDEFGHIJKL"))]
    evening = seating.make_tables(desk, "rummy", {1: [ids[:4], ids[4:8], ids[8:11]]})
    before = seated_tables(desk.event)
    seating.mark_begun(desk, [before[0].sheet.id], True)
    keep = open_tables(seated_tables(desk.event))
    seating.make_tables(
        desk, "rummy", propose_tables(desk.event, Wishes("rummy", ids, 4, 1, 0, evening), keep), evening
    )
    assert [(table.number, table.sheet.number) for table in seated_tables(desk.event)] == [(1, "1"), (2, "2"), (3, "4")]
    assert "Throw away the old sheets numbered 3" in desk.history()[0].description
    for stale in ([ids[4:8]], [[], ids[:4]]):
        with pytest.raises(RefusedError, match="has begun since"):
            seating.make_tables(desk, "rummy", {1: stale}, evening)
    with pytest.raises(RefusedError, match="two tables"):
        seating.make_tables(desk, "rummy", {1: [ids[:4], ids[3:6]]})
