"""Kills a process at random moments of entry, import, merge and migration, and inspects what is left.

.venv/bin/python -m tests.tools.fault_run [KILLS [SEED]]
"""

import os
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path

from scorekeeper.desk.commands import events, scores
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from tests.storage.future_format import pretend_next_release
from tests.support import CASES, import_file


def contents(path):
    """Without ids and times, which differ from run to run."""
    event = Desk(path, "Olga").event
    sheets = sorted(
        (s.game, s.number, repr([(event.name_of(p), *rest) for p, *rest in s.seats])) for s in event.sheets.values()
    )
    return sorted(player.name for player in event.players.values()), sheets


def entry(path, accepted):
    desk = Desk(path, "Olga")
    sheet = desk.event.sheets_in_order()[0]
    for number in range(1, 14):
        scores.enter_score(desk, sheet.id, (sheet.players[0], number), str(200 + number))
        accepted()


def importing(path, accepted):
    import_file(Desk(path, "Olga"), path.parent / "scores.csv")
    accepted()


def merge(path, accepted):
    merge_file(Desk(path, "Olga"), path.parent / "other.scorekeeper")
    accepted()


def migration(path, accepted):
    Desk(path, "Olga")
    accepted()


def work_until_killed(job, base, pipe):
    """Does the job on one fresh copy after another, so that the kill never finds it idle."""
    try:
        for lap in count():
            path = Path(shutil.copy(base, base.with_stem(f"lap{lap}")))
            os.write(pipe, b"L")
            job(path, lambda: os.write(pipe, b"."))
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def kill_once(job, base, delay, states, tally):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        work_until_killed(job, base, writing)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        heard = pipe.read(1)
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the job failed by itself"
        heard += pipe.read()
    path, accepted = base.with_stem(f"lap{heard.count(b'L') - 1}"), len(heard.rpartition(b"L")[2])
    tally["inside a write"] += Path(f"{path}-journal").exists()
    # The step under way may have reached the disk without being acknowledged, but never in part.
    assert contents(path) in states[accepted : accepted + 2], "an accepted entry was lost, or half of one was kept"
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def main(kills=500, seed=1):
    rng, tally = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["SCOREKEEPER_HOME"] = str(folder / "home")
        base = events.create_sample(folder / "base.scorekeeper", "Olga", games=8).path
        events.create_sample(folder / "other.scorekeeper", "Piet", games=20, seed=2)
        week = (CASES / "week.csv").read_text(encoding="utf-8")
        (folder / "scores.csv").write_text(
            week.replace("Rummy,", "Rummy,9").replace("Golf,", "Golf,9"), encoding="utf-8"
        )
        jobs = (entry, importing, merge, migration)
        for index, job in enumerate(jobs):
            states = [contents(shutil.copy(base, folder / "before.scorekeeper"))]
            if job is migration:
                pretend_next_release(folder, setattr)
            trial = shutil.copy(base, folder / "trial.scorekeeper")
            job(trial, lambda trial=trial, states=states: states.append(contents(trial)))
            started = time.perf_counter()
            job(shutil.copy(base, trial), lambda: None)
            lap = time.perf_counter() - started
            for _ in range(index, kills, len(jobs)):
                tally["kills"] += 1
                try:
                    kill_once(job, base, rng.uniform(0, 1.5 * lap), states, tally)
                except Exception as fault:
                    tally["faults"] += 1
                    print(f"{job.__name__}: {fault!r}")
                for leftover in folder.glob("lap*"):
                    leftover.unlink()
    print(f"{tally['kills']} kills, {tally['faults']} faults; {tally['inside a write']} kills fell inside a write")
    return bool(tally["faults"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
