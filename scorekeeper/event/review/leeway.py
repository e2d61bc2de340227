"""How far the scores of a sheet that is still open could be from what it shows."""

from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.scoring.sheet_check import SheetResult
from scorekeeper.event.scoring.standings import is_table_relative
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Kept, Sheet


class Slip(NamedTuple):
    """The most that putting one mistake right could do to one player's game."""

    gain: int = 0  # points for the better
    loss: int = 0
    merit_gain: int = 0  # the same for what is ranked, which may depend on the rest of the table
    merit_loss: int = 0
    zeros: int = 0  # more rounds won


class Chance(NamedTuple):
    """The ends of what one player's game could come to. Lower is better, whichever total wins."""

    best: int
    worst: int
    best_merit: int
    worst_merit: int
    zeros: int  # at most


def may_hide_a_slip(sheet: Sheet, result: SheetResult) -> bool:
    """Neither an independent checker nor totals that agree vouch for its scores."""
    if result.differences:
        return True
    has_no_sums = sheet.kept is Kept.TOTALS or any(seat.paper_total is None for seat in sheet.seats)
    return has_no_sums and not (sheet.verification and sheet.verification.is_independent)


class Leeway:
    """For the sheets of one game."""

    def __init__(self, game: Game, house: HouseRules) -> None:
        self._game, self._is_relative = game, is_table_relative(game, house)
        self._spans = [game.variant.span(house.of(game).round(number)) for number in range(1, game.rounds + 1)]
        self._lows, self._highs = [low for low, _ in self._spans], [high for _, high in self._spans]

    def slips(self, sheet: Sheet, result: SheetResult) -> dict[str, Slip]:
        """By player, for those with a whole game, if any one score is wrong or the written totals are right."""
        if not may_hide_a_slip(sheet, result):
            return {}
        swings = {at: swing for at in range(len(sheet.seats)) if (swing := self._swing(sheet, result, at))}
        table_gain = table_loss = 0
        if self._is_relative and swings:  # what one player loses, the others gain a share of
            written = sum(abs(over) + abs(sheet.seats[at].penalty_points) for at, over in result.differences.items())
            table_loss, table_gain = (
                (max(each) + written) // len(swings) + 1 for each in zip(*swings.values(), strict=True)
            )
        return {
            sheet.seats[at].player: Slip(
                gain, loss, gain + table_gain, loss + table_loss, self._game.rounds if at in result.differences else 1
            )
            for at, (gain, loss) in swings.items()
        }

    def _swing(self, sheet: Sheet, result: SheetResult, at: int) -> tuple[int, int] | None:
        """How much better and how much worse the total could be."""
        seat, total, points = sheet.seats[at], result.totals[at], result.points[at]
        if total is None or (sheet.kept is not Kept.TOTALS and None in points):
            return None
        scored = total - seat.penalty_points
        if sheet.kept is Kept.TOTALS:
            fall, rise = scored - sum(self._lows), sum(self._highs) - scored
        else:
            fall, rise = max(map(sub, points, self._lows)), max(map(sub, self._highs, points))
        paper = seat.paper_total or 0
        overs = (0, paper - total, paper - scored) if at in result.differences else (0,)  # with a penalty, or without
        fall, rise = max(fall, -min(overs)), max(rise, max(overs))
        return (fall, rise) if self._game.wins is Wins.LOW else (rise, fall)

    def chances(self, sheet: Sheet, result: SheetResult) -> dict[str, Chance]:
        """By player, with any scores in the blanks, and any slip. Whoever was away has no game."""
        slips, ends = self.slips(sheet, result), {}
        for seat, points, total in zip(sheet.seats, result.points, result.totals, strict=True):
            if sheet.kept is Kept.TOTALS or Mark.AWAY not in seat.entries:
                slip = slips.get(seat.player, Slip())
                if sheet.kept is Kept.TOTALS and total is not None:
                    best = worst = self._game.wins.rank(total)
                else:
                    best, worst = self._ends(points, seat.penalty_points)
                zeros = points.count(0) + points.count(None) + slip.zeros
                ends[seat.player] = best - slip.gain, worst + slip.loss, zeros
        table_best = table_worst = 0
        if self._is_relative and ends:  # the table's average lies between these
            table_best, table_worst = min(each[0] for each in ends.values()), max(each[1] for each in ends.values())
        return {
            player: Chance(best, worst, best - table_worst, worst - table_best, zeros)
            for player, (best, worst, zeros) in ends.items()
        }

    def _ends(self, points: Sequence[int | None], penalty: int) -> list[int]:
        spans = (span if score is None else (score, score) for score, span in zip(points, self._spans, strict=True))
        return sorted(self._game.wins.rank(sum(ends) + penalty) for ends in zip(*spans, strict=True))
