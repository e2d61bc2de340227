"""Lays the known week out in many seeded ways, imports each, and prints a table of how that went.

Run it as `python -m tests.benchmarks layouts [HOW_MANY [FIRST_SEED]]`. It exits with 1 if a target is missed.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.benchmarks.layouts.files import sample
from tests.benchmarks.layouts.judging import Verdict, judge


def main(how_many=2000, first=0):
    counts = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first, first + how_many):
            made = sample(seed)
            verdict, found = judge(made, Path(folder))
            counts[verdict, bool(made.open)] += 1
            if verdict in (Verdict.STOPPED, Verdict.MISREAD):
                reasons = [*(each.text for each in found.open_questions), *map(str, found.problems)]
                print(seed, verdict.name, made.shapes, *reasons[:1], file=sys.stderr)
    print("| Result | Unambiguous files | Files made to leave something open |\n|---|---|---|")
    for verdict in Verdict:
        print(f"| {verdict.value} | {counts[verdict, False]:,} | {counts[verdict, True]:,} |")
    clear = sum(counts[verdict, False] for verdict in Verdict)
    misread = counts[Verdict.MISREAD, False] + counts[Verdict.MISREAD, True]
    return int(misread > 0 or counts[Verdict.RIGHT, False] < 0.95 * clear)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
