"""Prints how long Today takes to fill, and the window's longest pause meanwhile.

xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python -m tests.tools.today_benchmark
"""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import events, scores
from scorekeeper.event.review.tasks import Kind
from scorekeeper.memory import collect_seldom
from scorekeeper.ui.shell.app import QT_ARGUMENTS
from scorekeeper.ui.workspace.jobs import Worker
from tests.tools.benchmark import table
from tests.ui.driver import Organizer

SCALES = (1, 100)


def watched(olga, action):
    """The time until every job is done and the longest pause, on the clock and in the window's own processor time."""
    started, pauses = time.perf_counter(), []
    while not pauses or any(worker.busy for worker in olga.page.findChildren(Worker)):
        clock, processor = time.perf_counter(), time.thread_time()
        if not pauses:
            action()
        QApplication.processEvents()
        QApplication.processEvents()
        pauses.append((time.perf_counter() - clock, time.thread_time() - processor))
        time.sleep(0.002)
    return time.perf_counter() - started, *map(max, zip(*pauses, strict=True))


def steps(folder, scale):
    olga = Organizer(events.create_sample(folder / f"{scale}.scorekeeper", "Olga", 30 * scale, 60 * scale).path)
    sheet = next(iter(olga.desk.event.sheets.values()))
    yield "The first check, after opening", watched(olga, lambda: None)
    olga.go("referee")
    scores.enter_score(olga.desk, sheet.id, (sheet.players[0], 1), "33")
    yield "Coming back after a correction", watched(olga, lambda: olga.window.go("today"))
    yield "Listing the unchecked sheets", watched(olga, lambda: olga.page.todo.list_tasks(Kind.UNCHECKED))
    yield "Asking to make the results final", watched(olga, lambda: olga.click("Make the results final…"))
    yield "Making them final", watched(olga, olga.dialog.ok.click)
    olga.close()


if __name__ == "__main__":
    collect_seldom()
    app = QApplication(QT_ARGUMENTS)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SCOREKEEPER_HOME"] = home
        rows = [
            (name, f"{scale} times" if scale > 1 else "usual", *(f"{1000 * each:.0f}" for each in times))
            for scale in SCALES
            for name, times in steps(Path(home), scale)
        ]
    table(("Today", "Event", "Until done, ms", "Longest pause, ms", "The same in processor time, ms"), rows)
