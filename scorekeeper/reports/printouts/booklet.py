"""The souvenir booklet: a cover, the winners, the highlights, each game, and every guest's week."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, HRFlowable, KeepTogether, Spacer

from scorekeeper.event.prizes.awards import Award, awards
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.reports.charts import race_chart, race_track, totals_chart
from scorekeeper.reports.document import Content, Document, side_by_side
from scorekeeper.reports.ornaments import (
    FELT,
    GOLD,
    GREY,
    RULE,
    card_fan,
    draw_card_border,
    medal,
    podium_step,
    suit_row,
)
from scorekeeper.reports.printouts.certificates import draw_centred, event_heading
from scorekeeper.reports.printouts.standings import add_table, step_notes, step_words
from scorekeeper.views.geometry import PODIUM_STEPS
from scorekeeper.views.keepsakes.highlights import highlights
from scorekeeper.views.keepsakes.statements import GameStatement, Statement, guests_who_played, statement
from scorekeeper.views.keepsakes.winners import (
    NOT_PLAYED,
    Contest,
    Step,
    awards_by_game,
    contests,
    event_in_figures,
    status_text,
)
from scorekeeper.views.players.history import broken_records
from scorekeeper.views.standings.race import race
from scorekeeper.views.standings.table import PODIUM, StandingsTable, standings_title
from scorekeeper.views.standings.trends import trends
from scorekeeper.words import capitalized, count, day_and_month, few_of, shortened

_AUTOGRAPH_LINE, _MOST_AUTOGRAPH_LINES, _GAP = 44, 9, 22
_DAYS_TOLD = 14  # the latest, as a column cannot run over a page


def booklet(document: Document) -> None:
    played = contests(document.results)
    if not played:
        document.leave_empty(NOT_PLAYED)
        return
    document.whole_page(partial(_draw_cover, document))
    document.new_page()
    _add_winners(document, played)
    _add_highlights(document)
    _add_days(document, [contest.table for contest in played if not contest.group])
    for contest in played:
        _add_standings(document, contest)
    _chapter(document, "Around the table", "Each line follows a guest's games, and rises as they play better.", 260)
    guests = guests_who_played(document.results)
    for done, guest in enumerate(guests):
        document.progress(done // 10, len(guests))
        _add_guest(document, statement(document.results, guest))
    document.add(_Autographs(document))


def _chapter(document: Document, title: str, subtitle: str, room: float) -> None:
    """It starts a page only if less than `room` is left on this one."""
    words = [document.text(title, 24, serif=True, ink=FELT, after=3), document.text(subtitle, ink=GREY)]
    suits = suit_row(9, GOLD)
    heading = side_by_side(
        [words, suits], (document.width - suits.width, suits.width), ("VALIGN", (1, 0), (1, 0), "MIDDLE")
    )
    heading.spaceBefore = _GAP
    document.add(CondPageBreak(room), heading, HRFlowable("100%", 1.2, color=GOLD, spaceBefore=5, spaceAfter=6))


def _abreast(document: Document, cells: Sequence[Content], across: int) -> list[Flowable]:
    width = (document.width + _GAP) / across
    rows: list[Flowable] = []
    for start in range(0, len(cells), across):
        row = [*cells[start : start + across], *[""] * across][:across]
        rows += [side_by_side(row, [*[width] * (across - 1), width - _GAP], gap=_GAP), Spacer(1, 8)]
    return rows


def _card(document: Document, title: str, headline: str, lines: Sequence[str]) -> list[Flowable]:
    return [
        document.text(title, 9.5, bold=True),
        document.text(shortened(headline, 300), 19 if len(headline) < 24 else 13, serif=True, ink=FELT, after=3),
        *(document.text(shortened(line, 400), 9.5, after=2) for line in lines if line),
    ]


def _draw_cover(document: Document, canvas: Canvas) -> None:
    draw_card_border(canvas, document.page_size, "A", "s")
    content = [
        *event_heading(document, 46),
        Spacer(1, 50),
        card_fan(78),
        Spacer(1, 40),
        document.text("The winners, the highlights and every guest", 17, serif=True, centred=True, ink=FELT, after=8),
        document.text(event_in_figures(document.results), 12, centred=True, ink=GREY),
    ]
    draw_centred(document, canvas, content, 100, document.page_size[1] - 200)


def _add_winners(document: Document, played: list[Contest]) -> None:
    _chapter(document, "The winners", status_text(document.event), 0)
    for contest in played:
        if steps := contest.steps():
            document.section(contest.title, 200)
            document.add(*_podium(document, steps), *step_notes(document, steps))
    others = [
        _card(document, award.title, few_of(award.names, 8), [_why(award), award.receives])
        for _, given in awards_by_game(document.results)
        for award in given
        if award.winners and not award.prize.place
    ]
    if others:
        document.section("The other prizes")
        document.add(*_abreast(document, others, 3))


def _why(award: Award) -> str:
    """Without the names, where the line above has said all."""
    if award.prize.kind is PrizeKind.CHOICE:
        return award.remarks
    return award.note if len(award.winners) > 1 else f"{capitalized(award.winners[0].figures)}. {award.remarks}"


def _podium(document: Document, steps: list[Step]) -> list[Flowable]:
    top = [step for place in PODIUM_STEPS for step in steps if step.place == place]
    width = document.width / PODIUM
    columns = [[*step_words(document, step), Spacer(1, 6), podium_step(step.place, width - 12)] for step in top]
    style = [("VALIGN", (0, 0), (-1, 0), "BOTTOM"), ("ALIGN", (0, 0), (-1, 0), "CENTER")]
    edge = width * (PODIUM - len(top)) / 2  # a tie leaves a step empty
    return [side_by_side(["", *columns], [edge, *[width] * len(top)], *style)] if top else []


def _add_highlights(document: Document) -> None:
    _chapter(document, "The highlights", event_in_figures(document.results), 240)
    for game, found in groupby(highlights(document.results), lambda highlight: highlight.game):
        document.section(game.full_title)
        document.add(*_abreast(document, [_card(document, each.title, each.figure, each.stories) for each in found], 2))
    if records := broken_records(document.results):
        cards = [_card(document, each.title, f"{each.best.who}, {each.best.figure}", [each.before]) for each in records]
        document.section("New records")
        document.add(*_abreast(document, cards, 2))


def _add_days(document: Document, tables: list[StandingsTable]) -> None:
    cells: list[Content] = []
    for table in tables:
        trend = trends(document.results, table.game.id)
        lines = [document.text(table.game.title, 9.5, bold=True, after=2)]
        for day in trend.days[-_DAYS_TOLD:]:
            best = trend.day_winners(day)
            names = shortened(few_of([row.player.display for row in best]), 120)
            lines += [document.text(f"{names}, {table.score(row)}", 9.5, lead=day_and_month(day)) for row in best[:1]]
        cells += [lines] * (len(trend.days) > 1)
    if cells:
        document.section("The best average of each day")
        document.add(*_abreast(document, cells, 2))


def _add_standings(document: Document, contest: Contest) -> None:
    if contest.group:
        document.section(contest.title)
        add_table(document, contest)
        return
    _chapter(document, contest.title, standings_title(document.event), 360)
    add_table(document, contest)
    if found := race(document.results, contest.table.game.id, race_track(document.width)):
        caption = document.text(found.caption, 9.5, ink=GREY, after=4)
        document.add(KeepTogether([document.heading("The race by day"), caption, race_chart(document, found)]))


def _add_guest(document: Document, told: Statement) -> None:
    content = [
        document.text(told.player.display, 17, serif=True, before=6, after=1),
        document.text("; ".join(told.prizes), 9.5, bold=True, ink=FELT),
        document.text(told.company, 9.5, ink=GREY, after=4),
        *_abreast(document, [_showing(document, game) for game in told.games], 2),
        HRFlowable("100%", 0.5, color=RULE, spaceBefore=0, spaceAfter=0),
    ]
    document.add(KeepTogether(content))


def _is_for_that_place(award: Award, told: GameStatement) -> bool:
    prize, standing = award.prize, told.standing
    named_so = (prize.kind, prize.game, prize.place) == (PrizeKind.PLACE, told.game.id, standing.place)
    return named_so and not (prize.group or prize.title) and any(w.player == standing.player for w in award.winners)


def _showing(document: Document, told: GameStatement) -> list[Flowable]:
    standing, game, width = told.standing, told.game, (document.width - _GAP) / 2
    figures = standing.tally
    facts = [
        f"average {standing.average} over {count(figures.games, 'game')}" * bool(figures.games),
        f"won {figures.games_won}" * bool(figures.games_won),
    ]
    title = f"{game.title}: {told.place}"
    if any(_is_for_that_place(award, told) for award in awards(document.results)):  # the line of prizes has said it
        title, facts = game.title, [*facts, standing.note]
    words = [
        document.text(title, 10.5, bold=True),
        document.text(capitalized(" · ".join(filter(None, (*facts, told.remarks)))), 9),
    ]
    emblem = medal(standing.place, 26, GOLD if standing.place <= PODIUM else RULE, FELT) if standing.place else ""
    heading = side_by_side([emblem, words], (33, width - 33), ("VALIGN", (0, 0), (-1, 0), "MIDDLE"))
    totals = [each.total for each in figures.played]
    return [heading, Spacer(1, 4), totals_chart(totals, game.wins, width, 34)] if len(totals) > 1 else [heading]


class _Autographs(Flowable):
    """Lines for friends to sign, in whatever room the last page has left. They never take a page of their own."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._heading = document.heading("Signed by the table")

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self._lines = min(int(height / _AUTOGRAPH_LINE) - 1, _MOST_AUTOGRAPH_LINES)
        self.width, self.height = width, (self._lines + 1) * _AUTOGRAPH_LINE if self._lines > 0 else 0
        return self.width, self.height

    def draw(self) -> None:
        if self.height:
            self._heading.wrapOn(self.canv, self.width, _AUTOGRAPH_LINE)
            self._heading.drawOn(self.canv, 0, self.height - _AUTOGRAPH_LINE)
            self.canv.setStrokeColor(RULE)
            self.canv.setLineWidth(0.5)
            self.canv.lines([(0, at * _AUTOGRAPH_LINE, self.width, at * _AUTOGRAPH_LINE) for at in range(self._lines)])
