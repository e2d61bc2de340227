"""Where things go in the drawings that the window, paper and the results page share. y runs downwards."""

from collections.abc import Sequence

from scorekeeper.event.games.game import Wins
from scorekeeper.rules.cards import JOKER, RANK_LETTERS, Card

Spot = tuple[float, float, float]  # the middle of something, and its size
Shape = tuple[tuple[Spot, ...], tuple[tuple[tuple[float, float], ...], ...]]

_BIG_CHANGE = 0.5  # as a share of the largest score; a smaller one does not fill a chart's height
_STEM = ((0.5, 0.55), (0.66, 1.0), (0.34, 1.0))

# Circles and polygons in a unit square, so that drawn cards need no symbol font.
SUIT_SHAPES: dict[str, Shape] = {
    "h": (((0.27, 0.3, 0.25), (0.73, 0.3, 0.25)), (((0.07, 0.45), (0.5, 0.3), (0.93, 0.45), (0.5, 1.0)),)),
    "d": ((), (((0.5, 0.0), (0.9, 0.5), (0.5, 1.0), (0.1, 0.5)),)),
    "s": (((0.28, 0.6, 0.22), (0.72, 0.6, 0.22)), (((0.11, 0.46), (0.5, 0.0), (0.89, 0.46), (0.5, 0.66)), _STEM)),
    "c": (((0.5, 0.24, 0.23), (0.24, 0.6, 0.23), (0.76, 0.6, 0.23), (0.5, 0.52, 0.12)), (_STEM,)),
}
PODIUM_STEPS = {2: 21 / 29, 1: 1, 3: 15 / 29}  # by place, from left to right: the height, as a share of the winner's


def card_face(card: Card, width: float, height: float) -> tuple[str, Spot, list[Spot]]:
    """The rank, where it goes, and the pips. The first is beside the rank, so that overlapping cards can be read."""
    line = 2 + 0.275 * width
    if not card.suit:
        rank, size = ("Joker", 0.34) if card == JOKER else (RANK_LETTERS[card.rank], 0.42)
        return rank, (1 + 0.48 * width, line, size * width), []
    pips = [(1 + 0.73 * width, line, 0.34 * width), (width / 2, height - 0.42 * width, 0.52 * width)]
    return RANK_LETTERS[card.rank], (1 + 0.28 * width, line, 0.42 * width), pips if height > 1.3 * width else pips[:1]


def trend_line(scores: Sequence[float], wins: Wins, width: float, height: float) -> list[tuple[float, float]]:
    """It rises as play gets better, and ends at the right."""
    depths = [score * wins.rank(1) for score in scores]
    best, worst, last = min(depths), max(depths), len(depths) - 1
    middle, spread = (best + worst) / 2, max(worst - best, _BIG_CHANGE * max(map(abs, depths))) or 1
    heights = [height * (0.5 + (depth - middle) / spread) for depth in depths]
    return [(width * (at / last if last else 1), y) for at, y in enumerate(heights)]
