import pytest

from scorekeeper.ui.kit import forms
from scorekeeper.ui.shell.app import QT_ARGUMENTS
from scorekeeper.ui.workspace.preferences import Preferences
from tests.ui.driver import Organizer


@pytest.fixture(scope="session")
def qapp_args():
    return QT_ARGUMENTS


@pytest.fixture
def launch(qtbot):
    """pytest-qt fails the test if any slot raises."""
    Preferences().set("organizer", "Olga")
    running = []

    def launch(path=None):
        running.append(Organizer(path))
        return running[-1]

    yield launch
    for organizer in running:
        organizer.close()


@pytest.fixture
def olga(launch, week):
    return launch(week.path)


@pytest.fixture
def pick_file(monkeypatch):
    """Answers the system's next file dialogs."""

    def pick(path):
        for name in ("ask_open", "ask_save", "ask_folder"):
            monkeypatch.setattr(forms, name, lambda *_: path)
        return path

    return pick
