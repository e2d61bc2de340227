"""Accepting what phones have sent."""

from itertools import accumulate

import pytest

from scorekeeper.desk.commands import inbox, players, scores, seating, sheets
from scorekeeper.errors import RefusedError
from scorekeeper.event.inbox.pending import NEWCOMER, open_submissions
from scorekeeper.event.inbox.review import Difference, Way, review_of
from scorekeeper.event.inbox.submissions import Column, Stage
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.sheets.sheet import Method
from tests.support import correct, enter_sheet, figures, player_id, redo, score, sheet_numbered, spread, undo
from tests.web.guests import Guest

GAME = {"Ann": 130, "Ben": 200}


@pytest.fixture
def ann(desk):
    players.add_players(desk, ["Ann", "Ben", "Cy", "Dee"])
    return Guest(desk, "Ann")


def reviewed(desk, submission, columns=()):
    for at, column in enumerate(columns):
        inbox.amend(desk, submission, at, column)
    return review_of(desk.results, desk.inbox[submission.id], open_submissions(desk.event, desk.inbox))


def totals(desk, game="rummy"):
    return {row["player"]: row["total"] for row in figures(desk.results, game) if row["games"]}


def seated(desk, *names):
    seating.make_tables(desk, "rummy", {1: [[player_id(desk, name) for name in names]]})
    return sheet_numbered(desk, 1)


def test_undoing_an_acceptance_puts_it_back_and_takes_back_nobodys_typing(desk, ann):
    sent = ann.play("rummy", GAME)
    review = reviewed(desk, sent)
    assert review.is_clean and totals(desk) == {}
    sheet = inbox.accept(desk, review, Way.NEW)
    assert totals(desk) == GAME and sheet.entered_by == ("Ann's phone",) and not sheet.corrections
    later = ann.play("golf", {"Ann": [3, 4]}, hand_in=False)
    assert "accepted from a phone" in undo(desk)
    assert totals(desk) == {} and open_submissions(desk.event, desk.inbox) == [sent, later]
    redo(desk)
    assert totals(desk) == GAME
    with pytest.raises(RefusedError, match="already been accepted"):
        inbox.accept(desk, review, Way.NEW)


@pytest.mark.parametrize("by_table", [True, False])
def test_it_fills_the_seated_sheet_whether_the_table_or_the_names_were_picked(desk, ann, by_table):
    table = seated(desk, "Ben", "Ann")
    review = reviewed(desk, ann.play("rummy", GAME, table.id * by_table))
    assert review.is_clean and review.ways[0] is Way.FILL
    assert inbox.accept(desk, review, Way.FILL).placement == table.placement
    assert list(desk.event.sheets) == [table.id] and totals(desk) == GAME


def test_other_people_than_were_seated_need_a_look_and_a_wholly_other_table_is_left_alone(desk, ann):
    table = seated(desk, "Ann", "Cy")
    swapped = reviewed(desk, ann.play("rummy", GAME, table.id))
    assert swapped.target == table and swapped.other_players and not swapped.is_clean
    assert reviewed(desk, ann.play("rummy", {"Ben": 100, "Dee": 150}, table.id)).target is None


@pytest.mark.parametrize("kept", ["rounds", "running", "totals"])
def test_a_copy_of_a_typed_sheet_verifies_it_however_that_was_written(desk, ann, kept):
    written = {"rounds": spread, "running": lambda total: list(accumulate(spread(total))), "totals": lambda _: []}[kept]
    typed = enter_sheet(desk, "rummy", {name: written(total) for name, total in reversed(GAME.items())})
    sheets.set_kept(desk, typed.id, kept)
    for name, total in GAME.items() if kept == "totals" else ():
        correct(desk, 1, name, 0, total)
    review = reviewed(desk, ann.play("rummy", GAME))
    assert review.ways == (Way.VERIFY, Way.NEW) and not review.is_clean
    assert inbox.accept(desk, review, Way.VERIFY).verification.method is Method.PHONE
    assert len(desk.event.sheets) == 1 and totals(desk) == GAME


