"""Where everything stands on the scoresheet. Printed sheets depend on it: a new layout needs new corner codes.

Measures are points from the top left of a frame that fits in the middle of both A4 and Letter.
"""

from typing import NamedTuple

WIDTH, HEIGHT = 532, 720
CODE_SIDE = 38
LABELS_WIDTH = 46
NAMES_TOP = 66
MOST_ROUNDS_READ = 25  # any more leave rows too low for the camera

_ROWS_TOP, _ROWS_HEIGHT = 108, 532
_TALLEST_ROW, _WIDEST_COLUMN = 46, 122
_NARROWEST_WITH_STRIP = 80  # the strip must hold three handwritten digits
_SCORE_SHARE = 0.52


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def rounded(self) -> "Box":
        return Box(*(round(side, 2) for side in self))


Spaces = list[list[list[Box]]]  # for each column and each row of it, one box or none

# Clockwise from the top left.
CORNERS = tuple(
    Box(0, 0, CODE_SIDE, CODE_SIDE).moved(across * (WIDTH - CODE_SIDE), down * (HEIGHT - CODE_SIDE))
    for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))
)


class Layout(NamedTuple):
    """Rows count from 0, and the one after the last round is the total."""

    columns: int
    rounds: int

    @property
    def has_strips(self) -> bool:
        """For running totals, beside the scores."""
        return self.cell(0, 0).width >= _NARROWEST_WITH_STRIP

    @property
    def grid(self) -> Box:
        return Box(*self.cell(0, 0)[:2], *self.cell(self.columns - 1, self.rounds)[2:])

    def cell(self, column: int, row: int) -> Box:
        width = min((WIDTH - LABELS_WIDTH) / self.columns, _WIDEST_COLUMN)
        height = min(_ROWS_HEIGHT / (self.rounds + 1), _TALLEST_ROW)
        left = (WIDTH + LABELS_WIDTH - self.columns * width) / 2
        return Box(0, 0, width, height).moved(left + column * width, _ROWS_TOP + row * height)

    def name(self, column: int) -> Box:
        return self.cell(column, 0)._replace(top=NAMES_TOP, bottom=_ROWS_TOP)

    def score(self, column: int, row: int) -> Box:
        cell = self.cell(column, row)
        shared = self.has_strips and row < self.rounds
        return cell._replace(right=cell.left + cell.width * _SCORE_SHARE) if shared else cell

    def strip(self, column: int, row: int) -> Box:
        return self.cell(column, row)._replace(left=self.score(column, row).right)
