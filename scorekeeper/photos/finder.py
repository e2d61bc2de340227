"""Finding the sheet in a picture by its corner codes, and laying it flat."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

import numpy as np
import zxingcpp
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from scorekeeper.errors import UnreadableError
from scorekeeper.photos.codes import Code, parse_boxed_code, parse_code
from scorekeeper.photos.layout import CORNERS, HEIGHT, MOST_ROUNDS_READ, WIDTH, Box
from scorekeeper.photos.light import evenly_lit, ink_of

Points = NDArray[np.float64]
Sightings = dict[Code, dict[int, list[Points]]]  # for each corner, the outline of every code that claims to be it

SCALE = 2  # pixels to a point, on the flat sheet
BORDER = 24  # points kept round the frame

_CODES = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.DataMatrix)
_QR_CODES = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
_WORST_FIT = 18  # points: codes that lie further from their places are not on one flat sheet
_LEAST_DETAIL = 0.9  # pixels to a point
NO_SHEET = "No scoresheet with corner codes can be seen. If it has them, the picture is too blurred, dark or distant."
CUT_OFF = "Part of the sheet is cut off, covered or blurred. All four corner codes should show."


class FlatSheet(NamedTuple):
    code: Code
    image: Image.Image
    quarter_turns: int  # anticlockwise, to stand the picture upright


def pixels(box: Box) -> Box:
    """Where a part of the layout is on the flat sheet."""
    return Box(*((side + BORDER) * SCALE for side in box))


def _outline(box: Box) -> Points:
    return np.array([(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)])


def _perspective(source: Points, target: Points) -> Points:
    (x, y), (u, v), ones, zeros = source.T, target.T, np.ones(len(source)), np.zeros(len(source))
    equations = np.vstack(
        [
            np.column_stack([x, y, ones, zeros, zeros, zeros, -u * x, -u * y]),
            np.column_stack([zeros, zeros, zeros, x, y, ones, -v * x, -v * y]),
        ]
    )
    return np.append(np.linalg.lstsq(equations, np.concatenate([u, v]))[0], 1).reshape(3, 3)


def _mapped(perspective: Points, points: Points) -> Points:
    mapped: Points = np.column_stack([points, np.ones(len(points))]) @ perspective.T
    return mapped[:, :2] / mapped[:, 2:]


def _warped(image: Image.Image, perspective: Points, size: tuple[int, int]) -> Image.Image:
    coefficients = (perspective / perspective[2, 2]).flatten()[:8].tolist()
    return image.transform(size, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BILINEAR)


def _codes_in(image: Image.Image) -> Iterator[tuple[int, Code, Points]]:
    for barcode in zxingcpp.read_barcodes(image, formats=_CODES, try_invert=False):
        if parsed := parse_code(barcode.text):
            at = barcode.position
            outline = [(point.x, point.y) for point in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
            yield *parsed, np.array(outline, float)


def _clearer_views(grey: Image.Image) -> Iterator[Image.Image]:
    """Each costs more than the last, and most photos need only the first."""
    yield grey
    even = evenly_lit(ink_of(grey, max(grey.size) // 16))
    yield even.filter(ImageFilter.UnsharpMask(2, 200, 0))
    larger = ImageOps.scale(even, min(2.5, 3_000 / max(grey.size)))
    yield larger.filter(ImageFilter.UnsharpMask(4, 350, 0))


def _fitted(corners: dict[int, list[Points]]) -> tuple[float, Points]:
    """The best way from the flat sheet to the picture, and how many points its worst corner is out."""
    places = np.vstack([_outline(pixels(CORNERS[corner])) for corner in corners])

    def fit(outlines: tuple[Points, ...]) -> tuple[float, Points]:
        seen = np.vstack(outlines)
        error = np.abs(_mapped(_perspective(seen, places), seen) - places).max() / SCALE
        return float(error), _perspective(places, seen)

    # Blank sheets all have the same codes, and another may peep out from under this one.
    return min(map(fit, islice(product(*corners.values()), 100)), key=lambda each: each[0])


def _look_closer(grey: Image.Image, code: Code, corners: dict[int, list[Points]]) -> None:
    """A code that is hard to make out at a slant can often be read once the others have straightened it."""
    for corner in sorted(set(range(len(CORNERS))) - set(corners)):
        around = pixels(CORNERS[corner].grown(50, 50))
        side = round(around.width * 2)
        perspective = _fitted(corners)[1] @ np.array([[0.5, 0, around.left], [0, 0.5, around.top], [0, 0, 1]])
        close = _warped(grey, perspective, (side, side))
        for radius, percent in ((3, 150), (4, 400), (6, 300), (3, 800)):
            found = _codes_in(close.filter(ImageFilter.UnsharpMask(radius, percent, 0)))
            if outlines := [_mapped(perspective, at) for which, said, at in found if (which, said) == (corner, code)]:
                corners[corner] = outlines
                break


def _sightings(grey: Image.Image) -> Sightings:
    sightings: Sightings = defaultdict(lambda: defaultdict(list))
    for view in _clearer_views(grey):
        for corner, code, outline in _codes_in(view):
            sightings[code][corner].append(outline * grey.width / view.width)
        for code, corners in islice(sightings.items(), 4):
            _look_closer(grey, code, corners)
        if any(len(corners) == len(CORNERS) for corners in sightings.values()):
            break
    return sightings


def _is_repeated(outlines: list[Points]) -> bool:
    return bool(np.ptp(outlines, axis=0).max() > np.ptp(outlines[0], axis=0).max())


class PartlySeenError(UnreadableError):
    """The sheet cannot be read, but its code says which it is."""

    def __init__(self, reason: str, code: Code) -> None:
        super().__init__(reason)
        self.code = code


def find_sheet(picture: Image.Image) -> FlatSheet:
    grey = picture.convert("L")
    sightings = _sightings(grey) if min(grey.size) > 100 else {}
    if not sightings:
        for barcode in zxingcpp.read_barcodes(grey, formats=_QR_CODES, try_invert=False):
            if boxed := parse_boxed_code(barcode.text):
                raise PartlySeenError("A sheet with a box for each digit is not read. Type it beside its photo.", boxed)
        raise UnreadableError(NO_SHEET)
    code, corners = max(sightings.items(), key=lambda sighting: len(sighting[1]))
    whole = sum(len(each) >= 3 for each in sightings.values())
    if whole > 1 or sum(map(_is_repeated, corners.values())) >= 3 or (len(sightings) > 1 and not whole):
        raise UnreadableError("The picture shows more than one sheet. Take one at a time.")
    if not whole:
        raise PartlySeenError(CUT_OFF, code)
    error, perspective = _fitted(corners)
    if error > _WORST_FIT:
        raise PartlySeenError("The sheet is too bent or folded. It must lie flat.", code)
    if code.layout.rounds > MOST_ROUNDS_READ:
        raise PartlySeenError(f"A sheet of more than {MOST_ROUNDS_READ} rounds is not read.", code)
    grid = code.layout.grid
    seen = _mapped(perspective, _outline(pixels(grid)))
    if (seen < 0).any() or (seen > grey.size).any():
        raise PartlySeenError(CUT_OFF, code)
    if np.linalg.norm(seen[0] - seen[2]) < _LEAST_DETAIL * np.hypot(grid.width, grid.height):
        raise PartlySeenError("The sheet is too small in the picture. It should fill most of it.", code)
    size = ((WIDTH + 2 * BORDER) * SCALE, (HEIGHT + 2 * BORDER) * SCALE)
    across, down = seen[1] - seen[0]
    return FlatSheet(code, _warped(grey, perspective, size), round(np.arctan2(down, across) / (np.pi / 2)) % 4)
