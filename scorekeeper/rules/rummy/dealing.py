"""Can one supply of cards be dealt into hands with given totals? Only the cards' values matter here."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from scorekeeper.rules.rummy.round import HAND_SIZE, WILD_POINTS

VALUES = (WILD_POINTS, *range(10, 0, -1))
Supply = tuple[int, ...]  # how many cards there are of each of VALUES
_Need = tuple[int, int]  # the points that a hand still lacks, and the cards that it has room for

# Far more than any round is known to take. Past it the answer is yes, so a real round is never refused.
MAX_STEPS = 5_000

# A supply packed into one number, a field for each value. Taking too many of a value clears its field's top bit.
_FIELD = 10
_ONE_CARD = {value: 1 << _FIELD * at for at, value in enumerate(VALUES)} | {0: 0}
_NONE_SHORT = sum(_ONE_CARD.values()) << _FIELD - 1


def deals_easily(supply: Supply, totals: Iterable[int]) -> bool:
    """Gives each hand the first plain set of cards that is left. True is proof, and False proves nothing."""
    left = _packed(supply)
    for total in totals:
        for hand in _plain_hands(total):
            if (left - hand) & _NONE_SHORT == _NONE_SHORT:
                left -= hand
                break
        else:
            return False
    return True


@lru_cache(maxsize=1024)
def _packed(supply: Supply) -> int:
    return _NONE_SHORT + sum(_ONE_CARD[value] * copies for value, copies in zip(VALUES, supply, strict=True))


@lru_cache(maxsize=256)
def _plain_hands(total: int) -> tuple[int, ...]:
    """Wilds, tens and at most two other cards, packed."""
    return tuple(
        wilds * _ONE_CARD[WILD_POINTS] + tens * _ONE_CARD[10] + _ONE_CARD[low] + _ONE_CARD[rest - low]
        for wilds in range(HAND_SIZE + 1)
        for tens in range(HAND_SIZE - wilds, -1, -1)
        if 0 <= (rest := total - wilds * WILD_POINTS - tens * 10) <= 18
        for low in range(max(0, rest - 9), rest // 2 + 1)
        if wilds + tens + (low > 0) + (rest > 0) <= HAND_SIZE
    )


@lru_cache(maxsize=4096)
def can_deal(supply: Supply, totals: tuple[int, ...]) -> bool:
    """The exact answer."""
    return _Search(supply, len(totals)).deals(0, _in_order((total, HAND_SIZE) for total in totals))


@lru_cache(maxsize=512)
def possible_totals(supply: Supply, cards: int = HAND_SIZE) -> tuple[int, ...]:
    """Bit `t` of item `n` is set if at most `n` of these cards total `t`. The supply may lack its dearest values."""
    if not supply:
        return (1,) * (cards + 1)
    value, totals = VALUES[-len(supply)], list(possible_totals(supply[1:], cards))
    for _ in range(min(supply[0], cards)):
        for size in range(cards, 0, -1):
            totals[size] |= totals[size - 1] << value
    return tuple(totals)


@lru_cache(maxsize=1024)
def fewest_cards(supply: Supply, value: int, total: int) -> int:
    """The fewest cards of one value in any hand of this total, which must be a possible one."""
    others = possible_totals(tuple(0 if each == value else copies for each, copies in zip(VALUES, supply, strict=True)))
    return next(taken for taken in range(HAND_SIZE + 1) if others[HAND_SIZE - taken] >> total - taken * value & 1)


def _in_order(needs: Iterable[_Need]) -> tuple[_Need, ...]:
    """The unfinished hands, those that need the dearest cards first."""
    return tuple(sorted((need for need in needs if need[0]), key=lambda need: (-need[0] / need[1], need)))


class _Search:
    """Shares out the cards one value at a time, dearest first, and remembers the dead ends."""

    def __init__(self, supply: Supply, hands: int) -> None:
        self._supply = supply
        self._totals = [possible_totals(supply[level:], hands * HAND_SIZE) for level in range(len(supply) + 1)]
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
            value, cheaper = VALUES[level], self._totals[level + 1]
            for copies in range(min(self._supply[level], room, points // value), -1, -1):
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
            if lacking < VALUES[level] and not self._totals[max(1, len(VALUES) - lacking)][room] >> points & 1:
                return False
        return True

    def _shares(self, level: int, needs: Sequence[_Need], copies: int) -> Iterator[tuple[_Need, ...]]:
        """Each way to hand out these copies that leaves every hand, taken alone, possible to finish."""
        value, cheaper = VALUES[level], self._totals[level + 1]
        (lacking, room), *rest = needs
        choices = range(0 if rest else copies, min(copies, room, lacking // value) + 1)
        # A fair share leaves each hand the most ways to finish, so it finds a deal soonest.
        fair = copies * lacking / sum(points for points, _ in needs)
        for taken in sorted(choices, key=lambda choice: abs(choice - fair)):
            if cheaper[room - taken] >> lacking - taken * value & 1:
                for others in self._shares(level, rest, copies - taken) if rest else [()]:
                    yield ((lacking - taken * value, room - taken), *others)
