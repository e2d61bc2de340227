"""The server's port, address and key from one day to the next, and the `serve` command."""

import json
import signal
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from scorekeeper.cli import main
from scorekeeper.desk.commands import events, players
from scorekeeper.desk.copies import list_backups, read_event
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
        monkeypatch.setattr(server, "laptop_addresses", lambda _: list(addresses))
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


def test_with_the_usual_port_taken_it_uses_another_and_says_so(desk, switch_on, monkeypatch):
    monkeypatch.setattr(server, "_USUAL_PORT_PAUSE", 0)
    first = switch_on(HOTEL)
    second = PhoneServer(desk, "127.0.0.1")
    second.stop()
    assert second.port != first.port and f"to 192.0.2.7:{second.port}" in second.move


def test_it_waits_for_the_usual_port_to_come_free(desk, switch_on, monkeypatch):
    usual = access.load_access(desk.event.details.event_id).port
    with closing(listening_socket("127.0.0.1", usual)) as held:
        monkeypatch.setattr(server, "time", SimpleNamespace(sleep=lambda _: held.close()))
        assert switch_on(HOTEL).port == usual


def test_a_hotspot_started_while_phones_were_off_is_announced(switch_on):
    own, tunnel = Address("192.168.137.1", "Local Area Connection* 2"), Address("192.0.2.50", "tun0")
    switch_on(HOTEL)
    serving = switch_on(own, HOTEL)
    assert (serving.ip, serving.newcomer) == (HOTEL.ip, own)
    serving.settle_at(HOTEL.ip)
    serving.notice_addresses([own, HOTEL, tunnel])
    assert not serving.newcomer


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


def serve_for(desk, monkeypatch, seconds, each_second):
    """On a clock that moves only while the command sleeps."""
    clock = SimpleNamespace(now=0)

    def sleep(pause):
        clock.now += pause
        each_second(clock.now)
        if clock.now >= seconds:
            raise KeyboardInterrupt

    monkeypatch.setattr("scorekeeper.cli.serving.time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    return main(["serve", str(desk.path), "--host", "127.0.0.1", "--port", "0"])


def test_serve_backs_up_at_the_start_every_five_minutes_and_on_closing(desk, monkeypatch):
    def add_a_player(now):
        if now in (10, 290, 310):
            players.add_players(desk, [f"Guest {now}"])

    assert serve_for(desk, monkeypatch, 320, add_a_player) == 0
    assert [len(read_event(backup.path).players) for backup in list_backups(desk.path)] == [3, 2, 0]


def test_serve_carries_on_when_it_cannot_back_up(desk, monkeypatch, home, capsys):
    home.mkdir(exist_ok=True)
    (home / "Backups").write_text("in the way")
    assert serve_for(desk, monkeypatch, 5, lambda _: None) == 0
    assert capsys.readouterr().err.count("warning: The backup folder") == 2


def test_serve_names_a_port_that_it_cannot_have(week, capsys):
    with closing(listening_socket("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70_000):
            assert main(["serve", str(week.path), "--host", "127.0.0.1", "--port", str(port)]) == 2
            assert f"port {port}" in capsys.readouterr().err
