"""Deciding each cell, and whether it is sure, from its look, the running totals, the total and the game's rules."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from scorekeeper.event.records.details import Dash
from scorekeeper.event.sheets.dashes import NoPoints
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.photos.adding import Step, Weights, add_up, last_step, likeliest_path, numbers
from scorekeeper.photos.ink import NUMBER, Look
from scorekeeper.photos.verdicts import NOTHING, Span, Value, Verdict, completed, could_explain_a_miss

_SURE = 0.97
_FAVOURED = 0.5  # what the handwriting alone makes less likely than this is never sure
_GUESS, _WORTH_A_KEY = 0.2, 1e-4  # the least chance of the reading that is offered, and of the others
_ANY_NUMBER, _ANY_IN_A_MESS = 2e-6, 1e-3  # the least that a number can fit
_MARK, _IMPOSSIBLE = 0.02, 0.003  # how usual an empty cell or a mark is, and a score against the rules
_UNUSED = 100  # how much more usual an empty space is where most above and below it are empty
_ZERO = 4  # how much more usual it is than other small scores
_ZEROS_IN_A_ROUND = (0.2, 1.0, 0.02)  # none, one, more
_CLEAR, _TOLD = 5.0, 10.0  # logarithms of the odds on running totals: to be believed, and of an organizer's word
_MOST_SUMS = 1 << 14  # or memory runs short. Larger sums wrap round, and larger numbers are never sure
_DASHES: dict[Dash, Value] = {Dash.ZERO: NoPoints.DASH, Dash.AWAY: Mark.AWAY, Dash.ASK: Mark.UNREADABLE}


class Rules(NamedTuple):
    """Rows count from 0."""

    span: Span
    at_fault: Callable[[int, Mapping[int, int]], Collection[int]]  # the columns whose scores cannot stand together
    signed: bool = False
    one_zero: bool = False
    dash: Dash = Dash.ASK
    penalties: Collection[int] = ()
    said_to_be_running: bool = False


class Written(NamedTuple):
    scores: Sequence[Look]
    strip: Sequence[Look]
    total: Look


class Weighed(NamedTuple):
    """For each column, each round and then the total."""

    scores: list[list[Verdict]]
    running: list[list[Verdict]]
    sums: list[list[int | None]]  # those of `running` that are written
    only_running: bool


class _Seen:
    """What one space may hold, by its handwriting alone. `same` has the values that stand for others there."""

    def __init__(self, look: Look, rules: Rules, size: int, same: Mapping[Value, Value], unused: bool) -> None:
        marks: dict[str, Value] = {"": None, "x": Mark.AWAY, "-": _DASHES[rules.dash]}
        self.chances: dict[Value, float] = defaultdict(float)
        for text, chance in look.texts.items():
            if text in marks or (NUMBER.fullmatch(text) and (rules.signed or text[0] != "-")):
                value = marks[text] if text in marks else int(text)
                self.chances[same.get(value, value)] += chance
        self.suspect, unexplained = look.suspect, max(1 - sum(self.chances.values()), look.suspect / 2)
        self.numbers = np.full(size, _ANY_NUMBER + _ANY_IN_A_MESS * unexplained)
        self.marks: dict[Value, float] = {None: 0}
        for value, chance in self.chances.items():
            if not isinstance(value, int):
                self.marks[value] = _MARK * chance
            elif abs(value) < size // 2:
                self.numbers[value] += chance
        self.is_empty = self.chances[None] > _FAVOURED and not look.suspect
        self.own = max(self.chances, key=self.chances.__getitem__)
        self.marks[None] *= _UNUSED if unused else 1
        self.empty, self.no_points = self.marks[None], sum(fit for mark, fit in self.marks.items() if mark)

    def verdict(self, for_numbers: Weights, for_no_points: float, for_empty: float, agreed: Value = None) -> Verdict:
        numbers_fit = self.numbers * for_numbers
        fits = {mark: fit * (for_no_points if mark else for_empty) for mark, fit in self.marks.items()}
        whole, size = sum(fits.values()) + float(numbers_fit.sum()), len(numbers_fit)
        seen = {value for value in self.chances if isinstance(value, int) and abs(value) < size // 2}
        fits |= {value: numbers_fit[value] for value in {*seen, int(numbers(size)[numbers_fit.argmax()])}}
        # No sum can put a number in an empty cell.
        best, *others = sorted(fits, key=lambda each: (self.is_empty and each is None, fits[each]), reverse=True)
        if isinstance(best, int) and agreed is not None and agreed in others and agreed in seen:
            best, others = agreed, [best, *(each for each in others if each != agreed)]
        others = [each for each in others if fits[each] > _WORTH_A_KEY * whole or self.chances[each] > _WORTH_A_KEY]
        others.sort(key=lambda each: each != self.own)
        if fits[best] < _GUESS * whole and best not in seen and best != self.own:
            return Verdict(None, False, tuple(each for each in (best, *others) if each is not None)[:2])
        sure = fits[best] >= _SURE * whole and self.chances[best] > _FAVOURED and not self.suspect
        return Verdict(best, bool(sure), tuple(others[:2]))


def _expected(span: tuple[int, int], size: int) -> Weights:
    """Small scores are commoner than large ones."""
    weights: Weights = 1 / (np.abs(numbers(size)) + 20)
    weights[(numbers(size) < span[0]) | (numbers(size) > span[1])] *= _IMPOSSIBLE
    return weights / float(weights.sum())


class _Column:
    def __init__(self, written: Written, rules: Rules, expected: Sequence[Weights]) -> None:
        def seen(looks: Sequence[Look], same: Mapping[Value, Value]) -> list[_Seen]:
            unused = len(looks) > 1 and sum(look.texts.get("", 0) for look in looks) > len(looks) / 2
            return [_Seen(look, rules, len(expected[0]), same, unused) for look in looks]

        self._scores = seen(written.scores, {NoPoints.DASH: 0})
        self._sums = seen(written.strip, {} if rules.signed else {0: NoPoints.DASH})
        self._total = seen([written.total], dict.fromkeys([*Mark, NoPoints.DASH]))[0]
        self._rules = rules
        self.weigh(expected)

    def weigh(self, expected: Sequence[Weights]) -> None:
        steps, self._expected = [], expected
        for score, running, usual in zip(self._scores, self._sums, expected, strict=True):
            added = usual * (score.numbers + score.empty)
            added[0] += score.no_points + score.empty * running.is_empty
            steps.append(Step(added, running.numbers + running.empty, running.no_points, not score.is_empty))
        steps.append(last_step(self._total.numbers + self._total.empty, self._rules.penalties))
        self._steps = steps
        self.fit, self._supports = add_up(steps)
        chances = [step.added * support.added for step, support in zip(steps, self._supports, strict=True)]
        self.zeros = [each[0] / each.sum() for each in chances[:-1]]
        for row, (score, running) in enumerate(zip(self._scores, self._sums, strict=True)):
            self.zeros[row] *= score.chances[Mark.AWAY] + running.chances[Mark.AWAY] < _FAVOURED
            self.zeros[row] *= not (score.is_empty and running.is_empty)

    def verdicts(self) -> tuple[list[Verdict], list[Verdict]]:
        """The scores, and the running totals with the total."""
        path = likeliest_path(self._steps, self._supports)
        rows = zip(self._scores, self._sums, self._expected, self._supports, path, strict=False)
        scores = [
            seen.verdict(usual * added, added[0], usual @ added + added[0] * running.is_empty, agreed)
            for seen, running, usual, (added, *_), agreed in rows
        ]
        sums = [
            seen.verdict(reached, standing, reached.sum())
            for seen, (_, reached, standing, _) in zip([*self._sums, self._total], self._supports, strict=True)
        ]
        figures = [each.number for each in sums]
        if isinstance(self._total.own, int) and self._total.chances[self._total.own] > _FAVOURED:
            figures[-1] = self._total.own  # a total that had to be bent to fit is still missed
        numbered = [each.number for each in scores]
        for row in could_explain_a_miss(numbered, figures, self._rules.span, self._rules.penalties):
            if row < len(scores):
                scores[row] = scores[row]._replace(sure=False, only_blamed=scores[row].sure)
            else:  # the total, or the last running total before it
                for at in [at for at, figure in enumerate(figures) if figure is not None][-2:]:
                    sums[at] = sums[at].doubted()
        return scores, sums


def _favouring_zero(usual: Weights) -> Weights:
    """Not while it is open how the sheet is written, or a player who repeats a score would seem to stand still."""
    weighed = usual.copy()
    weighed[0] *= _ZERO
    return weighed / float(weighed.sum())


def _with_one_zero(usual: Weights, others: Sequence[float]) -> Weights:
    """`others` has each other player's chance of a 0."""
    (none, one, more), zeros = _ZEROS_IN_A_ROUND, np.minimum(others, 1 - 1e-9)
    no_other = float(np.prod(1 - zeros))
    one_other = no_other * float(np.sum(zeros / (1 - zeros)))
    weighed = usual.copy()
    if_zero = no_other * one + (1 - no_other) * more
    weighed[0] *= if_zero / (no_other * none + one_other * one + (1 - no_other - one_other) * more)
    return weighed


