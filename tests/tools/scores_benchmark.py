"""How long the Scores page holds the window, at 100 times the usual event. Prints a Markdown table."""

import os
import random
import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import events
from scorekeeper.ui.shell.app import share_the_interpreter
from scorekeeper.views.sheet_search import Pile
from tests.ui.driver import Organizer

SEARCHES = ("a", "ad", "ada", "1", "17", "g17", "golf ben", "24 dec", "complete", "Kofy", "")


def held(action, *arguments):
    """Milliseconds by the clock and of the window's own thread, with the repaint."""
    began = time.perf_counter(), time.thread_time()
    action(*arguments)
    QApplication.processEvents()
    QApplication.processEvents()
    return 1e3 * (time.perf_counter() - began[0]), 1e3 * (time.thread_time() - began[1])


def rest(olga):
    until = time.monotonic() + 0.6  # the page starts its jobs after a lull
    olga.wait_until(lambda: time.monotonic() > until)
    olga.wait_for_jobs()


def measure(olga):
    def enter():
        return held(QTest.keyClick, olga.grid.editor, Qt.Key.Key_Return)

    rest(olga)
    yield "Opening the page for the first time", max, [held(olga.window.go, "scores")]
    rest(olga)
    sheets = olga.page.sheets
    yield "A search, slowest", max, [held(sheets.search.setText, text) for text in SEARCHES]
    piles = []
    for pile in (Pile.STILL_OUT, Pile.TO_CHECK, Pile.IN_USE):
        piles.append(held(sheets.show_pile, pile))
        rest(olga)
    yield "Changing stack, slowest", max, piles
    rummy = olga.desk.event.games["rummy"]
    yield "Starting a sheet", max, [held(olga.window.go, "scores", rummy)]
    letters, names = [], []
    for name in (*(player.display for player in olga.desk.event.roster[100:1300:400]), "Quixote Zzyzx"):
        letters += [held(olga.type, letter) for letter in name]
        olga.grid.names.step(0)
        names.append(enter())
    yield "A letter of a name, slowest", max, letters
    yield "Entering a name, slowest", max, names
    olga.enter("")
    rest(olga)
    rng, scores = random.Random(1), []
    for cell in range(4 * rummy.rounds):
        olga.type(str(rng.randint(5, 40) if cell % 4 else 0))
        scores.append(enter())
    yield "Entering a score, median", median, scores
    yield "Entering a score, slowest", max, scores


def main():
    share_the_interpreter()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SCOREKEEPER_HOME"] = folder
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        path = events.create_sample(Path(folder, "big.scorekeeper"), "Olga", 3000, 6000).path
        app, olga = QApplication([]), Organizer(path)
        print("| The Scores page, 3,000 players and 12,000 sheets | Clock, ms | Window's CPU, ms |\n|---|---|---|")
        for title, summary, times in measure(olga):
            clock, own = map(summary, zip(*times, strict=True))
            print(f"| {title} | {clock:.0f} | {own:.0f} |")
        olga.close()
        app.quit()


if __name__ == "__main__":
    main()
