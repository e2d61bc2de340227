"""The addresses at which a phone might reach this laptop. They are listed, never found by connecting outwards."""

import os
import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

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
    def title(self) -> str:
        wireless = "Wi-Fi" if _WIRELESS.search(self.adapter) else self.adapter
        kind = "this laptop's hotspot" if self.ip == _WINDOWS_HOTSPOT else wireless
        return f"{self.ip} ({kind})"


def default_host() -> str:
    """What to listen on."""
    return os.environ.get("SCOREKEEPER_HOST") or EVERY_ADDRESS


def laptop_addresses() -> list[Address]:
    """The likeliest first. Loopback is left out, and so is the address that a port with no network gives itself."""
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_reachable(IPv4Address(each.ip))
    ]
    return sorted(found, key=_unlikeliness)


def _is_reachable(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    return (
        address.ip != _WINDOWS_HOTSPOT,
        bool(_VIRTUAL.search(address.adapter)),
        not IPv4Address(address.ip).is_private,
        not _WIRELESS.search(address.adapter),
    )
