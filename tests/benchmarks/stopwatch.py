"""An organizer at the real window, who times how long it keeps them waiting."""

import random
import sys
import time
from itertools import pairwise, product

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scorekeeper.ui.shell.app import QT_ARGUMENTS, Application
from scorekeeper.ui.workspace.preferences import Preferences
from tests.ui.driver import Organizer

_TICK_MS, _LOOK_MS = 5, 60
_WORTH_NAMING_MS = 70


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
        ticks = []
        timer = QTimer(interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append((time.perf_counter(), time.thread_time())))
        timer.timeout.emit()
        action()
        QApplication.processEvents()  # the repaint belongs to the same pause
        timer.start()
        rest(_LOOK_MS)
        while self._has_work:
            rest(_LOOK_MS)
        timer.stop()
        clock, processor = (1e3 * max(b - a for a, b in pairwise(each)) for each in zip(*ticks, strict=True))
        if processor > _WORTH_NAMING_MS:
            print(f"{title}: {clock:.0f} ms, with {processor:.0f} of the window's own work", file=sys.stderr)
        return clock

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
