"""Long work on the open event's files."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from scorekeeper.progress import Progress
from scorekeeper.ui.workspace.jobs import Worker, run_with_progress
from scorekeeper.ui.workspace.state import Workspace

T = TypeVar("T")


def write_in_background(
    parent: QWidget,
    workspace: Workspace,
    title: str,
    job: Callable[[Progress], T],
    then: Callable[[T], object] = lambda _: None,
) -> Worker:
    """`then` is skipped if another event has been opened meanwhile. A refusal goes to the banner."""
    desk = workspace.open_desk

    def deliver(result: T) -> None:
        if workspace.open_desk is desk:
            workspace.attempt(lambda: then(result))

    return run_with_progress(parent, title, job, deliver, workspace.failed.emit, writes=True)
