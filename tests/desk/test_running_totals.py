"""Noticing running totals, and reading what was typed again."""

from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.desk.commands import events, games, scores, sheets
from scorekeeper.desk.core import Desk
from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.namesakes import NameAnswer
from scorekeeper.event.records.details import Dash
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.rising import reread
from scorekeeper.event.scoring.sheet_check import RUNNING_OR_ROUNDS, State, check_sheet
from scorekeeper.event.scoring.slips import likely_slips
from scorekeeper.event.sheets.dashes import read_typed, with_typed
from scorekeeper.event.sheets.sheet import Kept, Verification
from tests.desk.laptops import copy_of, swap
from tests.support import correct, enter_sheet, player_id, sheet_of, undo

HOUSE = HouseRules()
ADA = ["-", 8, "-", 20, "-", 27, "-", 41, "-", 52, "-", 60, "-"]
BEN = [30, "-", 55, "-", 61, "-", 70, "-", 74, "-", 81, "-", 88]


@pytest.fixture
def typed(desk):
    events.set_dash(desk, Dash.ZERO)
    return enter_sheet(desk, "rummy", {"Ada": ADA, "Ben": BEN}).id


def totals(desk, sheet_id):
    return [game.total for game in desk.results.sheet(sheet_id).games]


def is_asked(sheet):
    return RUNNING_OR_ROUNDS in check_sheet(sheet, HOUSE).problems


def with_paper(sheet, *written):
    return sheet._replace(seats=tuple(s._replace(paper_total=t) for s, t in zip(sheet.seats, written, strict=True)))


@pytest.mark.parametrize(
    ("game", "columns", "asked"),
    [
        ("rummy", [[0, 8, 0, 20, 0, 27, 0, 41, 0, 52, 0, 60, 0], [5, 0] * 6 + [5]], True),
        ("rummy", [[0, 8, 20, 31], [5, 5, 9, 30], [7, 9, 9, 14]], True),
        ("rummy", [[0, 8, 20], [5, 0, 9], [7, 9, 0]], False),
        ("rummy", [[0, 8, 20, 3, 44, 50, 61], [5, 0, 9, 14, 20, 33, 41]], True),  # 33 was mistyped
        ("golf", [[3, 7, "x", 12, 15, "x", 22, 30, 31]], True),
        ("golf", [[12, 25, 38]], True),
        ("golf", [[12, 45]], False),
        ("golf", [[5] * 9], False),
        ("golf", [[4] * 5 + [5] * 3 + [4]], False),
        ("golf", [[3, 12, 5, 7, 4, 6, 2, 8, 5]], False),
    ],
)
def test_the_question_comes_once_chance_is_ruled_out(game, columns, asked):
    assert is_asked(sheet_of(game, dict(zip("ABC", columns, strict=False)))) is asked


def test_the_total_on_the_paper_settles_it_either_way():
    short = sheet_of("golf", {"Ada": [0, 0, 4, 0, 0, 9, 0, 0, 0]})
    long = sheet_of("golf", {"Ada": list(range(1, 10))})
    assert (is_asked(short), is_asked(with_paper(short, 9))) == (False, True)
    assert (is_asked(long), is_asked(with_paper(long, 45))) == (True, False)


def test_totals_that_can_fall_are_told_by_the_paper(desk):
    game = games.add_game(desk, Game("", "Hearts", 4))
    sheet = enter_sheet(desk, game.id, {"Ada": [10, -5, 0, -9]})
    assert not is_asked(sheet) and is_asked(with_paper(sheet, -9))
    sheets.set_kept(desk, sheet.id, Kept.RUNNING)
    assert desk.results.sheet(sheet.id).points == ((10, -15, 5, -9),)


def test_the_question_stands_in_for_what_follows_only_from_misreading():
    sheet = with_paper(sheet_of("golf", {"Ada": list(accumulate([9, 12, 8, 11, 7, 14, 9, 10, 8]))}), 88)
    result = check_sheet(sheet, HOUSE)
    assert result.problems == (RUNNING_OR_ROUNDS,) and not result.differences and not likely_slips(sheet, HOUSE, str)
    unreadable = sheet_of("golf", {"Ada": [9, 21, 29, 40, "?", 61]})
    assert [problem.round for problem in check_sheet(unreadable, HOUSE).problems] == [0, 5]


def test_a_sheet_that_was_checked_before_there_was_a_question_keeps_its_result(desk, typed):
    with desk.change() as draft:
        draft.put(draft.sheet(typed)._replace(verification=Verification("Piet", "2026-07-04T10:00:00+00:00")))
    assert totals(desk, typed) == [208, 459]
    scores.verify_sheet(desk, desk.event.sheets[typed], "Quinn")
    assert desk.results.sheet(typed).state is State.VERIFIED


