"""Paper bends, so each cell is moved from where the corner codes put it onto its own printed boxes."""

from typing import NamedTuple

import numpy as np

from scorekeeper.photos.finder import SCALE, pixels
from scorekeeper.photos.layout import Box, Layout
from scorekeeper.photos.net import Floats

_REACH = 13 * SCALE  # the furthest that a cell is looked for
_FROM_NEIGHBOURS = 2 * SCALE  # and the furthest that it may stray from the cells above and below
_RIDGE = 3  # pixels from the middle of a printed line to the paper beside it
_FAINTEST_LINE, _USUAL_LINE = 0.008, 0.06
_FOUND = 0.25  # of the usual strength of this sheet's lines


class Snapped(NamedTuple):
    box: Box  # in pixels of the flat sheet
    found: bool  # False where something hides the printed lines


def _running_ridges(ink: Floats) -> Floats:
    """Running totals, along each row, of how much each pixel looks like a level line. The pen counts no more than
    the pale print does."""
    beside = np.maximum(np.roll(ink, _RIDGE, 0), np.roll(ink, -_RIDGE, 0))
    return np.clip(ink - beside, -_USUAL_LINE / 4, _USUAL_LINE).cumsum(axis=1, dtype=np.float32)


def _line_strength(ridges: Floats, lines: list[float], start: float, end: float) -> Floats:
    """For every shift within reach, the mean strength of these parallel lines."""

    def near(position: float) -> slice:
        return slice(int(position) - _REACH, int(position) + _REACH + 1)

    totals = [ridges[near(line), near(end)] - ridges[near(line), near(start)] for line in lines]
    strength: Floats = np.mean(totals, axis=0) / np.float32(end - start)
    return strength


def _peak(scores: Floats) -> tuple[int, int]:
    return divmod(int(scores.argmax()), len(scores[0]))


def snap_cells(ink: Floats, layout: Layout) -> list[list[Snapped]]:
    """For each column, each row's cell."""
    level, upright = _running_ridges(ink), _running_ridges(ink.T)
    boxes, strengths = [], []
    for column in range(layout.columns):
        cells = [pixels(layout.cell(column, row)) for row in range(layout.rounds + 1)]
        across = [_line_strength(level, [cell.top, cell.bottom], cell.left, cell.right) for cell in cells]
        down = [
            _line_strength(upright, [*(box.left for box in cell.split(layout.digits(row))), cell.right], *cell[1::2]).T
            for row, cell in enumerate(cells)
        ]
        scores = np.add(across, down)
        peaks = np.array([_peak(each) for each in scores])
        for row, cell in enumerate(cells):
            expected = np.median(peaks[max(row - 2, 0) : row + 3], axis=0).astype(int)
            top, left = np.maximum(expected - _FROM_NEIGHBOURS, 0)
            bottom, right = expected + _FROM_NEIGHBOURS + 1
            y, x = np.add(_peak(scores[row, top:bottom, left:right]), (top, left)).tolist()
            boxes.append(cell.moved(x - _REACH, y - _REACH))
            strengths.append(min(across[row][y, x], down[row][y, x]))
    least = max(float(np.percentile(strengths, 75)) * _FOUND, _FAINTEST_LINE)
    snapped = [Snapped(box, bool(strength >= least)) for box, strength in zip(boxes, strengths, strict=True)]
    return [snapped[start : start + layout.rounds + 1] for start in range(0, len(snapped), layout.rounds + 1)]
