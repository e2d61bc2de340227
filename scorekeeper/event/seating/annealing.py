"""Improving a seating plan by simulated annealing, swapping two players of one sitting at a time."""

from itertools import accumulate, combinations, repeat
from operator import mul
from random import Random

from scorekeeper.event.seating.measure import Schedule, SeatingRequest, fairest_share, fewest_repeats, wished_meetings

# Costs that steer the search. Which plan is kept is for `measure` to say.
_REPEAT, _SAME_EVENING, _OVER_THE_CAP, _UNEVEN_SHARE, _TEAMMATES, _WISH = 20, 2, 30, 20, 300, 5000
# The odds of accepting one more point of cost. Products of these round alike on every computer, and exp() does not.
_HOT, _COLD, _STAGES, _STEEPEST_CLIMB = 0.90, 0.70, 40, 200
# A swap that is made takes about as long as this many that are only weighed.
_STEPS_IN_A_SWAP = 5


class Annealing:
    """Looks for the fewest repeats among plans in which no pair meets more than `cap` times."""

    def __init__(self, request: SeatingRequest, start: Schedule, cap: int) -> None:
        people = 1 + max(map(max, request.pools))
        self._schedule = [[list(table) for table in tables] for tables in start]
        self._cap = cap
        self._wishes = dict.fromkeys(request.together, -_WISH) | dict.fromkeys(request.apart, _WISH)
        self._wishes = dict.fromkeys(request.teammates, _TEAMMATES) | self._wishes
        self._earlier, self._tonight = request.met, [[0] * people for _ in range(people)]
        self._to_join = [[0] * people for _ in range(people)]  # the cost of one more meeting
        self._to_part = [[0] * people for _ in range(people)]  # the gain of one fewer
        self._small = [request.small_tables.get(player, 0) for player in range(people)]
        # Both count up from the best that could be. Faults are broken wishes, and meetings over the cap.
        self._faults = _WISH * wished_meetings(request)
        self._cost = self._faults - _UNEVEN_SHARE * fairest_share(request)
        self._cost -= (_REPEAT + _SAME_EVENING) * fewest_repeats(request) if cap == 2 else 0
        for a, b in (*self._wishes, *request.met):
            if b < people:
                self._meet(a, b, 0)
        for tables in self._schedule:
            largest = max(map(len, tables))
            for table in tables:
                self._seat(table, is_small=len(table) < largest)

    def _seat(self, table: list[int], *, is_small: bool) -> None:
        for a, b in combinations(table, 2):
            self._cost += self._to_join[a][b]
            self._meet(a, b, 1)
        for player in table if is_small else ():
            self._cost += _UNEVEN_SHARE * (2 * self._small[player] + 1)
            self._small[player] += 1

    @property
    def is_perfect(self) -> bool:
        return self._faults <= 0 and self._cost <= 0

    def _meeting_cost(self, times: int, tonight: int) -> int:
        """Of a pair's meeting number `times`, which is their number `tonight` of this plan."""
        cost = (_REPEAT if times > 1 else 0) + (_SAME_EVENING if tonight > 1 else 0)
        return cost + _OVER_THE_CAP * (times - self._cap) if times > self._cap else cost

    def _meet(self, a: int, b: int, change: int) -> None:
        pair = (a, b) if a < b else (b, a)
        tonight = self._tonight[a][b] = self._tonight[b][a] = self._tonight[a][b] + change
        if wish := self._wishes.get(pair):
            join = part = wish
            self._faults += change * wish
        else:
            times = tonight + self._earlier.get(pair, 0)
            join, part = self._meeting_cost(times + 1, tonight + 1), self._meeting_cost(times, tonight)
            if (over := times + (change < 0) - self._cap) > 0:
                self._faults += change * over
        self._to_join[a][b] = self._to_join[b][a] = join
        self._to_part[a][b] = self._to_part[b][a] = part

    def run(self, rng: Random, steps: int, *, heat: float = 1) -> Schedule:
        """The best plan that it passes through. Less `heat` keeps more of the start."""
        seats = [
            (tables, table, index)
            for tables in self._schedule
            for table in tables
            for index in range(len(table))
            if len(tables) > 1
        ]
        to_join, to_part, small, chance = self._to_join, self._to_part, self._small, rng.random
        best = self._faults, self._cost
        since_best: list[tuple[list[int], int, list[int], int]] = []
        for stage in range(_STAGES if seats else 0):
            each_point = _COLD + (_HOT - _COLD) * heat * (1 - stage / _STAGES)
            odds = list(accumulate(repeat(each_point, _STEEPEST_CLIMB), mul, initial=1.0))
            steps_left = 0 if self.is_perfect else steps // _STAGES
            while steps_left > 0:
                steps_left -= 1
                tables, here, index = seats[int(chance() * len(seats))]
                there = tables[int(chance() * len(tables))]
                if there is here:
                    continue
                other_index = int(chance() * len(there))
                a, b = here[index], there[other_index]
                join_a, join_b, part_a, part_b = to_join[a], to_join[b], to_part[a], to_part[b]
                change = -2 * join_a[b]
                for player in here:
                    change += join_b[player] - part_a[player]
                for player in there:
                    change += join_a[player] - part_b[player]
                if to_small := len(here) - len(there):  # 1 if `a` moves to a small table, and -1 if `b` does
                    change += 2 * _UNEVEN_SHARE * (to_small * (small[a] - small[b]) + 1)
                if change > 0 and (change > _STEEPEST_CLIMB or chance() >= odds[change]):
                    continue
                self._change_places(here, a, b)
                self._change_places(there, b, a)
                here[index], there[other_index] = b, a
                small[a] += to_small
                small[b] -= to_small
                self._cost += change
                steps_left = 0 if self.is_perfect else steps_left - _STEPS_IN_A_SWAP * len(here)
                since_best.append((here, index, there, other_index))
                if (self._faults, self._cost) < best:
                    best = self._faults, self._cost
                    since_best.clear()
        for here, index, there, other_index in reversed(since_best):
            here[index], there[other_index] = there[other_index], here[index]
        return self._schedule

    def _change_places(self, table: list[int], leaving: int, arriving: int) -> None:
        for player in table:
            if player != leaving:
                self._meet(leaving, player, -1)
                self._meet(arriving, player, 1)