def test_it_is_on_the_to_do_list_and_cannot_be_accepted_away(desk, typed):
    scores.override_round(desk, typed, 0, "It is fine")
    assert not totals(desk, typed)
    assert [task.message for task in todo(desk.results) if task.blocks_final] == [RUNNING_OR_ROUNDS.message]


def test_dashes_are_read_again_after_a_restart_a_swap_and_a_skipped_round(desk, typed):
    sheets.set_kept(desk, typed, Kept.RUNNING)
    assert totals(desk, typed) == [60, 88]
    desk = Desk(desk.path, "Olga")
    both = desk.event.sheets[typed].players
    scores.swap_columns(desk, typed, *both)
    scores.enter_block(desk, typed, {(0, 13): "", (1, 13): ""})
    scores.shift_rounds(desk, typed, 3, both, down=True)
    scores.enter_block(desk, typed, {(0, 3): "33", (1, 3): "-"})
    assert desk.event.sheets[typed].seats[1].entries[:6] == (0, 8, 8, 8, 20, 20)
    sheets.set_kept(desk, typed, Kept.ROUNDS)
    assert [seat.entries[:6] for seat in desk.event.sheets[typed].seats] == [
        (30, 0, 33, 55, 0, 61),
        (0, 8, 0, 0, 20, 0),
    ]


def test_a_dash_follows_a_correction_to_the_total_above_it(desk, typed):
    sheets.set_kept(desk, typed, Kept.RUNNING)
    correct(desk, 1, "Ada", 12, 66)
    assert totals(desk, typed) == [66, 88]


def typed_into(sheet, texts):
    for number, text in enumerate(texts, 1):
        sheet = with_typed(sheet, {("Ada", number): read_typed(sheet, ("Ada", number), text, Dash.ZERO)}, HOUSE)
    return sheet


@given(st.lists(st.sampled_from(["-", "0", "5", "12", "x", "?", "", "K 7"]), max_size=13))
def test_switching_gives_what_typing_it_that_way_would_have(texts):
    rounds, running = (typed_into(sheet_of("rummy", {"Ada": []}, kept=kept), texts) for kept in ("rounds", "running"))
    assert reread(rounds, Kept.RUNNING, HOUSE).seats == running.seats
    assert reread(running, Kept.ROUNDS, HOUSE).seats == rounds.seats


def test_a_zero_on_one_laptop_and_a_dash_on_the_other_agree(desk):
    events.set_dash(desk, Dash.ZERO)
    sheet = enter_sheet(desk, "golf", {"Ada": [4]})
    other = copy_of(desk)
    for laptop, text in ((desk, "0"), (other, "-")):
        scores.enter_score(laptop, sheet.id, (player_id(desk, "Ada"), 2), text)
    assert swap(desk, other).conflicts == 0 and desk.event.sheets == other.event.sheets


def test_a_score_from_the_other_laptop_is_not_taken_for_the_dash_that_it_replaced(desk, typed):
    other = copy_of(desk)
    with other.change() as draft:  # as an import would, which knows nothing of dashes
        sheet = draft.sheet(typed)
        draft.put(sheet.with_seat(0, sheet.seats[0]._replace(entries=(*sheet.seats[0].entries[:12], 63))))
    swap(desk, other)
    sheets.set_kept(desk, typed, Kept.RUNNING)
    assert totals(desk, typed) == [63, 88]


@pytest.mark.parametrize(("kept", "expected"), [(Kept.ROUNDS, [208, 459]), (Kept.RUNNING, [60, 88])])
def test_the_answer_is_merged_and_undone(desk, typed, kept, expected):
    other = copy_of(desk)
    sheets.set_kept(other, typed, kept)
    assert swap(desk, other).conflicts == 0 and totals(desk, typed) == expected
    undo(desk)
    assert not totals(desk, typed)


def test_what_each_laptop_was_told_of_names_and_dealers_is_merged(desk, typed):
    other = copy_of(desk)
    ada = player_id(desk, "Ada")
    for laptop, short_name in ((desk, "a"), (other, "ad")):
        sheets.seat_player(laptop, typed, "Ada", ada, {"Ada": NameAnswer(short_name=short_name)})
    sheets.set_first_dealer(other, typed, ada)
    assert swap(desk, other).conflicts == 0
    assert desk.event.players[ada].short_names == ("a", "ad") and desk.event.sheets[typed].has_a_known_dealer


def test_two_laptops_that_answer_differently_must_decide(desk, typed):
    other = copy_of(desk)
    sheets.set_kept(desk, typed, Kept.ROUNDS)
    sheets.set_kept(other, typed, Kept.RUNNING)
    assert swap(desk, other).conflicts == 1 and not totals(desk, typed)
