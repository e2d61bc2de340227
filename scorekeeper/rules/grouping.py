"""Splitting up to eight cards into the melds worth most."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from scorekeeper.rules.cards import RANKS, Card, Played
from scorekeeper.rules.melds import MIN_MELD, Meld, known_card, read_meld
from scorekeeper.rules.rummy import WILD_POINTS, Round

Reader = Callable[[Round, Sequence[Played]], Meld | None]


def points_of(melds: Sequence[Meld]) -> int:
    return sum(meld.points for meld in melds)


def read_with_declarations(round_: Round, group: Sequence[Played]) -> Meld | None:
    """The group at its dearest. Only a wild in its own place is cheap, and one declaration is enough to move it."""
    meld = read_meld(round_, group)
    if meld is None:
        return None
    cheap = [p.played for p in meld.places if round_.is_wild(p.played.card) and p.points < WILD_POINTS]
    if not cheap:
        return meld
    own = cheap[0]
    others = [played for played in group if played.card != own.card and known_card(round_, played) is None]
    moves = [(own, Card(rank, own.card.suit)) for rank in RANKS] + [(wild, own.card) for wild in others[:1]]
    for wild, stands_for in moves:
        index = group.index(wild)
        declared = read_meld(round_, [*group[:index], Played(wild.card, stands_for), *group[index + 1 :]])
        if declared and declared.points > meld.points:
            return declared
    return meld


def best_grouping(
    round_: Round, cards: Sequence[Played], *, use_all: bool, read: Reader = read_meld
) -> tuple[Meld, ...]:
    """The dearest one or two melds, since eight cards cannot make three. Empty when there is none."""
    everything = (1 << len(cards)) - 1
    ceilings = _possible_melds(round_, cards)

    @cache
    def meld_of(mask: int) -> Meld | None:
        return read(round_, [played for index, played in enumerate(cards) if mask >> index & 1])

    choices: list[tuple[int, ...]] = [(mask,) for mask in ceilings if mask == everything or not use_all]
    for first in ceilings:
        rest = everything ^ first
        if rest.bit_count() >= MIN_MELD:
            seconds = (rest,) if use_all else _subsets(rest)
            choices += [(first, second) for second in seconds if second > first and second in ceilings]

    best: tuple[Meld, ...] = ()
    best_points = 0
    for ceiling, masks in sorted(((sum(ceilings[m] for m in masks), masks) for masks in choices), key=lambda c: -c[0]):
        if ceiling <= best_points:
            break
        melds = tuple(meld for mask in masks if (meld := meld_of(mask)))
        if len(melds) == len(masks) and points_of(melds) > best_points:
            best, best_points = melds, points_of(melds)
    return best


def _subsets(mask: int) -> Iterator[int]:
    subset = mask
    while subset:
        yield subset
        subset = (subset - 1) & mask


def _possible_melds(round_: Round, cards: Sequence[Played]) -> dict[int, int]:
    """Groups of one rank or one suit, as bit masks, with what they are worth if every wild counts 15."""
    known = [known_card(round_, played) for played in cards]
    free = sum(1 << index for index, card in enumerate(known) if card is None)
    families: dict[int | str, int] = {0: free}
    for index, card in enumerate(known):
        for family in card or ():
            families[family] = families.get(family, free) | 1 << index
    worth = [0]
    for played in cards:
        value = round_.value(played.card)
        worth += [total + value for total in worth]
    return {
        mask: worth[mask] for family in families.values() for mask in _subsets(family) if mask.bit_count() >= MIN_MELD
    }
