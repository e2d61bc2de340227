"""The thread that a job runs on.

It must never touch a Qt object, which the window's thread may be deleting at that moment. So it signals nothing: it
leaves its progress and outcome in plain attributes.
"""

import threading
from collections.abc import Callable

from scorekeeper.errors import CancelledError
from scorekeeper.progress import Progress


class JobThread(threading.Thread):
    def __init__(self, job: Callable[[Progress], object]) -> None:
        super().__init__(daemon=True)
        self._job = job
        self.cancelled, self.per_cent = False, 0
        self.result: object = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._job(self._report)
        except Exception as error:
            self.error = error

    def _report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise CancelledError
        self.per_cent = min(99, 100 * done // max(total, 1))
