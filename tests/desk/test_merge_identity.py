"""One person or two, one game or two: what a merge must never settle in silence."""

from datetime import date
from itertools import count

import pytest

from scorekeeper.desk.commands import events, players, prizes, scores, seating, sheets
from scorekeeper.desk.commands.conflicts import decide_conflicts
from scorekeeper.desk.commands.series import create_sequel
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import OtherEventError, merge_file
from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.conflicts import KEEP_BOTH, conflict_choices, conflict_values, value_text
from scorekeeper.event.merge.parts import SEATS
from scorekeeper.event.namesakes import likely_doubles
from scorekeeper.event.sheets.sheet import HoleDeal
from scorekeeper.exchange.export import export_event
from tests.desk.laptops import copy_of, decide, swap, versions
from tests.support import enter_sheet, figures, import_file, places, player_id, sheet_numbered, spread, undo


@pytest.fixture(params=[1, -1], ids=["rising ids", "falling ids"])
def either_id_order(request, monkeypatch):
    """The lower of two random ids wins a match, so both orders must be tried."""
    ids = count(1000, request.param)
    for module in (players, sheets):
        monkeypatch.setattr(module, "new_id", lambda: f"{next(ids):016x}")
    return request.param


def totals(desk):
    return {row["player"]: row["total"] for row in figures(desk.results, "golf") if row["games"]}


def fill_blank(desk, name, total):
    texts = {(0, hole): str(each) for hole, each in enumerate(spread(total, "golf"), 1)}
    scores.enter_block(desk, sheet_numbered(desk, 1, "golf").id, texts, {0: name})


def keep_both(desk):
    conflicts = desk.event.conflicts.values()
    decide_conflicts(
        desk, [(c, KEEP_BOTH if c.part == SEATS else conflict_values(desk.event, c)[0]) for c in conflicts]
    )


def test_two_mikes_who_became_one_can_be_split(week):
    other = copy_of(week)
    enter_sheet(week, "golf", {"Mike": 10})
    enter_sheet(other, "golf", {"Ada": 50, "Mike": 90})
    assert "use Split" in swap(week, other).notes[0]
    mike = player_id(week, "Mike")
    (shared,) = (sheet for sheet in week.results.sheets_of(mike) if len(sheet.seats) == 2)
    scores.verify_sheet(week, shared, "Olga")
    players.split_player(week, mike, [shared.id], "Mike", "Room 12")
    assert week.event.sheets[shared.id].verification is None
    assert swap(week, other).conflicts == 0
    for desk in (week, other):
        totals = {row.player.display: row.tally.total for row in desk.results.standings("golf")}
        assert (totals["Mike"], totals["Mike (Room 12)"]) == (10, 90)


def test_a_player_merged_here_and_renamed_there_is_asked_about(desk, either_id_order):
    enter_sheet(desk, "golf", {"Mike Ross": 90})
    enter_sheet(desk, "golf", {"Mike": 20})
    other = copy_of(desk)
    players.merge_players(desk, player_id(desk, "Mike"), player_id(desk, "Mike Ross"))
    players.rename_player(other, player_id(other, "Mike"), "Mike Chen")
    enter_sheet(other, "golf", {"Mike Chen": 10})
    assert "both are kept" in swap(desk, other).notes[0]
    assert list(versions(desk)) == ["Golf sheet 2, who played, and their scores"]
    decide(desk, 1)
    assert swap(desk, other).conflicts == 0
    assert totals(desk) == totals(other) == {"Mike Chen": 30, "Mike Ross": 90}


