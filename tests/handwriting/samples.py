"""Training samples: cells as a camera sees them, with printed lines, creases, and their neighbours leaning in."""

import io
from collections import defaultdict, deque
from itertools import cycle

import numpy as np
import torch
from PIL import Image
from torch.nn import functional

from scorekeeper.photos.net import CROP_HEIGHT, MARGIN_ACROSS, MARGIN_DOWN, levelled
from tests.handwriting import sources, strokes, writing
from tests.handwriting.writing import TALL, Writing, resized

_FINE = 2  # the pen is drawn this many times as large, so that thin lines survive
_MOST_THINNED = 24_000
_WIDTHS = (60, 56, 64, 60, 56, 60, 64, 96)  # of the crops, batch by batch
_BATCH, _FRESH, _KEPT = 32, 8, 4_000


def _by_digit(inks, digits):
    inks = [resized(ink, ink.shape[1] * TALL / len(ink), TALL) for ink in inks]
    return [[inks[at] for at in np.flatnonzero(digits == digit)] for digit in range(10)]


def _in_fine_pens(inks, digits):
    """The same digits, redrawn along their middles."""
    inks, squares = inks[:_MOST_THINNED], np.zeros((min(len(inks), _MOST_THINNED), TALL + 6, TALL + 6), bool)
    for square, ink in zip(squares, inks, strict=True):
        width = max(min(round(ink.shape[1] * TALL / len(ink)), TALL), 1)
        square[3:-3, 3 : 3 + width] = resized(ink, width, TALL) > 110
    lines = np.concatenate([sources.thinned(part) for part in np.array_split(squares, 100)])
    whole = lines.any(2).sum(1) > 0.7 * TALL
    lines = lines[whole] | np.roll(lines[whole], 1, 1)
    images = [Image.fromarray(line) for line in (lines | np.roll(lines, 1, 2)) * np.uint8(255)]
    return [np.asarray(image.crop(image.getbbox())) for image in images], digits[: len(whole)][whole]


def hands(folder, random):
    """For each source, in each of its pens, the pictures of each digit."""
    found = {}
    for name in ("mnist", "optdigits", "semeion"):
        real = sources.load(folder, name)
        found[name] = [_by_digit(*real), _by_digit(*_in_fine_pens(*real))]
    digits = np.arange(8_000) % 10
    found["strokes"] = [
        _by_digit([strokes.drawn_digit(digit, random, pen=pen, unsteady=0.5) for digit in digits], digits)
        for pen in (4, 7)
    ]
    return found


def _cell(pens, lengths, random):
    pen = pens[random.integers(len(pens))]

    def number(length, sign=""):
        digits = random.choice(list("001112345677894"), length) if length > 1 else [str(random.integers(10))]
        text = sign + "".join(digits)
        return writing.number(text, lambda digit: pen[digit][random.integers(len(pen[digit]))], random, joined=0.12)

    def short():
        return number(random.integers(1, 3))

    kinds = (
        (0.775, lambda: number(random.choice([1, 2, 3, 4], p=lengths))),
        (0.06, lambda: Writing(np.zeros((TALL, TALL), np.uint8), [])),
        (0.025, lambda: number(random.integers(1, 4), "-")),
        (0.02, lambda: writing.dash(random)),
        (0.02, lambda: writing.cross(random)),
        (0.02, lambda: writing.circled(writing.number("0", lambda _: pen[0][random.integers(99)], random), random)),
        (0.01, lambda: writing.circled(short(), random)),
        (0.01, lambda: writing.underlined(short(), random)),
        (0.02, lambda: writing.struck(short(), random)),
        (0.04, lambda: writing.corrected(short(), short(), random)),
    )
    shares, makers = zip(*kinds, strict=True)
    return makers[random.choice(len(makers), p=shares)]()


def _placed(written, width, random):
    """At some size, slant and place in the crop."""
    tall, wide = written.ink.shape
    room = np.array([width - 2 * MARGIN_ACROSS, CROP_HEIGHT - 2 * MARGIN_DOWN])
    slant, turn = np.clip(random.normal(0.08, 0.22), -0.4, 0.7), random.normal(0, 0.06)
    down = min(random.triangular(10, 19, 40) / TALL, room[1] * 1.1 / tall)
    across = min(down * np.exp(random.normal(0.1, 0.15)), room[0] * random.uniform(0.8, 1.1) / (wide + abs(slant) * 20))
    down = min(down, across * random.uniform(1, 1.7))
    spare = np.maximum(room - (wide * across + abs(slant) * tall * down / 2, tall * down), 0)
    middle = np.array([width, CROP_HEIGHT]) / 2 + spare * (random.beta(1.6, 1.6, 2) - 0.5) + random.normal(0, 1.4, 2)
    image = Image.fromarray(resized(written.ink, wide * across * _FINE, tall * down * _FINE))
    matrix = np.array([[1, slant + turn], [-turn, 1]])
    shift = np.array(image.size) / 2 - matrix @ middle * _FINE
    size = (width * _FINE, CROP_HEIGHT * _FINE)
    image = image.transform(size, Image.AFFINE, np.column_stack([matrix, shift]).ravel().tolist(), Image.NEAREST)
    return np.asarray(image), [(sign, middle[0] + (at - wide / 2) * across) for sign, at in written.signs]


def _between(low, high, count):
    return torch.empty(count, 1, 1).uniform_(low, high)


def _sometimes(share, count):
    return torch.rand(count, 1, 1) < share


def _spread(deviation, count):
    return torch.randn(count, 1, 1) * deviation


def _smooth_noise(count, coarse, size):
    rows, columns = (functional.interpolate(torch.eye(coarse)[None], side, mode="linear")[0] for side in size)
    return rows.T @ torch.randn(count, coarse, coarse) @ columns