def test_a_typed_sheet_whose_paper_total_differs_is_left_for_the_organizer_to_check(desk, ann):
    enter_sheet(desk, "rummy", GAME)
    correct(desk, 1, "Ben", 0, 210)
    assert reviewed(desk, ann.play("rummy", GAME)).ways == (Way.KEEP, Way.NEW)


@pytest.mark.parametrize(("way", "bens"), [(Way.KEEP, 245), (Way.REPLACE, 200), (Way.NEW, 445)])
def test_a_copy_that_differs_names_the_cell_and_verifies_nothing(desk, ann, way, bens):
    enter_sheet(desk, "rummy", GAME | {"Ben": [61, *spread(200)[1:]]})
    review = reviewed(desk, ann.play("rummy", GAME))
    assert review.differences == (Difference(1, 1, 16, 61),)
    with pytest.raises(RefusedError):
        inbox.accept(desk, review, Way.VERIFY)
    sheet = inbox.accept(desk, review, way)
    assert totals(desk)["Ben"] == bens and not sheet.verification and not open_submissions(desk.event, desk.inbox)
    assert [(each.old, each.new) for each in sheet.corrections] == [("61", "16")] * (way is Way.REPLACE)


def test_a_sheet_that_was_half_typed_is_completed(desk, ann):
    enter_sheet(desk, "rummy", {name: spread(total)[:3] for name, total in GAME.items()})
    review = reviewed(desk, ann.play("rummy", GAME))
    assert not review.is_clean
    inbox.accept(desk, review, Way.FILL)
    assert len(desk.event.sheets) == 1 and totals(desk) == GAME


@pytest.mark.parametrize(("kept", "typed"), [("rounds", {3: 7}), ("running", {1: 0, 2: 5, 3: 12})])
def test_a_game_taken_early_never_blanks_what_was_typed(desk, ann, kept, typed):
    table = seated(desk, "Ann", "Ben")
    sheets.set_kept(desk, table.id, kept)
    scores.enter_block(desk, table.id, {(0, number): str(figure) for number, figure in typed.items()})
    sent = ann.play("rummy", {"Ann": [0, 5], "Ben": [9, 0]}, table.id, hand_in=False)
    inbox.accept(desk, reviewed(desk, sent), Way.FILL)
    assert [score(desk, 1, "Ann", number) for number in (1, 2, 3, 4)] == [0, 5, 7, None]
    assert desk.results.sheet(table.id).state is State.IN_PROGRESS


def test_a_correction_is_noted_on_the_sheet_and_leaves_what_was_sent(desk, ann):
    sent = ann.play("golf", {"Ann": [53, *[5] * 8]})
    assert reviewed(desk, sent).problems and not reviewed(desk, sent).is_clean
    mended = reviewed(desk, sent, (sent.columns[0]._replace(entries=(3, *[5] * 8)),))
    [correction] = inbox.accept(desk, mended, Way.NEW).corrections
    assert (correction.by, correction.old, correction.new) == ("Olga", "53", "3")
    assert totals(desk, "golf") == {"Ann": 43} and ann.submission.columns == sent.columns


def test_an_unlisted_name_waits_and_is_added_in_the_same_undo_step(desk, ann):
    sent = ann.play("golf", {"Eve": 40})
    with pytest.raises(RefusedError, match="who “Eve” is"):
        inbox.accept(desk, reviewed(desk, sent), Way.NEW)
    inbox.accept(desk, reviewed(desk, sent, (sent.columns[0]._replace(player=NEWCOMER),)), Way.NEW)
    assert totals(desk, "golf") == {"Eve": 40}
    undo(desk)
    assert not desk.event.find_player("Eve")


