"""Watching the open file: following it, backing it up, and speaking up if it is replaced, damaged or gone."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal

from scorekeeper.desk.copies import BACKUP_SECONDS, FIRST_BACKUP_SECONDS, Backup, backups_ahead, leave_out
from scorekeeper.desk.core import Desk, Trouble
from scorekeeper.errors import MissingFileError, NewerFormatError, ReplacedError, StorageError
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.widgets import button
from scorekeeper.ui.workspace.background import write_in_background
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import moment

if TYPE_CHECKING:
    from scorekeeper.desk.merging import MergeReport
    from scorekeeper.desk.recovery import Recovery

_WATCH_MS, _FIRST_BACKUP_MS, _BACKUP_MS = 1_000, FIRST_BACKUP_SECONDS * 1_000, BACKUP_SECONDS * 1_000


class FileWatcher(Notice):
    """A strip that shows only while something is wrong with the file."""

    spoke = Signal()

    def __init__(self, workspace: Workspace) -> None:
        self._mend = button("", self._recover, primary=True)
        self._give_way = button("Use the other copy", self._use_the_file)
        self._move = button("Save it elsewhere…", lambda: workspace.file_requested.emit(lambda it: it.save_copy()))
        self._bring = button("Bring it back", lambda: unless_final(self, workspace, self._bring_back)(), primary=True)
        self._leave = button("Leave it out", self._leave_out)
        self._buttons = self._mend, self._give_way, self._move, self._bring, self._leave
        super().__init__(*self._buttons)
        self._ahead: list[Backup] = []
        self._workspace, self._backups, self._watcher = workspace, Worker(self), Worker(self)
        self._backups.failed.connect(workspace.failed)
        self._watcher.failed.connect(workspace.failed)
        for interval, handler in ((_WATCH_MS, self.watch), (_BACKUP_MS, self.back_up)):
            timer = QTimer(self, interval=interval)
            timer.timeout.connect(handler)
            timer.start()
        workspace.opened.connect(self._opened)
        workspace.failed.connect(self._show)
        workspace.unsaved_changed.connect(self._show)

    @property
    def _minded(self) -> Desk | None:
        return None if self._workspace.restoring else self._workspace.open_desk

    def _opened(self) -> None:
        self._backups.cancel()
        self._found([])
        QTimer.singleShot(_FIRST_BACKUP_MS, self, self.back_up)

    def back_up(self) -> None:
        if (desk := self._minded) and not self._backups.busy:
            self._backups.start(lambda _: _backed_up(desk), self._found)

    def _found(self, ahead: list[Backup]) -> None:
        self._ahead = ahead
        self._show()

    def watch(self) -> None:
        """Notices what another window or a command has written."""
        if (desk := self._minded) and not self._watcher.busy:
            self._watcher.start(lambda _: _catch_up(desk), lambda _: self._show())

    def _show(self) -> None:
        desk, text, offered = self._workspace.open_desk, "", []
        if desk and (trouble := desk.trouble):
            text = _explained(trouble, desk.path)
            if isinstance(trouble.error, ReplacedError):
                self._mend.setText("Merge the two")
                offered = [self._mend, self._give_way]
            elif isinstance(trouble.error, MissingFileError):
                self._mend.setText("Put it back")
                offered = [self._mend, self._move] if desk.path.parent.exists() else [self._move]
            elif not isinstance(trouble.error, NewerFormatError):
                self._mend.setText("Repair it")
                offered = [self._mend, self._move]
        elif desk and self._ahead:
            when, offered = moment(self._ahead[0].taken.isoformat()), [self._bring, self._leave]
            text = f"This looks like an older copy of the event. It lacks work that is in the backup of {when}."
        for each in self._buttons:
            each.setVisible(each in offered)
        if text != self.words.text():
            self.say(text, "bad")
            self.spoke.emit()

    def _recover(self) -> None:
        from scorekeeper.desk.recovery import recover

        desk = self._workspace.desk
        write_in_background(self, self._workspace, "Putting the event back…", lambda _: recover(desk), self._recovered)

    def _recovered(self, recovery: "Recovery") -> None:
        from scorekeeper.ui.files.conflicts import show_merged

        self._workspace.retry_unsaved()
        self._show()
        kept = f" The file that was in its place is kept as {recovery.kept.name}." if recovery.kept else ""
        if report := recovery.merged:
            told = f"All of your work is back. From the other copy: {report.summary}.{kept}"
            show_merged(self.window(), self._workspace.desk, told, report)
        else:
            forms.tell(self.window(), "The event is back", f"All of your work is saved.{kept} {recovery.not_merged}")

    def _bring_back(self) -> None:
        from scorekeeper.desk.recovery import bring_back
        from scorekeeper.ui.files.conflicts import show_merged

        desk, ahead = self._workspace.desk, self._ahead[0]

        def merged(report: "MergeReport") -> None:
            self._found(backups_ahead(desk.path))
            show_merged(self.window(), desk, f"From the backup: {report.summary}.", report)

        write_in_background(self, self._workspace, "Merging…", lambda _: bring_back(desk, ahead), merged)

    def _leave_out(self) -> None:
        leave_out(self._ahead[0])
        self._found(self._ahead[1:])
        self._workspace.told.emit("That backup is kept, under File > Restore a backup.")

    def _use_the_file(self) -> None:
        from scorekeeper.desk.recovery import use_the_file

        def use() -> None:
            desk, title = self._workspace.desk, "Opening the other copy…"
            write_in_background(self, self._workspace, title, lambda _: use_the_file(desk), lambda _: self._show())

        text = "The work that it lacks will then be only in a backup, under File > Restore a backup."
        form = forms.Form(self.window(), "Use the other copy?", text, ok="Use it", action=use)
        form.cancel.setDefault(True)
        form.open()


def _catch_up(desk: Desk) -> None:
    with suppress(StorageError):  # the strip shows the desk's trouble
        desk.refresh(wait=False)


def _backed_up(desk: Desk) -> list[Backup]:
    desk.back_up()
    return backups_ahead(desk.path)


def _explained(trouble: Trouble, path: Path) -> str:
    if isinstance(trouble.error, NewerFormatError):
        return f"{trouble.error} Nothing more can be saved from this window."
    what = trouble.error if isinstance(trouble.error, ReplacedError) else "The event's file has been damaged."
    if isinstance(trouble.error, MissingFileError):
        what = f"{path.name} has been moved or deleted, or its USB stick is out."
    safe = "Your work is safe in a backup." if trouble.backup else "Your work is only in this window, so keep it open."
    return f"{what} {safe}"
