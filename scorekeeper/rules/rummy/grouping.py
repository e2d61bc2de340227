"""Splitting up to eight cards into the melds worth most."""

from collections.abc import Sequence

from scorekeeper.rules.cards import KING, SUITS, Card, Played
from scorekeeper.rules.rummy.melds import MIN_MELD, Meld, known_card, read_meld
from scorekeeper.rules.rummy.round import Round, face_value

_SUIT_BITS = {suit: 1 << index for index, suit in enumerate(SUITS)}


def points_of(melds: Sequence[Meld]) -> int:
    return sum(meld.points for meld in melds)


def read_at_its_best(round_: Round, group: Sequence[Played], *, declaring: bool) -> Meld | None:
    """Only a wild in its own place is cheap, and one declaration is enough to move it if it can move at all."""
    meld = read_meld(round_, group)
    places = meld.places if meld and declaring else ()
    own = next((p.played for p in places if round_.is_wild(p.played.card) and p.points < round_.wild_points), None)
    if meld is None or own is None:
        return meld
    others = [played for played in group if played.card != own.card and known_card(round_, played) is None]
    known = [card.rank for played in group if (card := known_card(round_, played))]
    reach = range(max(1, max(known) - len(group) + 1), min(KING, min(known) + len(group) - 1) + 1)
    moves = [(own, Card(rank, own.card.suit)) for rank in reach if rank not in (*known, round_.number)]
    for wild, stands_for in moves + [(wild, own.card) for wild in others[:1]]:
        index = group.index(wild)
        declared = read_meld(round_, [*group[:index], Played(wild.card, stands_for), *group[index + 1 :]])
        if declared and declared.points > meld.points:
            return declared
    return meld


def best_grouping(
    round_: Round, cards: Sequence[Played], *, use_all: bool, declaring: bool = False
) -> tuple[Meld, ...]:
    """The dearest one or two melds, since eight cards cannot make three. Empty when there is none."""
    everything = (1 << len(cards)) - 1
    ceilings = _ceilings(round_, cards, declaring)
    choices = [(worth, mask, 0) for mask, worth in ceilings.items() if mask == everything or not use_all]
    for first, worth in ceilings.items():
        second = rest = everything ^ first
        while second > first:
            if second in ceilings:
                choices.append((worth + ceilings[second], first, second))
            second = 0 if use_all else (second - 1) & rest

    best: tuple[Meld, ...] = ()
    best_points = 0
    for ceiling, *masks in sorted(choices, key=lambda choice: -choice[0]):
        if ceiling <= best_points:
            break
        groups = ([played for index, played in enumerate(cards) if mask >> index & 1] for mask in masks if mask)
        read = [read_at_its_best(round_, group, declaring=declaring) for group in groups]
        melds = tuple(filter(None, read))
        if len(melds) == len(read) and points_of(melds) > best_points:
            best, best_points = melds, points_of(melds)
    return best


def _ceilings(round_: Round, cards: Sequence[Played], declaring: bool) -> dict[int, int]:
    """For each group that may be a meld, as a bit mask, the most it can be worth.

    Reading all 256 groups in full would take ten times as long, so this sieve leaves only a few to read.
    """
    worths, ranks, suits = [0], [0], [0]
    wilds = free = 0
    own_cards = dict.fromkeys(_SUIT_BITS.values(), 0)
    for index, played in enumerate(cards):
        card, value = known_card(round_, played), round_.value(played.card)
        rank, suit = (1 << card.rank, _SUIT_BITS[card.suit]) if card else (0, 0)
        worths += [worth + value for worth in worths]
        ranks += [seen | rank for seen in ranks]
        suits += [seen | suit for seen in suits]
        wilds |= round_.is_wild(played.card) << index
        free |= (card is None) << index
        if card is None and played.card.suit and not declaring and round_.rules.own_place_at_face:
            own_cards[_SUIT_BITS[played.card.suit]] |= 1 << index

    def span(seen: int) -> int:
        return seen.bit_length() - (seen & -seen).bit_length() + 1

    ceilings, wild_rank, fewest = {}, 1 << round_.number, round_.rules.min_naturals
    for mask, seen in enumerate(ranks):
        size = mask.bit_count()
        if size < MIN_MELD or (fewest and (mask & ~wilds).bit_count() < fewest):
            continue
        if not seen & (seen - 1):
            ceilings[mask] = worths[mask]
        elif suits[mask] in own_cards and seen.bit_count() == (mask & ~free).bit_count() and span(seen) <= size:
            at_home = mask & own_cards[suits[mask]] and not seen & wild_rank and span(seen | wild_rank) <= size
            ceilings[mask] = worths[mask] - (round_.wild_points - face_value(round_.number) if at_home else 0)
    return ceilings
