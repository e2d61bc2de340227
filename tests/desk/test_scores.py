import pytest

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.errors import RefusedError
from tests.support import correct, enter_sheet, sheet_numbered


def sheet(desk):
    return sheet_numbered(desk, 1, "golf")


@pytest.fixture
def differing(desk):
    enter_sheet(desk, "golf", {"Ada": [5] * 9})
    correct(desk, 1, "Ada", 0, 67, "golf")
    return sheet(desk)


def test_differing_totals_need_the_checkers_word(desk, differing):
    with pytest.raises(RefusedError, match="which is right"):
        scores.verify_sheet(desk, differing, "Piet")
    scores.verify_sheet(desk, differing, "Piet", misadded=True)
    assert sheet(desk).verification.misadded and "added up wrongly" in desk.undo_text
    with pytest.raises(RefusedError, match="which is right"):
        scores.verify_sheet(desk, sheet(desk), "Olga")


@pytest.mark.parametrize(("fix", "checked"), [(27, True), (6, False)])
def test_a_fix_is_kept_but_checks_the_sheet_only_if_the_totals_then_agree(desk, differing, fix, checked):
    scores.verify_sheet(desk, differing, "Piet", fixes={(differing.players[0], 1): fix})
    assert sheet(desk).seats[0].entries[0] == fix and bool(sheet(desk).verification) is checked


def test_totals_that_agree_are_never_called_misadded(desk):
    scores.verify_sheet(desk, enter_sheet(desk, "golf", {"Ada": 40}), "Piet", misadded=True)
    assert not sheet(desk).verification.misadded


def test_a_correction_worked_out_for_other_scores_is_refused(desk, differing):
    correct(desk, 1, "Ada", 2, 9, "golf")
    with pytest.raises(RefusedError, match="changed while"):
        scores.correct_slip(desk, differing, {(differing.players[0], 1): 27})


def test_only_import_marks_a_sheet_disputed(desk, differing):
    with pytest.raises(RefusedError, match="imported"):
        sheets.set_status(desk, differing.id, "disputed")


def test_a_number_cannot_be_started_twice(desk, differing):
    with pytest.raises(RefusedError, match="already a Golf sheet 1"):
        sheets.new_sheet(desk, "golf", number="01")
