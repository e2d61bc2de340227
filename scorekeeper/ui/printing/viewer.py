"""Looking at a PDF: a whole page at first, and closer on request."""

from PySide6.QtCore import QBuffer, QByteArray, QMargins, Qt, Signal
from PySide6.QtGui import QPaintEvent, QPalette, QResizeEvent, QWheelEvent
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QWidget

from scorekeeper.ui.kit.theme import colour

_STEPS = (1, 1.35, 1.8, 2.5, 3.5)  # times the size at which a whole page fits
_MARGIN = 10


class PdfViewer(QPdfView):
    zoomed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, pageMode=QPdfView.PageMode.MultiPage, pageSpacing=_MARGIN)
        self._step = 0
        # Qt deletes children in order, and the view's drawing thread must stop before its document goes.
        self.pdf, self._source = QPdfDocument(parent), QBuffer(parent)
        self.setAccessibleName("Preview")
        self.setDocument(self.pdf)
        self.setDocumentMargins(QMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN))
        self.setMinimumSize(320, 240)

    def show_pdf(self, pdf: bytes) -> None:
        self.pdf.close()
        self._source.close()
        self._source.setData(QByteArray(pdf))
        self._source.open(QBuffer.OpenModeFlag.ReadOnly)
        self.pdf.load(self._source)
        self._fit()
        self.verticalScrollBar().setValue(0)

    def can_zoom(self, steps: int) -> bool:
        return 0 <= self._step + steps < len(_STEPS)

    def zoom(self, steps: int) -> None:
        """Keeps the top of what is on show where it is."""
        if self.can_zoom(steps):
            down, across = self.verticalScrollBar(), self.horizontalScrollBar()
            top = down.value() * _STEPS[self._step + steps] / _STEPS[self._step]
            self._step += steps
            self._fit()
            down.setValue(round(top))
            across.setValue(across.maximum() // 2)
            self.zoomed.emit()

    def _fit(self) -> None:
        if self.pdf.pageCount():
            page = self.pdf.pagePointSize(0) * self.screen().logicalDotsPerInch() / 72
            room = self.maximumViewportSize().shrunkBy(QMargins(2 * _MARGIN, _MARGIN + 1, 2 * _MARGIN, 2 * _MARGIN + 1))
            self.setZoomFactor(min(room.width() / page.width(), room.height() / page.height()) * _STEPS[self._step])

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        if palette.dark().color() != colour("line"):  # Qt paints what is behind the pages in this
            palette.setColor(QPalette.ColorRole.Dark, colour("line"))
            self.setPalette(palette)
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoom(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)
