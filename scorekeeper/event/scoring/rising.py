"""How a sheet is written: noticing running totals among round scores, and reading what was typed another way."""

from collections import Counter
from itertools import pairwise
from math import factorial, prod

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.sheets.dashes import total_can_fall, with_typed, written_as
from scorekeeper.event.sheets.sheet import Kept, Seat, Sheet

# How rarely round scores must fall into such an order by chance. More is asked while further scores can still tell.
_RARE_WHEN_FINISHED, _RARE_SO_FAR = 100, 500
_SLIP = 50  # about how many figures there are, any of which could be the one that is out of order
_TOO_HIGH = 100  # how rarely a round's score is mistyped as one that is impossible


def may_be_running_totals(sheet: Sheet, house: HouseRules) -> bool:
    """Whether the organizer must be asked. Zeros are left out, because a dash is a 0 too."""
    if sheet.kept is not Kept.ROUNDS or sheet.kept_known or sheet.verification:
        return False
    if total_can_fall(sheet.spec) and _paper_says_running(sheet):
        return True
    falls = 0
    for seat in sheet.seats:
        falls += _falls(_figures(seat))
        if falls > 1:
            return False
    if (verdict := _paper_says_running(sheet)) is not None:
        return verdict
    odds = prod(_odds_against(_figures(seat), sheet, house) for seat in sheet.seats)
    finished = all(None not in seat.entries for seat in sheet.seats)
    return odds >= (_RARE_WHEN_FINISHED if finished else _RARE_SO_FAR)


def reread(sheet: Sheet, kept: Kept, house: HouseRules) -> Sheet:
    """What was typed, taken as another way of writing."""
    if kept is Kept.TOTALS and sheet.kept is not Kept.TOTALS and all(map(has_one_figure_at_the_top, sheet.seats)):
        first_row = {(seat.player, 0): seat.entries[0] for seat in sheet.seats}
        sheet = with_typed(sheet, first_row | {(player, 1): None for player in sheet.players}, house)
    only_rises = not total_can_fall(sheet.spec) or not any(_falls(_figures(seat)) for seat in sheet.seats)
    to_running = kept is Kept.RUNNING and sheet.kept is not Kept.RUNNING
    return written_as(sheet, kept, house, zeros_are_dashes=to_running and only_rises)


def has_one_figure_at_the_top(seat: Seat) -> bool:
    first, *later = seat.entries
    return isinstance(first, int) and all(entry is None for entry in (*later, seat.paper_total))


def _figures(seat: Seat) -> list[int]:
    return [entry for entry in seat.entries if isinstance(entry, int) and entry]


def _falls(figures: list[int]) -> int:
    return sum(later < earlier for earlier, later in pairwise(figures))


def _paper_says_running(sheet: Sheet) -> bool | None:
    """Whether its totals are the last figures of their columns, or the sums. None if they do not tell."""
    last = added = 0
    for seat in sheet.seats:
        if seat.paper_total is not None and None not in seat.entries and len(figures := _figures(seat)) > 1:
            scored = (seat.paper_total, seat.paper_total - seat.penalty_points)
            added += sum(figures) in scored
            last += figures[-1] in scored and figures[-1] != sum(figures)
    return None if last == added else last > added


def _odds_against(figures: list[int], sheet: Sheet, house: HouseRules) -> float:
    """That a column of round scores would rise as this one does. Equal scores are in order either way round."""
    if _falls(figures):
        without_one = (figures[:at] + figures[at + 1 :] for at in range(len(figures)))
        return max((_odds_against(rest, sheet, house) for rest in without_one if not _falls(rest)), default=0) / _SLIP
    orders = factorial(len(figures)) // prod(map(factorial, Counter(figures).values()))
    rules = house.of(sheet.spec)
    highest = max(sheet.spec.variant.span(rules.round(n))[1] for n in range(1, sheet.spec.rounds + 1))
    steps = (later - earlier for earlier, later in pairwise((0, *figures)))
    possible_only_as_totals = figures and figures[-1] > highest >= max(steps)
    return orders * (_TOO_HIGH if possible_only_as_totals else 1)
