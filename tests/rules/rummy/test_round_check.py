import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules.cards import DECK, JOKER, parse_cards
from scorekeeper.rules.rummy import dealing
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
        ((1, 1, 1, 1, 1), "need 5 aces together, but the game has only 4"),
        (("A A 9", 1, 1, 1), "need 5 aces"),
        (("A A A A", "2 2 2 2", 2), "not enough of the right cards for hands of 4, 8 and 2"),
        ((54, 59, 65, 67, 68, 76), "not enough of the right cards"),  # one under the most, with no four to swap in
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


WILD_POINTS = (0, 1, 7, 10, 11, 15, 50)


@given(st.integers(1, 13), st.sampled_from(WILD_POINTS), st.integers(5, 10), st.randoms(use_true_random=False))
def test_a_dealt_round_is_never_flagged(number, wild_points, dealt, rng):
    decks, jokers = rng.randint(1, 2), rng.randint(0, 4)
    round_ = Round(number, RummyRules(decks, jokers, cards_dealt=dealt, wild_points=wild_points))
    deck = [*DECK * decks, *[JOKER] * jokers]
    others = rng.randint(1, min(5, len(deck) // dealt - 1))
    sizes = [rng.choice([0, dealt])] + [rng.choice([1, 4, dealt, dealt, dealt]) for _ in range(others)]
    rng.shuffle(deck)
    if rng.random() < 0.7:  # the dearest or cheapest cards, where the bounds are tight
        deck = sorted(deck, key=round_.value, reverse=rng.random() < 0.8)[: sum(sizes)]
        rng.shuffle(deck)
    hands = [tuple(deck.pop() for _ in range(size)) for size in sizes]
    scores = [Hand(hand) if hand and rng.random() < 0.3 else round_.hand_points(hand) for hand in hands]
    assert round_faults(round_, dict(enumerate(scores))) == []


def brute_force(values, totals, hand_size):
    """Tries every hand for the first total, and then the others from what is left."""
    dead_ends = set()

    def hands(cards, total, room):
        if not total:
            yield ()
        for at, value in enumerate(cards):
            if value <= total <= value * room and value not in cards[:at]:
                yield from ((value, *rest) for rest in hands(cards[at + 1 :], total - value, room - 1))

    def deals(cards, totals):
        if not totals:
            return True
        if (cards, totals) not in dead_ends:
            for hand in hands(cards, totals[0], hand_size):
                if deals(tuple((Counter(cards) - Counter(hand)).elements()), totals[1:]):
                    return True
            dead_ends.add((cards, totals))
        return False

    return deals(tuple(sorted(values, reverse=True)), tuple(sorted(totals, key=lambda total: -abs(total - 45))))


def test_any_small_supply_agrees_with_brute_force():
    rng, answers = random.Random(1), Counter()
    for _ in range(1500):
        kinds = tuple(sorted({*range(1, 11), rng.choice((10, 11, 15, 20, 50))}, reverse=True))
        values = rng.choices(rng.sample(kinds, rng.randint(2, 8)), k=rng.randint(4, 18))
        hands, size = rng.randint(2, 6), rng.randint(5, 10)
        shares = (sum(values[at::hands][: size + 1]) for at in range(hands))
        totals = tuple(max(0, share - rng.choice((0, 0, 0, 1, 2, 5))) for share in shares)
        supply, expected = (
            dealing.Supply(kinds, tuple(map(values.count, kinds)), size),
            brute_force(values, totals, size),
        )
        assert dealing.can_deal(supply, totals) == expected, (supply, totals)
        assert expected or not dealing.deals_easily(supply, totals)
        answers[expected] += 1
    assert min(answers[True], answers[False]) > 300


def test_whole_rounds_agree_with_brute_force():
    rng, answers = random.Random(2), Counter()
    for _ in range(600):
        round_ = Round(rng.choice((1, 2, 3, rng.randint(1, 13))), RummyRules(rng.choice((1, 1, 2)), rng.randint(0, 4)))
        deck = sorted([*DECK * round_.rules.decks, *[JOKER] * round_.rules.jokers], key=round_.value)
        low = rng.random() < 0.6
        seen = rng.sample(deck[:12] if low else deck[-12:], rng.choice((0, 3, 7)))
        totals = [rng.randint(1, 4) if low else rng.randint(66, 88) for _ in range(5 if low else rng.randint(2, 3))]
        left = map(round_.value, (Counter(deck) - Counter(seen)).elements())
        faults = round_faults(round_, dict(enumerate([Hand(tuple(seen)), *totals])))
        assert brute_force(left, totals, 7) == (not faults), (round_, seen, totals)
        answers[not faults] += 1
    assert min(answers[True], answers[False]) > 150


@pytest.mark.parametrize("wild_points", WILD_POINTS)
def test_rounds_of_any_hand_size_and_worth_of_a_wild_agree_with_brute_force(wild_points):
    rng, answers = random.Random(wild_points), Counter()
    for _ in range(100):
        rules = RummyRules(1, rng.randint(0, 2), cards_dealt=rng.randint(5, 10), wild_points=wild_points)
        round_, low = Round(rng.choice((1, 2, rng.randint(1, 13))), rules), rng.random() < 0.5
        values = sorted(map(round_.value, [*DECK, *[JOKER] * rules.jokers]))
        dearest = rng.sample(values[-2 * round_.hand_size :], 2 * round_.hand_size)
        high = [sum(dearest[at::2]) - rng.choice((-1, 0, 0, 1, 3)) for at in range(2)]
        totals = [rng.randint(1, 3) for _ in range(5)] if low else high
        faults = round_faults(round_, dict(enumerate(totals)))
        assert brute_force(filter(None, values), totals, round_.hand_size) == (not faults), (round_, totals)
        answers[not faults] += 1
    assert min(answers[True], answers[False]) > 10


def test_a_second_zero_needs_a_wild_that_is_worth_nothing():
    assert not reasons(4, 0, 0, 0, 0, 0, wild_points=0, jokers=0) + reasons(4, 0, "JK 4", wild_points=0)
    assert "need 5 wild cards. The game has only 4" in reasons(4, 0, 0, 0, 0, 0, 0, wild_points=0, jokers=0)
    assert "need 7 wild cards" in reasons(4, 0, 0, "4 4 4 4 JK JK K", wild_points=0)
    assert "Only one player" in reasons(4, 0, 0, wild_points=1)


def test_reasons_follow_the_settings():
    assert "five cards make at most 250" in reasons(4, 251, cards_dealt=5, wild_points=50)
    assert not reasons(4, 1, 1, 1, 1, 1, wild_points=1)
    assert "need 11 aces and wild cards" in reasons(4, "A A A A JK JK 4 4", 1, 1, 1, wild_points=1, cards_dealt=8)


@pytest.mark.parametrize(
    ("number", "scores"), [(4, (1, 30, 1, 1, 1, 1)), (2, (40, 2, 2, 1, 3, 3)), (3, (1, 1, 3, 3, 3, 9))]
)
def test_only_the_hands_at_fault_are_named(number, scores):
    (fault,) = round_faults(Round(number), dict(enumerate(scores)))
    assert max(scores) not in [scores[seat] for seat in fault.seats]
    assert reasons(number, *(scores[seat] for seat in fault.seats))


def test_a_search_cut_short_refuses_nothing(monkeypatch):
    supply, totals = dealing.Supply((1,), (4,), 7), (1,) * 5
    assert not dealing.can_deal.__wrapped__(supply, totals)
    monkeypatch.setattr(dealing, "MAX_STEPS", 0)
    assert dealing.can_deal.__wrapped__(supply, totals)
