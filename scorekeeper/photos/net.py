"""The small net that says what is written in one digit box. docs/photos.md says how it was trained, and on what."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("digits.npz")
BLANK, DASH, MESS = 10, 11, 12  # after the ten digits; a mess is a crossing-out, or anything else but one digit
CLASSES = 13
CROP_HEIGHT, CROP_WIDTH = 40, 32  # pixels
BOX_HEIGHT, BOX_WIDTH = 30, 24  # the printed box, in the middle of the crop
FAINTEST_INK = 0.3  # a paler crop is not made any darker, or its box would look like writing
STRIDES = (2, 1, 2, 1, 2)

_AT_ONCE = 8  # more would not fit in the processor's cache


class Net:
    def __init__(self, path: Path = WEIGHTS) -> None:
        with np.load(path) as saved:
            self._layers = [
                (saved[f"weight{index}"].astype(np.float32), saved[f"bias{index}"].astype(np.float32))
                for index in range(len(STRIDES) + 2)
            ]

    def logits(self, crops: Floats) -> Floats:
        """A row of scores for each crop, in which paper is 0 and black is 1."""
        return np.concatenate([self._run(crops[at : at + _AT_ONCE]) for at in range(0, len(crops), _AT_ONCE)])

    def _run(self, crops: Floats) -> Floats:
        darkest = np.maximum(crops.max(axis=(1, 2), keepdims=True), FAINTEST_INK)
        values = (crops / darkest)[..., None]
        for (weight, bias), stride in zip(self._layers, STRIDES, strict=False):
            values = np.maximum(_convolved(values, weight, stride) + bias, 0)
        (hidden, hidden_bias), (last, last_bias) = self._layers[-2:]
        values = np.maximum(values.reshape(len(crops), -1) @ hidden + hidden_bias, 0)
        scores: Floats = values @ last + last_bias
        return scores


def _convolved(values: Floats, weight: Floats, stride: int) -> Floats:
    size, _, _, channels = weight.shape
    edge = (size // 2, size // 2)
    padded = np.pad(values, ((0, 0), edge, edge, (0, 0)))
    windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
    rows = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, weight.size // channels)
    return (rows @ weight.reshape(-1, channels)).reshape(*windows.shape[:3], channels)
