"""What each cell of a flat sheet looks like, before any thought of totals or rules."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from scorekeeper.photos.codes import Code
from scorekeeper.photos.finder import SCALE, PartlySeenError, pixels
from scorekeeper.photos.layout import Box
from scorekeeper.photos.light import ink_of
from scorekeeper.photos.net import BLANK, BOX_HEIGHT, BOX_WIDTH, CROP_HEIGHT, CROP_WIDTH, Floats, Net
from scorekeeper.photos.snapping import Snapped, snap_cells

_WIDEST_MARK = 44 * SCALE  # more than a box, so that one inked in solid is not taken for a shadow
_UNTRUSTED, _HOPELESS = 0.1, 0.3  # shares of the cells; with many lost, others may be on the wrong boxes
_PLAIN = 7.0  # the lead in the net's scores at which a second look could change nothing
_SECOND_LOOKS = ((0.92, 0.94), (1.08, 1.08))  # how much more of the paper each takes in, across and down
_FAINT_MARK, _DARK_MARK = 0.1, 0.3
_LEAST_MARK = 8 * SCALE**2  # pixels: more than a speck


class Look(NamedTuple):
    box: Box  # in pixels of the flat sheet
    logits: Floats  # a row for each digit box
    suspect: bool  # something is there, or missing, that the net cannot judge


def _crops(ink: Image.Image, boxes: list[Box], zoom: tuple[float, float] = (1, 1)) -> Floats:
    across, down = (zoom[0] * CROP_WIDTH / BOX_WIDTH - 1) / 2, (zoom[1] * CROP_HEIGHT / BOX_HEIGHT - 1) / 2
    size, smoothly = (CROP_WIDTH, CROP_HEIGHT), Image.Resampling.HAMMING
    crops = np.array([ink.resize(size, smoothly, box.grown(box.width * across, box.height * down)) for box in boxes])
    grain = np.minimum(np.percentile(crops, 15, axis=(1, 2), keepdims=True), _FAINT_MARK)
    cleaned: Floats = np.maximum(crops - grain, 0).astype(np.float32)
    return cleaned


def _logits(ink: Floats, boxes: list[Box], net: Net) -> Floats:
    image = Image.fromarray(ink)
    logits = net.logits(_crops(image, boxes))
    ranked = np.sort(logits)
    if unclear := np.flatnonzero(ranked[:, -1] - ranked[:, -2] < _PLAIN).tolist():
        again = [net.logits(_crops(image, [boxes[at] for at in unclear], zoom)) for zoom in _SECOND_LOOKS]
        logits[unclear] = np.mean([logits[unclear], *again], axis=0)
    return logits


def _marked(ink: Floats, box: Box, darkness: float) -> bool:
    left, top, right, bottom = map(round, box)
    part = ink[top:bottom, left:right]
    return part.size > 0 and int(np.sum(part > np.median(part) + darkness)) >= _LEAST_MARK


def _is_suspect(ink: Floats, cell: Snapped, place_width: float, logits: Floats) -> bool:
    """Hidden boxes, writing too faint for the net, or writing beside the boxes."""
    empty = [box for box, scores in zip(cell.digits, logits, strict=True) if scores.argmax() == BLANK]
    near, far = cell.box.grown(5 * SCALE, 0), cell.box.grown((place_width - cell.box.width) / 2 - 3 * SCALE, 0)
    beside = (far._replace(right=near.left), far._replace(left=near.right))
    return (
        not cell.found
        or any(_marked(ink, box.grown(-box.width / 4, -box.height / 5), _FAINT_MARK) for box in empty)
        or any(_marked(ink, strip, _DARK_MARK) for strip in beside)
    )


def ink_on(flat: Image.Image) -> Floats:
    return ink_of(flat, _WIDEST_MARK)


def look_at(ink: Floats, code: Code, net: Net) -> list[list[Look]]:
    """For each column, each round and then the total."""
    layout = code.layout
    columns = snap_cells(ink, layout)
    lost = float(np.mean([[not cell.found for cell in column] for column in columns]))
    if lost > _HOPELESS:
        raise PartlySeenError(
            "The digit boxes cannot be made out. Take it again: flat, uncovered, in focus and in even light.",
            code,
        )
    boxes = [box for column in columns for cell in column for box in cell.digits]
    scores, width = iter(_logits(ink, boxes, net)), pixels(layout.place(0, 0)).width

    def look(cell: Snapped) -> Look:
        logits = np.array([next(scores) for _ in cell.digits])
        return Look(cell.box, logits, lost > _UNTRUSTED or _is_suspect(ink, cell, width, logits))

    return [[look(cell) for cell in column] for column in columns]
