"""Serving the phone pages without the window."""

import signal
import sys
import time
from argparse import Namespace
from contextlib import suppress

from scorekeeper.cli.output import show
from scorekeeper.desk.commands.events import default_organizer
from scorekeeper.desk.core import Desk
from scorekeeper.errors import StorageError
from scorekeeper.web.addresses import default_host, laptop_addresses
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
        while True:
            _watch(desk, server)
            time.sleep(_WATCH_SECONDS)
    except KeyboardInterrupt:
        return 0
    finally:
        server.stop()


def _interrupt(*_: object) -> None:
    """Only once, so that an impatient second Ctrl+C cannot cut a phone's write short."""
    for each in _INTERRUPTIONS:
        signal.signal(each, signal.SIG_IGN)
    raise KeyboardInterrupt


def _watch(desk: Desk, server: PhoneServer) -> None:
    """Notices a new key or address, and any write that left the file's size and time as they were."""
    with suppress(StorageError):
        if server.notice_renewal():
            print(f"scorekeeper: warning: The code was renewed. The way in is now {server.url}", file=sys.stderr)
    with suppress(StorageError):  # phones are told of a missing file when they next send
        desk.refresh()
        server.notice_addresses(laptop_addresses())
        if server.move:
            print(f"scorekeeper: warning: {server.move} The way in is now {server.url}", file=sys.stderr)
            server.settle_at(server.ip)
