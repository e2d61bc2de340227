"""Starting next year's event from this one."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.series import create_sequel
from scorekeeper.desk.core import Desk
from scorekeeper.event.names.text import clean_text
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.widgets import field, label
from scorekeeper.ui.players.ticks import PlayerTicks
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.state import Workspace


def _next_name(name: str) -> str:
    return re.sub(r"\b20[0-9]{2}\b", lambda year: str(int(year[0]) + 1), name)


def ask_sequel(
    parent: QWidget, workspace: Workspace, typed: str, path_for: Callable[[str], Path], then: Callable[[Desk], object]
) -> None:
    desk = workspace.desk
    name = field("Name of the event", typed.strip() or _next_name(desk.event.name))
    returning = PlayerTicks("Coming back", desk.event, [p.id for p in desk.event.roster if not p.withdrawn])

    def create() -> None:
        old, title, coming = desk.event, clean_text(name.text(), "The event's name"), set(returning.ticked)
        path, logo = path_for(title), desk.photo(old.details.logo)

        def make(_: object) -> Desk:
            return create_sequel(old, path, title, desk.organizer, coming_back=coming, logo=logo)

        run_with_progress(parent, f"Making {path.name}…", make, then, workspace.failed.emit)

    text = "It starts with no scores, and keeps the games, house rules, prizes, champions and records."
    doubt = label("These results are not final. The new event remembers them as they stand now.", "warning")
    Form(parent, "Next year's event", text, doubt, fields(name), (returning, 1), ok="Create", action=create).open()
    doubt.setVisible(bool(desk.event.sheets) and not desk.event.is_final)
    name.setFocus()
    name.selectAll()
