from datetime import date, datetime

import pytest

from scorekeeper.desk.commands import events, players, scores, sheets
from scorekeeper.desk.commands.final import finalize
from scorekeeper.event.inbox.submissions import Stage
from scorekeeper.event.records.details import Details, Final
from scorekeeper.event.review.tasks import Kind
from scorekeeper.event.review.todo import todo
from scorekeeper.views.event_days import day_title, days_text, stage_text
from scorekeeper.views.today.summary import Step, glance, next_step, today_view
from tests.finalizing import make_final
from tests.support import enter_sheet, submission, submit

CHRISTMAS = date(2026, 12, 25)


def lines(desk):
    return [(group.headline, group.detail, group.verb) for group in today_view(desk.results, desk.inbox).groups]


@pytest.mark.parametrize(
    ("first", "last", "days", "stage"),
    [
        ("", "", "", ""),
        ("2026-12-22", "2026-12-28", "22–28 December 2026", "Day 4 of 7"),
        ("2026-12-25", "2026-12-25", "25 December 2026", "Day 1 of 1"),
        ("2026-12-24", "", "24 December 2026", "Day 2"),
        ("2026-12-26", "2027-01-20", "26 December 2026 – 20 January 2027", "Starts tomorrow"),
        ("2026-11-28", "2026-12-05", "28 November – 5 December 2026", "Not final yet"),
        ("2026-12-28", "", "28 December 2026", "Starts in 3 days"),
    ],
)
def test_the_days_of_an_event(first, last, days, stage):
    details = Details(first_day=first, last_day=last)
    assert (days_text(details), stage_text(details, CHRISTMAS)) == (days, stage)
    assert stage_text(details._replace(final=Final("Olga", "")), CHRISTMAS) == "Final"


def test_the_title_follows_the_clock():
    titles = [day_title(datetime(2026, 12, 24, hour)) for hour in (11, 12, 17)]
    assert titles == ["Thursday morning", "Thursday afternoon", "Thursday evening"]


def test_spare_blanks_are_no_chore_and_a_missing_sheet_names_whom_to_ask(desk):
    sheets.issue_sheets(desk, "golf", [str(number) for number in range(1, 21)])
    assert (lines(desk), today_view(desk.results, desk.inbox).sheets) == ([], "No sheets in yet")
    dev, mia, ned = (each.id for each in players.add_players(desk, ["Dev", "Mia", "Ned"]))
    for table in ([dev, mia, ned], [mia, ned]):
        sheets.new_sheet(desk, "rummy", table)
    detail = "Ask Dev, Mia or Ned; Mia or Ned. This could change “Rummy: 1st place”."
    assert lines(desk) == [("2 sheets are still out.", detail, "See them")]
    assert today_view(desk.results, desk.inbox).sheets == "No sheets in yet · 2 still out"


def test_one_bad_sheet_is_one_row_and_is_counted_once(desk):
    sheet = enter_sheet(desk, "rummy", {"Ada": [0] * 13, "Ben": [0, 0] + [5] * 11, "Cleo": [7] * 12})
    scores.enter_score(desk, sheet.id, (sheet.players[1], 0), "60")
    view = today_view(desk.results, desk.inbox)
    ((headline, detail, _),) = lines(desk)
    assert headline == "Rummy sheet 1 does not count until it is fixed." and "It has 3 more problems." in detail
    assert len(view.tasks) == len(view.last_look.blocking) == glance(desk.results).urgent == 1
    assert (view.sheets, view.has_results) == ("1 sheet in · none checked", False)


def test_a_settled_difference_leaves_the_list(desk):
    sheet = enter_sheet(desk, "golf", {"Ada": 30})
    scores.enter_score(desk, sheet.id, (sheet.players[0], 0), "52")
    assert len(lines(desk)) == 1
    scores.verify_sheet(desk, desk.event.sheets[sheet.id], "Piet", misadded=True)
    assert (lines(desk), today_view(desk.results, desk.inbox).sheets) == ([], "1 sheet in · all checked")


def test_only_the_sheets_of_winners_and_the_next_in_line_could_change_a_prize(desk):
    for name, total in zip(["Fern", "Eli", "Dev", "Cleo", "Ben", "Ada"], range(90, 30, -10), strict=True):
        enter_sheet(desk, "golf", {name: total})
    (group,) = today_view(desk.results, desk.inbox).groups
    assert (group.headline, group.detail) == (
        "6 sheets are not checked yet.",
        "4 of them could change a prize, and come first.",
    )
    assert [(task.sheet.number, task.stake and task.stake.title[6:9]) for task in group.tasks] == [
        *(("5", "1st"), ("6", "1st"), ("4", "2nd"), ("3", "3rd"), ("1", None), ("2", None))
    ]


def test_a_second_place_on_one_game_is_pointed_out(desk):
    for step in range(3):
        enter_sheet(desk, "golf", {"Ada": 20 + 10 * step, "Cleo": 50 + 10 * step, "Dev": 70 + 10 * step})
    enter_sheet(desk, "golf", {"Ben": 40})
    (task,) = [task for task in today_view(desk.results, desk.inbox).tasks if task.kind is Kind.FAIRNESS]
    assert task.message.startswith("Ben would take “Golf: 2nd place” on only 1 game; the typical player has 3.")


