"""Sending a PDF to a printer, and knowing which of its pages went."""

from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from scorekeeper.ui.workspace.jobs import progress_dialog

_DPI = 300


class Sent(NamedTuple):
    pages: list[int]  # counted from 0
    failed: bool = False


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def choose_printer(parent: QWidget, title: str, paper: str, pages: int) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4 if paper == "a4" else QPageSize.PageSizeId.Letter))
    printer.setDocName(title)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages)
    return printer if dialog.exec() else None


def send(parent: QWidget, document: QPdfDocument, printer: QPrinter) -> Sent:
    """Cancelling keeps back only the pages to come: Qt cannot recall a job on Windows or macOS."""
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)  # as every printout is; landscape would shrink it
    printer.setFullPage(True)
    printer.setPageMargins(QMarginsF())
    printer.setResolution(_DPI)
    chosen = printer.pageRanges()
    pages = [page for page in range(document.pageCount()) if chosen.isEmpty() or chosen.contains(page + 1)]
    pages *= 1 if printer.supportsMultipleCopies() else printer.copyCount()
    painter = QPainter()
    if not pages or not painter.begin(printer):
        return Sent([], failed=True)
    progress, drawn, jammed = progress_dialog(parent, "Printing…", len(pages)), set(), False
    try:
        for done, page in enumerate(pages):
            progress.setValue(done)
            if done and (progress.wasCanceled() or (jammed := not printer.newPage())):
                break
            _draw(painter, _picture(document, page), printer.paperRect(QPrinter.Unit.DevicePixel).size())
            drawn.add(page)
    finally:
        delivered = painter.end() and printer.printerState() != QPrinter.PrinterState.Error
        progress.deleteLater()
    return Sent(sorted(drawn), jammed) if delivered and _is_written(printer) else Sent([], failed=True)


def _is_written(printer: QPrinter) -> bool:
    """When printing to a file, Qt does not notice a full disk."""
    if not printer.outputFileName() or printer.outputFormat() != QPrinter.OutputFormat.PdfFormat:
        return True
    written = QPdfDocument()
    written.load(printer.outputFileName())
    readable = written.pageCount() > 0
    written.close()
    return readable


def _draw(painter: QPainter, picture: QImage, paper: QSizeF) -> None:
    size = QSizeF(picture.size()).scaled(paper, Qt.AspectRatioMode.KeepAspectRatio)
    painter.drawImage(QRectF(0, 0, size.width(), size.height()), picture)


def _picture(document: QPdfDocument, page: int) -> QImage:
    size = (document.pagePointSize(page) * _DPI / 72).toSize()
    picture = QImage(size, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)  # QtPdf draws on a transparent ground, which some printers make black
    with QPainter(picture) as painter:
        painter.drawImage(0, 0, document.render(page, size))
    return picture
