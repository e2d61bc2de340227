"""Everything that is unresolved, in one list."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from statistics import median
from threading import Lock
from weakref import WeakKeyDictionary

from scorekeeper.event.games.rule_book import Counting
from scorekeeper.event.inbox.pending import is_at_the_table, named_sheet, open_submissions
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.merge.conflicts import conflict_title
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key, number_key
from scorekeeper.event.namesakes import likely_doubles
from scorekeeper.event.prizes.awards import awards, changes_since_final
from scorekeeper.event.prizes.kinds import games_of, has_playoffs
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.review.clashes import clashes
from scorekeeper.event.review.finals import final_tasks
from scorekeeper.event.review.outlook import few_games, leader_warnings
from scorekeeper.event.review.stakes import Stakes, best_stake
from scorekeeper.event.review.tasks import Kind, Task
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import Problem, Severity, SheetResult, State
from scorekeeper.event.sheets.sheet import IN_PLAY, Kept, Sheet, Status
from scorekeeper.progress import Progress, unwatched
from scorekeeper.words import count, listed

_NAMESAKES = (Kind.DOUBLE_NAME, Kind.SAME_NAME)
_known: WeakKeyDictionary[Results, list[Task]] = WeakKeyDictionary()  # making final asks again for what Today has
_checking = Lock()  # two jobs at once would check the same sheets, and slow each other and the window


def problem_text(event: Event, sheet: Sheet, problem: Problem) -> str:
    names = listed(event.name_of(sheet.seats[seat].player) for seat in problem.seats)
    return f"{names}: {problem.message}" if names else problem.message


def twin_text(twin: Sheet) -> str:
    return f"This looks like the same game as sheet {twin.number}. If it is, mark one of them void."


def missing_text(event: Event, sheet: Sheet) -> str:
    blanks = blank_cells(sheet)
    _, seat = blanks[0]
    return f"{count(len(blanks), 'score')} missing, first for {event.name_of(sheet.players[seat])}."


def check_every_sheet(results: Results, progress: Progress) -> None:
    """The slow part of any first look at an event, in steps that can be cancelled."""
    with _checking:
        for done, sheet_id in enumerate(results.event.sheets):
            progress(done, len(results.event.sheets))
            results.sheet(sheet_id)


def todo(results: Results, progress: Progress = unwatched) -> list[Task]:
    """The gravest first."""
    if results not in _known:
        check_every_sheet(results, progress)
        tasks = []
        finders = _conflicts, final_tasks, _playoffs, _prize_tasks, _sheet_tasks, _twins, _same_numbers, _names
        for find in (*finders, _fairness):
            for task in find(results):
                progress(1, 1)
                tasks.append(task)
        twins = [sheet for task in tasks if task.kind is Kind.TWIN_SHEETS for sheet in task.pair]
        stakes = Stakes(results, twins, (task.pair for task in tasks if task.kind in _NAMESAKES))
        for at, task in enumerate(tasks):
            progress(1, 1)
            tasks[at] = _weighed(task, results.event, stakes)
        _known[results] = _gravest_first([task for task in tasks if task.stake or task.kind is not Kind.SELF_CHECKED])
    return list(_known[results])


def urgent_tasks(results: Results) -> list[Task]:
    """What is urgent in `todo`, without the cost of the rest, or of seeking sheets that are only alike."""
    found = [*_conflicts(results), *final_tasks(results), *_playoffs(results)]
    for sheet in results.event.sheets.values():
        if results.sheet(sheet.id).state is State.HELD:
            found += _of_sheet(results, sheet)
            if original := results.original_of(sheet.id):
                found.append(_twin_task(results, original, sheet))
    return [task for task in found if task.is_urgent]


def with_inbox(tasks: list[Task], event: Event, inbox: Mapping[str, Submission]) -> list[Task]:
    """The inbox is no part of the results. A sheet that is on its way through it is not missing."""
    submissions = open_submissions(event, inbox)
    coming = {sheet.id for each in submissions if (sheet := named_sheet(event, each))}
    tasks = [task for task in tasks if not (task.kind is Kind.STILL_OUT and task.sheet and task.sheet.id in coming)]
    prized = {game.id for prize in event.prizes.values() for game in games_of(event, prize)}
    for each in submissions:
        if is_at_the_table(each):
            kind, message = Kind.BEING_PLAYED, "A game is still being kept on a phone."
        else:
            kind, message = Kind.WAITING, f"A sheet from a {each.origin} does not count until it is accepted."
        # Its names and scores can still be corrected, and it can replace a typed sheet, so nothing bounds it.
        could = each.game in prized or each.game not in event.games
        tasks.append(Task(Severity.WARNING, message, kind, could_change_a_prize=could))
    return _gravest_first(tasks)


def _gravest_first(tasks: list[Task]) -> list[Task]:
    return [task for severity in Severity for task in tasks if task.severity is severity]


def _weighed(task: Task, event: Event, stakes: Stakes) -> Task:
    if task.kind is Kind.SAME_NUMBER or not task.is_chore:
        return task._replace(could_change_a_prize=False)
    if task.kind in _NAMESAKES:
        stake = stakes.of_namesakes(task.pair)
    elif task.kind is Kind.TWIN_SHEETS:
        stake = best_stake(stakes.of_sheet(event.sheets[each]) for each in task.pair)
    elif task.sheet:
        stake = stakes.of_sheet(task.sheet)
    else:
        return task
    is_unbounded = task.is_urgent or bool(task.sheet and task.sheet.status in (Status.VOID, Status.FINAL))
    return task._replace(stake=stake, could_change_a_prize=is_unbounded or stake is not None)


def _counting(event: Event) -> list[Sheet]:
    return [sheet for sheet in event.sheets_in_order() if sheet.status in (*IN_PLAY, Status.DISPUTED)]


def _conflicts(results: Results) -> Iterator[Task]:
    event = results.event
    for conflict in event.conflicts.values():
        message = f"The two laptops disagree: {conflict_title(event, conflict)}."
        yield Task(Severity.CONFLICT, message, Kind.LAPTOPS_DISAGREE, event.sheets.get(conflict.record))
    yield from (Task(Severity.CONFLICT, message, Kind.RULES_CLASH) for message in clashes(event))


def _playoffs(results: Results) -> Iterator[Task]:
    for award in awards(results) if has_playoffs(results.event) else ():
        if award.needs_playoff and (award.prize.group == TEAMS or not results.awaits_final(award.prize.game)):
            message = f"{award.title} needs a play-off between {listed(award.names)}."
            yield Task(Severity.CONFLICT, message, Kind.PLAYOFF, prize=award.prize.id)


def _prize_tasks(results: Results) -> Iterator[Task]:
    given = awards(results)
    for change in changes_since_final(results.event, given):
        yield Task(Severity.WARNING, f"Changed since it was final. {change}", Kind.WINNER_CHANGED)
    for award in given:
        if award.prize.kind is PrizeKind.CHOICE and not award.winners:
            yield Task(Severity.WARNING, f"Choose who gets “{award.title}”.", Kind.UNCHOSEN, prize=award.prize.id)


def _sheet_tasks(results: Results) -> Iterator[Task]:
    for sheet in _counting(results.event):
        yield from _of_sheet(results, sheet)


def _of_sheet(results: Results, sheet: Sheet) -> Iterator[Task]:
    event, result = results.event, results.sheet(sheet.id)
    for problem in result.problems:
        if problem.severity is not Severity.CONFLICT or sheet.status is Status.DISPUTED:
            text, seat = problem_text(event, sheet, problem), next(iter(problem.seats), None)
            yield Task(problem.severity, text, _kind_of(problem, sheet), sheet, problem.round, seat)
    if task := _next_for(event, sheet, result):
        yield task


def _kind_of(problem: Problem, sheet: Sheet) -> Kind:
    if problem.severity is not Severity.WARNING:
        return Kind.UNUSUAL if problem.severity is Severity.NOTICE else Kind.IMPOSSIBLE
    return Kind.DOUBTFUL if problem.round or sheet.kept is Kept.TOTALS else Kind.TOTALS_DIFFER


def _next_for(event: Event, sheet: Sheet, result: SheetResult) -> Task | None:
    if result.state is State.BLANK:
        message = "Not handed in. Enter it, or mark it void if it was not used."
        return Task(Severity.WARNING if sheet.players else Severity.NOTICE, message, Kind.STILL_OUT, sheet)
    if result.needs_check:
        needed = event.house.count is Counting.VERIFIED and not result.games
        message = "Not checked against the paper" + (", so it does not count yet." if needed else " yet.")
        return Task(Severity.WARNING if needed else Severity.NOTICE, message, Kind.UNCHECKED, sheet)
    if result.state is State.VERIFIED and (check := sheet.verification) and not check.is_independent:
        return Task(Severity.NOTICE, f"Checked only by {check.by}{check.caveat}.", Kind.SELF_CHECKED, sheet)
    if result.state in (State.IN_PROGRESS, State.HELD) and (blanks := blank_cells(sheet)):
        number, seat = blanks[0]
        message = f"Incomplete: {missing_text(event, sheet)}"
        return Task(Severity.WARNING, message, Kind.UNFINISHED, sheet, number, seat)
    return None


def blank_cells(sheet: Sheet) -> list[tuple[int, int]]:
    """The round and seat of each score that is still to come."""
    if sheet.kept is Kept.TOTALS:
        return [(0, index) for index, seat in enumerate(sheet.seats) if seat.paper_total is None]
    rows = enumerate(zip(*(seat.entries for seat in sheet.seats), strict=True), 1)
    return [(number, seat) for number, row in rows for seat, entry in enumerate(row) if entry is None]


def _twin_task(results: Results, first: Sheet, second: Sheet) -> Task:
    severity = Severity.CONFLICT if results.sheet(second.id).state is State.HELD else Severity.WARNING
    return Task(severity, twin_text(first), Kind.TWIN_SHEETS, second, pair=(first.id, second.id))


def _twins(results: Results) -> Iterator[Task]:
    yield from (_twin_task(results, first, second) for first, second in results.twins())
    for first, second in results.twins([Status.VOID]):  # as when each laptop voids a different copy
        if not results.twins_of(first._replace(status=Status.COUNTS)):
            message = f"This and sheet {first.number} are one game, and both are void. Should one of them count?"
            yield Task(Severity.WARNING, message, Kind.DOUBTFUL, second)


def _same_numbers(results: Results) -> Iterator[Task]:
    sheets = _counting(results.event)
    numbers = Counter((sheet.game, number_key(sheet.number)) for sheet in sheets)
    for sheet in sheets:
        if numbers[sheet.game, number_key(sheet.number)] > 1:
            yield Task(Severity.WARNING, "Another sheet has this number too.", Kind.SAME_NUMBER, sheet)


def _names(results: Results) -> Iterator[Task]:
    event = results.event
    called = defaultdict(list)
    for player in event.players.values():
        called[name_key(player.display)].append(player.id)
    for key, players in called.items():
        if len(players) > 1:
            message = f"Two players are called {event.player_by_name[key].display}. Label or merge them."
            yield Task(Severity.WARNING, message, Kind.SAME_NAME, pair=tuple(players))
    for first, second, _ in likely_doubles(event):
        if name_key(first.display) != name_key(second.display):
            message = f"Are {first.display} and {second.display} one person?"
            yield Task(Severity.WARNING, message, Kind.DOUBLE_NAME, pair=(first.id, second.id))


def _fairness(results: Results) -> Iterator[Task]:
    for game in results.event.games:
        for find in (leader_warnings, _winners_on_few_games):
            yield from (Task(Severity.NOTICE, text, Kind.FAIRNESS) for text in find(results, game))
        yield from _prizes_out_of_reach(results, game)


def _prizes_out_of_reach(results: Results, game: str) -> Iterator[Task]:
    """A minimum that suits the main game can leave another with no winner."""
    event = results.event
    places = (each for each in awards(results) if (each.prize.kind, each.prize.game) == (PrizeKind.PLACE, game))
    unwon = next((award for award in places if award.vacant and not award.prize.group), None)
    short = (row for row in results.standings(game) if row.tally.played and not (row.place or row.player.withdrawn))
    if unwon and any(short):
        needed = count(event.house.of(event.games[game]).min_games, "game")
        message = f"Nobody would get “{unwon.title}”, since a place takes {needed}. You can lower that under Event."
        yield Task(Severity.NOTICE, message, Kind.FAIRNESS, prize=unwon.prize.id)


def _winners_on_few_games(results: Results, game: str) -> Iterator[str]:
    """Those below first place; the leader's warning is on the standings too."""
    placed = {row.player.id: row for row in results.standings(game) if row.place}
    usual = median(len(row.tally.played) for row in placed.values()) if placed else 0
    for award in awards(results):
        for winner in award.winners if (award.prize.kind, award.prize.game) == (PrizeKind.PLACE, game) else ():
            row = placed.get(winner.player.id)  # a team has none
            if row and row.place != 1 and not row.final and (few := few_games(row, usual)):
                yield f"{row.player.display} would take “{award.title}” {few}"
