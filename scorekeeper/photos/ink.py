"""What each space of a straight sheet looks like, before any thought of totals or rules."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from scorekeeper.photos.finder import pixels
from scorekeeper.photos.layout import Box
from scorekeeper.photos.net import CROP_HEIGHT, FRAME, INSIDE, MARGIN_ACROSS, MARGIN_DOWN, STRUCK, Floats, Net
from scorekeeper.photos.spelling import spellings

_WIDENED = 1.15  # as in training, so that narrow digits have frames enough
_PLAIN = 0.99  # a second look could change nothing
_SECOND_LOOKS = ((1.2, 0), (0.9, -1.5))  # how much wider each is drawn, and the points more that it takes in
_CROSSED_OUT = 0.3
_BARE, _BLOT = 0.12, 0.5  # the darkest of a space with nothing in it, and the mean of one that is inked in


class Look(NamedTuple):
    texts: dict[str, float]  # the chance of each
    suspect: bool = False  # a person must see it, however well it adds up


EMPTY = Look({"": 1.0})


def _crops(ink: Image.Image, boxes: Sequence[Box], wider: float = 1, more: float = 0) -> Floats:
    inner_height = CROP_HEIGHT - 2 * MARGIN_DOWN
    width = FRAME * round(
        (inner_height * boxes[0].width / boxes[0].height * _WIDENED * wider + 2 * MARGIN_ACROSS) / FRAME
    )
    across = boxes[0].width * MARGIN_ACROSS / (width - 2 * MARGIN_ACROSS)
    down = boxes[0].height * MARGIN_DOWN / inner_height + more
    areas = (pixels(box.grown(across, down)) for box in boxes)
    return np.array([ink.resize((width, CROP_HEIGHT), Image.Resampling.HAMMING, area) for area in areas])


def _read(image: Image.Image, boxes: Sequence[Box], crops: Floats, net: Net) -> list[Look]:
    chances = net.chances(crops)
    texts = spellings(chances)
    if unclear := [at for at, each in enumerate(texts) if max(each.values()) < _PLAIN]:
        again = [spellings(net.chances(_crops(image, [boxes[at] for at in unclear], *how))) for how in _SECOND_LOOKS]
        for at, *others in zip(unclear, *again, strict=True):
            together = sum(map(Counter, others), Counter(texts[at]))
            texts[at] = {text: chance / (1 + len(others)) for text, chance in together.items()}
    return list(map(Look, texts, (chances[..., STRUCK].max(axis=1) > _CROSSED_OUT).tolist()))


def look_at(ink: Floats, boxes: Sequence[Box], net: Net) -> list[Look]:
    """The boxes are all of one size."""
    image = Image.fromarray(ink)
    crops = _crops(image, boxes)
    marked = np.flatnonzero(crops[INSIDE].max(axis=(1, 2)) > _BARE).tolist()
    looks = _read(image, [boxes[at] for at in marked], crops[marked], net) if marked else []
    by_place = dict(zip(marked, looks, strict=True))
    by_place |= dict.fromkeys(np.flatnonzero(crops[INSIDE].mean(axis=(1, 2)) > _BLOT), EMPTY._replace(suspect=True))
    return [by_place.get(at, EMPTY) for at in range(len(boxes))]
