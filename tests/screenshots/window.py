"""Takes pictures of the real window: those in docs/images, or with --all every page and dialog, for a review.

xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python -m tests.screenshots.window [--all FOLDER] [--theme dark] ...
"""

import os
import re
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from PIL import Image
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import sheets
from scorekeeper.ui.shell.app import QT_ARGUMENTS
from scorekeeper.ui.shell.navigation import PAGES
from scorekeeper.ui.workspace.preferences import Preferences
from tests.support import ROOT, enter_sheet, player_id
from tests.ui.doors import cancel_system_dialogs, open_each_dialog, tabs_of
from tests.ui.driver import Organizer
from tests.ui.scenes import EVENTS, full_event, seat_an_evening


def save(olga, widget, path):
    QTest.qWait(300)
    olga.wait_for_jobs()
    widget.grab().save(str(path))


def everything(folder, options):
    cancel_system_dialogs()
    olga = Organizer(EVENTS[options.event](folder).path, options.size)
    if options.event != "empty":
        seat_an_evening(olga)
    if options.event == "long":
        olga.window.workspace.phones.switch_on()
    for page in options.pages or [*list(PAGES)[1:], "menus"]:
        for tab, _ in enumerate(tabs_of(olga, page) if page in PAGES else ()):
            save(olga, olga.window, options.all / f"{page}{tab or ''}.png")
        for door in open_each_dialog(olga, page if page in PAGES else None) if options.dialogs else ():
            save(olga, olga.dialog, options.all / f"{page}-{re.sub(r'[^a-z]+', '-', door.lower()).strip('-')}.png")
    olga.menu("File", "Close")
    save(olga, olga.window, options.all / "start.png")
    olga.close()


def for_the_docs(folder, options):
    desk = full_event(folder)
    olga = Organizer(desk.path, options.size)

    def shoot(name):
        path = ROOT / "docs" / "images" / f"{name}.png"
        QTest.qWait(600)  # for the badge
        olga.wait_for_jobs()
        save(olga, olga.window, path)
        Image.open(path).convert("RGB").quantize(
            256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE
        ).save(path, optimize=True)

    sheets.new_sheet(olga.desk, "rummy", [player_id(olga.desk, name) for name in ("Dev", "Mia", "Ned")])
    for page in ("standings", "prizes"):
        olga.go(page)
        shoot(page)
    olga.go("referee")
    olga.choose("Round", "Round 5")
    olga.type("4c 4d 4s / 5h 6h 7h")
    shoot("referee")
    seat_an_evening(olga)
    shoot("seating")
    olga.click("Discard")
    olga.press("Ctrl+R")
    olga.enter("Ada", "Ben", "Cleo", "Eli", "")
    olga.enter(0, 23, 41, 8, 17, 0, "K 7 JK", 5, 30, 12, 0, 26, 4, 19, 33, 0, 0, 52, 0, 11, 21, 0, 14, 9, 9, 35)
    shoot("scores")
    enter_sheet(olga.desk, "golf", {"Hanna": 52})
    olga.go("today")
    shoot("today")
    olga.close()


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--pages", nargs="+", choices=[*PAGES, "menus"])
    parser.add_argument("--dialogs", action="store_true")
    parser.add_argument("--event", choices=EVENTS, default="full")
    parser.add_argument("--theme", choices=("light", "dark"), default="light")
    parser.add_argument("--text-size", default="100")
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))), default="1280x690")
    options, app = parser.parse_args(), QApplication(QT_ARGUMENTS)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SCOREKEEPER_HOME=home, SCOREKEEPER_HOST="127.0.0.1", WAKEPY_FAKE_SUCCESS="1")
        for setting, value in (("organizer", "Olga"), ("theme", options.theme), ("text_size", options.text_size)):
            Preferences().set(setting, value)
        if options.all:
            options.all.mkdir(parents=True, exist_ok=True)
        (everything if options.all else for_the_docs)(Path(home), options)
    app.quit()


if __name__ == "__main__":
    main()
