"""Collecting garbage, on the window's thread alone.

Python collects on whichever thread happens to be running. Deleting a forgotten widget on any other crashes Qt.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_NEW_MS, _ALL_MS = 1_000, 15 * 60_000  # a pass over everything is a pause, and finds little
_WORTH_A_PASS = 10_000  # new objects


def collect_on_a_timer(owner: QObject) -> None:
    gc.disable()
    for interval, collect in ((_NEW_MS, collect_new_garbage), (_ALL_MS, gc.collect)):
        timer = QTimer(owner, interval=interval)
        timer.timeout.connect(collect)
        timer.start()


def collect_new_garbage() -> None:
    if gc.get_count()[0] > _WORTH_A_PASS:
        gc.collect(1)
