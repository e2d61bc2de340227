"""Prints the CPU time of reading and planning files of several layouts, at two sizes, to show how it grows."""

import random
import time

from scorekeeper.event.model import Event
from scorekeeper.exchange.mapping.answers import Answers
from scorekeeper.exchange.plan.commit import outcome
from scorekeeper.exchange.plan.comparison import plan_import
from scorekeeper.exchange.plan.model import Choices
from scorekeeper.exchange.reading import read_files
from tests.benchmarks.measuring import scratch, table
from tests.exchange.saving import as_text

SIZES = (450, 1800)  # Golf sheets of three players; the larger just fits the limit for sheets like the paper
HOLES = range(1, 10)


def golf_sheets(how_many):
    chance = random.Random(1)
    names = [f"Guest {number}" for number in range(how_many // 4)]
    return [
        [(name, [chance.randrange(17) for _ in HOLES]) for name in chance.sample(names, 3)] for _ in range(how_many)
    ]


def paper(sheet):
    return [["Hole", *(name for name, _ in sheet)], *zip(HOLES, *(scores for _, scores in sheet), strict=True), []]


LAYOUTS = {
    "A row for each player": lambda sheets: [
        ["Player", *HOLES],
        *([name, *scores] for sheet in sheets for name, scores in sheet),
    ],
    "Like the paper": lambda sheets: [row for sheet in sheets for row in paper(sheet)],
    "A row for each score": lambda sheets: [
        ["Table", "Player", "Hole", "Score"],
        *(
            [at, name, *each]
            for at, sheet in enumerate(sheets, 1)
            for name, scores in sheet
            for each in enumerate(scores, 1)
        ),
    ],
    "A log of totals": lambda sheets: [
        ["Name", "Golf"],
        *([name, sum(scores)] for sheet in sheets for name, scores in sheet),
    ],
}


def timed(path, event):
    start = time.process_time()
    found = read_files([path], event, Answers())
    plan = plan_import(event, found, Choices())
    assert found.is_clear and not plan.clashes
    return time.process_time() - start, plan


def main():
    path, rows = scratch("layout.csv"), []
    for title, layout in LAYOUTS.items():
        times = []
        for size in SIZES:
            path.write_bytes(as_text(layout(golf_sheets(size))))
            seconds, plan = timed(path, Event())
            assert sum(len(sheet.seats) for sheet in plan.new_sheets) == 3 * size
            times.append(seconds)
        seconds, again = timed(path, outcome(Event(), plan).event.having(*plan.sources))
        assert not again.adds_something
        rows.append((title, *times, seconds))
    table(("Layout", *(f"{size:,} sheets, s" for size in SIZES), "The larger again, s"), rows)
