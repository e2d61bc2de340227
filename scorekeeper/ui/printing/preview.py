"""A printout on screen, and sending it to a file or a printer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressBar, QWidget

from scorekeeper.errors import StorageError
from scorekeeper.reports.catalog import Printout, file_name, make_printout
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, row, show_text
from scorekeeper.ui.workspace.jobs import Worker, progress_dialog
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count

_PRINT_DPI = 300


def choose_printer(parent: QWidget, printer: QPrinter) -> bool:
    return bool(QPrintDialog(printer, parent).exec())


class Preview(QWidget):
    def __init__(self, workspace: Workspace, on_output: Callable[[Request], object] = lambda _: None) -> None:
        """`on_output` is told of each printout that is saved or printed."""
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
            self._on_output(request)
            self._workspace.told.emit(f"Saved {path}.")

    def _print(self) -> None:
        request = self._request
        assert request
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(
            QPageSize(QPageSize.PageSizeId.A4 if request.paper == "a4" else QPageSize.PageSizeId.Letter)
        )
        printer.setFullPage(True)
        printer.setPageMargins(QMarginsF())
        printer.setDocName(request.title)
        if choose_printer(self, printer) and self._send(printer):
            self._on_output(request)

    def _send(self, printer: QPrinter) -> bool:
        first, last = (
            printer.fromPage() or 1,
            min(printer.toPage() or self.document.pageCount(), self.document.pageCount()),
        )
        pages = list(range(first - 1, last)) * (1 if printer.supportsMultipleCopies() else printer.copyCount())
        painter = QPainter()
        if not painter.begin(printer):
            raise StorageError("The printer did not start. Save the PDF and print it from another computer.")
        progress = progress_dialog(self, "Printing…", len(pages))
        try:
            for done, page in enumerate(pages):
                progress.setValue(done)
                if progress.wasCanceled():
                    printer.abort()
                    return False
                if done:
                    printer.newPage()
                picture = self._picture(page)
                size = QSizeF(picture.size()).scaled(
                    printer.paperRect(QPrinter.Unit.DevicePixel).size(), Qt.AspectRatioMode.KeepAspectRatio
                )
                painter.drawImage(QRectF(0, 0, size.width(), size.height()), picture)
        finally:
            painter.end()
            progress.deleteLater()
        return True

    def _picture(self, page: int) -> QImage:
        size = (self.document.pagePointSize(page) * _PRINT_DPI / 72).toSize()
        picture = QImage(size, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.white)  # QtPdf draws on a transparent ground, which some printers make black
        with QPainter(picture) as painter:
            painter.drawImage(0, 0, self.document.render(page, size))
        return picture


def show_preview(parent: QWidget, workspace: Workspace, request: Request) -> None:
    preview = Preview(workspace)
    preview.load(request._replace(paper=workspace.preferences.paper))
    form = forms.Form(parent, request.title, "", (preview, 1), width=760)
    form.finished.connect(preview.worker.cancel)
    form.resize(760, 620)
    form.open()
