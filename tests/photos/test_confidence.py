"""Totals and rules as evidence, on made-up looks."""

from itertools import accumulate, groupby, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.event.records.details import Dash
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.photos.confidence import Rules, Written, weigh
from scorekeeper.photos.ink import Look
from scorekeeper.photos.net import CLASSES, GAP
from scorekeeper.photos.spelling import spellings

ANY_GAME = Rules(lambda _: (0, 99), lambda *_: ())
ONE_OR_SEVEN = {1: 0.8, 7: 0.2}
SCORES = [12, 0, 31, 7, 25, 4, 18, 9]
RUNNING = list(accumulate(SCORES))


def look(cell):
    """A cell is what it plainly holds, or the chance of each thing that it may hold."""
    if isinstance(cell, Look):
        return cell
    return Look({str(text): chance for text, chance in (cell if isinstance(cell, dict) else {cell: 1}).items()})


def written(scores, total="", strip=()):
    return Written(list(map(look, scores)), list(map(look, strip or [""] * len(scores))), look(total))


def column(*cells, rules=ANY_GAME, **more):
    return [cell[:2] for cell in weigh([written(cells, **more)], rules).scores[0]]


def doubtful(cells):
    return [row for row, (_, sure) in enumerate(cells) if not sure]


def test_a_texts_chance_is_that_of_every_path_that_spells_it():
    classes, chances = (1, 7, GAP), np.zeros((1, 4, CLASSES), np.float32)
    chances[0][:, classes] = np.random.default_rng(1).dirichlet([3] * 3, 4)
    expected = {}
    for path in product(classes, repeat=4):
        text = "".join(str(each) for each, _ in groupby(path) if each != GAP)
        expected[text] = expected.get(text, 0) + chances[0, range(4), path].prod()
    assert spellings(chances) == [pytest.approx(expected, rel=1e-4)]


def test_a_sure_cell_is_favoured_by_its_own_handwriting():
    assert column(ONE_OR_SEVEN, 20)[0] == (1, False)
    assert column(ONE_OR_SEVEN, 20, total=21)[0] == (1, True)
    assert column(ONE_OR_SEVEN, 20, total=27)[0] == (7, False)
    assert column(ONE_OR_SEVEN, 20, total=27, strip=[7, 27])[0] == (7, False)
    assert weigh([written([ONE_OR_SEVEN, 20], 27)], ANY_GAME).scores[0][0].others == (1,)


def test_two_doubts_that_could_cancel_stay_doubtful_until_a_running_total_parts_them():
    cells = ONE_OR_SEVEN, {7: 0.8, 1: 0.2}
    assert column(*cells, total=8)[:2] == [(1, False), (7, False)]
    assert column(*cells, total=8, strip=[1, 8])[:2] == [(1, True), (7, True)]


def test_doubtful_cells_are_offered_as_numbers_that_add_up():
    cells = column(*[{1: 0.6, 7: 0.4}] * 3, 20, total=29)
    assert sorted(value for value, _ in cells[:3]) == [1, 1, 7] and doubtful(cells) == [0, 1, 2]


@settings(max_examples=30)
@given(st.lists(st.integers(0, 99), min_size=1, max_size=3), st.integers(-30, 30).filter(bool))
def test_a_column_that_misses_its_total_has_no_sure_cell_that_could_explain_it(scores, miss):
    scores = [40, 3, *scores]
    cells = column(*scores, total=sum(scores) + miss)
    assert [value for value, _ in cells[:-1]] == scores
    assert doubtful(cells) == [*(row for row, score in enumerate(scores) if 0 <= score + miss <= 99), len(scores)]


def test_a_miss_that_no_one_cell_explains_leaves_none_sure():
    assert doubtful(column(2, 5, 6, total=150)) == [0, 1, 2, 3]


def test_a_total_is_not_bent_to_excuse_a_miss():
    assert doubtful(column(33, 20, total={58: 0.9, 53: 0.1})) == [0, 1, 2]


