import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.desk.commands.final import finalize
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.sheets.sheet import Kept, Status
from tests.support import correct, enter_sheet, score, sheet_numbered, undo
from tests.ui.scores.looking import chips, entries, listed, wait_for_slips
from tests.web.guests import Guest

ADA, BEN = [3, 12, 5, 7, 4, 6, 2, 8, 5], [6, 4, 9, 25, 5, 3, 7, 4, 6]


def check_of(olga, number=1):
    return sheet_numbered(olga.desk, number, "golf").verification


@pytest.fixture
def swapped(fresh):
    """Hole 4 was typed under the wrong names, so each total is 18 out."""
    sheet = enter_sheet(fresh.desk, "golf", {"Ada": ADA, "Ben": BEN})
    scores.enter_block(fresh.desk, sheet.id, {(0, 0): str(sum(ADA) + 18), (1, 0): str(sum(BEN) - 18)})
    fresh.settle()
    return fresh


def test_a_stack_takes_only_numbers_names_and_scores(fresh):
    sheets.issue_sheets(fresh.desk, "golf", ["7", "8"])
    assert listed(fresh) == []
    fresh.press("Ctrl+F")
    fresh.enter(8, "Ada", "", *ADA, "")
    fresh.enter(21, "", "Ada", "", *BEN, sum(BEN))
    assert "the paper's totals agree" in fresh.words
    fresh.enter("", "r3", "Ada", "Ben", "", 0)
    assert listed(fresh) == ["Golf 21", "Golf 8", "Rummy 3"]
    assert [score(fresh.desk, number, "Ada", 4, "golf") for number in (8, 21)] == [7, 25]
    fresh.click("Still out")
    assert listed(fresh) == ["Golf 7"]


def test_a_bare_number_does_not_start_typing_over_a_finished_sheet(fresh):
    enter_sheet(fresh.desk, "rummy", {"Ada": [0] * 13, "Ben": [5] * 13})
    fresh.press("Ctrl+F")
    fresh.enter(1)
    assert listed(fresh) == ["Rummy 1", "Start Golf 1"] and not fresh.grid.hasFocus()
    fresh.press("Down")
    fresh.enter("", "Ada", "", 4)
    assert score(fresh.desk, 1, "Ada", 1, "golf") == 4 and score(fresh.desk, 1, "Ada", 1) == 0


def test_a_number_too_many_stays_on_its_sheet(fresh):
    fresh.enter_sheet("golf", {"Ada": [*ADA, sum(ADA), 9, 9]})
    assert fresh.grid.hasFocus() and len(fresh.desk.event.sheets) == 1


def test_checking_starts_with_the_prizes_and_goes_on_by_enter_or_by_number(fresh):
    for name, total in zip(("Ada", "Ben", "Cleo", "Dev", "Eli", "Fern"), (90, 80, 40, 30, 50, 60), strict=True):
        enter_sheet(fresh.desk, "golf", {name: total})
    fresh.window.go("scores", "check")
    fresh.wait_for_jobs()
    assert listed(fresh) == [f"Golf {n}" for n in (3, 4, 5, 6, 1, 2)] and "1st place" in fresh.words
    fresh.enter("", "")
    assert check_of(fresh, 3) and fresh.grid.sheet.number == "4"
    fresh.enter("")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", True)
    QApplication.sendEvent(fresh.window.focusWidget(), held)
    fresh.enter(2, "")
    fresh.wait_for_jobs()
    assert check_of(fresh, 2) and listed(fresh) == [f"Golf {n}" for n in (4, 5, 6, 1)]


def test_the_likeliest_slip_is_corrected_by_one_press(swapped):
    assert chips(swapped) == {"Golf 1": "Totals differ"}
    wait_for_slips(swapped)
    assert "Ada’s 7 and Ben’s 25 in hole 4 may be swapped" in swapped.words
    swapped.click("Swap them")
    assert [column[3] for column in entries(swapped)] == [25, 7] and chips(swapped) == {"Golf 1": "Complete"}
    assert "The totals differ" not in swapped.words


def test_the_checker_must_say_which_is_right(swapped):
    swapped.click("Check…")
    assert "18 more for Ada and 18 less for Ben" in swapped.words
    assert not swapped.page.editor.card.matches.isVisible() and swapped.grid.hasFocus()
    swapped.click("The scores are right")
    assert check_of(swapped).misadded and chips(swapped) == {"Golf 1": "Checked"}


