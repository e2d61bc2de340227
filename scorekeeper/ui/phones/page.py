"""The Phones page: the switch, the way in for guests, and what to try when no phone gets through."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from scorekeeper.desk.commands.inbox import release
from scorekeeper.event.inbox.pending import is_at_the_table, open_submissions
from scorekeeper.event.model import Key
from scorekeeper.event.names.text import clean_text
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.panels import EmptyState, Notice, PageHeader, card, page_layout
from scorekeeper.ui.kit.widgets import STRETCH, Handler, button, column, field, label, panel, row
from scorekeeper.ui.phones.pasting import paste_button
from scorekeeper.ui.phones.qr import QrCode
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.words import count

if TYPE_CHECKING:
    from scorekeeper.web.server import PhoneServer

_MAX_WIFI_TEXT = 64
_ABOUT = (
    "Guests scan a code and keep the score at their table. They need no app, no account and no internet: only the "
    "same Wi-Fi as this laptop. Nothing counts until you accept it, and paper sheets work as before."
)
_NO_NETWORK = "This laptop is on no network. Join a Wi-Fi or a phone's hotspot, and the code will appear here."
_NOT_SERVED = "SCOREKEEPER_HOST keeps the phone pages to {}, where no phone can reach them."
_NEW_NETWORK = "This laptop is also on another network, as {}. Phones that join it need a new code."
_CARRY_ON = " Once you use the new one, each table can scan the new code and take its game up again."
_FIREWALLS = {
    "win32": "If Windows asked about Scorekeeper, it needed Allow. Search the Start menu for “Allow an app through "
    "Windows Firewall”, and tick both Private and Public beside Scorekeeper (or Python).",
    "darwin": "If the Mac asked about incoming connections, it needed Allow. Look under System Settings, Network, "
    "Firewall, Options.",
}
_OTHER_FIREWALL = "If this laptop has a firewall, it must let in the port, which is the number after the colon."
_ADVICE = {
    "The same Wi-Fi": "The phone must be on this laptop's Wi-Fi. If it warns that there is no internet, tell it to "
    "stay connected. Switch off any VPN on both.",
    "The firewall": _FIREWALLS.get(sys.platform, _OTHER_FIREWALL),
    "A network of your own": "Hotel Wi-Fi often keeps devices apart. Use a phone's hotspot, with only one phone from "
    "each table, as it takes about ten. Or bring a travel router. Windows' own hotspot takes eight, and needs a "
    "connection to share.",
}


class PhonesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._phones = phones = workspace.phones
        self._off_button = button("Switch off", lambda: self._switch(phones.switch_off))
        self._print = button("Print table cards", self.print, icon="printer")
        self.header = PageHeader("Phones", "", paste_button(self, workspace), self._off_button, main=self._print)
        self.header.add_rare("Renew the code…", self._ask_to_renew)
        self._on_button = button("Switch phones on", lambda: self._switch(phones.switch_on), primary=True)
        self._off = EmptyState("smartphone", "Let guests keep the score", _ABOUT, self._on_button)
        self._moved = Notice(button("Use the new address", lambda: self._choose(self._server.ip)))
        self._new_network = Notice(
            button("Use that network", self._use_newcomer),
            button("Stay on this one", lambda: self._settle_at(self._server.ip)),
        )
        self._trouble = Notice()

        self.qr, self._typed, self._wifi = QrCode("QR code for phones"), label(role="to_copy"), label(role="strong")
        for words in (self._typed, self._wifi):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._typed.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        scan = label("Then scan this with the camera, or type the address in the browser.", "muted")
        scan.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._way_in = card(self._wifi, scan, (self.qr, 1), self._typed)
        self._address = Choice("This laptop's address", {}, lambda: self._choose(self._address.key), letters=22)
        self._addresses = panel(row(label(self._address.accessibleName(), wrap=False), (self._address, 1)))
        advice = (column(label(title, "strong"), label(text, "muted"), spacing=0) for title, text in _ADVICE.items())
        side = column(
            card(
                label("Give the Wi-Fi's name, and it goes on the table cards and the big screen.", "muted"),
                self._addresses,
                title="The network",
                aside=button("Name the Wi-Fi…", self._ask_wifi, small=True),
            ),
            (card(*advice, STRETCH, title="If no phone gets through"), 1),
            spacing=Space.GAP,
        )
        self._on = panel(row((self._way_in, 1), (side, 1), spacing=Space.GAP))
        self.setLayout(
            page_layout(self.header, self._moved, self._new_network, self._trouble, (self._off, 1), (self._on, 1))
        )
        phones.changed.connect(self.outdate)
        phones.inbox_changed.connect(self.outdate)

    @property
    def _server(self) -> "PhoneServer":
        assert self._phones.server, "this needs phones to be on"
        return self._phones.server

    def update_for(self, changed: set[Key] | None) -> None:
        if changed is None:  # no single record is shown here
            self.refresh()

    def refresh(self) -> None:
        phones, server, invitation = self._phones, self._phones.server, self._phones.invitation
        self._off.setVisible(not server)
        for control in (self._on, self._off_button, self._print, self.header.more):
            control.setVisible(bool(server))
        self._print.setEnabled(bool(invitation))
        self._way_in.setVisible(bool(invitation))
        self._moved.say(server.move + _CARRY_ON * bool(phones.playing) if server and server.move else "")
        newcomer = server.newcomer if server and not server.move else None
        self._new_network.say(_NEW_NETWORK.format(newcomer.title) if newcomer else "")
        games = f"{count(phones.playing, 'game')} in progress"
        if not server:
            self.header.set_subtitle("Off. This laptop is not listening.")
            waiting = (
                f"There {'is' if phones.playing == 1 else 'are'} {games}. Phones keep their rounds until you switch on."
            )
            self._trouble.say(waiting if phones.playing else "")
            return
        connected = (
            f"{count(phones.connected, 'phone')} connected" if server.gate.reached else "No phone has come in yet"
        )
        self.header.set_subtitle(f"On · {connected} · {games}")
        why_none = _NO_NETWORK if server.serves_every_address else _NOT_SERVED.format(server.served_at)
        self._trouble.say("" if invitation else why_none)
        self._address.offer({address.ip: address.title for address in server.addresses})
        self._address.show_key(server.ip)
        self._addresses.setVisible(len(server.addresses) > 1)
        if invitation:
            self.qr.show_text(invitation.url)
            self._typed.setText(invitation.typed)
            self._wifi.setText(invitation.wifi_line)

    def present(self, subject: object) -> None:
        (self._print if self._phones.on else self._on_button).setFocus()

    def _switch(self, action: Handler) -> None:
        self.workspace.attempt(action)
        self.present(None)

    def print(self) -> None:
        from scorekeeper.ui.printing.preview import show_preview

        if invitation := self._phones.invitation:
            show_preview(self, self.workspace, Request("table-card", invitation=invitation))
        else:
            super().print()

    def _use_newcomer(self) -> None:
        if newcomer := self._server.newcomer:
            self._choose(newcomer.ip)

    def _choose(self, ip: str) -> None:
        """A phone is known only at the address where it began, so a table that moves must take its game up again."""
        server, playing = self._server, self._phones.playing
        if ip == server.access.address or not playing:
            self._settle_at(ip)
        elif server.ip != server.access.address:  # the old one has gone
            self.workspace.attempt(lambda: self._move_tables(ip))
        else:
            self.refresh()  # the list shows the old one until this is answered
            text = (
                f"Phones are keeping {count(playing, 'game')}. Tables that stay on the old network just carry on. If "
                "they move, each scans the new code and presses “Keep the score on this phone”."
            )
            title = "Are the tables moving too?"
            form = Form(self, title, text, ok="They stay", action=lambda: self._settle_at(ip))
            form.add_button("They move", lambda: self._move_tables(ip))
            form.open()

    def _move_tables(self, ip: str) -> None:
        desk = self.workspace.desk
        for game in filter(is_at_the_table, open_submissions(desk.event, desk.inbox)):
            release(desk, game.id)
        self._settle_at(ip)

    def _settle_at(self, ip: str) -> None:
        self.workspace.attempt(lambda: self._server.settle_at(ip))
        self._phones.changed.emit()

    def _ask_wifi(self) -> None:
        access = self._server.access
        name, password = field("Wi-Fi name", access.wifi_name), field("Password", access.wifi_password, "if it has one")

        def keep() -> None:
            for control in (name, password):  # they are only checked: a space in either is part of it
                clean_text(control.text(), control.accessibleName(), _MAX_WIFI_TEXT, required=False)
            self._server.name_wifi(name.text(), password.text())
            self._phones.changed.emit()

        text = "The network that this laptop is on. Guests will see both. They stay on this laptop, outside the event."
        Form(self, "The Wi-Fi to join", text, fields(name, password), ok="Save", action=keep).open()

    def _ask_to_renew(self) -> None:
        def renew() -> None:
            self._server.renew_key()
            self._phones.changed.emit()

        text = (
            "Do this if someone outside the group has the code. The old code and the printed table cards stop working "
            "at once. Guests scan the new one and carry on, and no score is lost."
        )
        Form(self, "Renew the code?", text, ok="Renew", action=renew).open()
