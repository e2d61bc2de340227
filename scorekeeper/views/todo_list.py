"""The To do list: one line for each kind of task, with what could change a prize first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorekeeper.event.model.event import Event
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.review.tasks import Kind, Task
from scorekeeper.words import count, listed

_NAMED = 3
_SECRET = "The standings are secret, so the names are not shown here."
_NAMES_A_WINNER = (Kind.PLAYOFF, Kind.WINNER_CHANGED, Kind.FAIRNESS)


class Wording(NamedTuple):
    """`one` takes a sheet's title, and `several` a number. With no `one`, a lone task speaks for itself."""

    one: str
    several: str
    verb: str = "Open it"
    errand: str = "Look into the first item"


_WORDINGS = {
    Kind.UNSAVED: Wording(
        "{} has a score that is not saved.", "{} sheets have scores that are not saved.", "Fix it", "Fix the sheets"
    ),
    Kind.LAPTOPS_DISAGREE: Wording(
        "", "The two laptops disagree about {} things.", "Decide", "Decide between the laptops"
    ),
    Kind.RULES_CLASH: Wording("", "{} settings clash.", "Decide", "Settle the house rules"),
    Kind.IMPOSSIBLE: Wording(
        "{} does not count until it is fixed.", "{} sheets do not count until fixed.", "Fix it", "Fix the sheets"
    ),
    Kind.PLAYOFF: Wording("", "{} prizes need a play-off.", "Record it", "Record the play-off"),
    Kind.WINNER_CHANGED: Wording("", "{} winners have changed since the results were final.", "See the prizes"),
    Kind.WAITING: Wording("", "{} new sheets do not count until they are accepted.", "Look at it"),
    Kind.BEING_PLAYED: Wording("", "{} games are still being kept on phones.", "See it", "See the games"),
    Kind.TOTALS_DIFFER: Wording(
        "{} differs from the paper's totals.", "{} sheets differ from the paper's totals.", errand="Settle the totals"
    ),
    Kind.TWIN_SHEETS: Wording(
        "{} may be a game entered twice.", "{} games may have been entered twice.", "Decide", "Compare the twin sheets"
    ),
    Kind.DOUBLE_NAME: Wording("", "{} pairs of names may each be one person.", "Decide", "Settle the names"),
    Kind.SAME_NAME: Wording("", "{} names are each used by two players.", "See the players", "Settle the names"),
    Kind.DOUBTFUL: Wording("{} needs a look.", "{} sheets need a look."),
    Kind.UNFINISHED: Wording("{} is unfinished.", "{} sheets are unfinished.", "Carry on", "Finish the sheets"),
    Kind.UNCHECKED: Wording(
        "{} is not checked against the paper yet.", "{} sheets are not checked yet.", "Check it", "Check the stack"
    ),
    Kind.STILL_OUT: Wording("{} is still out.", "{} sheets are still out."),
    Kind.FAIRNESS: Wording("", "{} results may not be fair.", "See the standings"),
    Kind.UNCHOSEN: Wording("", "{} prizes are yours to choose.", "Choose", "Choose the winners"),
    Kind.SAME_NUMBER: Wording("{} shares its number.", "{} sheets share a number with another."),
    Kind.UNUSUAL: Wording("{} has something unusual.", "{} sheets have something unusual."),
}
_COUNTED_BY_TASK = (Kind.LAPTOPS_DISAGREE, Kind.TWIN_SHEETS)
_ALL_AT_ONCE = {
    Kind.LAPTOPS_DISAGREE: "Decide",
    Kind.UNCHECKED: "Check the stack",
    Kind.WAITING: "Look at them",
    Kind.BEING_PLAYED: "See them",
}


class TaskGroup(NamedTuple):
    kind: Kind
    headline: str
    detail: str
    verb: str
    tasks: Sequence[Task]
    is_list: bool  # its button shows the tasks, for the organizer to pick from

    @property
    def blocks_final(self) -> bool:
        return self.tasks[0].blocks_final

    @property
    def could_change_a_prize(self) -> bool:
        return self.tasks[0].could_change_a_prize

    @property
    def errand(self) -> str:
        """For a button that stands apart from the headline."""
        sheet = self.tasks[0].sheet
        if self.kind in (Kind.UNSAVED, Kind.IMPOSSIBLE) and sheet and not self.is_list:
            return f"Fix {sheet.title}"
        return _WORDINGS[self.kind].errand


