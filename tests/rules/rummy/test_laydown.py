import random

import pytest

from scorekeeper.rules.cards import Played, parse_cards, parse_claim
from scorekeeper.rules.rummy.laydown import best_laydown, judge_laydown
from scorekeeper.rules.rummy.round import Round, RummyRules
from tests.rules.rummy import brute_force


def judge(number, text, **rules):
    return judge_laydown(Round(number, RummyRules(**rules)), parse_claim(text))


@pytest.mark.parametrize(
    ("number", "text", "points"),
    [
        (3, "10h 10s Td", 30),
        (9, "5h 5s JK", 25),
        (9, "5h 5s 9c", 25),
        (5, "4c 4d 4s / 5h 6h 7h", 30),
        (5, "7h 4c 5h 4d 6h 4s", 30),
        (5, "6h 7h 5h=8h", 28),
        (5, "6h 7h 5h=5h", 18),
        (5, "5h 5d 5s", 45),
        (5, "5h 6h JK", 36),
        (5, "5s 6h 7h", 28),
        (5, "5h 8h 9h", 32),
        (5, "5h 6h 7h JK=5h", 43),
        (1, "Ah 2h 3h", 6),
        (1, "Qh Kh Ah", 35),
        (2, "9h 9s 9d 9c JK 2c", 66),
    ],
)
def test_points(number, text, points):
    verdict = judge(number, text)
    assert (verdict.legal, verdict.points, verdict.qualifies) == (True, points, points >= 25)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Qh Kh Ah", "Ace is never high"),
        ("Kh Ah 2h", "Ace is never high"),
        ("4h 4s", "at least three"),
        ("4h 5s 6h", "mixes hearts and spades"),
        ("4h 5h 8h JK", "missing 6 and 7"),
        ("4h 4h 4s", "4♥ is there twice"),
        ("JK JK JK", "3 jokers"),
        ("Ah 2h 3h 4h 5h 6h 7h 8h 10h", "at most eight"),
        ("4h 5h 7s=6h", "not wild"),
        ("4h 5h JK=6s", "mixes"),
        ("4h 4s 4d Kc Qd 2s", "K♣ Q♦ 2♠ is not a meld"),
    ],
)
def test_illegal(text, reason):
    verdict = judge(9, text)
    assert (verdict.legal, verdict.points, verdict.qualifies) == (False, None, False)
    assert reason in verdict.reason


def test_every_fault_is_named_at_once():
    assert len(judge(9, "Qh Kh Ah / 4s 4d / Qh Qs Qd").faults) == 3


def test_one_short():
    assert judge(2, "8h 8s 8d").reason.startswith("24 points: one short")


def test_says_what_would_change_the_verdict():
    declared, setting = judge(5, "5h 6h 7h").hints
    assert "5h=8h" in declared and "28" in declared and "counts 15" in setting
    assert "would not open" in judge(5, "5h 6h 7h", wild_in_own_place="15").reason
    assert "only because of the declaration" in judge(5, "6h 7h 5h=8h").reason
    assert judge(5, "4c 4d 4s / 5h 6h 7h").hints == ()


def test_house_rules():
    assert judge(5, "4c 4d 4s / 5h 6h 7h", wild_in_own_place="15").points == 40
    assert judge(9, "4h 4h 4s", decks=2).points == 12
    assert not judge(9, "4h JK JK", min_naturals=2).legal
    assert not judge(3, "10h 10s 10d", opening_points=31).qualifies


def test_best_laydown_declares_only_when_it_pays():
    assert best_laydown(Round(5), parse_cards("5h 6h 7h")).claim == "6h 7h 5h=8h"
    assert "=" not in best_laydown(Round(5), parse_cards("4h 5h 6h")).claim
    nothing = best_laydown(Round(5), parse_cards("2h 9s Kd"))
    assert (nothing.points, nothing.claim, nothing.qualifies) == (0, "", False)


HOUSE_RULES = [
    {},
    {"wild_in_own_place": "15"},
    {"decks": 2},
    {"jokers": 5},
    {"jokers": 0},
    {"min_naturals": 1},
    {"min_naturals": 2},
    {"min_naturals": 3},
    {"opening_points": 40},
]


def check_against_brute_force(round_, hand):
    """Says whether the hand has a meld."""
    verdict, (number, rules) = judge_laydown(round_, [[Played(card) for card in hand]]), round_
    assert verdict.points == brute_force.best_points(hand, number, rules, use_all=True, declaring=False), (round_, hand)
    assert verdict.reason and "meld: ." not in verdict.reason
    best = best_laydown(round_, hand)
    assert best.points == brute_force.best_points(hand, number, rules, use_all=False, declaring=True), (round_, hand)
    assert best.qualifies == (best.points >= rules.opening_points)
    if best.melds:
        assert judge_laydown(round_, parse_claim(best.claim)).points == best.points
    return bool(best.melds)


@pytest.mark.parametrize("house", HOUSE_RULES, ids=str)
def test_agrees_with_brute_force(house):
    rng = random.Random(str(house))
    rounds = [Round(number, RummyRules(**house)) for number in range(1, 14)] * 15
    hands = [brute_force.meldy_hand(rng, *round_, rng.randint(3, 8)) for round_ in rounds]
    assert sum(map(check_against_brute_force, rounds, hands)) > 50


@pytest.mark.parametrize("wild_points", [0, 1, 5, 9, 10, 11, 50])
def test_any_hand_size_and_worth_of_a_wild_agrees_with_brute_force(wild_points):
    rng, with_melds = random.Random(wild_points), 0
    for _ in range(50):
        own_place, dealt = rng.choice(("face", "face", "15")), rng.randint(5, 10)
        rules = RummyRules(
            rng.randint(1, 2), rng.randint(2, 4), rng.choice((0, 0, 1, 2)), 25, own_place, dealt, wild_points
        )
        round_ = Round(rng.randint(1, 13), rules)
        hand = brute_force.meldy_hand(rng, *round_, rng.choice((3, 4, dealt, dealt + 1)))
        with_melds += check_against_brute_force(round_, hand)
    assert with_melds > 20


def test_eleven_cards_can_make_three_melds():
    cards = "2c 2d 2s 7h 8h 9h Kc Kd Ks Kh"
    assert judge(5, cards, cards_dealt=9).points == 70
    assert "at most nine" in judge(5, cards, cards_dealt=8).reason


def test_a_cheap_wild_is_declared_into_its_own_place():
    cheap = Round(9, RummyRules(wild_points=2))
    assert best_laydown(cheap, parse_cards("9h 10h JK")).points == 21
    assert best_laydown(cheap, parse_cards("9h JK JK")).points == 13
    assert "counts 2, it would be 20 points and would not open" in judge(9, "8h 9h 10h", wild_points=2).reason


def test_wilds_that_are_worth_nothing_still_make_a_meld():
    free = Round(9, RummyRules(opening_points=0, wild_in_own_place="15", wild_points=0))
    assert best_laydown(free, parse_cards("9h 9s JK")).qualifies
