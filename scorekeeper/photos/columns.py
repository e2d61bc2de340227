"""What is written in each column. Its strip is read apart only if it holds running totals: people write across it."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from scorekeeper.photos.confidence import Written
from scorekeeper.photos.ink import EMPTY, Look, look_at, marked
from scorekeeper.photos.layout import Box, Layout
from scorekeeper.photos.net import Floats, Net

_EDGE = 5  # points before the strip, in which a digit could be taken for a neighbour's
_AGREEING = 0.25  # the share of a column's pairs of figures that must add up
_BY_CHANCE = 0.5  # pairs, so that one among several is not enough


def _agreeing(scores: Sequence[Look], sums: Sequence[Look]) -> int:
    """Rounds whose running total is the one before with the scores since. A lone 22 would pass in the first."""
    agreeing = so_far = 0
    for row, (score, written) in enumerate(zip(scores, sums, strict=True)):
        so_far += score.number or 0
        if written.number:
            agreeing += bool(row and written.number == so_far and score.number is not None)
            so_far = written.number
    return agreeing


def _has_both(scores: Sequence[Look], strip: Sequence[Look]) -> bool:
    pairs = sum(bool(one.text and other.text) for one, other in zip(scores[1:], strip[1:], strict=True))
    return max(_agreeing(scores, strip), _agreeing(strip, scores)) > _AGREEING * pairs + _BY_CHANCE


def _as_one(whole: Look, score: Look, strip: Look) -> Look:
    """A 0 and a running total would read as that total."""
    return whole._replace(suspect=True) if score.text == "0" and strip.number else whole


class _Spaces:
    def __init__(self, ink: Floats, layout: Layout, hidden: NDArray[np.bool_], net: Net) -> None:
        self._ink, self._layout, self._hidden, self._net = Image.fromarray(ink), layout, hidden, net

    def _looks(self, space: Callable[[int, int], Box], column: int, rows: Sequence[int]) -> dict[int, Look]:
        seen = look_at(self._ink, [space(column, row) for row in rows], self._net) if rows else []
        return {
            row: look._replace(suspect=True) if self._hidden[column, row] else look
            for row, look in zip(rows, seen, strict=True)
        }

    def _reaching_the_strip(self, column: int) -> list[int]:
        strips = (self._layout.strip(column, row) for row in range(self._layout.rounds))
        return marked(self._ink, [box._replace(left=box.left - _EDGE) for box in strips])

    def written(self, column: int) -> Written:
        layout, rounds = self._layout, range(self._layout.rounds)
        [total] = self._looks(layout.cell, column, [layout.rounds]).values()
        reaching = self._reaching_the_strip(column) if layout.has_strips else []
        scores = list(self._looks(layout.score, column, rounds).values())
        nothing = [EMPTY] * layout.rounds
        strip = list((dict(enumerate(nothing)) | self._looks(layout.strip, column, reaching)).values())
        if _has_both(scores, strip) or not any(look.text for look in (*scores, *strip)):
            return Written(scores, strip, total)
        wholes = self._looks(layout.cell, column, reaching)
        figures = [_as_one(wholes[row], scores[row], strip[row]) if row in wholes else scores[row] for row in rounds]
        is_in_the_strip = 2 * sum(bool(look.text) for look in scores) < sum(bool(look.text) for look in strip)
        return Written(nothing, figures, total) if is_in_the_strip else Written(figures, nothing, total)


def written_columns(ink: Floats, layout: Layout, hidden: NDArray[np.bool_], net: Net) -> list[Written]:
    """`hidden` says, by column and row, where something covers the sheet."""
    return list(map(_Spaces(ink, layout, hidden, net).written, range(layout.columns)))
