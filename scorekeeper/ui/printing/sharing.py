"""Getting the results out of the window: to the clipboard, a web page or a folder."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QWidget

from scorekeeper.paths import safe_file_name, unused_path
from scorekeeper.progress import Progress
from scorekeeper.reports.catalog import Batch, file_stem, logo_of
from scorekeeper.ui.kit import forms
from scorekeeper.ui.printing.standings_picture import standings_picture
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.guests.secrecy import sharing_warnings
from scorekeeper.views.keepsakes.chat import ChatStandings, chat_standings
from scorekeeper.views.keepsakes.winners import NOT_PLAYED, contests
from scorekeeper.words import count


def open_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))


def _after_any_warning(parent: QWidget, workspace: Workspace, ok: str, action: Callable[[], object]) -> None:
    if warnings := sharing_warnings(workspace.results.event):
        forms.Form(parent, "The standings are secret", " ".join(warnings), ok=ok, action=action).open()
    else:
        action()


def copy_standings(parent: QWidget, workspace: Workspace, *, picture: bool, game: str = "", group: str = "") -> None:
    """Of every game, unless one is named."""

    def copy(standings: ChatStandings) -> None:
        if not standings.tables:
            workspace.failed.emit(f"{NOT_PLAYED} There is nothing to copy.")
            return
        if picture:
            QGuiApplication.clipboard().setImage(standings_picture(standings))
        else:
            QGuiApplication.clipboard().setText(standings.text)
        workspace.told.emit(f"Copied the standings as {'a picture' if picture else 'text'}. Paste it into the chat.")

    def start() -> None:
        results = workspace.results
        run_with_progress(
            parent, "Copying…", lambda _: chat_standings(results, game, group), copy, workspace.failed.emit
        )

    _after_any_warning(parent, workspace, "Copy them anyway", start)


def _tell_saved(parent: QWidget, text: str, folder: Path, details: Sequence[str] = ()) -> None:
    form = forms.Form(parent, "Saved", text, *[forms.lines("Details", details)] if details else [])
    form.add_button("Open the folder", lambda: open_folder(folder))
    form.open()


def save_results_page(parent: QWidget, workspace: Workspace) -> None:
    def write(path: Path) -> None:
        results, logo = workspace.results, logo_of(workspace.desk)

        def job(progress: Progress) -> bool:
            from scorekeeper.reports.results_page.publishing import publish

            if played := bool(contests(results)):
                publish(results, logo, path, progress)
            return played

        def done(saved: bool) -> None:
            if saved:
                text = f"Send {path.name} by chat or email. It opens on any phone, and needs no internet."
                _tell_saved(parent, text, path.parent)
            else:
                workspace.failed.emit(f"{NOT_PLAYED} The page would be empty, so it was not saved.")

        run_with_progress(parent, "Making the results page…", job, done, workspace.failed.emit)

    def ask() -> None:
        suggested = workspace.desk.path.parent / f"{file_stem(workspace.results, 'Results')}.html"
        if path := forms.ask_save(parent, "Save the results page", suggested, "Web page"):
            write(path)

    _after_any_warning(parent, workspace, "Save it anyway", ask)


def save_folder(parent: QWidget, workspace: Workspace, what: str, save: Callable[[Path, Progress], Batch]) -> None:
    """`save` runs off the window's thread."""
    if place := forms.ask_folder(parent, f"Where should the folder of {what} go?", workspace.desk.path.parent):
        folder = unused_path(place, f"{safe_file_name(workspace.results.event.name)} {what}", "")

        def done(batch: Batch) -> None:
            text = f"{count(len(batch.files), 'PDF file is', 'PDF files are')} in {folder}."
            _tell_saved(parent, text, folder, batch.warnings + batch.left_out)

        run_with_progress(parent, f"Making the {what}…", lambda step: save(folder, step), done, workspace.failed.emit)
