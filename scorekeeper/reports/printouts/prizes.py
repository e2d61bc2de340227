"""The prize list, game by game, with the reason for each prize and a line to sign for it."""

from reportlab.lib.colors import black
from reportlab.platypus import Flowable, HRFlowable, Spacer

from scorekeeper.event.prizes.awards import Award, prize_text
from scorekeeper.reports.document import Content, Document
from scorekeeper.reports.ornaments import GREY
from scorekeeper.views.keepsakes.winners import awards_by_game, no_winners, status_text
from scorekeeper.views.standings.table import members_text
from scorekeeper.words import capitalized, shortened

_LONGEST_REASON = 2_600  # characters; a row of the table cannot run over a page


def prize_list(document: Document) -> None:
    sections = awards_by_game(document.results)
    plan = [award for _, given in sections for award in given]
    something_to_give = any(award.prize.thing or award.prize.cents for award in plan)
    if not something_to_give and not any(award.winners for award in plan):
        document.leave_empty(no_winners(document.event))
        return
    document.add(*document.masthead("Prize list", status_text(document.event)))
    headings = ["Award", "Winner, and why", "Prize" * something_to_give, "Signed for"]
    for title, given in sections:
        document.section(title)
        rows = [row for award in given for row in _rows(document, award)]
        document.add_long_table(headings, rows, (4.2, 9, 3.2, 3.6) if something_to_give else (4.2, 11.7, 0.5, 3.6))


def _rows(document: Document, award: Award) -> list[list[Content]]:
    def why(text: str) -> Flowable:
        return document.text(shortened(text, _LONGEST_REASON), 9.5, ink=GREY, after=2)

    if not award.winners:
        return [[award.title, why(award.note), prize_text(document.event, award.prize.thing, award.prize.cents), ""]]
    return [
        [
            award.title,
            [
                document.text(winner.player.display, 14, serif=True, after=2),
                document.text(members_text(winner.player, winner.members), 10.5),
                why(f"{capitalized(winner.figures)}. {award.remarks}"),
            ],
            winner.receives,
            [Spacer(1, 26), HRFlowable(width="100%", color=black, thickness=0.6)],
        ]
        for winner in award.winners
    ]
