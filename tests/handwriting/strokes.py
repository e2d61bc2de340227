"""Generated handwriting: the ways of forming each digit that the public data is short of, and crossings-out.

A form is strokes parted by "|". A stroke is a curve through points, each two figures: across and down, from 0 to 9.
A comma is a sharp turn.
"""

import numpy as np
from PIL import Image, ImageDraw

FORMS = {
    0: (
        "50 12 06 39 77 93 50", "60 21 05 29 78 94 70 31", "40 13 17 49 87 82 61", "31 05 29 68 94 70 30 13",
        "70 22 07 39 86 81 50 42 92", "30 04 19 68 93 70 30 12 64", "50 12 06 39 77 93 50 13 17",
    ),
    1: (
        "50 59", "60 49", "23 60, 69", "05 33 70, 69", "07 44 70, 79", "32 50, 59 | 29 89", "14 50, 59 | 19 99",
        "41 50, 59", "14 43 70, 65 59", "22 50, 58 69", "07 60, 79", "06 34 80, 59", "04 90, 69", "40 59",
    ),
    2: (
        "12 40 81 74 09, 99", "12 50 82 56 19 07 27 69 98", "21 60 73 19, 48 99", "10 80, 19, 99",
        "23 11 50 82 46 09, 38 69 97", "11 40 62 46 18 39 98", "02 30 61 55 29 08 26 58 99", "30 71 64 18, 97",
    ),
    3: (
        "11 50 82 34, 85 88 49 08", "10 80, 34, 85 88 49 08", "21 60 72 44, 75 77 39 19", "11 50 71 53 24, 64 96 68 19",
        "20 70 62 33, 74 86 49", "02 30 61 44 35 54 86 78 39 17",
    ),
    4: (
        "60 06, 96 | 60 69", "20 05, 95 | 70 79", "40 15 26 96 | 73 69", "69 60, 06, 96", "10 14 45 74 | 80 79",
        "50 06, 86 | 64 59", "20 04 25 64 81, 69", "30 16, 66 84 72 64 59", "10 15, 85 | 82 89", "60 24 07, 96 | 65 69",
        "50 06 36 75, 69", "40 07, 97 | 65 59", "30 15 16 56 84, 59",
    ),
    5: (
        "80 20, 14, 53 86 69 18", "20 14, 54 86 59 08 | 20 90", "90 30, 24 65 77 49 08", "31 24, 64 77 39 17 | 41 90",
        "80 31 23 65 68 19", "20 23, 63 95 78 29 | 30 80", "30 25, 55 67 49 18 | 32 91",
        "90 41 33 56 49 08", "31 24 56 39 08 | 50 90",
    ),
    6: (
        "70 32 16 39 78 75 45 17", "60 23 17 49 87 65 36 39", "40 14 18 59 97 75 47", "81 50 14 18 59 86 54 15",
        "50 15 18 49 77 56 07", "70 24 18 39 68 66 37",
    ),
    7: (
        "00 90, 39", "00 80, 49 | 25 95", "12 10, 80, 49", "11 40 80, 64 49 | 25 84", "13 10, 80, 59 | 35 95",
        "01 31 70, 65 59 | 16 95", "01 80, 74 69", "10 41 80, 29 | 15 85", "11 60, 69 | 35 95",
        "02 20, 31 70, 49, 35 25 95", "03 11, 21 51 80, 55 39", "00 70, 65 59 | 24 94",
    ),
    8: (
        "71 40 12 44 87 59 17 44 81", "50 22 44 72 50 | 44 17 49 87 44", "80 30 22 66 59 18 36 90",
        "31 60 72 26 29 68 65 22 31", "60 21 34 67 39 17 54 82 60", "20 23 66 59 28 45 80",
    ),
    9: (
        "81 40 12 34 73 81, 79", "81 40 12 34 73 81, 86 59 18", "70 21 14 44 81, 49", "71 30 02 24 63 71, 77 49 07",
        "74 34 12 40 81 84 58 29", "60 21 23 53 70, 75 68 39 19", "80 31 13 34 72, 66 69",
        "81 50 22 44 82, 77 49 09", "70 31 23 53 81, 67 39 08 37", "61 30 12 33 71 85 69 29",
    ),
}  # fmt: skip
DASHES = ("04 94", "05 94", "04 44 95")
STRIKES = (
    "04 94", "06 93", "03 93 | 06 96", "00 99 | 90 09", "08 91", "01 98", "01 91, 03, 94, 06, 97, 09",
    "10 19, 30, 49, 60, 79, 90", "08 60, 19, 81, 49, 94", "02 92 | 04 95 | 07 97", "07 70 | 29 92",
    "52 14 47 85 42 16 58 84 33 27 77",
)  # fmt: skip
CROSSES = ("00 99 | 90 09", "10 89 | 91 08", "00 44 99 | 80 45 19", "00 99, 90, 09")
RING = "60 11 06 49 97 92 50 21"


def _curve(points):
    """A Catmull-Rom spline."""
    padded = np.vstack([points[0], points, points[-1]])
    t = np.linspace(0, 1, 8)[:, None, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    along = b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
    return along.transpose(1, 0, 2).reshape(-1, 2)


def drawn(form, random, height=80, aspect=None, pen=None, unsteady=0.45):
    """The form in one person's hand, as ink from 0 to 255, cut to its own size."""
    aspect, pen = aspect or random.uniform(0.45, 0.85), pen or round(height * random.uniform(0.04, 0.13))
    shaking = random.normal(0, unsteady * random.uniform(0.4, 1.2), (10, 10, 2))
    image = Image.new("L", (3 * height, 2 * height))
    canvas = ImageDraw.Draw(image)
    for stroke in form.split("|"):
        points = []
        for part in stroke.split(","):
            places = [(int(across), int(down)) for across, down in part.split()]
            points = [*points[-1:], *(place + shaking[place] for place in places)]
            line = _curve(np.array(points)) * (aspect, 1) * height / 9 + height / 2
            canvas.line([tuple(point) for point in line], 255, pen)
            for x, y in line[::2]:
                canvas.circle((x, y), pen / 2 - 0.5, 255)
    return np.asarray(image.crop(image.getbbox()))


def drawn_digit(digit, random, **hand):
    return drawn(random.choice(FORMS[digit]), random, **hand)
