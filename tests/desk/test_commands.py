import pytest

from scorekeeper.desk import guards
from scorekeeper.desk.commands import events, players, prizes, scores, seating, sheets
from scorekeeper.desk.commands.series import create_sequel
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.namesakes import similar_players
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.seating.evenings import evening_sheets
from scorekeeper.event.seating.proposals import Wishes, propose_tables
from tests.finalizing import make_final
from tests.support import LONG_NAMES, correct, enter_sheet, places, player_id, redo, score, sheet_numbered, undo


def test_namesakes(desk):
    pat = players.add_player(desk, "Pat Lee")
    assert similar_players(desk.event, " pat  lee ") == [pat]
    with pytest.raises(RefusedError, match="already a player"):
        players.add_player(desk, " pat  lee ")
    assert players.add_player(desk, "Pat Lee", "Room 12").display == "Pat Lee (Room 12)"
    assert len(players.add_players(desk, LONG_NAMES)) == 2


@pytest.mark.parametrize(
    ("typed", "queried"),
    [
        ("Renee Lee", True),
        ("Lee, Renée", True),
        ("Renée", True),
        ("Renéa Lee", True),
        ("Renée Chen", False),
        ("Guest 2", False),
    ],
)
def test_near_identical_names_are_queried(desk, typed, queried):
    players.add_players(desk, ["Renée Lee", "Guest 1"])
    assert bool(similar_players(desk.event, typed)) == queried


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 201])
def test_unusable_names(desk, name):
    with pytest.raises(RefusedError):
        players.add_player(desk, name)


def test_a_player_with_scores_is_withdrawn_and_never_removed(week):
    before, ivy = week.event.sheets, player_id(week, "Ivy")
    with pytest.raises(RefusedError, match="withdrawn"):
        players.remove_players(week, [ivy])
    players.set_withdrawn(week, [ivy], True)
    assert week.event.sheets == before and places(week.results)[0] == (1, "Jon")


def test_merging_two_entries_for_one_person(desk):
    enter_sheet(desk, "golf", {"Jon": 40, "Ada": 30})
    enter_sheet(desk, "golf", {"John": 60})
    with pytest.raises(RefusedError, match="two people"):
        players.merge_players(desk, player_id(desk, "Jon"), player_id(desk, "Ada"))
    players.merge_players(desk, player_id(desk, "Jon"), player_id(desk, "John"))
    assert [(row.player.name, row.tally.total) for row in desk.results.standings("golf")] == [
        ("Ada", 30),
        ("John", 100),
    ]


def test_blank_sheets_that_never_come_back_are_listed(desk):
    sheets.issue_sheets(desk, "rummy", ["1", "2"])
    assert [(task.where, task.message[:13]) for task in todo(desk.results)] == [
        (f"Rummy sheet {n}", "Not handed in") for n in (1, 2)
    ]
    with pytest.raises(RefusedError, match="already a Rummy sheet 2"):
        sheets.set_number(desk, sheet_numbered(desk, 1).id, "02")


def test_finalizing_locks_and_reopening_shows_who_changed(week):
    correct(week, 1, "Ivy", 1, 500)
    with pytest.raises(RefusedError, match="First settle"):
        make_final(week)
    undo(week)
    make_final(week)
    for refused in (
        lambda: correct(week, 1, "Ivy", 2, 9),
        lambda: undo(week),
        lambda: events.set_house_rules(week, {"decks": "2"}),
    ):
        with pytest.raises(RefusedError, match="locked"):
            refused()
    events.reopen(week, "A late sheet")
    enter_sheet(week, "golf", {"Ben": 10})
    assert "Golf: 1st place: was Zoë, now Ben." in todo(week.results)[0].message
    assert "Reopened the event: A late sheet" in [entry.description for entry in week.history()]