def test_namesakes_are_not_joined_again_in_silence_after_an_undo(desk, either_id_order):
    other = copy_of(desk)
    enter_sheet(desk, "golf", {"Mike": 90})
    enter_sheet(other, "golf", {"Mike": 20})
    merge_file(desk, other.path)
    assert "one person: Mike." in merge_file(other, desk.path).notes[0]
    undo(desk)
    players.rename_player(desk, player_id(desk, "Mike"), "Mike", "Room 12")
    report = merge_file(desk, other.path)
    if either_id_order > 0:  # the other laptop's Mike took this one's id, so only the note can tell
        assert report.conflicts == 0 and "one person: Mike (Room 12)." in report.notes[0]
        assert totals(desk) == {"Mike (Room 12)": 110}
    else:
        assert report.conflicts == 1 and totals(desk) == {"Mike": 20}
        decide(desk, 0)
        assert totals(desk) == {"Mike": 20, "Mike (Room 12)": 90}


def test_merging_again_after_an_undo_brings_a_renumbered_sheet_back(desk, either_id_order):
    other = copy_of(desk)
    enter_sheet(desk, "golf", {"Ada": 90})
    enter_sheet(other, "golf", {"Ben": 20})
    merge_file(desk, other.path)
    merge_file(other, desk.path)
    undo(desk)
    assert merge_file(desk, other.path).conflicts == 0 and totals(desk) == {"Ada": 90, "Ben": 20}


@pytest.mark.parametrize("second_player", ["Ada", "Ben"])
def test_both_laptops_keeping_both_games_makes_two_games(desk, second_player):
    sheets.issue_sheets(desk, "golf", ["1"])
    other = copy_of(desk)
    fill_blank(desk, "Ada", 36)
    fill_blank(other, second_player, 54)
    assert swap(desk, other).conflicts == 1
    keep_both(desk)
    keep_both(other)
    assert swap(desk, other).conflicts == 0
    assert len(desk.event.sheets) == 2 and sum(totals(desk).values()) == 90


@pytest.mark.parametrize("decider", [0, 1])
def test_a_practice_game_that_is_kept_stays_practice(desk, decider):
    sheets.issue_sheets(desk, "golf", ["1"])
    other = copy_of(desk)
    fill_blank(desk, "Ada", 36)
    fill_blank(other, "Ben", 18)
    sheet = sheet_numbered(other, 1, "golf")
    sheets.set_status(other, sheet.id, "practice")
    scores.record_ruling(other, sheet.id, (sheet.players[0], 1), "The king may go on the ace.")
    swap(desk, other)
    keep_both((desk, other)[decider])
    assert swap(desk, other).conflicts == 0 and totals(desk) == {"Ada": 36}
    assert {each.status: len(each.rulings) for each in desk.event.sheets.values()} == {"counts": 0, "practice": 1}


@pytest.mark.parametrize(("second_day", "games"), [(20, 1), (22, 2)])
def test_one_equal_total_on_another_day_is_another_game(desk, second_day, games):
    other = copy_of(desk)
    for laptop, day in ((desk, 20), (other, second_day)):
        sheet = enter_sheet(laptop, "golf", {"Ada": []})
        sheets.set_kept(laptop, sheet.id, "totals")
        scores.enter_score(laptop, sheet.id, (sheet.players[0], 0), "40")
        sheets.set_date(laptop, sheet.id, date(2026, 12, day))
    swap(desk, other)
    assert totals(desk) == {"Ada": 40 * games}


def test_a_playoff_recorded_on_both_laptops_is_one_playoff(desk):
    events.set_house_rules(desk, {"tie_breaks": "playoff"})
    enter_sheet(desk, "golf", {"Ada": 40, "Ben": 40})
    other = copy_of(desk)
    for laptop in (desk, other):
        prizes.record_playoff(laptop, "golf", [player_id(laptop, "Ben"), player_id(laptop, "Ada")])
    assert swap(desk, other).conflicts == 0 and places(desk.results, "golf") == [(1, "Ben"), (2, "Ada")]


