"""Telling ink from shadow."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from scorekeeper.photos.net import Floats

_COARSENESS = 2


def _spread(levels: NDArray[np.uint8], extreme: np.ufunc, reach: int) -> NDArray[np.uint8]:
    """The lightest or darkest level within reach of each pixel. The window doubles at each step."""
    levels = np.pad(levels, reach, mode="edge")
    for _ in ("down", "across"):
        covered = 1
        while step := min(covered, 2 * reach + 1 - covered):
            levels = extreme(levels[step:], levels[:-step])
            covered += step
        levels = np.ascontiguousarray(levels.T)
    return levels


def ink_of(grey: Image.Image, widest_mark: int) -> Floats:
    """0 for paper and 1 for black. Any darkness that is wider than `widest_mark` pixels both ways is a shadow."""
    reach = widest_mark // (2 * _COARSENESS)
    coarse = np.asarray(grey.reduce(_COARSENESS))
    paper = Image.fromarray(_spread(_spread(coarse, np.maximum, reach), np.minimum, reach))
    light = np.asarray(paper.resize(grey.size, Image.Resampling.BILINEAR), np.float32)
    ink: Floats = np.clip(1 - np.asarray(grey, np.float32) / np.maximum(light, 1), 0, 1)
    return ink


def evenly_lit(ink: Floats) -> Image.Image:
    """With the paper's grain gone and the ink a little darker, for a person to read."""
    return Image.fromarray((255 * np.clip(1.07 - 1.4 * ink, 0, 1)).astype(np.uint8))
