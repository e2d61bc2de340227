import pytest

from scorekeeper.rules.cards import parse_card, parse_cards, parse_claim
from scorekeeper.rules.rummy.round import Round, RummyRules
from scorekeeper.rules.rummy.table_play import Opened, may_add, may_exchange

ROUND = Round(2)
FULL_RUN = "Ah 2h 3h 4h 5h 6h JK 8h 9h 10h Jh Qh Kh"


def add(meld, card, opened=Opened.EARLIER):
    return may_add(ROUND, parse_claim(meld)[0], parse_card(card), opened)


def exchange(meld, card, others="", hand="", opened=Opened.EARLIER, round_=ROUND):
    return may_exchange(round_, parse_claim(meld)[0], parse_card(card), opened, parse_claim(others), parse_cards(hand))


@pytest.mark.parametrize(
    ("meld", "card", "allowed"),
    [
        ("6h 7h 8h", "9h", True),
        ("6h 7h 8h", "5h", True),
        ("6h 7h 8h", "2c", True),
        ("6h 7h 8h", "9s", False),
        ("6h 7h 8h", "8h", False),
        ("Jh Qh Kh", "Ah", False),
        ("6h JK 8h", "7h", False),
        ("6h 7h JK", "9h", None),
        ("6h 7h JK=8h", "9h", True),
        ("6h 7h JK=5h", "9h", False),
        ("2h 3h 4h", "Ah", True),
        ("9h 9s 9d 9c", "JK", True),
        ("9h JK JK", "10h", False),
        ("JK JK 2c", "Kd", True),
        (FULL_RUN, "JK", False),
        ("6h 7s 8h", "9h", False),
    ],
)
def test_adding(meld, card, allowed):
    answer = add(meld, card)
    assert answer.allowed is allowed and answer.reasons


@pytest.mark.parametrize(("opened", "reason"), [(Opened.THIS_TURN, "turn after"), (Opened.NOT_YET, "must open")])
def test_only_from_the_turn_after_opening(opened, reason):
    for answer in (add("6h 7h 8h", "9h", opened), exchange("6h JK 8h", "7h", opened=opened)):
        assert answer.allowed is False and reason in answer.reasons[0]


@pytest.mark.parametrize(
    ("meld", "card", "allowed"),
    [
        ("6h JK 8h", "7h", True),
        ("6h JK 8h", "7s", False),
        ("6h JK 8h", "2c", False),
        ("6h 7h 8h", "9h", False),
        ("6h 7h JK", "8h", None),
        ("6h 7h JK=5h", "8h", False),
        ("9h 9s JK", "9d", True),
        ("9h 9s JK=9c", "9d", False),
        ("Ah JK 3h", "2h", True),
    ],
)
def test_exchanging(meld, card, allowed):
    assert exchange(meld, card).allowed is allowed


def test_the_wild_must_have_somewhere_to_go():
    stuck = exchange(FULL_RUN, "7h")
    assert stuck.allowed is False and "nowhere" in stuck.reasons[0]
    assert "on the set of kings" in exchange(FULL_RUN, "7h", others="Ks Kd Kc").reasons[-1]
    assert "new meld with 4♠ and 5♠" in exchange(FULL_RUN, "7h", hand="4s 9d 5s").reasons[-1]
    strict = Round(2, RummyRules(min_naturals=3))
    assert exchange(FULL_RUN, "7h", hand="4s 5s", round_=strict).allowed is False
    assert exchange(FULL_RUN, "7h", hand="4s 5s 6s", round_=strict).allowed is True
