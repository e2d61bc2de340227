"""Measures speed and memory, and prints the tables of docs/performance.md. Linux only.

xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python -m tests.tools.benchmark [rules] [seating] [sizes] [limits]
"""

import compileall
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from scorekeeper.desk.commands import events
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.seating.measure import SeatingRequest, measure
from scorekeeper.event.seating.search import plan_seating
from scorekeeper.exchange.exporting import export_event
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import Request
from scorekeeper.rules.cards import DECK, Played
from scorekeeper.rules.golf import play as golf
from scorekeeper.rules.golf.solver import best_line
from scorekeeper.rules.rummy.laydown import best_laydown, judge_laydown
from scorekeeper.rules.rummy.round import Round
from tests.exchange.oversized import PAST_THE_LIMITS
from tests.rules.rummy.brute_force import meldy_hand
from tests.support import ROOT, import_file
from tests.tools.window_benchmark import PEAK

SCALES = (1, 10, 100)
LIMIT_TITLES = {
    "5,000 players": "More than 5,000 players",
    "50,000 sheets": "More than 50,000 sheets, as text",
    "20,000 rows": "More than 20,000 rows laid out like the paper",
    "32 MB": "A text file of over 32 MB",
    "700,000 rows": "More than 700,000 rows",
    "20,000 characters": "A row of over 20,000 characters",
    "50,000 sheets, in a workbook": "More than 50,000 sheets, in a workbook",
    "8 MB": "A workbook of over 8 MB",
    "Unpacked": "A small workbook that unpacks to over 24 MB",
    "stray cell": "A workbook with one cell far from the rest",
    "2,000,000 cells": "A workbook that spans over 2,000,000 cells",
}
UNTIL_DRAWN = """
import os, sys
from PySide6.QtWidgets import QApplication, QMainWindow
def until_drawn(app):
    window = next(each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
    while not window.windowHandle().isExposed():
        app.processEvents()
    window.repaint()
    os._exit(0)
QApplication.exec = until_drawn
"""
EMPTY_WINDOW = "import sqlalchemy.orm\napp = QApplication([]); window = QMainWindow(); window.show(); app.exec()"
COMMAND = "import sys\nfrom scorekeeper.cli import main\nstatus = main(sys.argv[1:])\n"


