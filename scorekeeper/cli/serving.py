"""Serving the phone pages without the window."""

import signal
import sys
import time
from argparse import Namespace
from contextlib import suppress

from scorekeeper.cli.output import show
from scorekeeper.desk.commands.events import default_organizer
from scorekeeper.desk.copies import BACKUP_SECONDS, FIRST_BACKUP_SECONDS
from scorekeeper.desk.core import Desk
from scorekeeper.errors import StorageError
from scorekeeper.web.addresses import default_host
from scorekeeper.web.server import PhoneServer

_WATCH_SECONDS = 1
_INTERRUPTIONS = (signal.SIGINT, signal.SIGTERM)


def run_serve(options: Namespace) -> int:
    desk = Desk(options.event, default_organizer())
    server = PhoneServer(desk, options.host or default_host(), options.port, options.allow_host, windowless=True)
    try:
        for each in _INTERRUPTIONS:  # a program started in the background inherits an order to ignore SIGINT
            signal.signal(each, _interrupt)
        show(options, {"url": server.url}, server.url)
        sys.stdout.flush()
        backup_due = time.monotonic() + FIRST_BACKUP_SECONDS
        while True:
            _watch(desk, server)
            if time.monotonic() >= backup_due:
                _back_up(desk)
                backup_due = time.monotonic() + BACKUP_SECONDS
            time.sleep(_WATCH_SECONDS)
    except KeyboardInterrupt:
        return 0
    finally:
        server.stop()
        _back_up(desk)


def _warn(text: str) -> None:
    print(f"scorekeeper: warning: {text}", file=sys.stderr)


def _back_up(desk: Desk) -> None:
    """Phones are still served if it fails."""
    try:
        desk.back_up()
    except StorageError as error:
        _warn(str(error))


def _interrupt(*_: object) -> None:
    """Only once, so that an impatient second Ctrl+C cannot cut a phone's write short."""
    for each in _INTERRUPTIONS:
        signal.signal(each, signal.SIG_IGN)
    raise KeyboardInterrupt


def _watch(desk: Desk, server: PhoneServer) -> None:
    """Notices a new key or address, and any write that left the file's size and time as they were."""
    with suppress(StorageError):
        if server.notice_renewal():
            _warn(f"The code was renewed. The way in is now {server.url}")
    with suppress(StorageError):  # phones are told of a missing file when they next send
        desk.refresh()
        server.notice_addresses(server.list_addresses())
        if server.move:
            _warn(f"{server.move} The way in is now {server.url}")
            server.settle_at(server.ip)
