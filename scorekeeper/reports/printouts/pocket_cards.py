"""The lessons as cards to cut out, four to a page. Each lesson takes two, side by side."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, HRFlowable, KeepInFrame, Spacer

from scorekeeper.reports.document import Document, side_by_side
from scorekeeper.reports.ornaments import GREY, RULE, card_row
from scorekeeper.views.rules.lessons.catalog import lesson_for
from scorekeeper.views.rules.lessons.model import Lesson, Step
from scorekeeper.words import shortened

_ACROSS = 2
_ON_A_PAGE = _ACROSS * _ACROSS
_MARGIN = 20  # wider than the edge that a printer leaves blank
_SIZE, _GAP, _CARD_WIDTH = 10, 5, 23
_NOTE_WIDTH = 62

PocketCard = tuple[Lesson, int]  # and which half of it


def pocket_cards(document: Document) -> None:
    event = document.event
    lessons = filter(None, (lesson_for(game, event.house.of(game)) for game in event.visible_games()))
    cards = [(lesson, half) for lesson in lessons for half in range(_ACROSS)]
    if not cards:
        document.leave_empty("There are lessons only for Rummy, games like it, and Golf.")
    for start in range(0, len(cards), _ON_A_PAGE):
        full_page = list(islice(cycle(cards[start : start + _ON_A_PAGE]), _ON_A_PAGE))
        document.whole_page(partial(_draw_page, document, full_page))


def _draw_page(document: Document, cards: Sequence[PocketCard], canvas: Canvas) -> None:
    page_width, page_height = document.page_size
    width, height = page_width / _ACROSS - 2 * _MARGIN, page_height / _ACROSS - 2 * _MARGIN
    for at, (lesson, half) in enumerate(cards):
        row, column = divmod(at, _ACROSS)
        left, bottom = column * page_width / _ACROSS + _MARGIN, (1 - row) * page_height / _ACROSS + _MARGIN
        content = KeepInFrame(width, height, _card(document, lesson, half, width))
        Frame(left, bottom, width, height, 0, 0, 0, 0).addFromList([content], canvas)
    canvas.setStrokeColor(RULE)
    canvas.setDash(4, 4)
    canvas.line(0, page_height / 2, page_width, page_height / 2)
    canvas.line(page_width / 2, 0, page_width / 2, page_height)


def _card(document: Document, lesson: Lesson, half: int, width: float) -> list[Flowable]:
    numbered = list(enumerate(lesson.steps, 1))
    middle = (len(numbered) + 1) // 2
    content = [
        document.text(f"{shortened(document.event.name, 45)} · card {half + 1} of {_ACROSS}", 8, ink=GREY),
        document.text(lesson.title, 16, serif=True),
        HRFlowable(width="100%", thickness=1, color=black, spaceBefore=3, spaceAfter=0),
    ]
    for number, step in numbered[middle:] if half else numbered[:middle]:
        content += [Spacer(1, _GAP), *_step(document, number, step, width)]
    return content


def _step(document: Document, number: int, step: Step, width: float) -> list[Flowable]:
    """A small picture stands beside the words. A larger one goes under them, with its note."""
    words = document.text(step.text, _SIZE, lead=f"{number}. {step.title}.", after=2)
    if not step.example:
        return [words]
    groups = [[(card, under, wild) for card, under, wild in group if card] for group in step.example]
    room = width - _NOTE_WIDTH * bool(step.note)
    picture = card_row(groups, _CARD_WIDTH * min(1, room / card_row(groups, _CARD_WIDTH).width), red=GREY)
    rest = width - picture.width
    if step.note:
        note = [Spacer(1, 2 * _GAP), document.text(step.note, _SIZE - 1)]
        return [words, side_by_side([picture, note], (picture.width + _GAP, rest - _GAP))]
    if picture.width < width / 3:
        return [side_by_side([words, picture], (rest, picture.width), gap=_GAP)]
    return [words, picture]
