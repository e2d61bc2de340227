"""The souvenir booklet: a cover, the winners, the highlights, each game's race, and a page for each guest."""

from functools import partial
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, Spacer

from scorekeeper.reports.charts import race_chart, race_track, totals_chart
from scorekeeper.reports.document import Content, Document, side_by_side
from scorekeeper.reports.ornaments import FELT, GOLD, GREY, card_fan, draw_card_border, medal, podium_step
from scorekeeper.reports.printouts.certificates import draw_centred, event_heading
from scorekeeper.reports.printouts.standings import add_table, step_notes, step_words
from scorekeeper.reports.printouts.statements import total_cell
from scorekeeper.views.geometry import PODIUM_STEPS
from scorekeeper.views.highlights import Highlight, highlights
from scorekeeper.views.history import broken_records
from scorekeeper.views.race import CAPTION, race
from scorekeeper.views.standings_table import PODIUM
from scorekeeper.views.statements import GameStatement, Statement, guests_who_played, statement
from scorekeeper.views.winners import (
    NOT_PLAYED,
    Contest,
    Step,
    awards_by_game,
    contests,
    event_in_figures,
    status_text,
)
from scorekeeper.words import capitalized, count, few_of, shortened

_LINES_ON_A_PAGE = 34  # a guest with more goes without charts, to stay on one page


def booklet(document: Document) -> None:
    played = contests(document.results)
    if not played:
        document.leave_empty(NOT_PLAYED)
        return
    document.whole_page(partial(_draw_cover, document))
    _add_winners(document, played)
    _add_highlights(document)
    _add_races(document, [contest for contest in played if not contest.group])
    for contest in played:
        _add_standings(document, contest)
    guests = guests_who_played(document.results)
    for done, guest in enumerate(guests):
        document.progress(done // 10, len(guests))
        _add_guest(document, statement(document.results, guest))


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
    document.new_page()
    document.add(*document.masthead("The winners", status_text(document.event)))
    for contest in played:
        if steps := contest.steps():
            document.section(contest.title, 220)
            document.add(*_podium(document, steps), *step_notes(document, steps))
    others: list[list[Content]] = [
        [award.title, document.text(shortened(few_of(award.names, 8), 400), 13, serif=True), shortened(award.note, 900)]
        for _, given in awards_by_game(document.results)
        for award in given
        if award.winners and not award.prize.place
    ]
    if others:
        document.section("The other prizes")
        document.add_long_table(["Award", "Winner", "Why"], others, (3, 3, 5), size=9.5)


def _podium(document: Document, steps: list[Step]) -> list[Flowable]:
    top = [step for place in PODIUM_STEPS for step in steps if step.place == place]
    width = document.width / PODIUM
    columns = [[*step_words(document, step), Spacer(1, 6), podium_step(step.place, width - 12)] for step in top]
    style = [("VALIGN", (0, 0), (-1, 0), "BOTTOM"), ("ALIGN", (0, 0), (-1, 0), "CENTER")]
    edge = width * (PODIUM - len(top)) / 2  # a tie leaves a step empty
    return [side_by_side(["", *columns], [edge, *[width] * len(top)], *style)] if top else []


def _add_highlights(document: Document) -> None:
    def card(highlight: Highlight) -> list[Flowable]:
        return [
            document.text(highlight.title, 10, bold=True, before=6),
            document.text(highlight.figure, 26, serif=True, ink=FELT, after=6),
            *(document.text(shortened(story, 400), 10, after=2) for story in highlight.stories),
        ]

    document.new_page()
    document.add(*document.masthead("The highlights", event_in_figures(document.results)))
    for game, found in groupby(highlights(document.results), lambda highlight: highlight.game):
        document.section(game.full_title, 150)
        cards: list[Content] = [*map(card, found), ""]
        for start in range(0, len(cards) - 1, 2):
            document.add(Spacer(1, 4), side_by_side(cards[start : start + 2], [document.width / 2] * 2, gap=24))
            document.add(Spacer(1, 12))
    if records := broken_records(document.results):
        document.section("New records")
        document.add(*(document.text(record.text, after=3) for record in records))


def _add_races(document: Document, played: list[Contest]) -> None:
    track = race_track(document.width)
    races = [(each, found) for each in played if (found := race(document.results, each.table.game.id, track))]
    if races:
        document.new_page()
        document.add(*document.masthead("The race by day", CAPTION))
    for contest, found in races:
        document.section(contest.title, 290)
        document.add(race_chart(document, found), Spacer(1, 12))


def _add_standings(document: Document, contest: Contest) -> None:
    if contest.group:
        document.section(contest.title)
    else:
        document.new_page()
        document.add(*document.masthead(contest.heading, status_text(document.event)))
    add_table(document, contest)


def _add_guest(document: Document, told: Statement) -> None:
    document.new_page()
    document.add(*document.masthead(told.player.display, told.company))
    document.add(*(document.text(prize, 12, bold=True, after=2) for prize in told.prizes))
    roomy = sum(len(game.lines) + 9 for game in told.games) + len(told.prizes) < _LINES_ON_A_PAGE
    for game in told.games:
        document.add(CondPageBreak(120), Spacer(1, 14), _summary(document, game), Spacer(1, 6))
        if roomy and len(totals := [each.total for each in game.standing.tally.played]) > 1:
            document.add(totals_chart(totals, game.game.wins, document.width, 76), Spacer(1, 6))
        rows = [
            [line.day, shortened(line.company, 600) or "–", total_cell(document, line, 10), capitalized(line.outcome)]
            for line in game.lines
        ]
        document.add_long_table(["Date", "With", "Total", ""], rows, (78, 280, 46, 100), right=[2])


def _summary(document: Document, told: GameStatement) -> Flowable:
    standing, game = told.standing, told.game
    figures = standing.tally
    facts = [f"average {standing.average} over {count(figures.games, 'game')}", f"best {figures.best}"]
    if game.zero_title and figures.rounds_won:
        facts.append(f"{game.variant.zero_feat} {count(figures.rounds_won, game.unit)}")
    words = [
        document.text(f"{game.full_title}: {told.place}", 18, serif=True, after=3),
        document.text(capitalized(" · ".join(facts)) * bool(figures.games), 10.5),
        document.text(told.remarks, 10, ink=GREY),
    ]
    emblem = medal(standing.place, 46, GOLD, FELT) if standing.place else ""
    return side_by_side([emblem, words], (58, document.width - 58), ("VALIGN", (0, 0), (-1, 0), "MIDDLE"))
