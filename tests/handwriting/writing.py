"""What a person might write in a cell, put together from single digits. Ink is high and paper is 0."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from scorekeeper.photos.net import CROSS, DASH, STRUCK
from tests.handwriting import strokes

TALL = 40  # pixels: the usual digit
_LINE = 64  # and the strip that it stands in


class Writing(NamedTuple):
    ink: np.ndarray
    signs: list  # from left to right: each one's class, and how far across its middle is


def resized(ink, width, height):
    return np.asarray(Image.fromarray(ink).resize((max(round(width), 1), max(round(height), 1)), Image.BILINEAR))


def _in_line(ink, height, stretch, drop):
    width = min(ink.shape[1] * height / ink.shape[0] * stretch, 1.3 * TALL)
    ink = resized(ink, width, height)
    strip = np.zeros((_LINE, ink.shape[1]), np.uint8)
    top = min(max(round((_LINE - len(ink)) / 2 + drop), 0), _LINE - len(ink))
    strip[top : top + len(ink)] = ink
    return strip


def _slack(before, after):
    """How far two digits can slide into each other's boxes before their ink meets."""
    rooms = [np.where(ink.any(1), ink.argmax(1), TALL) for ink in (before[:, ::-1] > 90, after > 90)]
    return min(int((rooms[0] + rooms[1]).min()), before.shape[1] // 2, after.shape[1] // 2)


def _join(image, before, after, lefts, random):
    """The pen was not lifted between two digits."""
    ends = []
    for strip, left, end, reach in ((before, lefts[0], -1, 1), (after, lefts[1], 0, 0.4)):
        rows = np.flatnonzero(strip.max(1) >= strip.max() / 2)
        row = rows[int(random.choice([0.04, 0.04, 0.5, 0.95]) * reach * len(rows))]
        ends.append((left + np.flatnonzero(strip[row] >= strip[row].max() / 2)[end], row))
    ImageDraw.Draw(image).line(ends, int(random.integers(130, 256)), int(random.integers(1, 4)))


def number(text, hand, random, *, joined=0.0, closest=-0.06):
    """`hand` gives a picture of a digit. The digits run from `closest`, a share of their height, to well apart."""
    stretch, spacing, unsteady = np.exp(random.normal(0, 0.16)), random.uniform(closest, 0.36), random.uniform(0.3, 1.5)
    strips, lefts = [], []
    for letter in text:
        if letter == "-":
            strip = _in_line(np.full((3, random.integers(12, 28)), 255, np.uint8), 3, 1, random.normal(0, 4))
        else:
            height = TALL * np.exp(random.normal(-0.1 * (letter == "0" and len(text) > 1), 0.1 * unsteady))
            strip = _in_line(hand(int(letter)), min(height, 56), stretch, random.normal(0, 2.5 * unsteady))
        gap = round(TALL * max(spacing + random.normal(0, 0.06), -0.08))
        if strips and ("-" in text or min(strip.shape[1], strips[-1].shape[1]) < 14):
            gap = max(gap, 3)  # a bare stroke would be lost in its neighbour
        elif strips:
            gap -= _slack(strips[-1], strip) * (random.random() < 0.6)
        lefts.append(max(lefts[-1] + strips[-1].shape[1] + gap, lefts[-1] + 4) if strips else 0)
        strips.append(strip)
    image = Image.new("L", (max(left + strip.shape[1] for left, strip in zip(lefts, strips, strict=True)), _LINE))
    for at, (strip, left) in enumerate(zip(strips, lefts, strict=True)):
        image.paste(255, (left, 0), Image.fromarray(strip))
        if at and text[at - 1] != "-" and random.random() < joined:
            _join(image, strips[at - 1], strip, lefts[at - 1 : at + 1], random)
    signs = [
        (DASH if letter == "-" else int(letter), left + strip.shape[1] / 2)
        for letter, left, strip in zip(text, lefts, strips, strict=True)
    ]
    _, top, _, bottom = image.getbbox()
    return Writing(np.asarray(image)[top:bottom], signs)


def _mark(forms, random, width, height):
    return strokes.drawn(random.choice(forms), random, int(height), width / height, int(random.integers(2, 5)), 0.35)


def _laid(*parts):
    """Each part is a writing, and its left and top."""
    left, top = (min(round(part[axis]) for part in parts) for axis in (1, 2))
    image, signs = Image.new("L", (8 * TALL, 5 * TALL)), []
    for writing, x, y in parts:
        image.paste(255, (round(x) - left, round(y) - top), Image.fromarray(writing.ink))
        signs += [(sign, at + x - left) for sign, at in writing.signs]
    return Writing(np.asarray(image.crop((0, 0, *image.getbbox()[2:]))), sorted(signs, key=lambda each: each[1]))


def _over(writing, ink):
    down, across = np.subtract(writing.ink.shape, ink.shape) / 2
    return _laid((writing, 0, 0), (Writing(ink, []), across, down))


def dash(random):
    ink = _mark(strokes.DASHES, random, random.uniform(0.5, 1.8) * TALL, TALL * 0.7)
    return Writing(ink, [(DASH, ink.shape[1] / 2)])


def cross(random):
    ink = _mark(strokes.CROSSES, random, random.uniform(0.6, 1.2) * TALL, random.uniform(0.7, 1.1) * TALL)
    return Writing(ink, [(CROSS, ink.shape[1] / 2)])


def circled(writing, random):
    height, width = np.add(writing.ink.shape, random.uniform(0.5, 0.9, 2) * TALL)
    return _over(writing, _mark([strokes.RING], random, max(width, 0.8 * height), height))


def underlined(writing, random):
    line = _mark(strokes.DASHES, random, writing.ink.shape[1] + TALL / 3, TALL / 2)
    return _laid((writing, 0, 0), (Writing(line, []), -TALL / 6, len(writing.ink) + random.uniform(1, 7)))


def struck(writing, random):
    height, width = writing.ink.shape
    # One stroke through a lone digit may only be a 7's bar, or a slashed 0.
    forms = strokes.STRIKES if len(writing.signs) > 1 else strokes.STRIKES[2:4] + strokes.STRIKES[6:]
    ink = _over(writing, _mark(forms, random, width + random.uniform(8, 22), height)).ink
    return Writing(ink, [(STRUCK, ink.shape[1] / 2)])


def corrected(wrong, right, random):
    """The right number is beside, above or below the one that is crossed out."""
    wrong, gap = struck(wrong, random), random.uniform(1, 10)
    (height, width), aside = wrong.ink.shape, random.normal(0, 7)
    places = [(width + gap, aside)] * 3 + [(-right.ink.shape[1] - gap, aside)]
    places += [(width / 2 + aside, -len(right.ink) - gap / 2), (width / 2 + aside, height + gap / 2)]
    return _laid((wrong, 0, 0), (right, *places[random.integers(len(places))]))
