import subprocess
import sys
from contextlib import closing

import pytest
import zxingcpp
from PIL import ImageQt

from scorekeeper.desk.commands import events
from scorekeeper.desk.core import Desk
from scorekeeper.ui.printing.preview import Preview
from scorekeeper.web import access, server
from scorekeeper.web.addresses import Address, laptop_addresses
from scorekeeper.web.listener import listening_socket
from tests.support import ROOT, pdf_pages
from tests.web.guests import Guest, fetch


@pytest.fixture
def network(week, monkeypatch):
    """The addresses that the laptop believes it has. It listens only on loopback."""
    found, event_id = [Address("192.0.2.7", "wlan0")], week.event.details.event_id
    monkeypatch.setattr(server, "laptop_addresses", lambda _: found.copy())
    with closing(listening_socket("127.0.0.1", 0)) as free:
        access.save_access(event_id, access.load_access(event_id)._replace(port=free.getsockname()[1]))
    return found


@pytest.fixture
def phones(olga, network):
    olga.go("phones")
    olga.click("Switch phones on")
    return olga.window.workspace.phones


def test_phones_are_off_and_cost_nothing_until_switched_on(week):
    script = f"""
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from scorekeeper.ui.shell.window import MainWindow
app = QApplication([])
window = MainWindow(Path({str(week.path)!r}))
window.show()
window.go("phones")
assert window.sidebar.buttons["inbox"].isHidden() and not window.workspace.phones.on
print([name for name in sys.modules if name.startswith(("flask", "waitress", "segno", "psutil", "scorekeeper.web"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "[]"


def test_the_code_on_screen_lets_a_phone_in_and_it_is_counted(olga, phones):
    [code] = zxingcpp.read_barcodes(ImageQt.fromqpixmap(olga.page.qr.grab()))
    assert code.text == phones.server.url.replace("127.0.0.1", "192.0.2.7")
    assert phones.invitation.typed in olga.words and "No phone has come in yet" in olga.words
    assert "127.0.0.1" not in olga.words and olga.window.sidebar.buttons["inbox"].isVisible()
    url, port = phones.server.url, phones.server.port
    assert fetch(url, Cookie="scorekeeper-phone=one")[0] == 200
    olga.wait_until(lambda: "1 phone connected" in olga.words)
    assert olga.window.sidebar.buttons["phones"].text() == "1 phone"
    olga.click("Switch off")
    listening_socket("127.0.0.1", port).close()


def test_the_table_card_has_the_wifi_and_the_renewed_code(olga, phones):
    olga.click("Name the Wi-Fi…")
    olga.fill("Wi-Fi name", "Harbour <b>")
    olga.click("Save")
    old = phones.server.url
    olga.menu("Renew the code", within=olga.page.header.menu)
    olga.click("Renew")
    assert [fetch(url)[0] for url in (old, phones.server.url)] == [404, 200]
    olga.click("Print table cards")
    preview = olga.window.findChild(Preview)
    olga.wait_until(lambda: preview.printout)
    [card] = pdf_pages(preview.printout.pdf)
    assert "“Harbour <b>”" in card and phones.invitation.typed in card


def test_a_new_address_and_a_lost_network_are_both_said(olga, phones, network):
    keeper = Guest(olga.desk)
    keeper.start("golf", ["Ada"])
    network[:] = [Address("192.0.2.99", "wlan0")]
    olga.wait_until(lambda: "address has changed from 192.0.2.7" in olga.words)
    assert olga.window.sidebar.buttons["phones"].badge and "192.0.2.99" in olga.page.qr.text
    olga.click("Use the new address")
    assert "has changed" not in olga.words and not olga.window.sidebar.buttons["phones"].badge
    assert keeper.sheet["free"]
    network.clear()
    olga.wait_until(lambda: "no phone can reach them" in olga.words)
    assert not olga.page.qr.isVisible()


@pytest.mark.parametrize(("answer", "free"), [("They stay", False), ("They move", True)])
def test_a_new_network_is_announced_and_keepers_carry_on_either_way(olga, phones, network, answer, free):
    keeper = Guest(olga.desk)
    keeper.start("golf", ["Ada"])
    network.append(Address("192.168.137.1", "Local Area Connection* 2"))
    olga.wait_until(lambda: "also on another network, as 192.168.137.1" in olga.words)
    assert olga.window.sidebar.buttons["phones"].badge and "192.0.2.7" in olga.page.qr.text
    olga.click("Use that network")
    olga.click(answer)
    assert "192.168.137.1" in olga.page.qr.text and "another network" not in olga.words
    assert (keeper.sheet["free"], keeper.sheet["keeping"]) == (free, not free)


def test_no_code_is_shown_for_an_address_that_is_not_listened_on(olga, network, monkeypatch):
    monkeypatch.setattr(server, "laptop_addresses", laptop_addresses)
    olga.go("phones")
    olga.click("Switch phones on")
    assert "keeps the phone pages to 127.0.0.1" in olga.words and not olga.page.qr.isVisible()


def test_phones_stay_on_for_the_same_event_and_never_reach_another(olga, phones, week, tmp_path):
    url = phones.server.url
    olga.window.workspace.use(Desk(week.path, "Olga"))
    assert fetch(url)[0] == 200
    olga.window.workspace.use(events.create_event(tmp_path / "other.scorekeeper", "Other", "Olga"))
    assert not phones.on


def test_after_a_restart_it_says_that_games_are_waiting_for_the_laptop(launch, week):
    Guest(week).start("golf", ["Ada"])
    olga = launch(week.path)
    olga.go("phones")
    assert "1 game in progress" in olga.words and olga.window.sidebar.buttons["phones"].badge
