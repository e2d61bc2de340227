"""One exact pass down a column and back, over every sum that the player might have reached.

A sum is evidence and not proof: at each step the player may have slipped, and carried the slip on.
Arrays have a weight for each whole number, with the negative ones at the end.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.fft import irfft, rfft
from numpy.typing import NDArray

Weights = NDArray[np.float64]

_SLIP = 0.012  # the chance of one, at each step
_USUAL_SLIPS = {1: 0.1, 2: 0.04, 10: 0.14, 20: 0.03, 100: 0.04}  # their shares, each way
_NEAR_SLIP, _ANY_SLIP, _NEAR = 2e-3, 1e-4, 60
_ROUNDING = 1e-15  # below this, a Fourier transform gives only noise


class Step(NamedTuple):
    added: Weights  # how well each score fits
    reached: Weights  # and each running total
    standing: float  # or a mark in its place that says that it did not move
    can_slip: bool


class Support(NamedTuple):
    """What all the rest of the column says for each part of a step."""

    added: Weights
    reached: Weights
    standing: float
    onward: Weights  # what the steps below say for each sum


def numbers(size: int) -> NDArray[np.int64]:
    return np.fft.ifftshift(np.arange(-size // 2, size // 2))


@cache
def _slips(size: int) -> Weights:
    distance = np.abs(numbers(size))
    slips = np.where(distance <= _NEAR, _NEAR_SLIP, _ANY_SLIP)
    for far, share in _USUAL_SLIPS.items():
        slips[distance == far] = share
    slips *= _SLIP / slips.sum()
    slips[0] += 1 - _SLIP
    return slips


@cache
def _slip_spectrum(size: int, *, can_slip: bool) -> Weights:
    """The spectrum of the sum of two uncertain numbers is the product of theirs."""
    return rfft(_slips(size)).real if can_slip else np.ones(1)


def _weights(spectrum: NDArray[np.complex128]) -> Weights:
    weights = irfft(spectrum)
    floored: Weights = np.maximum(weights, weights.max() * _ROUNDING)
    return floored


def last_step(total: Weights, penalties: Collection[int]) -> Step:
    """The total may have a penalty in it, or not."""
    added = np.zeros_like(total)
    added[[0, *(points % len(total) for points in penalties)]] = 1
    return Step(added, total, 0, can_slip=True)


def add_up(steps: Sequence[Step]) -> tuple[float, list[Support]]:
    """The logarithm of how well the whole column fits, and the support for each step."""
    size = len(steps[0].added)
    sums, fit, passed = np.eye(1, size)[0], 0.0, []
    for step in steps:
        slips = _slip_spectrum(size, can_slip=step.can_slip)
        before, added = rfft(sums) * slips, rfft(step.added)
        arriving = _weights(before * added)
        passed.append((sums, before, added * slips, arriving))
        sums = arriving * step.reached + sums * step.added[0] * step.standing
        fit += float(np.log(sums.sum()))
        sums /= sums.sum()
    rest, supports = np.ones(size), []
    for step, (sums, before, added, arriving) in zip(reversed(steps), reversed(passed), strict=True):
        after, unmoved = rfft(step.reached * rest), float(sums @ rest)
        for_scores = _weights(after * before.conj())
        for_scores[0] += step.standing * unmoved
        supports.append(Support(for_scores, arriving * rest, step.added[0] * unmoved, rest))
        rest = _weights(after * added.conj()) + rest * step.added[0] * step.standing
        rest /= rest.max()
    return fit, supports[::-1]


def likeliest_path(steps: Sequence[Step], supports: Sequence[Support]) -> Iterator[int]:
    """Scores that agree with one another. Each one's own likeliest number need not add up with the rest."""
    size, so_far = len(steps[0].added), 0
    for step, support in zip(steps, supports, strict=True):
        reached = step.reached * support.onward
        fits = step.added * np.roll(_weights(rfft(reached) * _slip_spectrum(size, can_slip=step.can_slip)), -so_far)
        if step.added[0] * step.standing * support.onward[so_far] > fits.max():
            yield 0
            continue
        yield (score := int(numbers(size)[fits.argmax()]))
        so_far = int((reached * np.roll(_slips(size), so_far + score)).argmax())