def test_players_merged_meanwhile_are_followed_and_never_seated_twice(desk, ann):
    alone, together = ann.play("golf", {"Cy": 40}), ann.play("golf", {"Cy": 90, "Dee": 100})
    players.merge_players(desk, player_id(desk, "Cy"), player_id(desk, "Dee"))
    assert reviewed(desk, alone).sheet.players == (player_id(desk, "Dee"),)
    assert reviewed(desk, together).strangers == (1,)


def test_nothing_is_accepted_that_changed_after_it_was_shown(desk, ann):
    review = reviewed(desk, ann.play("rummy", GAME, hand_in=False))
    ann.step("round", round=1, entries=[0, 50])
    with pytest.raises(RefusedError, match="has changed"):
        inbox.accept(desk, review, Way.NEW)
    review = reviewed(desk, ann.submission)
    enter_sheet(desk, "rummy", GAME)
    with pytest.raises(RefusedError, match="has changed"):
        inbox.accept(desk, review, Way.NEW)


def test_all_the_clean_ones_are_one_step_and_a_game_sent_twice_is_taken_once(desk, ann):
    sent = [ann.play("rummy", GAME), ann.play("rummy", GAME), ann.play("golf", {"Cy": 40})]
    sent += [ann.play("golf", {"Eve": 50}), ann.play("golf", {"Dee": 60}, hand_in=False)]
    assert len(inbox.accept_clean(desk, sent)) == 2
    assert (totals(desk), totals(desk, "golf")) == (GAME, {"Cy": 40})
    assert "Accepted 2 sheets" in undo(desk) and not desk.event.sheets


def test_what_is_set_aside_can_be_brought_back(desk, ann):
    for hand_in, stage in ((True, Stage.HANDED_IN), (False, Stage.PLAYING)):
        sent = ann.play("golf", {"Ann": 40 if hand_in else [1]}, hand_in=hand_in)
        inbox.set_aside(desk, sent.id)
        assert ann.submission not in open_submissions(desk.event, desk.inbox) and "set aside" in ann.sheet["status"]
        inbox.bring_back(desk, sent.id)
        assert (ann.submission.stage, ann.submission.columns) == (stage, sent.columns)


def test_a_correction_stands_until_the_table_changes_that_very_score(desk, ann):
    sent = ann.play("golf", {"Bob": [53, 54, *[5] * 7]})
    inbox.amend(desk, sent, 0, Column(player_id(desk, "Ben"), "Ben", (3, 4, *[5] * 7)))
    assert ann.submission.columns == sent.columns and reviewed(desk, ann.submission).is_clean
    inbox.send_back(desk, sent.id, "Hole 2?")
    ann.step("round", round=2, entries=[14])
    ann.step("join", name="Cy", round=9)
    ann.step("round", round=9, entries=[5, 6])
    ben, cy = reviewed(desk, ann.submission).columns
    assert (ben.name, ben.entries[:3], cy.entries[-1]) == ("Ben", (3, 14, 5), 6)
    ann.step("name", column=0, name="Dee")
    assert reviewed(desk, ann.submission).columns[0].name == "Dee"
    ann.step("round", round=1, entries=[3, "x"])
    assert ann.submission.amended == ann.submission.columns


def test_a_round_that_arrives_while_a_name_is_being_settled_is_kept(desk, ann):
    seen = ann.play("golf", {"Bob": [3]}, hand_in=False)
    ann.step("round", round=2, entries=[7])
    inbox.amend(desk, seen, 0, seen.columns[0]._replace(player=player_id(desk, "Ben"), name="Ben"))
    [ben] = reviewed(desk, ann.submission).columns
    assert (ben.name, ben.entries[:3]) == ("Ben", (3, 7, None))


@pytest.mark.parametrize(("at", "holes"), [(-1, 9), (1, 9), (0, 8)])
def test_a_correction_that_does_not_fit_the_sheet_is_refused(desk, ann, at, holes):
    sent = ann.play("golf", {"Bob": [5] * 9})
    with pytest.raises(RefusedError, match="does not fit"):
        inbox.amend(desk, sent, at, Column("", "Ben", (4,) * holes))
    assert ann.submission == sent
