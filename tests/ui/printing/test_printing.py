import io
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPageLayout, QPageRanges
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressDialog

from scorekeeper.ui.printing import preview, sending
from tests.support import pdf_pages


@pytest.fixture
def print_to(monkeypatch):
    """Answers the system's print dialog with a file."""

    def choose(path, pages=""):
        def answer(dialog):
            printer = dialog.printer()
            printer.setOutputFileName(str(path))
            printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
            printer.setPageOrientation(QPageLayout.Orientation.Landscape)
            printer.setPageRanges(QPageRanges.fromString(pages))
            return True

        monkeypatch.setattr(sending, "has_printer", lambda: True)
        monkeypatch.setattr(QPrintDialog, "exec", answer)
        return path

    return choose


def handed_out(olga):
    return [sheet.number for sheet in olga.desk.event.sheets_in_order() if not sheet.started]


def preview_blanks(olga, copies):
    olga.open_printout("Blank Rummy sheets")
    olga.fill("How many", copies)
    return olga.printout()


def test_only_the_blanks_that_are_printed_are_recorded(olga, tmp_path, print_to):
    path = print_to(tmp_path / "printed.pdf", "2,4")
    assert "Sheet 14" in pdf_pages(preview_blanks(olga, 5).pdf)[1] and handed_out(olga) == []
    olga.click("Print…")
    assert handed_out(olga) == ["14", "16"]
    printed = QPdfDocument(olga.window)
    printed.load(str(path))
    size = printed.pagePointSize(0).toSize()
    page = printed.render(0, size).convertToFormat(QImage.Format.Format_Grayscale8)
    assert printed.pageCount() == 2 and 225 < sum(bytes(page.constBits())) / page.sizeInBytes() < 253
    assert size.height() > size.width()


@pytest.mark.qt_log_ignore("QPainter::begin", "sequential devices")
@pytest.mark.parametrize("name", ["no folder/printed.pdf", *["/dev/full"] * Path("/dev/full").exists()])
def test_a_failed_print_records_nothing(olga, tmp_path, print_to, name):
    print_to(tmp_path / name)
    preview_blanks(olga, 1)
    olga.click("Print…")
    assert handed_out(olga) == [] and "The printer did not take the pages" in olga.words


@pytest.mark.parametrize("stop", [(QPrinter, "newPage", False), (QProgressDialog, "wasCanceled", True)])
def test_a_print_that_stops_records_what_went(olga, tmp_path, print_to, monkeypatch, stop):
    print_to(tmp_path / "printed.pdf")
    preview_blanks(olga, 3)
    monkeypatch.setattr(*stop[:2], lambda _: stop[2])
    olga.click("Print…")
    assert handed_out(olga) == ["13"] and ("stopped after 1 page" in olga.words) == (stop[0] is QPrinter)


def test_with_no_printer_the_pdf_is_offered(olga, tmp_path, pick_file, monkeypatch):
    monkeypatch.setattr(sending, "has_printer", lambda: False)
    path = pick_file(tmp_path / "blanks.pdf")
    preview_blanks(olga, 2)
    olga.click("Print…")
    olga.click("Save as PDF…")
    assert len(pdf_pages(path)) == 2 and handed_out(olga) == ["13", "14"]


def test_saving_everything(olga, pick_file, tmp_path):
    pick_file(tmp_path)
    olga.go("print")
    olga.click("Save everything…")
    olga.wait_until(lambda: olga.dialog)
    assert len(list(tmp_path.glob("Harbour Week printouts/*.pdf"))) == 5 and "5 PDF files" in olga.words


def test_a_printout_too_long_to_show_still_prints(olga, tmp_path, print_to, monkeypatch):
    monkeypatch.setattr(preview, "_MOST_SHOWN", 2)
    path = print_to(tmp_path / "printed.pdf", "3")
    preview_blanks(olga, 3)
    assert "Too long to show" in olga.words and "3 pages" in olga.words
    olga.click("Print…")
    assert len(pdf_pages(path)) == 1 and handed_out(olga) == ["15"]


def test_blanks_take_the_chosen_names_in_order_on_the_chosen_paper(olga):
    olga.open_printout("Blank Rummy sheets")
    olga.click("Print names on them…")
    names = olga.control("Names to print").list
    for row in (0, 1):
        names.item(row).setCheckState(Qt.CheckState.Checked)
    olga.click("Move down")
    olga.click("OK")
    text = pdf_pages(olga.printout().pdf)[0]
    assert text.index("Ben") < text.index("Ada")
    sizes = set()
    for paper in ("A4", "Letter"):
        olga.choose("Paper", paper)
        sizes.add(PdfReader(io.BytesIO(olga.printout().pdf)).pages[0].mediabox.height)
    assert len(sizes) == 2


def test_pocket_cards_are_on_the_print_page(olga):
    olga.open_printout("Pocket cards")
    [page] = pdf_pages(olga.printout().pdf)
    assert "Open with 25" in page and "A streak" in page
