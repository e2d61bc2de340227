"""Keeping a sheet from a phone."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.desk.commands import events, inbox, players, seating
from scorekeeper.desk.core import Desk
from scorekeeper.errors import StorageError
from scorekeeper.event.games.game import RUMMY
from scorekeeper.event.inbox import limits
from scorekeeper.event.inbox.review import Way, review_of
from scorekeeper.event.inbox.submissions import Column, Stage
from scorekeeper.event.records.details import Final
from scorekeeper.event.sheets.entries import Mark, to_plain
from scorekeeper.event.sheets.sheet import Status
from scorekeeper.rules.rummy.round_check import round_faults
from tests.support import player_id
from tests.web.guests import Guest


@pytest.fixture
def ann(desk):
    players.add_players(desk, ["Ann", "Ben", "Cy"])
    guest = Guest(desk, "Ann")
    guest.start("rummy", ["Ann", "Ben"])
    return guest


@pytest.fixture
def ben(desk, ann):
    guest = Guest(desk, "Ben")
    guest.follow(ann)
    return guest


def rounds(guest, how_many=2):
    return [column["entries"][:how_many] for column in guest.sheet["columns"]]


def test_a_round_is_on_disk_when_it_is_acknowledged_and_counts_for_nothing(desk, ann):
    undo = desk.next_undo
    assert ann.step("round", round=1, entries=[0, [1, 13, 0]])["done"] == 2
    reopened = Desk(desk.path, "Olga")
    assert reopened.inbox[ann.id] == ann.submission and rounds(ann) == [[0, None], [[1, 13, 0], None]]
    assert not reopened.event.sheets and desk.next_undo == undo


def test_a_request_that_comes_again_or_late_changes_nothing(ann):
    first = ann.numbered("round", round=1, entries=[0, 10])
    ann.send(first)
    ann.step("round", round=1, entries=[0, 12])
    stored = ann.submission
    assert ann.send(first)["done"] == 3 and ann.submission == stored and rounds(ann, 1) == [[0], [12]]


def test_no_step_is_taken_after_a_gap(ann):
    answer = ann.send({"n": 4, "do": "round", "round": 3, "entries": [0, 5]}, after=3)
    assert (answer["done"], answer["refused"], rounds(ann, 3)[0]) == (1, None, [None] * 3)


def test_the_rules_explain_an_impossible_round_and_name_the_dealers(ann):
    sheet = ann.step("round", round=2, entries=[0, 0])["sheet"]
    [problem] = sheet["problems"]
    assert (problem["round"], problem["columns"]) == (2, [0, 1]) and "Only one player" in problem["message"]
    assert sheet["dealers"][:3] == [0, 1, 0]
    assert ann.step("dealer", column=1)["sheet"]["dealers"][:3] == [1, 0, 1]
    assert sheet["game"]["rounds"][4]["values"] == [15, 1, 2, 3, 4, 15, 6, 7, 8, 9, 10, 10, 10, 10]


@pytest.mark.parametrize(
    "do", ["round", "name", "join", "remove", "dealer", "release", "abandon", "hand_in", "take", "start"]
)
def test_only_the_keeper_can_change_a_sheet(ann, ben, do):
    stored = ann.submission
    fields = {"round": 1, "entries": [1, 2], "column": 1, "name": "Cy", "game": "golf", "names": ["Cy"], "dealer": 0}
    assert ben.refusal(do, table="", **fields) == "Ann's phone is keeping this score now."
    assert ann.submission == stored and stored.keeper not in str(ben.get(f"sheets/{ann.id}").json)


def test_handing_over_moves_the_right_to_write_and_a_repeat_does_not_take_it_back(ann, ben):
    release = ann.numbered("release")
    ann.send(release)
    assert ben.sheet["free"] and ben.step("take")["sheet"]["keeping"]
    assert not ann.send(release)["refused"] and not ben.refusal("round", round=1, entries=[5, 0])
    assert ann.refusal("round", round=1, entries=[9, 9]) == "Ben's phone is keeping this score now."
    assert rounds(ann, 1) == [[5], [0]]


def test_rounds_of_a_displaced_keeper_are_refused_and_never_taken_as_done(desk, ann, ben):
    inbox.release(desk, ann.id)
    ben.step("take")
    for number in range(1, 5):
        ben.step("round", round=number, entries=[5, 0])
    answer = ann.step("round", round=1, entries=[7, 0])
    assert (answer["done"], answer["refused"]["n"]) == (1, 2)


def test_a_sheet_is_handed_in_whole_and_is_then_locked_until_sent_back(desk, ann):
    assert ann.refusal("hand_in") == "Round 1 still lacks a score."
    ann.play("golf", {"Ann": 40})
    assert "locked" in ann.refusal("round", round=1, entries=[1])
    inbox.send_back(desk, ann.id, "Hole 1 <b>?")
    assert ann.sheet["note"] == "Hole 1 <b>?" and not ann.refusal("round", round=1, entries=[1])
    assert not ann.refusal("hand_in") and (ann.submission.stage, ann.submission.note) == (Stage.HANDED_IN, "")
    inbox.accept(desk, review_of(desk.results, ann.submission), Way.NEW)
    assert "accepted" in ann.refusal("round", round=1, entries=[2]) and "Golf sheet 1" in ann.sheet["status"]


def test_a_confirmation_is_of_the_scores_that_were_seen(ann, ben):
    ann.play("golf", {"Ann": 40, "Ben": 50}, hand_in=False)
    seen = ben.follow(ann)["content"]
    assert "did not keep" in ann.refusal("confirm", column=1, content=seen)
    assert ben.step("confirm", column=1, content=seen)["sheet"]["columns"][1]["confirmed"]
    assert "once" in ben.refusal("confirm", column=0, content=seen)
    ann.step("round", round=1, entries=[1, 30])
    assert not ann.submission.confirmed and "changed" in ben.refusal("confirm", column=1, content=seen)


def test_a_name_that_is_not_listed_adds_no_player_and_a_latecomer_was_away(desk, ann):
    ann.step("round", round=1, entries=[0, 5])
    sheet = ann.step("join", name=" <i>Dee ", round=2)["sheet"]
    assert [(c["name"], c["listed"]) for c in sheet["columns"]] == [("Ann", True), ("Ben", True), ("<i>Dee", False)]
    assert ann.submission.columns[2].entries[:2] == (Mark.AWAY, None) and len(desk.event.players) == 3
    assert ann.refusal("name", column=2, name="ben") == "Ben is already on this sheet."
    assert ann.step("name", column=2, name="cy")["sheet"]["columns"][2]["name"] == "Cy"


def test_a_joiner_sits_where_the_phone_says_and_a_slip_is_taken_off_whole(ann):
    ann.step("round", round=1, entries=[0, 5])
    table = [("Ann", [0, None]), ("Ben", [5, None])]

    @settings(max_examples=25)
    @given(st.integers(0, 11), st.sampled_from(["Cy", "Dee", "Eve", "Flo"]))
    def move(place, name):
        names = [each for each, _ in table]
        if name in names:
            assert not ann.refusal("remove", column=names.index(name))
            del table[names.index(name)]
        else:
            table.insert(at := place % (len(table) + 1), (name, ["x", None]))
            assert not ann.refusal("join", column=at, name=name, round=2)
        sheet = ann.submission
        assert [(each.name, [*map(to_plain, each.entries[:2])]) for each in sheet.amended] == table
        assert sheet.columns[sheet.first_dealer].name == "Ann"

    move()


def test_a_column_that_was_taken_off_comes_back_blank_and_a_game_keeps_enough_players(ann):
    assert ann.refusal("remove", column=0) == "Rummy needs 2 players."
    ann.step("join", name="Cy", round=1)
    ann.step("round", round=1, entries=[0, 5, 7])
    ann.step("remove", column=2)
    ann.step("join", name="Cy", round=1)
    assert rounds(ann, 1) == [[0], [5], [None]]


def test_nobody_agrees_for_another_player_or_to_a_score_that_they_kept(desk, ann, ben):
    ann.play("golf", {"Ann": 40, "Ben": 50, "Cy": 60}, hand_in=False)
    content, unnamed = ben.follow(ann)["content"], Guest(desk)
    assert [column["mayAgree"] for column in unnamed.follow(ann)["columns"]] == [False, True, True]
    assert "Only Cy" in ben.refusal("confirm", column=2, content=content)
    assert not ben.refusal("confirm", column=1, content=content) and not ben.refusal("disagree")
    assert not ann.submission.confirmed and not ben.refusal("confirm", column=1, content=content)
    ann.step("release")
    assert "did not keep" in ann.refusal("confirm", column=0, content=content)
    ben.step("take")
    assert not ann.submission.confirmed


def test_a_follower_can_still_agree_once_a_secret_game_is_handed_in(desk, ann, ben):
    events.set_secret(desk, True)
    ann.play("golf", {"Ann": 40, "Ben": 50}, hand_in=False)
    assert ben.follow(ann)["mustFollow"] and not ben.step("follow")["sheet"]["mustFollow"]
    ann.step("hand_in")
    assert not ben.refusal("confirm", column=1, content=ben.sheet["content"]) and ann.submission.confirmed
    late = Guest(desk)
    late.follow(ann)
    assert all(late.refusal(do) for do in ("follow", "ask", "disagree")) and not late.sheet["columns"]


@pytest.mark.parametrize(("days", "kept"), [(-3, True), (1, True), (2, False), (-400, False)])
def test_a_game_keeps_the_day_of_play_if_that_can_be_right(ann, days, kept):
    ann.id, played = "0" * 16, date.today() + timedelta(days)
    ann.step("start", game="golf", names=["Ann"], table="", dealer=0, date=played.isoformat())
    assert ann.submission.date == (played if kept else date.today()).isoformat()


def test_an_impossible_game_comes_back_once_unless_the_table_insists(ann):
    ann.play("golf", {"Ann": [99, *[1] * 8]}, hand_in=False)
    assert ann.step("hand_in")["sheet"]["open"] and ann.sheet["fate"]["side"] == "Sent back"
    assert ann.step("hand_in")["sheet"]["fate"]["side"] == "Waiting"
    ann.play("golf", {"Ann": [99, *[1] * 8]}, hand_in=False)
    assert ann.step("hand_in", insist=True)["sheet"]["delivered"]


@pytest.mark.parametrize("rules", [{}, {"wild_points": "0"}, {"wild_points": "50", "cards_dealt": "5"}])
def test_the_tables_that_a_phone_keeps_agree_with_the_laptops_check(desk, ann, rules):
    events.set_house_rules(desk, rules)
    for number, table in enumerate(ann.get("setup").json["games"][0]["rounds"], 1):
        round_, (lowest, highest) = desk.event.house.of(RUMMY).round(number), table["span"]
        allowed = set(range(lowest, highest + 1)) - set(table["gaps"])
        assert allowed == {score for score in range(-1, 400) if not round_faults(round_, {0: score})}
        assert ("zeros" in table and table["zeros"]["most"] == 1) == bool(round_faults(round_, {0: 0, 1: 0}))


def test_a_guest_is_told_what_became_of_a_game(desk, ann):
    def told():
        [row] = [each for each in ann.get("setup").json["sent"] if each["link"].endswith(ann.id)]
        return row["side"], *row["notes"]

    sent = ann.play("golf", {"Ann": [4] * 9, "Ben": [5] * 9})
    assert told() == ("Waiting",)
    inbox.set_aside(desk, ann.id)
    assert told() == ("Set aside",)
    inbox.bring_back(desk, ann.id)
    inbox.amend(desk, sent, 1, Column(player_id(desk, "Cy"), "Cy", (7, *[5] * 8)))
    sheet = inbox.accept(desk, review_of(desk.results, ann.submission), Way.NEW)
    side, corrected, totals, *changes = told()
    assert (side, corrected) == ("Accepted", "The organizers corrected it.")
    assert changes == ["Ben is now Cy.", "Hole 1, Cy: 5 is now 7."] and totals.endswith("Cy 47.")
    events.set_secret(desk, True)
    assert told() == ("Accepted", "The organizers corrected it.", "The details are secret for now.")
    with desk.change() as draft:
        draft.put(sheet._replace(status=Status.VOID))
    assert told() == ("Not counted", "The organizers have marked it “Void”.")


def test_a_second_game_on_one_phone_is_no_rival(ann):
    assert ann.start("rummy", ["Ann", "Ben"])["sheet"]["rivals"] == []


def test_a_player_who_left_cannot_win_with_a_part_game(ann):
    ann.play("golf", {"Ann": 60, "Ben": 70, "Cy": [1, *"x" * 8]})
    assert (ann.sheet["winners"], ann.sheet["asides"]) == ([0], ["", "", "part game"])


def test_two_phones_that_start_one_table_are_told_of_each_other(desk, ann, ben):
    assert ann.sheet["rivals"] == []
    ben.start("rummy", ["Ben", "Ann"])
    assert [rival["id"] for rival in ann.sheet["rivals"]] == [ben.id]
    assert ben.sheet["rivals"][0]["text"].startswith("Ann's phone is also keeping")
    ben.step("abandon")
    assert ann.sheet["rivals"] == []
    seating.make_tables(desk, "golf", {1: [[player_id(desk, "Ann"), player_id(desk, "Cy")]]})
    [table] = ann.get("setup").json["tables"]
    ann.start("golf", table["names"], table["id"])
    assert ben.get("setup").json["tables"][0]["kept"]["id"] == ann.id
    assert ben.start("golf", ["Cy"], table["id"])["sheet"]["rivals"][0]["id"] == ann.id


def test_too_many_waiting_sheets_is_trouble_that_passes(desk, ann, ben, monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_SHEETS_EACH", 1)
    monkeypatch.setattr(limits, "MAX_OPEN_SHEETS", 2)
    first = ann.id
    assert "This phone has 1" in ann.start("golf", ["Ann"])["trouble"]
    assert ben.start("golf", ["Ben"])["done"]
    assert "organizers have 2" in Guest(desk).start("golf", ["Cy"])["trouble"]
    inbox.set_aside(desk, first)
    assert ann.start("golf", ["Ann"])["done"]


def test_no_game_starts_in_a_final_event(desk, ann):
    with desk.change() as draft:
        draft.put(draft.event.details._replace(final=Final("Olga", draft.now)))
    assert "final" in ann.start("golf", ["Ann"])["refused"]["reason"] and ann.id not in desk.inbox


def test_a_laptop_that_cannot_save_acknowledges_nothing_and_names_no_file(desk, ann, monkeypatch):
    def full(*_):
        raise StorageError(f"{desk.path} is on a full disk")

    monkeypatch.setattr(desk, "submit", full)
    answer = ann.step("round", round=1, entries=[0, 5])
    assert "done" not in answer and answer["trouble"] == "The laptop cannot save just now. Tell the organizers."


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"\xff", b"[" * 20_000, b'{"steps": [1]}', b'{"steps": []}', b'{"after": 0, "steps": [{"n": true}]}'],
)
def test_a_body_that_is_no_list_of_steps_is_refused(ann, body):
    assert ann.post(f"sheets/{ann.id}", data=body).status_code == 400


ODD = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 15)
    | st.integers()
    | st.floats()
    | st.sampled_from(["x", "Cy", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=5,
)
ACTIONS = st.sampled_from(
    ["round", "round", "name", "join", "remove", "dealer", "confirm", "hand_in", "start", "erase"]
)
SOUND = {"round": 2, "entries": [4, [1, 0]], "column": 1, "name": "Cy", "content": ""}
SPOILT = st.dictionaries(st.sampled_from(list(SOUND)), ODD | st.text() | st.lists(ODD, min_size=2), max_size=2)


def test_whatever_a_keeper_sends_the_file_opens_again_the_same(desk, ann, monkeypatch):
    monkeypatch.setattr(ann.client.application._by_phone, "take", lambda _: True)

    @settings(max_examples=150)
    @given(ACTIONS, SPOILT)
    def send(do, fields):
        answer = ann.step(do, **SOUND | fields)
        assert (answer["done"] == ann.count) != bool(answer["refused"])

    send()
    assert Desk(desk.path, "Olga").inbox == desk.inbox and len(ann.submission.steps) > 5
