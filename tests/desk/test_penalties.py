"""Penalties, and games that stopped early."""

import pytest

from scorekeeper.desk.commands import conflicts, scores, sheets
from scorekeeper.desk.copies import save_copy
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import RefusedError, ScorekeeperError
from scorekeeper.event.merge.conflicts import conflict_choices, conflict_title, value_text
from scorekeeper.event.review.leeway import Leeway
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.scoring.slips import likely_slips
from scorekeeper.event.sheets.sheet import Kept, Penalty, Status
from scorekeeper.views.keepsakes.statements import statement
from scorekeeper.views.sheets.cells import sheet_view
from tests.support import correct, enter_sheet, figures, player_id, sheet_numbered, undo


@pytest.fixture
def played(desk):
    enter_sheet(desk, "golf", {"Ada": 40, "Ben": 45})
    return desk


def sheet(desk):
    return sheet_numbered(desk, 1, "golf")


def result(desk):
    return desk.results.sheet(sheet(desk).id)


def penalize(desk, name, points, reason="Peeked"):
    scores.set_penalty(desk, sheet(desk).id, player_id(desk, name), points, reason)


def totals(desk):
    return [(row["player"], row["total"]) for row in figures(desk.results, "golf")]


def test_a_penalty_is_in_the_total_and_in_no_round(played):
    points = result(played).points
    scores.verify_sheet(played, sheet(played), "Piet")
    penalize(played, "Ada", 10)
    assert totals(played) == [("Ben", 45), ("Ada", 50)]
    assert [game.won for game in result(played).games] == [False, True]
    assert result(played).points == points
    assert sheet(played).verification is None
    (line,) = statement(played.results, played.event.find_player("Ada")).games[0].lines
    assert (line.total, line.scores.partition("; ")[2]) == ("50", "penalty, 10 points added: Peeked")
    undo(played)
    assert totals(played) == [("Ada", 40), ("Ben", 45)]
    assert sheet(played).verification


@pytest.mark.parametrize(("points", "reason"), [(5, " "), (10**6, "Too much")])
def test_a_penalty_needs_a_reason_and_a_sane_size(played, points, reason):
    with pytest.raises(ScorekeeperError):
        penalize(played, "Ada", points, reason)


@pytest.mark.parametrize(("paper", "differences"), [(40, {}), (30, {}), (41, {0: 1}), (28, {0: -2})])
def test_the_paper_may_be_with_the_penalty_or_without(played, paper, differences):
    penalize(played, "Ada", -10)
    correct(played, 1, "Ada", 0, paper, "golf")
    assert result(played).differences == differences


@pytest.mark.parametrize("paper", [40, 50])
def test_a_slip_is_found_either_way(played, paper):
    penalize(played, "Ada", 10)
    correct(played, 1, "Ada", 0, paper, "golf")
    correct(played, 1, "Ada", 1, 35, "golf")
    slips = likely_slips(sheet(played), played.event.house, played.event.name_of)
    assert {(player_id(played, "Ada"), 1): 5} in [slip.correction for slip in slips]


def test_what_a_game_could_come_to_has_its_penalty(played):
    penalize(played, "Ada", 1000)
    correct(played, 1, "Ada", 9, "", "golf")
    chances = Leeway(sheet(played).spec, played.event.house).chances(sheet(played), result(played))
    assert chances[player_id(played, "Ada")][:2] == (1036, 1071)


def test_with_totals_only_it_is_added_to_what_was_typed(played):
    for name, total in (("Ada", 40), ("Ben", 45)):
        correct(played, 1, name, 0, total, "golf")
    sheets.set_kept(played, sheet(played).id, Kept.TOTALS)
    penalize(played, "Ada", 10)
    view = sheet_view(played.event, sheet(played), result(played), {})
    assert totals(played) == [("Ben", 45), ("Ada", 50)]
    assert view.rows[-1][0].text == "40*"
    assert view.notes[0].text == "Penalty for Ada, 10 points added: Peeked. That makes 50."


def test_two_laptops_keep_both_penalties_and_ask_where_they_differ(played, tmp_path):
    save_copy(played, tmp_path / "other.scorekeeper")
    other = Desk(tmp_path / "other.scorekeeper", "Piet")
    penalize(played, "Ada", 10)
    penalize(other, "Ada", -5, "Misdeal")
    penalize(other, "Ben", 1)
    merge_file(played, tmp_path / "other.scorekeeper")
    event = played.event
    (conflict,) = event.conflicts.values()
    choices = conflict_choices(event, conflict)
    assert conflict_title(event, conflict) == "Golf sheet 1, Ada's penalty"
    assert [value_text(event, conflict, each) for each in choices] == [
        "10 points added: Peeked",
        "5 points taken off: Misdeal",
    ]
    conflicts.decide_conflicts(played, [(conflict, choices[1])])
    assert [seat.penalty for seat in sheet(played).seats] == [Penalty(-5, "Misdeal"), Penalty(1, "Peeked")]
    assert totals(played) == [("Ada", 35), ("Ben", 46)]


def test_a_stopped_game_is_kept_counts_for_nobody_and_is_not_chased(played):
    correct(played, 1, "Ada", 9, "", "golf")
    assert ("Ben", 45) in totals(played) and any(task.sheet for task in todo(played.results))
    sheets.set_status(played, sheet(played).id, Status.STOPPED)
    assert (result(played).state, result(played).games) == (State.STOPPED, ())
    assert not any(task.sheet for task in todo(played.results))
    assert statement(played.results, played.event.find_player("Ben")).games[0].lines[0].left_out == "stopped"
    sheets.set_status(played, sheet(played).id, Status.COUNTS)
    assert ("Ben", 45) in totals(played)


def test_a_final_cannot_be_left_as_stopped(played):
    sheets.set_status(played, sheet(played).id, Status.FINAL)
    with pytest.raises(RefusedError, match="Finish it"):
        sheets.set_status(played, sheet(played).id, Status.STOPPED)
