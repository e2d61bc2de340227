"""Serving one event to phones, and what guests are told about reaching it."""

import errno
import socket
import time
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.views.phones.invitation import Invitation
from scorekeeper.web.access import Access, load_access, save_access
from scorekeeper.web.addresses import EVERY_ADDRESS, Address, laptop_addresses
from scorekeeper.web.app import make_app, warm_up
from scorekeeper.web.gate import Gate
from scorekeeper.web.listener import Listener, listening_socket

_PORTS_TRIED = 20
_USUAL_PORT_TRIES, _USUAL_PORT_PAUSE = 8, 0.25
_LOOPBACK = "127.0.0.1"


class PhoneServer:
    """It listens once it is made. With no `port` it takes the event's usual one, or the next that is free."""

    def __init__(
        self, desk: Desk, host: str, port: int | None = None, names: Collection[str] = (), *, windowless: bool = False
    ) -> None:
        self._event_id, self._host = desk.event.details.event_id, host
        self._names = {name.lower() for name in (*names, host, _LOOPBACK, "localhost")} - {EVERY_ADDRESS}
        self.addresses: list[Address] = []
        self._considered: set[Address] = set()
        app = make_app(desk, windowless=windowless)
        self.gate = Gate(app, load_access(self._event_id), self._hosts)
        listening = _usual_or_next(host, self.access.port) if port is None else _first_free(host, [port])
        self.served_at: str = listening.getsockname()[0]
        self.port: int = listening.getsockname()[1]
        self._usual = port is None
        try:
            self.notice_addresses(self.list_addresses())
            self._considered |= {address for address in self.addresses if not address.is_hotspot}
        except BaseException:
            listening.close()
            raise
        self.listener = Listener(self.gate, listening, partial(warm_up, app))

    @property
    def access(self) -> Access:
        return self.gate.access

    def _hosts(self) -> set[str]:
        return self._names | {address.ip for address in self.addresses}

    @property
    def serves_every_address(self) -> bool:
        return self.served_at == EVERY_ADDRESS

    def list_addresses(self) -> list[Address]:
        """Any thread may call it."""
        return laptop_addresses(self.served_at)

    def notice_addresses(self, addresses: list[Address]) -> None:
        self.addresses = addresses
        if self._usual and not self.access.address:
            self.settle_at(self.ip)

    @property
    def ip(self) -> str:
        """The one that guests were told, for as long as the laptop has it. Empty with no network."""
        offered = [address.ip for address in self.addresses]
        return self.access.address if self.access.address in offered else next(iter(offered), "")

    @property
    def url(self) -> str:
        """Where it can be reached, if only from this laptop."""
        return self._url_at((self.ip or _LOOPBACK) if self.serves_every_address else self._host)

    def _url_at(self, host: str) -> str:
        return f"http://{host}:{self.port}/{self.access.key}/"

    @property
    def invitation(self) -> Invitation | None:
        access, typed = self.access, f"{self.ip}:{self.port}/{self.access.code}"
        return Invitation(self._url_at(self.ip), typed, access.wifi_name, access.wifi_password) if self.ip else None

    @property
    def move(self) -> str:
        """Says that the address is not the one that guests were told, until `settle_at` makes it so."""
        told, now = f"{self.access.address}:{self.access.port}", f"{self.ip}:{self.port}"
        if not (self._usual and self.ip) or told == now:
            return ""
        return (
            f"The laptop's address has changed from {told} to {now}, so the old table cards no longer work. "
            "Rounds that a phone has not yet sent can only go to the old address."
        )

    @property
    def newcomer(self) -> Address | None:
        """A hotspot, or a network joined since switching on, that guests may now be using. `settle_at` answers it."""
        fresh = (each for each in self.addresses if each not in self._considered and not each.is_virtual)
        return next((each for each in fresh if each.ip != self.ip), None)

    def settle_at(self, ip: str) -> None:
        self._considered |= set(self.addresses)
        self._keep(self.access._replace(address=ip, port=self.port))

    def name_wifi(self, name: str, password: str) -> None:
        self._keep(self.access._replace(wifi_name=name, wifi_password=password))

    def renew_key(self) -> None:
        self._keep(self.access.renewed())

    def notice_renewal(self) -> bool:
        """Takes up a key that a window has renewed, and says whether there was one."""
        before, kept = self.access, load_access(self._event_id)
        self.gate.access = before._replace(key=kept.key, code=kept.code)
        return self.access != before

    def _keep(self, access: Access) -> None:
        if access != self.access:
            save_access(self._event_id, access)
            self.gate.access = access

    def stop(self) -> None:
        self.listener.stop()


def _usual_or_next(host: str, usual: int) -> socket.socket:
    """Printed cards name the usual port, and a program that has just ended can hold it a moment longer."""
    for _ in range(_USUAL_PORT_TRIES):
        with suppress(RefusedError):
            return _first_free(host, [usual])
        time.sleep(_USUAL_PORT_PAUSE)
    return _first_free(host, range(usual, min(usual + _PORTS_TRIED, 2**16)))


def _first_free(host: str, ports: Collection[int]) -> socket.socket:
    for port in ports:
        try:
            return listening_socket(host, port)
        except OSError as error:
            reason = error.strerror
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):  # Windows reports a reserved port as forbidden
                break
        except (OverflowError, TypeError):
            reason = "that is not an address and a port"
            break
    raise RefusedError(f"Phones cannot be served at {host}, port {min(ports)}: {reason}.")
