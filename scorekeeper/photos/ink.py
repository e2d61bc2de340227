"""What each space of a straight sheet looks like, before any thought of totals or rules."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from scorekeeper.photos.finder import pixels
from scorekeeper.photos.layout import Box
from scorekeeper.photos.net import CROP_HEIGHT, FRAME, INSIDE, MARGIN_ACROSS, MARGIN_DOWN, STRUCK, Floats, Net, levelled
from scorekeeper.photos.spelling import spellings

NUMBER = re.compile(r"-?[0-9]{1,4}")
_WIDENED = 1.15  # as in training, so that narrow digits have frames enough
_PLAIN = 0.997  # a second look could change nothing
_PEN = 0.45  # of the darkest ink in a space
_FILLS_DOWN, _FILLS_ACROSS, _CLOSEST = 0.55, 0.75, 0.55  # how much of a close look is writing, and its least size
_CROSSED_OUT = 0.3
_BARE, _BLOT = 0.12, 0.5  # the darkest of a space with nothing in it, and the mean of one that is inked in


class Look(NamedTuple):
    texts: dict[str, float]  # the chance of each
    suspect: bool = False  # a person must see it, however well it adds up

    @property
    def text(self) -> str:
        return max(self.texts, key=self.texts.__getitem__)

    @property
    def number(self) -> int | None:
        return int(self.text) if NUMBER.fullmatch(self.text) else None


EMPTY = Look({"": 1.0})


def _crops(ink: Image.Image, boxes: Sequence[Box], wider: float = 1, more: float = 0) -> Floats:
    """The boxes are all of one shape. `more` is in points, above and below."""
    inner_height = CROP_HEIGHT - 2 * MARGIN_DOWN
    width = FRAME * round(
        (inner_height * boxes[0].width / boxes[0].height * _WIDENED * wider + 2 * MARGIN_ACROSS) / FRAME
    )
    across, down = MARGIN_ACROSS / (width - 2 * MARGIN_ACROSS), MARGIN_DOWN / inner_height
    areas = (pixels(box.grown(box.width * across, box.height * down + more)) for box in boxes)
    return np.array([ink.resize((width, CROP_HEIGHT), Image.Resampling.HAMMING, area) for area in areas])


def _closed_in(box: Box, crop: Floats) -> Box:
    """A box of the same shape round the writing, since small digits would have too few pixels and frames."""
    writing = levelled(crop[None])[INSIDE][0] > _PEN
    rows, columns = (np.flatnonzero(writing.any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return box
    height, width = len(crop) - 2 * MARGIN_DOWN, len(crop[0]) - 2 * MARGIN_ACROSS
    share = min(max(np.ptp(rows) / height / _FILLS_DOWN, np.ptp(columns) / width / _FILLS_ACROSS, _CLOSEST), 1)
    spare = (1 - share) / 2
    down = np.clip((rows[0] + rows[-1] + 1 - len(writing)) / 2 / height, -spare, spare)
    across = np.clip((columns[0] + columns[-1] + 1 - len(writing[0])) / 2 / width, -spare, spare)
    return box.grown(-spare * box.width, -spare * box.height).moved(across * box.width, down * box.height)


def _read(image: Image.Image, boxes: Sequence[Box], crops: Floats, net: Net) -> list[Look]:
    close = list(map(_closed_in, boxes, crops))
    chances = net.chances(_crops(image, close))
    texts = spellings(chances)
    if unclear := [at for at, each in enumerate(texts) if max(each.values()) < _PLAIN]:
        wider = _crops(image, [boxes[at] for at in unclear], wider=1.2)
        taller = _crops(image, [close[at] for at in unclear], wider=0.9, more=-1.5)
        for at, *others in zip(unclear, spellings(net.chances(wider)), spellings(net.chances(taller)), strict=True):
            together = sum(map(Counter, others), Counter(texts[at]))
            texts[at] = {text: chance / (1 + len(others)) for text, chance in together.items()}
    return list(map(Look, texts, (chances[..., STRUCK].max(axis=1) > _CROSSED_OUT).tolist()))


def _inked(crops: Floats) -> list[int]:
    return [int(at) for at in np.flatnonzero(crops[INSIDE].max(axis=(1, 2)) > _BARE)]


def marked(ink: Image.Image, boxes: Sequence[Box]) -> list[int]:
    """The places, among the boxes, of those that are not bare."""
    return _inked(_crops(ink, boxes))


def look_at(ink: Image.Image, boxes: Sequence[Box], net: Net) -> list[Look]:
    """The boxes are all of one size."""
    crops = _crops(ink, boxes)
    inked = _inked(crops)
    looks = _read(ink, [boxes[at] for at in inked], crops[inked], net) if inked else []
    by_place = dict(zip(inked, looks, strict=True))
    by_place |= dict.fromkeys(np.flatnonzero(crops[INSIDE].mean(axis=(1, 2)) > _BLOT), EMPTY._replace(suspect=True))
    return [by_place.get(at, EMPTY) for at in range(len(boxes))]
