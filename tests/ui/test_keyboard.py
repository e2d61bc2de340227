"""Keys must do what someone without a mouse expects."""

from scorekeeper.desk.commands import prizes, sheets
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.tasks import Kind
from tests.support import correct, sheet_numbered


def test_a_score_undone_from_another_page_is_shown(olga):
    correct(olga.desk, 3, olga.desk.event.name_of(sheet_numbered(olga.desk, 3).players[1]), 4, 77)
    olga.go("standings")
    olga.press("Ctrl+Z")
    assert (olga.grid.sheet.number, olga.grid.position) == ("3", (4, 1))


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
    olga.page.board.todo.buttons[Kind.UNCHOSEN].setFocus()
    for key in ("Return", "Down", "Return", "Return"):
        olga.press(key)
    olga.enter("Cleo")
    assert olga.rows("Prizes")[-2][::2] == ["Best joke", "Cleo"]
    assert "Best bluff" in olga.go("today").board.todo.table.current.message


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