def _penned(fine):
    """Shaken, in a pen of some width and pressure."""
    count, height, width = fine.shape
    for share in (0.25, 0.06):
        wide = torch.rand(count) < share
        thick = torch.maximum(fine[wide], fine[wide].roll(1, 1))
        fine[wide] = torch.maximum(thick, thick.roll(1, 2))
    ink, size = functional.avg_pool2d(fine[:, None].float(), _FINE), (height // _FINE, width // _FINE)
    y, x = ((torch.arange(side) + 0.5) * 2 / side - 1 for side in size)
    shake = _between(0.2, 2.4, count)
    grid = [even + _smooth_noise(count, 9, size) * shake / len(even.flatten()) for even in (x, y[:, None])]
    ink = functional.grid_sample(ink, torch.stack(grid, 3), align_corners=False)[:, 0]
    ink = (ink / ink.amax((1, 2), keepdim=True).clamp(min=25) * _between(1, 1.4, count)).clamp(max=1)
    return ink * (1 - _smooth_noise(count, 14, size).abs() * _between(0, 0.45, count)).clamp(min=0.2)


def _with_neighbours(ink):
    alone = ink.clone()
    for axis, margin in ((1, MARGIN_DOWN), (2, MARGIN_ACROSS)):
        for start, other in ((0, -2 * margin), (-2 * margin, 0)):
            edge = alone.narrow(axis, other, 2 * margin)[torch.randperm(len(ink))] * _sometimes(0.7, len(ink))
            here = ink.narrow(axis, start, 2 * margin)
            here.copy_(torch.maximum(here, edge))
    return ink


def _paper(count, width):
    """The printed lines, the shaded strip and any creases."""
    x, y = torch.arange(width)[None, None] + 0.5, torch.arange(CROP_HEIGHT)[None, :, None] + 0.5

    def line(distance, widest):
        return (1 - distance.abs() / _between(0.8, widest, count)).clamp(min=0)

    x, y = x + (y - 24) * _spread(0.025, count), y + (x - width / 2) * _spread(0.025, count)
    left, right = (x - at - _spread(1.2, count) for at in (MARGIN_ACROSS, width - MARGIN_ACROSS))
    top, bottom = (y - at - _spread(1, count) for at in (MARGIN_DOWN, CROP_HEIGHT - MARGIN_DOWN))
    level = (line(top, 1.6) + line(bottom, 1.6)) * _between(0.05, 0.6, count)
    has_left = _sometimes(0.55, count)
    has_right = ~has_left | _sometimes(0.25, count)
    upright = (line(left, 1.8) * has_left + line(right, 1.8) * has_right) * _between(0.15, 0.9, count)
    strip = torch.where(has_left, (right > 0) & ~has_right, (left > 0) & (right < 0)) * _between(0, 0.12, count)
    paper = torch.maximum(level, upright) + strip
    for along, side in ((x, width), (y, CROP_HEIGHT)):
        beyond = along - _between(0, side, count)
        shadow = (beyond * _spread(1, count).sign() > 0) * (1 - beyond.abs() / _between(3, 40, count)).clamp(min=0)
        crease = line(beyond, 3) * _between(0, 0.75, count) ** 2 + shadow * _between(0, 0.16, count)
        paper = paper + crease * _sometimes(0.14, count)
    return paper.clamp(max=1)


def _blurred(crops):
    deviation = 0.25 + 0.85 * _between(0, 1, len(crops)) ** 2

    def along(side):
        weights = torch.exp(-(((torch.arange(side)[:, None] - torch.arange(side)) / deviation) ** 2).clamp(max=40) / 2)
        return weights / weights.sum(2, keepdim=True)

    return along(crops.shape[1]) @ crops @ along(crops.shape[2])


def _compressed(crops, random):
    file = io.BytesIO()
    Image.fromarray((235 - 200 * crops).flatten(0, 1).byte().numpy()).save(
        file, "JPEG", quality=int(random.integers(50, 98))
    )
    return (235 - np.asarray(Image.open(file), np.float32).reshape(crops.shape)) / 200


def batches(found, shares, random):
    """Crops as the net is given them, and the signs in each. Writing a cell costs as much as learning from it, so most
    are recent ones again, in another pen and light."""
    recent = defaultdict(lambda: deque(maxlen=_KEPT))
    for width in cycle(_WIDTHS):
        lengths, pool = (0.2, 0.5, 0.28, 0.02) if width < 80 else (0.1, 0.3, 0.45, 0.15), recent[width]
        names = random.choice(list(shares), _FRESH if len(pool) > 10 * _BATCH else _BATCH, p=list(shares.values()))
        cells = [_placed(_cell(found[name], lengths, random), width, random) for name in names]
        pool.extend(cells)
        cells += [pool[at] for at in random.integers(len(pool), size=_BATCH - len(cells))]
        fine, signs = zip(*cells, strict=True)
        yield _photographed(torch.tensor(np.stack(fine)), random), signs


def _photographed(fine, random):
    ink = _with_neighbours(_penned(fine) * _between(0.18, 1, _BATCH))
    specks = (torch.rand_like(ink) < 0.001) * _sometimes(0.2, _BATCH) * 0.5
    crops = _blurred(1 - (1 - ink) * (1 - _paper(_BATCH, ink.shape[2])) * (1 - specks))
    crops += _smooth_noise(_BATCH, 4, ink.shape[1:]) * _between(0, 0.02, _BATCH)
    crops += torch.randn_like(crops) * _between(0, 0.018, _BATCH)
    return torch.tensor(levelled(_compressed(crops.clamp(-0.08, 1), random)))[:, None]
