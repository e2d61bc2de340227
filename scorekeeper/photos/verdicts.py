"""What a cell is taken for, and the plain arithmetic that limits how sure that can be."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from scorekeeper.event.sheets.dashes import NoPoints
from scorekeeper.event.sheets.entries import Mark

# None is an empty cell, or, when it is not sure, one in which nothing can be made out. UNREADABLE is a dash at an
# event that has not said what one means. NoPoints stands only among running totals.
Value = int | Mark | NoPoints | None
Span = Callable[[int], tuple[int, int]]  # the lowest and highest score of a row


class Verdict(NamedTuple):
    value: Value
    sure: bool
    others: tuple[Value, ...] = ()  # the next likeliest
    worked_out: bool = False  # from other cells, as this one is empty
    only_blamed: bool = False  # it would be sure, if its column added up

    @property
    def number(self) -> int | None:
        return self.value if isinstance(self.value, int) else None

    @property
    def entry(self) -> int | Mark | None:
        return 0 if isinstance(self.value, NoPoints) else self.value

    def doubted(self) -> "Verdict":
        return self._replace(sure=False, only_blamed=False)

    def plus(self, points: int, *, sure: bool) -> "Verdict":
        value, *others = (each + points if isinstance(each, int) else each for each in (self.value, *self.others))
        return Verdict(value, self.sure and sure, tuple(others), worked_out=True)


NOTHING = Verdict(None, True)


def could_explain_a_miss(
    scores: Sequence[int | None], sums: Sequence[int | None], span: Span, penalties: Collection[int] = ()
) -> Iterator[int]:
    """The rows in which another number would make the column add up. `sums` has the running totals that are written,
    and then the total. A score between two that agree with it is not to blame for a miss elsewhere."""
    start, before = 0, 0
    for row, written in enumerate(sums):
        if written is None:
            continue
        between, is_total = scores[start : row + 1], row == len(scores)
        miss = written - before - sum(filter(None, between))
        has_scores = between.count(None) < len(between) or (is_total and start > 0)
        if has_scores and miss and not (is_total and miss in penalties):
            rows = range(start, start + len(between))
            alone = [at for at in rows if span(at)[0] <= (scores[at] or 0) + miss <= span(at)[1]]
            yield from alone or rows  # if no one score could, then several are wrong
            yield from [row] * is_total
        start, before = row + 1, written


def completed(scores: Sequence[Verdict], running: Sequence[Verdict]) -> Iterator[tuple[Verdict, Verdict]]:
    """Each round's score and running total, with one that is not written worked out from the other."""
    so_far = Verdict(0, True)
    for score, total in zip(scores, running, strict=True):
        before = so_far.number
        if score.value is None and total.number is not None:
            known = so_far.sure and score.sure
            score = score.doubted() if before is None else total.plus(-before, sure=known)
            score = score._replace(others=tuple(0 if each is NoPoints.DASH else each for each in score.others))
        elif score.value is None and total != NOTHING:
            score = Verdict(total.entry, total.sure and score.sure)
        elif total.value is None and score.number is not None:
            total = total.doubted() if before is None else score.plus(before, sure=so_far.sure)
        elif total.value is None and score != NOTHING:
            total = score
        so_far = so_far.plus(0, sure=total.sure) if isinstance(total.value, Mark | NoPoints) else total
        yield score, total
