"""Whether one line of figures is worked out from others. Each is exact, to the decimals that are written."""

from collections.abc import Callable, Sequence
from statistics import fmean

from scorekeeper.exchange.mapping.cells import amount

Working = Callable[[Sequence[float]], float]
WORKINGS: tuple[Working, ...] = (sum, fmean, min, max)


def agrees(text: str, value: float) -> bool:
    written = amount(text)
    decimals = len(text.replace(",", ".").partition(".")[2].rstrip("0"))
    return written is not None and abs(written - value) <= 0.5 * 10**-decimals + 1e-9


def figures(texts: Sequence[str]) -> list[float]:
    return [value for text in texts if (value := amount(text)) is not None]


def follows(line: Sequence[str], others: Sequence[Sequence[str]], working: Working) -> bool:
    """At least two figures must go into it somewhere, or any copy would pass."""
    combines = False
    for text, crossing in zip(line, zip(*others, strict=True), strict=bool(others)):
        if amount(text) is None:
            continue
        given = figures(crossing)
        if not agrees(text, working(given) if given else 0):
            return False
        combines = combines or sum(map(bool, given)) > 1
    return combines


def is_worked_out(line: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """One figure alone may tie with the best by chance."""
    return len(figures(line)) > 1 and any(follows(line, others, working) for working in WORKINGS)


def sums_among(lines: dict[int, Sequence[str]]) -> list[int]:
    """The lines that are exactly the sum of all the others."""
    first = {key: next(iter(figures(line[:1])), 0) for key, line in lines.items()}
    whole = sum(first.values())
    likely = [key for key, value in first.items() if 2 * value == whole][:3]
    return [key for key in likely if follows(lines[key], [lines[each] for each in lines if each != key], sum)]
