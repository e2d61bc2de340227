"""Showing what a change of house rules would do, before it is made."""

from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.events import set_house_rules
from scorekeeper.event.review.outlook import effects_of
from scorekeeper.ui.kit.forms import Form, lines
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.state import Workspace


def propose_rules(parent: QWidget, workspace: Workspace, settings: dict[str, str]) -> None:
    """Applies them at once if no sheet, place or winner would change."""
    desk, results = workspace.desk, workspace.results

    def show(effects: list[str]) -> None:
        if not effects:
            workspace.attempt(lambda: set_house_rules(desk, settings))
            return
        Form(
            parent,
            "Change the house rules?",
            "This is what would change.",
            lines("What would change", effects),
            ok="Apply",
            action=lambda: set_house_rules(desk, settings),
            width=680,
        ).open()

    job = partial(effects_of, results, settings)
    run_with_progress(parent, "Seeing what would change…", job, show, workspace.failed.emit)
