from scorekeeper.desk.commands import events, players, scores, sheets
from scorekeeper.desk.core import Desk
from scorekeeper.event.review.todo import todo
from scorekeeper.event.sheets.sheet import Status
from tests.finalizing import make_final
from tests.support import correct, enter_sheet
from tests.web.guests import Guest


def test_today_is_home_and_shows_the_leaders_until_they_are_secret(launch, desk):
    enter_sheet(desk, "golf", {"Ada": 30, "Ben": 40})
    olga = launch(desk.path, home=True)
    olga.wait_until(lambda: olga.window.status.words.leaders == "Golf lead: Ada, 30.00")
    assert [row[:2] for row in olga.rows("Golf leaders")] == [["1", "Ada"], ["2", "Ben"]]
    assert "1 sheet in · none checked" in olga.words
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


def test_tables_that_never_played_are_voided_together_and_undone_together(launch, desk):
    for player in players.add_players(desk, ["Ada", "Ben", "Cleo"]):
        sheets.new_sheet(desk, "golf", [player.id])
    olga = launch(desk.path, home=True)
    olga.click("See them")
    olga.press("Shift+Down")
    olga.click("Mark as not used")
    olga.wait_for_jobs()
    assert [row[0] for row in olga.rows("To do")] == ["Golf sheet 3"]
    olga.press("Ctrl+Z")
    assert {sheet.status for sheet in olga.desk.event.sheets.values()} == {Status.COUNTS}


def test_make_final_waits_until_there_are_results(launch, desk):
    sheets.new_sheet(desk, "golf", [players.add_player(desk, "Ada").id])
    olga = launch(desk.path, home=True)
    assert "still out" in olga.words and not olga.page.board.final.isVisible()
    enter_sheet(olga.desk, "golf", {"Ada": 30})
    olga.wait_until(olga.page.board.final.isVisible)


def test_a_double_is_decided_from_the_last_look_and_going_ahead_over_the_rest_is_recorded(launch, desk):
    enter_sheet(desk, "golf", {"Hanna": 30, "<b>Ben": 40})
    enter_sheet(desk, "golf", {"Hannah": 50})
    sheets.new_sheet(desk, "golf", [desk.event.find_player("<b>Ben").id])
    olga = launch(desk.path, home=True)
    olga.click("Make the results final…")
    for doubt in ("Are Hanna and Hannah one person?", "2 sheets are not checked yet.", "still out. Ask <b>Ben."):
        assert doubt in olga.words
    assert ["Golf: 1st place", "Hanna"] in olga.rows("Winners") and not olga.dialog.ok.isEnabled()
    olga.click("Decide")
    olga.click("Two people")
    enter_sheet(olga.desk, "golf", {"Cleo": 10})
    olga.wait_for_jobs()
    assert ["Golf: 1st place", "Cleo"] in olga.rows("Winners") and "one person" not in olga.words
    olga.click("Make final anyway")
    olga.wait_for_jobs()
    assert f"{olga.desk.organizer} made the results final with 4 items still open." in olga.words
    olga.click("See what was open")
    details = olga.control("Details")
    assert details.count() == 4 and details.item(1).text() == "Golf sheet 1: Not checked against the paper yet."


def test_a_sheet_handed_in_while_the_last_look_is_open_stops_it(launch, desk):
    scores.verify_sheet(desk, enter_sheet(desk, "golf", {"Ada": 30}), "Piet")
    olga = launch(desk.path, home=True)
    olga.click("Make the results final…")
    assert "Nothing that is open could change a prize" in olga.words
    Guest(olga.desk).play("golf", {"Ben": 20})
    olga.dialog.ok.click()  # before the window has heard of it
    assert not olga.desk.event.is_final
    olga.wait_until(lambda: "does not count until it is accepted" in olga.words)
    assert "Nothing that is open" not in olga.words and not olga.dialog.ok.isEnabled()
    olga.click("Look at it")
    assert olga.dialog is None and type(olga.page).__name__ == "InboxPage"


def test_a_winner_who_is_not_on_show_yet_is_not_made_final(launch, desk):
    scores.verify_sheet(desk, enter_sheet(desk, "golf", {"Ada": 30}), "Piet")
    olga = launch(desk.path, home=True)
    olga.click("Make the results final…")
    elsewhere = Desk(desk.path, "Piet")
    scores.verify_sheet(elsewhere, enter_sheet(elsewhere, "golf", {"Ben": 20}), "Quin")
    olga.dialog.ok.click()
    assert "has just changed" in olga.words and not olga.desk.event.is_final
    olga.wait_until(lambda: ["Golf: 1st place", "Ben"] in olga.rows("Winners"))
    olga.click("Make final")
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


def test_a_prize_out_of_reach_leads_to_its_rule_until_the_event_is_final(launch, desk):
    events.set_house_rules(desk, {"min_games": "2"})
    enter_sheet(desk, "golf", {"Ada": 30})
    olga = launch(desk.path, home=True)
    olga.click("Go to Event")
    assert olga.dialog.focusWidget().accessibleName() == "Games needed for a place" and "Rules of Golf" in olga.words
    olga.click("Cancel")
    make_final(olga.desk)
    olga.go("today")
    assert "Nobody would get" not in olga.words


def test_the_main_button_leads_through_the_week(launch, desk):
    olga = launch(desk.path, home=True)

    def follow(words):
        olga.go("today")
        olga.click(words)
        return olga.window.page_key

    assert follow("Add the players") == "players"
    players.add_players(olga.desk, ["Ada", "Ben"])
    assert follow("Print blank sheets") == "print" and "Blank" in olga.page.kinds.currentItem().text()
    assert follow("Enter a sheet") == "scores"
    broken = enter_sheet(olga.desk, "rummy", {"Ada": [0], "Ben": [0]})
    assert follow("Fix Rummy sheet 1") == "scores" and olga.grid.sheet.id == broken.id
    sheets.set_status(olga.desk, broken.id, Status.VOID)
    enter_sheet(olga.desk, "golf", {"Ada": 30, "Ben": 40})
    make_final(olga.desk)
    assert follow("Give the prizes") == "prizes"
