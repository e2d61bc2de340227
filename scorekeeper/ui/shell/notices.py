"""The strips above and below the page: what went wrong, what is unsaved, and who leads."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy, QStatusBar, QWidget

from scorekeeper.desk.core import LOCKED
from scorekeeper.errors import StorageError
from scorekeeper.event.model.games import GAMES
from scorekeeper.ui.kit.widgets import Handler, button, column, label, literal, panel, row
from scorekeeper.ui.workspace.saving import retry_unsaved
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count, shortened


class Banners(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.problem, self.unsaved = label(), label()
        self._problem = self._strip("alarm", self.problem, "Dismiss", lambda: self._problem.hide())
        self._unsaved = self._strip("alarm", self.unsaved, "Try again", lambda: retry_unsaved(workspace))
        locked = label("The results are final, and the event is locked.")
        self._final = self._strip("banner", locked, "Reopen…", lambda: workspace.go("todo", "reopen"))
        self.setLayout(column(self._problem, self._unsaved, self._final, spacing=0))
        workspace.failed.connect(self._show_problem)
        workspace.changed.connect(self._moved_on)
        workspace.opened.connect(self._moved_on)
        workspace.unsaved_changed.connect(self._show_unsaved)

    def _strip(self, style: str, text: QLabel, verb: str, handler: Handler) -> QWidget:
        layout = row((text, 1), button(verb, handler))
        layout.setContentsMargins(16, 4, 16, 4)
        strip = panel(layout, style)
        strip.hide()
        return strip

    def _show_problem(self, text: str) -> None:
        self.problem.setText(text)
        self._problem.setVisible(text != LOCKED)  # that one has a strip of its own
        QApplication.beep()

    def clear_problem(self) -> None:
        self._problem.hide()

    def _moved_on(self) -> None:
        self._problem.hide()
        self._final.setVisible(self._workspace.results.event.is_final)

    def _show_unsaved(self) -> None:
        failures = [each.error for each in self._workspace.unsaved.values() if isinstance(each.error, StorageError)]
        if failures:
            self.unsaved.setText(
                f"{count(len(failures), 'score is', 'scores are')} kept on screen but not saved. {failures[-1]}"
            )
        self._unsaved.setVisible(bool(failures))


class StatusLine(QStatusBar):
    def __init__(self, workspace: Workspace, ask_organizer: Handler) -> None:
        super().__init__(sizeGripEnabled=False)
        self._organizer = button("", ask_organizer)
        self._organizer.setMaximumWidth(220)
        self.addPermanentWidget(self._organizer)
        workspace.organizer_changed.connect(self._show_organizer)
        self._workspace = workspace
        self.news, self.leaders = label(role="muted", wrap=False), label(wrap=False)
        for part, share in ((self.news, 3), (self.leaders, 2)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # no text may widen the window
            self.addPermanentWidget(part, share)
        self.leaders.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._show_organizer()
        workspace.told.connect(self.news.setText)
        workspace.failed.connect(self.news.setText)
        workspace.changed.connect(self._saved)
        workspace.opened.connect(self._opened)

    def _show_organizer(self) -> None:
        name = self._workspace.preferences.get("organizer")
        self._organizer.setText(f"Typing: {literal(name)}" if name else "Who is typing?")

    def _opened(self) -> None:
        self._show_organizer()
        desk = self._workspace.open_desk
        self.news.setText(f"Everything is saved as you type, in {desk.path}" if desk else "")
        QTimer.singleShot(300, self, self._show_leaders)  # after the window is up: it checks every sheet

    def _saved(self) -> None:
        self.news.setText(f"Saved. {self._workspace.desk.undo_text}")
        self._show_leaders()

    def _show_leaders(self) -> None:
        told = []
        for game in GAMES.values():
            first = [each for each in self._workspace.results.standings(game.key)[:2] if each.place == 1]
            if first:
                who = "tied" if len(first) > 1 else first[0].player.display
                told.append(f"{game.title} lead: {shortened(who, 20)}, {first[0].average}")
        self.leaders.setText("   ·   ".join(told))
