import json
import os
import shutil
import subprocess
import sys

from tests.support import CASES, ROOT


def test_the_installers_smoke_test_passes_on_the_checkout(tmp_path):
    """So that a changed button breaks it today, and not on the day of a release."""
    shutil.copy(CASES / "turned.heic", tmp_path / "phone.heic")
    command = [sys.executable, ROOT / "installer/frozen_main.py", "--smoke-test", tmp_path]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, check=True)
    report = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    assert report["failure"] == "" and report["passed"][-1] == "read a column of 1s from a picture of a sheet"
