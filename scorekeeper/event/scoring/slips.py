"""Where to look first when the totals on the paper differ from the scores as typed.

Every single slip that would explain a difference exactly is weighed by how often such a slip happens, and by how
much more usual the sheet would be without it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from itertools import combinations
from math import exp, log, prod
from statistics import median
from typing import NamedTuple

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.scoring.digit_slips import miscopied
from scorekeeper.event.scoring.sheet_check import RUNNING_OR_ROUNDS, Severity, SheetResult, check_sheet
from scorekeeper.event.sheets.cells import Cell, with_entry
from scorekeeper.event.sheets.entries import Entry, Mark
from scorekeeper.event.sheets.sheet import Kept, Sheet
from scorekeeper.words import listed

# How often each slip happens is a judgement, not a measurement.
_MISCOPY = 0.002  # for each score; the next three are multiples of it
_SWAP = 0.2  # for each score
_ROUND_SLIP = 0.3  # for each round
_ADDITION = 1.2  # for each column, and each way of adding wrongly
_RARITY = {Severity.IMPOSSIBLE: 0.0001, Severity.NOTICE: 0.05}  # of a true sheet with such a problem


class SlipKind(Enum):
    SWAPPED = auto()
    MISCOPIED = auto()
    DOUBLED_ROUND = auto()
    SKIPPED_ROUND = auto()
    MISCOPIED_TOTAL = auto()
    ADDITION = auto()  # the scores stand, and the paper's total is wrong


class Slip(NamedTuple):
    """`correction` is empty where only the paper can tell what to change, or where no cell was mistyped."""

    kind: SlipKind
    cells: tuple[Cell, ...]
    sentence: str
    correction: Mapping[Cell, Entry]


class _Guess(NamedTuple):
    slip: Slip
    weight: float


def likely_slips(sheet: Sheet, house: HouseRules, name_of: Callable[[str], str]) -> list[Slip]:
    """Likeliest first, and one for each set of cells. Empty when the totals agree. `name_of` takes a player's id."""
    if sheet.kept is Kept.TOTALS or all(seat.paper_total is None for seat in sheet.seats):
        return []
    ways = (True, False) if any(seat.penalty for seat in sheet.seats) else (True,)  # of adding up the paper
    found = (guess for way in ways for guess in _Finder(sheet, house, name_of, with_penalties=way).guesses())
    by_cells = defaultdict(list)
    for guess in {guess.slip.sentence: guess for guess in found}.values():
        if guess.weight:
            by_cells[guess.slip.cells].append(guess)
    weights = {cells: sum(guess.weight for guess in guesses) for cells, guesses in by_cells.items()}
    # One slip that explains several columns competes with a separate slip in each of them.
    alone: dict[str, float] = defaultdict(float)
    for cells, weight in weights.items():
        if len(cells) == 1:
            alone[cells[0][0]] += weight
    odds = {cells: weight / prod(alone.get(player, 1) for player, _ in cells) for cells, weight in weights.items()}
    ranked = sorted(odds, key=odds.__getitem__, reverse=True)
    return [max(by_cells[cells], key=lambda guess: guess.weight).slip for cells in ranked]


