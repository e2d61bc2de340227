"""Importing tomorrow's version of a file."""

import pytest

from scorekeeper.desk.commands import players, sheets
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import AmbiguousError, RefusedError
from scorekeeper.exchange.mapping.answers import parse_roles
from scorekeeper.exchange.plan.model import Changed, Choices
from tests.desk.laptops import copy_of
from tests.exchange.test_layouts import ADA, BEN, CY, GAME_1, GAME_2, H9, HOLES, down, text, totals
from tests.support import CASES, correct, enter_sheet, import_file, player_id, score, sheet_numbered, undo

TAKE, KEEP, ADD = (Choices(changed=each) for each in (Changed.TAKE, Changed.KEEP, Changed.ADD))
MONDAY = "Rummy\nName,Mon,Tue\nAnn,200,215\nBob,250,\nCy,180,170\n"
LATER = "Rummy\nName,Mon,Tue,Wed\nAnn,200,215,190\nBob,250,240,\nCy,180,170,160\n"
ALL = {"Ann": [190, 200, 215], "Bob": [240, 250], "Cy": [160, 170, 180]}


def test_only_what_is_new_is_added_whatever_the_file_is_called(desk, load):
    load(MONDAY, "monday.csv")
    plan = load(LATER, "wednesday.csv")
    assert (len(plan.new_sheets), len(plan.filled_sheets), totals(desk)) == (1, 1, ALL)


def test_a_correction_and_a_rename_made_here_are_kept(desk, load):
    load(GAME_1)
    correct(desk, 1, "Ann", 1, 26)
    players.rename_player(desk, player_id(desk, "Bob"), "Robert")
    players.add_player(desk, "Bob", "new")
    load(f"{GAME_1}\n{GAME_2}")
    assert totals(desk) == {"Ann": [134, 287], "Robert": [134], "Di": [143]} and len(desk.event.players) == 4


def test_a_column_given_to_another_player_here_stays_theirs(desk, load):
    load(HOLES)
    sheets.seat_player(desk, sheet_numbered(desk, 1, "golf").id, "Cy", player_id(desk, "Ben"))
    assert not load(HOLES).adds_something and totals(desk) == {"Ada": [37], "Cy": [45]}


@pytest.mark.parametrize(("choice", "ann"), [(TAKE, [190, 201, 215]), (KEEP, [190, 200, 215])])
def test_a_changed_cell_is_asked_about_once(desk, load, choice, ann):
    load(MONDAY)
    changed = LATER.replace("200", "201")
    with pytest.raises(RefusedError, match="Rummy sheet 1: Ann, paper total, is 200, but the file has 201"):
        load(changed)
    load(changed, choices=choice)
    assert totals(desk) == ALL | {"Ann": ann} and not load(changed).adds_something


def test_a_correction_is_recorded_and_undone_in_one_step(desk, load):
    load(HOLES)
    load(HOLES.replace("1,3,8", "1,4,8"), choices=TAKE)
    (made,) = sheet_numbered(desk, 1, "golf").corrections
    assert (made.round, made.old, made.new, made.by) == (1, "3", "4", desk.organizer)
    undo(desk)
    assert not load(HOLES).adds_something and totals(desk)["Ada"] == [37]


def test_a_lone_total_still_counts_once_corrected(desk, load):
    load("Rummy\nName,Mon,Tue\nAnn,200,215\nBob,250,\n")
    load("Rummy\nName,Mon,Tue\nAnn,200,216\nBob,250,\n", choices=TAKE)
    assert totals(desk)["Ann"] == [200, 216]


def test_a_name_corrected_in_the_file_is_the_same_player(desk, load):
    load(MONDAY)
    load(LATER.replace("Cy", "Cyrus Vale"))
    assert totals(desk) == ALL and desk.event.find_player("Cyrus Vale").name == "Cy"


def test_a_namesake_arrives(desk, load):
    first = "Game,Player ID,Name,Score\nGolf,7,Pat,40\nGolf,3,Ada,50\n"
    load(first)
    load(first + "Golf,9,Pat,60\nGolf,7,Pat,44\n")
    assert totals(desk) == {"Pat": [40, 44], "Ada": [50], "Pat (Player ID 9)": [60]}


def test_a_log_grows_and_is_sorted_afresh(desk, load):
    load("Name,Golf\nAda,40\nBen,50\nAda,40\n")
    load("Name,Golf\nAda,40\nAda,40\nAda,40\nBen,50\nBen,40\nCy,45\n")
    assert totals(desk) == {"Ada": [40, 40, 40], "Ben": [40, 50], "Cy": [45]}


def test_a_table_outgrows_six(desk, load):
    names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"]
    for size in (6, 7):
        load(text(["Name", "Rummy"], *([name, 100 + 17 * at] for at, name in enumerate(names[:size]))))
    assert totals(desk) == {name: [100 + 17 * at] for at, name in enumerate(names)}


def test_a_game_in_progress_is_filled_in(desk, load):
    load(down(["Hole", H9], ["Ada", ADA[:4]], ["Ben", BEN[:4]]))
    assert len(load(HOLES).filled_sheets) == 1 and totals(desk) == {"Ada": [37], "Ben": [45]}


