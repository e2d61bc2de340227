"""Scoring one sheet, and finding what is wrong with it."""

from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum
from typing import NamedTuple

from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.games.rule_book import Counting
from scorekeeper.event.names.text import number_order
from scorekeeper.event.scoring.rising import may_be_running_totals, reread
from scorekeeper.event.sheets.cells import running_totals
from scorekeeper.event.sheets.entries import Entry, Mark
from scorekeeper.event.sheets.sheet import Kept, Seat, Sheet, Status
from scorekeeper.rules.rummy.round import Round
from scorekeeper.rules.rummy.round_check import Hand


class Severity(StrEnum):
    IMPOSSIBLE = "impossible"  # holds the sheet out of the standings
    CONFLICT = "conflict"  # so does this
    WARNING = "warning"  # needs a look before the prizes
    NOTICE = "notice"  # unusual, but nothing to do


class State(Enum):
    BLANK = "Not handed in"
    IN_PROGRESS = "In progress"
    HELD = "Needs fixing"
    COMPLETE = "Complete"
    VERIFIED = "Checked"
    PRACTICE = "Practice"
    VOID = "Void"
    STOPPED = "Stopped"


# A sheet that is marked so counts for nobody, and is not chased.
SET_ASIDE = {Status.VOID: State.VOID, Status.PRACTICE: State.PRACTICE, Status.STOPPED: State.STOPPED}


class Problem(NamedTuple):
    """Round 0 is the sheet as a whole, or its totals."""

    severity: Severity
    message: str
    round: int = 0
    seats: tuple[int, ...] = ()


RUNNING_OR_ROUNDS = Problem(
    Severity.IMPOSSIBLE, "These look like running totals. Are they, or is each figure the score of one round?"
)


class CountedGame(NamedTuple):
    order: tuple[str, tuple[str, str]]
    sheet: str
    player: str
    total: int
    won: bool
    zeros: int
    table_total: int
    table_players: int  # whose games count


class SheetResult(NamedTuple):
    state: State
    points: tuple[tuple[int | None, ...], ...]  # for each seat, each round
    totals: tuple[int | None, ...]  # so far, with any penalty
    problems: tuple[Problem, ...]
    games: tuple[CountedGame, ...]
    running: tuple[tuple[int | None, ...], ...]  # like `points`, but only for a sheet written as running totals
    differences: Mapping[int, int]  # by seat, what the paper's total has over the scores, until a checker settles it

    @property
    def needs_check(self) -> bool:
        return self.state is State.COMPLETE or (self.state is State.VERIFIED and bool(self.differences))

    def cards_figure(self, seat: int, number: int) -> str:
        """The figure that stands for a cell of cards, in the sheet's own way of writing."""
        points = self.points[seat][number - 1]
        if not self.running:
            return str(points)
        total = self.running[seat][number - 1]
        return f"+{points}" if total is None else str(total)


