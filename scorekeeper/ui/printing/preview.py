"""A printout on screen, and sending it to a file or a printer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QProgressBar, QWidget

from scorekeeper.errors import StorageError
from scorekeeper.event.model import Event
from scorekeeper.reports.catalog import Printout, file_stem, logo_of, make_printout
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.panels import EmptyState, Notice
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, restyle, row
from scorekeeper.ui.printing import sending, sharing
from scorekeeper.ui.printing.viewer import PdfViewer
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.guests.secrecy import sharing_warnings
from scorekeeper.views.keepsakes.winners import NOT_FINAL
from scorekeeper.words import count

OnOutput = Callable[[Request, Sequence[int]], object]
_WARNINGS_SHOWN = 3
_MOST_SHOWN = 2_000  # pages; Qt reads each one's size on the window's thread
_ALWAYS_READY = "Blank sheets and the rules sheet can be printed now."
_STILL_USABLE = "It is ready to be saved or printed."


def _choices(request: Request) -> Request:
    """Saving numbered blanks moves their numbers on, which is no change of the organizer's."""
    return request._replace(numbers=tuple("#" if number else "" for number in request.numbers))


def _numbering(request: Request) -> str:
    first, last = request.numbers[0], request.numbers[-1]
    if not first:
        return ""
    return f", with sheet {first}" if first == last else f", with sheets {first} to {last}"


class Preview(QWidget):
    """Its owner gives the `save` and `print` buttons a place."""

    def __init__(self, workspace: Workspace, on_output: OnOutput = lambda *_: None) -> None:
        """`on_output` is told of each printout that is saved or printed, and of the pages that went."""
        super().__init__()
        self._workspace, self._on_output = workspace, on_output
        self._request: Request | None = None
        self._saved_in = Path()
        self._saved_from: tuple[Request, Event] | None = None
        self.printout: Printout | None = None
        self.view, self.worker = PdfViewer(self), Worker(self)
        self.empty = EmptyState("printer", "", "")
        self.warnings, self.saved = Notice(), Notice(button("Open the folder", self._open_folder))
        self.pages, self._bar = label(role="muted", wrap=False), QProgressBar()
        self._bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", self.worker.cancel, small=True)
        self._zoom = {
            steps: button(text, partial(self.view.zoom, steps), small=True, icon=icon)
            for steps, text, icon in ((-1, "Smaller", "zoom-out"), (1, "Larger", "zoom-in"))
        }
        self.save = button("&Save as PDF…", lambda: workspace.attempt(self._save))
        self.print = button("&Print…", lambda: workspace.attempt(self._print), primary=True, icon="printer")
        foot = row(self.pages, self._bar, self.cancel, STRETCH, *self._zoom.values())
        self.setLayout(column(self.saved, self.warnings, (self.view, 1), (self.empty, 1), foot))
        self.empty.hide()
        self.view.zoomed.connect(self._show_state)
        self.worker.progressed.connect(self._bar.setValue)
        self.worker.idle.connect(self._show_state)
        self.worker.failed.connect(workspace.failed)

    def invalidate(self) -> None:
        """What is on show is out of date, so it can no longer be saved or printed."""
        self.printout = None
        self.worker.cancel()
        self._show_state()
        self.pages.clear()

    def load(self, request: Request) -> None:
        desk, results = self._workspace.open_desk, self._workspace.results
        self._request, self.printout = request, None
        if self._saved_from != (_choices(request), results.event):
            self.saved.say("")
        with_logo = request._replace(logo=logo_of(desk) if desk else None)
        self._bar.setValue(0)
        self.worker.start(lambda progress: make_printout(results, with_logo, progress), self._loaded)
        self._show_state()

    def _loaded(self, printout: Printout) -> None:
        assert self._request
        self.printout, event = printout, self._workspace.results.event
        shown = not printout.why_empty and printout.pages <= _MOST_SHOWN
        self.view.setVisible(shown)
        self.empty.setVisible(not shown)
        self.empty.title.setText("Nothing to print" if printout.why_empty else "Too long to show")
        self.empty.text.setText(f"{printout.why_empty} {_ALWAYS_READY}" if printout.why_empty else _STILL_USABLE)
        if shown:
            self.view.show_pdf(printout.pdf)
        secrets = (
            sharing_warnings(event) if self._request.kind_in(event).tells_results and not printout.why_empty else []
        )
        too_soon = self._request.kind == "certificates" and not event.is_final and not printout.why_empty
        self.warnings.say("\n".join(secrets + [NOT_FINAL] * too_soon + printout.warnings[:_WARNINGS_SHOWN]))
        self._show_state()

    def _show_state(self) -> None:
        busy, pages = self.worker.busy, self.printout.pages if self.printout and not self.printout.why_empty else 0
        ready = pages > 0
        self._bar.setVisible(busy)
        self.cancel.setVisible(busy)
        self.pages.setText(count(pages, "page") if ready else "" if busy or self.printout else "Stopped")
        for control in (self.save, self.print, self.view):
            control.setEnabled(ready)
        for steps, control in self._zoom.items():
            control.setEnabled(ready and not self.view.isHidden() and self.view.can_zoom(steps))

    def _save(self) -> None:
        request, printout, desk, results = (
            self._request,
            self.printout,
            self._workspace.open_desk,
            self._workspace.results,
        )
        assert request and printout
        name = f"{file_stem(results, request.kind_in(results.event).title)}.pdf"
        if path := forms.ask_save(self, "Save as PDF", (desk.path.parent if desk else Path.home()) / name, "PDF"):
            printout.save(path)
            self._saved_in = path.parent
            self._on_output(request, range(printout.pages))
            self._saved_from = _choices(request), desk.event if desk else results.event
            self.saved.say(f"Saved {path.name}{_numbering(request)}.", "good")

    def _open_folder(self) -> None:
        sharing.open_folder(self._saved_in)

    def _print(self) -> None:
        request, printout = self._request, self.printout
        assert request and printout
        title = request.kind_in(self._workspace.results.event).title
        if not sending.has_printer():
            text = "This computer has no printer. Save the PDF on a USB stick, and print it from one that has."
            forms.Form(self, "No printer", text, ok="Save as PDF…", action=self._save).open()
        elif printer := sending.choose_printer(self, title, request.paper, printout.pages):
            if printout.pages > _MOST_SHOWN:
                self.view.show_pdf(printout.pdf)
            sent = sending.send(self, self.view.pdf, printer)
            if sent.pages:
                self._on_output(request, sent.pages)
            if sent.failed:
                after = f"stopped after {count(len(sent.pages), 'page')}" if sent.pages else "did not take the pages"
                raise StorageError(f"The printer {after}. Save the PDF and print it from another computer.")


def show_preview(parent: QWidget, workspace: Workspace, request: Request, title: str = "") -> None:
    preview, title = Preview(workspace), title or request.kind_in(workspace.results.event).title
    form = forms.Form(parent, title, "", (preview, 1), width=640)
    restyle(form.ok, "primary", False)
    for control in (preview.save, preview.print):
        form.buttons.addButton(control, QDialogButtonBox.ButtonRole.ActionRole)
    preview.load(request._replace(paper=workspace.preferences.paper))
    form.finished.connect(preview.worker.cancel)
    form.resize(640, 660)
    form.open()