def test_a_slip_in_the_running_totals_puts_only_its_own_round_in_doubt():
    slipped = [total + 10 * (row >= 3) for row, total in enumerate(RUNNING)]
    cells = column(*SCORES, total=slipped[-1], strip=slipped)
    assert [value for value, _ in cells[:-1]] == SCORES and doubtful(cells) == [3]


def test_a_total_may_have_the_penalty_in_it_or_not():
    rules = ANY_GAME._replace(penalties={25})
    assert [doubtful(column(12, 20, total=total, rules=rules)) for total in (32, 57, 42)] == [[], [], [0, 1, 2]]


def test_no_total_fills_an_empty_cell():
    assert column(12, "", 20, total=42)[1] == (None, False)
    assert column(12, "", 20, total=32)[1] == (None, True)
    assert column(12, {"": 0.6, 1: 0.4}, 20)[1] == (None, False)


def test_a_crossing_out_is_doubtful_even_when_the_total_gives_its_number():
    crossed_out, corrected = Look({"": 1}, suspect=True), Look({"15": 1}, suspect=True)
    assert column(crossed_out, 20)[0] == (None, False)
    assert column(corrected, 20, total=35)[0] == (15, False)


@pytest.mark.parametrize("where", ["cells", "strip"])
@pytest.mark.parametrize("no_points", [12, 0, "-"])
@pytest.mark.parametrize("total", ["", RUNNING[-1]])
def test_running_totals_alone_are_recognized_and_give_each_rounds_score(where, no_points, total):
    figures = [12, no_points, *RUNNING[2:]]
    paper = written(figures, total) if where == "cells" else written([""] * 8, total, figures)
    weighed = weigh([paper], ANY_GAME._replace(dash=Dash.ZERO))
    assert weighed.only_running and [cell[:2] for cell in weighed.scores[0][:-1]] == [(each, True) for each in SCORES]


def test_a_doubtful_running_total_puts_both_of_its_rounds_in_doubt():
    assert doubtful(column(*RUNNING[:3], {50: 0.7, 56: 0.3}, *RUNNING[4:])) == [3, 4]


@pytest.mark.parametrize("steady", [1, 3, 6])
def test_a_steady_player_is_not_taken_to_stand_still(steady):
    assert [value for value, _ in column(*[steady] * 9)[:9]] == [steady] * 9


def test_a_few_scores_that_happen_to_rise_are_not_taken_for_running_totals():
    assert not weigh([written([3, 8, 20])], ANY_GAME).only_running
    assert weigh([written([3, 8, 20])], ANY_GAME._replace(said_to_be_running=True)).only_running


@pytest.mark.parametrize(
    ("dash", "read"), [(Dash.ZERO, (0, True)), (Dash.AWAY, (Mark.AWAY, True)), (Dash.ASK, (Mark.UNREADABLE, False))]
)
def test_a_dash_follows_the_events_meaning(dash, read):
    assert column("-", 20, "x", rules=ANY_GAME._replace(dash=dash))[:3] == [read, (20, True), (Mark.AWAY, True)]


def test_a_minus_is_read_only_where_scores_can_be_negative():
    signed = Rules(lambda _: (-9, 99), lambda *_: (), signed=True)
    assert column(-5, 2, total=-3, rules=signed) == [(-5, True), (2, True), (-3, True)]
    assert doubtful(column(-5, 2)) == [0]


def test_large_scores_are_read_and_huge_ones_asked_about():
    assert doubtful(column(*[5000] * 9, 9500, rules=ANY_GAME._replace(span=lambda _: (0, 9999)))) == [9]


def test_the_rules_choose_between_close_readings():
    def beside(other, rules):
        return weigh([written([{0: 0.5, 6: 0.5}]), written([other])], rules).scores[0][0].value

    one_zero = ANY_GAME._replace(one_zero=True)
    assert (beside(0, one_zero), beside(9, one_zero), beside(0, ANY_GAME)) == (6, 0, 0)
    assert column({72: 0.8, 12: 0.2}, rules=ANY_GAME._replace(span=lambda _: (0, 35)))[0] == (12, False)
