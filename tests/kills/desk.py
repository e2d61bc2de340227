"""Kills a process at random moments of its work, and inspects what is left.

The work is entry, import, merge, the upgrade from format 1, and carrying on after the open file has been replaced by an
older copy, emptied or cut short.

.venv/bin/python -m tests.kills.desk [KILLS [SEED]]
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
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from scorekeeper.desk.commands import events, scores
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.desk.recovery import recover
from scorekeeper.errors import StorageError
from scorekeeper.storage.backups import list_backups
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


def after_a_mishap(spoil):
    """Two scores are typed, the file is spoiled, and the window notices and puts it back."""

    def job(path, accepted):
        older, desk = path.read_bytes(), Desk(path, "Olga")
        sheet = desk.event.sheets_in_order()[0]
        for number in (1, 2, 3):
            if number == 3:
                accepted(b"S")
                path.write_bytes(spoil(older, path.read_bytes()))
                with suppress(StorageError):
                    desk.refresh()
                accepted(b"N")
                recover(desk)
                accepted(b"R")
            scores.enter_score(desk, sheet.id, (sheet.players[0], number), str(200 + number))
            accepted()

    return job


JOBS = {
    "entry": entry,
    "import": importing,
    "merge": merge,
    "migration": migration,
    "replaced": after_a_mishap(lambda older, _: older),
    "emptied": after_a_mishap(lambda *_: b""),
    "cut short": after_a_mishap(lambda _, whole: whole[: len(whole) // 2]),
}


def work_until_killed(job, base, pipe):
    """Does the job on one fresh copy after another, so that the kill never finds it idle."""
    try:
        for lap in count():
            path = Path(shutil.copy(base, base.with_stem(f"lap{lap}")))
            os.write(pipe, b"L")
            job(path, lambda mark=b".": os.write(pipe, mark))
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
    path, lap = base.with_stem(f"lap{heard.count(b'L') - 1}"), heard.rpartition(b"L")[2]
    accepted = lap.count(b".")
    if lap.endswith(b"S"):  # the scores were only in the memory of a process that died before it could notice
        tally["unnoticed"] += 1
        return
    if lap.endswith(b"N"):  # the file may not be back yet, but the backup must be there
        tally["inside a recovery"] += 1
        path = next(backup.path for backup in list_backups(path) if backup.reason == "rescued from memory")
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
        sample = events.create_sample(folder / "base.scorekeeper", "Olga", games=8).path
        events.create_sample(folder / "other.scorekeeper", "Piet", games=20, seed=2)
        week = (CASES / "week.csv").read_text(encoding="utf-8")
        (folder / "scores.csv").write_text(
            week.replace("Rummy,", "Rummy,9").replace("Golf,", "Golf,9"), encoding="utf-8"
        )
        old = Path(shutil.copy(CASES / "format-1.scorekeeper", folder / "old.scorekeeper"))
        for index, (title, job) in enumerate(JOBS.items()):
            base = old if job is migration else sample
            states = [contents(shutil.copy(base, folder / "before.scorekeeper"))]
            trial = Path(shutil.copy(base, folder / "trial.scorekeeper"))
            job(trial, lambda mark=b".", trial=trial, states=states: mark == b"." and states.append(contents(trial)))
            started = time.perf_counter()
            job(Path(shutil.copy(base, trial)), lambda *_: None)
            lap = time.perf_counter() - started
            for _ in range(index, kills, len(JOBS)):
                tally["kills"] += 1
                try:
                    kill_once(job, base, rng.uniform(0, 1.5 * lap), states, tally)
                except Exception as fault:
                    tally["faults"] += 1
                    print(f"{title}: {fault!r}")
                for leftover in folder.glob("lap*"):
                    leftover.unlink()
                shutil.rmtree(folder / "home", ignore_errors=True)
    print(f"{tally['kills']} kills, {tally['faults']} faults; {tally['inside a write']} fell inside a write,", end=" ")
    print(f"{tally['inside a recovery']} inside a recovery, and {tally['unnoticed']} before a spoiled file was noticed")
    return bool(tally["faults"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
