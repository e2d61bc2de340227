"""Waitress on a thread of its own, with limits that act before a request has been read."""

import logging
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import TcpWSGIServer

from scorekeeper.web import limits
from scorekeeper.web.gate import Gate

_THREADS = 8
_TLS_GREETING = b"\x16\x03"
_FULL = b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 2\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


def listening_socket(host: str, port: int) -> socket.socket:
    listening = socket.socket()
    try:
        # To get the port back at once after a restart. Windows does so unasked, and either of its options does harm:
        # this one lets two programs share the port, and SO_EXCLUSIVEADDRUSE keeps it busy.
        if sys.platform != "win32":
            listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listening.bind((host, port))
        listening.listen()
    except BaseException:
        listening.close()
        raise
    return listening


class _Parser(HTTPRequestParser):
    """Waitress reads a whole body before asking the application, so only a photo with the key may be large."""

    path: str
    body_limit: Callable[[str], int]

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = self.body_limit(self.path)


class _Channel(HTTPChannel):
    def received(self, data: bytes) -> bool:
        """A browser tries https first, and falls back to http only once that has failed."""
        if self.request is None and data.startswith(_TLS_GREETING):
            self.will_close = True
        return bool(super().received(data))

    def writable(self) -> bool:
        """A request's own thread sends its reply. Waitress's loop would spin meanwhile, taking the window's turns."""
        overflowing = self.total_outbufs_len >= self.adj.outbuf_high_watermark  # that thread now waits for the loop
        return bool(super().writable()) and (not self.requests or overflowing or self.will_close)


class _Server(TcpWSGIServer):
    def set_reuse_addr(self) -> None:
        """The socket comes ready."""

    def handle_accept(self) -> None:
        """Waitress would leave callers waiting when full. Here the longest idle makes room, or they are refused."""
        channels: list[Any] = list(self.active_channels.values())  # type: ignore[attr-defined]
        if len(channels) < limits.MAX_CONNECTIONS:
            super().handle_accept()
        elif idle := [channel for channel in channels if not channel.requests]:
            min(idle, key=lambda channel: channel.last_activity).handle_close()
        else:
            with suppress(OSError), self.socket.accept()[0] as refused:  # type: ignore[union-attr]
                refused.send(_FULL)


class Listener:
    def __init__(self, gate: Gate, listening: socket.socket, prepare: Callable[[], object] = lambda: None) -> None:
        """`prepare` runs on its thread, before the first request is read."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns whenever a request waits its turn
        self._sockets: dict[int, Any] = {}
        self._server: Any = _Server(
            gate,
            self._sockets,
            _sock=listening,
            bind_socket=False,
            sockinfo=(listening.family, listening.type, listening.proto, listening.getsockname()),
            sockets=[listening],
            threads=_THREADS,
            ident="Scorekeeper",
            connection_limit=2 * limits.MAX_CONNECTIONS,
            channel_timeout=limits.IDLE_SECONDS,
            cleanup_interval=limits.IDLE_SECONDS // 4,
            max_request_header_size=limits.MAX_HEADER_BYTES,
            log_socket_errors=False,
        )
        parser = type("Parser", (_Parser,), {"body_limit": gate.body_limit})
        self._server.channel_class = type("Channel", (_Channel,), {"parser_class": parser})
        self._stopping = False
        self.thread = threading.Thread(target=self._run, args=[prepare], name="phones", daemon=True)
        self.thread.start()

    def _run(self, prepare: Callable[[], object]) -> None:
        prepare()
        while not self._stopping:
            wasyncore.loop(timeout=1, map=self._sockets, count=1)
        self._server.task_dispatcher.shutdown()
        wasyncore.close_all(self._sockets)

    def stop(self) -> None:
        """Returns once no request is being served."""
        self._stopping = True
        with suppress(OSError):  # the loop may have woken and closed by itself
            self._server.pull_trigger()
        self.thread.join()
