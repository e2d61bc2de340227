"""The standings, for the noticeboard."""

from reportlab.lib.colors import black
from reportlab.platypus import Flowable, Spacer

from scorekeeper.event.prizes.awards import Award, awards
from scorekeeper.event.prizes.kinds import games_of
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.scoring.overall import overall_standings
from scorekeeper.reports.document import Content, Document, side_by_side
from scorekeeper.reports.ornaments import GREY, RULE, medal
from scorekeeper.views.keepsakes.winners import NOT_PLAYED, Contest, Step, contests, status_text
from scorekeeper.views.standings.table import PODIUM
from scorekeeper.words import shortened

_WIDTHS = {"Place": 38, "Player": 140, "Team": 130, "Players": 150, "Games": 44, "Total": 42, "Average": 54}
_WIDTHS |= {"Against table": 54, "Best game": 42, "Games won": 46}
_FIGURE_WIDTH = 48


def standings(document: Document) -> None:
    played = contests(document.results)
    if not played:
        document.leave_empty(NOT_PLAYED)
        return
    for contest in played:
        document.new_page()
        document.add(*document.masthead(contest.heading, status_text(document.event)))
        _add_leaders(document, contest.steps())
        add_table(document, contest)
    for award in awards(document.results):
        if award.prize.kind is PrizeKind.OVERALL and award.winners:
            _add_overall(document, award)


def step_words(document: Document, step: Step) -> list[Flowable]:
    size = (22 if step.place == 1 else 17) if len(step.who) < 24 else 12
    return [
        document.text(step.title, 9.5, centred=True, before=4),
        document.text(shortened(step.who, 420), size, serif=True, centred=True, after=4),
        document.text(step.score, 9.5, centred=True),
        document.text(shortened(step.receives, 120), 9.5, bold=True, centred=True),
    ]


def step_notes(document: Document, steps: list[Step]) -> list[Flowable]:
    """Any prizes for places below the podium, and why a prize has passed down."""
    notes = [f"{step.title}: {step.who}, {step.score}. {step.receives}" for step in steps if step.place > PODIUM]
    notes += [f"{step.title}. {step.remark}" for step in steps if step.remark]
    return [Spacer(1, 8), *(document.text(note, 9, after=2) for note in notes)]


def _add_leaders(document: Document, steps: list[Step]) -> None:
    columns = [[medal(step.place, 36), *step_words(document, step)] for step in steps if step.place <= PODIUM]
    style = [("LINEBEFORE", (1, 0), (-1, 0), 0.4, RULE), ("ALIGN", (0, 0), (-1, 0), "CENTER")]
    padding = [(side, (0, 0), (-1, 0), 8) for side in ("LEFTPADDING", "RIGHTPADDING")]
    if columns:
        document.add(side_by_side(columns, [document.width / len(columns)] * len(columns), *style, *padding))
    document.add(*step_notes(document, steps))


def add_table(document: Document, contest: Contest) -> None:
    table = contest.table
    texts = [table.texts(row) for row in table.standings]
    notes = [each[-1] for each in texts]
    noted, note_width = any(notes), 84 if max(map(len, notes)) > 10 else 50
    widths = [*(_WIDTHS.get(heading, _FIGURE_WIDTH) for heading in table.headings[:-1]), *[note_width] * noted]
    rows: list[list[Content]] = [
        [*cells, *[document.text(note, 8, ink=GREY) if note else ""] * noted] for *cells, note in texts
    ]
    leaders = [index for index, row in enumerate(table.standings[:20], 1) if row.place and row.place <= PODIUM]
    cut = [index for index, row in enumerate(table.standings, 1) if table.is_last_in(row)]
    document.add_long_table(
        table.headings[: len(widths)],
        rows,
        widths,
        size=10 if noted or len(rows) > 22 else 11.5,
        centred=[0],
        right=range(table.headings.index("Games"), len(widths) - noted),
        bold_rows=leaders,
        extra=[("LINEBELOW", (0, at), (-1, at), 1.6, black, 0, (5, 3)) for at in cut],
    )
    document.add(document.text(f"{table.method} {contest.caveat}", 9.5, ink=GREY))


def _add_overall(document: Document, award: Award) -> None:
    games = games_of(document.event, award.prize)
    document.new_page()
    document.add(*document.masthead(award.title, status_text(document.event)), document.text(award.note, 11, after=10))
    rows = [
        [str(row.place), row.player.display, *map(str, row.places), str(row.points)]
        for row in overall_standings(document.results, games, award.prize.group)
    ]
    headings = ["Place", "Player", *(game.title for game in games), "Sum of places"]
    widths = [38, 160, *[60] * (len(games) + 1)]
    document.add_long_table(headings, rows, widths, centred=[0], right=range(2, len(headings)), size=11)
