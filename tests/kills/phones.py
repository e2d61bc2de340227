"""Kills `serve` at random moments while sixty phones send rounds, and looks for any acknowledged round that was lost.

.venv/bin/python -m tests.kills.phones [KILLS [SEED]]
"""

import io
import multiprocessing
import os
import random
import sqlite3
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, redirect_stdout
from pathlib import Path

from scorekeeper import cli
from scorekeeper.desk.commands import events
from scorekeeper.desk.core import Desk
from scorekeeper.web.access import load_access
from scorekeeper.web.listener import listening_socket
from tests.benchmarks.load_phone import PHONES, LoadPhone


def serve(path, port):
    with redirect_stdout(io.StringIO()):
        cli.main(["serve", str(path), "--host", "127.0.0.1", "--port", str(port)])


def score_until(phone, killed, acknowledged):
    while not killed.is_set():
        if phone.score():
            acknowledged.set()
        killed.wait(0.05)


def faults_in(path, phones):
    """The step under way may be on disk without having been acknowledged, but never in part and never twice."""
    inbox = Desk(path, "Olga").inbox
    for phone in phones:
        sent = inbox.get(phone.sheet)
        stored = max(sent.reached.values()) if sent else 0
        rounds = sent and list(zip(*(column.entries for column in sent.columns), strict=True))
        if not phone.done <= stored <= phone.done + 1:
            yield f"step {phone.done} was acknowledged, but the file has {stored}"
        elif sent and (rounds != phone.rounds_after(stored) or len(sent.steps) != stored):
            yield f"the scores are not those of {stored} steps"
    if inbox.keys() - {phone.sheet for phone in phones}:
        yield "there is a sheet that no phone started"
    with closing(sqlite3.connect(path)) as connection:
        if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            yield "the file is damaged"


def main(kills=100, seed=1):
    rng, faults, inside = random.Random(seed), 0, 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(PHONES) as pool:
        os.environ["SCOREKEEPER_HOME"] = folder
        starter = multiprocessing.get_context("forkserver")
        starter.set_forkserver_preload(["scorekeeper.cli.serving"])
        desk = events.create_sample(Path(folder, "a.scorekeeper"), "Olga", games=8)
        with closing(listening_socket("127.0.0.1", 0)) as free:
            port, key = free.getsockname()[1], load_access(desk.event.details.event_id).key
        names = [player.display for player in desk.event.roster]
        phones = [LoadPhone(port, key, rng.sample(names, 4)) for _ in range(PHONES)]
        for _ in range(kills):
            laptop = starter.Process(target=serve, args=(desk.path, port))
            killed, acknowledged = threading.Event(), threading.Event()
            laptop.start()
            try:
                scoring = [pool.submit(score_until, phone, killed, acknowledged) for phone in phones]
                assert acknowledged.wait(60), "the laptop never answered"
                time.sleep(rng.uniform(0, 0.8))
            finally:
                laptop.kill()
                laptop.join()
                killed.set()
            for each in scoring:
                each.result()
            inside += Path(f"{desk.path}-journal").exists()
            for fault in faults_in(desk.path, phones):
                faults += 1
                print(fault)
    rounds = sum(max(phone.done - 1, 0) for phone in phones)
    print(f"{kills} kills, {rounds:,} rounds acknowledged, {faults} faults; {inside} kills fell inside a write")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
