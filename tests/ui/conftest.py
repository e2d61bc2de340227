import pytest

from scorekeeper.ui.kit import forms
from scorekeeper.ui.shell.app import QT_ARGUMENTS, Application
from scorekeeper.ui.workspace.preferences import Preferences
from tests.ui.driver import Organizer


@pytest.fixture(scope="session")
def qapp_args():
    return QT_ARGUMENTS


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture
def launch(qtbot):
    """pytest-qt fails the test if any slot raises."""
    Preferences().set("organizer", "Olga")
    running = []

    def launch(path=None, *, home=False):
        """Goes straight to where the typing is done, unless told to stay on the home page."""
        running.append(organizer := Organizer(path))
        if organizer.window.workspace.open_desk and not home:
            organizer.go("scores" if organizer.desk.event.players else "players")
        return organizer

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
