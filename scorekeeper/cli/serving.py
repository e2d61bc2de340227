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


def run_serve(options: Namespace) -> int:
    desk = Desk(options.event, default_organizer())
    server = PhoneServer(desk, options.host or default_host(), options.port, options.allow_host)
    # A program started in the background inherits an order to ignore SIGINT.
    handlers = {each: signal.signal(each, signal.default_int_handler) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        show(options, {"url": server.url}, server.url)
        sys.stdout.flush()
        while True:
            _watch(desk, server)
            time.sleep(_WATCH_SECONDS)
    except KeyboardInterrupt:
        return 0
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
        server.stop()


def _watch(desk: Desk, server: PhoneServer) -> None:
    """Notices a new address, and what a window or another command has written."""
    with suppress(StorageError):  # phones are told of a missing file when they next send
        desk.refresh()
        server.notice_addresses(laptop_addresses())
        if server.move:
            print(f"scorekeeper: warning: {server.move} The way in is now {server.url}", file=sys.stderr)
            server.settle_at(server.ip)