def task_groups(event: Event, tasks: Iterable[Task]) -> list[TaskGroup]:
    by_kind = defaultdict(list)
    for task in sorted(tasks, key=lambda task: (task.stake is None, task.stake)):
        by_kind[task.kind].append(task)
    groups = [_group(event, kind, by_kind[kind]) for kind in Kind if kind in by_kind]
    return sorted(groups, key=lambda group: not group.could_change_a_prize)


def task_text(event: Event, task: Task) -> str:
    """What a task says on Today, where anyone may be looking."""
    if event.details.secret and task.kind in _NAMES_A_WINNER:
        return "A play-off is needed." if task.kind is Kind.PLAYOFF else "A winner needs a look."
    if task.kind is Kind.STILL_OUT and task.sheet:
        return f"Ask {_to_chase(event, task.sheet)}." if task.sheet.players else "A numbered blank, with no names."
    if task.kind is Kind.TWIN_SHEETS:
        return f"It has nearly the same scores as sheet {event.sheets[task.pair[0]].number}."
    return task.message.removeprefix("Incomplete: ")  # the headline has said so


def stake_text(event: Event, task: Task) -> str:
    return "" if event.details.secret else task.stake_text


def _group(event: Event, kind: Kind, tasks: list[Task]) -> TaskGroup:
    wording, first = _WORDINGS[kind], tasks[0]
    sheets = list({task.sheet.id: task.sheet for task in tasks if task.sheet}.values())
    number = len(sheets) if sheets and kind not in _COUNTED_BY_TASK else len(tasks)
    if number > 1:
        headline, detail = wording.several.format(f"{number:,}"), _several(event, tasks, sheets)
        verb = _ALL_AT_ONCE.get(kind, "See them")
    elif wording.one and first.sheet:
        headline, detail, verb = wording.one.format(first.sheet.title), _about_one_sheet(event, tasks), wording.verb
    else:
        headline, detail, verb = task_text(event, first), "", wording.verb
    if kind is Kind.DOUBLE_NAME and number == 1:
        detail = "They have never sat at the same table."
    elif event.details.secret and kind in _NAMES_A_WINNER:
        detail = _SECRET
    if number == 1 or kind is not Kind.UNCHECKED:
        detail = f"{detail} {stake_text(event, first)}".strip()
    return TaskGroup(kind, headline, detail, verb, tasks, number > 1 and kind not in _ALL_AT_ONCE)


def _about_one_sheet(event: Event, tasks: list[Task]) -> str:
    first = tasks[0]
    if first.kind is Kind.UNCHECKED:
        return ""
    if first.kind is Kind.UNFINISHED:
        return task_text(event, first)
    row = f"{first.sheet.spec.unit.title()} {first.round}. " if first.sheet and first.round else ""
    return row + task_text(event, first) + (f" And {len(tasks) - 1} more." if len(tasks) > 1 else "")


def _several(event: Event, tasks: list[Task], sheets: list[Sheet]) -> str:
    kind = tasks[0].kind
    if kind is Kind.UNCHECKED:
        leaders = sum(task.stake is not None for task in tasks)
        if leaders in (0, len(tasks)):
            return "Any of them could change a prize." if leaders else "None of them is a leader's."
        return f"{leaders:,} are the leaders' and come first." if leaders > 1 else "One is a leader's and comes first."
    if kind in (Kind.WAITING, Kind.BEING_PLAYED):
        return ""
    if kind is Kind.STILL_OUT:
        return _chasing(event, sheets)
    if kind is Kind.DOUBLE_NAME:
        return _some([listed(map(event.name_of, task.pair)) for task in tasks[:_NAMED]], len(tasks), "; ")
    return (
        _some([sheet.title for sheet in sheets[:_NAMED]], len(sheets), ", ") if sheets else task_text(event, tasks[0])
    )


def _some(first_few: list[str], number: int, joiner: str) -> str:
    more = number - len(first_few)
    return joiner.join(first_few + [f"and {more:,} more"] * bool(more)) + "."


def _to_chase(event: Event, sheet: Sheet) -> str:
    return listed(map(event.name_of, sheet.players), "or")


def _chasing(event: Event, sheets: list[Sheet]) -> str:
    named = [sheet for sheet in sheets if sheet.players]
    tables = list(dict.fromkeys(_to_chase(event, sheet) for sheet in named))
    told = [f"Ask {_some(tables[:_NAMED], len(tables), '; ')}"] if tables else []
    if blanks := len(sheets) - len(named):
        told.append(f"{count(blanks, 'is a numbered blank', 'are numbered blanks')}, with no names.")
    return " ".join(told)
