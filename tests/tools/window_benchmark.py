"""The window's part of the benchmark. It runs in a process of its own, so that its memory is the window's alone.

A pause is the longest that a 5 ms timer is kept waiting, from an action until all the work that it starts is done.
"""

import json
import random
import sys
import time
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scorekeeper.ui.shell.app import QT_ARGUMENTS, share_the_interpreter
from scorekeeper.ui.shell.navigation import PAGES
from scorekeeper.ui.workspace.jobs import Worker
from tests.ui.driver import Organizer

PEAK = "int(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1]) / 1024"
QUIET_SECONDS = 0.6  # longer than any wait for a lull


def pause(olga, action=lambda: None, *arguments):
    loop, ticks = QEventLoop(), [time.perf_counter()]
    busy_at = ticks[0]

    def tick():
        nonlocal busy_at
        ticks.append(time.perf_counter())
        if len(ticks) == 2 or (len(ticks) % 10 == 0 and any(each.busy for each in olga.window.findChildren(Worker))):
            busy_at = ticks[-1]
        elif ticks[-1] - busy_at > QUIET_SECONDS and len(ticks) % 10 == 0:
            loop.quit()

    timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    action(*arguments)
    QApplication.processEvents()
    ticks[1:] = ticks[2:]  # the first tick may come before the repaint
    loop.exec()
    timer.stop()
    return max(later - earlier for earlier, later in pairwise(ticks)) * 1e3


def enters(olga):
    """Corrections to complete sheets, so that every one moves the standings."""
    rng, sheets, times = random.Random(1), list(olga.desk.event.sheets.values()), []
    for sheet in [s for s in sheets if s.game == "golf"][:4] + [s for s in sheets if s.game == "rummy"][:16]:
        pause(olga, olga.window.go, "scores", sheet)
        for number in range(1, 10):
            for seat in (0, -1):
                olga.grid.go_to((number, seat % len(sheet.seats)))
                olga.type(str(rng.randint(2, 30)))
                started = time.perf_counter()
                QTest.keyClick(olga.grid.editor, Qt.Key.Key_Return)
                QApplication.processEvents()
                QApplication.processEvents()
                times.append((time.perf_counter() - started) * 1e3)
    return times


def at_the_desk(path):
    olga = Organizer(path)
    first_check = max(pause(olga), pause(olga))
    pages = {key: pause(olga, olga.window.go, key) for key in PAGES if key not in ("start", "setup")}
    times = enters(olga)
    searches = [
        pause(olga, olga.page.sheets.search.setText, text) for text in ("a", "ada", "17", "golf ben", "adda", "")
    ]
    for key in pages:
        pages[key] = max(pages[key], pause(olga, olga.window.go, key))
    olga.window.go("scores")
    print({key: round(each) for key, each in pages.items()}, file=sys.stderr)  # to show which page is slowest
    return olga, {
        "Enter to on disk and repainted, median, ms": median(times),
        "The same, 99th percentile, ms": quantiles(times, n=100)[98],
        "Pause during the first check and backup, ms": max(first_check, pause(olga, olga.window.banners.file.back_up)),
        "Pause on changing page, longest, ms": max(pages.values()),
        "Pause on searching the sheets, longest, ms": max(searches),
        "Peak memory of the window, MiB": eval(PEAK),
    }


def taking_in(path, scores, other):
    olga = Organizer(path)
    pause(olga)
    pause(olga)
    reading = pause(olga, olga.window.files.import_files, [scores])
    importing = max(reading, pause(olga, olga.dialog.ok.click))
    sheets = len(olga.desk.event.sheets)
    merging = pause(olga, lambda: olga.window.files.merge(other, only_a_copy=False))
    assert 0 < sheets == len(olga.desk.event.sheets) and olga.desk.undo_text.startswith("Merged")
    return olga, {"Pause during an import, ms": importing, "Pause during a merge, ms": merging}


if __name__ == "__main__":
    share_the_interpreter()
    app = QApplication(QT_ARGUMENTS)
    organizer, figures = (at_the_desk if len(sys.argv) == 2 else taking_in)(*map(Path, sys.argv[1:]))
    print(json.dumps(figures))
    organizer.close()
