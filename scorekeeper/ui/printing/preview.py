"""A printout on screen, and sending it to a file or a printer."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QProgressBar, QWidget

from scorekeeper.errors import StorageError
from scorekeeper.reports.catalog import Printout, file_name, make_printout
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, row, show_text
from scorekeeper.ui.printing import sending
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count

OnOutput = Callable[[Request, Sequence[int]], object]


class Preview(QWidget):
    def __init__(self, workspace: Workspace, on_output: OnOutput = lambda *_: None) -> None:
        """`on_output` is told of each printout that is saved or printed, and of the pages that went."""
        super().__init__()
        self._workspace, self._on_output = workspace, on_output
        self._request: Request | None = None
        self.printout: Printout | None = None
        # Qt deletes children in order, and the view's drawing thread must stop before its document goes.
        self.view = QPdfView(self, pageMode=QPdfView.PageMode.MultiPage, zoomMode=QPdfView.ZoomMode.FitToWidth)
        self.worker, self.document, self._source = Worker(self), QPdfDocument(self), QBuffer(self)
        self.view.setAccessibleName("Preview")
        self.view.setDocument(self.document)
        self.view.setMinimumSize(420, 300)
        self.pages, self.warnings, self._bar = label(role="muted", wrap=False), label(role="warning"), QProgressBar()
        self._bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", self.worker.cancel)
        self.save = button("&Save as PDF…", lambda: workspace.attempt(self._save))
        self.print = button("&Print…", lambda: workspace.attempt(self._print), primary=True)
        self.setLayout(
            column(
                row(self.pages, self._bar, self.cancel, STRETCH, self.save, self.print), self.warnings, (self.view, 1)
            )
        )
        self.warnings.hide()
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
        self._request, self.printout, results = request, None, self._workspace.results
        self._bar.setValue(0)
        self.worker.start(lambda progress: make_printout(results, request, progress), self._loaded)
        self._show_state()

    def _loaded(self, printout: Printout) -> None:
        self.printout = printout
        self.document.close()
        self._source.close()
        self._source.setData(QByteArray(printout.pdf))
        self._source.open(QBuffer.OpenModeFlag.ReadOnly)
        self.document.load(self._source)
        self.view.verticalScrollBar().setValue(0)
        show_text(self.warnings, "\n".join(printout.warnings[:4]))
        self._show_state()

    def _show_state(self) -> None:
        self._bar.setVisible(self.worker.busy)
        self.cancel.setVisible(self.worker.busy)
        self.pages.setText(
            count(self.document.pageCount(), "page") if self.printout else "" if self.worker.busy else "Stopped"
        )
        for control in (self.save, self.print, self.view):
            control.setEnabled(bool(self.printout))

    def _save(self) -> None:
        request, printout, desk = self._request, self.printout, self._workspace.open_desk
        assert request and printout
        suggested = (desk.path.parent if desk else Path.home()) / file_name(self._workspace.results, request)
        if path := forms.ask_save(self, "Save as PDF", suggested, "PDF"):
            printout.save(path)
            self._on_output(request, range(self.document.pageCount()))
            self._workspace.told.emit(f"Saved {path}.")

    def _print(self) -> None:
        request = self._request
        assert request
        if not sending.has_printer():
            text = "This computer has no printer. Save the PDF on a USB stick, and print it from one that has."
            forms.Form(self, "No printer", text, ok="Save as PDF…", action=self._save).open()
        elif printer := sending.choose_printer(self, request, self.document.pageCount()):
            sent = sending.send(self, self.document, printer)
            if sent.pages:
                self._on_output(request, sent.pages)
            if sent.failed:
                after = f"stopped after {count(len(sent.pages), 'page')}" if sent.pages else "did not take the pages"
                raise StorageError(f"The printer {after}. Save the PDF and print it from another computer.")


def show_preview(parent: QWidget, workspace: Workspace, request: Request) -> None:
    preview = Preview(workspace)
    preview.load(request._replace(paper=workspace.preferences.paper))
    form = forms.Form(parent, request.title, "", (preview, 1), width=760)
    form.finished.connect(preview.worker.cancel)
    form.resize(760, 620)
    form.open()
