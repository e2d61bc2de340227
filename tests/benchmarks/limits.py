"""How quickly a file past each of the import's limits is refused."""

import time

from scorekeeper.desk.commands import events
from tests.benchmarks.measuring import PEAK_MIB, python, scratch, table
from tests.exchange.oversized import PAST_THE_LIMITS

REFUSE = f"""
import contextlib, io, sys
from scorekeeper.cli import main
with contextlib.redirect_stderr(io.StringIO()):
    assert main(sys.argv[1:]) == 2
print({PEAK_MIB})
"""


def main():
    event, large = events.create_event(scratch("limits.scorekeeper"), "Limits", "Olga").path, scratch("large")
    times, peaks = {}, {}
    for limit, content in PAST_THE_LIMITS.items():
        large.write_bytes(content())
        started = time.perf_counter()
        peaks[limit] = float(python("-c", REFUSE, "import", event, large))
        times[limit] = time.perf_counter() - started
    slowest, largest = max(times, key=times.get), max(peaks, key=peaks.get)
    rows = [("Whole process, s", times[slowest], slowest, 2), ("Peak memory, MiB", peaks[largest], largest, 300)]
    table((f"Refusing {len(times)} files", "Worst", "At the limit of", "Target"), rows)
