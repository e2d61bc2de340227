"""A game that comes by message is the same game as its phone sends, in any order and on either laptop."""

from datetime import date, timedelta

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from scorekeeper.desk.commands import events, inbox, players, seating
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.inbox import limits
from scorekeeper.event.inbox.messages import Outcome
from scorekeeper.event.inbox.pending import is_accepted, open_submissions
from scorekeeper.event.inbox.review import Way, review_of
from scorekeeper.event.inbox.submissions import Stage
from scorekeeper.event.records.ids import new_id
from tests.desk.laptops import copy_of
from tests.support import figures, player_id
from tests.web.guests import Guest
from tests.web.messages import Keeper, code_of, paste

GAME = {"Ann": [3] * 9, "Ben": [5] * 9}


@pytest.fixture
def ann(desk):
    players.add_players(desk, ["Ann", "Ben"])
    return Keeper(desk, GAME)


def outcomes(desk, *chat):
    return [each.outcome or each.refusal for each in paste(desk, *chat)]


def waiting(desk):
    return open_submissions(desk.event, desk.inbox)


def review(desk):
    [submission] = waiting(desk)
    return review_of(desk.results, submission)


def accept(desk):
    seen = review(desk)
    return inbox.accept(desk, seen, Way.REPLACE if Way.REPLACE in seen.ways else seen.ways[0])


def totals(desk):
    return {row["player"]: row["total"] for row in figures(desk.results, "golf") if row["games"]}


def amend(desk, at, number, score):
    [submission] = waiting(desk)
    old = submission.amended[at]
    entries = (*old.entries[: number - 1], score, *old.entries[number:])
    inbox.amend(desk, submission, at, old._replace(entries=entries))


def test_it_counts_only_once_accepted_and_fills_its_table(desk, ann):
    seating.make_tables(desk, "golf", {1: [[player_id(desk, name) for name in GAME]]})
    [table] = desk.event.sheets
    message = Keeper(desk, GAME, table).message
    assert outcomes(desk, message, "Well played!", message) == [Outcome.NEW, Outcome.REPEAT]
    assert review(Desk(desk.path, "")).is_clean and not totals(desk)
    assert accept(desk).id == table and totals(desk) == {"Ann": 27, "Ben": 45}
    assert outcomes(desk, message) == [Outcome.ACCEPTED]


def test_a_later_message_supersedes_and_an_older_changes_nothing(desk, ann):
    first = ann.message
    ann.correct(2, 4, 5)
    assert outcomes(desk, first, ann.message, first) == [Outcome.NEW, Outcome.NEWER, Outcome.OLDER]
    accept(desk)
    ann.correct(3, 4, 5)
    assert outcomes(desk, ann.message) == [Outcome.NEWER] and review(desk).has_come_back
    assert totals(desk)["Ann"] == 28
    accept(desk)
    ann.deliver()
    assert totals(desk)["Ann"] == 29 and not waiting(desk)


def test_a_correction_made_after_the_message_brings_the_accepted_sheet_back(desk, ann):
    paste(desk, ann.message)
    accept(desk)
    ann.correct(2, 4, 5)
    ann.deliver()
    assert [(each.round, each.sent, each.typed) for each in review(desk).differences] == [(2, 4, 3)]


def test_the_organizers_corrections_and_new_players_outlast_the_phones_own_steps(desk, ann):
    keeper = Keeper(desk, {"Ann": [3] * 9, "Zed": [5] * 9})
    paste(desk, keeper.message)
    amend(desk, 1, 1, 9)
    keeper.correct(2, 4, 5)
    assert outcomes(desk, keeper.message) == [Outcome.NEWER]
    inbox.amend(desk, keeper.submission, 1, keeper.submission.amended[1]._replace(player="new"))
    accept(desk)
    while keeper.unsent:
        keeper.deliver(1)
        assert not waiting(desk)
    assert totals(desk) == {"Ann": 28, "Zed": 49}