@pytest.mark.parametrize(("answer", "misadded"), [("The scores are right", True), ("Look for the slip", None)])
def test_retyping_the_same_scores_still_asks_about_the_totals(swapped, answer, misadded):
    swapped.click("Check…")
    swapped.click("Retype it unseen")
    swapped.enter(*(each for hole in zip(ADA, BEN, strict=True) for each in hole))
    swapped.click("Compare")
    swapped.click(answer)
    assert not swapped.dialog and (check_of(swapped) and check_of(swapped).misadded) is misadded


def test_a_skipped_round_is_filled_from_the_totals(fresh):
    fresh.enter_sheet("golf", {"Ada": [*ADA[:2], "", *ADA[3:], sum(ADA)]})
    wait_for_slips(fresh)
    fresh.click("Fill them in")
    assert entries(fresh) == [ADA]


def test_several_sheets_change_in_one_step(fresh):
    sheets.issue_sheets(fresh.desk, "golf", ["1", "2", "3"])
    fresh.click("Still out")
    fresh.press("Down")
    fresh.press("Shift+Down")
    assert "2 sheets selected" in fresh.words and len(fresh.page.printout().sheets) == 2
    fresh.click("Mark as “Void”")
    fresh.wait_for_jobs()
    assert listed(fresh) == ["Golf 3"] and "selected" not in fresh.words
    undo(fresh.desk)
    assert listed(fresh) == ["Golf 1", "Golf 2", "Golf 3"]


def test_a_disputed_sheet_can_be_released_but_none_can_be_marked_so(fresh):
    sheet = enter_sheet(fresh.desk, "golf", {"Ada": 40})
    with fresh.desk.change() as draft:
        draft.put(sheet._replace(status=Status.DISPUTED))
    with pytest.raises(StopIteration):
        fresh.sheet_menu("Status: Disputed", "Disputed")
    fresh.click("Mark it “Counts”")
    assert fresh.desk.results.sheet(sheet.id).state is State.COMPLETE


@pytest.mark.parametrize(
    "attempt",
    [
        lambda olga: olga.click("Check…"),
        lambda olga: olga.click("+ Golf"),
        lambda olga: olga.press("Ctrl+K"),
        lambda olga: olga.sheet_menu("Change the number"),
    ],
)
def test_a_final_event_offers_to_reopen_before_any_form(fresh, attempt):
    enter_sheet(fresh.desk, "rummy", {"Ada": [0] * 13, "Ben": [5] * 13})
    finalize(fresh.desk, todo(fresh.desk.results))
    fresh.go("scores")
    attempt(fresh)
    assert fresh.dialog.windowTitle() == "Reopen the event?"


def test_the_open_sheet_survives_a_change_of_text_size(fresh):
    for total in (40, 50):
        enter_sheet(fresh.desk, "golf", {"Ada": total})
    correct(fresh.desk, 2, "Ada", 9, "", "golf")
    fresh.window.go("scores", sheet_numbered(fresh.desk, 2, "golf"))
    enter_sheet(fresh.desk, "golf", {"Ada": 60})
    fresh.menu("View", "Text size", "Largest")
    fresh.enter(9)
    fresh.menu("View", "Text size", "Usual")
    assert score(fresh.desk, 2, "Ada", 9, "golf") == 9


def test_sheets_in_the_inbox_are_pointed_to(fresh):
    Guest(fresh.desk).play("golf", {"Ann": 40})
    fresh.wait_until(lambda: fresh.shows("Sheets waiting"))
    fresh.click("1 sheet waiting")
    assert fresh.window.page_key == "inbox"


def test_undoing_the_start_of_a_sheet_does_not_turn_the_typing_on_another(fresh):
    enter_sheet(fresh.desk, "golf", {"Ada": ADA})
    fresh.press("Ctrl+G")
    fresh.press("Ctrl+Z")
    fresh.enter(9)
    assert entries(fresh) == [ADA]


def test_the_largest_text_keeps_every_column_and_the_card_on_a_small_screen(swapped):
    sheets.seat_players(swapped.desk, swapped.grid.sheet.id, ["Cleo", "Dev", "Eli", "Fern"])
    swapped.menu("View", "Text size", "Largest")
    wait_for_slips(swapped)
    right = swapped.page.editor.card.mapTo(swapped.window, swapped.page.editor.card.rect().topRight()).x()
    fits = right <= swapped.window.width() == 1280 and swapped.grid.horizontalScrollBar().maximum() == 0
    swapped.menu("View", "Text size", "Usual")
    assert fits


