"""Going back to a backup."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.copies import Backup, describe_backup, list_backups, newest_good_backup, restore_backup
from scorekeeper.errors import RefusedError
from scorekeeper.paths import EVENT_SUFFIX, unused_path
from scorekeeper.ui.kit.forms import Form, tell
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import tick_box
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.preferences import events_folder
from scorekeeper.words import moment

_READING = "Reading…"
Opener = Callable[[Path], object]


def _restore(parent: QWidget, backup: Backup, target: Path, then_open: Opener) -> None:
    kept = restore_backup(backup, target)
    then_open(target)
    was = f"\n\nThe file as it was before is kept as {kept}." if kept else f"\n\nIt is now in {target}."
    tell(parent, "Restored", f"This is the event as it was on {moment(backup.taken.isoformat())}.{was}")


def offer_backup(parent: QWidget, path: Path, problem: str, then_open: Opener) -> None:
    """For a file that is damaged or gone."""
    found = newest_good_backup(path) if path.parent.exists() else None
    if found is None:
        tell(
            parent,
            "The event cannot be opened",
            f"{problem}\n\nIf it was moved or renamed, try File > Restore a backup.",
        )
        return
    backup, contents = found
    text = f"{problem}\n\nThe newest good backup is from {moment(backup.taken.isoformat())}.\n{contents}"
    text += "\n\nThe damaged file will be kept." if path.exists() else "\n\nIf you moved the file, cancel and open it."
    Form(
        parent, "Restore the backup?", text, ok="Restore", action=lambda: _restore(parent, backup, path, then_open)
    ).open()


def show_backups(parent: QWidget, open_path: Path | None, then_open: Opener) -> None:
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

    def restore() -> None:
        if not (backup := table.current):
            raise RefusedError("Pick a backup first.")
        if open_path and open_path.parent.exists() and backup in list_backups(open_path):
            target = open_path
        else:
            target = unused_path(
                events_folder(), f"{backup.path.parent.name.rpartition(' ')[0]} restored", EVENT_SUFFIX
            )
        _restore(parent, backup, target, then_open)

    text = "Nothing is thrown away: the present file is kept beside the restored one."
    Form(parent, "Restore a backup", text, (table, 1), every, ok="Restore", action=restore, width=900).open()
