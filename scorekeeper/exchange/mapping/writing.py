"""Whether figures are the scores of rounds, running totals, or the totals of whole games."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import inf
from statistics import median_low

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.exchange.mapping.cards import TOTAL, Card
from scorekeeper.exchange.mapping.cells import amount

WAYS: dict[str, str] = {
    Kept.ROUNDS: "The score of each round",
    Kept.RUNNING: "Running totals",
    Kept.TOTALS: "The total of a whole game each",
}
_FEWEST_RISES = 3  # in one column; fewer come up by chance
_STEPS_TO_A_SLIP = 16
_FALLS_IN_A_SLIP = 1


def only_rise(cards: Sequence[Card]) -> bool:
    """A long sheet may have a slip in it."""
    steps = falls = most_rises = 0
    for card in cards:
        changes = [after - before for before, after in pairwise(card.amounts.values())]
        steps, falls = steps + len(changes), falls + sum(change < 0 for change in changes)
        most_rises = max(most_rises, sum(change > 0 for change in changes))
        if falls > len(cards) * len(changes) // _STEPS_TO_A_SLIP + _FALLS_IN_A_SLIP:
            return False
    return most_rises >= _FEWEST_RISES and falls <= steps // _STEPS_TO_A_SLIP


def any_falls(cards: Sequence[Card]) -> bool:
    """Whether a column falls too often for a running total with a slip in it."""
    return any(
        sum(after < before for before, after in pairwise(card.amounts.values())) > _FALLS_IN_A_SLIP for card in cards
    )


def kept_by_totals(cards: Sequence[Card]) -> Kept | None:
    """What the written totals prove, if anything."""
    totals = [(amount(card.texts.get(TOTAL, "")), list(card.amounts.values())) for card in cards]
    telling = [(total, column) for total, column in totals if total is not None and any(column[:-1])]
    if any(total == sum(column) for total, column in telling):
        return Kept.ROUNDS
    return Kept.RUNNING if telling and all(total == column[-1] for total, column in telling) else None


def cannot_be_rounds(cards: Sequence[Card], game: Game, house: HouseRules) -> bool:
    """The headings stop short of a game, and no player's figures could all be rounds of it."""
    if not 0 < cards[0].width < game.rounds:
        return False
    highest = game.variant.span(house.round(1))[1]
    return len(cards[0].amounts) > 1 and all(max(card.amounts.values(), default=0) > highest for card in cards)


def _by_player(cards: Sequence[Card]) -> list[list[Card]]:
    played = defaultdict(list)
    for card in cards:
        if amount(card.texts.get(TOTAL, "")) is not None:
            played[card.player, card.label.game].append(card)
    return list(played.values())


def middle_total(cards: Sequence[Card]) -> float:
    """Among those who have played several games."""
    played = (card for each in _by_player(cards) if len(each) > _FEWEST_RISES for card in each)
    return median_low([amount(card.texts[TOTAL]) or 0 for card in played] or [inf])


def cannot_be_games(middle: float, game: Game) -> bool:
    rate = game.variant.low_total_per_round
    return rate is not None and middle <= rate * game.rounds


def totals_only_grow(cards: Sequence[Card]) -> bool:
    """Whether each game's figure may be the player's total so far."""
    runs = [[amount(card.texts[TOTAL]) or 0 for card in each] for each in _by_player(cards) if len(each) > 1]
    grow = all(sorted(run) == run and 2 * run[-1] >= (len(set(run)) + 1) * run[0] >= 0 for run in runs)
    return grow and sum(len(set(run)) - 1 for run in runs) > _FEWEST_RISES


def as_single_games(cards: Sequence[Card], *, can_be_zero: bool) -> list[Card]:
    """Gives each card its own game's total, in place of the total so far."""
    unplayed = set()
    for each in _by_player(cards):
        for before, card in reversed(list(pairwise(each))):
            step = (amount(card.texts[TOTAL]) or 0) - (amount(before.texts[TOTAL]) or 0)
            card.texts[TOTAL] = f"{step:.10g}"
            if not (step or can_be_zero):
                unplayed.add(card)
    return [card for card in cards if card not in unplayed]