def test_a_new_file_each_day_under_one_name(desk, load):
    load("Name,Golf\nAda,40\nBen,50\nCy,45\n")
    load("Name,Golf\nAda,41\nBen,55\nCy,39\n")
    assert totals(desk) == {"Ada": [40, 41], "Ben": [50, 55], "Cy": [39, 45]}


def test_a_sheet_typed_here_with_one_slip_is_not_added_again(desk, load):
    enter_sheet(desk, "golf", {"Ada": [4, *ADA[1:]], "Ben": BEN})
    with pytest.raises(RefusedError, match="is 4, but the file has 3"):
        load(HOLES)


def test_a_game_that_the_file_has_lost_is_kept_with_a_note(desk, load):
    load(text(["Name", H9], ["Ada", ADA], ["Ben", BEN], ["Cy", CY]))
    plan = load(text(["Name", H9], ["Ada", ADA], ["Ben", BEN]))
    assert "no longer has Cy's game" in plan.notes[0] and "Cy" in totals(desk)


def test_other_scores_under_a_known_number_are_never_an_overwrite(week, tmp_path):
    correct(week, 1, "Fern", 1, 26)
    assert not import_file(week, CASES / "week.csv").adds_something
    changed = tmp_path / "week.csv"
    changed.write_text((CASES / "week.csv").read_text("utf-8").replace("Rummy,1,Fern,25", "Rummy,1,Fern,27"), "utf-8")
    with pytest.raises(RefusedError, match="Rummy sheet 1: Fern, round 1, is 26, but the file has 27"):
        import_file(week, changed)
    assert [sheet.number for sheet in import_file(week, changed, ADD).new_sheets] == ["13"]
    assert score(week, 1, "Fern", 1) == 26 and not import_file(week, changed).adds_something


def test_a_log_sorted_by_name_is_matched_game_by_game(desk, load):
    load(text(["Name", H9], ["Ada", ADA], ["Ben", BEN]))
    load(text(["Name", H9], ["Ada", CY], ["Ada", ADA], ["Ben", BEN], ["Ben", ADA], ["Cy", CY]))
    assert totals(desk) == {"Ada": [37, 41], "Ben": [37, 45], "Cy": [41]}


def test_a_sheet_that_is_added_as_another_game_counts_however_alike(desk, load):
    load(HOLES)
    load(HOLES.replace("1,3,8", "1,4,8"), choices=ADD)
    assert totals(desk) == {"Ada": [37, 38], "Ben": [45, 45]}


def test_a_mapping_is_remembered_as_the_file_grows_and_is_undone_with_its_import(desk, load):
    load("Name,Mon,Shoe\nAnn,200,38\nBob,250,44\n", game="rummy", role=parse_roles("C=ignored"))
    load("Name,Mon,Tue,Shoe\nAnn,200,215,38\nBob,250,240,44\n", "later.csv")
    assert totals(desk) == {"Ann": [200, 215], "Bob": [240, 250]}
    undo(desk)
    undo(desk)
    assert not desk.event.mappings


def test_the_game_is_not_remembered_for_other_scores_under_the_same_headings(load):
    load("Name,Score\nAnn,200\nBob,250\n", game="rummy")
    with pytest.raises(AmbiguousError, match="--game"):
        load("Name,Score\nAnn,40\nBob,50\n")


def test_one_row_that_was_left_out_does_not_take_the_players_others_with_it(desk, load):
    log = "Name,Golf\nAda,40\nBen,50\nCy,400\n"
    load(log, role=parse_roles("4=ignored"))
    load(log + "Cy,41\n")
    assert totals(desk) == {"Ada": [40], "Ben": [50], "Cy": [41]}


def test_two_laptops_that_map_one_file_differently_merge_without_a_conflict(desk, load, tmp_path):
    other = copy_of(desk)
    load("Name,Golf,Shoe\nAda,40,38\n", role=parse_roles("C=ignored"))
    import_file(other, tmp_path / "file.csv", role=parse_roles("C=derived"))
    merge_file(desk, other.path)
    assert len(desk.event.mappings) == 1
    assert not [each for each in desk.event.conflicts.values() if each.kind == "mappings"]


def test_a_sheet_with_other_players_here_is_asked_about_and_replaced_with_no_dealer(desk, load):
    sheet = enter_sheet(desk, "rummy", {"Ada": [0, 5], "Ben": [9, 0]})
    sheets.set_first_dealer(desk, sheet.id, player_id(desk, "Ben"))
    file = "Game,Sheet,Player,R1,R2\nRummy,1,Cy,0,7\nRummy,1,Di,8,0\n"
    with pytest.raises(RefusedError, match="it has Ada and Ben, but the file has Cy and Di"):
        load(file)
    load(file, choices=TAKE)
    taken = sheet_numbered(desk, 1)
    assert list(map(desk.event.name_of, taken.players)) == ["Cy", "Di"] and not taken.has_a_known_dealer
