"""The queue for the one writer."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager


class Turns:
    """The window's thread goes next, so sixty phones cannot keep the organizer waiting. The rest go as they came.

    Each does its own writing in its turn, which spares Enter two switches of thread.
    """

    def __init__(self) -> None:
        self._moved = threading.Condition()
        self._queue: deque[int] = deque()

    @contextmanager
    def take(self, *, wait: bool = True) -> Iterator[bool]:
        """Yields whether it is this thread's turn, which it always is after waiting."""
        me = threading.get_ident()
        with self._moved:
            mine = bool(self._queue) and self._queue[0] == me
            joining = not mine and (wait or not self._queue)
            if joining and me == threading.main_thread().ident:
                self._queue.insert(1, me)  # behind the one whose turn it is, if any
            elif joining:
                self._queue.append(me)
        if not joining:
            yield mine
            return
        try:
            with self._moved:
                self._moved.wait_for(lambda: self._queue[0] == me)
            yield True
        finally:
            with self._moved:
                self._queue.remove(me)
                self._moved.notify_all()
