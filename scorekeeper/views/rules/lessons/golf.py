"""The Golf lesson. Its questions come from late in a hole, when the columns are short enough for a phone."""

from collections.abc import Sequence

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.rules.cards import Card, parse_card, parse_cards
from scorekeeper.rules.golf.play import Move, Position, move_fault, numbered_deal
from scorekeeper.rules.rummy.round import face_value
from scorekeeper.views.rules.lessons.model import (
    Mark,
    Row,
    Scene,
    Shown,
    Step,
    mark_all,
    multiple_choice,
    number_choice,
)
from scorekeeper.words import count, listed, spelled


def golf_steps(game: Game, rules: GameRules) -> list[Step]:
    wrap = rules.golf_wrap
    return [_deal(), _which_go(wrap), _streak(wrap), _king_and_ace(wrap), _turning(wrap), _score(game)]


def _position(columns: str, discard: str, talon: str = "Jd") -> Position:
    return Position(tuple(map(parse_cards, columns.split("/"))), parse_card(discard), parse_cards(talon))


def _table(position: Position, *, columns: bool = False, pile: bool = False) -> list[Row]:
    """The flags say what can be tapped."""
    rows = [Row("The columns", [[Shown(card) for card in column] for column in position.columns], columns)]
    if position.talon:
        rows.append(Row("Draw pile", [[Shown(None)]], pile))
    return [*rows, Row("Discard", [[Shown(position.discard)]])]


def _in_columns(position: Position) -> list[Card]:
    return [card for column in position.columns for card in column]


def _mark(position: Position, moves: Sequence[Move], wrap: bool) -> Mark:
    """Each move is tried by itself."""
    for move in moves:
        if fault := move_fault(position, move, wrap):
            return Mark(False, f"The {fault}.")
    if None in moves:
        return Mark(True, f"The {position.after(None).discard} is the discard now.")
    return Mark(True, f"The {listed(moves, 'or the')} can go on the {position.discard}.")


def _play(position: Position, ask: str, wrap: bool, *, taps: int = 1, pile: bool = False) -> Scene:
    moves: list[Move] = [*_in_columns(position), *[None] * pile]
    marks = mark_all(moves, taps, lambda chosen: _mark(position, chosen, wrap))
    return Scene(_table(position, columns=True, pile=pile), ask, marks, taps)


def _tried(position: Position, cards: Sequence[Card], wrap: bool) -> list[list[Shown]]:
    verdicts = [Shown(card, "no" if move_fault(position, card, wrap) else "yes") for card in cards]
    return [[Shown(position.discard, "discard")], verdicts]


def _deal() -> Step:
    deal = numbered_deal(1)
    return Step(
        "The aim",
        "Deal yourself seven columns of five cards, face up. The rest are the draw pile: turn its first card to "
        "start the discards. Now try to move every card from the columns to the discards.",
        [Scene(_table(deal))],
    )


def _which_go(wrap: bool) -> Step:
    position = _position("8d 2c / 6s / 4d 7c / Qh 8c / 10h", "7h")
    taps = len(position.playable(wrap))
    return Step(
        "Which cards can go",
        "A card can go if it is one above or one below the discard, in any suit. "
        "Only the uncovered card at the foot of a column can move.",
        [_play(position, f"Tap the {spelled(taps)} cards that can go.", wrap, taps=taps)],
        _tried(position, [column[-1] for column in position.columns[1:]], wrap),
    )


def _streak(wrap: bool) -> Step:
    position = _position("2d 9s / 4c / 10d Jh / 6h / 10c", "8h")
    scenes: list[Scene] = []
    played = [Shown(position.discard, "discard")]
    while playable := position.playable(wrap):
        scenes.append(_play(position, "Keep going." if scenes else "Tap a card that can go.", wrap))
        position = position.after(playable[0])
        played.append(Shown(position.discard))
    return Step(
        "A streak",
        "The card that you move becomes the discard, and may uncover another. Keep going, up or down, "
        "for as long as you can.",
        [*scenes, Scene(_table(position), "Now nothing can go, so the streak is over.")],
        [played],
        "Each goes on the one before.",
    )


def _king_and_ace(wrap: bool) -> Step:
    position = _position("5c Qd / 9h / 3s Ah / 7d", "Ks")
    queen, ace = parse_cards("Qd Ah")
    allowed, reason = _mark(position, [ace], wrap)
    options = {"Yes": Mark(allowed, reason), "No": Mark(not allowed, reason)}
    neighbours = "are neighbours, so either can go on the other" if wrap else "are not neighbours"
    return Step(
        "King and ace",
        f"The order is ace, 2 to 10, jack, queen, king. At this event, king and ace {neighbours}.",
        [multiple_choice(_table(position), f"Can the {ace} go on the {position.discard}?", options)],
        _tried(position, [queen, ace], wrap),
    )


def _turning(wrap: bool) -> Step:
    stuck = _position("3h 9c / Qs / 5d 7h / 2c", "4s", "8d Jd")
    turned = stuck.after(None)
    next_card = turned.playable(wrap)[0]
    return Step(
        "Turning the pile",
        "When no card can go, turn the top card of the draw pile. You go through the pile only once.",
        [_play(stuck, "Tap your next move.", wrap, pile=True), _play(turned, "Now tap a card that can go.", wrap)],
        [[Shown(stuck.discard, "stuck")], [Shown(turned.discard, "turn"), Shown(next_card, "go on")]],
    )


def _score(game: Game) -> Step:
    position = _position("Kd 4h / 9c / 2s 6d", "Jc", "")
    cards, score = _in_columns(position), position.score
    numbers = {
        len(position.columns): Mark(False, "Covered cards count too."),
        score + 1: Mark(False, "The discard does not count."),
        sum(face_value(card.rank) for card in cards): Mark(False, "Each card is one point, even a king."),
        score: Mark(True, f"{count(score, 'card')} left, so {count(score, 'point')}."),
    }
    return Step(
        "The score",
        "The hole ends when the pile is used up and nothing can go. Each card left in the columns is one point. "
        f"The lowest total after {count(game.rounds, game.unit)} wins.",
        [number_choice(_table(position), "What does this hole score?", numbers)],
        [[Shown(card, "1") for card in cards]],
        numbers[score].reason,
    )
