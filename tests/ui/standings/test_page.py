from datetime import date

from scorekeeper.desk.commands import events, sheets
from tests.support import CASES, WEEK_STANDINGS, enter_sheet


def shown(olga, *headings):
    at = [olga.page.table.headings.index(heading) for heading in headings]
    return [[row[each] for each in at] for row in olga.rows("Standings")]


def test_the_week_on_screen(olga):
    page = olga.go("standings")
    assert page.games.count() == 2 and not olga.shows("Group")
    assert page.table.headings == ["Place", "Player", "Average", "Games", "Note"]
    olga.click("All figures")
    for index, expected in enumerate(WEEK_STANDINGS.values()):
        page.games.setCurrentIndex(index)
        assert shown(olga, "Place", "Player", "Games", "Total") == [list(map(str, row.values())) for row in expected]


def test_the_last_game_is_not_shown_while_the_next_is_added_up(olga):
    page, olga.patient = olga.go("standings"), False
    page.games.setCurrentIndex(1)
    assert not olga.shows("Standings") and "Adding up…" in olga.words
    olga.wait_for_jobs()
    assert shown(olga, "Player")[0] == [WEEK_STANDINGS["golf"][0]["player"]]


def test_gap_movement_recent_games_and_a_days_winner(launch, desk):
    for day, totals in ((1, {"Ada": 100, "Ben": 120, "Cy": 130}), (2, {"Ada": 160, "Ben": 110, "Cy": 150})):
        sheets.set_date(desk, enter_sheet(desk, "rummy", totals).id, date(2026, 7, day))
    olga = launch(desk.path)
    olga.go("standings")
    assert olga.page.table.headings == ["Place", "Moved", "Player", "Average", "Games", "Note"]
    olga.click("All figures")
    assert shown(olga, "Player", "Moved", "Gap", "Recent") == [
        ["Ben", "up 1", "", "120 and 110"],
        ["Ada", "down 1", "+15.00", "100 and 160"],
        ["Cy", "", "+25.00", "130 and 150"],
    ]
    assert "Best average on 2 Jul 2026: Ben, " in olga.words and "since 1 Jul 2026" in olga.words
    olga.choose("Day", "1 Jul")
    assert "Best average on 1 Jul 2026: Ada, 100.00." in olga.words and shown(olga, "Player", "Average")[0] == [
        "Ada",
        "100.00",
    ]
    olga.page.games.setCurrentIndex(1)
    assert "No Golf scores yet" in olga.words


def test_next_year_remembers_this_one(olga):
    events.rename_event(olga.desk, "Harbour Week 2026")
    olga.menu("File", "New event")
    olga.click("Start from this event…")
    assert olga.control("Name of the event").text() == "Harbour Week 2027" and "not final" in olga.words
    olga.click("Tick none")
    assert "Coming back: 0 of 12" in olga.words
    olga.click("Tick all")
    olga.press("End", olga.control("Coming back"))
    olga.press("Space", olga.control("Coming back"))
    olga.click("Create")
    assert (olga.desk.event.name, len(olga.desk.event.players), olga.desk.event.sheets) == ("Harbour Week 2027", 11, {})
    olga.go("players")
    assert "Last year: 9th" in olga.words
    enter_sheet(olga.desk, "golf", {"Ada": 9})
    olga.go("standings").games.setCurrentIndex(2)
    assert olga.rows("Champions")[:2] == [
        ["So far", "Golf: Ada"],
        ["Harbour Week 2026", "Rummy: Ivy"],
    ]
    assert ["Golf, best single game: 9", "Ada", "New"] in olga.rows("Records")


def test_a_file_of_the_first_format_is_added_to_the_history_and_taken_out(launch, desk, pick_file):
    olga, old = launch(desk.path), pick_file(CASES / "format-1.scorekeeper")
    before, page = old.read_bytes(), olga.go("standings")
    olga.menu("Add an earlier year", within=page.header.menu)
    olga.wait_for_jobs()
    assert [row[1].partition(":")[0] for row in olga.rows("Champions")] == [
        "Rummy",
        "Golf",
    ] and old.read_bytes() == before
    olga.menu("Take out an earlier year", within=page.header.menu)
    olga.click("Take it out")
    assert page.games.count() == 2 and not olga.desk.event.past


def test_it_opens_on_a_game_that_has_scores(launch, desk):
    olga = launch(desk.path)
    olga.go("standings")
    olga.go("scores")
    olga.enter_sheet("golf", {"Ada": [4, 2] * 4 + [4]})
    olga.go("standings")
    assert olga.rows("Standings")[0][1] == "Ada"


def test_next_year_keeps_the_typed_name_and_calls_this_year_by_one_name(olga):
    events.rename_event(olga.desk, "Harbour Week 2026")
    olga.menu("File", "New event")
    olga.type("Winter Week 2027")
    olga.click("Start from this event…")
    olga.click("Create")
    olga.window.go("standings", "past")
    assert (olga.desk.event.name, olga.rows("Champions")[0][0]) == ("Winter Week 2027", "Harbour Week 2026")
