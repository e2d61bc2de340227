import pytest

from scorekeeper.desk.commands import events, players, prizes, scores, sheets
from scorekeeper.desk.commands.conflicts import decide_conflicts
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.conflicts import KEEP_BOTH
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.sheet_check import State
from tests.desk.laptops import copy_of, decide, standings, swap, versions
from tests.support import (
    CASES,
    correct,
    enter_sheet,
    figures,
    import_file,
    player_id,
    score,
    sheet_numbered,
    spread,
    undo,
)


@pytest.fixture
def other(week):
    return copy_of(week)


def test_each_sides_work_arrives(week, other):
    correct(week, 1, "Fern", 1, 26)
    players.rename_player(week, player_id(week, "Gus"), "Gustav")
    correct(other, 1, "Fern", 3, 55)
    players.set_withdrawn(other, [player_id(other, "Gus")], True)
    scores.verify_sheet(other, sheet_numbered(other, 2), "Piet")
    enter_sheet(other, "golf", {"Kim": 30})
    events.set_house_rules(other, {"min_games": "2"})
    prizes.remove_prize(other, "golf-3")
    assert swap(week, other).conflicts == 0
    assert week.event == other.event
    assert (score(week, 1, "Fern", 1), score(week, 1, "Fern", 3), len(sheet_numbered(week, 1).corrections)) == (
        26,
        55,
        2,
    )
    assert week.event.find_player("Gustav").withdrawn and sheet_numbered(week, 2).verification.by == "Piet"
    assert (week.event.house.every_game.min_games, len(week.event.prizes)) == (2, 5)
    assert "Piet" in {entry.author for entry in week.history(sheet_numbered(week, 1).id)}


def test_a_verification_does_not_survive_the_other_sides_correction(week, other):
    scores.verify_sheet(week, sheet_numbered(week, 1), "Olga")
    correct(other, 1, "Fern", 1, 26)
    swap(week, other)
    assert sheet_numbered(week, 1).verification is sheet_numbered(other, 1).verification is None


def test_the_same_person_and_paper_are_recognized(week, other):
    enter_sheet(week, "golf", {"Kim": 30, "Ada": 50})
    sheets.new_sheet(other, "golf")
    enter_sheet(other, "golf", {"Ada": 50, " kim": 30})
    sheets.delete_sheet(other, sheet_numbered(other, 25, "golf").id)
    assert swap(week, other).conflicts == 0
    assert (len(week.event.players), len(week.event.sheets)) == (13, 25)
    correct(other, 25, "Kim", 1, 9, "golf")
    assert swap(week, other).conflicts == 0 and score(week, 25, "Kim", 1, "golf") == 9


def test_events_made_separately_from_one_file(week, tmp_path):
    separate = events.create_event(tmp_path / "separate.scorekeeper", "Another name", "Piet")
    import_file(separate, CASES / "week.csv")
    before = standings(week)
    assert swap(week, separate).conflicts == 0
    assert (standings(week), week.event.name) == (before, "Harbour Week")


def test_different_games_with_one_number_are_both_kept(week, other):
    enter_sheet(week, "golf", {"Ada": 30})
    enter_sheet(other, "golf", {"Ada": 90})
    assert "25b" in swap(week, other).notes[0]
    assert week.event.sheets == other.event.sheets and len(week.event.sheets) == 26
    assert swap(week, other).summary == "nothing new"


@pytest.mark.parametrize("choice", [0, 1])
@pytest.mark.parametrize("entered_twice", [False, True])
def test_a_conflict_holds_its_sheet_until_one_laptop_decides(week, other, choice, entered_twice):
    for desk, first in ((week, 7), (other, 8)):
        if entered_twice:
            enter_sheet(desk, "golf", {"Ada": [first, *spread(40, "golf")[1:]]})
        else:
            correct(desk, 20, "Ada", 1, first, "golf")
    number = 25 if entered_twice else 20
    assert swap(week, other).conflicts == swap(week, other).conflicts == 1
    assert versions(week) == versions(other) == {f"Golf sheet {number}, Ada, hole 1": {"7", "8"}}
    assert week.results.sheet(sheet_numbered(week, number, "golf").id).state is State.HELD
    decide(week, choice)
    assert swap(week, other).conflicts == 0
    assert score(other, number, "Ada", 1, "golf") == 7 + choice


