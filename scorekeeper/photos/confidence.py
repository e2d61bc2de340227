"""Deciding each cell's number, and whether it is sure, from its look, its column's total and the game's rules.

A total is evidence and not proof: errors cancel, and people add wrongly.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from scorekeeper.photos.ink import Look
from scorekeeper.photos.spelling import Fit, Weights, fit_of

_SURE = 0.992
_SURE_EMPTY = 0.95  # any ink in the middle of a box has made its cell suspect already
_PLAUSIBLE = 0.6  # a number that the handwriting alone makes less likely than this is never sure
_GUESS = 0.7  # a mess is given no number that is less likely than this
_MESSY = 0.25
_EMPTY, _IMPOSSIBLE = 0.1, 0.01
_ZEROS_IN_A_ROUND = (0.2, 1.0, 0.02)  # none, one, more
_SLIPS = {0: 0.9, 1: 0.004, 2: 0.002, 10: 0.006, 20: 0.001, 100: 0.002}  # how far out a total is, either way
_NEAR_SLIP, _ANY_SLIP = 3e-4, 2e-5


class Rules(NamedTuple):
    """Rounds count from 1."""

    span: Callable[[int], tuple[int, int] | None]  # a round's lowest and highest score, if it has them
    at_fault: Callable[[int, Mapping[int, int]], Collection[int]]  # the columns whose scores cannot stand together
    signed: bool = False
    one_zero: bool = False
    adds_up: bool = True


class Verdict(NamedTuple):
    value: int | None  # None is an empty cell, or, when it is not sure, one with no number that can be made out
    sure: bool


def _numbers(size: int) -> Weights:
    return np.fft.ifftshift(np.arange(-size // 2, size // 2, dtype=np.float64))


def _expected(span: tuple[int, int] | None, size: int) -> Weights:
    """Small scores are commoner than large ones, and 0 is the commonest."""
    weights: Weights = 1 / (np.abs(_numbers(size)) + 20)
    weights[0] *= 4
    if span:
        weights[(_numbers(size) < span[0]) | (_numbers(size) > span[1])] *= _IMPOSSIBLE
    return weights / float(weights.sum())


def _slip_spectrum(size: int) -> Weights:
    distance = np.abs(_numbers(size))
    slips = np.where(distance <= 60, _NEAR_SLIP, _ANY_SLIP)
    for far, chance in _SLIPS.items():
        slips[distance == far] = chance
    return np.fft.rfft(slips).real


def _scaled(fit: Fit) -> Fit:
    whole = float(fit.numbers.sum()) + fit.empty
    return fit._replace(numbers=fit.numbers / whole, empty=fit.empty / whole)


def _with_one_zero(row: Sequence[Fit]) -> list[Fit]:
    none, one, more = _ZEROS_IN_A_ROUND
    weighed = []
    for column, fit in enumerate(row):
        zeros = np.minimum([other.numbers[0] for at, other in enumerate(row) if at != column], 1 - 1e-9)
        no_other = float(np.prod(1 - zeros))
        one_other = no_other * float(np.sum(zeros / (1 - zeros)))
        numbers = fit.numbers.copy()
        if_zero = no_other * one + (1 - no_other) * more
        numbers[0] *= if_zero / (no_other * none + one_other * one + (1 - no_other - one_other) * more)
        weighed.append(_scaled(fit._replace(numbers=numbers)))
    return weighed


def _with_total(rounds: Sequence[Fit], total: Fit) -> list[Fit]:
    """Weighs each cell by how well the rest of its column can make up the total. The sum of several uncertain numbers
    is their convolution, which is a product of spectra."""
    size = len(total.numbers)
    slips = _slip_spectrum(size)
    spectra = np.array([np.fft.rfft(fit.numbers) + fit.empty for fit in rounds])
    written = np.fft.rfft(total.numbers) * slips
    weighed = []
    for at, fit in enumerate(rounds):
        others = np.delete(spectra, at, axis=0).prod(axis=0)
        support = np.fft.irfft(written * others.conj()) + total.empty
        weighed.append(_scaled(fit._replace(numbers=fit.numbers * support, empty=fit.empty * support[0])))
    sums = np.fft.irfft(spectra.prod(axis=0) * slips)
    return [*weighed, _scaled(total._replace(numbers=total.numbers * sums))]


def _verdict(look: Look, seen: Fit, weighed: Fit) -> Verdict:
    doubtful = look.suspect or seen.mess > _MESSY
    if seen.empty > 0.5:  # no total can put a number in an empty cell
        return Verdict(None, not doubtful and bool(weighed.empty >= _SURE_EMPTY))
    best = int(weighed.numbers.argmax())
    if seen.mess > 0.5 and weighed.numbers[best] < _GUESS:
        return Verdict(None, False)
    sure = not doubtful and weighed.numbers[best] >= _SURE and seen.numbers[best] >= _PLAUSIBLE
    return Verdict(int(_numbers(len(seen.numbers))[best]), bool(sure))


def weigh(looks: Sequence[Sequence[Look]], rules: Rules) -> list[list[Verdict]]:
    """For each column, each round and then the total."""
    size = 1 << (2 * 10 ** len(looks[0][-1].logits)).bit_length()
    seen = [[_scaled(fit_of(look.logits, rules.signed, size)) for look in column] for column in looks]
    *rows, totals = map(list, zip(*seen, strict=True))
    for at, row in enumerate(rows):
        expected = _expected(rules.span(at + 1), size)
        row = [_scaled(fit._replace(numbers=fit.numbers * expected, empty=fit.empty * _EMPTY)) for fit in row]
        rows[at] = _with_one_zero(row) if rules.one_zero else row
    weighed = [
        _with_total(rounds, total) if rules.adds_up else [*rounds, total]
        for *rounds, total in zip(*rows, totals, strict=True)
    ]
    verdicts = [list(map(_verdict, *column)) for column in zip(looks, seen, weighed, strict=True)]
    for at in range(len(rows)):
        scores = {column: value for column, each in enumerate(verdicts) if (value := each[at].value) is not None}
        for column in rules.at_fault(at + 1, scores):
            verdicts[column][at] = verdicts[column][at]._replace(sure=False)
    return verdicts
