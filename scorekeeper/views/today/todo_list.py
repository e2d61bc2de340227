"""The To do list: one line for each kind of task, with what could change a prize first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.records.details import LeftOpen
from scorekeeper.event.review.tasks import Kind, Task
from scorekeeper.event.review.todo import missing_text
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.views.guests.secrecy import is_secret, unless_secret
from scorekeeper.views.sheets.notes import may_be_totals
from scorekeeper.words import count, listed

_NAMED = 3
_SECRET = "The standings are secret, so the names are not shown here."
_UNNAMED = "A winner needs a look."
_NAMES_A_WINNER = (Kind.PLAYOFF, Kind.WINNER_CHANGED, Kind.FAIRNESS, Kind.OTHER_FINALISTS)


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
    Kind.WHICH_FINAL: Wording("{} cannot decide the final.", "{} finals are in doubt.", errand="Settle the final"),
    Kind.OTHER_FINALISTS: Wording("", "{} finals would now have other players.", "Decide", "Look at the finalists"),
    Kind.FINAL_TO_COME: Wording("", "{} finals are still to come.", "See the finalists", "See the finalists"),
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
    Kind.UNCHECKED: Wording("{} is not checked yet.", "{} sheets are not checked yet.", "Check it", "Check the stack"),
    Kind.SELF_CHECKED: Wording(
        "{} needs a second checker.", "{} sheets were checked only by someone who typed or played them.", "Check again"
    ),
    Kind.STILL_OUT: Wording("{} is still out.", "{} sheets are still out."),
    Kind.FAIRNESS: Wording("", "{} results may not be fair.", "See the standings"),
    Kind.UNCHOSEN: Wording("", "{} prizes are yours to choose.", "Choose", "Choose the winners"),
    Kind.SAME_NUMBER: Wording("{} shares its number.", "{} sheets share a number with another."),
}
_ALL_AT_ONCE = {
    Kind.LAPTOPS_DISAGREE: "Decide",
    Kind.UNCHECKED: "Check the stack",
    Kind.SELF_CHECKED: "Check the first",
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
    def is_urgent(self) -> bool:
        return self.tasks[0].is_urgent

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
    """Takes `chores`, so that a sheet is in one line only."""
    by_kind = defaultdict(list)
    for task in sorted(tasks, key=lambda task: (task.gravity, task.stake is None, task.stake)):
        by_kind[task.kind].append(task)
    return [_group(event, kind, of_kind) for kind, of_kind in by_kind.items()]


def task_text(event: Event, task: Task) -> str:
    """What a task says on Today, where anyone may be looking."""
    more = f" It has {count(task.more, 'more problem')}." if task.more else ""
    if is_secret(event) and task.kind in _NAMES_A_WINNER:
        return "A play-off is needed." if task.kind is Kind.PLAYOFF else _UNNAMED
    if task.kind is Kind.STILL_OUT and task.sheet:
        return f"Ask {_to_chase(event, task.sheet)}.{more}"
    if task.kind is Kind.UNFINISHED and task.sheet:
        if may_be_totals(event, task.sheet):
            return f"It has one figure for each player. If those are final totals, open it and say so.{more}"
        return missing_text(event, task.sheet) + more
    if task.kind is Kind.TWIN_SHEETS:
        held = ", and does not count until you decide" if task.is_urgent else ""
        return f"It has nearly the same scores as sheet {event.sheets[task.pair[0]].number}{held}.{more}"
    return task.message + more


def left_open_text(event: Event, item: LeftOpen) -> str:
    message = unless_secret(event, item.message, _UNNAMED) if item.kind in _NAMES_A_WINNER else item.message
    return f"{item.where}: {message}"


def stake_text(event: Event, task: Task) -> str:
    return unless_secret(event, task.stake_text, "")


def _group(event: Event, kind: Kind, tasks: list[Task]) -> TaskGroup:
    wording, first, number = _WORDINGS[kind], tasks[0], len(tasks)
    if number > 1:
        headline, detail = wording.several.format(f"{number:,}"), _several(event, tasks)
        verb = _ALL_AT_ONCE.get(kind, "See them")
    elif wording.one and first.sheet:
        headline, detail, verb = wording.one.format(first.sheet.title), _about_one_sheet(event, first), wording.verb
    else:
        headline, detail, verb = task_text(event, first), "", wording.verb
        verb = "Go to Event" if first.is_about_the_minimum else verb
    if kind is Kind.DOUBLE_NAME and number == 1:
        detail = "They have never sat at the same table."
    elif kind in _NAMES_A_WINNER:
        detail = unless_secret(event, detail, _SECRET)
    if number == 1 or kind is not Kind.UNCHECKED or tasks[-1].could_change_a_prize:
        detail = f"{detail} {stake_text(event, first)}".strip()
    return TaskGroup(kind, headline, detail, verb, tasks, number > 1 and kind not in _ALL_AT_ONCE)


def _about_one_sheet(event: Event, task: Task) -> str:
    if task.kind is Kind.UNCHECKED:
        return ""
    if task.sheet and task.round and task.kind is not Kind.UNFINISHED:
        return f"{task.sheet.spec.round_name(task.round)}. {task_text(event, task)}"
    return task_text(event, task)


def _several(event: Event, tasks: list[Task]) -> str:
    kind, sheets = tasks[0].kind, [task.sheet for task in tasks if task.sheet]
    if kind in (Kind.WAITING, Kind.BEING_PLAYED):
        return ""
    if kind is Kind.STILL_OUT:
        tables = list(dict.fromkeys(_to_chase(event, sheet) for sheet in sheets))
        return f"Ask {_some(tables[:_NAMED], len(tables), '; ')}"
    if kind is Kind.DOUBLE_NAME:
        return _some([listed(map(event.name_of, task.pair)) for task in tasks[:_NAMED]], len(tasks), "; ")
    if kind is Kind.UNCHECKED and (could := sum(task.could_change_a_prize for task in tasks)) < len(tasks):
        if not could:
            return "None of them could change a prize."
        return f"{could:,} of them could change a prize, and {'come' if could > 1 else 'comes'} first."
    return (
        _some([sheet.title for sheet in sheets[:_NAMED]], len(sheets), ", ") if sheets else task_text(event, tasks[0])
    )


def _some(first_few: list[str], number: int, joiner: str) -> str:
    more = number - len(first_few)
    return joiner.join(first_few + [f"and {more:,} more"] * bool(more)) + "."


def _to_chase(event: Event, sheet: Sheet) -> str:
    return listed(map(event.name_of, sheet.players), "or")
