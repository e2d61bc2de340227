"""What is said before someone vouches for a sheet, or lets a second copy count."""

import pytest

from scorekeeper.desk.commands import inbox, players
from scorekeeper.event.sheets.sheet import Method
from tests.support import correct, enter_sheet, sheet_numbered
from tests.ui.scores.looking import chips
from tests.web.guests import Guest

ADA, BEN = [3, 12, 5, 7, 4, 6, 2, 8, 5], [6, 4, 9, 25, 5, 3, 7, 4, 6]
ASKING = "Ask someone else"


def start_checking(olga, number):
    olga.window.go("scores", sheet_numbered(olga.desk, number, "golf"))
    olga.click("Check…")
    olga.wait_for_jobs()


def test_a_checker_is_told_their_part_and_asked_for_someone_else_where_a_prize_hangs(fresh):
    enter_sheet(fresh.desk, "golf", {"Ada Lund": ADA, "Ben": BEN})
    start_checking(fresh, 1)
    assert "Olga, you typed this sheet" in fresh.words and ASKING in fresh.words
    fresh.fill("Checked by", "Ada")
    assert "Ada, you played on this sheet" in fresh.words and ASKING in fresh.words
    fresh.fill("Checked by", "Piet")
    assert ", you " not in fresh.words
    fresh.enter("", "")
    assert sheet_numbered(fresh.desk, 1, "golf").verification.by == "Piet"


def test_nobody_else_is_asked_for_where_no_prize_hangs(fresh):
    enter_sheet(fresh.desk, "golf", {"Ada": ADA})
    players.set_withdrawn(fresh.desk, list(fresh.desk.event.players), True)
    start_checking(fresh, 1)
    assert "Olga, you typed this sheet" in fresh.words and ASKING not in fresh.words


@pytest.fixture
def from_a_phone(fresh):
    players.add_players(fresh.desk, ["Ada", "Ben"])
    ada, ben = Guest(fresh.desk, "Ada"), Guest(fresh.desk, "Ben")
    ada.play("golf", {"Ada": ADA, "Ben": BEN})
    ben.step("confirm", column=1, content=ben.follow(ada)["content"])
    inbox.accept_clean(fresh.desk, [ada.submission])
    fresh.settle()
    return fresh


def test_a_sheet_from_a_phone_shows_who_agreed_and_asks_for_no_paper(from_a_phone):
    olga = from_a_phone
    assert "paper" not in olga.words
    start_checking(olga, 1)
    assert "kept on Ada's phone, so there is no paper. Ben agreed to it." in olga.words
    olga.click("The players agree")
    assert sheet_numbered(olga.desk, 1, "golf").verification.method is Method.PHONE


def test_agreement_does_not_cover_a_later_correction(from_a_phone):
    correct(from_a_phone.desk, 1, "Ada", 2, 2, "golf")
    start_checking(from_a_phone, 1)
    assert "Ben agreed to it, but it has been changed since" in from_a_phone.words


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(("answer", "later"), [("It is the same game", "Void"), ("They are two games", "Complete")])
def test_a_twin_is_decided_from_either_sheet(fresh, number, answer, later):
    for _ in range(2):
        enter_sheet(fresh.desk, "golf", {"Ada": ADA, "Ben": BEN})
    fresh.window.go("scores", sheet_numbered(fresh.desk, number, "golf"))
    fresh.click(answer)
    assert chips(fresh) == {"Golf 1": "Complete", "Golf 2": later}
