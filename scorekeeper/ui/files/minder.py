"""Minding the open file: following it, backing it up, and speaking up if it is replaced or damaged."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal

from scorekeeper.desk.core import Trouble
from scorekeeper.errors import NewerFormatError, ReplacedError, StorageError
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.widgets import button
from scorekeeper.ui.workspace.jobs import Worker, run_with_progress
from scorekeeper.ui.workspace.saving import retry_unsaved
from scorekeeper.ui.workspace.state import Workspace

if TYPE_CHECKING:
    from scorekeeper.desk.recovery import Recovery

_WATCH_MS, _FIRST_BACKUP_MS, _BACKUP_MS = 1_000, 2_000, 5 * 60_000


class FileMinder(Notice):
    """A strip that shows only while something is wrong with the file."""

    spoke = Signal()

    def __init__(self, workspace: Workspace) -> None:
        self._mend = button("", self._recover, primary=True)
        self._give_way = button("Use the other copy", self._use_the_file)
        super().__init__(self._mend, self._give_way)
        self._workspace, self._backups = workspace, Worker(self)
        self._backups.failed.connect(workspace.failed)
        for interval, handler in ((_WATCH_MS, self.watch), (_BACKUP_MS, self.back_up)):
            timer = QTimer(self, interval=interval)
            timer.timeout.connect(handler)
            timer.start()
        workspace.opened.connect(self._opened)
        workspace.failed.connect(self._show)
        workspace.unsaved_changed.connect(self._show)

    def _opened(self) -> None:
        self._show()
        QTimer.singleShot(_FIRST_BACKUP_MS, self, self.back_up)

    def back_up(self) -> None:
        if (desk := self._workspace.open_desk) and not self._backups.busy:
            self._backups.start(lambda _: desk.back_up(), lambda _: None)

    def watch(self) -> None:
        """Notices what another window or a command has written. A missing file is reported at the next write."""
        if desk := self._workspace.open_desk:
            with suppress(StorageError):
                desk.refresh(wait=False)
        self._show()

    def _show(self) -> None:
        trouble = self._workspace.open_desk.trouble if self._workspace.open_desk else None
        text = _explained(trouble) if trouble else ""
        if text != self.words.text():
            replaced = bool(trouble and isinstance(trouble.error, ReplacedError))
            self._mend.setText("Merge the two" if replaced else "Repair it")
            self._mend.setHidden(not trouble or isinstance(trouble.error, NewerFormatError))
            self._give_way.setVisible(replaced)
            self.say(text, "bad")
            self.spoke.emit()

    def _recover(self) -> None:
        from scorekeeper.desk.recovery import recover

        desk, failed = self._workspace.desk, self._workspace.failed.emit
        run_with_progress(
            self, "Putting the event back…", lambda _: recover(desk), self._recovered, failed, writes=True
        )

    def _recovered(self, recovery: "Recovery") -> None:
        from scorekeeper.ui.files.conflicts import show_merged

        retry_unsaved(self._workspace)
        self._show()
        kept = f" The file that was in its place is kept as {recovery.kept.name}." if recovery.kept else ""
        if report := recovery.merged:
            told = f"All of your work is back. From the other copy: {report.summary}.{kept}"
            show_merged(self.window(), self._workspace.desk, told, report)
        else:
            forms.tell(self.window(), "The event is back", f"All of your work is saved.{kept} {recovery.not_merged}")

    def _use_the_file(self) -> None:
        from scorekeeper.desk.recovery import use_the_file

        def use() -> None:
            use_the_file(self._workspace.desk)
            self._show()

        text = "The work that it lacks will then be only in a backup, under File > Restore a backup."
        form = forms.Form(self.window(), "Use the other copy?", text, ok="Use it", action=use)
        form.cancel.setDefault(True)
        form.open()


def _explained(trouble: Trouble) -> str:
    if isinstance(trouble.error, NewerFormatError):
        return f"{trouble.error} Nothing more can be saved from this window."
    what = trouble.error if isinstance(trouble.error, ReplacedError) else "The event's file has been damaged."
    safe = "Your work is safe in a backup." if trouble.backup else "Your work is only in this window, so keep it open."
    return f"{what} {safe}"
