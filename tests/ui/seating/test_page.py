import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from scorekeeper.desk.commands import players, seating
from scorekeeper.event.games.game import Game
from tests.finalizing import make_final
from tests.support import player_id, submit

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fern", "Gus", "Hana", "Ivy", "Jon", "Kit"]
TABLES = ["Ada Ben Cleo Dev", "Eli Fern Gus Hana", "Ivy Jon Kit"]


@pytest.fixture
def seated(launch, desk):
    ids = [player.id for player in players.add_players(desk, NAMES)]
    seating.make_tables(desk, "rummy", {1: [ids[:4], ids[4:8], ids[8:]]})
    olga = launch(desk.path)
    olga.go("seating")
    return olga


def tables(olga):
    return [" ".join(chair.text for chair in table.chairs) for table in olga.page.room.tables]


def drag(olga, name, target):
    room = olga.page.room
    start, end = (next(s for s in room.spots if s.words.startswith(t)).box.center().toPoint() for t in (name, target))
    QTest.mousePress(room, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(room, end)
    QTest.mouseRelease(room, Qt.MouseButton.LeftButton, pos=end)
    olga.settle()


def update(olga):
    olga.click("Update the tables")
    olga.wait_for_jobs()


def test_names_are_dragged_and_undo_takes_back_each_move(seated):
    drag(seated, "Ben", "Jon")
    drag(seated, "Gus", "Table 3")
    assert tables(seated) == ["Ada Jon Cleo Dev", "Eli Fern Hana", "Ivy Ben Kit Gus"]
    seated.press("Ctrl+P")
    assert "only a proposal" in seated.words
    for _ in range(2):
        seated.press("Ctrl+Z")
    assert tables(seated) == TABLES and len(seated.desk.event.sheets) == 3


def test_names_are_swapped_by_keys(seated):
    seated.page.room.setFocus()
    seated.press("Space")
    assert "Put Ada on a name" in seated.words
    for key in ("Escape", "Right", "Space", "Right", "Space"):
        seated.press(key)
    assert tables(seated)[:2] == ["Ada Eli Cleo Dev", "Ben Fern Gus Hana"]
    seated.type("k")
    for key in ("Return", "Up", "Left", "Return"):
        seated.press(key)
    assert tables(seated)[1:] == ["Ben Fern Gus Hana Kit", "Ivy Jon"] and "differ in size" in seated.words


def test_a_table_that_has_begun_is_left_alone(seated):
    seated.click("Mark as begun…")
    seated.choose("Tables", "Table 1")
    seated.click("Begun")
    drag(seated, "Ben", "Jon")
    drag(seated, "Jon", "Ben")
    assert tables(seated) == TABLES and "its players cannot change" in seated.words


def test_a_table_that_is_scoring_on_a_phone_keeps_its_sheet(seated):
    sheet = seated.page.shown[2].sheet
    submit(seated.desk, "game", "rummy", sheet=sheet.id)
    seated.wait_until(lambda: seated.page.shown[2].has_begun)
    seated.menu("Shuffle", within=seated.page.header.menu)
    seated.wait_for_jobs()
    seated.click("Make the sheets and print…")
    assert seated.desk.event.sheets[sheet.id] == sheet and len(seated.desk.event.sheets) == 5


def test_a_late_arrival_costs_one_sheet(seated):
    players.add_player(seated.desk, "Lou")
    seated.click("All")
    assert "Lou needs a seat." in seated.words
    update(seated)
    assert tables(seated) == [*TABLES[:2], "Ivy Jon Kit Lou"] and "with 1 new sheet" in seated.words
    seated.click("Make the sheets and print…")
    assert len(seated.desk.event.sheets) == 4


def test_a_withdrawn_player_is_marked_until_the_tables_are_updated(seated):
    players.set_withdrawn(seated.desk, [player_id(seated.desk, "Fern")], True)
    seated.settle()
    assert "Fern (withdrawn)" in tables(seated)[1] and "Fern has withdrawn but is seated." in seated.words
    update(seated)
    assert tables(seated) == [TABLES[0], "Eli Gus Hana", TABLES[2]]


def test_fixing_a_player_to_a_table(seated):
    seated.page.room.setFocus()
    seated.click("Fix to a table…")
    seated.fill("Table", 3)
    seated.click("Fix")
    assert "Ada is not at table 3" in seated.words
    update(seated)
    assert "Ada" in tables(seated)[2] and tables(seated)[1] == TABLES[1]
    seated.click("Fix to a table…")
    seated.click("Let them sit anywhere")
    assert not any(player.table for player in seated.desk.event.roster)


def test_a_game_of_the_organizers_own_is_seated(seated):
    with seated.desk.change() as draft:
        draft.put(Game("darts", "Darts", 3, position=2))
        draft.description = "Added Darts"
    seated.settle()
    seated.choose("Game", "Darts")
    seated.fill("Largest table", 11)
    seated.click("Seat a new evening")
    seated.wait_for_jobs()
    seated.click("Make the sheets and print…")
    (sheet,) = (sheet for sheet in seated.desk.event.sheets.values() if sheet.game == "darts")
    assert len(sheet.seats) == 11


def test_a_final_event_offers_to_reopen(olga):
    make_final(olga.desk)
    olga.go("seating")
    olga.click("Seat a new evening")
    assert olga.dialog.windowTitle() == "Reopen the event?"


def test_enter_adds_a_pair(seated):
    seated.menu("Keep together or apart…", within=seated.page.header.menu)
    seated.control("Second player").setFocus()
    seated.enter("Cleo")
    assert seated.rows("Pairs") == [["Ada and Cleo", "together"]]


def test_a_double_click_on_a_table_opens_its_sheet(seated):
    room = seated.page.room
    spot = next(each for each in room.spots if each.words.startswith("Gus"))
    QTest.mouseDClick(room, Qt.MouseButton.LeftButton, pos=spot.box.center().toPoint())
    seated.settle()
    assert player_id(seated.desk, "Gus") in seated.grid.sheet.players
