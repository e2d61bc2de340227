"""Fitting late arrivals and leavers into one sitting, with as few new sheets and as few people moved as can be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, combinations, count

from scorekeeper.event.seating.measure import SeatingRequest, even_sizes, table_count

Room = dict[int, list[int]]  # a table's number -> its players; below zero for a table that has no number yet
Seat = tuple[int, int]  # a table's number, and a place at it

_MOST_EXTRA_TABLES = 2
_WISH, _TEAMMATES, _MOVE = 1_000_000, 50_000, 10_000  # beside the squares of a table's earlier meetings


def _swap(room: Room, one: Seat, other: Seat) -> None:
    room[one[0]][one[1]], room[other[0]][other[1]] = room[other[0]][other[1]], room[one[0]][one[1]]


class Mending:
    """`request` has one pool: everyone to seat. `fixed` gives the table that a player must have."""

    def __init__(self, request: SeatingRequest, old: Room, fixed: Mapping[int, int]) -> None:
        self._request, self._old, pool = request, old, set(request.pools[0])
        self._staying = {number: [each for each in table if each in pool] for number, table in old.items()}
        self._home = {player: number for number, table in self._staying.items() for player in table}
        self._arrivals = [player for player in request.pools[0] if player not in self._home]
        self._fixed = {player: number for player, number in fixed.items() if player in pool and number in old}
        self._together = [pair for pair in request.together if pool.issuperset(pair)]
        self._wishes = dict.fromkeys(self._together, -_WISH) | dict.fromkeys(request.apart, _WISH)
        self._wishes = dict.fromkeys(request.teammates, _TEAMMATES) | self._wishes

    def tables(self, fewest: int) -> Room:
        """`fewest` is the smallest table that can play."""
        people = len(self._request.pools[0])
        needed = table_count(people, self._request.table_size)
        sound = self._sound_tables()
        counts = range(needed, max(needed, min(len(self._old), people // fewest)) + 1)
        kept, sizes = min((self._keep(sound, even_sizes(people, each)) for each in counts), key=lambda k: len(k[1]))
        plans = []
        # A wish can need one more table to change, so that somebody has somewhere to go.
        for spared in range(min(len(kept), _MOST_EXTRA_TABLES) + 1):
            whole, extra = kept[: len(kept) - spared], kept[len(kept) - spared :]
            wanted = sorted(sizes + [len(self._old[number]) for number in extra], reverse=True)
            room = self._fill([number for number in self._old if number not in whole], wanted)
            self._improve(room)
            plans.append({number: self._old[number] for number in whole} | room)
            if not self._broken_wishes(plans[-1]):
                break
        return min(plans, key=self._broken_wishes)

    def _broken_wishes(self, room: Room) -> int:
        """What they cost."""
        at = {player: number for number, table in room.items() for player in table}
        seated = ((at[a] == at[b], cost) for (a, b), cost in self._wishes.items() if a in at and b in at)
        broken = sum(abs(cost) for together, cost in seated if together != (cost < 0))
        return broken + _WISH * sum(at[player] != number for player, number in self._fixed.items())

    def _sound_tables(self) -> list[int]:
        """Those that could stay as they are. The ones that would suit the arrivals best come last."""
        upset = {number for number, table in self._old.items() if table != self._staying[number]}
        for a, b in self._together:
            if self._home.get(a) != self._home.get(b):
                upset.update(self._home[each] for each in (a, b) if each in self._home)
        for player, number in self._fixed.items():
            if self._home.get(player) != number:
                upset.update((number, self._home.get(player, number)))
        apart = (pair for pair, cost in self._wishes.items() if cost > 0)
        upset.update(self._home[a] for a, b in apart if self._home.get(a, 0) == self._home.get(b))
        return sorted((number for number in self._old if number not in upset), key=self._welcome, reverse=True)

    def _welcome(self, number: int) -> int:
        """What it would cost the arrivals to join this table."""
        return sum(self._pair_cost(a, b) for a in self._arrivals for b in self._old[number])

    def _keep(self, sound: Sequence[int], sizes: Sequence[int]) -> tuple[list[int], list[int]]:
        """The tables that already have one of these sizes, and the sizes left to make."""
        kept, wanted = [], Counter(sizes)
        for number in sound:
            if wanted[len(self._old[number])]:
                wanted[len(self._old[number])] -= 1
                kept.append(number)
        return kept, sorted(wanted.elements(), reverse=True)

    def _fill(self, opened: Sequence[int], sizes: Sequence[int]) -> Room:
        """The fullest tables stay where they are, and everyone else takes any free seat."""
        fullest = sorted(opened, key=lambda n: (n not in self._fixed.values(), -len(self._staying[n]), n))
        numbers = sorted(fullest[: len(sizes)], key=lambda number: -len(self._staying[number]))
        size_of = dict(zip(chain(numbers, count(-1, -1)), sizes, strict=False))
        room = {number: self._staying.get(number, [])[:size] for number, size in size_of.items()}
        standing = self._arrivals + [p for n in opened for p in self._staying[n] if p not in room.get(n, ())]
        for number, table in room.items():
            table += [standing.pop() for _ in range(size_of[number] - len(table))]
        return room

    def _improve(self, room: Room) -> None:
        """Swaps players for as long as that helps, making the best swaps first."""
        seats = [(number, index) for number, table in room.items() for index in range(len(table))]
        swaps = [(one, other) for one, other in combinations(seats, 2) if one[0] != other[0]]
        while helpful := sorted((cost, swap) for swap in swaps if (cost := self._swap_cost(room, *swap)) < 0):
            for _, swap in helpful:
                if self._swap_cost(room, *swap) < 0:
                    _swap(room, *swap)

    def _swap_cost(self, room: Room, one: Seat, other: Seat) -> int:
        before = self._seat_cost(room, one) + self._seat_cost(room, other)
        _swap(room, one, other)
        after = self._seat_cost(room, one) + self._seat_cost(room, other)
        _swap(room, one, other)
        return after - before

    def _seat_cost(self, room: Room, seat: Seat) -> int:
        number, player = seat[0], room[seat[0]][seat[1]]
        cost = _MOVE * (self._home.get(player, number) != number) + _WISH * (self._fixed.get(player, number) != number)
        return cost + sum(self._pair_cost(player, other) for other in room[number] if other != player)

    def _pair_cost(self, a: int, b: int) -> int:
        pair = (a, b) if a < b else (b, a)
        return self._wishes.get(pair) or self._request.met.get(pair, 0) ** 2
