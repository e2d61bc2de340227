"""Running a decoder in a process of its own, so that no file can crash the window, fill its memory or hang it.

One child serves every call in turn, and is replaced only when it has been stopped.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar, cast

import psutil

from scorekeeper.errors import UnreadableError

P = ParamSpec("P")
T = TypeVar("T")

MAX_SECONDS = 30
MAX_MEMORY = 1_500_000_000
_WATCH_SECONDS = 0.02
_ORPHAN_SECONDS = 1


class _Child:
    def __init__(self) -> None:
        # An installed app has no Python to start, and installer/frozen_main.py looks for this flag.
        arguments = ["--decode-pictures"] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
        self._started = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl+C is for the parent
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._process = psutil.Process(self._started.pid)
        self.overrun = ""  # the limit for which it was stopped
        atexit.register(self.stop)
        # On Windows, an environment's Python only starts the real one, and takes it along when killed.
        self._process = psutil.Process(self.answer((os.getpid, (), {})))

    @property
    def running(self) -> bool:
        return not self.overrun and self._started.poll() is None

    def answer(self, request: object) -> Any:
        requests, answers, done = self._started.stdin, self._started.stdout, threading.Event()
        assert requests and answers
        watchdog = threading.Thread(target=self._watch, args=[done], daemon=True)
        watchdog.start()
        try:
            pickle.dump(request, requests)
            requests.flush()
            return pickle.load(answers)
        except BaseException:
            self.stop()  # or a late answer would be taken for the next one
            raise
        finally:
            done.set()
            watchdog.join()

    def _watch(self, done: threading.Event) -> None:
        """Measuring from outside works on every system. macOS does not enforce a limit on a process's memory."""
        deadline = time.monotonic() + MAX_SECONDS
        with suppress(psutil.Error):  # it has ended by itself
            while not self.overrun and not done.wait(_WATCH_SECONDS):
                if self._process.memory_info().rss > MAX_MEMORY:
                    self.overrun = f"{MAX_MEMORY / 1e9:g} GB of memory"
                elif time.monotonic() > deadline:
                    self.overrun = f"{MAX_SECONDS:g} seconds"
        if self.overrun:
            self._started.kill()

    def stop(self) -> None:
        atexit.unregister(self.stop)
        with suppress(OSError), self._started:  # which closes the pipes, and waits
            self._started.kill()


_child: _Child | None = None
_turn = threading.Lock()


def in_child(function: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Returns what it returns. Whatever else happens to it is an `UnreadableError`."""
    global _child
    with _turn:
        if _child and not _child.running:
            _child.stop()
            _child = None
        try:
            _child = _child or _Child()
            answer = _child.answer((function, arguments, options))
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            why = f"needs more than {_child.overrun}" if _child and _child.overrun else "crashed the picture reader"
            raise UnreadableError(f"Opening it {why}. Scan or photograph the sheet again.") from error
    if isinstance(answer, UnreadableError):
        raise answer
    return cast(T, answer)


def serve() -> None:
    """The child's whole life."""
    with os.fdopen(0, "rb") as requests, os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a library's chatter must not get among the answers
        threading.Thread(target=_end_with, args=[psutil.Process().parent()], daemon=True).start()
        while requests.peek(1):
            function, arguments, options = pickle.load(requests)
            try:
                pickle.dump(function(*arguments, **options), answers)
            except UnreadableError as error:
                pickle.dump(error, answers)
            answers.flush()


def _end_with(parent: psutil.Process) -> None:
    """If the window is killed in mid-picture, nothing is left to enforce the limits."""
    while parent.is_running():
        time.sleep(_ORPHAN_SECONDS)
    os._exit(1)


if __name__ == "__main__":
    serve()
