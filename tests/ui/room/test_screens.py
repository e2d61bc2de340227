import sys
from contextlib import contextmanager
from threading import Event
from types import SimpleNamespace

import pytest
import zxingcpp
from PIL import ImageQt
from PySide6.QtWidgets import QPushButton

from scorekeeper.desk.commands import events, players, seating
from scorekeeper.ui.room.ceremony import Ceremony
from scorekeeper.ui.room.opening import toggle_big_screen
from scorekeeper.ui.room.stage import Pen, fitted
from scorekeeper.views.phones.invitation import Invitation
from tests.support import WEEK_STANDINGS, player_id
from tests.ui.room.watching import big_screen, on_show

LEADER = WEEK_STANDINGS["rummy"][0]["player"]


def choose(olga, text):
    olga.go("standings")
    button = next(each for each in olga.page.findChildren(QPushButton) if each.text() == "&Big screen")
    olga.menu(text, within=button.menu())


def test_the_announcement_is_on_every_page(olga):
    choose(olga, "Announcement")
    olga.enter("Dinner at <b>seven</b>")
    choose(olga, "Show the big screen")
    screen = big_screen(olga)
    for title in ("Progressive Rummy", "Golf solitaire"):
        assert title in on_show(olga, screen) and "Dinner at <b>seven</b>" in screen.drawn
        screen.timer.timeout.emit()
    choose(olga, "Close the big screen")
    assert not screen.isVisible()


def test_secret_standings_go_at_once_and_are_not_what_esc_reveals(olga):
    standings = olga.go("standings")
    olga.press("Ctrl+B")
    screen = big_screen(olga)
    assert LEADER in on_show(olga, screen)
    olga.press("Escape", screen)
    assert olga.page is standings
    olga.press("Ctrl+B")
    on_show(olga, screen)
    choose(olga, "Keep the standings secret")
    screen.grab()
    assert LEADER not in screen.drawn and "The standings are a secret until prize night" in screen.drawn
    olga.press("Escape", screen)
    assert olga.page is olga.window.pages["seating"]


def test_a_ceremony_that_is_broken_off_keeps_the_secret(olga):
    events.set_secret(olga.desk, True)
    olga.go("prizes")
    olga.click("Start the ceremony…")
    olga.click("Start anyway")
    olga.wait_for_jobs()
    olga.press("Escape", olga.window.findChild(Ceremony))
    assert olga.page is olga.window.pages["seating"]


def test_a_withdrawn_player_is_marked_at_their_table(olga):
    seating.make_tables(olga.desk, "rummy", {1: [[player_id(olga.desk, name) for name in ("Ada", "Ben", "Cleo")]]})
    events.set_secret(olga.desk, True)
    olga.press("Ctrl+B")
    players.set_withdrawn(olga.desk, [player_id(olga.desk, "Ben")], True)
    assert "Table 1 | Ada | Ben (withdrawn) | Cleo" in on_show(olga, big_screen(olga))


def test_the_way_in_for_phones_can_be_scanned_while_they_are_on(olga, monkeypatch):
    olga.press("Ctrl+B")
    screen, phones = big_screen(olga), olga.window.workspace.phones
    invitation = Invitation("http://192.0.2.7:8642/k/0123456789abcdefghijkl/", "192.0.2.7:8642/ABC123", "Hotel", "pw")
    assert invitation.typed not in on_show(olga, screen)
    monkeypatch.setattr(type(phones), "invitation", invitation)
    screen.resize(1280, 720)
    assert invitation.typed in on_show(olga, screen) and invitation.wifi_line in screen.drawn
    assert [code.text for code in zxingcpp.read_barcodes(ImageQt.fromqpixmap(screen.grab()))] == [invitation.url]


def test_closing_the_event_closes_the_big_screen(olga):
    olga.press("Ctrl+B")
    olga.menu("File", "Close the event")
    assert not big_screen(olga).isVisible()


def test_the_display_stays_awake_while_the_big_screen_is_up(olga, monkeypatch):
    awake = Event()

    @contextmanager
    def presenting(on_fail):
        awake.set()
        yield SimpleNamespace(active=True)
        awake.clear()

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    olga.press("Ctrl+B")
    assert LEADER in on_show(olga, big_screen(olga))
    olga.wait_until(awake.is_set)
    olga.press("Escape", big_screen(olga))
    olga.wait_until(lambda: not awake.is_set())


def test_the_big_screen_works_without_wakepy(olga, monkeypatch):
    monkeypatch.setitem(sys.modules, "wakepy", None)
    olga.press("Ctrl+B")
    assert LEADER in on_show(olga, big_screen(olga))


@pytest.mark.parametrize(("name", "whole"), [("Maximilian Featherstonehaugh", True), ("W" * 199 + "x", False)])
def test_a_long_name_shrinks_before_it_loses_its_middle(olga, name, whole):
    shown, pen = fitted(300, 40, name, Pen(30))
    assert (shown == name) == whole and shown[-1] == name[-1] and 17 <= pen.size < 30


def test_the_big_screen_shows_no_room_number(olga):
    leader = olga.desk.results.standings("rummy")[0].player
    players.rename_player(olga.desk, leader.id, "Ottoline", "Room 417")
    events.rename_event(olga.desk, "A week for Ottoline (Room 417)")
    toggle_big_screen(olga.window, olga.window.workspace)
    drawn = on_show(olga, big_screen(olga))
    assert "A week for Ottoline |" in drawn and "| Ottoline |" in drawn and "Room" not in drawn
