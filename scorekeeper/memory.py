"""Keeping Python's cycle collector out of the way."""

import gc


def collect_seldom() -> None:
    """An event is a great many small values with no cycles. Walking them all again and again stalls the window."""
    gc.set_threshold(100_000, 20, 100)
