"""Takes the pictures in docs/images from the real window. With a folder given, it takes every screen into that.

xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python -m tests.tools.screenshots [FOLDER [light|dark [1280x690]]]
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import events, prizes
from scorekeeper.event.model.records import Prize
from scorekeeper.ui.room.ceremony import Ceremony
from scorekeeper.ui.shell.app import QT_ARGUMENTS
from scorekeeper.ui.workspace.preferences import Preferences
from tests.support import ROOT
from tests.ui.driver import Organizer
from tests.ui.room.watching import big_screen, on_show

IN_THE_DOCS = ("scores", "referee", "standings", "today", "seating", "prizes")


def tour(path, shoot, size):
    start = Organizer(size=size)
    shoot("start", start.window)
    start.close()

    desk = events.create_sample(path, "Olga", players=18, games=16)
    for prize in desk.event.plan():
        prizes.save_prize(desk, prize._replace(cents=(5000, 2500, 1000)[prize.place - 1]))
    prizes.save_prize(desk, Prize("spoon", 0, "wooden_spoon", "rummy", thing="A wooden spoon"))
    olga = Organizer(path, size)

    def look(name):
        olga.wait_for_jobs()
        olga.window.status.words.show_news("")
        shoot(name, olga.front)

    olga.press("Ctrl+R")
    olga.enter("Ada", "Ben", "Cleo")
    olga.type("e")
    look("names")
    olga.enter("", "")
    olga.enter(0, 23, 41, 8, 17, 0, "K 7 JK", 5, 30, 12, 0, 26, 4, 19, 33, 0, 0, 52, 0, 11, 21, 0, 14, "?", 9, 35)
    look("scores")
    olga.press("Ctrl+K")
    look("hand")
    olga.press("Escape")

    olga.go("referee")
    olga.choose("Round", "Round 5")
    olga.type("4c 4d 4s / 5h 6h 7h")
    look("referee")
    olga.click("May this card be exchanged for that wild?")
    olga.fill("Meld", "6h JK 8h")
    olga.fill("Card", "7h")
    look("exchange")
    olga.page.tabs.setCurrentIndex(1)
    olga.click("Make deal number")
    olga.wait_for_jobs()
    olga.click("Step through the best line")
    look("golf")

    for page in ("players", "standings", "today", "prizes", "rules"):
        olga.go(page)
        look(page)
    olga.open_printout("Standings")
    look("print")
    olga.go("seating")
    olga.click("All")
    olga.click("Seat a new evening")
    look("seating")
    olga.click("Make the sheets and print…")

    olga.press("Ctrl+B")
    screen = big_screen(olga)
    on_show(olga, screen)
    shoot("big-standings", screen)
    screen.turn(-1)
    shoot("big-tables", screen)
    screen.close()
    olga.settle()
    olga.go("prizes")
    olga.click("Start the ceremony…")
    look("ceremony-order")
    olga.click("Start anyway")
    ceremony = olga.window.findChild(Ceremony)
    ceremony.turn(14)
    shoot("ceremony", ceremony)
    ceremony.close()
    olga.close()


def main(folder=None, theme="light", size="1280x690"):
    app = QApplication(QT_ARGUMENTS)

    def shoot(name, widget):
        if folder or name in IN_THE_DOCS:
            QTest.qWait(500)
            widget.grab().save(str(Path(folder or ROOT / "docs" / "images") / f"{name}.png"))

    with tempfile.TemporaryDirectory() as home:
        os.environ["SCOREKEEPER_HOME"] = home
        Preferences().set("organizer", "Olga")
        Preferences().set("theme", theme)
        tour(Path(home, "Sample week.scorekeeper"), shoot, tuple(map(int, size.split("x"))))
    app.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
