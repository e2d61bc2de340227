"""The strips above the page: what went wrong, what is unsaved, and that the event is locked."""

from PySide6.QtWidgets import QApplication, QWidget

from scorekeeper.desk.guards import LOCKED
from scorekeeper.errors import StorageError
from scorekeeper.ui.files.file_watcher import FileWatcher
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.widgets import button, column
from scorekeeper.ui.workspace.locking import ask_to_reopen
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.words import count


class Banners(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.problem = Notice(button("Dismiss", self.clear_problem))
        self.unsaved = Notice(button("Try again", workspace.retry_unsaved))
        self._final = Notice(button("Reopen…", lambda: ask_to_reopen(self, workspace)))
        self.file = FileWatcher(workspace)
        self.file.spoke.connect(self._fit)
        layout = column(self.file, self.problem, self.unsaved, self._final, spacing=Space.TIGHT)
        layout.setContentsMargins(Space.PAGE, Space.NEAR, Space.PAGE, 0)
        self.setLayout(layout)
        self.hide()
        workspace.failed.connect(self._show_problem)
        workspace.moved_on.connect(self.clear_problem)
        workspace.changed.connect(self._moved_on)
        workspace.opened.connect(self._moved_on)
        workspace.unsaved_changed.connect(self._show_unsaved)

    def _say(self, notice: Notice, text: str, tone: str = "bad") -> None:
        if text != notice.words.text():
            notice.say(text, tone)
            self._fit()

    def _fit(self) -> None:
        self.setVisible(not all(each.isHidden() for each in (self.file, self.problem, self.unsaved, self._final)))

    def _show_problem(self, text: str) -> None:
        self._say(self.problem, "" if text == LOCKED else text)  # that one has a strip of its own
        QApplication.beep()

    def clear_problem(self) -> None:
        self._say(self.problem, "")

    def _moved_on(self) -> None:
        self.clear_problem()
        final = self._workspace.results.event.is_final
        self._say(self._final, "The results are final, and the event is locked." if final else "", "good")

    def _show_unsaved(self) -> None:
        failures = [each.error for each in self._workspace.unsaved.values() if isinstance(each.error, StorageError)]
        scores = count(len(failures), "score is", "scores are")
        self._say(self.unsaved, f"{scores} kept on screen but not saved. {failures[-1]}" if failures else "")
