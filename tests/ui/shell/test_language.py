"""Dates stay in English on a laptop that is set to another language."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

SCRIPT = """
import json, locale
from datetime import date
from PySide6.QtWidgets import QCalendarWidget
from scorekeeper.event.records.details import Details
from scorekeeper.ui.shell.app import QT_ARGUMENTS, Application
from scorekeeper.ui.workspace.preferences import Preferences
from scorekeeper.views.event_days import days_text
from scorekeeper.words import day
app = Application(QT_ARGUMENTS)
print(json.dumps([
    locale.setlocale(locale.LC_CTYPE),
    day("2026-10-02"),
    days_text(Details(first_day="2026-10-02", last_day="2026-10-04")),
    f"{date(2026, 10, 2):%A}",
    QCalendarWidget().locale().monthName(10),
    Preferences().paper,
]))
"""


@pytest.mark.skipif(not shutil.which("localedef"), reason="builds a real locale")
@pytest.mark.parametrize(("language", "paper"), [("de_DE", "a4"), ("pl_PL", "a4"), ("es_MX", "letter")])
def test_dates_are_in_english_and_the_paper_is_the_countrys(tmp_path, language, paper):
    name = f"{language}.UTF-8"
    if subprocess.run(["localedef", "-i", language, "-f", "UTF-8", tmp_path / name], capture_output=True).returncode:
        pytest.skip("needs the system's locale sources, which Debian has in the package locales")
    abroad = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": name, "LANGUAGE": language}
    told = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, env=abroad))
    assert told == [name, "2 Oct 2026", "2–4 October 2026", "Friday", "October", paper]
