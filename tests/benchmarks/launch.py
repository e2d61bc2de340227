"""From a new process to Today, against an empty Qt window with SQLAlchemy Core."""

import time
from statistics import median

from tests.benchmarks.measuring import python, sample, table_by_scale

RUNS = {1: 21, 10: 5, 100: 1}
# It takes the place of the event loop, and prints the time as each stage is painted.
WATCHER = """
import os, sys, time
def watch(app, later_stages=lambda window: []):
    window = next(each for each in app.topLevelWidgets() if each.inherits("QMainWindow"))
    for reached in (window.windowHandle().isExposed, *later_stages(window)):
        while not reached():
            time.sleep(0.001)
            app.processEvents()
        window.repaint()
        print(time.monotonic(), flush=True)
    os._exit(0)
"""
# The watcher is put in once the product has loaded Qt, since the order of loading affects the time.
OURS = """
added_up = lambda board: board and board.todo.isVisible()
class Waiting:
    def find_spec(name, *_):
        if name == "scorekeeper.ui.shell.window":
            from PySide6.QtWidgets import QApplication
            QApplication.exec = lambda app: watch(app, lambda window: [lambda: added_up(window.page.board)])
sys.meta_path.insert(0, Waiting)
from scorekeeper.cli import main
main(sys.argv[1:])
"""
EMPTY = """
import sqlalchemy
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.show(); watch(app)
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
