import pytest

from scorekeeper.event.sheets.sheet import Verification
from scorekeeper.views.sheets import name_offers
from scorekeeper.views.sheets.cells import total_cells
from scorekeeper.views.sheets.notes import note_to_show, sheet_badge, sheet_notes
from scorekeeper.views.sheets.search import Start, Suggestion, find_sheets
from tests.support import results_of, sheet_of

RESULTS = results_of(
    sheet_of("rummy", {"O'Brien": 100, "Anne-Marie": 120}, 1, date="2026-12-24"),
    sheet_of("rummy", {"Mike (Room 12)": [0], "Hana": [5]}, 12, date="2026-12-01"),
    sheet_of("golf", {"Hana": 40}, 1, status="void", date="2026-07-04"),
    sheet_of("golf", {"Diana Davis": 40}, "12b"),
    sheet_of("golf", {"Diana Davis": 50}, "A7"),
)
GOLF, RUMMY = (RESULTS.event.games[game] for game in ("golf", "rummy"))


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("001", ["rummy-1", "golf-1"]),
        ("12", ["rummy-12", "golf-12b", Start(GOLF, "12")]),
        ("g1", ["golf-1"]),
        ("Rummy sheet #2", [Start(RUMMY, "2")]),
        ("a7", ["golf-A7"]),
        ("obrien marie", ["rummy-1"]),
        ("room 12", ["rummy-12"]),
        ("golf han", ["golf-1"]),
        ("1 december", ["rummy-1", "rummy-12"]),
        ("4 jul", ["golf-1"]),
        ("void", ["golf-1"]),
        ("in progress", ["rummy-12"]),
        ("Dianna", [Suggestion("Diana Davis")]),
        ("Zebedee", []),
    ],
)
def test_searching(typed, lines):
    assert find_sheets(RESULTS, typed).lines == lines


def test_no_letter_of_a_known_name_waits_for_the_matcher(monkeypatch):
    monkeypatch.delattr(name_offers, "candidates")
    for length in (1, *range(5, 12)):  # Di, Dia and Dian may be names of their own
        offers = name_offers.name_offers(RESULTS.event, "Diana Davis"[:length], ())
        assert not offers.question and offers.lines[0].names == ("Diana Davis",)


def test_a_name_near_one_at_the_same_table_is_someone_else():
    offers = name_offers.name_offers(RESULTS.event, "Hanna", ["Hana"])
    assert not offers.question and offers.lines[0].is_new


@pytest.mark.parametrize(
    ("known", "taken", "asked"),
    [
        ("Timothy Hale", ["t", "ti", "Timothy", "timothy h", "hale"], ["Tim", "timo", "Tim Hale", "T Hale"]),
        ("Anne-Marie Roux", ["Anne-Marie", "anne marie", "roux"], ["Ann", "Anne", "anne-m", "Marie"]),
        ("Paula Ross", ["paula r", "Ross, Paula"], ["pau", "Paul", "Paul Ross"]),
        ("Sean O'Brien", ["obrien", "o'brien", "sean o"], []),
        ("Pat Lee", ["pat"], ["Lee"]),
        ("Lee, Pat", ["pat", "Pat Lee"], ["Lee"]),
        ("Ji-Woo Park", ["ji-woo"], ["jiw", "Woo"]),
        ("Guest 12", ["guest"], ["gue", "Guest 1"]),
        ("Mike Ross (room 12)", ["mike", "room 12"], ["room 1"]),
    ],
)
def test_the_start_of_a_name_is_completed_unless_it_could_be_a_name_itself(known, taken, asked):
    event = results_of(sheet_of("golf", {known: 40})).event
    offers = {typed: name_offers.name_offers(event, typed, ()) for typed in taken + asked}
    assert {each.lines[0].names for each in offers.values()} == {(known,)}
    assert [typed for typed, each in offers.items() if each.question] == asked


def result_of(sheet):
    return results_of(sheet).sheet(sheet.id)


def test_a_leavers_part_total_is_not_shown_as_a_score_that_could_win():
    sheet = sheet_of("golf", {"Ada": 40, "Ben": 50, "Cleo": [3, *["x"] * 8]})
    cells = total_cells(sheet, result_of(sheet))
    assert [(cell.text, cell.aside) for cell in cells] == [("40", "wins"), ("50", ""), ("(3)", "part game")]


@pytest.mark.parametrize(
    ("check", "badge"),
    [
        (None, "Totals differ"),
        (Verification("Piet", ""), "Totals differ"),
        (Verification("Piet", "", misadded=True), "Checked"),
    ],
)
def test_a_difference_shows_until_a_checker_has_settled_it(check, badge):
    sheet = sheet_of("golf", {"Ada": 40})._replace(verification=check)
    result = result_of(sheet.with_seat(0, sheet.seats[0]._replace(paper_total=62)))
    assert sheet_badge(result).text == badge and result.needs_check == (badge != "Checked")


@pytest.mark.parametrize(("cursor", "about"), [((1, 0), 3), ((2, 0), 3), ((4, 0), 4), ((4, 1), 4), ((None, 0), 3)])
def test_the_gravest_note_nearest_the_cursor_is_shown(cursor, about):
    sheet = sheet_of("golf", {"Ada": [1, "?", 99, 1], "Ben": [1, 1, 1, 99]})
    results = results_of(sheet)
    assert note_to_show(sheet_notes(results.event, sheet, results.sheet(sheet.id), {}), *cursor).round == about
