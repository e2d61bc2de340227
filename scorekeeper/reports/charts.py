"""Small charts in which up is better. They read without colour."""

from collections.abc import Sequence
from itertools import pairwise

from reportlab.lib.colors import black, white
from reportlab.pdfgen.canvas import Canvas

from scorekeeper.event.model.games import Wins
from scorekeeper.reports.document import Document
from scorekeeper.reports.lettering import BOLD, REGULAR
from scorekeeper.reports.ornaments import FELT, GREY, RULE, Picture
from scorekeeper.views.race import Race, Stop
from scorekeeper.words import shortened

_LANE, _DOT, _NAMES = 27, 9.5, 130
_LABELLED = 20  # more totals than this would run into one another


def race_chart(document: Document, race: Race) -> Picture:
    height = _LANE * (len(race.runners) + 1)
    step = (document.width - _NAMES - 20) / (len(race.days) - 1)

    def point(stop: Stop) -> tuple[float, float]:
        return 16 + stop.day * step, height - _LANE * (stop.lane + 1.5)

    def paint(canvas: Canvas) -> None:
        canvas.setFont(REGULAR, 9)
        for index, day in enumerate(race.days):
            canvas.drawCentredString(16 + index * step, height - 13, day)
        for runner in reversed(race.runners):  # so the winner's line lies on top
            place = runner.stops[-1].place
            canvas.setStrokeColor(FELT if place == 1 else GREY if place <= 3 else RULE)
            canvas.setLineWidth(2.4 if place == 1 else 1.1 if place <= 3 else 0.7)
            for start, end in pairwise(runner.stops):
                canvas.line(*point(start), *point(end))
            for stop in runner.stops:
                x, y = point(stop)
                canvas.setFillColor(white)
                canvas.circle(x, y, _DOT, fill=1)
                canvas.setFillColor(black)
                canvas.setFont(BOLD, 8.5 if stop.place < 100 else 6)
                canvas.drawCentredString(x, y - 2.9, str(stop.place))
            name = document.text(shortened(runner.name, 22), 10, bold=place <= 3)
            name.drawOn(canvas, x + _DOT + 6, y - name.wrapOn(canvas, _NAMES, _LANE)[1] / 2)

    return Picture(document.width, height, paint)


def totals_chart(totals: Sequence[int], wins: Wins, width: float, height: float) -> Picture:
    ranks = [wins.rank(total) for total in totals]
    worst, spread = max(ranks), max(ranks) - min(ranks) or 1
    points = [
        (12 + (width - 24) * index / (len(ranks) - 1), 4 + (height - 18) * (worst - rank) / spread)
        for index, rank in enumerate(ranks)
    ]

    def paint(canvas: Canvas) -> None:
        canvas.setStrokeColor(RULE)
        canvas.setLineWidth(1.2)
        canvas.lines([(*start, *end) for start, end in pairwise(points)])
        canvas.setFillColor(FELT)
        canvas.setFont(REGULAR, 9)
        for (x, y), total in zip(points, totals, strict=True):
            canvas.circle(x, y, 2.4, stroke=0, fill=1)
            if len(totals) <= _LABELLED:
                canvas.drawCentredString(x, y + 6, str(total))

    return Picture(width, height, paint)
