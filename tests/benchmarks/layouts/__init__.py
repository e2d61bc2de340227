"""Lays the known week out in many seeded ways, and imports each. It fails if a target is missed."""

import sys
from collections import Counter

from tests.benchmarks.layouts.files import sample
from tests.benchmarks.layouts.judging import Verdict, judge
from tests.benchmarks.measuring import scratch, table

FILES = 2000


def main():
    counts, folder = Counter(), scratch("layouts")
    folder.mkdir()
    for seed in range(FILES):
        made = sample(seed)
        verdict, found = judge(made, folder)
        counts[verdict, bool(made.open)] += 1
        if verdict in (Verdict.STOPPED, Verdict.MISREAD):
            reasons = [*(each.text for each in found.open_questions), *map(str, found.problems)]
            print(seed, verdict.name, made.shapes, *reasons[:1], file=sys.stderr)
    rows = [(verdict.value, counts[verdict, False], counts[verdict, True]) for verdict in Verdict]
    table(("Result", "Unambiguous files", "Files made to leave something open"), rows)
    clear = sum(counts[verdict, False] for verdict in Verdict)
    misread = counts[Verdict.MISREAD, False] + counts[Verdict.MISREAD, True]
    return misread > 0 or counts[Verdict.RIGHT, False] < 0.95 * clear
