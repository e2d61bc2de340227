"""Splitting a hand into the melds worth most."""

from collections.abc import Iterator, Sequence

from scorekeeper.rules.cards import KING, SUITS, Card, Played
from scorekeeper.rules.rummy.melds import MIN_MELD, Meld, known_card, read_meld
from scorekeeper.rules.rummy.round import Round, face_value

_SUIT_BITS = {suit: 1 << index for index, suit in enumerate(SUITS)}


def points_of(melds: Sequence[Meld]) -> int:
    return sum(meld.points for meld in melds)


def _home_bonus(round_: Round) -> int:
    """What a wild gains by lying in its own place in a run. Usually it loses."""
    return face_value(round_.number) - round_.wild_points if round_.rules.own_place_at_face else 0


def read_at_its_best(round_: Round, group: Sequence[Played], *, declaring: bool) -> Meld | None:
    """A declaration matters only if it moves a wild out of its own place, or into it."""
    meld, bonus = read_meld(round_, group), _home_bonus(round_)
    if meld is None or not declaring or not bonus:
        return meld
    for declarations in _ways_home(round_, group, meld) if bonus > 0 else _ways_out(round_, group, meld):
        claim = [Played(played.card, declarations.get(at, played.declared)) for at, played in enumerate(group)]
        declared = read_meld(round_, claim)
        if declared and declared.points > meld.points:
            return declared
    return meld


def _ways_out(round_: Round, group: Sequence[Played], meld: Meld) -> Iterator[dict[int, Card]]:
    """One declaration is enough to move it, if it can move at all. Each is by its place in the group."""
    own = next((p.played for p in meld.places if round_.is_wild(p.played.card) and p.points < round_.wild_points), None)
    if own is None:
        return
    known = [card.rank for played in group if (card := known_card(round_, played))]
    reach = range(max(1, max(known) - len(group) + 1), min(KING, min(known) + len(group) - 1) + 1)
    yield from ({group.index(own): Card(rank, own.card.suit)} for rank in reach if rank not in (*known, round_.number))
    others = (at for at, played in enumerate(group) if played.card != own.card and not known_card(round_, played))
    yield from ({at: own.card} for at in others)


def _ways_home(round_: Round, group: Sequence[Played], meld: Meld) -> Iterator[dict[int, Card]]:
    """In a run it is there already if it can be. What is read as a set may be declared a run."""
    for at, played in enumerate(group) if not meld.is_run else ():
        if played.card.rank == round_.number:
            yield {at: played.card}
            neighbour = Card(round_.number + 1 if round_.number < KING else KING - 1, played.card.suit)
            yield {at: played.card, (at + 1) % len(group): neighbour}  # wilds alone need a second rank


def best_grouping(
    round_: Round, cards: Sequence[Played], *, use_all: bool, declaring: bool = False
) -> tuple[Meld, ...]:
    """The dearest melds, of which eleven cards can make three. Empty when there is none. A group is a bit mask."""
    worths, everything = dict(_meld_worths(round_, cards, declaring)), (1 << len(cards)) - 1
    last = {mask: (worth, mask) for mask, worth in worths.items()}  # by the cards left for it, with its worth
    for bit in () if use_all else (1 << at for at in range(len(cards))):
        for left, meld in [(left | bit, meld) for left, meld in last.items() if not left & bit]:
            if meld > last.get(left, ()):
                last[left] = meld

    best: tuple[int, ...] = ()
    best_points, homes = -1, sum(played.card.rank == round_.number for played in cards)
    most = round_.hand_points(played.card for played in cards) + max(_home_bonus(round_), 0) * homes
    for worth, used, masks in _smaller_melds(worths, len(cards)):
        if (largest := last.get(everything ^ used)) and worth + largest[0] > best_points:
            best, best_points = (*masks, largest[1]), worth + largest[0]
            if best_points == most:
                break
    groups = ([played for at, played in enumerate(cards) if mask >> at & 1] for mask in sorted(best))
    return tuple(filter(None, (read_at_its_best(round_, group, declaring=declaring) for group in groups)))


def _smaller_melds(worths: dict[int, int], cards: int) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """Each choice of none, one or two melds to go beside the largest: their worth, all their cards, and each."""
    yield 0, 0, ()
    yield from ((worth, mask, (mask,)) for mask, worth in worths.items() if 2 * mask.bit_count() <= cards)
    small = sorted((mask for mask in worths if MIN_MELD + 2 * mask.bit_count() <= cards), key=int.bit_count)
    for at, first in enumerate(small):
        if first.bit_count() == MIN_MELD:
            for second in [second for second in small[at + 1 :] if not first & second]:
                yield worths[first] + worths[second], first | second, (first, second)


def _meld_worths(round_: Round, cards: Sequence[Played], declaring: bool) -> Iterator[tuple[int, int]]:
    """Each group that is a meld, with what `read_at_its_best` would make it. Reading them all is far too slow."""
    groups = [(0, 0, 0, 0)]  # those that more cards could make a meld: each with its worth, ranks and suits
    wilds = free = misdeclared = 0
    own_cards = dict.fromkeys(_SUIT_BITS.values(), 0)  # the wilds that may take their own place in each suit
    for at, played in enumerate(cards):
        card, value = known_card(round_, played), round_.value(played.card)
        rank, suit = (1 << card.rank, _SUIT_BITS[card.suit]) if card else (0, 0)
        groups += [
            (mask | 1 << at, worth + value, ranks | rank, suits | suit)
            for mask, worth, ranks, suits in groups
            if not card or ranks in (0, rank) or (suits == suit and not ranks & rank)
        ]
        wilds |= round_.is_wild(played.card) << at
        free |= (card is None) << at
        misdeclared |= (played.declared is not None and not round_.is_wild(played.card)) << at
        if played.card.rank == round_.number and card in (None, played.card):
            own_cards[_SUIT_BITS[played.card.suit]] |= 1 << at
    own_cards[0] = sum(own_cards.values())  # wilds alone can be a run of any suit

    wild_rank, fewest, bonus = 1 << round_.number, round_.rules.min_naturals, _home_bonus(round_)
    for mask, worth, seen, suits in groups:
        size = mask.bit_count()
        if size < MIN_MELD or mask & misdeclared or (fewest and (mask & ~wilds).bit_count() < fewest):
            continue
        is_set = not seen & (seen - 1)
        is_run = suits in own_cards and seen.bit_count() == (mask & ~free).bit_count() and _span(seen) <= size
        if not (is_set or is_run):
            continue
        own = mask & own_cards[suits] if is_run and _span(seen | wild_rank) <= size else 0
        if not declaring:
            at_home = own and not is_set and (own & ~free or not seen & wild_rank)
        elif bonus > 0:
            at_home = own
        else:
            at_home = own and not is_set and own == mask & wilds and _must_cover(seen, size, round_.number)
        yield mask, worth + (bonus if at_home else 0)


def _span(ranks: int) -> int:
    return ranks.bit_length() - (ranks & -ranks).bit_length() + 1


def _must_cover(ranks: int, size: int, rank: int) -> bool:
    """Whether every run of this size through these ranks has that one too."""
    lowest, highest = (ranks & -ranks).bit_length() - 1, ranks.bit_length() - 1
    return min(lowest, KING - size + 1) <= rank <= max(highest, size)