def test_a_conflict_travels_with_the_file(week, other):
    correct(week, 1, "Fern", 1, 26)
    correct(other, 1, "Fern", 1, "")
    merge_file(week, other.path)
    assert merge_file(other, week.path).conflicts == 1
    assert list(versions(other).values()) == [{"26", "Blank"}]


def test_a_changed_name_on_a_column_against_a_correction(week, other):
    sheets.seat_player(week, sheet_numbered(week, 1).id, "Gus", player_id(week, "Fern"))
    correct(other, 1, "Fern", 1, 26)
    swap(week, other)
    assert list(versions(week)) == ["Rummy sheet 1, who played, and their scores"]
    decide(week, 1)
    assert swap(week, other).conflicts == 0 and score(week, 1, "Fern", 1) == 26


@pytest.mark.parametrize(("choice", "left"), [(0, 1), (1, 0)])
def test_a_sheet_removed_here_and_filled_in_there(desk, choice, left):
    sheet = enter_sheet(desk, "golf", {"Ada": []})
    other = copy_of(desk)
    sheets.delete_sheet(desk, sheet.id)
    players.remove_players(desk, [player_id(desk, "Ada")])
    correct(other, 1, "Ada", 1, 5, "golf")
    assert swap(desk, other).conflicts == 1 and score(desk, 1, "Ada", 1, "golf") == 5
    decide(desk, choice)
    assert swap(desk, other).conflicts == 0 and len(other.event.sheets) == left


def test_other_disagreements(week, other):
    for desk, number in ((week, 2), (other, 3)):
        events.set_house_rules(desk, {"opening_points": f"{number}0"})
        prizes.save_prize(desk, desk.event.prizes["golf-1"]._replace(cents=number * 100))
        sheets.set_status(desk, sheet_numbered(desk, 1).id, ("void", "practice")[number - 2])
    swap(week, other)
    assert versions(week) == {
        "Points needed to open": {"20", "30"},
        "Golf: 1st place, the money": {"2.00", "3.00"},
        "Rummy sheet 1, the status": {"Void", "Practice"},
    }
    decide(week, 1)
    assert swap(week, other).conflicts == 0 and week.event.house.every_game.opening_points == 30


def test_players_merged_here_and_corrected_there(week):
    enter_sheet(week, "golf", {"Adah": 40})
    other = copy_of(week)
    players.merge_players(week, player_id(week, "Adah"), player_id(week, "Ada"))
    correct(other, 25, "Adah", 1, 9, "golf")
    assert swap(week, other).conflicts == 0
    assert score(other, 25, "Ada", 1, "golf") == 9 and other.event.find_player("Adah").name == "Ada"


def test_an_old_copy_undoes_nothing_but_an_undo_travels(week, other):
    correct(week, 1, "Fern", 1, 26)
    swap(week, other)
    assert score(other, 1, "Fern", 1) == 26
    undo(week)
    assert swap(week, other).conflicts == 0 and score(other, 1, "Fern", 1) == 25


def test_an_award_added_on_both_laptops_is_given_once(week, other):
    prizes.save_prize(week, Prize("mine", 0, "wooden_spoon", "golf", thing="A spoon"))
    prizes.save_prize(other, Prize("theirs", 0, "wooden_spoon", "golf"))
    assert swap(week, other).conflicts == 0
    assert [prize.thing for prize in other.event.plan() if prize.kind == "wooden_spoon"] == ["A spoon"]


def test_a_void_made_without_seeing_the_scores_is_a_conflict(desk):
    sheet = enter_sheet(desk, "golf", {"Ada": []})
    other = copy_of(desk)
    sheets.set_status(desk, sheet.id, "void")
    correct(other, 1, "Ada", 1, 5, "golf")
    swap(desk, other)
    assert versions(desk) == {"Golf sheet 1, the status": {"Void", "Counts"}}


def test_a_void_blank_does_not_swallow_a_game_with_its_number(desk):
    other = copy_of(desk)
    sheets.set_status(desk, sheets.new_sheet(desk, "golf").id, "void")
    enter_sheet(other, "golf", {"Ada": 40})
    swap(desk, other)
    assert figures(desk.results, "golf")[0]["total"] == 40


def test_each_laptop_voiding_a_different_copy_is_noticed(desk):
    twins = [enter_sheet(desk, "golf", {"Ada": 40}) for _ in range(2)]
    other = copy_of(desk)
    for laptop, sheet in zip((desk, other), twins, strict=True):
        sheets.set_status(laptop, sheet.id, "void")
    swap(desk, other)
    assert "both are void" in todo(desk.results)[0].message