def check_sheet(sheet: Sheet, house: HouseRules, *, in_conflict: bool = False) -> SheetResult:
    rules = house.of(sheet.spec)
    points = tuple(seat_points(sheet, seat, house) for seat in sheet.seats)
    differences: dict[int, int] = {}
    running = tuple(running_totals(seat.entries, rules) for seat in sheet.seats) if sheet.kept is Kept.RUNNING else ()
    if sheet.kept is Kept.TOTALS:
        totals = finals = _with_penalties(sheet, (seat.paper_total for seat in sheet.seats))
        problems = _check_final_totals(sheet, rules)
        filled = None not in totals
    else:
        scores = list(map(_round_scores, sheet.seats, running)) if running else [seat.entries for seat in sheet.seats]
        totals = _with_penalties(sheet, map(_latest, sheet.seats, running) if running else map(_sum_so_far, points))
        finals = tuple(None if None in column else total for column, total in zip(points, totals, strict=True))
        differences = _differences(sheet, totals)
        problems = _check_rounds(sheet, scores, rules) + [_difference_problem(sheet, *d) for d in differences.items()]
        if sheet.verification and sheet.verification.misadded:
            differences = {}
        filled = all(map(_is_filled, sheet.seats))
    started = sheet.started
    if started and len(sheet.seats) < sheet.spec.min_players:
        problems.append(Problem(Severity.IMPOSSIBLE, f"{sheet.spec.title} needs at least two players."))
    if started and sheet.spec.variant.has_wilds and (fault := _table_fault(sheet, rules.round(1))):
        problems.append(Problem(Severity.IMPOSSIBLE, fault))
    if sheet.overrides:
        problems = [_overridden(problem, sheet) for problem in problems]
    if may_be_running_totals(sheet, house):
        problems, differences = [RUNNING_OR_ROUNDS, *_either_way(problems, sheet, house)], {}
    if in_conflict:
        problems.insert(
            0, Problem(Severity.CONFLICT, "The two laptops disagree about this sheet. Decide on the Today page.")
        )
    elif sheet.status is Status.DISPUTED:
        message = "Two laptops disagreed about this sheet. Check it against the paper, and then mark it “Counts”."
        problems.insert(0, Problem(Severity.CONFLICT, message))

    if sheet.status in SET_ASIDE:
        state = SET_ASIDE[sheet.status]
    elif any(problem.severity in (Severity.IMPOSSIBLE, Severity.CONFLICT) for problem in problems):
        state = State.HELD
    elif not started:
        state = State.BLANK
    elif not filled:
        state = State.IN_PROGRESS
    else:
        state = State.VERIFIED if sheet.verification else State.COMPLETE
    counting = (
        (State.VERIFIED,) if house.count is Counting.VERIFIED else (State.IN_PROGRESS, State.COMPLETE, State.VERIFIED)
    )
    games = _counted_games(sheet, points, finals) if state in counting else ()
    return SheetResult(state, points, totals, tuple(problems), games, running, differences)


def seat_points(sheet: Sheet, seat: Seat, house: HouseRules) -> tuple[int | None, ...]:
    """One column of `SheetResult.points`, without the cost of checking the sheet."""
    if sheet.kept is Kept.TOTALS:
        return (None,) * sheet.spec.rounds
    rules, is_running = house.of(sheet.spec), sheet.kept is Kept.RUNNING
    return _points(_round_scores(seat, running_totals(seat.entries, rules)) if is_running else seat.entries, rules)


def _either_way(problems: list[Problem], sheet: Sheet, house: HouseRules) -> list[Problem]:
    """Those that the sheet would still have as running totals."""
    as_running = check_sheet(reread(sheet, Kept.RUNNING, house), house).problems
    return [problem for problem in problems if problem in as_running]


def _with_penalties(sheet: Sheet, sums: Iterable[int | None]) -> tuple[int | None, ...]:
    pairs = zip(sheet.seats, sums, strict=True)
    return tuple(None if total is None else total + seat.penalty_points for seat, total in pairs)


def _table_fault(sheet: Sheet, round_: Round) -> str:
    """Only those who have a score in one round were dealt to together. More than a table holds is another fault."""
    if not round_.table_fault(len(sheet.seats)):
        return ""
    columns = ((seat.paper_total,) if sheet.kept is Kept.TOTALS else seat.entries for seat in sheet.seats)
    most = max(len(row) - row.count(None) - row.count(Mark.AWAY) for row in zip(*columns, strict=True))
    return round_.table_fault(min(most, sheet.spec.variant.most_at_a_table))


def _is_filled(seat: Seat) -> bool:
    return None not in seat.entries and Mark.UNREADABLE not in seat.entries


def _round_scores(seat: Seat, running: tuple[int | None, ...]) -> tuple[Entry, ...]:
    """The round after a gap cannot be worked out."""
    return tuple(
        entry if not isinstance(entry, int) else None if before is None else entry - before
        for entry, before in zip(seat.entries, (0, *running), strict=False)
    )


