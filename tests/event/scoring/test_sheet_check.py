import pytest

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.sheet_check import Severity, State, check_sheet, leaders
from scorekeeper.event.sheets.sheet import HoleDeal
from tests.support import results_of, sheet_of, spread

HOUSE = HouseRules()
OUT = [0] * 13


def with_totals(sheet, *totals):
    return sheet._replace(
        seats=tuple(seat._replace(paper_total=total) for seat, total in zip(sheet.seats, totals, strict=True))
    )


def counted(sheet, house=HOUSE):
    return {game.player: game.total for game in check_sheet(sheet, house).games}


def test_blank_is_never_zero():
    sheet = sheet_of("rummy", {"Ada": [5, 5, 0], "Ben": [0, 0, 12], "Cleo": [7, 7, None]})
    result = check_sheet(sheet, HOUSE)
    assert [column[2] for column in result.points] == [0, 12, None]
    assert (result.state, result.problems, result.games) == (State.IN_PROGRESS, (), ())
    assert [(task.round, task.seat) for task in todo(results_of(sheet))] == [(3, 2)]


@pytest.mark.parametrize(("gap", "state"), [("x", State.COMPLETE), (None, State.IN_PROGRESS)])
def test_mia_leaves_and_ned_takes_her_chair_at_a_full_table(gap, state):
    others = {"Ada": OUT} | dict.fromkeys(("Ben", "Cy", "Dev", "Eli"), 130)
    sheet = sheet_of("rummy", others | {"Mia": [9] * 6 + [gap] * 7, "Ned": [gap] * 6 + [8] * 7})
    result = check_sheet(sheet, HOUSE)
    assert (result.state, result.totals[-2:], counted(sheet).keys()) == (state, (54, 56), others.keys())


def test_an_unreadable_score_holds_only_that_player():
    assert counted(sheet_of("rummy", {"Ada": OUT, "Ben": ["?"] + [5] * 12})) == {"Ada": 0}


def test_cards_are_scored_for_their_round():
    result = check_sheet(sheet_of("rummy", {"Ada": OUT, "Ben": ["A 7", "A 7", *[None] * 4, "A 7", "2 3 4 5 6"]}), HOUSE)
    assert [points for points in result.points[1] if points] == [22, 8, 16, 20]
    assert [(p.severity, p.round) for p in result.problems] == [("notice", 8)]


def test_nobody_out_is_only_a_notice():
    result = check_sheet(sheet_of("rummy", {"Ada": 130, "Ben": 260}), HOUSE)
    assert {problem.severity for problem in result.problems} == {"notice"} and len(result.games) == 2


@pytest.mark.parametrize(
    "sheet",
    [
        sheet_of("rummy", {"Ada": OUT, "Ben": [0] + [5] * 12}),
        sheet_of("rummy", {"Ada": 130}),
        sheet_of("rummy", {"Ada": 130, "Ben": [0] * 12 + ["x"]}),
        sheet_of("golf", {"Ada": [36] + [1] * 8, "Ben": 40}),
        sheet_of("golf", {"Ada": [-1] + [1] * 8}),
        sheet_of("golf", {"Ada": [1] * 9}, deals=(HoleDeal(4, "deal 7", "", 2, 5),)),
        sheet_of("golf", {"Ada": [5, 9, 8, 9, 9, 9, 9, 9, 9]}, kept="running"),
        with_totals(sheet_of("golf", {"Ada": []}, kept="totals"), 316),
        with_totals(sheet_of("rummy", {"Ada": [], "Ben": []}, kept="totals"), 0, 3),
    ],
)
def test_an_impossible_entry_holds_the_whole_sheet(sheet):
    result = check_sheet(sheet, HOUSE)
    assert (result.state, result.games) == (State.HELD, ())


def test_a_deals_best_follows_the_house_rule():
    sheet = sheet_of("golf", {"Ada": [3] * 9}, deals=(HoleDeal(4, "deal 7", "", 2, 5),))
    assert (counted(sheet), counted(sheet, HouseRules().with_settings({"golf_wrap": "no"}))) == ({"Ada": 27}, {})


@pytest.mark.parametrize("status", ["void", "practice"])
def test_void_and_practice_neither_count_nor_need_fixing(status):
    results = results_of(sheet_of("golf", {"Ada": [99], "Ben": 40}, status=status))
    assert (results.sheet("golf-1").games, todo(results)) == ((), [])


