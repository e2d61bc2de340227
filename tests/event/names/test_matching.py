import subprocess
import sys
from datetime import date
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.event.games.game import GOLF
from scorekeeper.event.model import Event
from scorekeeper.event.names.matching import Likeness, NameIndex, split_names
from scorekeeper.event.namesakes import candidates, likely_doubles, people_in, search_players
from scorekeeper.event.records.players import Player
from scorekeeper.event.sample import sample_records
from scorekeeper.event.sheets.sheet import Seat, Sheet

ALIKE = {
    Likeness.SAME: ["pat  LEE = Pat Lee"],
    Likeness.SPELLING: [
        *("Renee = Renée", "obrien = O’Brien", "Annemarie = Anne-Marie", "Lee, Pat = Pat Lee"),
        *("Mary Ann Fox = Maryann Fox", "Guest 02 = Guest2"),
    ],
    Likeness.WORD_ORDER: ["Lee Pat = Pat Lee"],
    Likeness.FIRST_NAME: ["Mike = Mike Ross", "Pat = Lee, Pat", "Annemarie = Anne-Marie Fox"],
    Likeness.SLIP: [
        *("Dianna = Diana Davis", "Marty = Martie", "Dianne = Diane", "Jno = Jon", "Cathy = Kathi"),
        *("Steven = Stephen", "Dianna Davies = Diana Davis", "Tim Lowe = Tom Lowe", "Наталья = Наталия"),
    ],
    Likeness.SHORT_FORM: [
        *("Tim = Timothy", "Bob = Robert Fox", "J Lowe = Jo Lowe", "Mike R. = Mike Ross", "Fumi = Fumiko"),
        *("Tim L = Timothy Lowe", "Peggy Fox = Fox, Margaret"),
    ],
    Likeness.PART: ["Mary Fox = Mary Jane Fox"],
}
UNLIKE = [
    *("Mike Ross = Mike Chen", "Jon = Ben", "Ada Berg 2 = Ada Berg 3", "Ada Berg = Ada Berg 2", "Tim = Tom"),
    *("Mia Berg = Pia Berg", "Mark = Mary", "Jenny = Penny", "Ann Lowe = Bob Lowe", "J Lowe = K Lowe", "J = Jo"),
    *("J L = Jo Lowe", "Mike (Room 1) = Mike (Room 2)", "Bob Fox Jr = Bob Fox Sr", "Al Fox II = Al Fox III"),
    *("Pat Rob = Pat Robinson", "王小明 = 王小红", "Tim Low = Tom Lowe", "?? = !!"),
]


@pytest.mark.parametrize(("pair", "likeness"), [(pair, why) for why, pairs in ALIKE.items() for pair in pairs])
def test_alike_either_way_round(pair, likeness):
    one, other = pair.split(" = ")
    assert NameIndex([other]).like(one) == [(other, likeness)]
    assert NameIndex([one]).like(other) == [(one, likeness)]
    assert NameIndex([one, other]).doubles() == [(one, other, likeness)]


@pytest.mark.parametrize("pair", UNLIKE)
def test_different_people_are_left_alone(pair):
    one, other = pair.split(" = ")
    assert NameIndex([other]).like(one) == NameIndex([one]).like(other) == NameIndex([one, other]).doubles() == []


@pytest.mark.parametrize(("typed", "name"), [("Lee", "Pat Lee"), ("Marie", "Anne-Marie"), ("Mike", "Mike (Room 12)")])
def test_offered_when_typed_but_no_double(typed, name):
    assert [match.name for match in NameIndex([name]).like(typed)] == [name]
    assert NameIndex([typed, name]).doubles() == []


