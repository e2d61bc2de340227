"""From what each digit box looks like to how well each number fits the cell."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scorekeeper.photos.net import BLANK, DASH, MESS, Floats

Weights = NDArray[np.float64]  # one for each number; a negative number counts back from the end

_ANYTHING = 3e-5  # the chance that a box holds something quite other than it seems to
_GAP, _LEADING_ZERO = 0.05, 0.1  # how often people write 1_2 and 07, against 12 and 7


class Fit(NamedTuple):
    numbers: Weights
    empty: float
    mess: float  # the chance that something here is no part of a number


@cache
def _spellings(boxes: int, signed: bool) -> tuple[NDArray[np.intp], NDArray[np.intp], Weights]:
    """Every way to write a number in the boxes: the class in each box, the number, and how usual that way is."""
    letters = {**{digit: str(digit) for digit in range(10)}, BLANK: " "} | ({DASH: "-"} if signed else {})
    classes, numbers, usual = [], [], []
    for spelling in product(letters, repeat=boxes):
        written = "".join(letters[each] for each in spelling).strip()
        text = written.replace(" ", "")
        if (digits := text.removeprefix("-")).isdigit():
            classes.append(spelling)
            numbers.append(int(text))
            usual.append((_GAP if " " in written else 1) * (_LEADING_ZERO if digits != str(int(digits)) else 1))
    return np.array(classes), np.array(numbers), np.array(usual, float)


def fit_of(logits: Floats, signed: bool, size: int) -> Fit:
    chances = np.exp((logits - logits.max(axis=1, keepdims=True)).astype(float))
    chances /= chances.sum(axis=1, keepdims=True)
    mess = chances[:, MESS] + (0 if signed else chances[:, DASH])
    chances += mess[:, None] / (BLANK + 1) + _ANYTHING  # anything may lie under a crossing-out
    classes, numbers, usual = _spellings(len(logits), signed)
    fits = chances[np.arange(len(logits)), classes].prod(axis=1)
    empty = float(chances[:, BLANK].prod())
    no_number = 1 - float(fits.sum()) - empty  # such as a dash alone
    by_number = np.bincount(numbers % size, fits * usual, size).astype(float)
    return Fit(by_number, empty, max(float(mess.max()), no_number))
