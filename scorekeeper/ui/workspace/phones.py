"""Whether phones are on, and how much waits in the inbox. The server's code is loaded only when it is switched on."""

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from scorekeeper.desk.core import Desk
from scorekeeper.event.inbox.pending import is_at_the_table, open_submissions
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.views.phones.invitation import Invitation
from scorekeeper.words import count

if TYPE_CHECKING:
    from scorekeeper.web.addresses import Address
    from scorekeeper.web.server import PhoneServer

_WATCH_MS = 2_000
_INBOX_MS = 250  # sixty phones must not mean sixty redraws


class Phones(QObject):
    changed = Signal()  # on or off, the way in, or how many are connected
    inbox_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.server: PhoneServer | None = None
        self._desk: Desk | None = None
        self._shown: object = None
        self._lister = Worker(self)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._look)
        self._inbox = QTimer(self, interval=_INBOX_MS, singleShot=True)
        self._inbox.timeout.connect(self.inbox_changed)

    def use(self, desk: Desk | None) -> None:
        """Phones stay on only for the same event, as after a restore."""
        old, was_on = self._desk, self.on
        self.switch_off()
        self._desk = desk
        self.inbox_changed.emit()
        if was_on and old and desk and old.event.details.event_id == desk.event.details.event_id:
            self.switch_on()

    def notice_change(self) -> None:
        """Accepting and undoing change what waits, as well as the phones themselves."""
        if self._desk and self._desk.inbox and not self._inbox.isActive():
            self._inbox.start()

    @property
    def on(self) -> bool:
        return self.server is not None

    @property
    def invitation(self) -> Invitation | None:
        return self.server.invitation if self.server else None

    @property
    def connected(self) -> int:
        return self.server.gate.connected() if self.server else 0

    @property
    def status(self) -> str:
        return count(self.connected, "phone") if self.connected else "Phones on" if self.on else "Phones"

    def _open(self) -> list[Submission]:
        return open_submissions(self._desk.event, self._desk.inbox) if self._desk else []

    @property
    def playing(self) -> int:
        return sum(map(is_at_the_table, self._open()))

    @property
    def waiting(self) -> int:
        return len(self._open()) - self.playing

    @property
    def needs_attention(self) -> bool:
        """Whether guests cannot get through, for a reason that the Phones page gives."""
        if self.server:
            return bool(self.server.move or self.server.newcomer) or not self.invitation
        return any(each.date == date.today().isoformat() for each in self._open() if is_at_the_table(each))

    def switch_on(self) -> None:
        from scorekeeper.web.addresses import default_host
        from scorekeeper.web.server import PhoneServer

        if self._desk and not self.server:
            self.server = PhoneServer(self._desk, default_host())
            self._watch.start()
            self.changed.emit()

    def switch_off(self) -> None:
        if self.server:
            self._watch.stop()
            self._lister.cancel()
            self.server.stop()
            self.server = None
            self.changed.emit()

    def _look(self) -> None:
        """Windows can take a while to list its adapters."""
        if (server := self.server) and not self._lister.busy:
            self._lister.start(lambda _: server.list_addresses(), self._notice)

    def _notice(self, addresses: "list[Address]") -> None:
        assert self.server
        self.server.notice_addresses(addresses)
        if (state := (addresses, self.connected, self.server.gate.reached)) != self._shown:
            self._shown = state
            self.changed.emit()
