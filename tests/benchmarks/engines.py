"""The searches: for a lay-down, a round's cards, a line of Golf, a name and a seating plan."""

import gc
import random
from statistics import mean

from nicknames import name_triplets

from scorekeeper.event.limits import MAX_PLAYERS
from scorekeeper.event.names.matching import NameIndex
from scorekeeper.event.seating.measure import SeatingRequest, measure
from scorekeeper.event.seating.search import plan_seating
from scorekeeper.rules.cards import DECK, JOKER, Played
from scorekeeper.rules.golf.play import deal_from_cards
from scorekeeper.rules.golf.solver import best_line
from scorekeeper.rules.rummy.laydown import best_laydown, judge_laydown
from scorekeeper.rules.rummy.round import ROUNDS, Round, RummyRules
from scorekeeper.rules.rummy.round_check import round_faults
from tests.benchmarks.measuring import seconds, table
from tests.rules.rummy.brute_force import meldy_hand

SYLLABLES = "ber son man ton ley ka ro mi la do wen ski har vo gel an is or pe tu chi ng ward field"
TRIALS, SEEDS = 400, 5
# Players, table size and sittings, with the most meetings of a pair and the repeats that a plan may have.
SEATINGS = {
    (16, 4, 5): (1, 0),
    (25, 5, 6): (1, 0),
    (30, 5, 5): (2, 3),
    (60, 6, 6): (1, 0),
    (30, 6, 5): (2, 50),
    (24, 6, 4): (2, 48),
    (12, 4, 3): (2, 9),
    (10, 4, 5): (2, 20),
}


def tight_round(round_, rng):
    """Six hands within a point or two of the dearest cards, where the check must search."""
    deck = [*DECK * round_.rules.decks, *[JOKER] * round_.rules.jokers]
    values = rng.sample(sorted(map(round_.value, deck))[-6 * round_.hand_size :], 6 * round_.hand_size)
    return round_, {seat: sum(values[seat::6]) + rng.randint(-2, 1) for seat in range(6)}


def wild_hand(round_, rng):
    """Eleven cards, of which up to nine are wild."""
    wilds = [card for card in DECK * round_.rules.decks if round_.is_wild(card)] + [JOKER] * round_.rules.jokers
    naturals = [card for card in meldy_hand(rng, *round_, 11) if not round_.is_wild(card)][: rng.randint(2, 8)]
    return rng.sample([*naturals, *rng.sample(wilds, 11 - len(naturals))], 11)


def ten_card_searches(rng):
    settings = (
        RummyRules(2, 4, rng.choice((0, 0, 1, 2)), cards_dealt=10, wild_points=rng.choice((0, 2, 7, 10, 15, 50)))
        for _ in range(TRIALS)
    )
    rounds = [Round(rng.randint(1, ROUNDS), rules) for rules in settings]
    hands = [(round_, wild_hand(round_, rng)) for round_ in rounds]
    yield "Judging eleven cards rich in wilds", judge_laydown, [(each, [[*map(Played, hand)]]) for each, hand in hands]
    yield "Finding their best", best_laydown, hands
    yield "Checking a round of six dear hands of ten", round_faults, [tight_round(round_, rng) for round_ in rounds]


def seat_well(request, bounds):
    found = measure(request, plan_seating(request))
    assert (found.most_meetings, found.repeats) <= bounds


def searches(rng):
    rounds = [Round(rng.randint(1, ROUNDS)) for _ in range(TRIALS)]
    hands = [(round_, meldy_hand(rng, round_.number, round_.rules, 8)) for round_ in rounds]
    yield "Judging a lay-down rich in melds", judge_laydown, [(each, [[*map(Played, hand)]]) for each, hand in hands]
    yield "Finding its best", best_laydown, hands
    yield "Checking a round of six dear hands", round_faults, [tight_round(round_, rng) for round_ in rounds]
    yield from ten_card_searches(random.Random(1))
    deals = [(deal_from_cards(rng.sample(DECK, len(DECK))), bool(trial % 2)) for trial in range(TRIALS)]
    yield "Solving a deal of Golf", best_line, deals
    first_names, syllables = sorted({triplet[0] for triplet in name_triplets()}), SYLLABLES.split()
    names = [f"{rng.choice(first_names)} {''.join(rng.choices(syllables, k=3))}" for _ in range(MAX_PLAYERS)]
    index = NameIndex(names)
    index.like("Tim Lowe")  # builds it, which the window does in the background
    yield f"Matching a name among {MAX_PLAYERS:,}", index.like, [(name[:-1],) for name in names[:TRIALS]]
    requests = [
        (SeatingRequest([range(players)] * sittings, size, seed), bounds)
        for (players, size, sittings), bounds in SEATINGS.items()
        for seed in range(SEEDS)
    ]
    yield "Seating 10 to 60 players", seat_well, requests


def main():
    gc.disable()  # as timeit does, so that the worst case is not merely a collection
    rows = []
    for title, search, cases in searches(random.Random(1)):
        times = [1e3 * seconds(search, *case) for case in cases]
        rows.append((title, mean(times), max(times)))
    gc.enable()
    table(("Search", "Mean, ms", "Worst, ms"), rows)
