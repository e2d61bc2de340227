"""The four suits as circles and polygons in a unit square, y downwards. Drawn cards then need no symbol font."""

Shape = tuple[tuple[tuple[float, float, float], ...], tuple[tuple[tuple[float, float], ...], ...]]

_STEM = ((0.5, 0.55), (0.66, 1.0), (0.34, 1.0))

SUIT_SHAPES: dict[str, Shape] = {
    "h": (((0.27, 0.3, 0.25), (0.73, 0.3, 0.25)), (((0.07, 0.45), (0.5, 0.3), (0.93, 0.45), (0.5, 1.0)),)),
    "d": ((), (((0.5, 0.0), (0.9, 0.5), (0.5, 1.0), (0.1, 0.5)),)),
    "s": (((0.28, 0.6, 0.22), (0.72, 0.6, 0.22)), (((0.11, 0.46), (0.5, 0.0), (0.89, 0.46), (0.5, 0.66)), _STEM)),
    "c": (((0.5, 0.24, 0.23), (0.24, 0.6, 0.23), (0.76, 0.6, 0.23), (0.5, 0.52, 0.12)), (_STEM,)),
}
