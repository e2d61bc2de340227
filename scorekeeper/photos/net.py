"""The small net that says what is written in a cell, from left to right. docs/photos.md says how it was trained."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("digits.npz")
DASH, CROSS, STRUCK, GAP = 10, 11, 12, 13  # after the ten digits. STRUCK is anything crossed out; GAP is CTC's blank
CLASSES = 14
CROP_HEIGHT, MARGIN_DOWN, MARGIN_ACROSS = 48, 5, 6  # pixels; the margins are of the paper round the cell
INSIDE = np.s_[:, 9:-9, 9:-9]  # of each crop: clear of the printed lines
FRAME = 4  # pixels across, for each of which the net gives an answer
# Each convolution's stride and padding, down and across.
LAYERS = (
    ((2, 2), (2, 2)),
    ((2, 2), (1, 1)),
    ((1, 1), (1, 1)),
    ((2, 1), (1, 1)),
    ((2, 1), (1, 1)),
    ((1, 1), (0, 1)),
    ((1, 1), (0, 2)),
    ((1, 1), (0, 0)),
)

_FAINTEST_INK = 0.2  # a paler crop is not made any darker, or its grain would look like writing
_AT_ONCE = 8  # more would not fit in the processor's cache


def levelled(crops: Floats) -> Floats:
    """The paper becomes 0 and the pen 1, however dark each was."""
    crops = crops - np.percentile(crops[INSIDE][:, ::2, ::2], 30, axis=(1, 2), keepdims=True).astype(np.float32)
    pen = np.maximum(crops[INSIDE].max(axis=(1, 2), keepdims=True), _FAINTEST_INK)
    even: Floats = np.clip(crops / pen, -0.3, 1.3)
    return even


class Net:
    def __init__(self, path: Path = WEIGHTS) -> None:
        with np.load(path) as saved:
            self._layers = [
                (saved[f"weight{index}"].astype(np.float32), saved[f"bias{index}"].astype(np.float32))
                for index in range(len(LAYERS))
            ]

    def chances(self, crops: Floats) -> Floats:
        """For each crop and each frame of it, the chance of each class. In a crop, paper is 0 and black is 1."""
        crops = levelled(crops)
        scores = np.concatenate([self._run(crops[at : at + _AT_ONCE]) for at in range(0, len(crops), _AT_ONCE)])
        odds: Floats = np.exp(scores - scores.max(axis=2, keepdims=True))
        odds /= odds.sum(axis=2, keepdims=True)
        return odds

    def _run(self, crops: Floats) -> Floats:
        values = crops[..., None]
        for index, ((weight, bias), (stride, padding)) in enumerate(zip(self._layers, LAYERS, strict=True)):
            values = _convolved(np.maximum(values, 0) if index else values, weight, stride, padding) + bias
        return values[:, 0]


def _convolved(values: Floats, weight: Floats, stride: tuple[int, int], padding: tuple[int, int]) -> Floats:
    channels = weight.shape[-1]
    padded = np.pad(values, [(edge, edge) for edge in (0, *padding, 0)])
    windows = sliding_window_view(padded, weight.shape[:2], axis=(1, 2))[:, :: stride[0], :: stride[1]]
    rows = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, weight.size // channels)
    return (rows @ weight.reshape(-1, channels)).reshape(*windows.shape[:3], channels)