class _Finder:
    def __init__(self, sheet: Sheet, house: HouseRules, name_of: Callable[[str], str], *, with_penalties: bool) -> None:
        self.sheet, self.house, self.unit = sheet, house, sheet.spec.unit
        self.names = [name_of(player) for player in sheet.players]
        self.result = check_sheet(sheet, house)
        self.rows = dict(enumerate(zip(*(seat.entries for seat in sheet.seats), strict=True), 1))
        # For each seat that has scores and a paper total: what that should be, and what it has over that.
        self.sums: dict[int, int] = {}
        self.gaps: dict[int, int] = {}
        for at, (seat, total) in enumerate(zip(sheet.seats, self.result.totals, strict=True)):
            if seat.paper_total is not None and total is not None:
                due = total if with_penalties else total - seat.penalty_points
                self.sums[at] = due if seat.paper_over(total) else seat.paper_total
                self.gaps[at] = seat.paper_total - self.sums[at]
        self.usualness = _usualness([score for column in self.result.points for score in column if score is not None])

    def guesses(self) -> Iterator[_Guess]:
        if not any(self.gaps.values()) or RUNNING_OR_ROUNDS in self.result.problems:
            return
        yield from self._skipped_round()
        finished = [at for at in self.gaps if self.gaps[at] and self._is_finished(at)]
        for seat in finished:
            yield from self._miscopied_scores(seat)
            yield from self._wrong_total(seat)
        if len(finished) > 1:
            yield from self._round_added_wrongly(finished)
        if finished:
            yield from self._doubled_rounds()
            for one, other in combinations(range(len(self.names)), 2):
                if one in finished or other in finished:
                    yield from self._swaps(one, other)

    def _is_finished(self, seat: int) -> bool:
        return not {None, Mark.UNREADABLE} & set(self.sheet.seats[seat].entries)

    def _cell(self, seat: int, number: int) -> Cell:
        return self.sheet.players[seat], number

    def _guess(
        self, kind: SlipKind, sentence: str, rate: float, truth: Mapping[Cell, Entry], *, sure: bool = True
    ) -> _Guess:
        """`truth` is what the cells would hold without the slip. It is offered as the correction if `sure`."""
        slip = Slip(kind, tuple(truth), sentence, truth if sure else {})
        return _Guess(slip, _MISCOPY * rate * self._gain(truth))

    def _gain(self, truth: Mapping[Cell, Entry]) -> float:
        """How many times more usual the sheet would be. 0 if it broke a rule there, or a total still differed."""
        sheet = self.sheet
        for cell, entry in truth.items():
            sheet = with_entry(sheet, cell, entry)
        after = check_sheet(sheet, self.house)
        seats, rounds = {sheet.players.index(player) for player, _ in truth}, {number for _, number in truth}
        if any(sheet.seats[seat].paper_over(after.totals[seat] or 0) for seat in seats) or any(
            problem.severity is Severity.IMPOSSIBLE and problem.round in rounds and seats & set(problem.seats)
            for problem in after.problems
        ):
            return 0
        changes = (pair for at in seats for pair in zip(self.result.points[at], after.points[at], strict=True))
        gain = prod(self.usualness(new) / self.usualness(old) for old, new in changes if old != new)
        return gain * exp(_log_rarity(after) - _log_rarity(self.result))

    def _miscopied_scores(self, seat: int) -> Iterator[_Guess]:
        for number, typed in enumerate(self.sheet.seats[seat].entries, 1):
            if isinstance(typed, int):
                written = typed + self.gaps[seat]
                how, rate = miscopied(written, typed)
                sentence = f"{self.names[seat]}’s {typed} in {self.unit} {number} {how.worded(written)}"
                yield self._guess(SlipKind.MISCOPIED, sentence, rate, {self._cell(seat, number): written})

    def _wrong_total(self, seat: int) -> Iterator[_Guess]:
        name, gap, total = self.names[seat], self.gaps[seat], self.sums[seat]
        truth = {self._cell(seat, 0): total}
        how, rate = miscopied(total, total + gap)
        sentence = f"{name}’s total, typed as {total + gap}, {how.worded(total)}"
        yield self._guess(SlipKind.MISCOPIED_TOTAL, sentence, rate, truth)
        if self.sheet.kept is Kept.RUNNING:
            return
        rounds = [number for number, score in enumerate(self.result.points[seat], 1) if score == abs(gap)]
        start = f"The players may have added up {name}’s scores wrongly"
        reasons = {f"{start}: they come to {total}, not {total + gap}.": 1 / (1 + abs(gap)) ** 1.5}
        if abs(gap) in (10, 20, 100):
            reasons[f"{start}: a slip in carrying puts a total {abs(gap)} out."] = 1 if abs(gap) == 10 else 0.2
        if rounds:
            which = f"the {abs(gap)} in {self.unit} {listed(rounds, 'or')}"
            mistake = f"counting {which} twice" if gap > 0 else f"leaving out {which}"
            reasons[f"{start}, {mistake}."] = len(rounds) / len(self.rows)
        for sentence, share in reasons.items():
            yield self._guess(SlipKind.ADDITION, sentence, _ADDITION * share, truth, sure=False)

    def _swaps(self, one: int, other: int) -> Iterator[_Guess]:
        names = self.names[one], self.names[other]
        rate = _SWAP if other == one + 1 else _SWAP / 4
        gap = self.gaps[one] if one in self.gaps else -self.gaps[other]
        if self.gaps.get(other, -gap) != -gap:
            return
        for number, row in self.rows.items():
            first, second = (self.result.points[seat][number - 1] for seat in (one, other))
            if first is not None and second is not None and second - first == gap:
                sentence = f"{names[0]}’s {first} and {names[1]}’s {second} in {self.unit} {number} may be swapped."
                truth = {self._cell(one, number): row[other], self._cell(other, number): row[one]}
                yield self._guess(SlipKind.SWAPPED, sentence, rate, truth)
        totals = {self._cell(one, 0): self.sheet.seats[other].paper_total}
        totals[self._cell(other, 0)] = self.sheet.seats[one].paper_total
        yield self._guess(SlipKind.SWAPPED, f"The totals of {listed(names)} may be swapped.", rate, totals)

    def _missing_round(self, number: int) -> dict[Cell, Entry]:
        """What the paper's totals leave for this round, for each player who has one and was there."""
        return {
            self._cell(seat, number): (self.result.points[seat][number - 1] or 0) + gap
            for seat, gap in self.gaps.items()
            if self.rows[number][seat] is not Mark.AWAY
        }

    def _left_over(self, truth: Mapping[Cell, Entry]) -> str:
        scores = (f"{self.names[self.sheet.players.index(player)]} {score}" for (player, _), score in truth.items())
        return f"By the paper’s totals, the missing scores are {listed(scores)}."

    def _round_added_wrongly(self, seats: list[int]) -> Iterator[_Guess]:
        """Whoever added up the sheet made the same slip in every column."""
        truth = {self._cell(seat, 0): self.sums[seat] for seat in seats}
        for number in self.rows:
            for sign, mistake in ((-1, "leave out {}"), (1, "count {} twice")):
                if all(self.result.points[seat][number - 1] == sign * gap for seat, gap in self.gaps.items()):
                    sentence = f"The players’ totals seem to {mistake.format(self.sheet.row_name(number))}."
                    yield self._guess(SlipKind.ADDITION, sentence, _ROUND_SLIP, truth, sure=False)

    def _doubled_rounds(self) -> Iterator[_Guess]:
        for number in range(2, len(self.rows) + 1):
            truth = self._missing_round(number)
            if self.rows[number] == self.rows[number - 1] and truth:
                sentence = (
                    f"{self.unit.title()}s {number - 1} and {number} are the same, so one may be typed twice "
                    f"and another missed. {self._left_over(truth)}"
                )
                yield self._guess(SlipKind.DOUBLED_ROUND, sentence, _ROUND_SLIP, truth, sure=False)

    def _skipped_round(self) -> Iterator[_Guess]:
        blank = [number for number, row in self.rows.items() if None in row and set(row) <= {None, Mark.AWAY}]
        if len(blank) == 1 and (truth := self._missing_round(blank[0])):
            # A blank at the end may be any round, with those after it typed a line too high.
            placed = blank[0] < len(self.rows)
            which = self.sheet.spec.round_name(blank[0]) if placed else f"One {self.unit}"
            sentence = f"{which} may have been skipped. {self._left_over(truth)}"
            yield self._guess(SlipKind.SKIPPED_ROUND, sentence, _ROUND_SLIP, truth, sure=placed)


def _log_rarity(result: SheetResult) -> float:
    return sum(log(_RARITY.get(problem.severity, 1)) for problem in result.problems)


def _usualness(scores: list[int]) -> Callable[[int | None], float]:
    """The chance of a score, judged from the sheet's own, so that it suits any game and any size of table."""
    others = [score for score in scores if score] or [0]
    middle = median(others)
    spread = 2 * median(abs(score - middle) for score in others) + 2
    zeros = (scores.count(0) + 0.5) / (len(scores) + 1)

    def chance(score: int | None) -> float:
        if score is None:
            return 1
        # A bell with wide skirts, because a few hands are far above the rest.
        return (1 - zeros) / (2 * spread) / (1 + ((score - middle) / spread) ** 2) ** 1.5 if score else zeros

    return chance
