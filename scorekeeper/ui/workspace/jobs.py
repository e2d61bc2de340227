"""Work that runs off the window's thread."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from scorekeeper.errors import CancelledError, ScorekeeperError
from scorekeeper.progress import Progress
from scorekeeper.ui.workspace import mailbox
from scorekeeper.ui.workspace.job_thread import JobThread

T = TypeVar("T")
_POLL_MS = 10


class Worker(QObject):
    """Runs one job at a time. Starting another cancels the first, whose result is never delivered."""

    progressed = Signal(int)  # per cent
    failed = Signal(str)
    idle = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: tuple[JobThread, Callable[[Any], object]] | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._current is not None

    def start(self, job: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        """`job` must use no Qt object. `then` gets its result, on the window's thread."""
        self.cancel()
        thread = JobThread(job)
        thread.start()
        self._current = thread, then
        self._poll.start()

    def cancel(self) -> None:
        if self._current:
            self._current[0].cancelled = True
            self._rest()

    def ask_to_stop(self) -> None:
        """Unlike `cancel`, still delivers the result of a job that is past stopping."""
        if self._current:
            self._current[0].cancelled = True

    def _rest(self) -> None:
        self._current = None
        self._poll.stop()
        self.idle.emit()

    def _look(self) -> None:
        assert self._current
        thread, then = self._current
        if thread.is_alive():
            self.progressed.emit(thread.per_cent)
            return
        self._rest()
        mailbox.deliver()  # so that the pages already show what the job wrote
        if isinstance(thread.error, CancelledError):
            return
        if isinstance(thread.error, ScorekeeperError):
            self.failed.emit(str(thread.error))
        elif thread.error:
            raise thread.error
        else:
            then(thread.result)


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
    *,
    writes: bool = False,
) -> Worker:
    """Cancel may come too late for a job that `writes`, and then the organizer must hear what it did.

    Any other job is not begun twice, as a double click would do.
    """
    if not writes and (begun := [each for each in parent.findChildren(Worker, title) if each.busy]):
        return begun[0]
    dialog, worker = progress_dialog(parent, title, 100), Worker(parent)
    worker.setObjectName(title)
    dialog.setWindowModality(Qt.WindowModality.NonModal)  # a modal one handles events inside setValue
    worker.progressed.connect(dialog.setValue)
    worker.failed.connect(failed)
    dialog.canceled.connect(worker.ask_to_stop if writes else worker.cancel)
    worker.start(job, then)
    worker.idle.connect(dialog.deleteLater)
    worker.idle.connect(worker.deleteLater)
    return worker


def keep_keys_waiting(worker: Worker) -> None:
    """Returns when its job has ended. Meanwhile the window is drawn, and keys and clicks wait in their order."""
    loop = QEventLoop()
    worker.idle.connect(loop.quit)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
