"""Real sockets, on loopback."""

import socket
import ssl
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from werkzeug.wrappers import Response

from scorekeeper.web import limits
from scorekeeper.web.access import Access
from scorekeeper.web.gate import Gate
from scorekeeper.web.listener import Listener, listening_socket

KEY = "k" * 26
LARGE = b"~" * 12_000_000  # three overflow what waitress will buffer


class Served:
    def __init__(self):
        self.inside, self.let_go = threading.Semaphore(0), threading.Event()
        listening = listening_socket("127.0.0.1", 0)
        self.port = listening.getsockname()[1]
        self.listener = Listener(Gate(self.page, Access(KEY, "abc234"), lambda: {"127.0.0.1"}), listening)

    def page(self, environ, start_response):
        if environ["PATH_INFO"] == "/slow":
            self.inside.release()
            self.let_go.wait(30)
        return Response(LARGE if environ["PATH_INFO"] == "/large" else "served")(environ, start_response)

    def connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=30)

    def status(self, method, path, body=None, **headers):
        with closing(self.connect()) as connection:
            connection.request(method, path, body, {"Origin": f"http://127.0.0.1:{self.port}", **headers})
            return connection.getresponse().status


@pytest.fixture
def served():
    served = Served()
    yield served
    served.let_go.set()
    served.listener.stop()


@pytest.mark.parametrize(
    ("path", "size"),
    [(f"/{KEY}/sheets/1", limits.MAX_BODY_BYTES), ("/x/photo", limits.MAX_BODY_BYTES), (f"/{KEY}/photo", 10**8)],
)
def test_a_body_past_its_limit_is_refused_before_it_is_sent(served, path, size):
    assert served.status("POST", path, **{"Content-Length": str(size + 1)}) == 413


def test_a_photo_with_the_key_may_be_large(served):
    assert served.status("POST", f"/{KEY}/photo", bytes(10 * limits.MAX_BODY_BYTES)) == 200


def test_replies_too_large_to_send_at_once_all_arrive(served):
    ask = f"GET /{KEY}/large HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    with socket.create_connection(("127.0.0.1", served.port), timeout=30) as phone, phone.makefile("rb") as replies:
        phone.sendall(f"{ask}\r\n{ask}\r\n{ask}\r\n{ask}Connection: close\r\n\r\n".encode())
        assert replies.read().count(b"~") == 4 * len(LARGE)


def test_an_attempt_at_https_is_ended_without_waiting_for_it_to_fall_idle(served):
    phone = socket.create_connection(("127.0.0.1", served.port), timeout=limits.IDLE_SECONDS / 2)
    with phone, pytest.raises((ssl.SSLEOFError, ConnectionError)):
        ssl.create_default_context().wrap_socket(phone, server_hostname="127.0.0.1")


def test_silent_connections_make_room_for_a_phone(served, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 3)
    with ExitStack() as stack:
        silent = [stack.enter_context(socket.create_connection(("127.0.0.1", served.port), 30)) for _ in range(3)]
        assert served.status("GET", f"/{KEY}/") == 200
        assert silent[0].recv(1) == b""


def test_when_every_connection_is_busy_the_next_is_refused_at_once(served, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 2)
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(closing(served.connect())).request("GET", f"/{KEY}/slow")
            assert served.inside.acquire(timeout=30)
        refused = stack.enter_context(socket.create_connection(("127.0.0.1", served.port), 30))
        assert refused.recv(100).startswith(b"HTTP/1.1 503")


def test_stopping_frees_the_port_and_every_thread():
    before = set(threading.enumerate())
    served = Served()
    assert served.status("GET", f"/{KEY}/") == 200
    started = set(threading.enumerate()) - before
    served.listener.stop()
    listening_socket("127.0.0.1", served.port).close()
    for thread in started:
        thread.join(10)
    assert not any(thread.is_alive() for thread in started)
