import pytest

from scorekeeper.desk.commands import inbox, players, prizes, scores, sheets
from scorekeeper.desk.commands.final import finalize
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.records.details import LeftOpen
from scorekeeper.event.review.todo import todo
from tests.support import enter_sheet, player_id
from tests.web.guests import Guest


def checked(desk, columns):
    sheet = enter_sheet(desk, "golf", columns)
    scores.verify_sheet(desk, sheet, "Piet")
    return sheet


@pytest.fixture
def settled(desk):
    checked(desk, {"Diana Davis": 30, "Ben": 35, "Cleo": 40, "Dev": 45})
    return desk


def refused(desk, words="First settle the 1 item"):
    with pytest.raises(RefusedError, match=words):
        finalize(desk, todo(desk.results))
    return not desk.event.is_final


@pytest.mark.parametrize("hand_in", [True, False])
def test_a_phones_sheet_must_be_decided_first(settled, hand_in):
    sent = Guest(settled).play("golf", {"Dev": 9}, hand_in=hand_in)
    assert refused(settled)
    inbox.set_aside(settled, sent.id)
    finalize(settled)
    assert settled.event.details.final.left_open == ()


def test_a_phones_sheet_in_a_game_with_no_prize_stops_nothing(settled):
    for place in (1, 2, 3):
        prizes.remove_prize(settled, f"rummy-{place}")
    Guest(settled).start("rummy", ["Ben", "Dev"])
    finalize(settled)
    assert settled.event.is_final


def test_a_double_of_names_must_be_decided_only_if_it_could_change_a_prize(settled):
    for name, total in (("Marty", 80), ("Martie", 90), ("Dianna Davis", 70)):
        checked(settled, {name: total})
    assert refused(settled)
    players.mark_two_people(settled, player_id(settled, "Diana Davis"), player_id(settled, "Dianna Davis"))
    finalize(settled)
    assert [task.message for task in todo(settled.results)] == ["Are Martie and Marty one person?"]


def test_a_double_of_games_must_be_decided_first(settled):
    first, second = (enter_sheet(settled, "golf", {"Ben": 20, "Dev": 60}) for _ in range(2))
    assert refused(settled)
    sheets.mark_two_games(settled, first.id, second.id)
    finalize(settled, todo(settled.results))
    assert settled.event.is_final


def test_only_what_was_shown_can_be_gone_ahead_over_and_it_is_recorded(settled):
    enter_sheet(settled, "golf", {"Eli": [3] * 8 + [33]})
    shown = todo(settled.results)
    enter_sheet(settled, "golf", {"Fern": [4] * 8 + [34]})
    enter_sheet(settled, "golf", {"Gus": 90})
    with pytest.raises(RefusedError, match="Look at the list again"):
        finalize(settled, shown)
    finalize(settled.by("Piet"), todo(settled.results))
    again = Desk(settled.path, "Olga")
    final, message = again.event.details.final, "Not checked against the paper yet."
    assert (final.by, final.left_open) == (
        "Piet",
        tuple(LeftOpen("unchecked", f"Golf sheet {n}", message) for n in (2, 3)),
    )
    told = "Made the results final over 2 open items: Golf sheets 2 and 3"
    assert (again.history()[0].author, again.history()[0].description) == ("Piet", told)
