"""The commands that report on an event."""

from argparse import Namespace

from scorekeeper.cli.output import show
from scorekeeper.desk.core import Desk
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.review.todo import todo, with_inbox
from scorekeeper.event.scoring.sheet_check import Severity
from scorekeeper.event.scoring.standings import Standing
from scorekeeper.views.standings.table import standings_table


def run_standings(options: Namespace) -> int:
    results = Desk(options.event, "").results
    event = results.event
    first = (event.visible_games() or event.games_in_order())[0]
    game = first if options.game is None else event.game_named(options.game)
    group = "" if options.group is None else event.group_named(options.group).id
    table = standings_table(results, game.id, TEAMS if options.teams else group)
    data = [
        {"place": row.place, **(_team(row) if options.teams else _player(row)), "average": row.average}
        | ({"against_table": row.against_table or None} if table.relative else {})
        | ({"final": row.final.total, "place_before_final": row.final.place_before} if row.final else {})
        for row in table.standings
    ]
    texts = [list(table.headings), *map(table.texts, table.standings)]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    words = (*range(1, table.headings.index("Games")), len(widths) - 1)
    lines = (
        "  ".join(
            text.ljust(widths[at]) if at in words else text.rjust(widths[at]) for at, text in enumerate(row)
        ).rstrip()
        for row in texts
    )
    state = "final" if event.is_final else "provisional"
    show(options, {"standings": data}, f"{event.name}: {table.title} standings ({state})", *lines)
    return 0


def _player(row: Standing) -> dict[str, object]:
    return {"player": row.player.display, "games": row.tally.games, "total": row.tally.total}


def _team(row: Standing) -> dict[str, object]:
    return {"team": row.player.name, "players": [player.display for player in row.members]}


def run_awards(options: Namespace) -> int:
    results = Desk(options.event, "").results
    event, plan = results.event, awards(results)
    data = [
        {
            "title": a.title,
            "game": event.games[a.prize.game].handle if a.prize.game else None,
            "place": a.prize.place or None,
            "winners": a.names,
            "note": a.note,
        }
        | ({"group": event.groups[a.prize.group].name} if a.prize.group in event.groups else {})
        | ({"players": [[p.display for p in w.members] for w in a.winners]} if a.prize.group == TEAMS else {})
        for a in plan
        if a.winners
    ]
    show(options, {"awards": data}, *(f"{award.title}: {award.note}" for award in plan))
    return 0


def run_check(options: Namespace) -> int:
    desk = Desk(options.event, "")
    tasks = with_inbox(todo(desk.results), desk.event, desk.inbox)
    data = [
        {
            "severity": task.severity,
            "game": task.sheet and task.sheet.spec.handle,
            "sheet": task.sheet and task.sheet.number,
            "round": task.round or None,
            "message": task.message,
            "kind": task.kind,
            "could_change_a_prize": task.could_change_a_prize,
            "prize": task.stake and task.stake.title,
        }
        for task in tasks
    ]
    lines = [f"{task.severity}: {task.where}: {task.message} {task.stake_text}".rstrip() for task in tasks]
    show(options, {"problems": data}, *(lines or ["Nothing is unresolved."]))
    return int(any(task.severity is Severity.IMPOSSIBLE for task in tasks))
