"""This event's rules on one page, for someone who has never played. Each further Rummy has a page of its own."""

from reportlab.platypus import Flowable, HRFlowable, Spacer

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.variants import Checker
from scorekeeper.reports.document import Document, side_by_side
from scorekeeper.reports.ornaments import GREY, RULE, card_row
from scorekeeper.views.rules.examples import Example, golf_example, laydown_examples
from scorekeeper.views.rules.text import CONTEST, contest_rules, game_rules, unusual_rules

_SIZE, _GAP = 9.8, 22
_LONGEST_LEAD = 24


def rules_sheet(document: Document) -> None:
    event, content = document.event, document.masthead("How to play")
    others = [game for game in event.visible_games() if game.checker is not Checker.RUMMY]
    rummies = [_rummy(document, game) for game in event.visible_games() if game.checker is Checker.RUMMY]
    content += rummies[0] if rummies else []
    contest = [_heading(document, CONTEST), *_paragraphs(document, contest_rules(event))]
    for game in event.visible_games():
        if told := "; ".join(unusual_rules(game, event.house)):
            contest.append(document.text(f"{told}.", _SIZE, lead=f"Where {game.title} differs from the usual rules:"))
    games = [part for game in others for part in _game(document, game)]
    content += [_columns(document, games, contest)] if games else contest
    document.one_page([*content, Spacer(1, 4), _heading(document, "From the organizers"), *_own_words(document)])
    for another in rummies[1:]:  # on the first page, it would make everything too small to read
        document.one_page([*document.masthead("How to play"), *another])


def _heading(document: Document, text: str) -> Flowable:
    return document.text(text, 15, serif=True, before=4, after=4)


def _columns(document: Document, left: list[Flowable], right: list[Flowable]) -> Flowable:
    return side_by_side([left, right], ((document.width + _GAP) / 2, (document.width - _GAP) / 2), gap=_GAP)


def _paragraphs(document: Document, texts: list[str]) -> list[Flowable]:
    """A paragraph that opens with its subject and a colon has them in bold."""
    paragraphs = []
    for text in texts:
        subject, colon, rest = text.partition(": ")
        lead = f"{subject}:" if colon and len(subject) <= _LONGEST_LEAD else ""
        paragraphs.append(document.text(rest if lead else text, _SIZE, lead=lead, after=4))
    return paragraphs


def _example(document: Document, example: Example, width: float) -> list[Flowable]:
    caption = document.text(example.verdict, 9, lead=example.title, after=4)
    return [card_row(example.groups, width), caption]


def _rummy(document: Document, game: Game) -> list[Flowable]:
    played = document.event.house.of(game)
    rules, examples = game_rules(game, played), laydown_examples(game, played)
    half = (len(rules) + 1) // 2
    drawn = [_example(document, example, 30) for example in examples]
    return [
        _heading(document, game.full_title),
        _columns(document, _paragraphs(document, rules[:half]), _paragraphs(document, rules[half:])),
        document.text("Three opening lay-downs. A heavy edge marks a wild.", 9, ink=GREY, before=6, after=4),
        side_by_side(drawn, [document.width * share for share in (0.27, 0.28, 0.45)], gap=14),
        HRFlowable(width="100%", thickness=0.4, color=RULE, spaceBefore=8, spaceAfter=8),
    ]


def _game(document: Document, game: Game) -> list[Flowable]:
    rules = document.event.house.of(game)
    example = _example(document, golf_example(rules), 22) if game.checker is Checker.GOLF else []
    return [_heading(document, game.full_title), *_paragraphs(document, game_rules(game, rules)), *example]


def _own_words(document: Document) -> list[Flowable]:
    if words := document.event.details.own_words:
        return [document.text(words, _SIZE)]
    return [HRFlowable(width="100%", thickness=0.4, color=RULE, spaceBefore=17, spaceAfter=0) for _ in range(2)]
