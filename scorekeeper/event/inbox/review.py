"""Checking a submission, and finding the sheet of the event that is the same game."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.event.inbox.pending import NEWCOMER, as_sheet, named_sheet, next_round, players_of, rivals_of
from scorekeeper.event.inbox.submissions import Column, Origin, Stage, Submission
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.same_game import agreement, is_same_game, share_an_origin
from scorekeeper.event.scoring.sheet_check import RUNNING_OR_ROUNDS, Problem, Severity, SheetResult, State, check_sheet
from scorekeeper.event.sheets.entries import Entry, Mark
from scorekeeper.event.sheets.sheet import IN_PLAY, Kept, Sheet, Status


class Way(Enum):
    """What accepting does."""

    NEW = auto()  # makes a sheet
    FILL = auto()  # fills a sheet that is empty, or that agrees as far as it goes
    VERIFY = auto()  # vouches for a typed sheet that is the same
    REPLACE = auto()  # overwrites a typed sheet that differs
    KEEP = auto()  # leaves that sheet as it is


class Difference(NamedTuple):
    """Round 0 is the total."""

    column: int
    round: int
    sent: Entry
    typed: Entry


class Review(NamedTuple):
    submission: Submission
    columns: tuple[Column, ...]  # with the organizer's corrections
    sheet: Sheet
    result: SheetResult
    strangers: tuple[int, ...]  # columns whose name waits for the organizer
    target: Sheet | None
    differences: tuple[Difference, ...]
    ways: tuple[Way, ...]  # the likeliest first
    rivals: tuple[Submission, ...]

    @property
    def has_come_back(self) -> bool:
        """Whether it was accepted on one laptop while it changed on another."""
        return self.target is not None and share_an_origin(self.sheet, self.target)

    @property
    def problems(self) -> list[Problem]:
        return [problem for problem in self.result.problems if problem.severity is not Severity.NOTICE]

    @property
    def has_a_score_to_fix(self) -> bool:
        """And not only a question to answer."""
        return not self.submission.disputes and any(problem != RUNNING_OR_ROUNDS for problem in self.problems)

    @property
    def other_players(self) -> bool:
        """Whether the event's sheet names other people."""
        return bool(self.target and self.target.seats) and not _same_players(self.sheet, self.target)

    @property
    def is_finished(self) -> bool:
        return self.submission.stage is Stage.HANDED_IN and not next_round(self.columns)

    @property
    def is_clean(self) -> bool:
        """Safe to accept unseen."""
        doubts = self.problems or self.strangers or self.rivals or self.other_players
        plain = self.submission.origin is Origin.PHONE and not (self.target and self.target.started)
        return plain and self.is_finished and not doubts


def review_of(results: Results, submission: Submission, others: Iterable[Submission] = ()) -> Review:
    """`others` are the rest of the open submissions."""
    event, columns = results.event, submission.amended
    sheet = as_sheet(event, submission)
    result = check_sheet(sheet, event.house)
    players = players_of(event, columns)
    strangers = tuple(at for at, column in enumerate(columns) if not players[at] and column.player != NEWCOMER)
    target = _target(results, sheet, result, named_sheet(event, submission))
    differences = differences_from(results, sheet, result, target) if target else ()
    if not target:
        ways: tuple[Way, ...] = (Way.NEW,)
    elif target.started and (differences or not _same_players(sheet, target)):
        ways = Way.KEEP, Way.REPLACE, Way.NEW
    elif _is_full(target):
        typed = results.sheet(target.id)
        unchecked = typed.state is State.COMPLETE and not typed.differences
        ways = Way.VERIFY if unchecked and _is_full(sheet) else Way.KEEP, Way.NEW
    else:
        ways = Way.FILL, Way.NEW
    if target and share_an_origin(sheet, target):  # it is no second game, and no check of itself
        ways = tuple(Way.KEEP if way is Way.VERIFY else way for way in ways if way is not Way.NEW)
    rivals = tuple(rivals_of(submission, others))
    return Review(submission, columns, sheet, result, strangers, target, differences, ways, rivals)


def _same_players(one: Sheet, other: Sheet | None) -> bool:
    return other is not None and set(one.players) == set(other.players)


def _is_full(sheet: Sheet) -> bool:
    if sheet.kept is Kept.TOTALS:
        return bool(sheet.seats) and all(seat.paper_total is not None for seat in sheet.seats)
    return bool(sheet.seats) and not any(each in (None, Mark.UNREADABLE) for s in sheet.seats for each in s.entries)


def _target(results: Results, sheet: Sheet, result: SheetResult, named: Sheet | None) -> Sheet | None:
    """A twin comes first: the paper may have been typed under another number than the table's."""
    near = sorted(
        (other for other in results.at_the_table_of(sheet) if other.status is not Status.VOID),
        key=lambda other: (not share_an_origin(sheet, other), other is not named, other.order),
    )
    twins = [other for other in near if is_same_game(sheet, result, other, results.sheet(other.id))]
    # The seating may have been drawn again since, with other people on that sheet.
    if named and 2 * len({*named.players} & {*sheet.players}) < len(named.players):
        named = None
    begun = [
        other
        for other in near
        if _same_players(sheet, other) and other.status in IN_PLAY
        if not _is_full(other) and all(agreement(sheet, result, other, results.sheet(other.id)))
    ]
    return next(filter(None, (*twins, named, *begun)), None)


def differences_from(results: Results, sheet: Sheet, result: SheetResult, typed: Sheet) -> tuple[Difference, ...]:
    """By points, however each sheet is written. A blank on either side is no difference."""
    checked, found = results.sheet(typed.id), []
    for column, seat in enumerate(sheet.seats):
        if seat.player not in typed.players:
            continue
        at = typed.players.index(seat.player)
        if typed.kept is Kept.TOTALS:
            pairs: list[tuple[int, Entry, Entry]] = [(0, result.totals[column], typed.seats[at].paper_total)]
        else:
            scores = zip(round_scores(sheet, result, column), round_scores(typed, checked, at), strict=True)
            pairs = [(number, *both) for number, both in enumerate(scores, 1)]
        found += [Difference(column, number, a, b) for number, a, b in pairs if None not in (a, b) and a != b]
    return tuple(found)


def round_scores(sheet: Sheet, result: SheetResult, seat: int) -> list[Entry]:
    """Each round's points, however the sheet is written."""
    both = zip(sheet.seats[seat].entries, result.points[seat], strict=True)
    return [entry if entry is Mark.AWAY else points for entry, points in both]
