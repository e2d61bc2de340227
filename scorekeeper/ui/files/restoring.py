"""Going back to a backup."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.copies import Backup, describe_backup, list_backups, newest_good_backup, restore_backup
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.paths import EVENT_SUFFIX, unused_path
from scorekeeper.progress import Progress
from scorekeeper.ui.kit.forms import tell
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import tick_box
from scorekeeper.ui.workspace.jobs import Worker, run_with_progress
from scorekeeper.ui.workspace.preferences import events_folder
from scorekeeper.ui.workspace.saving_form import SavingForm
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import moment

_READING = "Reading…"
Opener = Callable[[Desk], object]


def _restore(form: SavingForm, workspace: Workspace, backup: Backup, target: Path, then_open: Opener) -> bool:
    window, organizer = form.parentWidget(), workspace.preferences.organizer
    assert window

    def restored(outcome: tuple[Path | None, Desk]) -> None:
        kept, desk = outcome
        then_open(desk)
        was = f"\n\nThe file as it was before is kept as {kept}." if kept else f"\n\nIt is now in {target}."
        tell(window, "Restored", f"This is the event as it was on {moment(backup.taken.isoformat())}.{was}")

    def ended() -> None:
        workspace.restoring = False

    workspace.restoring = True
    form.saver.idle.connect(ended)
    form.save(lambda: (restore_backup(backup, target), Desk(target, organizer)), restored)
    return False


def offer_backup(parent: QWidget, workspace: Workspace, path: Path, problem: str, then_open: Opener) -> None:
    """For a file that is damaged or gone."""

    def look(_: Progress) -> tuple[Backup, str] | None:
        return newest_good_backup(path) if path.parent.exists() else None

    def offer(found: tuple[Backup, str] | None) -> None:
        if found is None:
            advice = "If it was moved or renamed, try File > Restore a backup."
            tell(parent, "The event cannot be opened", f"{problem}\n\n{advice}")
            return
        backup, contents = found
        newest = f"The newest good backup is from {moment(backup.taken.isoformat())}.\n{contents}"
        advice = "The damaged file will be kept." if path.exists() else "If you moved the file, cancel and open it."
        form = SavingForm(parent, "Restore the backup?", f"{problem}\n\n{newest}\n\n{advice}", ok="Restore")
        form.action = lambda: _restore(form, workspace, backup, path, then_open)
        form.open()

    run_with_progress(parent, "Looking for a backup…", look, offer, workspace.failed.emit)


def show_backups(parent: QWidget, workspace: Workspace, then_open: Opener) -> None:
    open_path = workspace.open_desk.path if workspace.open_desk else None
    contents: dict[Backup, str] = {}

    def cells(backup: Backup) -> tuple[str, str, str]:
        """Only a row that is drawn has its backup opened, in the background."""
        if backup not in contents:
            contents[backup] = _READING
            read_next()
        return moment(backup.taken.isoformat()), backup.reason, contents[backup]

    def read_next() -> None:
        if not reader.busy and (backup := next((b for b, told in contents.items() if told == _READING), None)):
            reader.start(lambda _: describe_backup(backup), partial(show_contents, backup))

    def show_contents(backup: Backup, told: str | None) -> None:
        contents[backup] = told or "Damaged: cannot be used"
        if backup in table.items:
            table.redraw(table.items.index(backup))
        read_next()

    table: Table[Backup] = Table(
        "Backups",
        {"When": 160, "Why": 150, "What it holds": 0},
        cells,
        empty="There are no backups yet. They are made by themselves as you work.",
        lines=2,
    )
    reader = Worker(table)
    table.setMinimumHeight(320)
    every = tick_box("Show the backups of every event", not open_path)
    every.setEnabled(bool(open_path))
    every.toggled.connect(lambda so: table.show_items(list_backups(None if so else open_path)))
    table.show_items(list_backups(open_path))

    def restore() -> bool:
        if not (backup := table.current):
            raise RefusedError("Pick a backup first.")
        if open_path and open_path.parent.exists() and backup in list_backups(open_path):
            target = open_path
        else:
            target = unused_path(
                events_folder(), f"{backup.path.parent.name.rpartition(' ')[0]} restored", EVENT_SUFFIX
            )
        return _restore(form, workspace, backup, target, then_open)

    text = "Nothing is thrown away: the present file is kept beside the restored one."
    form = SavingForm(parent, "Restore a backup", text, (table, 1), every, ok="Restore", width=900)
    form.action = restore
    form.open()
