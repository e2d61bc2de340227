"""Work that runs off the window's thread."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from scorekeeper.errors import CancelledError, ScorekeeperError
from scorekeeper.reports.catalog import Progress

T = TypeVar("T")


class Worker(QObject):
    """Runs one job at a time. Starting another cancels the first, whose result is never delivered."""

    progressed = Signal(int)  # per cent
    failed = Signal(str)
    idle = Signal()
    _finished = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stop: threading.Event | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._stop is not None

    def start(self, job: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        self.cancel()
        stop = self._stop = threading.Event()

        def progress(done: int, total: int) -> None:
            if stop.is_set():
                raise CancelledError
            self.progressed.emit(min(99, 100 * done // max(total, 1)))

        def run() -> None:
            outcome: object
            try:
                outcome = job(progress)
            except Exception as error:
                outcome = error
            with suppress(RuntimeError):  # the page has been closed meanwhile
                self._finished.emit(stop, then, outcome)

        threading.Thread(target=run, daemon=True).start()

    def cancel(self) -> None:
        if self._stop:
            self._stop.set()
            self._stop = None
            self.idle.emit()

    def _deliver(self, stop: threading.Event, then: Callable[[Any], object], outcome: object) -> None:
        if stop is not self._stop:
            return
        self._stop = None
        self.idle.emit()
        if isinstance(outcome, ScorekeeperError):
            self.failed.emit(str(outcome))
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            then(outcome)


def progress_dialog(parent: QWidget, title: str, steps: int) -> QProgressDialog:
    dialog = QProgressDialog(title, "Cancel", 0, steps, parent, minimumDuration=300, autoReset=False)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setWindowTitle("Scorekeeper")
    return dialog


def run_with_progress(
    parent: QWidget,
    title: str,
    job: Callable[[Progress], T],
    then: Callable[[T], object],
    failed: Callable[[str], object],
) -> None:
    dialog, worker = progress_dialog(parent, title, 100), Worker(parent)
    dialog.setWindowModality(Qt.WindowModality.NonModal)  # a modal one handles events inside setValue
    worker.progressed.connect(dialog.setValue)
    worker.failed.connect(failed)
    dialog.canceled.connect(worker.cancel)
    worker.start(job, then)
    worker.idle.connect(dialog.deleteLater)
