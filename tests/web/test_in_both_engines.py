"""One scan at check-in is enough: whole games in both engines, with the laptop gone after the first page."""

import re
import sys

import pytest

from scorekeeper.desk.commands import inbox, players
from scorekeeper.event.inbox.messages import Outcome
from scorekeeper.event.inbox.pending import open_submissions
from scorekeeper.event.inbox.review import review_of
from scorekeeper.event.inbox.submissions import Stage
from tests.support import figures
from tests.web.browser import Laptop
from tests.web.engines import in_chromium, in_webkit, wait_for
from tests.web.messages import paste

ZOE = "Zoë 李"
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="WebKit's driver is for Linux")


@pytest.fixture
def laptop(desk):
    players.add_players(desk, ["Ann", ZOE])
    laptop = Laptop(desk)
    yield laptop
    laptop.server.stop()


def scan(phone, url):
    phone.go("about:blank")
    phone.go(url)


def play_golf(phone, first, second):
    for hole in range(1, 10):
        phone.sees(f"Hole {hole} of")
        phone.press(first, "Next", second, "Save hole")
    phone.press("Hand in")


def copied_message(phone):
    phone.press("Hand in by message")
    phone.tap("Copy the message")
    phone.sees("Copied.")
    return phone.pasted()


def accept_all(desk):
    for submission in open_submissions(desk.event, desk.inbox):
        review = review_of(desk.results, submission)
        inbox.accept(desk, review, review.ways[0])


def totals(desk, game):
    return {row["player"]: row["total"] for row in figures(desk.results, game)}


@pytest.mark.parametrize("engine", [in_chromium, pytest.param(in_webkit, marks=needs_linux)])
def test_games_are_played_with_no_laptop_and_each_arrives_once(desk, laptop, engine, tmp_path):
    with engine(laptop.server.port, tmp_path) as phone:
        phone.go(laptop.url)
        phone.sees("Start a game")
        assert not phone.run("() => isSecureContext")
        laptop.server.stop()

        scan(phone, laptop.url)
        phone.press("Rummy", "Ann", ZOE, "Start, and keep the score")
        phone.press("Went out", "Cards", "A", "K", "3", "Save round")
        for number in range(2, 14):
            phone.sees(f"Round {number} of")
            phone.press("Went out", *["Points"] * (number == 2), "9", "Save round")
        phone.press("Hand in")
        rummy = copied_message(phone)
        assert re.fullmatch(rf"Scorekeeper game: Rummy, .+\n• Ann = 0\n• {ZOE} = 136\n{laptop.url}#message=\w+", rummy)
        assert [each.outcome for each in paste(desk, rummy)] == [Outcome.NEW]
        accept_all(desk)

        scan(phone, laptop.url)
        phone.press("Golf", "Ann", ZOE, "Start, and keep the score")
        play_golf(phone, "3", "5")
        first = copied_message(phone)
        phone.press("Correct a score", "Correct Hole 1")
        phone.run("() => document.querySelector('.seat').click()")
        phone.press("4", "Save hole", "Hand in")
        corrected = copied_message(phone)
        assert [each.outcome for each in paste(desk, first, corrected)] == [Outcome.NEW, Outcome.NEWER]
        phone.press("Back to the game", "Play again with these people", "Start, and keep the score")
        play_golf(phone, "2", "6")

        scan(phone, corrected.splitlines()[-1])
        phone.sees("Not delivered.")
        laptop.start_again(desk)
        wait_for(
            lambda: (
                len(desk.inbox) == 3
                and all(each.without_messages.stage == Stage.HANDED_IN for each in desk.inbox.values())
            )
        )
        phone.sees("The laptop already has this game.")
        assert "refused" not in phone.words
    assert len(open_submissions(desk.event, desk.inbox)) == 2
    accept_all(desk)
    assert len(desk.event.sheets) == 3
    assert (totals(desk, "rummy"), totals(desk, "golf")) == ({"Ann": 0, ZOE: 136}, {"Ann": 46, ZOE: 99})
