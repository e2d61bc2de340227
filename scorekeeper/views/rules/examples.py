"""Worked examples for the rules sheet. The referee judges each one, so they follow the house rules."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.rules.cards import RANK_PLURALS, Card, parse_cards, parse_claim
from scorekeeper.rules.rummy.laydown import judge_laydown

OWN_PLACE_ROUND = 5  # of the example that has a wild in its own place
_LAYDOWNS = (
    ("Three tens.", 2, "10s 10h 10c"),
    ("Two fives and a wild.", 2, "5s 5d JK"),
    ("Three fours, and a run.", OWN_PLACE_ROUND, "4c 4d 4s / 5h 6h 7h"),
)


class Example(NamedTuple):
    title: str
    groups: Sequence[Sequence[tuple[Card, str, bool]]]  # each card, the words under it, and whether it is wild
    verdict: str


def laydown_examples(game: Game, rules: GameRules) -> list[Example]:
    examples = []
    for title, number, typed in _LAYDOWNS:
        round_, claim = rules.round(number if number <= game.rounds else 1), parse_claim(typed)
        verdict = judge_laydown(round_, claim)
        points = {place.played.card: str(place.points) for meld in verdict.melds for place in meld.places}
        groups = [[(p.card, points.get(p.card, ""), round_.is_wild(p.card)) for p in group] for group in claim]
        wild = any(played.card.rank == round_.number for group in claim for played in group)
        when = f"In round {number}, when {RANK_PLURALS[number]} are wild: " * wild
        enough = "enough" if verdict.qualifies else "too few"
        ruling = f"{verdict.arithmetic} points, {enough} to open." if verdict.legal else "Not allowed at this event."
        examples.append(Example(title, groups, when + ruling))
    return examples


def golf_example(rules: GameRules) -> Example:
    cards = parse_cards("Jc Qh Ks Ad 2c Ah" if rules.golf_wrap else "10d Jc Qh Ks Qd Js")
    groups = [[(card, "", False) for card in cards]]
    return Example("A good streak.", groups, "Each card may go on the one before.")
