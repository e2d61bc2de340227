"""Adding photos from files, a folder or a drop."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.photos.kinds import SUFFIXES
from scorekeeper.progress import Progress
from scorekeeper.ui.kit import forms
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count

if TYPE_CHECKING:
    from scorekeeper.photos.intake import Taken

_FOLDER = "photo_folder"


class PhotoDrop(QObject):
    """One picture dropped on an open sheet is meant for it. Any other drop is left to the window."""

    def __init__(self, target: QWidget, workspace: Workspace, sheet: Callable[[], Sheet | None]) -> None:
        super().__init__(target)
        self._add = unless_final(target, workspace, lambda path: add_photos(target, workspace, [path], sheet()))
        target.setAcceptDrops(True)
        target.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls()]
        event.setAccepted(len(paths) == 1 and paths[0].suffix.lower() in SUFFIXES)
        if event.isAccepted() and event.type() == QEvent.Type.Drop:
            self._add(paths[0])
        return event.isAccepted()


def _last_folder(workspace: Workspace) -> Path:
    return Path(workspace.preferences.get(_FOLDER, str(Path.home())))


def ask_photos(parent: QWidget, workspace: Workspace) -> None:
    """The system's dialogs take files or a folder, but not both."""
    text = "No score from a photo counts until you accept it. You can also drop photos on this window."
    form = forms.Form(
        parent, "Add photos of sheets", text, ok="Choose photos…", action=lambda: choose_photos(parent, workspace)
    )
    form.add_button("Choose a folder…", lambda: _choose_folder(parent, workspace))
    form.open()


def choose_photos(parent: QWidget, workspace: Workspace, sheet: Sheet | None = None) -> None:
    kinds = f"Photos and scans ({' '.join(f'*{end} *{end.upper()}' for end in SUFFIXES)});;All files (*)"
    if chosen := QFileDialog.getOpenFileNames(parent, "Add photos", str(_last_folder(workspace)), kinds)[0]:
        workspace.preferences.set(_FOLDER, str(Path(chosen[0]).parent))
        add_photos(parent, workspace, [Path(each) for each in chosen], sheet)


def _choose_folder(parent: QWidget, workspace: Workspace) -> None:
    if folder := forms.ask_folder(parent, "Add a folder of photos", _last_folder(workspace)):
        workspace.preferences.set(_FOLDER, str(folder))
        add_photos(parent, workspace, [folder])


def add_photos(parent: QWidget, workspace: Workspace, paths: Sequence[Path], sheet: Sheet | None = None) -> None:
    """`sheet` gets those that show no other."""
    desk = workspace.desk

    def take(progress: Progress) -> list["Taken"]:
        from scorekeeper.photos.intake import take_files

        return take_files(desk, paths, progress, sheet)

    def report(taken: list["Taken"]) -> None:
        if workspace.open_desk is desk:
            (_report_one if len(taken) == 1 else _report_many)(parent, workspace, taken)

    run_with_progress(parent, "Reading the photos…", take, report, workspace.failed.emit, writes=True)


def _report_one(parent: QWidget, workspace: Workspace, taken: list["Taken"]) -> None:
    from scorekeeper.ui.photos.review import review_photo

    (one,) = taken
    if one.sheet:
        workspace.go("scores", one.sheet)
    if one.waiting:
        review_photo(parent, workspace, one.photo, one.sheet)
    elif one.photo:
        workspace.told.emit(one.message)
    else:
        workspace.failed.emit(f"{one.name}: {one.message}")


def _report_many(parent: QWidget, workspace: Workspace, taken: list["Taken"]) -> None:
    kept, waiting = sum(bool(each.photo) for each in taken), sum(each.waiting for each in taken)
    text = f"The inbox has {waiting} of them for you to review. No score counts until you do. " * bool(waiting)
    text += f"{count(len(taken) - kept, 'file')} could not be opened." * (kept < len(taken))
    lines = forms.lines(
        "Photos", [f"{each.name}: {each.message}" for each in sorted(taken, key=lambda t: bool(t.photo))]
    )
    ok, action = ("Open the inbox", lambda: workspace.go("inbox")) if waiting else ("", None)
    form = forms.Form(parent, f"Added {count(kept, 'photo')}", text, lines, ok=ok, action=action, width=640)
    form.cancel.setText("Later")
    form.open()
