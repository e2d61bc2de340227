"""Small charts in which up is better. They read without colour."""

from collections.abc import Sequence
from itertools import pairwise

from reportlab.lib.colors import black, white
from reportlab.pdfgen.canvas import Canvas

from scorekeeper.event.games.game import Wins
from scorekeeper.reports.document import Document
from scorekeeper.reports.lettering import BOLD, REGULAR
from scorekeeper.reports.ornaments import FELT, GREY, RULE, Picture
from scorekeeper.views.geometry import trend_line
from scorekeeper.views.standings.race import Race, Track
from scorekeeper.words import shortened

_LANE, _DOT, _NAMES = 23, 9, 165
_LABEL = 20  # points; totals that are closer than this would run into one another


def race_track(width: float) -> Track:
    """Its lanes hang below the line of days, which is at 0."""
    return Track(10, 16, width - _NAMES - 20, 13 - 1.5 * _LANE, -_LANE)


def race_chart(document: Document, race: Race) -> Picture:
    height = _LANE * (len(race.runners) + 1)

    def paint(canvas: Canvas) -> None:
        canvas.translate(0, height - 13)
        canvas.setFont(REGULAR, 9)
        for x, day in race.days:
            canvas.drawCentredString(x, 0, day)
        for runner in reversed(race.runners):  # so the winner's line lies on top
            place = runner.stops[-1].place
            canvas.setStrokeColor(FELT if place == 1 else GREY if place <= 3 else RULE)
            canvas.setLineWidth(2.4 if place == 1 else 1.1 if place <= 3 else 0.7)
            for start, end in pairwise(runner.stops):
                canvas.line(start.x, start.y, end.x, end.y)
            for x, y, then in runner.stops:
                canvas.setFillColor(white)
                canvas.circle(x, y, _DOT, fill=1)
                canvas.setFillColor(black)
                canvas.setFont(BOLD, 8.5 if then < 100 else 6)
                canvas.drawCentredString(x, y - 2.9, str(then))
            name = document.text(shortened(runner.name, 28), 10, bold=place <= 3)
            name.drawOn(canvas, x + _DOT + 6, y - name.wrapOn(canvas, _NAMES, _LANE)[1] / 2)

    return Picture(document.width, height, paint)


def totals_chart(totals: Sequence[int], wins: Wins, width: float, height: float) -> Picture:
    points = [(12 + x, height - 14 - y) for x, y in trend_line(totals, wins, width - 24, height - 18)]

    def paint(canvas: Canvas) -> None:
        canvas.setStrokeColor(RULE)
        canvas.setLineWidth(1.2)
        canvas.lines([(*start, *end) for start, end in pairwise(points)])
        canvas.setFillColor(FELT)
        canvas.setFont(REGULAR, 9)
        for (x, y), total in zip(points, totals, strict=True):
            canvas.circle(x, y, 2.4, stroke=0, fill=1)
            if len(totals) * _LABEL <= width:
                canvas.drawCentredString(x, y + 6, str(total))

    return Picture(width, height, paint)
