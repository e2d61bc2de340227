"""Whole stories, from an empty laptop to the prizes."""

from scorekeeper.event.seating.evenings import evening_sheets, latest_evening
from scorekeeper.ui.room.ceremony import Ceremony
from tests.support import pdf_pages, spread
from tests.ui.room.watching import big_screen, on_show


def test_from_nothing_to_a_printed_winner(launch, pick_file, tmp_path):
    olga = launch()
    olga.enter("Harbour Week")
    olga.enter("", "", "")
    olga.enter("Ada", "Ben", "Zoë Łukasik")
    olga.enter_sheet("rummy", {"a": [0] * 12 + [90], "b": [5] * 13, "zoe": [10] * 12 + [0]})
    olga.enter_sheet("golf", {"Ben": spread(40, "golf"), "Cleo": spread(30, "golf")})
    olga.go("standings")
    assert [row[1] for row in olga.rows("Standings")] == ["Ben", "Ada", "Zoë Łukasik"]

    olga.press("Ctrl+F")
    olga.enter("rummy 1")
    for _ in range(12):
        olga.press("Down")
    olga.enter(9)
    olga.go("referee")
    olga.choose("Round", "Round 5")
    olga.type("4c 4d 4s / 5h 6h 7h")
    assert "Yes, it opens" in olga.words and "12 + 18 = 30" in olga.words
    olga.menu("File", "Close")

    again = launch()
    again.wait_for_jobs()
    assert again.rows("Recent events") == [["Harbour Week. 4 players · 2 sheets"]]
    again.click_at(again.page.recent.viewport(), again.page.recent.visualRect(again.page.recent.model().index(0, 0)))
    again.open_printout("Standings")
    saved = pick_file(tmp_path / "standings.pdf")
    again.click("Save as PDF…")
    rummy, golf = pdf_pages(saved)
    assert all(text in rummy for text in ("1st place Ada", "2nd place Ben", "3rd place Zoë Łukasik"))
    assert "1st place Cleo" in golf


def test_an_evening_from_ticking_names_to_the_last_award(launch, desk):
    olga = launch(desk.path)
    olga.click("Paste a list…")
    olga.control("Names").setPlainText("Ada\nBen\nCleo\nDev\nEli\nFern\nGus\nHana\n")
    olga.click("Add them")
    olga.go("seating")
    olga.press("End")
    olga.press("Space")
    olga.click("Seat a new evening")
    olga.wait_for_jobs()
    assert [len(table.chairs) for table in olga.page.shown] == [4, 3, 4, 3]
    olga.click("Make the sheets and print…")
    printed = pdf_pages(olga.printout().pdf)
    assert len(printed) == 6 and "Sheet 4" in printed[-1] and "Sitting 2, table 2" in printed[-1]

    olga.go("seating")
    olga.click("Mark as begun…")
    olga.click("Begun")
    first = olga.page.shown[:2]
    olga.click("All")
    olga.click("Update the tables")
    olga.wait_for_jobs()
    olga.click("Make the sheets and print…")
    olga.go("seating")
    assert olga.page.shown[:2] == first and "Hana" in str(olga.page.shown[2:])

    olga.press("Ctrl+B")
    screen = big_screen(olga)
    assert "Rummy, sitting 1" in on_show(olga, screen)
    screen.timer.timeout.emit()
    assert "sitting 2" in on_show(olga, screen) and "Hana" in on_show(olga, screen)
    olga.settle()
    event = olga.desk.event
    for sheet in (sheet for tables in evening_sheets(event, latest_evening(event)).values() for sheet in tables):
        olga.press("Ctrl+F")
        olga.enter(sheet.number)
        olga.enter(*[2 + "ABCDEFGH".index(event.name_of(player)[0]) for player in sheet.players] * 13)
    assert "Provisional standings" in on_show(olga, screen) and "1 | Ada | 2 | 26.00" in on_show(olga, screen)

    olga.go("prizes")
    olga.click("Start the ceremony…")
    assert "not final" in olga.words
    olga.click("Cancel")
    olga.go("today")
    olga.click("Make the results final…")
    olga.click("Make final anyway")
    olga.go("prizes")
    olga.click("Start the ceremony…")
    olga.click("Start")
    olga.wait_for_jobs()
    ceremony = olga.window.findChild(Ceremony)
    assert not screen.isVisible()
    seen = []
    for key in ["Space"] * 6 + ["Left", "Right", "Right", "Right", "Right"]:
        olga.press(key, ceremony)
        seen.append("".join(name[0] for name in ("Ada", "Ben", "Cleo") if name in on_show(olga, ceremony)))
    assert seen == ["", "C", "C", "BC", "", "A", "", "A", "ABC", "ABC", "ABC"]
    olga.press("Escape", ceremony)
