import json

import pytest
from hypothesis import given

from scorekeeper.errors import UnreadableError
from scorekeeper.rules.cards import codes
from scorekeeper.rules.golf import play as golf
from scorekeeper.rules.golf.solver import best_line
from tests.fuzzing import edits, mutated
from tests.support import CASES

DEALS = [json.loads(line) for line in (CASES / "golf-deals.jsonl").read_text().splitlines()]
FIRST = DEALS[0]["deal"]


@pytest.mark.parametrize(("wrap", "key"), [(True, "best"), (False, "best_no_wrap")])
def test_best_scores_match_and_their_lines_replay(wrap, key):
    assert len(DEALS) == 60
    for case in DEALS:
        deal = golf.parse_deal(case["deal"])
        line = best_line(deal, wrap)
        played = golf.replay(deal, line.moves, wrap)
        assert (line.score, played.score, played.fault, played.finished) == (case[key], case[key], "", True)


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ("6d 5c Js", "Move 3 is not allowed: J♠ is not one rank above or below 5♣."),
        ("8c", "Move 1 is not allowed: 8♣ is covered by 6♦."),
        ("6d 6d", "Move 2 is not allowed: 6♦ is not in the columns."),
        ("draw " * 17, "Move 17 is not allowed: the draw pile is empty."),
    ],
)
def test_replay_names_the_first_illegal_move(moves, fault):
    assert golf.replay(golf.parse_deal(FIRST), golf.parse_moves(moves), True).fault == fault


def test_king_and_ace_follow_the_house_rule():
    deal, moves = golf.parse_deal(FIRST), golf.parse_moves("6d 5c draw draw Ad")
    assert golf.replay(deal, moves, True).score == 32
    assert "not neighbours" in golf.replay(deal, moves, False).fault
    assert golf.replay(deal, golf.parse_moves("draw draw Qc"), False).fault == ""


def test_a_numbered_deal_never_changes():
    assert codes(golf.numbered_deal(1).columns[0]) == "Ah 2d 5c 7h 3s"
    assert golf.numbered_deal(2) != golf.numbered_deal(1) == golf.parse_deal(golf.deal_text(golf.numbered_deal(1)))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("3D", "7H", "repeats 7♥ and lacks 3♦"),
        ("3D", "ZZ", "Line 3"),
        ("3D ", "", "Column 1 has 4"),
        ("3D", "JK", "without jokers"),
        ("Talon: 2S", "Talon:", "not 15"),
    ],
)
def test_a_bad_deal_names_its_fault(old, new, complaint):
    with pytest.raises(UnreadableError, match=complaint):
        golf.parse_deal(FIRST.replace(old, new))


@given(edits)
def test_damaged_deals(changes):
    text = mutated(golf.deal_text(golf.numbered_deal(3)).encode(), changes).decode("utf-8", "replace")
    try:
        deal = golf.parse_deal(text)
    except UnreadableError as refusal:
        assert str(refusal).endswith(".")
    else:
        assert deal.score == 35 and golf.parse_deal(golf.deal_text(deal)) == deal
