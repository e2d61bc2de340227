"""Where everything stands on the sheet that is made to be read. Printed sheets depend on it: to change it, add a
new version to the corner codes and keep this one.

Measures are points from the top left of a frame that fits in the middle of both A4 and Letter.
"""

from typing import NamedTuple

WIDTH, HEIGHT = 532, 720
CODE_SIDE = 52
LABELS_WIDTH = 58
MOST_DIGITS = 4
NAMES_TOP, NAMES_BOTTOM = 64, 102

_ROWS_TOP, _ROWS_HEIGHT = 104, 516
_ABOVE_TOTAL = 8
_TALLEST_ROW, _WIDEST_BOX, _SMALLEST_BOX = 50, 26, 14
_ROW_GAP, _COLUMN_GAP = 7, 10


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

    def split(self, parts: int) -> list["Box"]:
        step = self.width / parts
        return [self._replace(left=self.left + step * at, right=self.left + step * (at + 1)) for at in range(parts)]


DigitBoxes = list[list[list[Box]]]  # for each column, and each row of it

# Clockwise from the top left.
CORNERS = tuple(
    Box(0, 0, CODE_SIDE, CODE_SIDE).moved(across * (WIDTH - CODE_SIDE), down * (HEIGHT - CODE_SIDE))
    for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))
)


class Layout(NamedTuple):
    """Rows count from 0, and the one after the last round is the total."""

    columns: int
    rounds: int
    round_digits: int
    total_digits: int

    @property
    def fits(self) -> bool:
        """Whether the boxes are large enough to write in."""
        return min(self._box_size) >= _SMALLEST_BOX

    @property
    def _column_width(self) -> float:
        return (WIDTH - LABELS_WIDTH) / self.columns

    @property
    def _row_height(self) -> float:
        return min((_ROWS_HEIGHT - _ABOVE_TOTAL) / (self.rounds + 1), _TALLEST_ROW)

    @property
    def _box_size(self) -> tuple[float, float]:
        height = self._row_height - _ROW_GAP
        width = min((self._column_width - _COLUMN_GAP) / self.total_digits, _WIDEST_BOX, height)
        return width, min(height, width * 1.3)

    def digits(self, row: int) -> int:
        return self.total_digits if row == self.rounds else self.round_digits

    def place(self, column: int, row: int) -> Box:
        """A cell's share of the grid."""
        left = LABELS_WIDTH + column * self._column_width
        top = _ROWS_TOP + row * self._row_height + _ABOVE_TOTAL * (row == self.rounds)
        return Box(left, top, left + self._column_width, top + self._row_height)

    def name(self, column: int) -> Box:
        return self.place(column, 0)._replace(top=NAMES_TOP, bottom=NAMES_BOTTOM)

    def cell(self, column: int, row: int) -> Box:
        """The outline of a cell's digit boxes."""
        (width, height), (across, down) = self._box_size, self.place(column, row).middle
        return Box(across, down, across, down).grown(width * self.digits(row) / 2, height / 2)

    def boxes(self, column: int, row: int) -> list[Box]:
        return self.cell(column, row).split(self.digits(row))
