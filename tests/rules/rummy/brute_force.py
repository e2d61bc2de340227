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
    if len({card.rank for card in naturals}) > 1 and len({card.suit for card in naturals}) > 1:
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
    groups = (each for size in range(3, len(cards) + 1) for each in combinations(range(len(cards)), size))
    worths = ((each, meld_points([cards[at] for at in each], wild, rules, declaring=declaring)) for each in groups)
    melds = [(frozenset(each), points) for each, points in worths if points is not None]

    @lru_cache(None)
    def best(left):
        if not left:
            return 0
        first = min(left)
        options = [] if use_all else [best(left - {first})]
        for meld, points in melds:
            if first in meld and meld <= left and (more := best(left - meld)) is not None:
                options.append(points + more)
        return max(options, default=None)

    return best(frozenset(range(len(cards))))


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
