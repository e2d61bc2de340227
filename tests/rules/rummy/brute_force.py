"""Melds worked out the slow way, by trying every card for every wild. It shares no logic with the engine."""

from functools import lru_cache
from itertools import combinations

from scorekeeper.rules.cards import DECK, JOKER


def _is_wild(card, wild):
    return card.rank in (0, wild)


def meld_points(cards, wild, rules, *, declaring):
    """None for no meld. Undeclared, a wild takes its own place if it can; declared, whatever is worth most."""
    naturals = [card for card in cards if not _is_wild(card, wild)]
    wilds = [card for card in cards if _is_wild(card, wild)]
    if len(cards) < 3 or len(naturals) < rules.min_naturals:
        return None
    base = sum(min(card.rank, 10) for card in naturals)
    is_a_set = len({card.rank for card in naturals}) <= 1
    worths = [base + rules.wild_points * len(wilds)] * is_a_set
    suits = [suit for suit in "shdc" if all(card.suit == suit for card in naturals)]
    for suit in suits if declaring or not is_a_set else ():
        for low in range(1, 15 - len(cards)):
            run = [(rank, suit) for rank in range(low, low + len(cards))]
            gaps = [place for place in run if place not in naturals]
            if len(gaps) == len(wilds):
                # Only the gap of the wild rank can be anyone's own place, so try each wild there.
                for card in wilds:
                    at_home = card in gaps and rules.wild_in_own_place == "face"
                    worths.append(base + rules.wild_points * (len(wilds) - at_home) + min(wild, 10) * at_home)
                worths += [base] * (not wilds)
    if declaring:
        return max(worths, default=None)
    at_home = (each for each in worths if each != base + rules.wild_points * len(wilds))
    return next(at_home, min(worths, default=None))


def best_points(cards, wild, rules, *, use_all, declaring):
    """None when every card must be used and cannot be."""

    @lru_cache(None)
    def worth(group):
        return meld_points(group, wild, rules, declaring=declaring)

    @lru_cache(None)
    def best(cards):
        if not cards:
            return 0
        first, rest = cards[0], cards[1:]
        options = [] if use_all else [best(rest)]
        for size in range(2, len(rest) + 1):
            for chosen in combinations(range(len(rest)), size):
                if (points := worth((first, *(rest[at] for at in chosen)))) is not None:
                    more = best(tuple(card for at, card in enumerate(rest) if at not in chosen))
                    options += [] if more is None else [points + more]
        return max(options, default=None)

    return best(tuple(cards))


def meldy_hand(rng, wild, rules, size):
    """Drawn from a narrow part of the deck, so that melds and near misses are common."""
    centre, suits = rng.choice([wild, rng.randint(1, 13)]), rng.sample("shdc", rng.choice([1, 2, 2, 4]))
    reach = {1: 5, 2: 3, 4: 1}[len(suits)]
    near = [
        card
        for card in DECK
        if card.suit in suits and min((card.rank - centre) % 13, (centre - card.rank) % 13) <= reach
    ]
    pool = list(dict.fromkeys([*near, *(card for card in DECK if card.rank == wild)])) * rules.decks
    return rng.sample(pool + [JOKER] * rules.jokers, size)