def test_joiners_and_respelled_names_keep_their_columns(desk, ann):
    players.add_players(desk, ["Cy", "Bea"])
    ann.names, ann.rounds = ["Ann", "Bea", "Cy"], [[3, 5, 7]] * 9
    ann.unsent[-1:] = [ann.numbered("name", column=1, name="Bea"), ann.numbered("join", name="Cy", round=1)]
    for number in range(1, 10):
        ann.correct(number, 3, 5, 7)
    ann.deliver(3)
    paste(desk, ann.message)
    assert [set(each.name.split(" or ")) for each in ann.submission.amended] == [{"Ann"}, {"Bea", "Ben"}, {"Cy"}]
    amend(desk, 2, 1, 8)
    ann.deliver()
    accept(desk)
    assert totals(desk) == {"Ann": 27, "Bea": 45, "Cy": 64}


def test_a_joiner_between_two_chairs_does_not_bring_an_accepted_message_back(desk, ann):
    players.add_players(desk, ["Cy"])
    ann.deliver(1)
    ann.names, ann.unsent = ["Ann", "Cy", "Ben"], [ann.numbered("join", name="Cy", round=1, column=1)]
    for number in range(1, 10):
        ann.correct(number, 3, 7, 5)
    paste(desk, ann.message)
    accept(desk)
    ann.deliver()
    assert not waiting(desk) and totals(desk) == {"Ann": 27, "Ben": 45, "Cy": 63}


@pytest.mark.parametrize("stage", [Stage.SENT_BACK, Stage.DISMISSED])
def test_what_was_done_about_a_message_still_holds_when_its_phone_arrives(desk, ann, stage):
    paste(desk, ann.message)
    inbox.send_back(desk, ann.id, "Hole 2?") if stage is Stage.SENT_BACK else inbox.set_aside(desk, ann.id)
    ann.deliver(4)
    shown = ann.deliver()
    assert ann.submission.stage is stage
    if stage is Stage.SENT_BACK:
        assert shown["note"] == "Hole 2?"
        ann.correct(2, 4, 5)
        ann.deliver()
        assert review(desk).is_clean and review(desk).columns[0].entries[1] == 4


def test_a_message_never_overwrites_what_the_phone_sent(desk, ann):
    ann.deliver(5)
    forged = ann.message._replace(step=400, rounds=([3, 9],) * 9)
    assert outcomes(desk, forged) == [Outcome.DISPUTED]
    assert [(each.round, set(each.entries)) for each in ann.submission.disputes] == [(n, {5, 9}) for n in range(1, 5)]
    assert not review(desk).is_clean
    ann.deliver()
    assert outcomes(desk, forged._replace(step=401)) == [Outcome.CONTRADICTED]
    accept(desk)
    assert totals(desk) == {"Ann": 27, "Ben": 45}


def test_a_false_message_that_was_accepted_comes_back_when_the_phone_hands_in(desk, ann):
    paste(desk, ann.message._replace(step=400, rounds=([3, 9],) * 9))
    accept(desk)
    ann.deliver()
    assert len(review(desk).differences) == 9


def tap(guest, message):
    return guest.post("message", json={"code": code_of(message)}).json


def test_a_tapped_link_is_answered_and_shows_no_secret(desk, ann):
    events.set_secret(desk, True)
    other = Guest(desk)
    told = tap(other, ann.message)
    assert told["totals"] == [["Ann", 27], ["Ben", 45]] and "now in the inbox" in told["told"]
    shown = other.follow(ann)
    assert not (shown["columns"] or shown["mayConfirm"] or shown["free"])
    ann.correct(2, 4, 5)
    assert ann.deliver()["columns"] and not other.sheet["columns"]
    assert tap(other, ann.message._replace(step=11, rounds=([1, 1],) * 9))["totals"] == [["Ann", 9], ["Ben", 9]]
    assert "cut short" in other.post("message", json={"code": code_of(ann.message)[:40]}).json["told"]
    assert other.post("message", json=["code"]).status_code == 400


def test_a_message_does_not_lock_or_change_a_game_under_its_keeper(desk, ann):
    before = ann.deliver(5)
    tap(Guest(desk), ann.message._replace(step=400, names=("Ann", "Ben", "Cy"), rounds=([3, 9, 1],) * 9))
    assert ann.submission.stage is Stage.HANDED_IN and ann.sheet == before


