import json
import socket
from types import SimpleNamespace

import pytest

from scorekeeper.web import addresses
from scorekeeper.web.access import KEY_LENGTH, load_access, save_access


def test_each_event_has_its_own_key_which_lasts(home):
    first = load_access("one")
    assert load_access("one") == first and load_access("../two").key != first.key
    save_access("one", first._replace(wifi_name="Café"))
    assert load_access("one").wifi_name == "Café"
    assert {path.parent for path in home.parent.rglob("*.json")} == {home / "phones"}


@pytest.mark.parametrize(
    "damage", [{"key": ""}, {"key": "/" * KEY_LENGTH}, {"port": "80"}, {"port": 10**6}, {"new": 1}]
)
def test_a_damaged_file_never_gives_a_weak_key(home, damage):
    first = load_access("one")
    [path] = (home / "phones").iterdir()
    for content in (json.dumps(first._asdict() | damage).encode(), b"[]", b"\xff", b""):
        path.write_bytes(content)
        fresh = load_access("one")
        assert len(fresh.key) == KEY_LENGTH and fresh.key != first.key


def test_only_addresses_that_a_phone_could_use_are_offered_with_the_likeliest_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.5",
        "Unplugged": "192.168.0.9",
        "sit0": "fe80::1",
        "Wi-Fi": "192.168.1.20",
        "Local Area Connection* 2": "192.168.137.1",
    }
    found = {
        name: [SimpleNamespace(address=ip, family=socket.AF_INET6 if ":" in ip else socket.AF_INET)]
        for name, ip in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name != "Unplugged") for name in adapters}
    monkeypatch.setattr(addresses.psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: states)
    assert [address.title for address in addresses.laptop_addresses(addresses.EVERY_ADDRESS)] == [
        "192.168.137.1 (this laptop's hotspot)",
        "192.168.1.20 (Wi-Fi)",
        "10.0.0.5 (eth0)",
        "172.17.0.1 (docker0)",
    ]
    assert [address.ip for address in addresses.laptop_addresses("10.0.0.5")] == ["10.0.0.5"]
    assert addresses.laptop_addresses("127.0.0.1") == []
