import threading

import pytest
from PySide6.QtWidgets import QApplication, QRadioButton

from scorekeeper.desk.commands import events, groups, players
from scorekeeper.event.namesakes import likely_doubles
from scorekeeper.ui.players.card import Struck
from tests.finalizing import make_final
from tests.support import places, player_id


def names(olga):
    return [row[0] for row in olga.rows("Players")]


def more(olga, item):
    olga.menu(item, within=olga.page.tools.menu)


def select_first(olga, how_many):
    olga.page.table.setFocus()
    olga.press("Home")
    for _ in range(how_many - 1):
        olga.press("Shift+Down")


@pytest.fixture
def few(launch, desk):
    players.add_players(desk, ["Diana Davis", "Martie", "Pat O'Brien", "Anne-Marie"])
    olga = launch(desk.path)
    olga.go("players")
    return olga


def test_adding_a_namesake(launch, desk):
    olga = launch(desk.path)
    assert "No players yet" in olga.words
    olga.enter("Pat Lee", " pat  lee ")
    assert "Did you mean Pat Lee?" in olga.words
    olga.click("Same person")
    olga.enter("Pat Lee", "Room 12")
    assert names(olga) == ["Pat Lee", "Pat Lee (Room 12)"]
    olga.click("Rename…")
    olga.fill("Name", "Patricia Lee")
    olga.click("Rename")
    more(olga, "Merge")
    olga.choose("The same person as", "Pat Lee")
    olga.click("Merge")
    assert names(olga) == ["Pat Lee"]


@pytest.mark.parametrize(
    ("typed", "found"), [("obrien", "Pat O'Brien"), ("marie", "Anne-Marie"), ("Dianna", "Diana Davis")]
)
def test_search_forgives_punctuation_and_slips(few, typed, found):
    few.type(typed)
    assert names(few) == [found]


def test_a_near_name_is_asked_about_and_the_answer_is_remembered(few):
    few.enter("Marty")
    assert "Did you mean Martie?" in few.words
    few.press("Return")
    assert len(names(few)) == 4 and few.page.table.current.name == "Martie"
    few.enter("Dianna")
    few.click("Someone else: add them")
    assert "Dianna" in names(few) and likely_doubles(few.desk.event) == []
    few.press("Ctrl+Z")
    assert "Dianna" not in names(few) and not few.desk.event.pairs


def test_the_organizer_picks_among_several_who_may_be_meant(few):
    players.add_player(few.desk, "Diana Ross")
    few.enter("Diana")
    next(each for each in few.dialog.findChildren(QRadioButton) if each.text() == "Diana Ross").click()
    few.click("Same person")
    assert few.page.table.current.name == "Diana Ross" and len(names(few)) == 5


def test_several_names_at_once_are_offered_as_several_players(launch, desk):
    olga = launch(desk.path)
    olga.enter("Fumi, Ani, Tim")
    olga.click("Add 3 players")
    olga.enter("Lee, Pat", "Salt & Pepper")
    olga.click("It is one name")
    QApplication.clipboard().setText("Gus Hall\nHana Ito\n")
    olga.press("Ctrl+V")
    olga.enter("", "")
    assert names(olga) == ["Ani", "Fumi", "Gus Hall", "Hana Ito", "Lee, Pat", "Salt & Pepper", "Tim"]


def test_a_pasted_list_is_split_and_its_lookalikes_asked_about(few):
    few.click("Paste a list…")
    few.control("Names").setPlainText("Fumi, Ani, Tim\nmartie\nMarty\nDianna\nTimothy\n")
    few.wait_until(lambda: "6 new players" in few.words)
    assert "Not added again: martie" in few.words
    few.click("Add them")
    for answer in ("Is Marty the same as Martie?: Same person", "Is Dianna the same as Diana Davis?: Two people"):
        few.control(answer).click()
    few.click("Add the players")
    assert few.dialog is None and len(names(few)) == 9 and "Marty" not in names(few)
    assert [(each.first.name, each.second.name) for each in likely_doubles(few.desk.event)] == [("Tim", "Timothy")]


def test_a_players_card_and_removing_them(olga):
    before = olga.go("players").model.sheets
    assert "Rummy: 9th, average 252.00" in olga.words and "to pass Cleo" in olga.words and len(olga.rows("Games")) == 4
    assert olga.page.card.showings[0].chart.averages == [155, 224, 252]
    more(olga, "Remove")
    olga.click("Withdraw")
    assert olga.rows("Players")[0] == ["Ada", "Withdrawn"] and olga.desk.event.sheets == before


