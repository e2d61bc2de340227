import pytest

from scorekeeper.desk.commands import events
from scorekeeper.event.model.details import Dash
from tests.ui.scores.looking import chips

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
