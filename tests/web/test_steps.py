"""Keeping a sheet from a phone."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.desk.commands import events, inbox, players, seating
from scorekeeper.desk.core import Desk
from scorekeeper.errors import StorageError
from scorekeeper.event.inbox import limits
from scorekeeper.event.inbox.review import Way, review_of
from scorekeeper.event.inbox.submissions import Stage
from scorekeeper.event.sheets.entries import Mark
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


@pytest.mark.parametrize("do", ["round", "name", "join", "dealer", "release", "abandon", "hand_in", "take", "start"])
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
        draft.put(draft.event.details._replace(final=events.Final("Olga", draft.now)))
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
ACTIONS = st.sampled_from(["round", "round", "name", "join", "dealer", "confirm", "hand_in", "start", "erase"])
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
