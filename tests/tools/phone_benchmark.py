"""Sixty phones score and watch while an organizer types in the window. Prints the table of docs/phones.md.

xvfb-run -a -s "-screen 0 1920x1080x24" .venv/bin/python -m tests.tools.phone_benchmark [SECONDS [SCALE]]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.load_phone import PHONES, LoadPhone

BEAT = 2.5  # seconds between a page's polls


def guests(port, key, seconds):
    """In a process of their own. Half keep a score and save a round at every beat, and half follow them."""
    names = json.loads(LoadPhone(port, key, ()).ask("setup"))["names"]
    keepers = [
        LoadPhone(port, key, [names[(at + seat) % len(names)] for seat in range(4)]) for at in range(PHONES // 2)
    ]
    followers = [LoadPhone(port, key, (), keeper.sheet) for keeper in keepers]
    began = time.monotonic()

    def play(phone, seed):
        rng = random.Random(seed)
        for beat in range(round(seconds / BEAT)):
            time.sleep(max(began + (beat + rng.random()) * BEAT - time.monotonic(), 0))
            if phone.names:
                phone.score()
            phone.ask(f"sheets/{phone.sheet}")
            if (beat + seed) % 4 == 0:
                phone.ask(rng.choice(["", "standings", "standings?game=golf"]))

    everyone = keepers + followers
    with ThreadPoolExecutor(PHONES) as pool:
        list(pool.map(play, everyone, range(PHONES)))
    waits = [wait * 1e3 for phone in everyone for wait in phone.waits]
    print(json.dumps([waits, sum(phone.failures for phone in everyone), sum(phone.done for phone in keepers)]))


def type_scores(olga, keep_going):
    """Corrections to complete sheets, ten a second, each timed until it is on disk and repainted."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    rng, enters = random.Random(1), []
    olga.window.go("scores", next(sheet for sheet in olga.desk.event.sheets.values() if sheet.game == "rummy"))
    while keep_going():
        olga.grid.go_to((rng.randint(1, 12), 0))
        olga.type(str(rng.randint(2, 30)))
        started = time.perf_counter()
        QTest.keyClick(olga.grid.editor, Qt.Key.Key_Return)
        QApplication.processEvents()
        QApplication.processEvents()
        enters.append((time.perf_counter() - started) * 1e3)
        pause = QEventLoop()  # qWait would keep the server's threads from running
        QTimer.singleShot(100, pause.quit)
        pause.exec()
    return enters


def main(seconds=30, scale=1):
    from PySide6.QtWidgets import QApplication

    from scorekeeper.desk.commands import events
    from scorekeeper.ui.shell.app import QT_ARGUMENTS, share_the_interpreter
    from tests.ui.driver import Organizer

    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SCOREKEEPER_HOME": folder, "SCOREKEEPER_HOST": "127.0.0.1", "WAKEPY_FAKE_SUCCESS": "1"}
        share_the_interpreter()
        _app = QApplication(QT_ARGUMENTS)
        olga = Organizer(events.create_sample(Path(folder, "a.scorekeeper"), "Olga", 30 * scale, 60 * scale).path)
        olga.wait_for_jobs()
        until = time.monotonic() + seconds / 3
        alone = type_scores(olga, lambda: time.monotonic() < until)
        olga.window.workspace.phones.switch_on()
        server = olga.window.workspace.phones.server
        command = [sys.executable, "-m", __spec__.name, "--guests", str(server.port), server.access.key, str(seconds)]
        with Path(folder, "out").open("w+") as told, subprocess.Popen(command, stdout=told) as load:
            olga.wait_until(lambda: olga.desk.inbox)
            busy = type_scores(olga, lambda: load.poll() is None)
            told.seek(0)
            waits, failures, steps = json.load(told)
        assert sum(len(sent.steps) for sent in olga.desk.inbox.values()) == steps
        olga.close()
    rows = [
        ("A phone's reply, median, ms", median(waits), ""),
        ("The same, 95th percentile, ms", quantiles(waits, n=100)[94], 100),
        ("Enter in the window, median, ms", median(busy), 32),
        ("The same, 99th percentile, ms", quantiles(busy, n=100)[98], 100),
        ("Enter with phones off, median, ms", median(alone), 16),
    ]
    print(f"| {PHONES} phones | Measured | Target |\n| --- | --- | --- |")
    print("\n".join(f"| {name} | {figure:.1f} | {target} |" for name, figure, target in rows))
    print(f"\n{len(waits):,} replies, {failures} failures, {steps:,} steps stored, {len(busy)} presses of Enter.")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--guests"]:
        guests(int(sys.argv[2]), sys.argv[3], int(sys.argv[4]))
    else:
        main(*map(int, sys.argv[1:]))
