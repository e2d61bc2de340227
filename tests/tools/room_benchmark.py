"""Times the Seating page and the room's screens at 100 times the usual event, and prints a table for the docs.

xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python -m tests.tools.room_benchmark
"""

import compileall
import os
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import events, seating
from scorekeeper.ui.room.ceremony import Ceremony
from scorekeeper.ui.shell.app import QT_ARGUMENTS
from scorekeeper.ui.workspace.preferences import Preferences
from scorekeeper.views.ceremony import scenes
from tests.support import ROOT
from tests.ui.driver import Organizer
from tests.ui.room.watching import big_screen


def measure(path):
    desk = events.create_sample(path, "Olga", players=3000, games=6000)
    ids = list(desk.event.players)[:400]
    seating.make_tables(desk, "rummy", {n: [ids[at::100] for at in range(100)] for n in (1, 2)})
    olga = Organizer(path)
    olga.wait_for_jobs()

    def row(name, action):
        started = time.thread_time()
        action()
        QApplication.processEvents()
        print(f"| {name} | {1000 * (time.thread_time() - started):.0f} |")
        olga.wait_for_jobs()

    print("| With 3,000 players, 400 of them seated | Processor time of the window, ms (target 100) |\n| --- | --- |")
    row("Open Seating", lambda: olga.go("seating"))
    row("Tick a player", lambda: olga.press("Space"))
    olga.page.room.setFocus()
    row("Swap two names", lambda: [olga.press(key) for key in ("Space", "Right", "Right", "Space")])
    row("Open the Referee", lambda: olga.go("referee"))
    row("Open the big screen", lambda: olga.press("Ctrl+B"))
    row("Turn its page", lambda: big_screen(olga).turn(1))
    ceremony = Ceremony(olga.window, olga.window.workspace, scenes(olga.desk.results))
    ceremony.take_screen(keyboard=True)
    while not getattr(ceremony.scene, "celebrated", False):
        ceremony.turn(1)
    ceremony.motion.pause()
    QApplication.processEvents()
    row("Draw a frame of the champion's scene", lambda: ceremony.motion.setCurrentTime(2500))
    ceremony.close()
    olga.close()


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "scorekeeper", quiet=1)  # as an installation does
    app = QApplication(QT_ARGUMENTS)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SCOREKEEPER_HOME=home, WAKEPY_FAKE_SUCCESS="1")
        Preferences().set("organizer", "Olga")
        measure(Path(home, "Large.scorekeeper"))