def test_undo_redo_and_history_survive_a_restart(week):
    before = week.event
    week.organizer = "Piet"
    correct(week, 1, "Fern", 1, 26)
    after = week.event
    assert undo(Desk(week.path, "Olga")) == "Rummy sheet 1: Fern, round 1: 25 changed to 26"
    desk = Desk(week.path, "Olga")
    assert desk.event == before
    redo(desk)
    assert desk.event == after
    assert [(entry.author, entry.description[:8]) for entry in desk.history()] == [
        ("Olga", "Redid: R"),
        ("Olga", "Undid: R"),
        ("Piet", "Rummy sh"),
        ("Olga", "Imported"),
    ]


def test_two_windows_lose_nothing(week):
    other = Desk(week.path, "Piet")
    correct(week, 1, "Fern", 1, 26)
    correct(other, 1, "Fern", 3, 55)
    week.refresh()
    assert week.event == other.event and (score(week, 1, "Fern", 1), score(week, 1, "Fern", 3)) == (26, 55)
    assert week.results.standings("rummy") == Results(week.event).standings("rummy")


def test_a_new_event_from_this_one(week, tmp_path):
    events.set_house_rules(week, {"min_games": "3"})
    prizes.save_prize(week, Prize("x", 0, "choice", thing="Hat", chosen=(player_id(week, "Ada"),)))
    make_final(week)
    new = create_sequel(week.event, tmp_path / "next.scorekeeper", "Next year", "Olga").event
    assert (new.players, new.house, new.sheets, new.is_final) == (week.event.players, week.event.house, {}, False)
    assert (new.prizes["x"].thing, new.prizes["x"].chosen) == ("Hat", ())


def test_a_late_arrival_reseats_only_what_has_not_begun(desk):
    *early, late = [player.id for player in players.add_players(desk, "ABCDEFGHI")]
    evening = seating.make_tables(desk, "rummy", propose_tables(desk.event, Wishes("rummy", early, 4, 2)))
    scored, begun = evening_sheets(desk.event, evening)[1]
    scores.enter_score(desk, scored.id, (scored.players[0], 1), "0")
    seating.mark_begun(desk, [begun.id], True)
    first = evening_sheets(desk.event, evening)[1]
    seating.make_tables(
        desk, "rummy", propose_tables(desk.event, Wishes("rummy", [*early, late], 4, 2, 0, evening)), evening
    )
    sittings = evening_sheets(desk.event, evening)
    assert sittings[1] == first and [len(sheet.seats) for sheet in sittings[2]] == [3, 3, 3]
    assert [sheet.number for sheet in sittings[2]] == list("567") and "numbered 3 and 4" in desk.undo_text
    assert [sheet.number for sheet in desk.event.sheets_in_order() if sheet.status == "void"] == ["3", "4"]


def test_limits_hold_for_every_command(desk, monkeypatch):
    monkeypatch.setitem(guards._LIMITS, "sheets", 1)
    sheets.new_sheet(desk, "golf")
    with pytest.raises(RefusedError, match="at most 1 sheets"):
        sheets.new_sheet(desk, "golf")
    with pytest.raises(RefusedError, match="5,000 players"):
        players.add_players(desk, [f"Guest {n}" for n in range(5001)])


def test_results_cannot_be_final_while_a_prize_waits_for_a_playoff(desk):
    enter_sheet(desk, "golf", {"Ada": 40, "Ben": 40})
    events.set_house_rules(desk, {"tie_breaks": "playoff"})
    with pytest.raises(RefusedError, match="First settle"):
        make_final(desk)
    prizes.record_playoff(desk, "golf", [player_id(desk, "Ben"), player_id(desk, "Ada")])
    make_final(desk)
    assert places(desk.results, "golf") == [(1, "Ben"), (2, "Ada")]


def test_corrections_go_with_a_column_that_changes_hands(week):
    correct(week, 1, "Fern", 1, 26)
    sheets.seat_player(week, sheet_numbered(week, 1).id, "Kim", player_id(week, "Fern"))
    assert [each.player for each in sheet_numbered(week, 1).corrections] == [player_id(week, "Kim")]