def _latest(seat: Seat, running: tuple[int | None, ...]) -> int | None:
    played = (total for entry, total in zip(seat.entries, running, strict=True) if entry is not Mark.AWAY)
    return next((total for total in reversed(list(played)) if total is not None), None)


def _points(scores: tuple[Entry, ...], rules: GameRules) -> tuple[int | None, ...]:
    return tuple(
        [
            score
            if isinstance(score, int)
            else rules.round(number).hand_points(score.cards)
            if isinstance(score, Hand)
            else None
            for number, score in enumerate(scores, 1)
        ]
    )


def _sum_so_far(points: tuple[int | None, ...]) -> int | None:
    return sum(filter(None, points)) if points.count(None) < len(points) else None


def _check_rounds(sheet: Sheet, scores: list[tuple[Entry, ...]], rules: GameRules) -> list[Problem]:
    variant = sheet.spec.variant
    problems = []
    for number, row in enumerate(zip(*scores, strict=True), 1):
        known = {seat: score for seat, score in enumerate(row) if isinstance(score, int | Hand)}
        faults = variant.round_faults(rules.round(number), known)
        for fault in faults:
            reason = fault.reason
            if sheet.kept is Kept.RUNNING and len(fault.seats) == 1 and isinstance(step := row[fault.seats[0]], int):
                reason = f"The running total moves by {step}. {reason}"
            problems.append(Problem(Severity.IMPOSSIBLE, reason, number, fault.seats))
        if len(known) < len(row):
            problems += _check_gaps(sheet, number, row, tuple(known))
        nobody_out = len(known) > 1 and 0 not in row and None not in row and Mark.UNREADABLE not in row
        if variant.one_goes_out and nobody_out and not faults:
            problems.append(Problem(Severity.NOTICE, "Nobody went out. That is fine if the stock ran out.", number))
        if variant.one_goes_out and row.count(0) > 1 and not faults:  # which takes wilds that are worth nothing
            message = "Only one went out. Type the wilds that were held, like JK, or each 0 counts as a round won."
            problems.append(Problem(Severity.NOTICE, message, number, tuple(at for at in known if row[at] == 0)))
    for seat, column in enumerate(scores):
        problems += [
            Problem(Severity.NOTICE, f"A hand of {len(score.cards)} cards is unusual.", number, (seat,))
            for number, score in enumerate(column, 1)
            if isinstance(score, Hand) and rules.cards_dealt - 2 <= len(score.cards) < rules.cards_dealt
        ]
    for deal in sheet.deals:
        best = deal.best if rules.golf_wrap else deal.best_no_wrap
        problems += [
            Problem(Severity.IMPOSSIBLE, f"The best possible score on {deal.title} is {best}.", deal.hole, (seat,))
            for seat, column in enumerate(scores)
            if isinstance(score := column[deal.hole - 1], int) and 0 <= score < best
        ]
    return problems


def _check_gaps(sheet: Sheet, number: int, row: tuple[Entry, ...], scored: tuple[int, ...]) -> list[Problem]:
    problems = [
        Problem(Severity.WARNING, "This score cannot be read. Ask the players.", number, (seat,))
        for seat, score in enumerate(row)
        if score is Mark.UNREADABLE
    ]
    if scored and len(row) - row.count(Mark.AWAY) < sheet.spec.min_players:
        problems.append(Problem(Severity.IMPOSSIBLE, "One player cannot play a round alone.", number, scored))
    return problems


def _differences(sheet: Sheet, totals: tuple[int | None, ...]) -> dict[int, int]:
    return {
        index: over
        for index, (seat, total) in enumerate(zip(sheet.seats, totals, strict=True))
        if total is not None and (over := seat.paper_over(total)) and _is_filled(seat)
    }