def test_only_an_event_with_another_name_and_no_shared_past_is_queried(week):
    renamed = copy_of(week)
    events.rename_event(renamed, "Piet's copy")
    same_name = events.create_event(week.path.with_stem("apart"), "harbour week", "Piet")
    for other in (same_name, renamed):
        assert merge_file(week, other.path, only_a_copy=True).notes == []
    sequel, before = events.create_event(week.path.with_stem("next"), "Next year", "Piet"), week.event
    with pytest.raises(OtherEventError, match="Next year"):
        merge_file(week, sequel.path, only_a_copy=True)
    assert week.event is before
    assert "does not look like a copy" in merge_file(week, sequel.path).notes[0]


def test_a_deal_that_went_through_a_spreadsheet_is_the_same_deal(week, tmp_path):
    sheet_id, deal = sheet_numbered(week, 24, "golf").id, HoleDeal(1, "deal 5", "the cards", 0, 0)
    scores.tie_hole(week, sheet_id, 1, deal)
    export_event(week.results, tmp_path / "week.csv")
    other = events.create_event(tmp_path / "other.scorekeeper", week.event.name, "Piet")
    import_file(other, tmp_path / "week.csv")
    assert swap(week, other).conflicts == 0
    assert sheet_numbered(other, 24, "golf").deals == (deal,)


def choose(desk, words):
    (conflict, *_) = desk.event.conflicts.values()
    (choice,) = (v for v in conflict_choices(desk.event, conflict) if words in value_text(desk.event, conflict, v))
    decide_conflicts(desk, [(conflict, choice)])


ANNS_FIRST = [3, 5, 2, 7, 4, 6, 1, 8, 9]


@pytest.mark.parametrize("both_decide", [False, True])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        (ANNS_FIRST, [3, 5, 2, 7, 4, 9, 9, 9, 1]),
        (ANNS_FIRST, [3, 5, 2, 7, 4, 6, 1, 8, 2]),
        (ANNS_FIRST, [3, 5, 2, 7, 9]),
        (ANNS_FIRST, [3]),
        ([3, 5], [None, None, 2, 7]),
    ],
    ids=["five of nine", "eight of nine", "one unfinished", "one hole", "no hole in common"],
)
def test_every_doubtful_match_can_be_two_games(desk, either_id_order, one, other, both_decide):
    players.add_player(desk, "Ann")
    laptop = copy_of(desk)
    made = [
        enter_sheet(each, "golf", {"Ann": ["" if score is None else score for score in column]}).seats
        for each, column in ((desk, one), (laptop, other))
    ]
    assert swap(desk, laptop).conflicts
    for each in (desk, laptop)[: 1 + both_decide]:
        choose(each, "two games")
    assert swap(desk, laptop).conflicts == 0
    for each in (desk, laptop):
        assert {sheet.seats for sheet in each.event.sheets.values()} == set(made) and not each.results.twins()


def test_two_halves_of_one_paper_can_be_put_together(desk):
    laptop = copy_of(desk)
    enter_sheet(desk, "golf", {"Ann": ANNS_FIRST[:4]})
    enter_sheet(laptop, "golf", {"Ann": [""] * 4 + ANNS_FIRST[4:]})
    swap(desk, laptop)
    choose(desk, "one game")
    assert swap(desk, laptop).conflicts == 0 and totals(laptop) == {"Ann": 45}


@pytest.mark.parametrize("by_merging", [False, True])
def test_a_name_that_both_laptops_arrive_at_is_one_player(desk, either_id_order, by_merging):
    enter_sheet(desk, "golf", {"Dianne": 20})
    other, dianne = copy_of(desk), player_id(desk, "Dianne")
    if by_merging:
        players.merge_players(desk, dianne, players.add_player(desk, "Diane").id)
    else:
        players.rename_player(desk, dianne, "Diane")
    enter_sheet(other, "golf", {"Diane": 30})
    assert swap(desk, other).conflicts == swap(desk, other).conflicts == 0
    assert totals(desk) == totals(other) == {"Diane": 50} and len(desk.event.players) == 1


