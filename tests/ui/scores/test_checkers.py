"""What is said before someone vouches for a sheet, or lets a second copy count."""

import pytest
from PySide6.QtWidgets import QPushButton

from scorekeeper.desk.commands import inbox, players, scores
from scorekeeper.ui.scores.grid.painting import name_width
from scorekeeper.views.keepsakes.statements import statement
from scorekeeper.views.sheets.cells import paper_row
from tests.support import correct, enter_sheet, sheet_numbered
from tests.ui.scores.looking import chips, wait_for_slips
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
    assert "Ada did not say, so ask them" in olga.words and olga.grid.isRowHidden(paper_row(olga.grid.sheet))
    olga.click("The players agree")
    (golf,) = statement(olga.desk.results, olga.desk.event.find_player("Ada")).games
    assert golf.lines[0].checked == "Olga, on the players' word"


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


def test_a_first_name_and_a_full_name_may_be_one_person(fresh):
    enter_sheet(fresh.desk, "golf", {"Ada Lund": ADA, "Ben": BEN})
    start_checking(fresh, 1)
    for name, warned in {"Olga Berg": True, "ben Ray": True, "Ada Moss": False, "Benny": False, "": False}.items():
        fresh.fill("Checked by", name)
        assert (ASKING in fresh.words) == warned, name


def test_a_typist_with_no_name_is_not_called_by_the_login_and_is_still_warned(fresh):
    fresh.window.workspace.set_organizer("")
    enter_sheet(fresh.desk, "golf", {"Ada": ADA})
    start_checking(fresh, 1)
    assert not fresh.control("Checked by").text() and ", you " not in fresh.words
    fresh.click("It matches the paper")
    assert "cannot be empty" in fresh.words
    fresh.type("Ann")
    assert "If you typed it, ask someone else" in fresh.words and "cannot be empty" not in fresh.words


def test_a_refusal_does_not_follow_to_the_next_sheet(fresh):
    first, _ = (enter_sheet(fresh.desk, "golf", {"Ada": each}) for each in (ADA, BEN))
    start_checking(fresh, 2)
    fresh.fill("Checked by", "")
    fresh.click("It matches the paper")
    fresh.page.present(first)
    assert "cannot be empty" not in fresh.words


def test_make_final_leads_to_a_second_check(fresh):
    for name, column in {"Ada": ADA, "Ben": BEN}.items():
        scores.verify_sheet(fresh.desk, enter_sheet(fresh.desk, "golf", {name: column}), "Olga")
    for verb in ("Check the first", "Check again"):
        fresh.go("today")
        fresh.click("Make the results final…")
        fresh.click(verb)
        fresh.fill("Checked by", "Piet")
        fresh.click("It matches the paper")
    fresh.go("today")
    fresh.click("Make the results final…")
    assert "Nothing that is open could change a prize" in fresh.words


def test_a_long_name_takes_room_from_short_ones(fresh):
    enter_sheet(fresh.desk, "golf", {"Al": 30, "Bo": 40, "Cy": 50, "Di": 60, "Margaret Featherstone": 70})
    start_checking(fresh, 1)
    assert fresh.grid.columnWidth(4) >= name_width("Featherstone") > fresh.grid.columnWidth(0)
    assert not fresh.grid.horizontalScrollBar().maximum()


def test_the_warning_leaves_every_slip_in_sight(fresh):
    sheet = enter_sheet(fresh.desk, "golf", {"Carol Dunn": ADA, "Harry Ives": BEN})
    scores.enter_block(fresh.desk, sheet.id, {(0, 0): "40", (1, 0): "78"})
    start_checking(fresh, 1)
    wait_for_slips(fresh)
    shown = [each for each in fresh.page.editor.card.findChildren(QPushButton) if each.isVisible()]
    assert ASKING in fresh.words and sum(each.text() == "Show me" for each in shown) == 3
    assert not any(each.visibleRegion().isEmpty() for each in shown)
