"""What a phone is told for its lessons, rules and Referee. The scripts draw it, and hold no rule."""

from collections import defaultdict
from collections.abc import Iterable

from flask import Blueprint, Response, request

from scorekeeper.errors import UnreadableError
from scorekeeper.event.model import Event
from scorekeeper.rules.cards import RED_SUITS, SUIT_NAMES, SUIT_SYMBOLS, SUITS, Card
from scorekeeper.rules.rummy.melds import Place
from scorekeeper.rules.rummy.round import Round
from scorekeeper.views.rules.lessons.catalog import lesson_for
from scorekeeper.views.rules.lessons.model import Scene, Shown, Step
from scorekeeper.views.rules.referee import BEST, OPENS, Group, declarations, stands_for, with_declaration
from scorekeeper.web.replies import Json
from scorekeeper.web.site import reply, site

routes = Blueprint("teaching", __name__)
_QUESTIONS = {"opens": OPENS, "best": BEST}
_MAX_CARDS_TEXT = 100  # the largest hand, with every card a declared wild


def _card(shown: Shown) -> str:
    """Like `8h`, or `3d*as 8♥` for a wild with words under it, or `8h:10` for another card with them."""
    card, under, wild = shown
    return (card.code if card else "back") + ("*" if wild else ":" if under else "") + under


def _groups(groups: Iterable[Iterable[Shown]]) -> list[list[str]]:
    return [list(map(_card, group)) for group in groups]


def _scene(scene: Scene) -> Json:
    """An answer is a number, with a bit for each choice that was tapped."""
    answers = defaultdict(list)
    for places, mark in scene.marks.items():
        answers[mark].append(sum(1 << place for place in places))
    return {
        "rows": [[row.caption, _groups(row.piles), row.tappable] for row in scene.rows],
        "ask": scene.ask,
        "taps": scene.taps,
        "options": scene.options,
        "marks": [[*mark, numbers] for mark, numbers in answers.items()],
    }


def _step(step: Step) -> Json:
    scenes, example = list(map(_scene, step.scenes)), _groups(step.example)
    return {"title": step.title, "text": step.text, "scenes": scenes, "example": example, "note": step.note}


def lessons_reply(event: Event) -> Json:
    lessons = {game.id: lesson_for(game, event.house.of(game)) for game in event.visible_games()}
    return {
        key: {"title": lesson.title, "steps": list(map(_step, lesson.steps))}
        for key, lesson in lessons.items()
        if lesson
    }


def deck_reply(event: Event) -> Json:
    with_wilds = [game for game in event.visible_games() if game.variant.has_wilds]
    return {
        "suits": {s: {"symbol": SUIT_SYMBOLS[s], "name": SUIT_NAMES[s], "red": s in RED_SUITS} for s in SUITS},
        "most": {game.id: event.house.of(game).round(1).turn_size for game in with_wilds},
    }


def _declarations(round_: Round, cards: str, group: Group, place: Place) -> list[tuple[str, str]]:
    """Each card that a wild could be declared as, with the cards to ask about then. An empty one takes that back."""
    if not (group.declarable and round_.is_wild(place.played.card)):
        return []
    choices: list[Card | None] = [*declarations(round_, group, place)]
    if place.played.declared:
        choices.append(None)
    elif len(choices) == 1:  # it can only be what it is already
        return []
    return [(card.code if card else "", with_declaration(cards, group, place, card)) for card in choices]


def _group(round_: Round, cards: str, group: Group) -> Json:
    def placed(place: Place) -> Json:
        shown = Shown(place.played.card, stands_for(round_, place), round_.is_wild(place.played.card))
        return {"card": _card(shown), "declarations": _declarations(round_, cards, group, place)}

    return {"caption": group.caption, "cards": list(map(placed, group.places))}


@routes.get("/ruling")
def ruling() -> Response:
    event, number, cards = site().desk.event, request.args.get("round", 0, int), request.args.get("cards", "")
    game, question = event.games.get(request.args.get("game", "")), _QUESTIONS.get(request.args.get("question", ""))
    if not (game and game.variant.has_wilds and question and 1 <= number <= game.rounds):
        raise UnreadableError("The Referee needs a question about a round of a game like Rummy.")
    if len(cards) > _MAX_CARDS_TEXT:
        raise UnreadableError("That is too many cards for one hand.")
    round_ = event.house.of(game).round(number)
    finding = question.answer(round_, [cards])
    groups = [_group(round_, cards, group) for group in finding.groups]
    return reply(headline=finding.headline, outcome=finding.outcome.value, reasons=finding.reasons, groups=groups)
