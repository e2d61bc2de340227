"""Prints the CPU time of each printout and of the results page, and the Print page's longest pause.

QT_QPA_PLATFORM=offscreen .venv/bin/python -m tests.tools.paper_benchmark [SCALE...]
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import events
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import KINDS, Request
from scorekeeper.reports.results_page.publishing import results_page
from scorekeeper.ui.shell.app import QT_ARGUMENTS
from scorekeeper.ui.workspace.preferences import Preferences
from tests.ui.driver import Organizer

MADE = ("standings", "prizes", "taking-part", "statements", "booklet")


def cpu(action, *arguments):
    started = time.thread_time()
    outcome = action(*arguments)
    return time.thread_time() - started, outcome


def longest_pause(path):
    """On the window's thread, while each printout is chosen in turn."""
    olga = Organizer(path)
    kinds = olga.go("print").kinds
    pauses = [cpu(kinds.setCurrentRow, row)[0] + cpu(QApplication.processEvents)[0] for row in range(kinds.count())]
    olga.close()
    return max(pauses)


def measure(folder, scale):
    desk = events.create_sample(folder / f"{scale}.scorekeeper", "Olga", players=30 * scale, games=60 * scale)
    make_printout(desk.results, Request("prizes"))  # loads reportlab, and checks every sheet
    figures = {f"{KINDS[kind].title}, s": f"{cpu(make_printout, desk.results, Request(kind))[0]:.2f}" for kind in MADE}
    seconds, page = cpu(results_page, desk.results)
    return figures | {
        "Results page, s": f"{seconds:.2f}",
        "Results page, kB": f"{len(page.encode()) // 1000:,}",
        "Choosing a printout, longest pause, ms": f"{1000 * longest_pause(desk.path):.0f}",
    }


def main(scales):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SCOREKEEPER_HOME"] = folder
        app = QApplication(QT_ARGUMENTS)
        Preferences().set("organizer", "Olga")
        columns = [measure(Path(folder), scale) for scale in scales]
        app.quit()
    print("| |", " | ".join(f"{30 * scale:,} players" for scale in scales), "|\n|---|" + "---|" * len(scales))
    for row in columns[0]:
        print(f"| {row} |", " | ".join(column[row] for column in columns), "|")


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or [1, 10])