def _size(sheet: Sequence[Written]) -> int:
    """Room for any sum that the likeliest readings make, either side of 0."""

    def figures(looks: Sequence[Look]) -> list[int]:
        return [abs(look.number or 0) for look in looks]

    most = max(max(sum(figures(each.scores)), *figures([*each.strip, each.total])) for each in sheet)
    return min(1 << (2 * most + 400).bit_length(), _MOST_SUMS)


def _likelier_way(sheet: Sequence[Written], rules: Rules, expected: Sequence[Weights]) -> list[tuple[_Column, bool]]:
    """The cells hold round scores or running totals. With each column, whether it could well be the other way."""
    as_labelled = [_Column(each, rules, expected) for each in sheet]
    swapped = [_Column(Written(each.strip, each.scores, each.total), rules, expected) for each in sheet]
    leads = [other.fit - column.fit for column, other in zip(as_labelled, swapped, strict=True)]
    uses_strip = [any(look.text for look in each.strip) for each in sheet]
    of_the_cells = sum(own for own, so in zip(leads, uses_strip, strict=True) if not so)
    of_the_cells += _TOLD * rules.said_to_be_running
    ways = []
    for column, other, own, so in zip(as_labelled, swapped, leads, uses_strip, strict=True):
        lead = own if so or abs(own) > 2 * _CLEAR else of_the_cells  # a column that cannot tell goes with the rest
        ways.append((other, False) if lead > _CLEAR else (column, min(lead, own) > 1))
    return ways


