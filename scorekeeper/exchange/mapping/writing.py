"""Whether figures are the scores of rounds, running totals, or the totals of whole games."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import inf
from statistics import median_low

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.event.scoring.rising import may_be_running_totals, reread
from scorekeeper.event.sheets.sheet import Kept, Sheet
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
_LOOKED_AT = 50  # sheets


def settle_writing(tables: Sequence[Contents], answer: str, house: HouseRules, file: Contents) -> None:
    """Of one file's sheets that do not say how they are written: applies the answer, or asks for one."""
    if answer in (Kept.ROUNDS, Kept.RUNNING):
        for table in tables:
            table.sheets = [_answered(each, Kept(answer), house) for each in table.sheets]
    unsaid = [each for table in tables for each in table.sheets if _is_unsaid(each.sheet)]
    if unsaid and _may_be_running([each.sheet for each in unsaid[:_LOOKED_AT]], house):
        text = "The scores only ever rise, so they may be running totals."
        file.ask(Question(Topic.SCORES, unsaid[0].spot, text, WAYS))
    elif high := next((each for each in unsaid if _cannot_be_rounds(each.sheet, house)), None):
        text = "These are too high for rounds, so they may be the totals of whole games."
        file.ask(Question(Topic.SCORES, high.spot, text, WAYS))
    else:
        for table in tables:
            table.sheets = [_like_the_rest(each, house) for each in table.sheets]


def _is_unsaid(sheet: Sheet) -> bool:
    return sheet.kept is Kept.ROUNDS and not sheet.kept_known and sheet.started


def _may_be_running(sheets: Sequence[Sheet], house: HouseRules) -> bool:
    """All as one, most sheets, or most columns. The event asks about an odd one among many by itself."""
    seats = tuple(seat for sheet in sheets if sheet.game == sheets[0].game for seat in sheet.seats)
    ways = (
        [sheets[0]._replace(seats=seats[:MAX_COLUMNS])],
        sheets,
        [each for sheet in sheets for each in _columns(sheet)],
    )
    return any(2 * sum(may_be_running_totals(each, house) for each in way) > len(way) for way in ways)


def _columns(sheet: Sheet) -> list[Sheet]:
    return [sheet._replace(seats=(seat,)) for seat in sheet.seats]


def _like_the_rest(found: FoundSheet, house: HouseRules) -> FoundSheet:
    """Among sheets of round scores, one player's may rise by chance, if they end too low for the total of a game."""
    sheet = found.sheet
    if not may_be_running_totals(sheet, house):
        return found
    rising = [column for column in _columns(sheet) if may_be_running_totals(column, house)]
    ends = (seat.entries[-1] for seat in sheet.seats)
    is_low = any(isinstance(end, int) and end and cannot_be_games(end, sheet.spec) for end in ends)
    return found._replace(sheet=sheet._replace(kept_known=True)) if is_low and len(rising) < 2 else found


def _answered(found: FoundSheet, kept: Kept, house: HouseRules) -> FoundSheet:
    if not _is_unsaid(found.sheet):
        return found
    return found._replace(sheet=reread(found.sheet, kept, house)._replace(kept_known=True))


def _cannot_be_rounds(sheet: Sheet, house: HouseRules) -> bool:
    """It stops short of a game, and no player's figures could all be rounds of it."""
    if sheet.number or any(seat.entries[-1] is not None for seat in sheet.seats):
        return False
    highest = sheet.spec.variant.span(house.of(sheet.spec).round(1))[1]
    columns = [[entry for entry in seat.entries if isinstance(entry, int)] for seat in sheet.seats]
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
