"""The addresses at which a phone might reach this laptop. They are listed, never found by connecting outwards."""

import os
import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil

EVERY_ADDRESS = "0.0.0.0"
_WINDOWS_HOTSPOT = "192.168.137.1"
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|tailscale)|virtualbox|vmware|hyper-v|vpn|wireguard|tap-",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)


class Address(NamedTuple):
    ip: str
    adapter: str

    @property
    def is_hotspot(self) -> bool:
        return self.ip == _WINDOWS_HOTSPOT

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.adapter))

    @property
    def title(self) -> str:
        wireless = "Wi-Fi" if _WIRELESS.search(self.adapter) else self.adapter
        kind = "this laptop's hotspot" if self.is_hotspot else wireless
        return f"{self.ip} ({kind})"


def default_host() -> str:
    """What to listen on."""
    return os.environ.get("SCOREKEEPER_HOST") or EVERY_ADDRESS


def laptop_addresses(served_at: str) -> list[Address]:
    """The likeliest first. Loopback is left out, and so is the address that a port with no network gives itself."""
    connected = {name for name, state in psutil.net_if_stats().items() if state.isup}  # others keep their last address
    found = [
        Address(each.address, adapter)
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET
        and adapter in connected
        and served_at in (EVERY_ADDRESS, each.address)
        and _is_reachable(IPv4Address(each.address))
    ]
    return sorted(found, key=_unlikeliness)


def _is_reachable(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    return (
        not address.is_hotspot,
        address.is_virtual,
        not IPv4Address(address.ip).is_private,
        not _WIRELESS.search(address.adapter),
    )
