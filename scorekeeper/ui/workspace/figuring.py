"""Working something out for a page: at once for a usual event, and in the background for a large one."""

from collections.abc import Callable
from typing import TypeVar

from scorekeeper.event.model.event import Event
from scorekeeper.progress import Progress, unwatched
from scorekeeper.ui.workspace.jobs import Worker

T = TypeVar("T")
_SMALL = 250  # players and sheets: few enough to go through between two frames


def is_small(event: Event, more: int = 0) -> bool:
    return len(event.players) + len(event.sheets) + more <= _SMALL


def figure(worker: Worker, event: Event, job: Callable[[Progress], T], then: Callable[[T], object]) -> None:
    """A small event's page never shows old figures while it waits for new ones."""
    if is_small(event):
        worker.cancel()
        then(job(unwatched))
    else:
        worker.start(job, then)
