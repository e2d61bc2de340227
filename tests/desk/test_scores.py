import pytest

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.scoring.sheet_check import State
from tests.support import correct, enter_sheet, score, sheet_numbered


def stored(desk):
    return sheet_numbered(desk, 1, "golf")


@pytest.fixture
def differing(desk):
    enter_sheet(desk, "golf", {"Ada": [5] * 9})
    correct(desk, 1, "Ada", 0, 67, "golf")
    return stored(desk)


def test_differing_totals_need_the_checkers_word(desk, differing):
    with pytest.raises(RefusedError, match="which is right"):
        scores.verify_sheet(desk, differing, "Piet")
    scores.verify_sheet(desk, differing, "Piet", misadded=True)
    assert stored(desk).verification.misadded and "added up wrongly" in desk.undo_text
    with pytest.raises(RefusedError, match="which is right"):
        scores.verify_sheet(desk, stored(desk), "Olga")


@pytest.mark.parametrize(("fix", "checked"), [(27, True), (6, False)])
def test_a_fix_is_kept_but_checks_the_sheet_only_if_the_totals_then_agree(desk, differing, fix, checked):
    scores.verify_sheet(desk, differing, "Piet", fixes={(differing.players[0], 1): fix})
    assert stored(desk).seats[0].entries[0] == fix and bool(stored(desk).verification) is checked


def test_totals_that_agree_are_never_called_misadded(desk):
    scores.verify_sheet(desk, enter_sheet(desk, "golf", {"Ada": 40}), "Piet", misadded=True)
    assert not stored(desk).verification.misadded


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


def test_an_override_covers_only_the_scores_it_was_given_for(desk):
    sheet = enter_sheet(desk, "golf", {"Ada": [40] + [1] * 8})
    with pytest.raises(RefusedError):
        scores.override_round(desk, sheet.id, 1, " ")
    scores.override_round(desk, sheet.id, 1, "Penalty of five")
    correct(desk, 1, "Ada", 2, 3, "golf")
    assert desk.results.sheet(sheet.id).state is State.COMPLETE
    correct(desk, 1, "Ada", 1, 400, "golf")
    assert desk.results.sheet(sheet.id).state is State.HELD


def test_a_block_goes_in_whole_or_not_at_all(desk):
    sheet = enter_sheet(desk, "golf", {"Ada": []})
    with pytest.raises(UnreadableError, match="Ben, hole 2"):
        scores.enter_block(desk, sheet.id, {(0, 1): "4", (1, 2): "four"}, {1: "Ben"})
    assert desk.event.sheets[sheet.id] == sheet and len(desk.event.players) == 1


def test_swapping_and_shifting_lose_nothing(desk):
    sheet = enter_sheet(desk, "golf", {"Ada": [1, 2, 3], "Ben": [4, 5, 6]})
    scores.swap_columns(desk, sheet.id, *sheet.players)
    scores.shift_rounds(desk, sheet.id, 2, sheet.players, down=True)
    assert [seat.entries[:4] for seat in desk.event.sheets[sheet.id].seats] == [(4, None, 5, 6), (1, None, 2, 3)]
    for refused in (
        lambda: scores.shift_rounds(desk, sheet.id, 1, sheet.players, down=False),
        lambda: sheets.unseat_player(desk, sheet.id, sheet.players[0]),
        lambda: sheets.delete_sheet(desk, sheet.id),
    ):
        with pytest.raises(RefusedError):
            refused()
    scores.shift_rounds(desk, sheet.id, 2, sheet.players[:1], down=False)
    assert score(desk, 1, "Ada", 2, "golf") == 5


@pytest.mark.parametrize(
    "change",
    [
        lambda desk, sheet: correct(desk, 1, "Ada", 1, 9, "golf"),
        lambda desk, sheet: correct(desk, 1, "Ada", 0, 40, "golf"),
        lambda desk, sheet: scores.swap_columns(desk, sheet.id, *sheet.players),
        lambda desk, sheet: sheets.seat_player(desk, sheet.id, "Cy", sheet.players[0]),
        lambda desk, sheet: sheets.set_kept(desk, sheet.id, "running"),
        lambda desk, sheet: sheets.set_status(desk, sheet.id, "void"),
        lambda desk, sheet: sheets.set_number(desk, sheet.id, "44"),
    ],
)
def test_any_change_clears_a_verification(desk, change):
    sheet = enter_sheet(desk, "golf", {"Ada": 40, "Olga Berg": 50})
    scores.verify_sheet(desk, sheet, "olga")
    assert desk.event.sheets[sheet.id].verification.caveat == ", who also entered it and played in it"
    change(desk, sheet)
    assert desk.event.sheets[sheet.id].verification is None


def test_only_the_complete_sheet_that_was_seen_can_be_verified(desk):
    seen = enter_sheet(desk, "golf", {"Ada": 40})
    correct(desk, 1, "Ada", 1, "", "golf")
    for sheet, complaint in ((seen, "changed while"), (desk.event.sheets[seen.id], "complete")):
        with pytest.raises(RefusedError, match=complaint):
            scores.verify_sheet(desk, sheet, "Piet")
