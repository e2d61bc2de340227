from scorekeeper.desk.commands import events, sheets
from scorekeeper.event.model.sheet import Status
from scorekeeper.event.review.todo import todo
from tests.support import correct, enter_sheet


def test_today_is_home_and_shows_the_leaders_until_they_are_secret(launch, desk):
    enter_sheet(desk, "golf", {"Ada": 30, "Ben": 40})
    olga = launch(desk.path, home=True)
    olga.wait_until(lambda: olga.window.status.words.leaders == "Golf lead: Ada, 30.00")
    assert [row[:2] for row in olga.rows("Golf leaders")] == [["1", "Ada"], ["2", "Ben"]]
    assert "1 sheet in · 1 unchecked" in olga.words
    events.set_secret(olga.desk, True)
    assert olga.window.status.words.leaders == "" and not olga.shows("Golf leaders")
    olga.wait_for_jobs()
    assert "The standings are secret" in olga.words and not olga.shows("Golf leaders")
    olga.click("Make the results final…")
    assert not olga.shows("Winners") and "1st place" not in olga.words


def test_a_likely_double_is_merged_or_remembered_as_two_people(launch, desk):
    for name, total in (("Diana Davis", 30), ("Dianna Davis", 50), ("Diana Davis", 70)):
        enter_sheet(desk, "golf", {name: total})
    olga = launch(desk.path, home=True)
    assert "Are Diana Davis and Dianna Davis one person?" in olga.words
    olga.click("Decide")
    olga.click("One person")
    olga.wait_for_jobs()
    assert [row[1] for row in olga.rows("Golf leaders")] == ["Diana Davis"]
    olga.press("Ctrl+Z")
    olga.go("today")
    olga.click("Decide")
    olga.click("Two people")
    again = launch(desk.path, home=True)
    assert len(again.rows("Golf leaders")) == 2 and "one person" not in again.words


def test_twin_sheets_are_one_game_or_two(launch, desk):
    first, second = (enter_sheet(desk, "golf", {"Ada": 30, "Ben": 40}) for _ in range(2))
    olga = launch(desk.path, home=True)
    olga.click("Decide")
    olga.click("Golf sheet 2")
    olga.click("One game")
    assert [olga.desk.event.sheets[each.id].status for each in (first, second)] == [Status.VOID, Status.COUNTS]
    olga.press("Ctrl+Z")
    olga.go("today")
    olga.click("Decide")
    olga.click("Two games")
    assert not any(task.pair for task in todo(olga.desk.results))
    assert olga.desk.results.standings("golf")[0].tally.games == 2


def test_unused_blanks_are_voided_together_and_undone_together(launch, desk):
    sheets.issue_sheets(desk, "golf", ["1", "2", "3"])
    olga = launch(desk.path, home=True)
    olga.click("See them")
    olga.press("Shift+Down")
    olga.click("Mark as not used")
    olga.wait_for_jobs()
    assert [row[0] for row in olga.rows("To do")] == ["Golf sheet 3"]
    olga.press("Ctrl+Z")
    assert {sheet.status for sheet in olga.desk.event.sheets.values()} == {Status.COUNTS}


def test_make_final_lists_what_could_change_a_prize_and_refuses_what_it_has_not_shown(launch, desk):
    enter_sheet(desk, "golf", {"Hanna": 30, "<b>Ben": 40})
    enter_sheet(desk, "golf", {"Hannah": 50})
    sheets.new_sheet(desk, "golf", [desk.event.find_player("<b>Ben").id])
    olga = launch(desk.path, home=True)
    olga.click("Make the results final…")
    for doubt in ("Are Hanna and Hannah one person?", "2 sheets are not checked yet.", "still out. Ask <b>Ben."):
        assert doubt in olga.words
    assert ["Golf: 1st place", "Hanna"] in olga.rows("Winners")
    enter_sheet(olga.desk, "golf", {"Cleo": 10})
    olga.click("Make final anyway")
    assert "has changed" in olga.words and not olga.desk.event.is_final
    olga.click("Cancel")
    olga.click("Make the results final…")
    olga.wait_for_jobs()
    assert ["Golf: 1st place", "Cleo"] in olga.rows("Winners")
    olga.click("Make final anyway")
    assert olga.desk.event.is_final


def test_a_task_leads_to_its_cell(olga):
    correct(olga.desk, 6, "Fern", 9, 99)
    olga.go("today")
    olga.click("Make the results final…")
    assert "First settle the 1 item" in olga.words
    olga.click("Close")
    olga.click("Fix it")
    assert (olga.grid.sheet.number, olga.grid.position) == ("6", (9, 2))


def test_enter_presses_the_button_that_has_the_focus(olga):
    olga.go("today")
    olga.click("Make the results final…")
    olga.dialog.cancel.setFocus()
    olga.press("Return")
    assert olga.dialog is None and not olga.desk.event.is_final


def test_checking_the_stack_names_no_prize_while_the_standings_are_secret(launch, desk):
    enter_sheet(desk, "golf", {"Ada": 30})
    olga = launch(desk.path, home=True)
    olga.click("Check it")
    olga.wait_for_jobs()
    assert "At stake: Golf: 1st place" in olga.words
    events.set_secret(olga.desk, True)
    olga.wait_for_jobs()
    assert "1st place" not in olga.words