def test_one_phone_cannot_fill_the_inbox_with_messages(desk, ann, monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_SHEETS_EACH", 2)
    other = Guest(desk)
    tones = [tap(other, ann.message._replace(sheet_id=new_id()))["tone"] for _ in range(3)]
    assert tones == ["good", "good", "bad"] and len(desk.inbox) == 2
    ann.deliver()


def test_a_message_keeps_its_day(desk, ann):
    played = (date.today() - timedelta(3)).isoformat()
    paste(desk, ann.message._replace(date=played))
    assert accept(desk).date == played


def test_reading_a_message_gives_no_way_to_keep_its_sheet(desk, ann):
    paste(desk, ann.message)
    before, other = ann.submission, Guest(desk)
    other.id = ann.id
    assert "another phone" in other.refusal("start", game="golf", names=["Ann"], table="", dealer=0, date=ann.day)
    assert other.refusal("take") and other.refusal("confirm", column=0, content="")
    assert "not from the phone" in outcomes(desk, ann.message._replace(keeper="f" * 24, step=99))[0]
    assert ann.submission == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"event_tag": "0" * 12}, "another event"),
        ({"game": "chess"}, "does not play that game"),
        ({"names": ("Ann", "ann")}, "already on this sheet"),
        ({"names": ("Ann", "B" * 61)}, "at most 60"),
        ({"rounds": ([3, 5],) * 8}, "Hole 9 still lacks"),
        ({"rounds": ([3, 5],) * 10}, "not from 1 to 9"),
        ({"rounds": ([3, [5]],) * 9}, "not a score"),
        ({"dealer": 2}, "not from 0 to 1"),
    ],
)
def test_it_meets_the_guards_of_any_phone(desk, ann, change, cause):
    [refusal] = outcomes(desk, ann.message._replace(**change))
    assert cause in refusal and not desk.inbox


def test_the_limits_hold_and_never_stop_the_phone_of_a_game_that_is_in(desk, ann, monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_SHEETS", 1)
    monkeypatch.setattr(limits, "MAX_MESSAGES_ON_A_SHEET", 1)
    _, full, many = outcomes(desk, ann.message, ann.message._replace(sheet_id=new_id()), ann.message._replace(step=12))
    assert "1 sheets waiting" in full and "Too many messages" in many
    ann.deliver()


moves = st.sampled_from(["correct", "write", "paste", "paste there", "deliver", "accept", "accept there", "merge"])


@settings(max_examples=15, phases=[Phase.generate])
@given(st.lists(st.tuples(moves, st.integers(1, 9)), min_size=4, max_size=14))
def test_any_order_on_two_laptops_ends_with_one_game_as_the_phone_has_it(tmp_path_factory, story):
    desk = events.create_event(tmp_path_factory.mktemp("week") / "event.scorekeeper", "Week", "Olga")
    players.add_players(desk, ["Ann", "Ben"])
    other, ann = copy_of(desk), Keeper(desk, GAME)
    written = [ann.message]
    for move, number in story:
        laptop = other if "there" in move else desk
        if move == "correct" and ann.unsent:
            ann.correct(number, ann.rounds[number - 1][0] + 1, 5)
        elif move == "write":
            written.append(ann.message)
        elif "paste" in move:
            assert paste(laptop, written[-number % len(written)])[0].outcome not in (None, Outcome.CONTRADICTED)
        elif move == "deliver" and ann.unsent:
            is_settled = ann.id in desk.inbox and is_accepted(desk.event, ann.submission)
            is_right = totals(desk).get("Ann") == sum(row[0] for row in ann.rounds)
            ann.deliver(number)
            assert not (is_settled and is_right and waiting(desk))
        elif "accept" in move and waiting(laptop) and review(laptop).is_clean:
            accept(laptop)
        elif move == "merge":
            merge_file(desk, other.path)
            merge_file(other, desk.path)
    ann.deliver()
    merge_file(desk, other.path)
    assert len(desk.inbox) == 1 and ann.submission.stage is Stage.HANDED_IN
    assert [list(row) for row in zip(*(c.entries for c in ann.submission.amended), strict=True)] == ann.rounds
    if waiting(desk) and not desk.event.conflicts:
        accept(desk)
    if not desk.event.conflicts:
        assert totals(desk) == {"Ann": sum(row[0] for row in ann.rounds), "Ben": 45}
