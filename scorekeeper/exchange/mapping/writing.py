"""Whether figures are the scores of rounds, running totals, or the totals of whole games."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import inf
from statistics import median_low

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.scoring.rising import may_be_running_totals, reread
from scorekeeper.event.sheets.dashes import total_can_fall
from scorekeeper.event.sheets.sheet import Kept, Seat, Sheet
from scorekeeper.exchange.mapping.answers import Topic
from scorekeeper.exchange.mapping.cards import TOTAL, Card
from scorekeeper.exchange.mapping.cells import amount
from scorekeeper.exchange.mapping.found import Contents, FoundSheet, Question

WAYS: dict[str, str] = {
    Kept.ROUNDS: "The score of each round",
    Kept.RUNNING: "Running totals",
    Kept.TOTALS: "The total of a whole game each",
}
_FEWEST_RISES = 3  # in one column; fewer come up by chance
_STEPS_TO_A_SLIP = 16
_LOOKED_AT = 500  # sheets of one table


def settle_writing(tables: Sequence[Contents], answer: str, house: HouseRules) -> None:
    """Of one file's sheets that do not say how they are written: applies the answer, or asks for one."""
    rising = [_rising(table.sheets, house) for table in tables]
    for table, doubted in zip(tables, rising, strict=True):
        if answer in (Kept.ROUNDS, Kept.RUNNING):
            table.sheets = [_answered(each, Kept(answer), house, some_rise=any(rising)) for each in table.sheets]
        elif doubted:
            text = "The scores only ever rise, so they may be running totals."
            table.ask(Question(Topic.SCORES, doubted.spot, text, WAYS))
        elif high := next((each for each in table.sheets if _cannot_be_rounds(each.sheet, house)), None):
            text = "These are too high for rounds, so they may be the totals of whole games."
            table.ask(Question(Topic.SCORES, high.spot, text, WAYS))


def _is_unsaid(sheet: Sheet) -> bool:
    return sheet.kept is Kept.ROUNDS and not sheet.kept_known and sheet.started


def _rising(sheets: Sequence[FoundSheet], house: HouseRules) -> FoundSheet | None:
    """The first that the event would hold. Short sheets, too short to tell alone, can still tell together."""
    unsaid = [each for each in sheets if _is_unsaid(each.sheet)]
    all_rise = _only_rise([each.sheet for each in unsaid[:_LOOKED_AT]])
    for found in unsaid:
        sheet = found.sheet
        if may_be_running_totals(sheet, house):
            return found
        if not any(map(_adds_up, sheet.seats)) and (all_rise or (len(sheet.seats) > 1 and _only_rise([sheet]))):
            return found
    return None


def _figures(seat: Seat) -> list[int]:
    return [entry for entry in seat.entries if isinstance(entry, int)]


def _adds_up(seat: Seat) -> bool:
    return seat.paper_total is not None and seat.paper_total == sum(figures := _figures(seat)) and any(figures[:-1])


def _steps(sheet: Sheet) -> list[int]:
    """From each figure to the next in its column, passing over dashes."""
    steps = []
    for player, entries, _ in sheet.seats:
        written = (entry for at, entry in enumerate(entries, 1) if (player, at) not in sheet.dashes)
        steps += [after - before for before, after in pairwise(each for each in written if isinstance(each, int))]
    return steps


def _only_rise(sheets: Sequence[Sheet]) -> bool:
    """A long list may have a slip in it."""
    steps = [step for sheet in sheets for step in _steps(sheet)]
    falls, rises = sum(step < 0 for step in steps), sum(step > 0 for step in steps)
    is_long = any(len(_figures(seat)) > _FEWEST_RISES for sheet in sheets for seat in sheet.seats)
    return is_long and rises >= max(_FEWEST_RISES, len(steps) / 3) and falls <= len(steps) // _STEPS_TO_A_SLIP


def _answered(found: FoundSheet, kept: Kept, house: HouseRules, *, some_rise: bool) -> FoundSheet:
    """Where only some sheets rise, the answer was about those, and not about one that falls in every column."""
    sheet = found.sheet
    if not _is_unsaid(sheet):
        return found
    if kept is Kept.RUNNING and some_rise and not total_can_fall(sheet.spec):
        as_running = reread(sheet, kept, house)
        if sum(step < 0 for step in _steps(as_running)) > len(sheet.seats):
            return found
    return found._replace(sheet=reread(sheet, kept, house)._replace(kept_known=True))


def _cannot_be_rounds(sheet: Sheet, house: HouseRules) -> bool:
    """It stops short of a game, and no player's figures could all be rounds of it."""
    if sheet.number or not _is_unsaid(sheet) or any(seat.entries[-1] is not None for seat in sheet.seats):
        return False
    highest, columns = sheet.spec.variant.span(house.round(1))[1], list(map(_figures, sheet.seats))
    return len(columns[0]) > 1 and all(max(column, default=0) > highest for column in columns)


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


def as_single_games(cards: list[Card]) -> list[Card]:
    """Gives each card its own game's total, in place of the total so far."""
    for each in _by_player(cards):
        for before, card in reversed(list(pairwise(each))):
            step = (amount(card.texts[TOTAL]) or 0) - (amount(before.texts[TOTAL]) or 0)
            card.texts[TOTAL] = f"{step:.10g}"
    return cards
