import subprocess
import sys

from tests.support import ROOT

SCRIPT = """
import sys
from pathlib import Path
from scorekeeper.ui.shell.app import QT_ARGUMENTS, Application, MainWindow
app = Application(QT_ARGUMENTS)
window = MainWindow(Path(sys.argv[1]))
window.show()
assert window.page_key == "today"
print(*sys.modules)
"""
LIBRARIES = "alembic babel flask nicknames numpy PIL rapidfuzz reportlab segno sqlalchemy.orm"
OUR_OWN = (
    "desk.commands.scores desk.commands.sheets event.names.matching event.prizes.awards event.review.todo "
    "exchange ui.kit.tables ui.scores ui.today.board views.standings views.today"
)


def test_the_launch_loads_nothing_that_only_later_work_needs(week):
    loaded = subprocess.check_output([sys.executable, "-c", SCRIPT, week.path], cwd=ROOT, text=True).split()
    assert not {*LIBRARIES.split(), *(f"scorekeeper.{name}" for name in OUR_OWN.split())} & set(loaded)
