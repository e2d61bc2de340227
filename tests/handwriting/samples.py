"""Training samples: digits as a camera sees them in the printed boxes, with their neighbours leaning in."""

import numpy as np
import torch
from PIL import Image
from torch.nn import functional

from scorekeeper.photos.net import BLANK, BOX_HEIGHT, BOX_WIDTH, CROP_HEIGHT, CROP_WIDTH, DASH, FAINTEST_INK, MESS
from tests.handwriting import sources, strokes

SIDE, INKED = 48, 42  # a glyph's picture, and its ink's longer side


def _square(ink):
    scale = INKED / max(ink.shape)
    height, width = (max(round(side * scale), 1) for side in ink.shape)
    square = Image.new("L", (SIDE, SIDE))
    square.paste(
        Image.fromarray(ink).resize((width, height), Image.BICUBIC), ((SIDE - width) // 2, (SIDE - height) // 2)
    )
    return np.asarray(square)


def _messes(digits, labels, random, count):
    """Digits crossed out, written over one another or squeezed into one box, and marks that are no digit."""

    def stretched(ink, width, height):
        return np.asarray(Image.fromarray(ink).resize((width, height), Image.BILINEAR))

    for kind in random.random(count):
        first, second = random.integers(len(digits), size=2)
        canvas = np.zeros((60, 60), np.uint8)
        width = min(44, round(52 * digits[first].shape[1] / digits[first].shape[0]))
        if kind < 0.65:
            canvas[4:56, 30 - width // 2 :][:, :width] = stretched(digits[first], width, 52)
            # One slanting stroke over a 1 is only a 1.
            form = random.choice(strokes.STRIKES[2:4] + strokes.STRIKES[6:] if labels[first] == 1 else strokes.STRIKES)
            strike = strokes.drawn(form, random, 56, aspect=1, pen=int(random.integers(3, 7)))[:60, :60]
            top = (60 - len(strike)) // 2
            canvas[top : top + len(strike)] |= stretched(strike, 60, len(strike))
        elif kind < 0.88:
            for left, index in ((0, first), (31, second)):
                width = min(29, round(45 * digits[index].shape[1] / digits[index].shape[0]))
                canvas[4:56, left + (29 - width) // 2 :][:, :width] = stretched(digits[index], width, 52)
        else:
            canvas = strokes.drawn(random.choice(strokes.OTHER_MARKS), random)
        yield canvas


def glyph_sets(folder, names, random):
    """For each source, and each kind of generated mark, its square pictures and their classes."""
    sets, real = {}, {name: sources.load(folder, name) for name in names}
    for name, (inks, digits) in real.items():
        squares = np.stack([_square(ink) for ink in inks])
        lines = np.concatenate([sources.thinned(part > 110) for part in np.array_split(squares[:20_000], 100)])
        lines = lines | np.roll(lines, 1, 1)
        lines = (lines | np.roll(lines, 1, 2)) * 255
        whole = lines.any(2).sum(1) > 0.7 * (squares[: len(lines)] > 110).any(2).sum(1)
        sets[name] = np.concatenate([squares, lines[whole]]), np.concatenate([digits, digits[: len(lines)][whole]])
    digits = np.arange(20_000) % 10
    generated = {
        "strokes": ([strokes.drawn_digit(digit, random) for digit in digits], digits),
        "dashes": ([strokes.drawn(random.choice(strokes.DASHES), random, aspect=1) for _ in range(300)], [DASH] * 300),
        "messes": (list(_messes(*real["mnist"], random, 10_000)), [MESS] * 10_000),
        "blanks": ([np.zeros((9, 9), np.uint8)], [BLANK]),
    }
    sets |= {name: (np.stack([_square(ink) for ink in inks]), labels) for name, (inks, labels) in generated.items()}
    return {name: (torch.tensor(squares), torch.tensor(labels).long()) for name, (squares, labels) in sets.items()}


def _between(low, high, count):
    return torch.empty(count, 1, 1).uniform_(low, high)


def _spread(deviation, count):
    return torch.randn(count, 1, 1) * deviation


def _smooth_noise(count, channels, coarse, size):
    rows, columns = (functional.interpolate(torch.eye(coarse)[None], side, mode="linear")[0] for side in size)
    return rows.T @ torch.randn(count, channels, coarse, coarse) @ columns


def _written(squares):
    """Each glyph at some size, slant, place and pen width. It is drawn twice as large, so that thin lines survive."""
    count, size = len(squares), (2 * CROP_HEIGHT, 2 * CROP_WIDTH)
    inked_width = (squares.amax(1) > 60).sum(1).clamp(min=4)[:, None, None] / INKED
    height = BOX_HEIGHT * (_between(0.36, 1.12, count) + _between(0.5, 0.95, count)) / 2 + _spread(2.2, count)
    height = height.clamp(10, 1.15 * BOX_HEIGHT)
    width = torch.minimum(height * _spread(0.2, count).exp(), BOX_WIDTH * _between(0.8, 1.15, count) / inked_width)
    across = _between(-0.5, 0.5, count) * (BOX_WIDTH - width * inked_width).clamp(min=0) * 0.85 + _spread(1.2, count)
    down = _between(-0.5, 0.5, count) * (BOX_HEIGHT - height).clamp(min=0) * 0.85 + _spread(1.3, count)
    x = (torch.arange(size[1]) + 0.5)[None, None] / 2 - CROP_WIDTH / 2 - across
    y = (torch.arange(size[0]) + 0.5)[None, :, None] / 2 - CROP_HEIGHT / 2 - down
    turn, slant = _spread(0.11, count), _spread(0.17, count) + 0.04
    grid = torch.stack([(x + (turn + slant) * y) / width, (y - turn * x) / height], 1) * (2 * INKED / SIDE)
    grid += _smooth_noise(count, 2, 7, size) * _between(0.01, 0.105, count)[..., None]
    ink = functional.grid_sample(squares[:, None] / 255, grid.permute(0, 2, 3, 1), align_corners=False)[:, 0]
    for share in (0.25, 0.08):
        wide = torch.rand(count) < share
        thick = torch.maximum(ink[wide], ink[wide].roll(1, 1))
        ink[wide] = torch.maximum(thick, thick.roll(1, 2))
    ink = functional.avg_pool2d(ink[:, None], 2)[:, 0]
    ink = (ink / ink.amax((1, 2), keepdim=True).clamp(min=0.1)) ** _between(0.7, 1.6, count)
    pressure = 1 - _smooth_noise(count, 1, 9, ink.shape[1:])[:, 0].abs() * _between(0, 0.45, count)
    return ink * pressure.clamp(min=0.15)


def _with_neighbours(ink):
    count, alone = len(ink), ink.clone()
    overlap = CROP_WIDTH - BOX_WIDTH
    edges = (
        (np.s_[:, :, :overlap], np.s_[:, :, -overlap:], 0.6),
        (np.s_[:, :, -overlap:], np.s_[:, :, :overlap], 0.6),
        (np.s_[:, :5], np.s_[:, -5:], 0.6),
        (np.s_[:, -5:], np.s_[:, :5], 0.6),
    )
    for here, there, share in edges:
        ink[here] = torch.maximum(ink[here], alone[there][torch.randperm(count)] * (_between(0, 1, count) < share))
    return ink


def _box_lines(count):
    x = (torch.arange(CROP_WIDTH) + 0.5)[None, None] - CROP_WIDTH / 2 - _spread(0.7, count)
    y = (torch.arange(CROP_HEIGHT) + 0.5)[None, :, None] - CROP_HEIGHT / 2 - _spread(0.7, count)
    thickness = _between(0.5, 0.9, count)

    def line(distance):
        return torch.exp(-((distance / thickness) ** 2) / 2)

    left, right = (BOX_WIDTH / 2 + 9 * (_between(0, 1, count) < 0.6) for _ in range(2))
    level = line(y.abs() - BOX_HEIGHT / 2) + line(y.abs() - BOX_HEIGHT / 2 - _between(4, 10, count))
    upright = line(x.abs() - BOX_WIDTH / 2) * (y.abs() < BOX_HEIGHT / 2)
    return torch.maximum(level * ((x > -left) & (x < right)), upright)


def _blurred(crops):
    deviation = 0.3 + _between(0, 1, len(crops)) ** 2

    def along(side):
        weights = torch.exp(-(((torch.arange(side)[:, None] - torch.arange(side)) / deviation) ** 2).clamp(max=40) / 2)
        return weights / weights.sum(2, keepdim=True)

    return along(CROP_HEIGHT) @ crops @ along(CROP_WIDTH)


def batch(sets, shares):
    """Crops as the net is given them, and their classes. `shares` says how many come from each set."""
    picks = [(sets[name], torch.randint(len(sets[name][1]), (count,))) for name, count in shares.items()]
    squares, labels = (torch.cat([pair[part][chosen] for pair, chosen in picks]) for part in (0, 1))
    count = len(labels)
    strength = _between(0.2, 1, count)
    ink = _with_neighbours(_written(squares)) * strength
    lines = _box_lines(count) * torch.minimum(_between(0.02, 0.36, count), strength)
    crops = _blurred(1 - (1 - ink) * (1 - lines))
    shade = _smooth_noise(count, 1, 4, crops.shape[1:])[:, 0] * _between(0, 0.025, count)
    specks = _blurred((torch.rand_like(crops) < 0.0008) * 1.0) * (_between(0, 1, count) < 0.2)
    crops = (crops + shade + specks * 0.6 + torch.randn_like(crops) * _between(0, 0.025, count)).clamp(0, 1)
    crops /= crops.amax((1, 2), keepdim=True).clamp(min=FAINTEST_INK)
    return crops[:, None], labels
