"""Melds worked out the slow way, by trying every card for every wild. It shares no logic with the engine."""

from itertools import combinations, permutations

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
    if len({card.rank for card in naturals}) <= 1:
        return base + 15 * len(wilds)
    worths = []
    for suit in "shdc":
        for low in range(1, 15 - len(cards)):
            run = [(rank, suit) for rank in range(low, low + len(cards))]
            gaps = [place for place in run if place not in naturals]
            if len(gaps) == len(wilds):
                for order in set(permutations(wilds)):
                    own = [
                        card == gap and rules.wild_in_own_place == "face" for card, gap in zip(order, gaps, strict=True)
                    ]
                    worths.append(base + sum(min(wild, 10) if at_home else 15 for at_home in own))
    return (max if declaring else min)(worths, default=None)


def best_points(cards, wild, rules, *, use_all, declaring):
    """None when every card must be used and cannot be."""
    if not cards:
        return 0
    first, rest = cards[0], cards[1:]
    options = [] if use_all else [best_points(rest, wild, rules, use_all=False, declaring=declaring)]
    for size in range(2, len(rest) + 1):
        for chosen in combinations(range(len(rest)), size):
            points = meld_points([first, *(rest[at] for at in chosen)], wild, rules, declaring=declaring)
            left = [card for at, card in enumerate(rest) if at not in chosen]
            if points and (more := best_points(left, wild, rules, use_all=use_all, declaring=declaring)) is not None:
                options.append(points + more)
    return max(options, default=None)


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
