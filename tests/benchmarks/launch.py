"""From a new process to Today, against an empty Qt window with SQLAlchemy Core."""

import time
from statistics import median

from tests.benchmarks.measuring import python, sample, table_by_scale

RUNS = {1: 21, 10: 5, 100: 1}
# Takes the place of the event loop, and prints the time as each stage is painted.
WATCHER = """
import os, sys, time
from PySide6.QtWidgets import QApplication, QMainWindow
def watch(app):
    window = next(each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
    for reached in (lambda: window.windowHandle().isExposed(), *later_stages(window)):
        while not reached():
            time.sleep(0.001)
            app.processEvents()
        window.repaint()
        print(time.monotonic(), flush=True)
    os._exit(0)
QApplication.exec = watch
"""
OURS = """
later_stages = lambda window: [window.page.todo.isVisible]
from scorekeeper.cli import main
main(sys.argv[1:])
"""
EMPTY = """
later_stages = lambda window: []
import sqlalchemy
app = QApplication([]); window = QMainWindow(); window.show(); app.exec()
"""


def stages(script, *arguments):
    started = time.monotonic()
    return [float(moment) - started for moment in python("-c", WATCHER + script, *arguments).split()]


def measure(scale):
    """In pairs, so that the machine's moods cancel out."""
    path = sample(scale)
    runs = [(*stages(OURS, path), *stages(EMPTY)) for _ in range(RUNS[scale])]
    painted, added_up, empty = map(median, zip(*runs, strict=True))
    return {
        "An empty Qt window with SQLAlchemy Core, s": empty,
        "Until Today is painted, s": painted,
        "As a multiple of the empty window (target 1.4)": median(ours / theirs for ours, _, theirs in runs),
        "Until its leaders and To do are in, s": added_up,
    }


def main():
    table_by_scale("Launch", measure)
