"""A final event is locked. Anything that would change it says so at once, and not after a form is filled in."""

from collections.abc import Callable
from typing import ParamSpec

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import events
from scorekeeper.ui.kit.forms import ask_text
from scorekeeper.ui.workspace.state import Workspace

P = ParamSpec("P")


def ask_to_reopen(parent: QWidget, workspace: Workspace, why_asked: str = "") -> None:
    text = f"{why_asked}The history records a reopening, and Today lists any winner that changes afterwards."
    ask_text(
        parent,
        "Reopen the event?",
        text,
        "Reason",
        "A late sheet",
        "Reopen",
        lambda reason: events.reopen(workspace.desk, reason),
    )


def unless_final(parent: QWidget, workspace: Workspace, handler: Callable[P, object]) -> Callable[P, None]:
    """Wraps a handler that leads to a change. In a final event, it offers to reopen instead."""

    def guarded(*arguments: P.args, **options: P.kwargs) -> None:
        if workspace.results.event.is_final:
            ask_to_reopen(parent, workspace, "The results are final, so nothing can be changed. ")
        else:
            handler(*arguments, **options)

    return guarded


def changing(parent: QWidget, workspace: Workspace, action: Callable[[], object]) -> Callable[[], None]:
    """As `unless_final`, and a refusal goes to the banner."""
    return unless_final(parent, workspace, lambda: workspace.attempt(action))
