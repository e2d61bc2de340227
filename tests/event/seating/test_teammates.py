from collections import Counter

import pytest

from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.seating.proposals import Wishes, propose_tables
from tests.contests import in_teams
from tests.support import results_of

NAMES = "ABCDEFGHIJKL"
COUPLES = {pair: pair for pair in ("AB", "CD", "EF", "GH", "IJ", "KL")}


def seated(teams, *pairs, keep=None, sittings=3):
    event = in_teams(results_of(people=NAMES), teams).event.having(*pairs)
    plan = propose_tables(event, Wishes("rummy", NAMES, 4, sittings, teammates_apart=True), keep)
    return [set(table) for tables in plan.values() for table in tables]


def meetings(tables):
    return Counter(couple for couple in COUPLES for table in tables if table.issuperset(couple))


def test_couples_are_parted_unless_the_organizer_wants_them_together():
    assert meetings(seated(COUPLES)) == {}
    assert meetings(seated(COUPLES, Pair.of(Relation.TOGETHER, "A", "B"))) == {"AB": 3}


def test_a_chain_of_wishes_outranks_a_team():
    wishes = Pair.of(Relation.TOGETHER, "A", "C"), Pair.of(Relation.TOGETHER, "B", "C")
    assert sum(table.issuperset("ABC") for table in seated(COUPLES, *wishes)) == 3


@pytest.mark.parametrize("keep", [None, {1: [list("ABCD"), list("EFGH"), list("IJKL")]}])
def test_large_teams_are_spread_evenly(keep):
    tables = seated({"Reds": NAMES[:6], "Blues": NAMES[6:]}, keep=keep, sittings=1)
    assert [len(table & set(NAMES[:6])) for table in tables] == [2, 2, 2]
