"""One writer for many threads, and commands that compose and distrust their input."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from scorekeeper.desk.commands import games, groups, players, prizes, scores, seating, sheets
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import CancelledError, RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.inbox.submissions import Origin
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import HoleDeal
from tests.desk.laptops import copy_of, swap
from tests.support import correct, enter_sheet, figures, player_id, redo, score, sheet_numbered, submit, undo


@pytest.fixture
def eager_switching():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def test_eight_threads_write_and_read_at_once(desk, eager_switching):
    names = [f"Guest {letter}" for letter in "ABCDEFGH"]
    sheet_of = {name: enter_sheet(desk, "golf", {name: []}) for name in names}
    start, steps_before, heard = desk.event, len(desk.history()), []
    desk.listeners.append(lambda _: heard.append(desk.next_undo.seq))

    def work(name):
        sheet = sheet_of[name]

        def add_a_mark(old, _):
            return old.after({"origin": Origin.PHONE, "note": old.note + "."})

        for hole in range(1, 10):
            scores.enter_score(desk.by(name), sheet.id, (sheet.players[0], hole), str(10 - hole))
            desk.submit("shared", add_a_mark)
            desk.refresh(wait=hole % 2 == 0)
            snapshot = desk.results
            assert figures(snapshot, "golf") == figures(Results(snapshot.event), "golf")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, names))
    reopened, history = Desk(desk.path, ""), desk.history()
    assert reopened.event == desk.event and reopened.history() == history and reopened.inbox == desk.inbox
    assert [row["total"] for row in figures(desk.results, "golf")] == [45] * 8 and desk.inbox["shared"].note == "." * 72
    assert len(history) == steps_before + 72 and heard == sorted(set(heard)) and len(heard) == 72
    assert all(entry.author in entry.description for entry in history[:72])

    def undo_what_is_on_show(_):
        while (step := desk.next_undo).seq > steps_before:
            with suppress(RefusedError):
                desk.undo(step)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(undo_what_is_on_show, names))
    assert Desk(desk.path, "").event == desk.event == start


def test_undo_takes_back_only_the_step_that_was_on_show(week):
    correct(week, 1, "Fern", 1, 26)
    on_show = week.next_undo
    correct(Desk(week.path, "Piet"), 1, "Fern", 3, 55)
    with pytest.raises(RefusedError, match="54 changed to 55"):
        week.undo(on_show)
    assert (score(week, 1, "Fern", 1), score(week, 1, "Fern", 3)) == (26, 55)


def test_a_submission_is_in_no_undo_step(week):
    submit(week, "s")
    undo(week)
    assert list(Desk(week.path, "").inbox) == ["s"] and not week.event.sheets


def test_commands_in_one_draft_see_each_other_and_are_one_step(week):
    before, other = week.event, copy_of(week)
    with week.change() as draft:
        sheet = sheets.new_sheet(draft, "golf", [players.add_player(draft, "Kim").id])
        for hole in (1, 2):
            scores.enter_score(draft, sheet.id, (sheet.players[0], hole), "4")
        with pytest.raises(RefusedError, match="Type the names first"):
            scores.enter_block(draft, sheet.id, {(2, 1): "4"}, {1: "Lee"})
        first = sheet_numbered(week, 1)
        scores.swap_columns(draft, first.id, *first.players)
        sheets.set_status(draft, first.id, "practice")
        assert draft.results.sheet(sheet.id).totals == (8,)
    assert week.results.sheet(sheet.id).totals == (8,) and not week.event.find_player("Lee")
    undo(week)
    assert week.event == before
    redo(week)
    assert swap(week, other).conflicts == 0 and other.event == week.event


NONSENSE = {
    "column -1": lambda desk, s: scores.enter_block(desk, s.id, {(-1, 1): "4"}),
    "a name for column -1": lambda desk, s: scores.enter_block(desk, s.id, {}, {-1: "Ivy"}),
    "round -1": lambda desk, s: scores.enter_score(desk, s.id, (s.players[0], -1), "4"),
    "round 14": lambda desk, s: scores.enter_block(desk, s.id, {(0, 14): "4"}),
    "a ruling in round 99": lambda desk, s: scores.record_ruling(desk, s.id, (s.players[0], 99), "Yes"),
    "accepting round 99": lambda desk, s: scores.override_round(desk, s.id, 99, "Fine"),
    "shifting from round 0": lambda desk, s: scores.shift_rounds(desk, s.id, 0, s.players, down=True),
    "leaving in round 99": lambda desk, s: scores.mark_away(desk, s.id, (s.players[0], 99), leaving=True),
    "a Golf deal in Rummy": lambda desk, s: scores.tie_hole(desk, s.id, 1, HoleDeal(1, "deal 1", "", 0, 0)),
    "no such status": lambda desk, s: sheets.set_status(desk, s.id, "lost"),
    "no such way of writing": lambda desk, s: sheets.set_kept(desk, s.id, "roman"),
    "no such game": lambda desk, s: sheets.new_sheet(desk, "chess"),
    "no such player": lambda desk, s: sheets.new_sheet(desk, "golf", ["nobody"]),
    "no such wish": lambda desk, s: seating.set_pair(desk, *s.players, "nearby"),
    "no such prize": lambda desk, s: prizes.save_prize(desk, Prize("x", 0, "raffle")),
    "one number handed out twice": lambda desk, s: sheets.issue_sheets(desk, "golf", ["70", "70"]),
    "a number in use, with a 0 before it": lambda desk, s: sheets.issue_sheets(desk, s.game, [f"0{s.number}"]),
    "handing out no number": lambda desk, s: sheets.issue_sheets(desk, "golf", [" "]),
    "sitting 0": lambda desk, s: seating.make_tables(desk, "golf", {0: [list(s.players)]}),
    "a member who is no player": lambda desk, s: groups.save_group(desk, "", "Juniors", ["nobody"]),
    "a game played in nothing": lambda desk, s: games.add_game(desk, Game("", "Darts", 3, unit=" ")),
    "a play-off against oneself": lambda desk, s: prizes.record_playoff(desk, "golf", s.players[:1] * 2),
    "a play-off in no game": lambda desk, s: prizes.record_playoff(desk, "chess", s.players),
}


@pytest.mark.parametrize("attempt", NONSENSE.values(), ids=NONSENSE)
def test_nonsense_is_refused_and_changes_nothing(week, attempt):
    before = week.event
    with pytest.raises(RefusedError):
        attempt(week, sheet_numbered(week, 1))
    assert Desk(week.path, "").event == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda sheet: sheet._replace(seats=sheet.seats[:1] * 2),
        lambda sheet: sheet.with_seat(0, sheet.seats[0]._replace(entries=(1, 2))),
        lambda sheet: sheet.with_players_renamed({sheet.players[0]: "nobody"}),
        lambda sheet: sheet.spec._replace(rounds=3),
    ],
)
def test_no_draft_can_write_a_file_that_would_not_open(week, spoil):
    with pytest.raises(RefusedError), week.change() as draft:
        draft.put(spoil(sheet_numbered(week, 1)))


def test_a_merge_takes_in_a_score_typed_while_it_was_working(week):
    other = copy_of(week)
    correct(other, 1, "Ivy", 2, 16)

    def type_meanwhile(done, total):
        if 5 * done == 4 * total:
            correct(week, 1, "Fern", 1, 26)

    merge_file(week, other.path, progress=type_meanwhile)
    assert (score(week, 1, "Fern", 1), score(week, 1, "Ivy", 2)) == (26, 16)


def test_a_cancelled_merge_changes_nothing(week):
    other, before = copy_of(week), week.event
    players.set_withdrawn(other, [player_id(other, "Ivy")], True)

    def cancel_late(done, total):
        if 2 * done > total:
            raise CancelledError

    with pytest.raises(CancelledError):
        merge_file(week, other.path, progress=cancel_late)
    assert Desk(week.path, "").event == before
