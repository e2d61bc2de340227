"""Prints the tables of docs/performance.md. Linux only.

xvfb-run -a -s "-screen 0 1920x1080x24" .venv/bin/python -m tests.benchmarks [NAME...]
"""

import compileall
import os
import sys
import tempfile
from importlib import import_module

from tests.support import ROOT

USUAL = ("launch", "window", "phones", "growth", "engines", "limits", "slips")
ON_REQUEST = ("layouts", "import_growth", "running_totals")


def main(names):
    if not set(names) <= {*USUAL, *ON_REQUEST}:
        return f"Name any of: {' '.join(USUAL + ON_REQUEST)}"
    compileall.compile_dir(ROOT / "scorekeeper", quiet=1)  # as an installation does
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"SCOREKEEPER_HOME": home, "SCOREKEEPER_HOST": "127.0.0.1", "WAKEPY_FAKE_SUCCESS": "1"}
        faults = [import_module(f"tests.benchmarks.{name}").main() for name in names]
    return any(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or USUAL))
