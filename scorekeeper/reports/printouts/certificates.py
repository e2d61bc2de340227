"""Certificates, each drawn as one large playing card."""

import math
import textwrap
from collections.abc import Sequence
from functools import partial

from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, HRFlowable, KeepInFrame, Spacer

from scorekeeper.event.prizes.awards import Award, Winner, awards
from scorekeeper.event.records.players import Player
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.reports.document import Document
from scorekeeper.reports.lettering import REGULAR, is_plain, printed_width, title_font
from scorekeeper.reports.ornaments import FELT, GOLD, GREY, Picture, draw_card_border, logo_picture, medal, suit_row
from scorekeeper.rules.cards import SUITS
from scorekeeper.views.event_days import days_text
from scorekeeper.views.keepsakes.statements import guests_who_played, statement
from scorekeeper.views.keepsakes.winners import no_winners
from scorekeeper.words import count, listed

_SIDE, _TOP, _FOOT = 104, 74, 176


def for_winners(document: Document) -> None:
    won = [(award, winner) for award in awards(document.results) for winner in award.winners]
    for award, winner in won:
        for player in winner.people:
            document.whole_page(partial(_draw_award, document, award, winner, player))
    if not won:
        document.leave_empty(no_winners(document.event))


def for_taking_part(document: Document) -> None:
    players = [document.event.players[each] for each in document.request.players] or guests_who_played(document.results)
    for player in players:
        document.whole_page(partial(_draw_thanks, document, player))
    if not players:
        document.leave_empty("Nobody has played yet.")


def _draw_award(document: Document, award: Award, winner: Winner, player: Player, canvas: Canvas) -> None:
    event, prize = document.event, award.prize
    shared = len(award.winners) > 1 and prize.kind is not PrizeKind.CHOICE
    suit = SUITS[event.games[prize.game].position % len(SUITS)] if prize.game else "h"
    draw_card_border(canvas, document.page_size, str(prize.place or "A"), suit)
    who = f"of the team {winner.player.name}, which" if winner.members else "who"
    words = [prize.reason or f"{who} {winner.figures}", f"Prize: {winner.receives}" * bool(winner.receives)]
    emblem = medal(prize.place, 84, GOLD, FELT) if prize.place else suit_row(24, GOLD)
    _draw_words(document, canvas, emblem, (award.title, f"{'shared, and ' * shared}awarded to"), player, words)


def _draw_thanks(document: Document, player: Player, canvas: Canvas) -> None:
    draw_card_border(canvas, document.page_size, "", "h")
    told = statement(document.results, player)
    played = [
        f"{count(games, 'game')} of {each.game.full_title}"
        for each in told.games
        if (games := len(each.standing.tally.played))
    ]
    words = [f"who played {listed(played)}" * bool(played), "Thank you for your company at the table."]
    _draw_words(document, canvas, suit_row(24, GOLD), ("For taking part", "presented to"), player, words)


def _balanced(document: Document, text: str, font: str, size: float) -> str:
    """Broken into lines of much the same length, so that no word is left alone on the last."""
    lines = math.ceil(printed_width(text, font, size) / (document.page_size[0] - 2 * _SIDE - 2))
    if lines < 2 or not is_plain(text):
        return text
    tries = (
        textwrap.wrap(text, letters, break_long_words=False) for letters in range(len(text) // lines, len(text) + 1)
    )
    return "\n".join(next(each for each in tries if len(each) <= lines))


def _title(document: Document, text: str, largest: float) -> Flowable:
    """On one line if it need not shrink much for that, and never with a word broken."""
    room, font = document.page_size[0] - 2 * _SIDE - 2, title_font(text)
    longest = max((printed_width(word, font, 1) for word in text.split()), default=1)
    one_line = room / max(printed_width(text, font, 1), 1) - 0.01
    size = max(min(largest, room / longest, one_line if one_line > 0.75 * largest else 0.75 * largest), 12)
    return document.text(_balanced(document, text, font, size), size, serif=True, centred=True, ink=FELT)


def event_heading(document: Document, size: float) -> list[Flowable]:
    logo = [logo_picture(document.logo, 190, 3 * size), Spacer(1, 12)] if document.logo else []
    lines = filter(None, (document.event.details.place, days_text(document.event.details)))
    occasion = document.text("\n".join(lines), 8 + size / 8, centred=True, ink=GREY)
    return [*logo, _title(document, document.event.name, size), Spacer(1, size / 3), occasion]


def draw_centred(document: Document, canvas: Canvas, content: list[Flowable], bottom: float, height: float) -> None:
    """In the middle of that band of the page, and smaller if it must be."""
    width = document.page_size[0] - 2 * _SIDE
    block = KeepInFrame(width, height, content, mode="shrink", fakeWidth=False)
    taken = block.wrapOn(canvas, width, height)
    block.drawOn(canvas, _SIDE + (width - taken[0]) / 2, bottom + (height - taken[1]) / 2)


def _draw_words(
    document: Document, canvas: Canvas, emblem: Picture, title: tuple[str, str], player: Player, words: Sequence[str]
) -> None:
    content = [
        *event_heading(document, 24),
        Spacer(1, 36),
        emblem,
        Spacer(1, 26),
        _title(document, title[0], 34),
        document.text(title[1], 13, centred=True, before=22, after=8),
        _title(document, player.name, 58),
        document.text(f"({player.label})" * bool(player.label), 13, centred=True, ink=GREY),
        HRFlowable(width="40%", color=GOLD, thickness=1.2, spaceBefore=18, spaceAfter=16),
        *(document.text(_balanced(document, line, REGULAR, 13), 13, centred=True, after=6) for line in words if line),
    ]
    width, height = document.page_size
    draw_centred(document, canvas, content, _FOOT, height - _FOOT - _TOP)
    canvas.setFont(REGULAR, 9.5)
    canvas.setFillColor(GREY)
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.5)
    for middle in (width / 2 - 92, width / 2 + 92):
        canvas.line(middle - 72, 122, middle + 72, 122)
        canvas.drawCentredString(middle, 108, "Organizer")
