"""Keeping Python's memory management from pausing the window."""

import gc

_WORTH_A_LOOK, _TOO_MANY = 10_000, 40_000  # new objects; the collector walks about 1,500 in a millisecond


def collect_seldom() -> None:
    """An event is a great many small values with no cycles. Walking them all again and again stalls the window."""
    gc.set_threshold(100_000, 20, 100)


def collect_briefly() -> None:
    """Looks for cycles among the newest objects. Too many to walk in a moment are left for a full collection."""
    fresh, batches_passed_on, _ = gc.get_count()
    if fresh > _TOO_MANY or batches_passed_on:
        gc.freeze()  # together, these two move everything to the oldest generation without walking it
        gc.unfreeze()
    elif fresh > _WORTH_A_LOOK:
        gc.collect(1)


def free_gently(finished: object) -> None:
    """Empties its dictionaries an item at a time. While a large one is freed whole, no other thread can run."""
    for held in vars(finished).values():
        while isinstance(held, dict) and held:
            held.popitem()
