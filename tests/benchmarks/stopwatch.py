"""An organizer at the real window, who times how long it keeps them waiting."""

import random
import signal
import sys
import time
from collections import Counter
from itertools import pairwise, product
from traceback import walk_stack
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scorekeeper.ui.shell.app import QT_ARGUMENTS, Application
from scorekeeper.ui.workspace.preferences import Preferences
from tests.ui.driver import Organizer

_TICK_MS, _LOOK_MS = 5, 60
_WORTH_NAMING_MS = 70
_OVERDUE_SECONDS = 0.02
_PLACES_NAMED = 4


class Tick(NamedTuple):
    clock: float
    processor: float  # of the window's thread
    place: str = ""  # where that thread was found, while a tick was overdue


def _tick(place=""):
    return Tick(1e3 * time.perf_counter(), 1e3 * time.thread_time(), place)


def _place(frame):
    """The innermost function of the product that is not one of its controls."""
    for each, _ in walk_stack(frame):
        module = each.f_globals["__name__"]
        if module.startswith("scorekeeper.") and not module.startswith("scorekeeper.ui.kit"):
            return f"{module.removeprefix('scorekeeper.')}:{each.f_code.co_name}"
    return "Qt"


def _explain(title, start, end, sightings):
    spent = Counter()
    for before, seen in pairwise([start, *(each for each in sightings if start.clock < each.clock < end.clock)]):
        spent[seen.place] += seen.clock - before.clock
    places = ", ".join(f"{place} {ms:.0f}" for place, ms in spent.most_common(_PLACES_NAMED))
    own = end.processor - start.processor
    print(
        f"{title}: {end.clock - start.clock:.0f} ms, {own:.0f} of it the window's own work; {places}", file=sys.stderr
    )


def rest(milliseconds):
    """Unlike qWait, this lets other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class TimingOrganizer(Organizer):
    def __init__(self, path):
        self._application = Application(QT_ARGUMENTS)
        Preferences().set("organizer", "Olga")
        super().__init__(path, patient=False)

    @property
    def _has_work(self):
        lulls = (timer for timer in self.window.findChildren(QTimer) if timer.isSingleShot())
        return self.busy or any(timer.isActive() for timer in lulls)

    def pause(self, title, action):
        """The longest wait of a 5 ms timer, from the action until all the work that it starts is done, in ms."""
        ticks, sightings = [], []

        def tick():
            ticks.append(_tick())
            signal.setitimer(signal.ITIMER_REAL, _OVERDUE_SECONDS, _TICK_MS / 1e3)

        signal.signal(signal.SIGALRM, lambda _, frame: sightings.append(_tick(_place(frame))))
        timer = QTimer(interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        tick()
        action()
        QApplication.processEvents()  # the repaint belongs to the same pause
        timer.start()
        rest(_LOOK_MS)
        while self._has_work:
            rest(_LOOK_MS)
        timer.stop()
        signal.setitimer(signal.ITIMER_REAL, 0)
        for start, end in pairwise(ticks):
            if end.clock - start.clock > _WORTH_NAMING_MS:
                _explain(title, start, end, sightings)
        return max(end.clock - start.clock for start, end in pairwise(ticks))

    def corrections(self):
        """Corrects one complete sheet after another. Gives the ms from each Enter until it is on disk and repainted."""
        chance = random.Random(1)
        for sheet in [sheet for sheet in self.desk.event.sheets.values() if sheet.game == "rummy"]:
            self.window.go("scores", sheet)
            self.wait_for_jobs()
            for cell in product(range(1, 10), range(2)):
                self.grid.go_to(cell)
                self.type(str(chance.randint(2, 30)))
                before, started = self.desk.event, time.perf_counter()
                QTest.keyClick(self.grid.editor, Qt.Key.Key_Return)
                QApplication.processEvents()
                QApplication.processEvents()
                if self.desk.event is not before:  # or it was the same number
                    yield 1e3 * (time.perf_counter() - started)