def weigh(sheet: Sequence[Written], rules: Rules) -> Weighed:
    rounds, size = len(sheet[0].scores), _size(sheet)
    expected = [_expected(rules.span(row), size) for row in range(rounds)]
    ways = _likelier_way(sheet, rules, expected)
    zeros, weighed, spare_sums = np.array([column.zeros for column, _ in ways]), Weighed([], [], [], False), 0
    expected = list(map(_favouring_zero, expected))
    for at, (column, in_doubt) in enumerate(ways):
        others = np.delete(zeros, at, axis=0).T
        column.weigh(list(map(_with_one_zero, expected, others)) if rules.one_zero else expected)
        scores, (*sums, total) = column.verdicts()
        pairs = list(completed(scores, sums))
        for part, cells in zip((weighed.scores, weighed.running), zip(*pairs, strict=True), strict=True):
            part.append([*(cell.doubted() if in_doubt and cell != NOTHING else cell for cell in cells), total])
        weighed.sums.append([each.number for each in sums])
        spare_sums += sum(-1 if score.number else bool(each.number) for score, each in zip(scores, sums, strict=True))
    for row in range(rounds):
        played = {at: number for at, each in enumerate(weighed.scores) if (number := each[row].number) is not None}
        faulty = {*rules.at_fault(row, played)}
        for at, (scores, running) in enumerate(zip(weighed.scores, weighed.running, strict=True)):
            if at in faulty or scores[row].value is Mark.UNREADABLE:
                scores[row], running[row] = scores[row].doubted(), running[row].doubted()
            if at in faulty and row:
                running[row - 1] = running[row - 1].doubted()
    return weighed._replace(only_running=spare_sums > 0)