def test_best_first():
    best_first = ["Mike", "Mike (Room 12)", "Míke", "Mike Ross", "Mkie", "Michael", "Big Mike"]
    assert [match.name for match in NameIndex(reversed(best_first)).like("mike")] == best_first
    assert NameIndex(["Mary Ann Kerr", "Anne-Marie Dubois"]).like("anne marie")[0].name == "Anne-Marie Dubois"


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        *((typed, ["Seán O'Brien"]) for typed in ("obrien", "o brien", "O’B", "brien", "sean ob", "obrien, s")),
        ("marie", ["Marie", "Marietta (Room 12)", "Anne-Marie"]),
        ("annem", ["Anne-Marie"]),
        ("room 12", ["Marietta (Room 12)"]),
        ("arie", []),
        ("-", ["Anne-Marie"]),
    ],
)
def test_search(typed, found):
    assert NameIndex(["Anne-Marie", "Marietta (Room 12)", "Marie", "Seán O'Brien"]).search(typed) == found


@pytest.mark.parametrize(
    ("text", "names"),
    [
        *(
            (text, "Fumi|Ani|Tim")
            for text in ("Fumi, Ani, Tim", "Fumi, Ani and Tim", "Fumi,Ani, AND Tim,", "Fumi & Ani/Tim", "Fumi;Ani\nTim")
        ),
        *(
            (name, name)
            for name in ("Lee, Pat", "de la Cruz, Ana", "Bob Fox, Jr.", "Fox, Bob, Jr", "Sandy", "Al (12/14, Jo & Ed)")
        ),
        ("Pat Lee, Tim Fox", "Pat Lee|Tim Fox"),
        ("Lee, Pat; Tim", "Lee, Pat|Tim"),
        ("Lee, Pat & Fox, Tim", "Lee, Pat|Fox, Tim"),
    ],
)
def test_splitting(text, names):
    assert split_names(text) == names.split("|")


@pytest.mark.parametrize("players", [30, 300, 5000])
def test_the_sample_has_no_doubles(players):
    roster, _ = sample_records(players, 0, 1, date(2026, 1, 1))
    assert NameIndex(player.name for player in roster).doubles() == []


WORDS = st.sampled_from(["Tim", "Tom", "Timothy", "T", "Lowe", "Low", "L.", "Anne-Marie", "Marie", "2", "(A)", "(B)"])


@given(st.lists(st.lists(WORDS, min_size=1, max_size=3).map(" ".join) | st.text(max_size=8), max_size=8, unique=True))
def test_a_pair_is_judged_the_same_in_any_company(names):
    index = NameIndex(names)
    alone = [double for pair in combinations(names, 2) for double in NameIndex(pair).doubles()]
    assert set(index.doubles()) == set(alone)
    for name in names:
        assert (name, Likeness.SAME) in index.like(name)
        assert name in index.search(name)


def event_of(*names):
    return Event(players={name: Player(name, name) for name in names})


def test_two_who_sat_at_one_table_are_two_people():
    event = event_of("Diana Davis", "Dianna", "Martie", "Marty")
    assert len(likely_doubles(event)) == 2
    sheet = Sheet("s", GOLF, "1", "", seats=(Seat("Martie", (None,) * 9), Seat("Marty", (None,) * 9)))
    (left,) = likely_doubles(event.changed({("sheets", "s"): sheet}))
    assert (left.first.name, left.second.name) == ("Diana Davis", "Dianna")


def test_a_changed_roster_is_matched_afresh():
    event = event_of("Martie")
    assert [each.player.id for each in candidates(event, "Marty")] == ["Martie"]
    renamed = event.changed({("players", "Martie"): Player("Martie", "Joan")})
    assert candidates(renamed, "Marty") == []
    assert search_players(renamed, "jo") == [Player("Martie", "Joan")]


def test_the_roster_settles_a_doubtful_split():
    event = event_of("Fumi", "Ani", "Salt & Pepper")
    assert people_in(event, "Fumi, Ani") == ["Fumi", "Ani"]
    assert people_in(event, "Salt & Pepper") == ["Salt & Pepper"]


def test_the_libraries_load_on_first_use():
    code = "import sys, scorekeeper.event.namesakes; print({'rapidfuzz', 'nicknames'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
