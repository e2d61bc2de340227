"""Composed photos: handwriting drawn into the spaces of a printed page, as a phone might then see it."""

import io
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from tests.handwriting import writing
from tests.handwriting.strokes import drawn_digit

POINTS_IN_MM = 72 / 25.4
INKS = ((20, 20, 25), (25, 40, 140), (50, 80, 190), (170, 30, 35), (20, 100, 60), (105, 105, 110))  # the last is pencil


class Camera(NamedTuple):
    size: tuple[int, int] = (3000, 4000)
    tilt: float = 0.05  # how far each corner of the page may stray, as a share of the picture
    bend: float = 2  # millimetres
    blur: float = 0.55  # the most, as a deviation in points
    shadow: float = 0.5  # the most light that it takes
    quarter_turns: tuple[int, ...] = (0, 1, 2, 3)
    printed_at: tuple[float, ...] = (1, 0.94, 0.88)  # a printer may shrink the page to fit


def neat_hand(random):
    """Generated digits, for tests that must stand without the public data."""
    return lambda digit: drawn_digit(digit, random, pen=8, unsteady=0.12)


def page_image(pdf, page=0, scale=4):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(scale).to_pil().convert("RGB")


class Paper:
    def __init__(self, page, random, scale=4, closest=0.1):
        self.image, self.random, self.scale, self.closest = page.copy(), random, scale, closest
        self._peaks = np.zeros(2)  # millimetres by which the creases seem to have moved, as they stand up

    def mark(self, ink, box, colour=INKS[0], size=0.75):
        """Puts a picture of ink somewhere in a box. `size` is its share of the box's height."""
        left, top, right, bottom = (side * self.scale for side in box)
        zoom = min(size * (bottom - top) / ink.shape[0], 0.92 * (right - left) / ink.shape[1])
        width, height = (max(round(side * zoom), 1) for side in ink.shape[::-1])
        across, down = self.random.normal(0.5, 0.2, 2).clip(0, 1) * (right - left - width, bottom - top - height)
        across, down = self.random.normal((across, down), 0.5 * self.scale)
        mask = Image.fromarray(ink).resize((width, height), Image.BICUBIC)
        self.image.paste(colour, (round(left + across), round(top + down)), mask)

    def write(self, columns, spaces, hand):
        """Each column has its own pen and size. None leaves a space empty."""
        random, marks = self.random, {"-": writing.dash, "x": writing.cross}
        for numbers, boxes in zip(columns, spaces, strict=False):
            colour, size = INKS[random.integers(len(INKS))], random.uniform(0.42, 0.72)
            for number, (box,) in zip(numbers, boxes, strict=False):
                if number in marks:
                    ink = marks[number](random).ink
                    self.mark(ink, box, colour, 0.45 * len(ink) / writing.TALL)
                elif number is not None:
                    ink = writing.number(str(number), hand, random, closest=self.closest).ink
                    self.mark(ink, box, colour, size * random.uniform(0.9, 1.1))
        return self

    def folded(self):
        """In four, and opened out: each crease is a line, with a shaded side."""
        random, light = self.random, np.ones(self.image.size[::-1], np.float32)
        for axis, side in enumerate(light.shape):
            beyond = (np.arange(side) - side / 2) / self.scale + random.uniform(-12, 12)
            line = np.exp(-((beyond / random.uniform(0.5, 1.3)) ** 2)) * random.uniform(0.2, 0.55)
            shade = np.exp(-np.abs(beyond) / random.uniform(4, 40)) * (beyond * random.choice([-1, 1]) > 0)
            light *= np.expand_dims((1 - line) * (1 - shade * random.uniform(0.05, 0.2)), 1 - axis)
        self.image = ImageChops.multiply(self.image, Image.fromarray((255 * light).astype(np.uint8)).convert("RGB"))
        self._peaks = random.uniform(-2.5, 2.5, 2)
        return self

    def _bent(self, millimetres):
        width, height = self.image.size
        phases, waves = self.random.uniform(0, 2 * np.pi, 2), self.random.uniform(1, 3, 2) * np.pi
        ripple = self.random.random() < 0.5  # stretches each way along itself, and does not shear it

        def source(x, y):
            shift = np.sin(waves * np.roll((y / height, x / width), ripple) + phases)
            tent = 2 - np.abs(2 * x / width - 1) - np.abs(2 * y / height - 1)
            return (x, y) + (shift * millimetres + self._peaks * tent) * POINTS_IN_MM * self.scale

        xs, ys = np.linspace(0, width, 17).astype(int), np.linspace(0, height, 21).astype(int)
        mesh = [
            (
                (x, y, right, bottom),
                np.ravel([source(x, y), source(x, bottom), source(right, bottom), source(right, y)]),
            )
            for x, right in pairwise(xs.tolist())
            for y, bottom in pairwise(ys.tolist())
        ]
        return self.image.transform(self.image.size, Image.MESH, mesh, Image.BILINEAR, fillcolor="white")

    def _on_table(self, page, camera):
        random, (width, height) = self.random, camera.size
        shrink = random.choice(camera.printed_at)
        paper = Image.new("RGB", (round(page.width / shrink), round(page.height / shrink)), "white")
        paper.paste(page, ((paper.width - page.width) // 2, (paper.height - page.height) // 2))
        square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
        zoom = random.uniform(0.76, 0.86) * min(width / paper.width, height / paper.height)
        turn = random.uniform(-1, 1) * camera.tilt * 1.5
        seen = square * paper.size * zoom @ [[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]
        seen = ((seen / camera.size + random.uniform(-1, 1, (4, 2)) * camera.tilt).clip(-0.5, 0.5) + 0.5) * camera.size
        equations, targets = [], (square + 0.5) * paper.size
        for (x, y), (u, v) in zip(seen, targets, strict=True):
            equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        table = tuple(random.integers(40, 160, 3).tolist())
        perspective = np.linalg.solve(equations, targets.ravel())
        photo = paper.transform(camera.size, Image.PERSPECTIVE, perspective, Image.BILINEAR, fillcolor=table)
        return photo, zoom * self.scale

    def _light(self, camera):
        random = self.random
        y, x = np.mgrid[-1:1:200j, -1:1:150j]
        angle, slope = random.uniform(0, 2 * np.pi), random.uniform(-0.1, 0.1, 2)
        edge = x * np.cos(angle) + y * np.sin(angle) + 0.2 * np.sin(4 * y) - random.uniform(-0.4, 0.5)
        shadow = (0.5 + np.tanh(edge / random.uniform(0.02, 0.2)) / 2) * random.uniform(0.4, 1) * camera.shadow
        light = (0.85 + slope[0] * x + slope[1] * y) * (1 - shadow)
        warm = light[..., None] * (1, random.uniform(0.92, 1), random.uniform(0.8, 1))
        return Image.fromarray((255 * warm.clip(0, 1)).astype(np.uint8)).resize(camera.size, Image.BILINEAR)

    def photographed(self, camera):
        """As a JPEG file."""
        photo, pixels_to_a_point = self._on_table(self._bent(camera.bend), camera)
        photo = photo.filter(ImageFilter.GaussianBlur(self.random.uniform(0.4, 1) * camera.blur * pixels_to_a_point))
        photo = ImageChops.multiply(photo, self._light(camera))
        grain = Image.fromarray(self.random.integers(0, 13, camera.size[::-1], np.uint8)).convert("RGB")
        photo = ImageChops.add(photo, grain, offset=-6).rotate(
            90 * self.random.choice(camera.quarter_turns), expand=True
        )
        output = io.BytesIO()
        photo.save(output, "JPEG", quality=88)
        return output.getvalue()