def _difference_problem(sheet: Sheet, seat: int, over: int) -> Problem:
    paper, size = sheet.seats[seat].paper_total or 0, f"{abs(over)} {'more' if over > 0 else 'less'}"
    message = f"The paper says {paper}, which is {size} than the scores add up to ({paper - over})."
    if (check := sheet.verification) and check.misadded:
        return Problem(Severity.NOTICE, f"{message} {check.by} found that the scores are right.", 0, (seat,))
    return Problem(Severity.WARNING, message, 0, (seat,))


def _check_final_totals(sheet: Sheet, rules: GameRules) -> list[Problem]:
    game = sheet.spec
    least, most = map(sum, zip(*(game.variant.span(rules.round(n)) for n in range(1, game.rounds + 1)), strict=True))
    problems = [
        Problem(Severity.IMPOSSIBLE, f"A whole game scores from {least} to {most}.", 0, (index,))
        for index, seat in enumerate(sheet.seats)
        if seat.paper_total is not None and not least <= seat.paper_total <= most
    ]
    known = {index: seat.paper_total for index, seat in enumerate(sheet.seats) if seat.paper_total is not None}
    one_zero_a_round = game.variant.one_goes_out and rules.wild_points
    if one_zero_a_round and not problems and known and sum(known.values()) < game.rounds * (len(known) - 1):
        message = "Only one player can score 0 in a round, so these totals are too low."
        problems.append(Problem(Severity.IMPOSSIBLE, message, 0, tuple(known)))
    # With no rounds to add up, nothing else would catch a dropped digit.
    message = "That is very low for a whole game. Check the paper."
    rate = game.variant.low_total_per_round
    return problems or [
        Problem(Severity.WARNING, message, 0, (index,))
        for index, total in known.items()
        if rate and total <= rate * game.rounds
    ]


def _overridden(problem: Problem, sheet: Sheet) -> Problem:
    if problem.severity is Severity.IMPOSSIBLE and (override := sheet.override(problem.round)):
        message = f"{problem.message} Accepted by {override.by}: {override.note}"
        return problem._replace(severity=Severity.NOTICE, message=message)
    return problem


def _zeros(seat: Seat, points: tuple[int | None, ...]) -> int:
    """Whoever was left holding cards did not go out, even if they are worth nothing."""
    return sum(score == 0 and not isinstance(entry, Hand) for entry, score in zip(seat.entries, points, strict=True))


def _counted_games(
    sheet: Sheet, points: tuple[tuple[int | None, ...], ...], finals: tuple[int | None, ...]
) -> tuple[CountedGame, ...]:
    table = [total for total in finals if total is not None]
    winning = min(table, key=sheet.spec.wins.rank) if len(table) > 1 else None
    order = sheet.date, number_order(sheet.number)
    return tuple(
        CountedGame(order, sheet.id, seat.player, total, total == winning, _zeros(seat, column), sum(table), len(table))
        for seat, column, total in zip(sheet.seats, points, finals, strict=True)
        if total is not None
    )


def leaders(sheet: Sheet, result: SheetResult) -> list[int]:
    """The best seats among those who play the whole game, over the rounds entered for all of them."""
    racing = [index for index, seat in enumerate(sheet.seats) if Mark.AWAY not in seat.entries]
    if any(Mark.UNREADABLE in sheet.seats[seat].entries for seat in racing):
        return []
    if sheet.kept is Kept.TOTALS:
        rows = [tuple(sheet.seats[seat].paper_total for seat in racing)]
    elif result.running:
        rows = [row for row in zip(*(result.running[seat] for seat in racing), strict=True) if None not in row][-1:]
    else:
        rows = list(zip(*(result.points[seat] for seat in racing), strict=True))
    columns = zip(*(row for row in rows if None not in row), strict=True)
    scores = [sum(filter(None, column)) + sheet.seats[racing[at]].penalty_points for at, column in enumerate(columns)]
    return (
        [racing[at] for at, score in enumerate(scores) if score == min(scores, key=sheet.spec.wins.rank)]
        if len(scores) > 1
        else []
    )
