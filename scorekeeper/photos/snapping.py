"""Paper bends, so each cell is moved from where the corner codes put it onto its own printed boxes."""

from typing import NamedTuple

import numpy as np

from scorekeeper.photos.finder import SCALE, pixels
from scorekeeper.photos.layout import Box, Layout
from scorekeeper.photos.net import Floats

_REACH = 16 * SCALE  # the furthest that a cell is looked for
_FROM_NEIGHBOURS = 5 * SCALE  # and the furthest that it may stray from the cells above and below
_BETWEEN_COLUMNS = 0.16  # of their width: two cells further out of step than this cannot both be right
_BENDS = (0, -0.03, 0.03, -0.06, 0.06, -0.1, 0.1)  # how much a cell may slope, or be stretched
_RIDGE = 4  # pixels from the middle of a printed line to the paper beside it
_FAINTEST_LINE, _USUAL_LINE = 0.008, 0.06
_FOUND = 0.25  # of the usual strength of this sheet's lines


class Snapped(NamedTuple):
    """In pixels of the flat sheet."""

    box: Box
    digits: list[Box]
    found: bool  # False where something hides the printed lines


class _Line(NamedTuple):
    position: float
    start: float
    end: float
    lever: float  # how far it is to the right of the cell's middle


def _running_ridges(ink: Floats) -> Floats:
    """Running totals, along each row, of how much each pixel looks like a level line. The pen counts no more than
    the pale print does."""
    beside = np.maximum(np.roll(ink, _RIDGE, 0), np.roll(ink, -_RIDGE, 0))
    return np.clip(ink - beside, -_USUAL_LINE / 4, _USUAL_LINE).cumsum(axis=1, dtype=np.float32)


def _strengths(ridges: Floats, lines: list[_Line]) -> Floats:
    """For every bend, and every shift within reach, the mean strength of these parallel lines."""

    def near(position: float) -> slice:
        return slice(int(position) - _REACH, int(position) + _REACH + 1)

    totals = np.zeros((len(_BENDS), 2 * _REACH + 1, 2 * _REACH + 1), np.float32)
    for total, bend in zip(totals, _BENDS, strict=True):
        for line in lines:
            rows = near(line.position + bend * line.lever)
            total += ridges[rows, near(line.end)] - ridges[rows, near(line.start)]
    totals /= sum(line.end - line.start for line in lines)
    return totals


class _Search:
    """How well one cell's printed lines fit the picture, wherever they are put."""

    def __init__(self, level: Floats, upright: Floats, cell: Box, digits: int) -> None:
        self._cell, self._boxes, middle = cell, cell.split(digits), cell.middle[0]
        edges = [_Line(y, b.left, b.right, b.middle[0] - middle) for b in self._boxes for y in (b.top, b.bottom)]
        sides = [_Line(x, cell.top, cell.bottom, x - middle) for x in (*(b.left for b in self._boxes), cell.right)]
        self._level, self._upright = _strengths(level, edges), _strengths(upright, sides).swapaxes(1, 2)
        self._scores = self._level.max(axis=0) + self._upright.max(axis=0)

    def best(self, near: tuple[int, int], within: int) -> tuple[int, int]:
        top, left = (max(each - within, 0) for each in near)
        scores = self._scores[top : near[0] + within + 1, left : near[1] + within + 1]
        down, across = divmod(int(scores.argmax()), len(scores[0]))
        return top + down, left + across

    def strength(self, y: int, x: int) -> float:
        return float(min(self._level[:, y, x].max(), self._upright[:, y, x].max()))

    def snapped(self, y: int, x: int, least: float) -> Snapped:
        slope, stretch = (_BENDS[each[:, y, x].argmax()] for each in (self._level, self._upright))
        levers = [box.middle[0] - self._cell.middle[0] for box in self._boxes]
        digits = [
            box.moved(x - _REACH + stretch * lever, y - _REACH + slope * lever).grown(stretch * box.width / 2, 0)
            for box, lever in zip(self._boxes, levers, strict=True)
        ]
        box = self._cell.moved(x - _REACH, y - _REACH).grown(stretch * self._cell.width / 2, 0)
        return Snapped(box, digits, self.strength(y, x) >= least)


def snap_cells(ink: Floats, layout: Layout) -> list[list[Snapped]]:
    """For each column, each row's cell."""
    level, upright, rows = _running_ridges(ink), _running_ridges(ink.T), range(layout.rounds + 1)
    reach = min(_REACH, int(pixels(layout.place(0, 0)).height / 2))  # or the next row would fit as well
    columns = []
    for column in range(layout.columns):
        searches = [_Search(level, upright, pixels(layout.cell(column, row)), layout.digits(row)) for row in rows]
        peaks = [search.best((_REACH, _REACH), reach) for search in searches]
        expected = [np.median(peaks[max(row - 2, 0) : row + 3], axis=0).astype(int).tolist() for row in rows]
        columns.append(
            [(each, each.best(near, _FROM_NEIGHBOURS)) for each, near in zip(searches, expected, strict=True)]
        )
    usual = float(np.percentile([search.strength(*at) for column in columns for search, at in column], 75))
    least = max(usual * _FOUND, _FAINTEST_LINE)
    shifts = np.array([[at for _, at in column] for column in columns])
    torn = np.zeros(shifts.shape[:2], bool)
    jumps = np.abs(np.diff(shifts, axis=0)).max(axis=2) > _BETWEEN_COLUMNS * layout.place(0, 0).width * SCALE
    torn[1:] |= jumps
    torn[:-1] |= jumps
    return [
        [search.snapped(*at, np.inf if torn[column, row] else least) for row, (search, at) in enumerate(cells)]
        for column, cells in enumerate(columns)
    ]