def test_running_totals_and_final_totals():
    running = check_sheet(sheet_of("golf", {"Ada": [5, 5, 12, "?", 20, 21]}, kept="running"), HOUSE)
    assert running.points[0][:6] == (5, 0, 7, None, None, 1)
    assert counted(sheet_of("golf", {"Ada": list(range(5, 50, 5))}, kept="running")) == {"Ada": 45}
    assert counted(with_totals(sheet_of("rummy", {"Ada": [], "Ben": []}, kept="totals"), 120, None)) == {"Ada": 120}


def test_a_different_paper_total_is_shown_with_its_size():
    sheet = with_totals(sheet_of("golf", {"Ada": 40, "Ben": 50}), 49, 50)
    (problem,) = check_sheet(sheet, HOUSE).problems
    assert "9 more" in problem.message and counted(sheet) == {"Ada": 40, "Ben": 50}


def test_the_leader_is_judged_on_rounds_that_everyone_has():
    sheet = sheet_of("rummy", {"Ada": [0, 50], "Ben": [9], "Mia": ["x", 1]})
    assert leaders(sheet, check_sheet(sheet, HOUSE)) == [0]


def test_the_deal_passes_over_someone_who_is_away():
    sheet = sheet_of("rummy", {"Ada": [], "Ben": [1, 1, 1, "x", "x"], "Cy": []}, first_dealer=1)
    assert sheet.dealers()[:5] == [1, 2, 0, 2, 0]


def test_a_game_entered_twice_is_caught_in_any_order_and_despite_a_slip():
    first = sheet_of("golf", {"Ada": 40, "Ben": 50}, 1)
    again = sheet_of("golf", {"Ben": [9, *spread(50, "golf")[1:]], "Ada": 40}, 2)
    other = sheet_of("golf", {"Ada": 70, "Ben": 20}, 3)
    assert results_of(first, again, other, doubles=True).twins() == [(first, again)]
    assert results_of(first, again._replace(status="void"), doubles=True).twins() == []


def test_a_final_total_with_a_digit_missing_is_queried():
    sheet = with_totals(sheet_of("rummy", {"Ada": [], "Ben": []}, kept="totals"), 100, 4)
    assert [(problem.severity, problem.seats) for problem in check_sheet(sheet, HOUSE).problems] == [("warning", (1,))]


def test_a_twin_is_caught_through_one_misspelled_name():
    first = sheet_of("golf", {"Jon": 30, "Ada": 40, "Ben": 50}, 1)
    again = sheet_of("golf", {"John": 30, "Ada": 40, "Ben": 50}, 2)
    results = results_of(first, again, sheet_of("golf", {"John": 30, "Ada": 60, "Ben": 70}, 3), doubles=True)
    assert results.twins() == [(first, again)] and results.twins_of(first) == [again]


def test_a_twin_is_caught_through_a_total_that_was_added_up_wrongly():
    by_round = with_totals(sheet_of("golf", {"Ada": 40, "Ben": 50}, 1), 40, 60)
    by_total = with_totals(sheet_of("golf", {"Ada": [], "Ben": []}, 2, kept="totals"), 40, 60)
    assert results_of(by_round, by_total).twins() == [(by_round, by_total)]


def test_a_gap_in_running_totals_leaves_the_total_and_the_leader_right():
    sheet = sheet_of("rummy", {"Ada": [0, 5, None, 5, "K 7", 22], "Ben": [10, 10, None, 30, 30, 41]}, kept="running")
    result = check_sheet(sheet, HOUSE)
    assert (result.totals, leaders(sheet, result), result.games) == ((22, 41), [0], ())


def test_cards_among_running_totals_show_as_a_running_total():
    result = check_sheet(sheet_of("rummy", {"Ada": [0, 5, "K 7", None, "K 7"], "Ben": []}, kept="running"), HOUSE)
    assert (result.cards_figure(0, 3), result.cards_figure(0, 5)) == ("22", "+17")


def test_an_impossible_round_is_not_also_called_fine():
    (problem,) = check_sheet(sheet_of("rummy", {"Ada": [999], "Ben": [5]}), HOUSE).problems
    assert problem.severity is Severity.IMPOSSIBLE
