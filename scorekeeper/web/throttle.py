"""Counting how often each caller does something."""

import threading
import time
from collections.abc import Callable

from scorekeeper.web.limits import Rate

_MAX_CALLERS = 5_000


class Throttle:
    """A bucket of turns for each caller, which refills at a steady rate."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._buckets: dict[str, tuple[float, float]] = {}  # turns left, and when; the longest unused is first
        self._lock = threading.Lock()

    def take(self, caller: str = "") -> bool:
        return self._add(caller, -1)

    def give_back(self, caller: str = "") -> None:
        self._add(caller, 1)

    def _add(self, caller: str, turns: int) -> bool:
        with self._lock:
            now = self._clock()
            left, then = self._buckets.pop(caller, (self._rate.burst, now))
            left = min(self._rate.burst, left + (now - then) * self._rate.per_second)
            enough = left + turns >= 0
            self._buckets[caller] = left + turns * enough, now
            if len(self._buckets) > _MAX_CALLERS:
                del self._buckets[next(iter(self._buckets))]
            return enough
