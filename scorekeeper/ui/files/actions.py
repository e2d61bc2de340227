"""What the File menu does."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QLineEdit, QWidget

from scorekeeper.desk.commands import events
from scorekeeper.desk.core import Desk
from scorekeeper.errors import DamagedFileError, MissingFileError, RefusedError, ScorekeeperError, StorageError
from scorekeeper.event.names.text import clean_text
from scorekeeper.paths import EVENT_SUFFIX, safe_file_name, unused_path
from scorekeeper.photos.kinds import holds_photos
from scorekeeper.progress import Progress
from scorekeeper.ui.kit import forms
from scorekeeper.ui.photos.adding import add_photos
from scorekeeper.ui.workspace.background import write_in_background
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.preferences import events_folder, usual_folder
from scorekeeper.ui.workspace.state import Workspace

if TYPE_CHECKING:
    from scorekeeper.exchange.plan.preview import Preview

_EVENTS = f"Scorekeeper events (*{EVENT_SUFFIX})"
_SPREADSHEET_NAMES = ("*.csv", "*.tsv", "*.txt", "*.xlsx", "*.xls", "*.ods")
_SPREADSHEETS = f"Spreadsheets ({' '.join(_SPREADSHEET_NAMES)})"
T = TypeVar("T")


def _read(path: Path, organizer: str) -> Desk | ScorekeeperError:
    if f"*{path.suffix.lower()}" in _SPREADSHEET_NAMES:
        advice = "To take in a spreadsheet, use File > Import in an event."
        return RefusedError(f"{path.name} is not a Scorekeeper event. {advice}")
    try:
        return Desk(path, organizer)
    except ScorekeeperError as error:
        return error


class FileActions:
    """Imports its heavier helpers on use, which keeps the launch quick."""

    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace

    @property
    def _folder(self) -> Path:
        return self._workspace.open_desk.path.parent if self._workspace.open_desk else usual_folder()

    def back_up(self) -> None:
        """Waits for it, as quitting must."""
        if self._workspace.open_desk:
            self._workspace.attempt(self._workspace.desk.back_up)

    def _in_background(self, title: str, job: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        write_in_background(self._window, self._workspace, title, job, then)

    def leave_event(self, then: Callable[[], object]) -> None:
        """Asks first if anything typed has not been saved."""

        def leave() -> None:
            self._workspace.forget_unsaved()
            self._workspace.unsaved_changed.emit()
            then()

        self._workspace.finishing.emit()
        if not (not_saved := self._workspace.not_saved()):
            leave()
            return
        lost = forms.lines("Not saved", not_saved)
        form = forms.Form(
            self._window, "Leave anyway?", "These would be lost.", lost, ok="Leave and lose them", action=leave
        )
        form.cancel.setDefault(True)
        form.open()

    def _switch(self, desk: Desk | None) -> None:
        def switch() -> None:
            left = self._workspace.open_desk
            self._workspace.use(desk)
            if left and not (desk and desk.path == left.path):  # after a restore, it holds what was given up
                self._in_background("Backing up…", lambda _: left.back_up(), lambda _: None)

        self.leave_event(switch)

    def _new_path(self, name: str) -> Path:
        return unused_path(events_folder(), safe_file_name(name), EVENT_SUFFIX)

    def _fetch(self, title: str, job: Callable[[str], T], then: Callable[[T], object]) -> None:
        """Makes or reads an event, given the organizer."""
        organizer = self._workspace.preferences.organizer
        run_with_progress(self._window, title, lambda _: job(organizer), then, self._workspace.failed.emit)

    def create(self, name: str) -> None:
        name = clean_text(name, "The event's name")  # refused here, so that its form stays open
        self._fetch("Making the event…", partial(events.create_event, self._new_path(name), name), self._switch)

    def new(self) -> None:
        text = "It is saved as you work, so there is no Save button."
        form = forms.ask_text(self._window, "New event", text, "Name of the event", "", "Create", self.create)
        if self._workspace.open_desk:
            (name,) = form.findChildren(QLineEdit)
            form.add_button("Start from this event…", lambda: self._sequel(name.text()))

    def _sequel(self, name: str) -> None:
        from scorekeeper.ui.players.sequel import ask_sequel

        ask_sequel(self._window, self._workspace, name, self._new_path, self._switch)

    def sample(self) -> None:
        self._fetch("Making the sample…", partial(events.create_sample, self._new_path("Sample week")), self._switch)

    def choose_and_open(self) -> None:
        if path := forms.ask_open(self._window, "Open an event", self._folder, _EVENTS):
            self.open(path)

    def open(self, path: Path) -> None:
        self._fetch(f"Opening {path.name}…", partial(_read, path), partial(self._show_opened, path))

    def open_at_launch(self, path: Path) -> None:
        """There is no window to keep lively yet."""
        self._show_opened(path, _read(path, self._workspace.preferences.organizer))

    def _show_opened(self, path: Path, outcome: Desk | ScorekeeperError) -> None:
        if isinstance(outcome, Desk):
            self._switch(outcome)
        elif isinstance(outcome, DamagedFileError | MissingFileError):
            from scorekeeper.ui.files.restoring import offer_backup

            offer_backup(self._window, self._workspace, path, str(outcome), self._switch)
        else:
            forms.tell(self._window, "The event cannot be opened", str(outcome))

    def close(self) -> None:
        self._switch(None)

    def choose_and_import(self) -> None:
        if path := forms.ask_open(self._window, "Import players or scores", self._folder, _SPREADSHEETS):
            self.import_files([path])

    def import_files(self, paths: Sequence[Path]) -> None:
        def read(progress: Progress) -> "Preview":
            from scorekeeper.exchange.plan.preview import first_look  # loading it would pause the window

            return first_look(paths, self._workspace.desk.event, progress)

        def show(preview: "Preview") -> None:
            from scorekeeper.ui.importing.dialog import ImportWindow

            ImportWindow(self._window, self._workspace, paths, preview).open()

        refused = partial(forms.tell, self._window, "Nothing was imported")
        reading = partial(run_with_progress, self._window, "Reading the file…", read, show, refused)
        unless_final(self._window, self._workspace, reading)()

    def export(self, suffix: str) -> None:
        from scorekeeper.exchange.export import export_event

        desk = self._workspace.desk
        if path := forms.ask_save(self._window, "Export", desk.path.with_suffix(suffix), "Spreadsheet"):
            results = desk.results
            undecided = " Sheets that the laptops disagree about are marked as disputed." * bool(desk.event.conflicts)
            told = f"Exported to {path}.{undecided}"
            self._in_background(
                "Exporting…", lambda _: export_event(results, path), lambda _: self._workspace.told.emit(told)
            )

    def save_copy(self) -> None:
        from scorekeeper.desk.copies import save_copy

        desk = self._workspace.desk
        suggested = desk.path.with_stem(f"{desk.path.stem} - {safe_file_name(desk.organizer)}")
        if path := forms.ask_save(self._window, "Save a copy", suggested, "Scorekeeper event"):
            self._workspace.finishing.emit()
            self._in_background("Saving a copy…", lambda _: save_copy(desk, path), lambda _: self._copied(path))

    def _copied(self, path: Path) -> None:
        unsaved = any(isinstance(typed.error, StorageError) for typed in self._workspace.unsaved.values())
        if unsaved or self._workspace.desk.trouble:
            self._carry_on_in(path)
        self._workspace.told.emit(f"Saved a copy as {path}. If that is a USB stick, eject it before you pull it out.")

    def _carry_on_in(self, copy: Path) -> None:
        """The open file cannot be written, so the scores waiting for it go into the copy, which takes its place."""
        waiting = dict(self._workspace.unsaved)
        self._workspace.use(Desk(copy, self._workspace.preferences.organizer))
        self._workspace.unsaved.update(waiting)
        self._workspace.retry_unsaved()
        forms.tell(self._window, "You are now working in the copy", f"All of your work is in {copy}.")

    def choose_and_merge(self) -> None:
        if path := forms.ask_open(self._window, "Merge the other laptop's copy", self._folder, _EVENTS):
            self.merge(path)

    def merge(self, path: Path, *, only_a_copy: bool = True) -> None:
        from scorekeeper.desk.merging import MergeReport, OtherEventError, merge_file
        from scorekeeper.ui.files.conflicts import show_merged

        desk = self._workspace.desk

        def merge(progress: Progress) -> MergeReport | str:
            try:
                return merge_file(desk, path, only_a_copy=only_a_copy, progress=progress)
            except OtherEventError as doubt:
                return f"{doubt} Its games would count here."

        def merged(report: MergeReport | str) -> None:
            if isinstance(report, MergeReport):
                show_merged(self._window, desk, f"Merged {path.name}: {report.summary}.", report)
                return
            anyway = partial(self.merge, path, only_a_copy=False)
            form = forms.Form(self._window, "Merge another event?", report, ok="Merge it anyway", action=anyway)
            form.cancel.setDefault(True)
            form.open()

        self._workspace.finishing.emit()
        unless_final(self._window, self._workspace, lambda: self._in_background("Merging…", merge, merged))()

    def restore(self) -> None:
        from scorekeeper.ui.files.restoring import show_backups

        desk = self._workspace.open_desk

        def show(_: object) -> None:
            show_backups(self._window, self._workspace, self._switch)

        def back_up(_: Progress) -> None:
            if desk:
                with suppress(StorageError):  # the earlier backups must stay within reach
                    desk.back_up()

        self.leave_event(lambda: self._in_background("Backing up…", back_up, show))

    def dropped(self, paths: Sequence[Path]) -> None:
        first = paths[0]
        if first.suffix.lower() != EVENT_SUFFIX:
            if self._workspace.open_desk and all(map(holds_photos, paths)):
                unless_final(self._window, self._workspace, add_photos)(self._window, self._workspace, paths)
            elif self._workspace.open_desk:
                self.import_files(paths)
            else:
                forms.tell(self._window, "No event is open", "Make or open an event, and then drop the file again.")
        elif not self._workspace.open_desk:
            self.open(first)
        else:
            text = "Bring its work into this event, or open it by itself?"
            form = forms.Form(self._window, first.name, text, ok="Merge it in", action=lambda: self.merge(first))
            form.add_button("Open it", lambda: self.open(first))
            form.open()
