"""Adding what files hold to the event, in one step."""

from collections import defaultdict

from scorekeeper.desk.commands.games import add_game
from scorekeeper.desk.commands.sheets import put_imported
from scorekeeper.desk.core import Desk
from scorekeeper.errors import AmbiguousError, RefusedError, UnreadableError
from scorekeeper.event.games.amending import amended
from scorekeeper.event.model import Event
from scorekeeper.event.names.matching import NameIndex
from scorekeeper.event.names.text import name_key
from scorekeeper.event.namesakes import similar_players
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.exchange.mapping.found import Found
from scorekeeper.exchange.mapping.questions import how_to_answer
from scorekeeper.exchange.plan.comparison import plan_import
from scorekeeper.exchange.plan.model import Changed, Choices, ImportPlan
from scorekeeper.progress import Progress, unwatched
from scorekeeper.words import count, first_lines

_IN_A_MESSAGE = 10


class ChangedError(RefusedError):
    """The organizer must say what to do with sheets that are here already, with other scores."""


def lookalikes(event: Event, found: Found) -> dict[str, list[Player]]:
    """For each name that the event does not know, whom it may mean: its players, or an earlier name in the file."""
    new = {player.display: player for player in found.players.values() if not event.find_player(player.display)}
    alike = {player.id: similar_players(event, player.display) for player in new.values() if event.players}
    for first, second, _ in NameIndex(new).doubles():
        alike.setdefault(new[second].id, []).append(new[first])
    sheets = defaultdict(set)
    for at, each in enumerate(found.sheets if any(alike.values()) else ()):
        for name in each.sheet.players:
            sheets[name].add(at)
    apart = {
        key: [p for p in like if sheets[key].isdisjoint(sheets[name_key(p.display)])] for key, like in alike.items()
    }
    return {key: like for key, like in apart.items() if like}


def require_clear(found: Found) -> None:
    """Lists every question, and the first few problems."""
    questions = [how_to_answer(question, with_tabs=len(found.tables) > 1) for question in found.open_questions]
    if lines := [*questions, *first_lines(list(map(str, found.problems)), _IN_A_MESSAGE)]:
        raise (AmbiguousError if questions else UnreadableError)("\n".join(lines))


def outcome(event: Event, plan: ImportPlan) -> Results:
    """The event as it would be."""
    return Results(event.having(event.house.with_settings(plan.house_rules), *plan.records))


def import_found(desk: Desk, found: Found, source: str, choices: Choices, progress: Progress = unwatched) -> ImportPlan:
    """The plan is made outside the writer's turn, and made again only if the event has moved on meanwhile."""
    require_clear(found)
    desk.refresh()
    base = desk.event
    plan = plan_import(base, found, choices, progress)
    _require_decided(plan, choices)
    desk.back_up("before an import")
    with desk.change() as draft:
        if draft.event is not base:
            plan = plan_import(draft.event, found, choices, progress)
            _require_decided(plan, choices)
        progress(1, 1)
        for game in plan.games:
            if game.id in draft.event.games:
                draft.put(game)
            elif add_game(draft, game).id != game.id:
                raise RefusedError(f"Another game here was once called {game.title}. Add it to the event first.")
        draft.put(amended(draft.event.house, draft.event.games, plan.house_rules))
        draft.put(*plan.groups, *plan.new_players, *plan.changed_players)
        for sheet in plan.sheets:
            put_imported(draft, sheet)
        if plan.adds_something or plan.clashes:
            draft.put(*plan.pairs, *plan.sources, *found.mappings)
            if found.encoding:
                draft.put(draft.event.details._replace(encoding=found.encoding))
        draft.description = f"Imported {source}: {plan.summary}"
    return plan


def _require_decided(plan: ImportPlan, choices: Choices) -> None:
    if plan.clashes and choices.changed is Changed.ASK:
        what = count(len(plan.clashes), "sheet conflicts", "sheets conflict")
        lines = "\n".join(map(str, plan.clashes[:_IN_A_MESSAGE]))
        raise ChangedError(f"Nothing was imported: {what} with scores already here.\n{lines}")
