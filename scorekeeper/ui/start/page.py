"""The first screen."""

from collections.abc import Callable
from pathlib import Path

from scorekeeper.ui.files.actions import FileActions
from scorekeeper.ui.kit.forms import fields
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, column, field, label, panel, row
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace


class StartPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.name = field("Name of the event", hint="like Harbour Week")
        self.organizer = field(
            "Your name", workspace.preferences.get("organizer"), "optional: shown in the history beside your changes"
        )
        self.recent: Table[Path] = Table(
            "Recent events",
            {"Recent events": 0, "Where": 0},
            lambda path: (path.stem, str(path.parent)),
            empty="Events that you open will be listed here.",
        )
        self.recent.on_open(lambda path: self._do(lambda files: files.open(path)), one_click=True)
        self.name.returnPressed.connect(self._create)
        self.organizer.returnPressed.connect(self._create)
        self.organizer.textEdited.connect(workspace.set_organizer)
        new = column(
            label("Start a new event", "heading"),
            fields(self.name, self.organizer),
            row(STRETCH, button("&New event", self._create, primary=True)),
            margin=16,
        )
        others = row(
            button("&Open an event…", lambda: self._do(FileActions.choose_and_open)),
            button("&Try a sample", lambda: self._do(FileActions.sample)),
            button("Settle a &dispute", lambda: workspace.go("referee")),
            STRETCH,
        )
        content = column(
            label("Scorekeeper", "title"),
            label("Scores, rulings and prizes for Progressive Rummy and Golf solitaire.", "muted"),
            panel(new, "card"),
            others,
            (self.recent, 1),
            spacing=14,
        )
        self.setLayout(row(STRETCH, panel(content, width=640), STRETCH, margin=28))

    def _do(self, action: Callable[[FileActions], object]) -> None:
        if not self.workspace.open_desk:  # the second half of a double click must not open it again
            self.workspace.file_requested.emit(action)

    def _create(self) -> None:
        self._do(lambda files: files.create(self.name.text()))

    def refresh(self) -> None:
        self.recent.show_items(self.workspace.preferences.recent)

    def present(self, subject: object) -> None:
        self.name.setFocus()
