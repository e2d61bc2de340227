"""Paper bends, so the flat sheet is pulled about until its printed lines lie where the layout has them."""

from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from scorekeeper.photos.finder import SCALE, pixels
from scorekeeper.photos.layout import Layout
from scorekeeper.photos.net import Floats

_REACH = 18 * SCALE  # the furthest that a line is looked for
_STRETCH = 16 * SCALE  # of a line, on each side of a crossing
_RIDGE = 4  # pixels from the middle of a printed line to the paper beside it
_FAINTEST_LINE, _USUAL_LINE = 0.01, 0.1
_STIFFNESS = 12  # a slope of 1 in 10 between two crossings costs a hundredth of this many lines
_FOUND = 0.25  # of the usual strength of this sheet's lines

Places = NDArray[np.int64]


def _strengths(ink: Floats, ys: Places, xs: Places, reach: int) -> Floats:
    """For each crossing and each shift up or down, how like a level line it is. The pen counts no more than print."""
    starts = np.clip(xs - _STRETCH, xs[0], xs[-1] - 2 * _STRETCH)
    stretches = np.array([ink[:, start : start + 2 * _STRETCH : 2] for start in starts])
    beside = np.maximum(np.roll(stretches, _RIDGE, 1), np.roll(stretches, -_RIDGE, 1))
    ridges = np.clip(stretches - beside, 0, _USUAL_LINE).mean(axis=2)
    strengths: Floats = ridges[:, ys[:, None] + np.arange(-reach, reach + 1)].swapaxes(0, 1)
    return strengths


def _agreed(scores: Floats, apart: float) -> Floats:
    """Each shift's score with the best that the other crossings along the first axis can then do."""
    shifts = np.arange(scores.shape[2], dtype=np.float32)
    costs = _STIFFNESS * ((shifts[:, None] - shifts) / apart) ** 2
    agreed = scores.copy()
    for order in (range(len(scores)), range(len(scores) - 1, -1, -1)):
        carried = np.zeros_like(scores[0])
        for here, following in pairwise(order):
            carried = ((carried + scores[here])[:, None] - costs).max(axis=2)
            agreed[following] += carried
    return agreed


def _shifts(ink: Floats, ys: Places, xs: Places) -> tuple[Places, NDArray[np.bool_]]:
    """How far down the level line is at each crossing, and whether it can be seen there."""
    down, across = ys[1] - ys[0], xs[1] - xs[0]
    reach = min(_REACH, int(down * 0.45))  # or the next line would fit as well
    strengths = _strengths(ink, ys, xs, reach)
    usual = max(float(np.median(strengths.max(axis=2))), _FAINTEST_LINE)
    along = _agreed(strengths.swapaxes(0, 1) / usual, across).swapaxes(0, 1) / len(xs)
    best = _agreed(along + strengths / usual, down / 2).argmax(axis=2)
    lines = np.take_along_axis(strengths, best[..., None], 2)[..., 0] - np.median(strengths, axis=2)
    return best - reach, lines > max(_FOUND * usual, _FAINTEST_LINE)


def snapped(ink: Floats, layout: Layout) -> tuple[Floats, NDArray[np.bool_]]:
    """The sheet put straight, and for each column and row, whether something hides that cell's lines."""
    grid, (height, width) = pixels(layout.grid), ink.shape
    xs = np.linspace(grid.left, grid.right, layout.columns + 1).round().astype(int)
    ys = np.linspace(grid.top, grid.bottom, layout.rounds + 2).round().astype(int)
    (down, level), (across, upright) = _shifts(ink, ys, xs), _shifts(ink.T, xs, ys)
    xs, ys = np.r_[0, xs, width], np.r_[0, ys, height]
    seen = np.dstack([xs + np.pad(across.T, 1, "edge"), ys[:, None] + np.pad(down, 1, "edge")])
    mesh = [
        ((xs[x], ys[y], xs[x + 1], ys[y + 1]), seen[[y, y + 1, y + 1, y], [x, x, x + 1, x + 1]].ravel().tolist())
        for y, x in product(range(len(ys) - 1), range(len(xs) - 1))
    ]
    straight = Image.fromarray(ink).transform((width, height), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    lost = (~(level.T & upright)).astype(int)
    return np.asarray(straight), lost[1:, 1:] + lost[:-1, 1:] + lost[1:, :-1] + lost[:-1, :-1] > 1
