"""Totals and rules as evidence, on made-up looks."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.photos.confidence import Rules, weigh
from scorekeeper.photos.ink import Look
from scorekeeper.photos.layout import Box
from scorekeeper.photos.net import BLANK, CLASSES, DASH, MESS

ANY_GAME = Rules(lambda _: (0, 99), lambda *_: ())
MARKS = {" ": BLANK, "-": DASH, "#": MESS}


def look(*boxes):
    """A box is what it plainly holds, or the chance of each thing that it may hold."""
    logits = np.full((len(boxes), CLASSES), -10, np.float32)
    for scores, box in zip(logits, boxes, strict=True):
        for mark, chance in (box if isinstance(box, dict) else {box: 1}).items():
            scores[MARKS[mark] if mark in MARKS else int(mark)] = np.log(chance)
    return Look(Box(0, 0, 1, 1), logits, False)


def column(*cells, rules=ANY_GAME):
    return weigh([[look(*cell) for cell in cells]], rules)[0]


ONE_OR_SEVEN = (" ", {"1": 0.8, "7": 0.2})


def test_a_total_settles_a_doubt_only_in_the_handwritings_favour():
    assert column(ONE_OR_SEVEN, "20", "   ")[0] == (1, False)
    assert column(ONE_OR_SEVEN, "20", " 21")[0] == (1, True)
    assert column(ONE_OR_SEVEN, "20", " 27")[0] == (7, False)


def test_two_doubts_that_could_cancel_stay_doubtful():
    first, second, _ = column(ONE_OR_SEVEN, (" ", {"7": 0.8, "1": 0.2}), "  8")
    assert (first, second) == ((1, False), (7, False))


def test_a_wrong_total_changes_no_plain_score_and_fills_no_empty_cell():
    assert [cell.value for cell in column("12", "  ", "20", " 42")] == [12, None, 20, 42]


def test_a_crossing_out_is_doubtful_even_when_the_total_gives_its_number():
    assert column("##", "20", " 35")[0] == (15, False)
    assert column("##", "20", "   ")[0] == column(" -", "20", "   ")[0] == (None, False)


def test_a_dash_is_a_minus_only_where_scores_can_be_negative():
    signed = Rules(lambda _: (-9, 99), lambda *_: (), signed=True)
    assert column("-5", " 2", " -3", rules=signed) == [(-5, True), (2, True), (-3, True)]
    assert not column("-5", " 2", "   ")[0].sure
    assert column(" -", " 2", "   ", rules=signed)[0] == (None, False)


def test_the_rules_choose_between_close_readings():
    def beside(other, rules):
        cells = (" ", {"0": 0.5, "6": 0.5}), other
        return weigh([[look(*cell), look(*"  ")] for cell in cells], rules)[0][0].value

    one_zero = ANY_GAME._replace(one_zero=True)
    assert (beside(" 0", one_zero), beside(" 9", one_zero), beside(" 0", ANY_GAME)) == (6, 0, 0)
    assert column(({"7": 0.8, "1": 0.2}, "2"), "   ", rules=ANY_GAME._replace(span=lambda _: (0, 35)))[0].value == 12


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 99), st.sampled_from(["<3", "^3", ">3", "02"])), min_size=1, max_size=9))
def test_plain_numbers_are_read_wherever_they_stand_in_their_boxes(cells):
    numbers = [number for number, _ in cells]
    texts = [f"{number:{style}}".rjust(3) for number, style in cells]
    assert [cell.value for cell in column(*texts, f"{sum(numbers):3}")] == [*numbers, sum(numbers)]
