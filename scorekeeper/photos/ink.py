"""What each cell of a flat sheet looks like, before any thought of totals or rules."""

from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from scorekeeper.photos.codes import Code
from scorekeeper.photos.finder import SCALE, PartlySeenError, pixels
from scorekeeper.photos.layout import Box
from scorekeeper.photos.light import ink_of
from scorekeeper.photos.net import BLANK, BOX_HEIGHT, BOX_WIDTH, CROP_HEIGHT, CROP_WIDTH, DASH, MESS, Floats, Net
from scorekeeper.photos.snapping import Snapped, snap_cells

_WIDEST_MARK = 44 * SCALE  # more than a box, so that one inked in solid is not taken for a shadow
_UNTRUSTED, _HOPELESS = 0.1, 0.3  # shares of the cells; with many lost, others may be on the wrong boxes
_PLAIN = 7.0  # the lead in the net's scores at which a second look could change nothing
_SECOND_LOOKS = ((0.92, 0.94), (1.08, 1.08))  # how much more of the paper each takes in, across and down
_SPECK, _SMALL = 0.25, 0.62  # shares of a box: the net knows little of writing between the two
_ENLARGED = (0.65, 0.8)  # the shares that it is made to fill
_STRAY, _LIKE_THE_REST = 0.5, 0.75  # of the size of the sheet's usual digit
_ROUND_THE_LINES = (-3, 3)  # pixels: inside the printed lines, and failing that, just beyond them
_PEN = 0.4  # of the darkest ink in a box
_FAINT_MARK, _DARK_MARK = 0.1, 0.3
_LEAST_MARK = 8 * SCALE**2  # pixels: more than a speck


class Look(NamedTuple):
    box: Box  # in pixels of the flat sheet
    logits: Floats  # a row for each digit box
    suspect: bool  # something is there, or missing, that the net cannot judge


class _Writing(NamedTuple):
    ink: Floats  # cut out closely
    share: float  # of its box


def _crops(ink: Image.Image, boxes: list[Box], zoom: tuple[float, float] = (1, 1)) -> Floats:
    across, down = (zoom[0] * CROP_WIDTH / BOX_WIDTH - 1) / 2, (zoom[1] * CROP_HEIGHT / BOX_HEIGHT - 1) / 2
    size, smoothly = (CROP_WIDTH, CROP_HEIGHT), Image.Resampling.HAMMING
    crops = np.array([ink.resize(size, smoothly, box.grown(box.width * across, box.height * down)) for box in boxes])
    grain = np.minimum(np.percentile(crops, 15, axis=(1, 2), keepdims=True), _FAINT_MARK)
    cleaned: Floats = np.maximum(crops - grain, 0).astype(np.float32)
    return cleaned


def _writing_in(ink: Floats, box: Box) -> _Writing | None:
    """None if there is none, or if it runs on out of the box."""
    for reach in _ROUND_THE_LINES:
        left, top, right, bottom = map(round, box.grown(reach, reach))
        part = np.maximum(ink[top:bottom, left:right] - np.median(ink[top:bottom, left:right]), 0)
        pen = part > max(part.max() * _PEN, _FAINT_MARK)
        if pen.any() and not (pen[[0, -1]].any() or pen[:, [0, -1]].any()):
            rows, columns = np.nonzero(pen)
            share = max((np.ptp(rows) + 1) / box.height, (np.ptp(columns) + 1) / box.width * BOX_WIDTH / BOX_HEIGHT)
            return _Writing(part[rows.min() - 1 : rows.max() + 2, columns.min() - 1 : columns.max() + 2], float(share))
    return None


def _enlarged(writing: _Writing, box: Box) -> Floats:
    """Crops of small writing, as if it filled its box."""
    alone = Image.fromarray(np.pad(writing.ink, round(box.height)))
    middle = Box(alone.width / 2, alone.height / 2, alone.width / 2, alone.height / 2)
    across, down = box.width * writing.share / 2, box.height * writing.share / 2
    return _crops(alone, [middle.grown(across / fill, down / fill) for fill in _ENLARGED])


def _logits(ink: Floats, boxes: list[Box], net: Net) -> Floats:
    image = Image.fromarray(ink)
    logits = net.logits(_crops(image, boxes))
    ranked = np.sort(logits)
    if unclear := np.flatnonzero(ranked[:, -1] - ranked[:, -2] < _PLAIN).tolist():
        again = [net.logits(_crops(image, [boxes[at] for at in unclear], zoom)) for zoom in _SECOND_LOOKS]
        logits[unclear] = np.mean([logits[unclear], *again], axis=0)
    written = np.flatnonzero(logits.argmax(axis=1) != BLANK).tolist()
    writings = {at: writing for at in written if (writing := _writing_in(ink, boxes[at]))}
    usual = median([writing.share for writing in writings.values()] or [0])
    for at, writing in writings.items():
        if writing.share < _STRAY * usual and logits[at].argmax() != DASH:  # a slip of the pen looks like a 1
            logits[at, MESS] = logits[at].max()
        elif at in unclear and max(_SPECK, _LIKE_THE_REST * usual) < writing.share < _SMALL:
            logits[at] = net.logits(_enlarged(writing, boxes[at])).mean(axis=0)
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
            "The digit boxes cannot be made out. Take it again: flat, uncovered, in focus and in even light. "
            "A scan must be in grey or colour, not black and white.",
            code,
        )
    boxes = [box for column in columns for cell in column for box in cell.digits]
    scores, width = iter(_logits(ink, boxes, net)), pixels(layout.place(0, 0)).width

    def look(cell: Snapped) -> Look:
        logits = np.array([next(scores) for _ in cell.digits])
        return Look(cell.box, logits, lost > _UNTRUSTED or _is_suspect(ink, cell, width, logits))

    return [[look(cell) for cell in column] for column in columns]
