"""Retakes docs/images/phones.png.

.venv/bin/python -m tests.screenshots.phones
"""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image

from scorekeeper.desk.commands import events, seating
from scorekeeper.views.look import LIGHT
from tests.support import ROOT
from tests.web.browser import Laptop, Phone, chromium

GAP = 16


def screens(phone):
    yield "Today's tables"
    phone.open("table 1")
    phone.tap("Start, and keep the score")
    phone.score("Round 1", 12, 0, 31, 7)
    phone.type_round("Round 2", 0, 18, 4)
    yield "The laptop has round 1"
    phone.tap("Next", "Cards", "K", "2", "7")
    yield "K 2 7"
    phone.open("Referee")
    phone.tap("9 of spades", "hearts", "9 of hearts", "2 of hearts")
    yield "Yes, it opens"


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["SCOREKEEPER_HOME"] = folder
        desk = events.create_sample(Path(folder, "a.scorekeeper"), "Olga")
        ids = [player.id for player in desk.event.roster]
        seating.make_tables(desk, "rummy", {1: [ids[:4], ids[4:8], ids[8:]]})
        laptop, shots = Laptop(desk), []
        phone = Phone(browser, laptop.url)
        for words in screens(phone):
            phone.sees(words)
            shots.append(Image.open(io.BytesIO(phone.page.screenshot())))
        laptop.server.stop()
    width, height = shots[0].size
    picture = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), LIGHT.edge)
    for at, shot in enumerate(shots):
        picture.paste(shot, (GAP + at * (width + GAP), GAP))
    picture.save(ROOT / "docs/images/phones.png", optimize=True)


if __name__ == "__main__":
    main()