def test_a_name_given_up_on_one_laptop_is_free_for_someone_else(desk, either_id_order):
    enter_sheet(desk, "golf", {"Diane": 20})
    other = copy_of(desk)
    players.rename_player(other, player_id(other, "Diane"), "Diane Kaur")
    sheet = sheets.new_sheet(other, "golf", [players.add_player(other, "Diane").id])
    scores.enter_block(other, sheet.id, {(0, hole): "4" for hole in range(1, 10)})
    swap(desk, other)
    assert totals(desk) == {"Diane Kaur": 20, "Diane": 36}


def test_a_merge_points_out_near_names_until_they_are_told_apart(desk):
    other = copy_of(desk)
    enter_sheet(desk, "golf", {"Diana Davis": 20})
    enter_sheet(other, "golf", {"Dianna": 70})
    assert "Diana Davis and Dianna may be one person" in swap(desk, other).notes[-1]
    players.mark_two_people(desk, player_id(desk, "Dianna"), player_id(desk, "Diana Davis"))
    assert likely_doubles(other.event)
    swap(desk, other)
    assert not likely_doubles(Desk(other.path, "").event)


def test_each_laptops_pair_survives(week):
    other = copy_of(week)
    for laptop, names in ((week, ("Ada", "Ben")), (other, ("Cleo", "Dev"))):
        seating.set_pair(laptop, *(player_id(laptop, name) for name in names), "apart")
    assert swap(week, other).conflicts == 0 and len(week.event.pairs) == len(other.event.pairs) == 2


def test_a_former_name_still_finds_its_player(desk, tmp_path):
    players.add_players(desk, ["Bob", "Robert", "Liz"])
    players.merge_players(desk, player_id(desk, "Bob"), player_id(desk, "Robert"))
    players.rename_player(desk, player_id(desk, "Liz"), "Elizabeth")
    (tmp_path / "in.csv").write_text("Game,Sheet,Player,Total\nGolf,1,Bob,40\nGolf,1,liz,50\n")
    import_file(desk, tmp_path / "in.csv")
    assert totals(desk) == {"Robert": 40, "Elizabeth": 50} and len(desk.event.players) == 2


def test_a_former_name_that_another_player_answers_to_finds_nobody(desk):
    players.rename_player(desk, players.add_player(desk, "Ann").id, "Ann Lee")
    assert desk.event.find_player("Ann").name == "Ann Lee"
    players.add_player(desk, "Ann Chen")
    assert desk.event.find_player("Ann") is None


def test_another_year_is_refused_either_way_round(week, tmp_path):
    sequel, again = (
        create_sequel(week.event, tmp_path / f"{name}.scorekeeper", week.event.name, "Olga") for name in "ab"
    )
    for mine, theirs in ((sequel, week), (week, sequel)):
        with pytest.raises(RefusedError, match="another year"):
            merge_file(mine, theirs.path)
    assert swap(sequel, again).conflicts == 0 and not sequel.event.sheets


def test_an_event_of_the_same_name_played_a_year_ago_is_refused(desk, tmp_path):
    last_year = events.create_event(tmp_path / "last.scorekeeper", desk.event.name, "Olga")
    for each, year in ((desk, 2026), (last_year, 2025)):
        sheets.set_date(each, enter_sheet(each, "golf", {"Ada": 40}).id, date(year, 7, 4))
    with pytest.raises(RefusedError, match="another year"):
        merge_file(desk, last_year.path)


def test_a_disputed_name_does_not_make_two_people_one(desk):
    for name, total in (("Ann", 36), ("Bea", 45)):
        enter_sheet(desk, "golf", {name: total})
    ann, bea, other = player_id(desk, "Ann"), player_id(desk, "Bea"), copy_of(desk)
    players.rename_player(desk, ann, "Annie")
    players.rename_player(other, ann, "Anna")
    players.rename_player(desk, bea, "Anna")
    assert merge_file(desk, other.path).conflicts == 1 and desk.event.players.keys() == {ann, bea}
