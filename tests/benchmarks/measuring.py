"""What the benchmarks share: the events, the clock and the tables."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from scorekeeper.desk.commands import events
from scorekeeper.event.records.ids import new_id

SCALES = {"Usual": 1, "10 times": 10, "100 times": 100}
PEAK_MIB = "int(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1]) / 1024"


def scratch(name):
    return Path(os.environ["SCOREKEEPER_HOME"], name)


def sample(scale):
    """The path of a fresh copy. The usual event has 30 players, and 60 sheets of each game."""
    original = scratch(f"{scale}.scorekeeper")
    if not original.exists():
        events.create_sample(original, "Olga", 30 * scale, 60 * scale)
    return Path(shutil.copy(original, scratch(f"{new_id()}.scorekeeper")))


def seconds(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def apart(function, *arguments):
    """Calls it in a new process, so that its memory and what it must load are its own."""
    script = f"import json, {function.__module__} as it; print(json.dumps(it.{function.__name__}(*{arguments!r})))"
    return json.loads(python("-c", script))


def _cell(value):
    if isinstance(value, str):
        return value
    return f"{value:.3g}" if isinstance(value, float) and value < 100 else f"{value:,.0f}"


def table(headings, rows):
    lines = (headings, ["---"] * len(headings), *rows)
    print("".join(f"| {' | '.join(map(_cell, line))} |\n" for line in lines), flush=True)


def table_by_scale(title, measure):
    """`measure` gives named figures for one scale."""
    columns = [measure(scale) for scale in SCALES.values()]
    table((title, *SCALES), [(name, *(column[name] for column in columns)) for name in columns[0]])