def test_a_mistyped_number_does_not_put_one_paper_over_another(fresh):
    enter_sheet(fresh.desk, "golf", {"Ada": ADA})
    enter_sheet(fresh.desk, "golf", {"Ben": BEN})
    fresh.press("Ctrl+F")
    fresh.enter("g1", "Ben", "", *BEN, "")
    assert entries(fresh) == [ADA] and "already typed in" in fresh.words
    fresh.press("Down")
    fresh.enter(11)
    assert entries(fresh) == [[ADA[0], 11, *ADA[2:]]]


def test_the_next_number_does_not_replace_the_last_total(fresh):
    fresh.press("Ctrl+G")
    sheets.set_kept(fresh.desk, fresh.grid.sheet.id, Kept.TOTALS)
    fresh.settle()
    fresh.enter("Ada", "Ben", "", 52, 69, 2)
    assert [seat.paper_total for seat in fresh.grid.sheet.seats] == [52, 69] and "already typed in" in fresh.words
    fresh.press("Ctrl+Z")
    fresh.enter(96)
    assert [seat.paper_total for seat in fresh.grid.sheet.seats] == [52, 96]


def test_a_score_is_not_taken_for_the_number_of_another_sheet(fresh):
    enter_sheet(fresh.desk, "golf", {"Ada": ADA})
    sheets.issue_sheets(fresh.desk, "golf", ["12"], sheet_numbered(fresh.desk, 1, "golf").players)
    fresh.press("Ctrl+F")
    fresh.enter(1, *ADA)
    assert not sheet_numbered(fresh.desk, 12, "golf").started and listed(fresh) == ["Golf 1", "Start Rummy 1"]


def test_the_rhythm_of_checking_does_not_change_a_sheet_that_differs(swapped):
    swapped.click("Check the stack")
    swapped.wait_until(lambda: listed(swapped))
    swapped.enter(1, "", 2, "")
    assert entries(swapped) == [ADA, BEN] and not check_of(swapped)


def test_a_game_is_not_typed_into_a_void_sheet_unawares(fresh):
    sheets.issue_sheets(fresh.desk, "golf", ["7"], enter_sheet(fresh.desk, "golf", {"Ada": ADA}).players)
    sheets.set_status(fresh.desk, sheet_numbered(fresh.desk, 7, "golf").id, Status.VOID)
    fresh.press("Ctrl+F")
    fresh.enter("g7", *BEN)
    assert entries(fresh) == [[]] and "This sheet is void" in fresh.words
    fresh.press("Down")
    fresh.press("Up")
    fresh.click("Mark it “Counts”")
    fresh.enter(*BEN)
    assert entries(fresh) == [BEN] and chips(fresh)["Golf 7"] == "Complete"


@pytest.mark.parametrize(("unchecked", "verb"), [(["Ben"], "Check it"), (["Ben", "Cleo"], "Check the stack")])
def test_to_do_opens_the_sheet_that_it_names_after_an_earlier_check_of_the_stack(fresh, unchecked, verb):
    enter_sheet(fresh.desk, "golf", {"Ada": 40})
    fresh.click("Check the stack")
    fresh.wait_for_jobs()
    fresh.click("It matches the paper")
    fresh.go("today")
    for name in unchecked:
        enter_sheet(fresh.desk, "golf", {name: 50 + len(name)})
    fresh.wait_for_jobs()
    fresh.click(verb)
    fresh.wait_for_jobs()
    fresh.click("It matches the paper")
    assert check_of(fresh, 2)


def test_an_unsaved_cell_holds_up_the_results_only_while_its_sheet_counts(fresh):
    fresh.enter_sheet("golf", {"Ada": [4, "abc"]})
    sheet = fresh.grid.sheet
    fresh.go("today")
    assert "has a score that is not saved" in fresh.words
    sheets.set_status(fresh.desk, sheet.id, Status.VOID)
    fresh.wait_for_jobs()
    assert "not saved" not in fresh.words


def test_several_sheets_are_dated_together(fresh):
    sheets.issue_sheets(fresh.desk, "golf", ["1", "2", "3"])
    fresh.click("Still out")
    fresh.press("Down")
    fresh.press("Shift+Down")
    fresh.click("Set the date…")
    fresh.enter("3 July 2021")
    fresh.wait_for_jobs()
    assert [sheet.date == "2021-07-03" for sheet in fresh.desk.event.sheets_in_order()] == [True, True, False]


def test_a_new_organizer_is_the_next_checker(swapped):
    swapped.click("Check…")
    swapped.menu("Edit", "Your name")
    swapped.fill("Your name", "Piet\n")
    assert swapped.control("Checked by").text() == swapped.desk.organizer == "Piet"
