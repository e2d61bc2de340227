"""Collecting garbage, on the window's thread alone.

Python collects on whichever thread happens to be running. Deleting a forgotten widget on any other crashes Qt.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_LOOK_MS = 1_000
_WORTH_A_PASS = 10_000  # new objects
_FULL_AFTER = 100  # passes over the new ones


def collect_on_a_timer(owner: QObject) -> None:
    gc.disable()
    timer = QTimer(owner, interval=_LOOK_MS)
    timer.timeout.connect(collect_if_due)
    timer.start()


def collect_if_due() -> None:
    new_objects, _, passes = gc.get_count()
    if passes >= _FULL_AFTER:
        gc.collect()
    elif new_objects > _WORTH_A_PASS:
        gc.collect(1)
