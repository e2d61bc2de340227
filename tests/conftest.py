import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from scorekeeper.desk.commands import events
from scorekeeper.desk.core import Desk
from tests.support import CASES, import_file
from tests.surroundings import pin_surroundings

pin_surroundings()
pytest.register_assert_rewrite("tests.desk.laptops")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # or the big screen would ask the real desktop to stay awake
os.environ["SCOREKEEPER_HOST"] = "127.0.0.1"  # no test serves phones on the real network

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=3000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps backups and preferences out of the real user's folders."""
    monkeypatch.setenv("SCOREKEEPER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def collected():
    """Once a test has made the application, its timer does the collecting, and most tests never let that run."""
    yield
    if not gc.isenabled():
        from scorekeeper.ui.workspace.garbage import collect_new_garbage

        collect_new_garbage()


@pytest.fixture
def desk(tmp_path) -> Desk:
    return events.create_event(tmp_path / "event.scorekeeper", "Harbour Week", "Olga")


@pytest.fixture
def week(desk):
    import_file(desk, CASES / "week.csv")
    return desk
