"""Everything that is unresolved, in one list."""

from collections import Counter
from typing import NamedTuple

from scorekeeper.event.merge.conflicts import conflict_title
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.house_rules import Counting, TieBreak
from scorekeeper.event.model.names import name_key, number_key
from scorekeeper.event.model.records import PrizeKind
from scorekeeper.event.model.sheet import Kept, Sheet, Status
from scorekeeper.event.prizes.awards import awards, changes_since_final
from scorekeeper.event.review.outlook import leader_warnings
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import Problem, Severity, SheetResult, State
from scorekeeper.words import count, listed


class Task(NamedTuple):
    """`topic` is what to open: a sheet, the conflicts, or the players, prizes or standings."""

    severity: Severity
    message: str
    topic: str = "sheet"
    sheet: Sheet | None = None
    round: int = 0
    seat: int | None = None
    prize: str = ""

    @property
    def where(self) -> str:
        if self.sheet is None:
            return self.topic.title()
        return self.sheet.title + (f", {self.sheet.spec.unit} {self.round}" if self.round else "")


def problem_text(event: Event, sheet: Sheet, problem: Problem) -> str:
    names = listed(event.name_of(sheet.seats[seat].player) for seat in problem.seats)
    return f"{names}: {problem.message}" if names else problem.message


def twin_text(twin: Sheet) -> str:
    return f"This looks like the same game as sheet {twin.number}. If it is, mark one of them void."


def not_yet_text(urgent: int) -> str:
    return f"First settle the {count(urgent, 'item')} marked “Fix” or “Decide”."


def todo(results: Results) -> list[Task]:
    """The gravest first."""
    event = results.event
    tasks = [
        Task(
            Severity.CONFLICT,
            f"The two laptops disagree: {conflict_title(event, conflict)}.",
            "conflicts",
            event.sheets.get(conflict.record),
        )
        for conflict in event.conflicts.values()
    ]
    given = awards(results)
    changes = changes_since_final(event, given)
    tasks += [Task(Severity.WARNING, f"Changed since it was final. {change}", "prizes") for change in changes]
    sheets = [sheet for sheet in event.sheets_in_order() if sheet.status in (Status.COUNTS, Status.DISPUTED)]
    for sheet in sheets:
        tasks += _sheet_tasks(event, sheet, results.sheet(sheet.id))
    for first, second in results.twins():
        tasks.append(Task(Severity.WARNING, twin_text(first), sheet=second))
    for first, second in results.twins(Status.VOID):  # as when each laptop voids a different copy
        if not results.twins_of(first._replace(status=Status.COUNTS)):
            message = f"This and sheet {first.number} are one game, and both are void. Should one of them count?"
            tasks.append(Task(Severity.WARNING, message, sheet=second))
    numbers = Counter((sheet.game, number_key(sheet.number)) for sheet in sheets)
    tasks += [
        Task(Severity.WARNING, "Another sheet has this number too.", sheet=sheet)
        for sheet in sheets
        if numbers[sheet.game, number_key(sheet.number)] > 1
    ]
    names = Counter(name_key(player.display) for player in event.players.values())
    tasks += [
        Task(
            Severity.WARNING,
            f"Two players are called {event.player_by_name[key].display}. Label or merge them.",
            "players",
        )
        for key, times in names.items()
        if times > 1
    ]
    for award in given:
        if award.needs_playoff:
            tasks.append(
                Task(
                    Severity.CONFLICT,
                    f"{award.title} needs a play-off between {listed(award.names)}.",
                    "prizes",
                    prize=award.prize.id,
                )
            )
        elif award.prize.kind is PrizeKind.CHOICE and not award.winners:
            tasks.append(Task(Severity.WARNING, f"Choose who gets “{award.title}”.", "prizes", prize=award.prize.id))
    tasks += [
        Task(Severity.NOTICE, text, "standings") for game in event.games for text in leader_warnings(results, game)
    ]
    return [task for severity in Severity for task in tasks if task.severity is severity]


def urgent_count(results: Results) -> int:
    """How many tasks stop the results being final, without the cost of wording them all."""
    event = results.event
    held = (result for sheet_id in event.sheets if (result := results.sheet(sheet_id)).state is State.HELD)
    impossible = sum(problem.severity is Severity.IMPOSSIBLE for result in held for problem in result.problems)
    impossible += sum(sheet.status is Status.DISPUTED for sheet in event.sheets.values())
    playoffs = (
        sum(award.needs_playoff for award in awards(results)) if TieBreak.PLAYOFF in event.house.tie_breaks else 0
    )
    return impossible + playoffs + len(event.conflicts)


def _sheet_tasks(event: Event, sheet: Sheet, result: SheetResult) -> list[Task]:
    tasks = [
        Task(p.severity, problem_text(event, sheet, p), "sheet", sheet, p.round, p.seats[0] if p.seats else None)
        for p in result.problems
        if p.severity is not Severity.CONFLICT or sheet.status is Status.DISPUTED
    ]
    if result.state is State.BLANK:
        tasks.append(
            Task(Severity.WARNING, "Not handed in. Enter it, or mark it void if it was not used.", sheet=sheet)
        )
    elif result.state is State.COMPLETE:
        needed = event.house.count is Counting.VERIFIED
        message = "Not verified against the paper" + (", so it does not count yet." if needed else " yet.")
        tasks.append(Task(Severity.WARNING if needed else Severity.NOTICE, message, sheet=sheet))
    elif result.state in (State.IN_PROGRESS, State.HELD) and (blanks := blank_cells(sheet)):
        number, seat = blanks[0]
        message = f"Incomplete: {count(len(blanks), 'score')} missing, first for {event.name_of(sheet.players[seat])}."
        tasks.append(Task(Severity.WARNING, message, "sheet", sheet, number, seat))
    return tasks


def blank_cells(sheet: Sheet) -> list[tuple[int, int]]:
    """The round and seat of each score that is still to come."""
    if sheet.kept is Kept.TOTALS:
        return [(0, index) for index, seat in enumerate(sheet.seats) if seat.paper_total is None]
    rows = enumerate(zip(*(seat.entries for seat in sheet.seats), strict=True), 1)
    return [(number, seat) for number, row in rows for seat, entry in enumerate(row) if entry is None]