def timed(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def python(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def table(headings, rows):
    print(
        "\n" + "\n".join(f"| {' | '.join(map(str, row))} |" for row in (headings, ["---"] * len(headings), *rows)),
        flush=True,
    )


def rules(_):
    rng = random.Random(1)
    hands = [
        (round_, meldy_hand(rng, round_.number, round_.rules, 8))
        for round_ in map(Round, range(1, 14))
        for _ in range(200)
    ]
    deals = [golf.deal_from_cards(rng.sample(DECK, len(DECK))) for _ in range(1000)]
    # The least of three tries, so that "worst" is the hardest hand and not the machine's worst moment.
    verdicts = [min(timed(judge_laydown, r, [[*map(Played, hand)]]) for _ in range(3)) for r, hand in hands]
    bests = [min(timed(best_laydown, r, hand) for _ in range(3)) for r, hand in hands]
    solves, cleared = [], {True: [], False: []}
    for wrap, scores in cleared.items():
        solves += [timed(lambda d=deal, w=wrap, s=scores: s.append(best_line(d, w).score == 0)) for deal in deals]
    timings = {
        "Lay-down verdict": (verdicts, "1"),
        "Best lay-down": (bests, "5"),
        "Golf's best score and line": (solves, "35 mean, 150 worst"),
    }
    table(
        ("Rules engine", "Mean, ms", "Worst, ms", "Target, ms"),
        [
            (name, f"{mean(each) * 1e3:.2f}", f"{max(each) * 1e3:.2f}", target)
            for name, (each, target) in timings.items()
        ],
    )
    print(
        f"\nOf 1,000 random deals, {mean(cleared[True]):.1%} can be cleared with wrapping and "
        f"{mean(cleared[False]):.1%} without."
    )


def seating(_):
    rows = []
    for (players, size, sittings), target in {
        (16, 4, 5): "1, 0",
        (25, 5, 6): "1, 0",
        (30, 5, 5): "2, 3",
        (60, 6, 6): "1, 0",
        (30, 6, 5): "2, 50",
        (24, 6, 4): "2, 48",
        (12, 4, 3): "2, 9",
        (10, 4, 5): "2, 20",
    }.items():
        plans, requests = [], [SeatingRequest([range(players)] * sittings, size, seed) for seed in range(25)]
        times = [timed(lambda r=request, p=plans: p.append(plan_seating(r))) for request in requests]
        most, repeats = max((each.most_meetings, each.repeats) for each in map(measure, requests, plans))
        rows.append((f"{players}, {size}, {sittings}", f"{most}, {repeats}", target, f"{max(times):.2f}"))
    worst = "Most meetings of a pair, and repeats: worst of 25 seeds"
    table(("Players, table size, sittings", worst, "Target", "Slowest, s (target 3)"), rows)


def in_the_window(*paths):
    return json.loads(python("-m", "tests.tools.window_benchmark", *paths))


def at_scale(folder, scale):
    desk = events.create_sample(folder / f"{scale}.scorekeeper", "Olga", 30 * scale, 60 * scale)
    figures = in_the_window(shutil.copy(desk.path, folder / "window.scorekeeper"))
    export_event(desk.results, folder / "scores.csv")
    empty = events.create_event(folder / f"empty {scale}.scorekeeper", "Imported", "Piet")
    figures |= in_the_window(empty.path, folder / "scores.csv", desk.path)
    runs = range({1: 45, 10: 15, 100: 3}[scale])
    launches = [
        (timed(python, "-c", UNTIL_DRAWN + COMMAND, desk.path), timed(python, "-c", UNTIL_DRAWN + EMPTY_WINDOW))
        for _ in runs
    ]
    figures["Launch to a usable window, s"], figures["An empty Qt window with sqlalchemy.orm, s"] = map(
        median, zip(*launches, strict=True)
    )
    figures["Launch, as a multiple of that"] = median(ours / empty for ours, empty in launches)
    # Each is paired with a run at the usual size, so that the machine's moods cancel out.
    pairs = [
        [timed(python, "-m", "scorekeeper", "standings", folder / f"{n}.scorekeeper") for n in (scale, 1)] for _ in runs
    ]
    figures["`standings`, whole process, s"] = median(this for this, _ in pairs)
    figures["The same, as a multiple of the usual"] = median(this / usual for this, usual in pairs)
    for kind, name in (("standings", "Standings PDF, s"), ("statements", "All statements, s")):
        figures[name] = timed(make_printout, Desk(desk.path, "").results, Request(kind))
    imported = events.create_event(folder / f"imported {scale}.scorekeeper", "Imported", "Piet")
    figures["Importing all of it, s"] = timed(import_file, imported, folder / "scores.csv")
    figures["Merging a separately entered copy, s"] = timed(merge_file, imported, desk.path)
    return figures


def sizes(folder):
    columns = [at_scale(folder, scale) for scale in SCALES]
    rows = [
        (name, *(f"{each[name]:.{1 if name.endswith(('ms', 'MiB')) else 2}f}" for each in columns))
        for name in columns[0]
    ]
    table(("Event", "Usual", "10 times", "100 times"), rows)


def limits(folder):
    event, rows = events.create_event(folder / "limits.scorekeeper", "Limits", "Olga").path, []
    for limit, content in PAST_THE_LIMITS.items():
        (folder / "large").write_bytes(content())
        started = time.perf_counter()
        peak = float(python("-c", f"{COMMAND}assert status == 2\nprint({PEAK})", "import", event, folder / "large"))
        rows.append((LIMIT_TITLES[limit], f"{time.perf_counter() - started:.2f}", f"{peak:.0f}"))
    table(("Import refused for", "Whole process, s (target 2)", "Peak, MiB (target 300)"), rows)


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "scorekeeper", quiet=1)  # as an installation does
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SCOREKEEPER_HOME"] = scratch
        for part in (rules, seating, sizes, limits):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(Path(scratch))