def test_a_dropped_game_is_struck_through(olga):
    events.set_house_rules(olga.desk, {"drop_worst": "1"})
    olga.go("players")
    assert [(row[2], row[4]) for row in olga.rows("Games") if isinstance(row[2], Struck)] == [("308", "No: dropped")]


def test_several_players_go_home_in_one_step_and_keep_their_places(olga):
    before = places(olga.desk.results)
    olga.go("players")
    select_first(olga, 3)
    assert "Ada, Ben and Cleo" in olga.words
    olga.click("Gone home")
    assert [row[1] == "Gone home" for row in olga.rows("Players")[:4]] == [True, True, True, False]
    assert "12 players · 3 gone home" in olga.words and places(olga.desk.results) == before
    olga.click("Here again")
    more(olga, "Takes no prize")
    olga.press("Ctrl+Z")
    assert not any(player.gone_home or player.no_prize for player in olga.desk.event.roster)


def test_a_large_event_is_listed_and_marked_in_the_background(launch, desk):
    players.add_players(desk, [f"Guest {number}" for number in range(300)])
    olga = launch(desk.path)
    olga.go("players").table.selectAll()
    olga.click("Gone home")
    olga.wait_for_jobs()
    assert "300 players · 300 gone home" in olga.words
    olga.click("Paste a list…")
    olga.control("Names").setPlainText("Ada\nGuest 7")
    olga.click("Add them")
    olga.wait_for_jobs()
    assert olga.dialog is None and "301 players" in olga.words and "Rummy: no games yet" in olga.words


def test_removing_several_withdraws_those_with_games(olga):
    players.add_player(olga.desk, "Aaron")
    olga.go("players")
    select_first(olga, 2)
    more(olga, "Remove")
    olga.click("Withdraw")
    assert olga.rows("Players")[0] == ["Ada", "Withdrawn"] and olga.desk.undo_text.endswith(
        "Removed Aaron. Withdrew Ada"
    )


def test_selected_players_make_a_group_with_its_own_prizes(olga):
    olga.go("players")
    select_first(olga, 3)
    more(olga, "Put in a new group")
    olga.type("Juniors")
    olga.click("Add a prize for its winner in each game")
    olga.click("Save")
    select_first(olga, 2)
    more(olga, "In Juniors")
    assert [player.name for player in olga.desk.event.roster if player.groups] == ["Cleo"]
    olga.go("prizes")
    assert olga.rows("Prizes")[-2][::2] == ["Rummy, Juniors: 1st place", "Cleo"]


def test_the_card_gives_the_place_in_each_group(olga):
    groups.save_group(olga.desk, "", "Juniors", [player_id(olga.desk, name) for name in ("Ada", "Ivy")])
    olga.go("players")
    assert "2nd in Juniors" in olga.words


@pytest.mark.parametrize("item", ["Remove", "Merge", "Split", "Withdraw", "Takes no prize", "Put in a new"])
def test_a_final_event_says_so_before_any_form(olga, item):
    make_final(olga.desk)
    olga.go("players")
    more(olga, item)
    assert olga.dialog.windowTitle() == "Reopen the event?"


def test_splitting_one_entry_into_two_people(olga):
    olga.go("players")
    more(olga, "Split")
    olga.enter("Room 12")
    assert "Tick the games" in olga.words
    olga.press("Tab")
    olga.press("Space")
    olga.press("Return")
    assert olga.rows("Players")[:2] == [["Ada", "3"], ["Ada (Room 12)", "1"]]


def test_long_lists_are_saved_off_the_windows_thread_and_a_refusal_keeps_the_form(launch, desk):
    olga, writers = launch(desk.path), []
    groups.save_group(olga.desk, "", "Juniors", [])
    olga.desk.listeners.append(lambda _: writers.append(threading.current_thread()))
    olga.go("players")
    olga.click("Paste a list…")
    olga.control("Names").setPlainText("\n".join(f"Guest {number}" for number in range(300)))
    olga.click("Add them")
    olga.wait_for_jobs()
    assert olga.dialog is None and len(olga.desk.event.players) == 300

    olga.page.table.selectAll()
    more(olga, "Put in a new group…")
    olga.fill("Name of the group", "Juniors")
    olga.click("Save")
    olga.wait_for_jobs()
    assert "There is already a group called Juniors." in olga.words and "Members: 300 of 300" in olga.words
    assert olga.dialog.focusWidget() is olga.dialog.ok
    olga.fill("Name of the group", "Seniors")
    olga.click("Save")
    olga.wait_for_jobs()
    assert olga.dialog is None and all(player.groups for player in olga.desk.event.roster)

    more(olga, "Remove")
    olga.wait_for_jobs()
    assert not olga.desk.event.players
    assert len(writers) == 3 and threading.main_thread() not in writers
