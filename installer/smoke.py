"""Drives the main job in the real window of an installed app, and leaves a report, a PDF and a picture in a folder."""

import json
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QImageReader, QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton
from smoke_commands import command_steps

from scorekeeper.desk.core import Desk
from scorekeeper.event.namesakes import candidates
from scorekeeper.exchange.dates import parse_date
from scorekeeper.exchange.export import export_event
from scorekeeper.exchange.mapping.answers import Answers
from scorekeeper.exchange.reading import read_files
from scorekeeper.paths import bundled
from scorekeeper.photos.files import pictures_in
from scorekeeper.photos.pictures import KEPT_SIDE, logo_png
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.direction import drawing_order
from scorekeeper.reports.request import Request, kinds_on_offer
from scorekeeper.ui.printing.page import PrintPage
from scorekeeper.ui.referee.page import RefereePage
from scorekeeper.ui.shell.app import QT_ARGUMENTS, Application
from scorekeeper.ui.shell.help import HelpWindow
from scorekeeper.ui.shell.navigation import PAGES
from scorekeeper.ui.shell.window import MainWindow

_NAME = "山田ふみ"
_LICENCES = (
    *("LGPL-3.txt", "Inside Qt Base.txt", "pypdfium2/**/pdfium.txt", "pypdfium2/**/icu.txt", "python-bidi/COPYING*"),
    *("fontpkg-fira-sans/*", "fontpkg-dm-serif-display/*", "lucide/*", "Apache-2.0.txt", "Handwritten digits.txt"),
    *("pillow-heif/*bundled*", "GPL-2.txt", "numpy/*", "HarfBuzz.txt", "zint.txt", "python-calamine/crates.txt"),
)


def _wait_until(condition: Callable[[], object]) -> None:
    give_up = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < give_up, "timed out"
        QApplication.processEvents()
        time.sleep(0.01)


def _type(window: MainWindow, text: str) -> None:
    for character in text:
        key = Qt.Key.Key_Return if character == "\n" else Qt.Key.Key_unknown
        QApplication.sendEvent(
            window.focusWidget(), QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, character)
        )
        QApplication.processEvents()


def _click(window: MainWindow, text: str) -> None:
    next(each for each in window.findChildren(QPushButton) if each.text().replace("&", "") == text).click()
    QApplication.processEvents()


def _window_steps(folder: Path) -> Iterator[str]:
    window = MainWindow()
    window.show()
    _click(window, "Try a sample")
    _wait_until(lambda: window.workspace.open_desk)
    desk = window.workspace.desk
    yield f"opened the sample, with {len(desk.event.sheets)} sheets, on the {QApplication.platformName()} platform"

    next(each for each in window.findChildren(QAction) if each.text() == "New Rummy sheet").trigger()
    QApplication.processEvents()
    _type(window, f"Ada\n{_NAME}\n\n0\nK 7 JK\n")
    reopened = Desk(desk.path, "")
    player = reopened.event.find_player(_NAME)
    assert player and reopened.results.sheet(reopened.results.sheets_of(player.id)[0].id).totals == (0, 32)
    window.grab().save(str(folder / "window.png"))
    assert [each.player.name for each in candidates(desk.event, "Benjamin")] == ["Ben"]
    yield "entered a score, found it on disk, and knew a nickname"

    window.go("referee")
    referee = window.page
    assert isinstance(referee, RefereePage)
    referee.rummy.round.show_key("5")
    _type(window, "4c 4d 4s / 5h 6h 7h")
    assert "12 + 18 = 30" in referee.rummy.reasons.text()
    yield "checked a lay-down"

    window.go("print")
    printing = window.page
    assert isinstance(printing, PrintPage)
    _wait_until(lambda: printing.preview.printout)
    assert printing.preview.printout and not printing.preview.printout.warnings
    printing.preview.printout.save(folder / "standings.pdf")
    assert b"WenQuanYi" in printing.preview.printout.pdf
    assert _NAME in printing.preview.view.pdf.getAllText(0).text()
    yield "wrote a PDF, with a Japanese name in it"

    assert not any(make_printout(desk.results, Request(kind, "a4")).warnings for kind in kinds_on_offer(desk.event))
    export_event(desk.results, folder / "event.xlsx")
    assert len(read_files([folder / "event.xlsx"], desk.event, Answers()).sheets) == len(desk.event.sheets)
    for page in list(PAGES)[1:]:
        window.go(page)
    assert "Prize night" in HelpWindow(window, "guide").browser.toPlainText()
    yield "made every printout, read back a workbook, and opened every page and the guide"
    window.close()


def _contents_steps(folder: Path) -> Iterator[str]:
    """What is loaded only now and then, and so could be left out of a build unnoticed."""
    assert logo_png(folder / "phone.heic").startswith(b"\x89PNG")
    assert max(next(pictures_in(folder / "standings.pdf"))[1].size) >= KEPT_SIDE
    assert "jpeg" in {name.toStdString() for name in QImageReader.supportedImageFormats()}
    assert import_module("wakepy").keep and parse_date("3. Okt. 2026") == "2026-10-03"
    assert drawing_order("אב (ג)") == "(ג) בא"
    yield "read a HEIC picture and a PDF in the child process, and loaded the other libraries"

    if getattr(sys, "frozen", False):
        licences = bundled("resources/licences")
        missing = [pattern for pattern in _LICENCES if not any(licences.glob(pattern))]
        assert not missing, missing
        yield "found the licences"


def smoke_test(folder: Path) -> None:
    os.environ["SCOREKEEPER_HOME"] = str(folder / "home")
    app, passed, failure = Application(QT_ARGUMENTS), [], ""
    try:
        for step in chain(_window_steps(folder), _contents_steps(folder), command_steps(folder)):
            passed.append(step)
    except Exception:
        failure = traceback.format_exc()
    (folder / "report.json").write_text(json.dumps({"passed": passed, "failure": failure}), encoding="utf-8")
    app.quit()
