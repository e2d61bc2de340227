import pytest

from scorekeeper.desk.commands import events
from scorekeeper.event.records.details import Dash
from tests.ui.scores.looking import chips, written_menu

ADA = ["-", 8, "-", 20, "-", 27, "-", 41, "-", 52, "-", 60, "-"]
BEN = [30, "-", 55, "-", 61, "-", 70, "-", 74, "-", 81, "-", 88]
QUESTION = "These look like running totals"


@pytest.fixture
def olga(fresh):
    events.set_dash(fresh.desk, Dash.ZERO)
    return fresh


def totals(olga):
    return [game.total for game in olga.desk.results.sheet(olga.grid.sheet.id).games]


def test_the_question_stops_no_typing_and_holds_the_sheet(olga):
    olga.enter_sheet("rummy", {"Ada": [*ADA, 60], "Ben": [*BEN, 88]})
    assert QUESTION in olga.words and not olga.dialog and not totals(olga)
    assert chips(olga) == {"Rummy 1": "Needs fixing"} and "differ" not in olga.words
    olga.click("They are running totals")
    assert totals(olga) == [60, 88] and "the paper's totals agree" in olga.words
    olga.press("Ctrl+Z")
    assert QUESTION in olga.words and not totals(olga)


def test_it_can_be_answered_by_key_in_the_middle_of_the_sheet(olga):
    olga.enter_sheet("rummy", {"Ada": ADA[:9], "Ben": BEN[:9]})
    assert QUESTION in olga.words
    olga.press("Alt+R")
    olga.wait_until(lambda: QUESTION not in olga.words)
    olga.enter(*(score for line in zip(ADA[9:], BEN[9:], strict=True) for score in line))
    assert totals(olga) == [60, 88]


def test_round_scores_that_rise_count_once_that_is_said(olga):
    olga.enter_sheet("golf", {"Ada": range(1, 10)})
    olga.click("They are round scores")
    assert totals(olga) == [45] and QUESTION not in olga.words


@pytest.mark.parametrize("row", [14, 15])
def test_totals_typed_alone_count_as_typed(typing, row):
    typing.grid.go_to((row, 0))
    typing.enter(120, 150)
    assert totals(typing) == [120, 150] and "Final totals only" in typing.control("How the sheet is written").text()
    typing.enter_sheet("golf", {"Ada": [4]})
    assert not any(map(typing.grid.isRowHidden, range(12)))


def test_totals_typed_into_the_first_round_are_one_press_from_counting(typing):
    typing.enter(88, 320)
    assert not totals(typing)
    typing.click("They are final totals")
    assert totals(typing) == [88, 320]


def test_an_ordinary_first_round_is_not_taken_for_totals(typing):
    typing.enter(4, 12)
    typing.press("Up")
    assert "Nobody went out" in typing.words and "totals of the whole game" not in typing.words


def test_totals_can_come_first_on_a_sheet_that_is_said_to_have_rounds(typing):
    written_menu(typing, "Round scores")
    typing.grid.go_to((15, 0))
    typing.enter(120, 150)
    assert not totals(typing) and "Type the rounds too" in typing.words


@pytest.mark.parametrize("word", ["left", "went home"])
def test_a_refused_word_says_what_to_type(typing, word):
    typing.enter(word)
    assert "x if the player was away or had left" in typing.words


def test_totals_that_could_be_a_first_hole_are_offered_as_totals(fresh):
    fresh.enter_sheet("golf", {"Ada": [30], "Ben": [28], "Cy": [33]})
    fresh.enter(4)
    assert "totals of the whole game" not in fresh.words
    fresh.press("Ctrl+Z")
    fresh.go("today")
    assert "If those are final totals" in fresh.words
    fresh.click("Carry on")
    fresh.click("They are final totals")
    assert totals(fresh) == [30, 28, 33]


def test_the_dash_is_asked_about_before_the_running_totals(fresh):
    fresh.enter_sheet("rummy", {"Ada": ADA, "Ben": BEN})
    assert QUESTION not in fresh.words
    fresh.click("No points")
    fresh.click("They are running totals")
    assert totals(fresh) == [60, 88]


def test_to_do_quotes_a_refused_word_once(typing):
    typing.enter("left")
    typing.go("today")
    assert typing.words.count("“left”") == 1
