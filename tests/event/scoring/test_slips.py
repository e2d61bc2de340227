import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.scoring.digit_slips import Miscopy, miscopied
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.scoring.slips import SlipKind, likely_slips
from scorekeeper.event.sheets.cells import with_entry
from scorekeeper.event.sheets.entries import from_plain
from tests.benchmarks.slips import trial, within
from tests.support import sheet_of

PAPER = {
    "Ann": [0, 12, 25, 0, 8, 19, 0, 31, 4, 0, 16, 42, 0],
    "Ben": [14, 0, 3, 27, 0, 6, 18, 0, 23, 9, 0, 11, 35],
    "Cy": [21, 7, 0, 13, 38, 0, 5, 17, 0, 26, 10, 0, 15],
}
TOTALS = {name: sum(column) for name, column in PAPER.items()}  # 157, 146 and 152


def typed(changes, columns=PAPER, totals=TOTALS, game="rummy", **more):
    sheet = sheet_of(game, columns, **more)
    for cell, entry in ({(name, 0): total for name, total in totals.items()} | changes).items():
        sheet = with_entry(sheet, cell, from_plain(entry))
    return sheet


def slips(*args, **more):
    return likely_slips(typed(*args, **more), HouseRules(), str)


@pytest.mark.parametrize(
    ("changes", "sentence", "correction"),
    [
        ({("Ann", 3): 3, ("Ben", 3): 25}, "Ann’s 3 and Ben’s 25 in round 3 may be swapped.", [25, 3]),
        ({("Ann", 6): 91}, "Ann’s 91 in round 6 may be 19 on the paper: two digits changed places.", [19]),
        ({("Cy", 5): 3}, "Cy’s 3 in round 5 may be 38 on the paper: a digit was dropped.", [38]),
        ({("Ben", 10): 99}, "Ben’s 99 in round 10 may be 9 on the paper: a digit was added.", [9]),
        ({("Cy", 11): 0}, "Cy’s 0 in round 11 may be 10 on the paper: a digit was dropped.", [10]),  # two zeros
        ({("Ann", 4): 6}, "Ann’s 6 in round 4 may be 0 on the paper: one digit is wrong.", [0]),  # no zero
        ({("Ann", 0): 517}, "Ann’s total, typed as 517, may be 157 on the paper: two digits changed places.", [157]),
        ({("Ann", 0): 146, ("Ben", 0): 157}, "The totals of Ann and Ben may be swapped.", [157, 146]),
        ({("Ann", 0): 167}, "a slip in carrying puts a total 10 out.", []),
        ({("Ann", 0): 115}, "Ann’s scores wrongly, leaving out the 42 in round 12.", []),
        ({("Ann", 0): 169, ("Cy", 0): 159}, "The players’ totals seem to count round 2 twice.", []),
        ({("Ann", 3): 12, ("Ben", 3): 0, ("Cy", 3): 7}, "the missing scores are Ann 25, Ben 3 and Cy 0.", []),
        ({(name, 3): None for name in PAPER}, "the missing scores are Ann 25, Ben 3 and Cy 0.", [25, 3, 0]),
    ],
)
def test_the_slip_is_named_first(changes, sentence, correction):
    first = slips(changes)[0]
    assert first.sentence.endswith(sentence)
    assert first.cells == tuple(changes)
    assert list(first.correction.values()) == correction


def test_a_round_missed_and_the_rest_moved_up_is_not_filled_in_at_the_end():
    (slip,) = slips({}, {name: column[:2] + column[3:] for name, column in PAPER.items()})
    assert (slip.kind, slip.correction) == (SlipKind.SKIPPED_ROUND, {})
    assert "Ann 25, Ben 3 and Cy 0" in slip.sentence


def test_two_slips_are_both_near_the_top():
    found = slips({("Ann", 6): 91, ("Cy", 5): 3})
    assert {slip.cells for slip in found[:2]} == {(("Ann", 6),), (("Cy", 5),)}


def test_a_swap_moves_cards_and_needs_only_one_total():
    found = slips({("Ann", 3): "A 2", ("Ben", 3): 25}, totals={"Ann": 157})
    assert {("Ann", 3): 25, ("Ben", 3): from_plain("A 2")} in [slip.correction for slip in found[:3]]


def test_running_totals_can_differ_only_at_the_end():
    found = slips({}, {"Ann": [5, 10, 15, 20, 25, 30, 35, 40, 54]}, {"Ann": 45}, "golf", kept="running")
    assert [slip.correction for slip in found] == [{("Ann", 9): 45}, {("Ann", 0): 54}]


def test_nothing_to_say():
    unfinished = {(name, number): None for name in PAPER for number in (12, 13)}
    assert slips({}) == slips({}, totals={}) == slips(unfinished) == slips({("Ann", 2): "?"}) == []


def test_a_sheet_of_nonsense_is_no_trouble():
    names = "ABCDEFGHIJKL"
    found = slips({}, {name: [99_999] * 9 for name in names}, dict.fromkeys(names, 5), "golf")
    assert {slip.cells for slip in found} == {((name, 0),) for name in names}


@pytest.mark.parametrize(("written", "keyed", "how"), [(-5, 5, "SIGN"), (-12, -21, "TRANSPOSED"), (12, 34, "OTHER")])
def test_kinds_of_miscopy(written, keyed, how):
    assert miscopied(written, keyed).how is Miscopy[how]


CELLS = st.tuples(st.sampled_from(list(PAPER)), st.integers(0, 13))
ENTRIES = st.integers(-5, 120) | st.sampled_from([None, "x", "?", "K 7", 0, 99_999])


@given(st.dictionaries(CELLS, ENTRIES, max_size=3), st.sampled_from(["rounds", "running"]))
def test_every_correction_makes_its_columns_add_up(changes, kept):
    sheet = typed(changes, kept=kept)
    for slip in likely_slips(sheet, HouseRules(), str):
        corrected = sheet
        for cell, entry in slip.correction.items():
            corrected = with_entry(corrected, cell, entry)
        for seat, total in zip(corrected.seats, check_sheet(corrected, HouseRules()).totals, strict=True):
            if seat.player in {player for player, _ in slip.correction}:
                assert seat.paper_total in (None, total)


def test_most_simulated_slips_are_among_the_first_three():
    places = [place for each in trial(seed=7, share=0.2).values() for place in each]
    assert None not in places
    assert within(places, 3) > 0.85
