"""What the Today page says: how many sheets are in, who leads, and the next thing to do."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.records.details import Final
from scorekeeper.event.review.last_look import LastLook
from scorekeeper.event.review.tasks import Kind, Task, chores
from scorekeeper.event.review.todo import check_every_sheet, todo, urgent_tasks, with_inbox
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import SET_ASIDE, State
from scorekeeper.event.scoring.standings import InFinal, Standing
from scorekeeper.progress import Progress, unwatched
from scorekeeper.views.guests.secrecy import games_on_show
from scorekeeper.views.standings.table import standings_table
from scorekeeper.views.standings.trends import trends
from scorekeeper.views.today.todo_list import TaskGroup, task_groups
from scorekeeper.words import count, shortened

LEADERS = 5


class Step(Enum):
    ADD_PLAYERS = auto()
    ENTER_SHEET = auto()
    LOOK_AT_INBOX = auto()
    SETTLE = auto()  # the first thing on the To do list
    MAKE_FINAL = auto()
    GIVE_PRIZES = auto()


class Leader(NamedTuple):
    standing: Standing
    figure: str  # what is ranked
    gap: str
    climbed: int | None
    recent: list[int]


class Leaders(NamedTuple):
    game: Game
    caption: str
    rows: list[Leader]


class Today(NamedTuple):
    results: Results
    sheets: str
    leaders: list[Leaders]
    groups: list[TaskGroup]
    last_look: LastLook
    has_results: bool

    @property
    def tasks(self) -> list[Task]:
        return [task for group in self.groups for task in group.tasks]


def today_view(
    results: Results, inbox: Mapping[str, Submission], unsaved: Sequence[Task] = (), progress: Progress = unwatched
) -> Today:
    event = results.event
    every = with_inbox([*unsaved, *todo(results, progress)], event, inbox)
    # A second checker is asked for at the last look, and advice comes too late for a locked event.
    unlisted = (Kind.SELF_CHECKED, Kind.FAIRNESS) if event.is_final else (Kind.SELF_CHECKED,)
    tasks = chores(task for task in every if task.kind not in unlisted)
    sheets = _sheets_text(results, Counter(task.kind for task in tasks))
    leaders = [_leaders(results, game) for game in games_on_show(event)]
    has_results = any(results.sheet(sheet).games for sheet in event.sheets)
    groups = task_groups(event, tasks)
    return Today(results, sheets, [each for each in leaders if each.rows], groups, LastLook.at(every), has_results)


def _leaders(results: Results, game: Game) -> Leaders:
    event, moves, table = results.event, trends(results, game.id), standings_table(results, game.id)
    rows = [
        _finalist(row, row.final)
        if row.final
        else Leader(row, table.score(row), moves.gap(row), moves.movement(row), moves.recent(row))
        for row in moves.standings[:LEADERS]
        if (row.tally.games or row.final) and not row.player.withdrawn
    ]
    caption = table.ranked_by
    if rows and not rows[0].standing.place:
        caption += f" · a place takes {count(event.house.of(game).min_games, 'game')}"
    elif any(row.climbed for row in rows):
        caption += f" · moves {moves.since}"
    return Leaders(game, caption, rows)


def _finalist(row: Standing, final: InFinal) -> Leader:
    return Leader(row, "–" if final.total is None else str(final.total), "in final", None, [])


def _sheets_text(results: Results, listed: Counter[Kind]) -> str:
    every = map(results.sheet, results.event.sheets)
    handed_in = [each for each in every if each.state not in (State.BLANK, *SET_ASIDE.values())]
    checked = sum(each.state is State.VERIFIED and not each.needs_check for each in handed_in)
    told = [f"{count(len(handed_in), 'sheet')} in" if handed_in else "No sheets in yet"]
    if handed_in:
        told.append(
            "all checked" if checked == len(handed_in) else f"{checked:,} checked" if checked else "none checked"
        )
    to_check = listed[Kind.UNCHECKED]
    if to_check and (troubled := len(handed_in) - checked - to_check):  # To do has those under their problems
        told += [f"{to_check:,} to check", f"{troubled:,} to settle first"]
    if still_out := listed[Kind.STILL_OUT]:
        told.append(f"{still_out:,} still out")
    return " · ".join(told)


def went_ahead_text(final: Final | None) -> str:
    if not (final and final.left_open):
        return ""
    return f"{final.by} made the results final with {count(len(final.left_open), 'item')} still open."


def next_step(view: Today, today: date) -> tuple[Step, str]:
    """The page's one main button."""
    event, first = view.results.event, next(iter(view.groups), None)
    if event.is_final:
        return Step.GIVE_PRIZES, "Give the prizes"
    if waiting := sum(len(group.tasks) for group in view.groups if group.kind is Kind.WAITING):
        return Step.LOOK_AT_INBOX, f"Look at {count(waiting, 'new sheet')}"
    if not event.players:
        return Step.ADD_PLAYERS, "Add the players"
    if first and first.is_urgent:
        return Step.SETTLE, first.errand
    closing = bool(event.details.last_day) and today.isoformat() >= event.details.last_day
    still_playing = not view.has_results or any(
        group.kind in (Kind.STILL_OUT, Kind.BEING_PLAYED) for group in view.groups
    )
    if not closing or still_playing:
        return Step.ENTER_SHEET, "Enter a sheet"
    if first and first.could_change_a_prize and first.kind is not Kind.FAIRNESS:
        return Step.SETTLE, first.errand
    return Step.MAKE_FINAL, "Make the results final…"


class Glance(NamedTuple):
    """What the window shows whichever page is open."""

    urgent: int
    leaders: str


def glance(results: Results, progress: Progress = unwatched) -> Glance:
    check_every_sheet(results, progress)
    told = []
    for game in games_on_show(results.event):
        table = standings_table(results, game.id)
        if first := [row for row in table.standings[:2] if row.place == 1]:
            who = "tied" if len(first) > 1 else shortened(first[0].player.display, 40)
            title = shortened(game.title, 20)
            told.append(f"{title} final: {who}" if first[0].final else f"{title} lead: {who}, {table.score(first[0])}")
    return Glance(len(chores(urgent_tasks(results))), "   ·   ".join(told))
