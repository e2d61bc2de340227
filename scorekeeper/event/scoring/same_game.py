"""The one test of whether two sheets are the same game. The merge, the inbox, the import and To do all use it."""

from scorekeeper.event.scoring.sheet_check import SheetResult
from scorekeeper.event.sheets.sheet import Kept, Sheet

PAST_CHANCE = 4  # equal scores
_EQUAL_SHARE = 0.8
_VARIED = 4  # different scores in one column


def is_same_game(one: Sheet, first: SheetResult, other: Sheet, second: SheetResult) -> bool:
    if share_an_origin(one, other):
        return True
    return share_a_table(one, other) and same_game(agreement(one, first, other, second), one, other)


def is_entered_twice(one: Sheet, first: SheetResult, other: Sheet, second: SheetResult) -> bool:
    """Sure enough to hold a sheet out of the standings.

    Totals alone can be equal by chance, and so can a very few scores, or most of a very steady player's.
    """
    if share_an_origin(one, other):
        return True
    if one.spec.rounds == 1 or Kept.TOTALS in (one.kept, other.kept) or not share_a_table(one, other):
        return False
    matches = agreement(one, first, other, second)
    if not same_game(matches, one, other) or sum(matches) < PAST_CHANCE:
        return False
    return any(len(set(column)) >= _VARIED or column in second.points for column in first.points)


def share_an_origin(one: Sheet, other: Sheet) -> bool:
    """One phone sheet or one photo settles it, however each was then corrected."""
    return one.game == other.game and not set(one.origins).isdisjoint(other.origins)


def share_a_table(one: Sheet, other: Sheet) -> bool:
    """One name may differ, since a misspelling makes a new player."""
    players, others = set(one.players), set(other.players)
    return one.game == other.game and len(players - others) <= 1 and len(others - players) <= 1


def agreement(one: Sheet, first: SheetResult, other: Sheet, second: SheetResult) -> list[bool]:
    """For each score that both sheets have for the same player, whether it is equal."""
    if Kept.TOTALS in (one.kept, other.kept):
        mine, theirs = _totals(one, first), _totals(other, second)
        return [bool(totals & theirs[player]) for player, totals in mine.items() if totals and theirs.get(player)]
    columns = dict(zip(other.players, second.points, strict=True))
    return [
        a == b
        for player, column in zip(one.players, first.points, strict=True)
        if player in columns
        for a, b in zip(column, columns[player], strict=True)
        if a is not None and b is not None
    ]


def _totals(sheet: Sheet, result: SheetResult) -> dict[str, set[int]]:
    """The paper's total as well as the true one, since it may have been added up wrongly or lack a penalty."""
    return {
        seat.player: ({seat.paper_total} if seat.paper_total is not None else set())
        | ({total, total - seat.penalty_points} if total is not None else set())
        for seat, total in zip(sheet.seats, result.totals, strict=True)
    }


def same_game(matches: list[bool], one: Sheet, other: Sheet) -> bool:
    """Enough equal scores to rule out chance: a slip or two does not hide a twin."""
    if Kept.TOTALS in (one.kept, other.kept):
        return len(matches) > 1 and all(matches)
    return len(matches) >= max(one.spec.rounds, 2) and sum(matches) >= _EQUAL_SHARE * len(matches)