@pytest.mark.parametrize(
    "rearrange",
    [
        lambda desk, sheet: scores.swap_columns(desk, sheet.id, *sheet.players),
        lambda desk, sheet: scores.shift_rounds(desk, sheet.id, 1, sheet.players, down=True),
        lambda desk, sheet: sheets.set_kept(desk, sheet.id, "running"),
        lambda desk, sheet: sheets.seat_player(desk, sheet.id, "Cy", sheet.players[0]),
    ],
)
def test_new_scores_are_never_mixed_into_a_rearranged_sheet(desk, rearrange):
    sheet = enter_sheet(desk, "golf", {"Ada": [1, 2], "Ben": [3, 4]})
    other = copy_of(desk)
    rearrange(desk, sheet)
    correct(other, 1, "Ada", 7, 9, "golf")
    assert swap(desk, other).conflicts == swap(desk, other).conflicts == 1
    with pytest.raises(RefusedError, match="First decide"):
        correct(desk, 1, "Ben", 9, 1, "golf")
    decide(desk, 1)
    assert swap(desk, other).conflicts == 0
    assert [seat.entries[:7] for seat in desk.event.sheets[sheet.id].seats if seat.entries[6]] == [
        (1, 2, *[None] * 4, 9)
    ]


def test_a_disputed_column_cannot_be_moved_from_under_its_conflict(week, other):
    correct(week, 1, "Fern", 1, 26)
    correct(other, 1, "Fern", 1, 27)
    swap(week, other)
    sheet = sheet_numbered(week, 1)
    for refused in (
        lambda: sheets.seat_player(week, sheet.id, "Gus", player_id(week, "Fern")),
        lambda: scores.swap_columns(week, sheet.id, *sheet.players),
        lambda: players.merge_players(week, player_id(week, "Fern"), player_id(week, "Dev")),
    ):
        with pytest.raises(RefusedError, match="First decide"):
            refused()


def test_one_blank_used_for_two_games_can_keep_both(desk):
    sheets.issue_sheets(desk, "golf", ["1"])
    other = copy_of(desk)
    for laptop, name, each in ((desk, "Ada", "4"), (other, "Ben", "5")):
        scores.enter_block(
            laptop, sheet_numbered(laptop, 1, "golf").id, {(0, n): each for n in range(1, 10)}, {0: name}
        )
    swap(desk, other)
    decide_conflicts(desk, [(conflict, KEEP_BOTH) for conflict in desk.event.conflicts.values()])
    assert swap(desk, other).conflicts == 0
    assert [(row["player"], row["total"]) for row in figures(other.results, "golf")] == [("Ada", 36), ("Ben", 45)]


def test_a_sheet_that_looks_empty_but_is_disputed_cannot_be_removed(desk):
    sheet = enter_sheet(desk, "golf", {"Ada": []})
    other = copy_of(desk)
    sheets.seat_player(desk, sheet.id, "Ben", sheet.players[0])
    correct(other, 1, "Ada", 1, 5, "golf")
    swap(desk, other)
    with pytest.raises(RefusedError, match="First decide"):
        sheets.delete_sheet(desk, sheet.id)


def test_a_rescued_copy_keeps_its_corrections(week, other):
    correct(week, 1, "Fern", 1, 26)
    week.path.unlink()
    rescued = copy_of(week, "rescued")
    swap(rescued, other)
    assert not versions(rescued) and score(rescued, 1, "Fern", 1) == score(other, 1, "Fern", 1) == 26


def test_what_a_prize_is_for_is_merged_whole(week, other):
    for desk, kind in ((week, "choice"), (other, "best_game")):
        prizes.save_prize(desk, desk.event.prizes["golf-3"]._replace(kind=kind))
    swap(week, other)
    assert list(versions(other).values()) == [{"Organizers' choice", "Golf: Best single game"}] and todo(other.results)


def test_equal_corrections_for_two_players_both_survive(desk):
    sheet = enter_sheet(desk, "golf", {"Ada": [3], "Ben": [3]})
    other = copy_of(desk)
    scores.enter_block(other, sheet.id, {(0, 1): "4", (1, 1): "4"})
    swap(desk, other)
    assert len(desk.event.sheets[sheet.id].corrections) == 2
