"""How long work says how far it has got."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # steps done, and in all; raises CancelledError to stop


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody is watching."""
