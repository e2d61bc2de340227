import shutil

import pytest

from scorekeeper.desk.commands import players
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.inbox.submissions import Stage
from tests.support import CASES, enter_sheet, player_id, score, sheet_numbered, spread
from tests.web.guests import Guest, plain_picture

GAME = {"Ann": 130, "Ben": 200}


@pytest.fixture
def olga(launch, desk):
    players.add_players(desk, ["Ann", "Ben", "Cy", "Robert"])
    return launch(desk.path)


@pytest.fixture
def ann(olga):
    return Guest(olga.desk, "Ann")


def open_inbox(olga):
    olga.wait_until(olga.window.sidebar.buttons["inbox"].isVisible)
    olga.go("inbox")
    olga.wait_for_jobs()


def states(olga):
    return [state for _, state in olga.rows("Sheets in the inbox")]


def from_more(olga, entry):
    olga.menu(entry, within=olga.page.detail.more.menu())


def test_enter_accepts_and_undo_puts_it_back_without_touching_a_game_in_progress(olga, ann):
    ann.play("rummy", GAME)
    open_inbox(olga)
    assert states(olga) == ["Clean"] and olga.window.sidebar.buttons["inbox"].badge == "1"
    olga.press("Return")
    assert score(olga.desk, 1, "Ben", 1) == 16 and "Nothing is waiting" in olga.words
    playing = ann.play("golf", {"Cy": [3, 4]}, hand_in=False)
    olga.press("Ctrl+Z")
    olga.wait_until(lambda: olga.page.list.items and states(olga) == ["Clean", "Hole 3"])
    assert not olga.desk.event.sheets and ann.submission == playing


def test_a_game_in_progress_is_watched_and_enter_does_not_accept_it(olga, ann):
    ann.start("golf", ["Ann"])
    open_inbox(olga)
    ann.step("round", round=1, entries=[17])
    olga.wait_until(lambda: olga.page.detail.scores.item(0, 1).text() == "17")
    olga.press("Return")
    assert not olga.desk.event.sheets
    ben = Guest(olga.desk, "Ben")
    ben.follow(ann)
    ben.step("ask")
    olga.wait_until(lambda: states(olga) == ["Asked for"] and "Ben's phone asks" in olga.words)
    olga.click("Let it take over")
    assert ben.step("take")["sheet"]["keeping"] and not ben.sheet["asked"]
    from_more(olga, "Let another phone take over")
    assert ann.sheet["free"]
    from_more(olga, "Accept as it stands")
    olga.click("Accept")
    assert score(olga.desk, 1, "Ann", 1, "golf") == 17


def test_all_the_clean_ones_go_at_once_and_the_rest_say_why_not(olga, ann):
    enter_sheet(olga.desk, "rummy", GAME)
    for game, columns in [("golf", {"Ann": 40}), ("golf", {"Ben": 50}), ("golf", {"Bob": 60}), ("golf", {"Cy": 400})]:
        ann.play(game, columns)
    ann.play("rummy", GAME)
    open_inbox(olga)
    olga.click("Accept all 2 clean sheets")
    olga.wait_for_jobs()
    assert sorted(states(olga)) == ["Impossible", "Matches", "New name"] and len(olga.desk.event.sheets) == 3
    olga.page.present(ann.submission)
    olga.click("Mark that sheet as checked")
    assert sheet_numbered(olga.desk, 1).verification and len(olga.desk.event.sheets) == 3


def test_a_score_is_corrected_and_a_name_settled_before_accepting(olga, ann):
    ann.play("golf", {"Bob": [53, *[5] * 8]})
    open_inbox(olga)
    assert "Hole 1, Bob: A hole scores from 0 to 35." in olga.words
    grid = olga.page.detail.scores
    grid.setFocus()
    grid.setCurrentCell(0, 1)
    olga.type("3\n")
    assert "A hole scores" not in olga.words and grid.item(0, 10).text() == "43"
    olga.click("Accept")
    olga.choose("It is", "Robert")
    olga.click("That is who")
    olga.click("Accept")
    assert score(olga.desk, 1, "Robert", 1, "golf") == 3 and not olga.desk.event.find_player("Bob")


def test_a_disagreement_with_a_typed_sheet_takes_more_than_one_key(olga, ann):
    enter_sheet(olga.desk, "rummy", GAME | {"Ben": [61, *spread(200)[1:]]})
    ann.play("rummy", GAME)
    open_inbox(olga)
    assert "Round 1, Ben: 16 here, but 61 was typed." in olga.words
    olga.press("Return")
    assert not olga.desk.event.accepted
    olga.click("Use these scores")
    assert score(olga.desk, 1, "Ben", 1) == 16


def test_a_photo_from_a_phone_waits_in_the_same_inbox(olga, ann):
    assert ann.post("photo", data=plain_picture()).json["taken"]
    open_inbox(olga)
    assert states(olga) == ["Photo"] and olga.page.detail.photo.picture.width() == 600
    olga.press("Return")
    olga.wait_until(lambda: olga.dialog)
    assert not olga.desk.event.sheets


def test_a_sheet_is_sent_back_set_aside_and_brought_back(olga, ann):
    ann.play("golf", {"<b>Eve": 40})
    open_inbox(olga)
    assert "“<b>Eve”" in olga.words
    olga.click("Send back…")
    olga.type("Who is Eve?\n")
    assert ann.sheet["note"] == "Who is Eve?" and states(olga) == ["Sent back"]
    from_more(olga, "Set aside")
    olga.menu("Show those set aside", within=olga.page.header.menu)
    olga.click("Bring back")
    assert ann.submission.stage is Stage.HANDED_IN


def test_a_correction_is_in_the_file_at_once_and_can_be_taken_back(olga, ann, launch):
    ann.play("golf", {"Ann": [53, *[5] * 8]})
    open_inbox(olga)
    olga.page.detail.scores.setFocus()
    olga.page.detail.scores.setCurrentCell(0, 1)
    olga.type("3\n")
    olga.wait_until(lambda: states(olga) == ["Clean"])
    again = launch(olga.desk.path)
    open_inbox(again)
    assert states(again) == ["Clean"] and again.page.detail.scores.item(0, 1).text() == "3"
    from_more(again, "Take back my corrections")
    assert states(again) == ["Impossible"] and again.page.detail.scores.item(0, 1).text() == "53"


def test_what_two_laptops_differ_about_is_settled_here(launch, tmp_path):
    folder = shutil.copytree(CASES / "format-2-copies", tmp_path / "old")
    olga = launch(folder / "b.scorekeeper")
    merge_file(olga.desk, folder / "a.scorekeeper")
    open_inbox(olga)

    def pick(name):
        olga.page.present(next(each for each in olga.page.list.items if each.columns[0].name == name))
        olga.settle()

    pick("Cy")
    assert "Hole 3, Cy: the laptops have" in olga.words
    olga.page.detail.scores.item(0, 3).setText("3")
    assert "Nothing is wrong" in olga.words
    pick("Ben")
    assert "Hole 1, Ben: 25 here, but 5 was accepted." in olga.words
    olga.click("Use these scores")
    assert olga.desk.results.tally("golf", player_id(olga.desk, "Ben")).total == 49


def test_running_totals_from_a_phone_lead_to_the_question(olga, ann):
    ann.play("golf", {"Ann": [2, 5, 9, 11, 14, 20, 22, 27, 30]})
    open_inbox(olga)
    assert states(olga) == ["Take a look"]
    olga.click("Accept")
    olga.click("They are running totals")
    assert olga.desk.results.tally("golf", player_id(olga.desk, "Ann")).total == 30
