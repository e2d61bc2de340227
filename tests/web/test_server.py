"""The server's port, address and key from one day to the next, and the `serve` command."""

import json
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from scorekeeper.cli import main
from scorekeeper.desk.commands import events
from scorekeeper.web import access, server
from scorekeeper.web.addresses import Address
from scorekeeper.web.listener import listening_socket
from scorekeeper.web.server import PhoneServer
from tests.support import ROOT
from tests.web.guests import fetch

HOTEL, HOTSPOT = Address("192.0.2.7", "wlan0"), Address("192.0.2.99", "wlan1")


@pytest.fixture
def switch_on(desk, monkeypatch):
    """The laptop believes that it has these addresses, but listens only on loopback."""
    event_id, running = desk.event.details.event_id, []
    with closing(listening_socket("127.0.0.1", 0)) as free:
        access.save_access(event_id, access.load_access(event_id)._replace(port=free.getsockname()[1]))

    def switch_on(*addresses):
        monkeypatch.setattr(server, "laptop_addresses", lambda: list(addresses))
        while running:
            running.pop().stop()
        running.append(PhoneServer(desk, "127.0.0.1"))
        return running[-1]

    yield switch_on
    for each in running:
        each.stop()


def test_the_way_in_is_the_same_the_next_day_even_with_a_new_adapter(switch_on):
    first = switch_on(HOTEL)
    first.name_wifi("Harbour", "sun")
    assert first.invitation.typed == f"192.0.2.7:{first.port}/{first.access.code}"
    again = switch_on(HOTSPOT, HOTEL)
    assert again.invitation == first.invitation and again.invitation.wifi_name == "Harbour" and not again.move
    statuses = [fetch(again.url, Host=host)[0] for host in (HOTEL.ip, HOTSPOT.ip, "192.0.2.8")]
    assert statuses == [200, 200, 400]


def test_a_changed_address_is_announced_until_it_is_adopted(switch_on):
    port = switch_on(HOTEL).port
    assert switch_on(HOTSPOT).move
    moved = switch_on(HOTSPOT)
    assert f"from 192.0.2.7:{port} to 192.0.2.99:{port}" in moved.move and HOTSPOT.ip in moved.invitation.url
    moved.settle_at(moved.ip)
    assert not switch_on(HOTEL, HOTSPOT).move


def test_with_the_usual_port_taken_it_uses_another_and_says_so(desk, switch_on):
    first = switch_on(HOTEL)
    second = PhoneServer(desk, "127.0.0.1")
    second.stop()
    assert second.port != first.port and f"to 192.0.2.7:{second.port}" in second.move


def test_a_key_renewed_by_another_program_shuts_out_the_old_one(desk, switch_on):
    serving = switch_on(HOTEL)
    old = serving.url
    assert not serving.notice_renewal()
    access.save_access(desk.event.details.event_id, serving.access.renewed())
    assert serving.notice_renewal() and (fetch(old)[0], fetch(serving.url)[0]) == (404, 200)


def test_with_no_network_nothing_is_offered(switch_on):
    alone = switch_on()
    assert alone.invitation is None and not alone.move
    alone.notice_addresses([HOTEL])
    assert HOTEL.ip in alone.invitation.url and not alone.move


@pytest.mark.skipif(sys.platform == "win32", reason="interrupts a process by a signal")
@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_serve_prints_its_url_keeps_a_new_secret_and_stops_however_often_interrupted(week, interruption):
    command = [sys.executable, "-m", "scorekeeper", "serve", week.path, "--host", "127.0.0.1", "--port", "0", "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as serving:
        try:
            url = json.loads(serving.stdout.readline())["url"]
            status, page = fetch(f"{url}standings?game=golf")
            assert url.endswith("/") and status == 200 and "Golf standings" in page
            events.set_secret(week, True)
            assert "Average" in page and "Average" not in fetch(f"{url}standings?game=golf")[1]
            serving.send_signal(interruption)
            time.sleep(0.02)
            serving.send_signal(interruption)
            assert (*serving.communicate(timeout=30), serving.returncode) == ("", "", 0)
        finally:
            serving.kill()


def test_serve_names_a_port_that_it_cannot_have(week, capsys):
    with closing(listening_socket("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70_000):
            assert main(["serve", str(week.path), "--host", "127.0.0.1", "--port", str(port)]) == 2
            assert f"port {port}" in capsys.readouterr().err
