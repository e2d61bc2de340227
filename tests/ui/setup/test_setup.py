import shutil

from PIL import Image

from scorekeeper.desk.commands import events
from scorekeeper.ui.workspace.preferences import Preferences
from tests.support import CASES


def test_the_setup_by_keyboard(launch):
    olga = launch()
    olga.enter("Harbour Week", "Tavira", "1 May 2027", "30 April 2027")
    assert "The last day cannot be before the first." in olga.words and "Where and when" in olga.words
    olga.fill("Last day", "8 May 2027\n")
    olga.enter("Ada", "Ben", "")
    olga.click("At least 4 games (recommended)")
    olga.click("They have a play-off")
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
    assert (event.house.min_games, event.house.tie_breaks) == (4, ("playoff",))
    assert (event.plan()[0].thing, event.plan()[0].cents, olga.window.page_key) == ("A ham", 1250, "today")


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
