"""Keys must do what someone without a mouse expects."""

import pytest

from scorekeeper.desk.commands import prizes, sheets
from scorekeeper.event.model.records import Prize
from tests.support import correct, score, sheet_numbered


@pytest.fixture
def proposed(olga):
    olga.go("seating")
    olga.click("All")
    olga.click("Seat a new evening")
    olga.wait_for_jobs()
    return olga


def test_undo_takes_back_a_move_and_not_a_score(proposed):
    correct(proposed.desk, 1, "Fern", 1, 26)
    before = proposed.rows("Tables")
    proposed.page.table.setFocus()
    proposed.press("End")
    proposed.press("Return")
    mover, swapper = before[-1][2].split()[0], before[-2][2].split()[0]
    assert proposed.control("Player").currentText() == mover
    proposed.press("Tab")
    proposed.type(swapper)
    proposed.press("Return")
    after = proposed.rows("Tables")
    assert swapper in after[-1][2] and mover in after[-2][2]
    proposed.press("Ctrl+Z")
    assert proposed.rows("Tables") == before and score(proposed.desk, 1, "Fern", 1) == 26


def test_a_proposal_is_not_printed_as_if_it_were_made(proposed):
    page = proposed.page
    proposed.press("Ctrl+P")
    assert proposed.page is page and "only a proposal" in proposed.words


def test_a_score_undone_from_another_page_is_shown(olga):
    correct(olga.desk, 3, olga.desk.event.name_of(sheet_numbered(olga.desk, 3).players[1]), 4, 77)
    olga.go("standings")
    olga.press("Ctrl+Z")
    assert (olga.grid.sheet.number, olga.grid.position) == ("3", (4, 1))


def test_enter_adds_a_pair(olga):
    olga.go("seating")
    olga.click("Keep together or apart…")
    olga.control("Second player").setFocus()
    olga.enter("Cleo")
    assert olga.rows("Pairs") == [["Ada and Cleo", "together"]]


def test_removing_a_prize_selects_its_neighbour(olga):
    plan = olga.desk.event.plan()
    olga.go("prizes")
    olga.press("End")
    olga.click("Remove")
    olga.click("Remove")
    assert olga.desk.event.plan() == plan[:-2]


def test_to_do_leads_to_the_prize_and_keeps_its_place(olga):
    for title in ("Best hat", "Best joke", "Best bluff"):
        prizes.save_prize(olga.desk, Prize(title, 0, "choice", title=title))
    olga.go("today")
    for key in ("Down", "Return", "Return"):
        olga.press(key)
    olga.enter("Cleo")
    assert olga.rows("Prizes")[-2][::2] == ["Best joke", "Cleo"]
    assert "Best bluff" in olga.go("today").table.current.message


def test_digits_pick_that_very_round_and_sheet(olga):
    sheets.set_status(olga.desk, sheet_numbered(olga.desk, 2).id, "void")
    olga.go("referee")
    olga.type("10c 10d 10s")
    olga.control("Round").setFocus()
    olga.type("5")
    assert olga.control("Round").currentText().startswith("Round 5:")
    olga.click("Record this ruling…")
    olga.type("1")
    listed = olga.control("Sheet")
    assert listed.currentText().startswith("1:") and listed.findData(sheet_numbered(olga.desk, 2).id) == -1
    olga.press("Return")
    assert olga.control("Player").hasFocus()


def test_a_golf_deal_is_made_and_printed_by_keys(olga):
    olga.go("referee").tabs.setCurrentIndex(1)
    olga.fill("Deal number", 7)
    olga.press("Return")
    olga.wait_for_jobs()
    assert "on deal 7" in olga.words
    olga.press("Ctrl+P")
    assert olga.dialog.windowTitle() == "Golf deal"
