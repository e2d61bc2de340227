"""The thread that a job runs on.

It must never touch a Qt object, which the window's thread may be deleting at that moment. So it signals nothing: it
leaves its progress and outcome in plain attributes. Nor may it run Python's cycle collector, which would delete any
widget that had become garbage, so while a job runs the window's thread does the collecting.
"""

import gc
import threading
from collections.abc import Callable

from PySide6.QtCore import QTimer

from scorekeeper.errors import CancelledError
from scorekeeper.memory import collect_briefly
from scorekeeper.progress import Progress

_COLLECT_MS = 50
_running: set[threading.Thread] = set()


class JobThread(threading.Thread):
    def __init__(self, job: Callable[[Progress], object]) -> None:
        super().__init__(daemon=True)
        self._job = job
        self.cancelled, self.per_cent = False, 0
        self.outcome: object = None  # what the job returned or raised

    def start(self) -> None:
        collect_for(self)
        super().start()

    def run(self) -> None:
        try:
            self.outcome = self._job(self._report)
        except Exception as error:
            self.outcome = error

    def _report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise CancelledError
        self.per_cent = min(99, 100 * done // max(total, 1))


def collect_for(thread: threading.Thread) -> None:
    """Keeps the collector on the window's thread until this one ends."""
    if not _running:
        gc.disable()
        QTimer.singleShot(_COLLECT_MS, _collect)
    _running.add(thread)


def _collect() -> None:
    _running.difference_update([thread for thread in _running if not thread.is_alive()])
    collect_briefly()
    if _running:
        QTimer.singleShot(_COLLECT_MS, _collect)
    else:
        gc.enable()
