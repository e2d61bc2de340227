import threading
import weakref

import pytest
from PySide6.QtCore import QObject, Qt
from shiboken6 import delete

from scorekeeper.errors import RefusedError
from scorekeeper.ui.workspace.jobs import Worker


@pytest.fixture
def owner(qapp):
    return QObject()


@pytest.fixture
def gate():
    """Holds a job until the test lets it go."""
    gate = threading.Event()
    yield gate
    gate.set()


def test_progress_and_the_result_arrive_on_the_windows_thread(qtbot, owner, gate):
    worker, heard = Worker(owner), []

    def hear(value):
        heard.append((value, threading.current_thread()))

    def job(progress):
        progress(1, 4)
        gate.wait()
        return "done"

    worker.progressed.connect(hear, Qt.ConnectionType.DirectConnection)
    worker.start(job, hear)
    qtbot.waitUntil(lambda: 25 in dict(heard))
    gate.set()
    qtbot.waitUntil(lambda: not worker.busy)
    assert heard[-1][0] == "done" and {thread for _, thread in heard} == {threading.main_thread()}


def test_a_job_can_outlive_its_page(qtbot, owner, gate):
    finished, delivered = [], []

    def job(progress):
        gate.wait()
        progress(1, 2)
        finished.append(True)

    Worker(owner).start(job, delivered.append)
    delete(owner)
    gate.set()
    qtbot.waitUntil(lambda: bool(finished))
    assert not delivered


def test_garbage_is_collected_during_a_job_but_never_by_it(qtbot, owner, gate):
    class Cycle:
        def __init__(self):
            self.itself = self

    def job(_):
        litter = []
        while not gate.wait(0.2):
            weakref.finalize(Cycle(), lambda: freed_on.append(threading.current_thread()))
            litter += [[] for _ in range(15_000)]

    worker, freed_on = Worker(owner), []
    worker.start(job, lambda _: None)
    qtbot.waitUntil(lambda: bool(freed_on))
    assert set(freed_on) == {threading.main_thread()} and worker.busy


def test_a_new_job_stops_the_old_one(qtbot, owner, gate):
    worker, delivered, went_on, ended = Worker(owner), [], [], threading.Event()

    def old(progress):
        gate.wait()
        try:
            progress(1, 2)
            went_on.append(True)
        finally:
            ended.set()

    worker.start(old, delivered.append)
    worker.start(lambda _: "new", delivered.append)
    gate.set()
    qtbot.waitUntil(lambda: not worker.busy and ended.is_set())
    assert delivered == ["new"] and not went_on


def test_a_refusal_is_reported(qtbot, owner):
    def job(_):
        raise RefusedError("Not today.")

    worker = Worker(owner)
    with qtbot.waitSignal(worker.failed) as failure:
        worker.start(job, pytest.fail)
    assert failure.args == ["Not today."] and not worker.busy
