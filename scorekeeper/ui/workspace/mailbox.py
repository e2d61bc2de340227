"""How another thread gets something done on the window's thread, without touching a Qt object."""

import threading
from collections import deque
from collections.abc import Callable

_waiting: deque[Callable[[], object]] = deque()


def post(errand: Callable[[], object]) -> None:
    """On the window's own thread it is done at once, after any that came before it."""
    _waiting.append(errand)
    if threading.current_thread() is threading.main_thread():
        deliver()


def deliver() -> None:
    while _waiting:
        _waiting.popleft()()
