import shutil

import pytest
from PIL import Image

from scorekeeper.desk.commands import events
from scorekeeper.ui.workspace.preferences import Preferences
from tests.support import CASES, enter_sheet


def test_the_setup_by_keyboard(launch):
    olga = launch()
    olga.enter("Harbour Week", "Tavira", "1 May 2027", "30 April 2027")
    assert "The last day cannot be before the first." in olga.words and "Where and when" in olga.words
    olga.fill("Last day", "8 May 2027\n")
    olga.enter("Ada", "Ben", "")
    olga.press("Down")
    olga.press("Return")
    olga.enter("A ham", "lots")
    olga.click("Finish")
    assert "is not an amount of money" in olga.words
    olga.fill("Rummy: 1st place, money", "12.50")
    olga.click("Finish")
    event = olga.desk.event
    assert (event.details.place, event.details.first_day, event.details.last_day) == (
        "Tavira",
        "2027-05-01",
        "2027-05-08",
    )
    assert [player.name for player in event.roster] == ["Ada", "Ben"]
    assert [event.house.of(game).min_games for game in event.visible_games()] == [3, 1]
    assert (event.plan()[0].thing, event.plan()[0].cents, olga.window.page_key) == ("A ham", 1250, "today")


def at_what_is_fair(launch, first, last):
    olga = launch()
    olga.enter("Harbour Week", "Tavira", first, last)
    olga.click("3  What is fair")
    return olga


def selected(olga, game="Rummy"):
    """The option on show, and the rule in force."""
    event = olga.desk.event
    return olga.control(f"Games of {game} for a place").currentText(), event.house.of(event.game_named(game)).min_games


@pytest.mark.parametrize(
    ("last", "option", "games"),
    [
        ("", "One game is enough", 1),
        ("1 May 2027", "One game is enough (recommended)", 1),
        ("7 May 2027", "At least 2 games (recommended)", 2),
        ("14 May 2027", "At least 4 games (recommended)", 4),
        ("30 June 2027", "At least 5 games (recommended)", 5),
    ],
)
def test_the_games_that_are_recommended_are_selected_and_in_force(launch, last, option, games):
    assert selected(at_what_is_fair(launch, "1 May 2027", last)) == (option, games)


def test_the_advice_follows_the_dates_until_the_organizer_chooses(launch):
    olga = at_what_is_fair(launch, "1 May 2027", "7 May 2027")
    assert "With fewer than 2 whole games of 13 rounds, even the best Rummy player gets no place" in olga.words
    assert selected(olga, "Golf") == ("One game is enough (recommended)", 1)
    olga.click("1  The event")
    olga.fill("Last day", "10 May 2027\n")
    olga.click("Next")
    assert selected(olga) == ("At least 3 games (recommended)", 3)
    olga.choose("Games of Rummy for a place", "One game is enough")
    olga.click("Back")
    olga.click("Next")
    assert selected(olga) == ("One game is enough", 1) and "One whole game of 9 holes can win" in olga.words


def test_the_advice_takes_no_prize_from_scores_that_are_already_in(launch):
    olga = launch()
    olga.enter("Harbour Week", "Tavira", "1 May 2027", "7 May 2027")
    enter_sheet(olga.desk, "golf", {"Ada": 40})
    olga.click("Next")
    assert selected(olga) == ("One game is enough", 1) and "Scores are already in" in olga.words


def test_skipping_the_setup_changes_nothing(launch):
    olga = launch()
    olga.enter("Harbour Week")
    olga.click("Skip the setup")
    olga.wait_for_jobs()
    assert "No scores yet" in olga.words and olga.desk.undo_text == ""


def test_the_logo_and_the_place_are_changed_on_the_event_page(olga, pick_file, tmp_path):
    olga.window.go("rules", "details")
    olga.fill("Place", "Tavira")
    pick_file(tmp_path / "notes.png").write_text("not a picture")
    olga.click("Choose a logo…")
    olga.wait_for_jobs()
    assert "notes.png cannot be the logo. This is not a JPEG, PNG or HEIC picture." in olga.words
    Image.new("RGB", (900, 300), "red").save(pick_file(tmp_path / "crest.jpg"))
    olga.click("Choose a logo…")
    olga.wait_for_jobs()
    details = olga.desk.event.details
    assert details.place == "Tavira" and olga.desk.photo(details.logo).startswith(b"\x89PNG")
    assert olga.control("Logo").pixmap().width() == 176
    olga.click("Remove the logo")
    assert olga.desk.event.details.logo == ""


def test_the_start_page_tells_events_apart_and_changes_no_file(launch, week, tmp_path):
    events.describe_event(week, "Tavira", None, None)
    old, broken = tmp_path / "old.scorekeeper", tmp_path / "broken.scorekeeper"
    shutil.copy(CASES / "format-1.scorekeeper", old)
    broken.write_bytes(week.path.read_bytes()[:5000])
    for path in (tmp_path / "gone.scorekeeper", broken, old, week.path):
        Preferences().remember(path)
    olga = launch()
    olga.wait_for_jobs()
    current, older, damaged, gone = (row[0] for row in olga.rows("Recent events"))
    assert f"Tavira · {len(week.event.players)} players · {len(week.event.sheets)} sheets" in current
    assert current.startswith("Harbour Week") and not older.startswith("old") and " sheets" in older
    assert damaged.endswith("Cannot be read") and gone.endswith("Not found")
    assert old.read_bytes() == (CASES / "format-1.scorekeeper").read_bytes()
    olga.press("Return")
    olga.wait_for_jobs()
    assert olga.desk.path == week.path