def test_dropping_games_does_not_hide_winners_who_hardly_played(desk):
    events.set_house_rules(desk, {"drop_worst": "2"})
    for step in range(3):
        enter_sheet(desk, "golf", {"Ada": 40 + 10 * step, "Cleo": 50 + 10 * step, "Dev": 70 + 10 * step})
    enter_sheet(desk, "golf", {"Ben": 20, "Eve": 30})
    told = [task.message for task in today_view(desk.results, desk.inbox).tasks if task.kind is Kind.FAIRNESS]
    assert [each[:3] for each in told if "on only 1 game; the typical player has 3." in each] == ["Ben", "Eve"]


def test_secret_standings_name_no_leader_and_no_place(desk):
    events.set_house_rules(desk, {"tie_breaks": "playoff"})
    enter_sheet(desk, "golf", {"Ada": 30})
    enter_sheet(desk, "golf", {"Ben": 30})
    sheets.new_sheet(desk, "golf", [desk.event.find_player("Ada").id])
    assert "between Ada and Ben" in str(lines(desk)) and "Golf lead" in glance(desk.results).leaders
    events.set_secret(desk, True)
    assert (today_view(desk.results, desk.inbox).leaders, glance(desk.results).leaders) == ([], "")
    assert "Ben" not in str(lines(desk)) and "place" not in str(lines(desk))


def test_the_next_thing_to_do_through_a_week(desk):
    def step(today=CHRISTMAS, waiting=0):
        inbox = {str(n): submission(str(n), stage=Stage.HANDED_IN) for n in range(waiting)}
        return next_step(today_view(desk.results, inbox), today)

    events.describe_event(desk, "", date(2026, 12, 22), date(2026, 12, 28))
    assert step() == (Step.ADD_PLAYERS, "Add the players")
    sheet = enter_sheet(desk, "rummy", {"Ada": [0] * 13, "Ben": [0] + [5] * 12})
    assert step() == (Step.SETTLE, "Fix Rummy sheet 1")
    assert step(waiting=3) == (Step.LOOK_AT_INBOX, "Look at 3 new sheets")
    sheets.set_status(desk, sheet.id, "void")
    sheet = enter_sheet(desk, "golf", {"Ada": 30, "Ben": 40})
    assert step() == (Step.ENTER_SHEET, "Enter a sheet")
    assert step(date(2026, 12, 28)) == (Step.SETTLE, "Check the stack")
    scores.verify_sheet(desk, sheet, "Piet")
    assert step(date(2026, 12, 28)) == (Step.MAKE_FINAL, "Make the results final…")
    make_final(desk)
    assert step(waiting=1) == (Step.GIVE_PRIZES, "Give the prizes")


def test_the_leaders_show_who_moved_and_by_how_much_they_trail(desk):
    for day, totals in ((24, {"Ada": 30, "Ben": 40}), (25, {"Ada": 60, "Ben": 20})):
        sheets.set_date(desk, enter_sheet(desk, "golf", totals).id, date(2026, 12, day))
    (golf,) = today_view(desk.results, desk.inbox).leaders
    assert golf.caption == "lowest average · moves since 24 Dec 2026"
    assert [(row.standing.player.name, *row[1:]) for row in golf.rows] == [
        ("Ben", "30.00", "", 1, [40, 20]),
        ("Ada", "45.00", "+15.00", -1, [30, 60]),
    ]


def test_a_sheet_that_a_phone_is_keeping_is_not_missing(desk):
    sheet = sheets.new_sheet(desk, "golf", [players.add_player(desk, "Ada").id])
    submit(desk, "one", sheet=sheet.id)
    assert lines(desk) == [("A game is still being kept on a phone.", "", "See it")]


def test_a_sheet_that_differs_from_its_paper_comes_before_the_unchecked_ones(desk):
    sheet = enter_sheet(desk, "golf", {"Ada": 30})
    scores.enter_score(desk, sheet.id, (sheet.players[0], 0), "52")
    headline, detail, _ = lines(desk)[0]
    assert headline == "Golf sheet 1 differs from the paper's totals."
    assert "22 more" in detail and detail.endswith("This could change “Golf: 1st place”.")


def test_a_check_by_the_typist_or_a_player_is_a_last_doubt_where_a_prize_hangs(desk):
    for name, total in zip(["Ada", "Ben", "Cleo", "Dev", "Eli"], range(20, 200, 40), strict=True):
        checker = {"Ada": desk.organizer, "Ben": "Ben Ray", "Eli": "Eli"}.get(name, "Piet")
        scores.verify_sheet(desk, enter_sheet(desk, "golf", {name: total}), checker)
    view = today_view(desk.results, desk.inbox)
    assert not view.groups and not view.last_look.blocking
    assert [task.sheet.number for task in todo(desk.results)] == ["1", "2"]
    finalize(desk, view.last_look.doubts)
    assert [item.where for item in desk.event.details.final.left_open] == ["Golf sheet 1", "Golf sheet 2"]


def test_the_counts_add_up_when_an_unchecked_sheet_is_listed_under_its_problem(desk):
    checked, differing, *_ = (enter_sheet(desk, "golf", {"Ada": total}) for total in (30, 45, 60, 75))
    scores.verify_sheet(desk, checked, "Piet")
    scores.enter_score(desk, differing.id, (differing.players[0], 0), "52")
    assert today_view(desk.results, desk.inbox).sheets == "4 sheets in · 1 checked · 2 to check · 1 to settle first"
    assert lines(desk)[1][0] == "2 sheets are not checked yet."


def test_a_long_name_leads_in_full(desk):
    enter_sheet(desk, "golf", {"Margaret Featherstone": 30})
    assert glance(desk.results).leaders == "Golf lead: Margaret Featherstone, 30.00"
