"""Whether figures are the scores of rounds, running totals, or the totals of whole games."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import inf
from operator import lt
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
_STEPS_TO_A_SLIP, _STEPS_TO_ANOTHER = 16, 40
_LOOKED_AT = 500  # sheets of one table


def settle_writing(tables: Sequence[Contents], answer: str, house: HouseRules) -> None:
    """Of one file's sheets that do not say how they are written: applies the answer, or asks for one."""
    for table in tables if not answer else ():
        if any(_falls_often(each.sheet) for each in table.sheets):
            table.sheets = [_like_the_rest(each, house) for each in table.sheets]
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


def _like_the_rest(found: FoundSheet, house: HouseRules) -> FoundSheet:
    """Among sheets of round scores, one that rises has them too if it ends too low for the total of a game."""
    sheet = found.sheet
    ends = (seat.entries[-1] for seat in sheet.seats)
    is_low = any(isinstance(end, int) and end and cannot_be_games(end, sheet.spec) for end in ends)
    if is_low and may_be_running_totals(sheet, house) and not (sheet.seats[1:] and _only_rise([sheet])):
        return found._replace(sheet=sheet._replace(kept_known=True))
    return found


def _rising(sheets: Sequence[FoundSheet], house: HouseRules) -> FoundSheet | None:
    """The first of a table's that may be running totals. The event asks about an odd one among many by itself."""
    unsaid = [each for each in sheets if _is_unsaid(each.sheet)]
    held = [each for each in unsaid[:_LOOKED_AT] if may_be_running_totals(each.sheet, house)]
    if held and 2 * len(held) >= len(unsaid[:_LOOKED_AT]):
        return held[0]
    # The event judges one sheet at a time. Sheets that are too short for that can still tell together.
    all_rise = _only_rise([each.sheet for each in unsaid[:_LOOKED_AT]])
    unproved = (each for each in unsaid if not any(map(_adds_up, each.sheet.seats)))
    return next((each for each in unproved if all_rise or (each.sheet.seats[1:] and _only_rise([each.sheet]))), None)


def _figures(seat: Seat) -> list[int]:
    return [entry for entry in seat.entries if isinstance(entry, int)]


def _adds_up(seat: Seat) -> bool:
    return seat.paper_total is not None and seat.paper_total == sum(figures := _figures(seat)) and any(figures[:-1])


def _falls(figures: Sequence[int]) -> int:
    return sum(map(lt, figures[1:], figures))


def _falls_often(sheet: Sheet) -> bool:
    """Too often for running totals with a slip in every column. A 0 may stand for a dash."""
    return sum(_falls(list(filter(None, _figures(seat)))) for seat in sheet.seats) > len(sheet.seats)


def _only_rise(sheets: Sequence[Sheet]) -> bool:
    """Dashes are passed over, and a long list may have a slip in it."""
    steps = falls = rises = longest = 0
    most_slips = 1 + sum(len(sheet.seats) * sheet.spec.rounds for sheet in sheets) // _STEPS_TO_ANOTHER
    for sheet in sheets:
        for player, entries, _ in sheet.seats:
            numbered = enumerate(entries, 1)
            column = [each for at, each in numbered if isinstance(each, int) and (player, at) not in sheet.dashes]
            steps, longest = steps + len(column[1:]), max(longest, len(column))
            falls, rises = falls + _falls(column), rises + _falls(column[::-1])
            if falls > most_slips:
                return False
    slips = (steps >= _STEPS_TO_A_SLIP) + steps // _STEPS_TO_ANOTHER
    return steps >= 2 * _FEWEST_RISES and longest > _FEWEST_RISES and falls <= slips and 3 * rises > steps


def _answered(found: FoundSheet, kept: Kept, house: HouseRules, *, some_rise: bool) -> FoundSheet:
    """Where only some sheets rise, the answer was about those, and not about one that falls in every column."""
    sheet = found.sheet
    is_other = kept is Kept.RUNNING and some_rise and not total_can_fall(sheet.spec) and _falls_often(sheet)
    if is_other or not _is_unsaid(sheet):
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
