"""Can one supply of cards be dealt into hands with given totals? Only the cards' values matter here."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

_Need = tuple[int, int]  # the points that a hand still lacks, and the cards that it has room for

# Far more than any round is known to take. Past it the answer is yes, so a real round is never refused.
MAX_STEPS = 5_000

# A supply packed into one number, a field for each value. Taking too many of a value clears its field's top bit.
_FIELD = 10
_MOST_VALUES = 11  # ace to ten, and the wilds
_NONE_SHORT = sum(1 << _FIELD * at for at in range(_MOST_VALUES)) << _FIELD - 1


class Supply(NamedTuple):
    """How many cards there are of each value, dearest first. Cards that are worth nothing are left out."""

    values: tuple[int, ...]
    copies: tuple[int, ...]
    hand_size: int

    def without(self, taken: Sequence[int]) -> "Supply":
        left = (copies - taken.count(value) for value, copies in zip(self.values, self.copies, strict=True))
        return self._replace(copies=tuple(left))

    def from_level(self, level: int) -> "Supply":
        return Supply(self.values[level:], self.copies[level:], self.hand_size)


def deals_easily(supply: Supply, totals: Iterable[int]) -> bool:
    """Gives each hand the first plain set of cards that is left. True is proof, and False proves nothing."""
    left = _packed(supply.copies)
    for total in totals:
        for hand in _plain_hands(supply.values, supply.hand_size, total):
            if (left - hand) & _NONE_SHORT == _NONE_SHORT:
                left -= hand
                break
        else:
            return False
    return True


@lru_cache(maxsize=1024)
def _packed(copies: tuple[int, ...]) -> int:
    return _NONE_SHORT + sum(each << _FIELD * at for at, each in enumerate(copies))


@lru_cache(maxsize=2048)
def _plain_hands(values: tuple[int, ...], hand_size: int, total: int) -> tuple[int, ...]:
    """Cards of the two dearest values and at most two others, packed."""
    one_card = {value: 1 << _FIELD * at for at, value in enumerate(values)} | {0: 0}
    dearest, second, third = values[:3]
    return tuple(
        firsts * one_card[dearest] + seconds * one_card[second] + one_card[low] + one_card[rest - low]
        for firsts in range(hand_size + 1)
        for seconds in range(hand_size - firsts, -1, -1)
        if 0 <= (rest := total - firsts * dearest - seconds * second) <= 2 * third
        for low in range(max(0, rest - third), rest // 2 + 1)
        if firsts + seconds + (low > 0) + (rest > 0) <= hand_size
    )


@lru_cache(maxsize=4096)
def can_deal(supply: Supply, totals: tuple[int, ...]) -> bool:
    """The exact answer."""
    return _Search(supply, len(totals)).deals(0, _in_order((total, supply.hand_size) for total in totals))


@lru_cache(maxsize=512)
def possible_totals(supply: Supply, hands: int = 1) -> tuple[int, ...]:
    """Bit `t` of item `n` is set if at most `n` of these cards total `t`."""
    cards = hands * supply.hand_size
    if not supply.values:
        return (1,) * (cards + 1)
    value, totals = supply.values[0], list(possible_totals(supply.from_level(1), hands))
    for _ in range(min(supply.copies[0], cards)):
        for size in range(cards, 0, -1):
            totals[size] |= totals[size - 1] << value
    return tuple(totals)


@lru_cache(maxsize=1024)
def fewest_cards(supply: Supply, level: int, total: int) -> int:
    """The fewest cards of one value in any hand of this total, which must be a possible one."""
    value, size = supply.values[level], supply.hand_size
    others = possible_totals(supply.without([value] * supply.copies[level]))
    return next(taken for taken in range(size + 1) if others[size - taken] >> total - taken * value & 1)


def _in_order(needs: Iterable[_Need]) -> tuple[_Need, ...]:
    """The unfinished hands, those that need the dearest cards first."""
    return tuple(sorted((need for need in needs if need[0]), key=lambda need: (-need[0] / need[1], need)))


class _Search:
    """Shares out the cards one value at a time, dearest first, and remembers the dead ends."""

    def __init__(self, supply: Supply, hands: int) -> None:
        self._values, self._copies = supply.values, supply.copies
        self._totals = [possible_totals(supply.from_level(level), hands) for level in range(len(supply.values) + 1)]
        self._totals_within = {value: self._totals[level] for level, value in enumerate(supply.values)}
        self._dead_ends: set[tuple[int, tuple[_Need, ...]]] = set()
        self._steps = 0

    def deals(self, level: int, needs: tuple[_Need, ...]) -> bool:
        self._steps += 1
        if not needs or self._steps > MAX_STEPS:
            return True
        if (level, needs) in self._dead_ends:
            return False
        if self._within_bounds(level, needs):
            points, room = map(sum, zip(*needs, strict=True))
            value, cheaper = self._values[level], self._totals[level + 1]
            for copies in range(min(self._copies[level], room, points // value), -1, -1):
                if cheaper[room - copies] >> points - copies * value & 1:
                    for shared in self._shares(level, needs, copies):
                        if self.deals(level + 1, _in_order(shared)):
                            return True
        self._dead_ends.add((level, needs))
        return False

    def _within_bounds(self, level: int, needs: tuple[_Need, ...]) -> bool:
        """Any few of the hands must be possible as one big hand. The neediest and the smallest fail soonest."""
        points = room = 0
        for lacking, cards in needs:
            points, room = points + lacking, room + cards
            if not self._totals[level][room] >> points & 1:
                return False
        points = 0
        for lacking, _ in sorted(needs):
            points += lacking
            small_cards = self._totals_within.get(lacking, self._totals[level + 1])
            if lacking < self._values[level] and not small_cards[room] >> points & 1:
                return False
        return True

    def _shares(self, level: int, needs: Sequence[_Need], copies: int) -> Iterator[tuple[_Need, ...]]:
        """Each way to hand out these copies that leaves every hand, taken alone, possible to finish."""
        value, cheaper = self._values[level], self._totals[level + 1]
        (lacking, room), *rest = needs
        choices = range(0 if rest else copies, min(copies, room, lacking // value) + 1)
        # A fair share leaves each hand the most ways to finish, so it finds a deal soonest.
        fair = copies * lacking / sum(points for points, _ in needs)
        for taken in sorted(choices, key=lambda choice: abs(choice - fair)):
            if cheaper[room - taken] >> lacking - taken * value & 1:
                for others in self._shares(level, rest, copies - taken) if rest else [()]:
                    yield ((lacking - taken * value, room - taken), *others)
