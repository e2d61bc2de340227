"""Keeping the display from going to sleep while the room is watching it."""

from threading import Event

from scorekeeper.ui.workspace.job_thread import JobThread


class Awake:
    """The system can take seconds to answer, so it is asked on a thread. Any failure ends with that thread."""

    def __init__(self) -> None:
        self._released: Event | None = None

    def hold(self) -> None:
        if self._released is None:
            released = self._released = Event()
            JobThread(lambda _: _stay_awake(released)).start()

    def release(self) -> None:
        if self._released:
            self._released.set()
            self._released = None


def _stay_awake(until: Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        if mode.active:
            until.wait()
