import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules.cards import DECK, JOKER, parse_cards
from scorekeeper.rules.rummy.round import Round, RummyRules
from scorekeeper.rules.rummy.round_check import Hand, highest_hand, round_faults


def reasons(number, *scores, **rules):
    entries = [Hand(parse_cards(each, need_suit=False)) if isinstance(each, str) else each for each in scores]
    return " ".join(
        fault.reason for fault in round_faults(Round(number, RummyRules(**rules)), dict(enumerate(entries)))
    )


def test_the_only_impossible_totals():
    impossible = {(number, total) for number in range(1, 14) for total in range(101) if reasons(number, total)}
    assert impossible == {(1, 1), (6, 96), (7, 97), (8, 98), (9, 99)}


def test_more_cards_raise_the_highest_hand():
    assert [highest_hand(Round(3, RummyRules(*deck))) for deck in ((1, 2), (1, 3), (2, 2), (1, 0))] == [
        100,
        105,
        105,
        90,
    ]


@pytest.mark.parametrize(
    ("scores", "reason"),
    [
        ((0, 0, 5), "Only one player"),
        ((101,), "at most 100"),
        ((-1,), "less than 0"),
        ((100, 100), "need 12 wild cards"),
        ((0, 86, 85), "wild cards"),
        ((70, 70, 70, 70, 70, 60), "cards in play"),
        (("Kh 2s", "Kh"), "K♥ is there twice"),
        (("K K Kh", "K Ks"), "5 kings"),
        (("JK JK", "JK"), "3 jokers"),
        (("A 2 3 4 5 6 7 8",), "at most seven"),
        ((0, 1, 2, 3, 4, 5, 6), "at most 6 players"),
    ],
)
def test_impossible_rounds(scores, reason):
    assert reason in reasons(4, *scores)


def test_possible_rounds():
    assert (
        not reasons(4, 0, 85, 85)
        + reasons(4, 3, 9, 20)
        + reasons(4, "Kh", "Kh", decks=2)
        + reasons(4, 100, 100, decks=3)
    )


@given(st.integers(1, 13), st.integers(1, 2), st.integers(0, 4), st.integers(2, 6), st.randoms(use_true_random=False))
def test_a_dealt_round_is_never_flagged(number, decks, jokers, players, rng):
    round_ = Round(number, RummyRules(decks, jokers))
    deck = [*DECK * decks, *[JOKER] * jokers]
    sizes = [rng.choice([0, 7])] + [rng.choice([1, 4, 7, 7, 7]) for _ in range(players - 1)]
    rng.shuffle(deck)
    if rng.random() < 0.7:  # the dearest or cheapest cards, where the bounds are tight
        deck = sorted(deck, key=round_.value, reverse=rng.random() < 0.8)[: sum(sizes)]
        rng.shuffle(deck)
    hands = [tuple(deck.pop() for _ in range(size)) for size in sizes]
    scores = [Hand(hand) if hand and rng.random() < 0.3 else round_.hand_points(hand) for hand in hands]
    assert round_faults(round_, dict(enumerate(scores))) == []
