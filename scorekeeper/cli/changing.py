"""The commands that make, change or copy an event."""

from argparse import Namespace

from scorekeeper.cli.output import show
from scorekeeper.desk.commands import events
from scorekeeper.desk.commands.series import create_sequel
from scorekeeper.desk.copies import read_with_logo
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.games.rule_book import parse_settings, worded
from scorekeeper.event.merge.conflicts import conflict_title, conflict_values, value_text
from scorekeeper.exchange.export import export_event
from scorekeeper.words import listed


def _show_made(options: Namespace, desk: Desk) -> int:
    show(options, {"event": str(options.event), "name": desk.event.name}, f"Made “{desk.event.name}” in {desk.path}.")
    return 0


def run_new(options: Namespace) -> int:
    name = options.event.stem if options.name is None else options.name
    settings, organizer = parse_settings(options.set), events.default_organizer()
    if options.old is None:
        return _show_made(options, events.create_event(options.event, name, organizer, settings))
    old, logo = read_with_logo(options.old)
    return _show_made(options, create_sequel(old, options.event, name, organizer, logo=logo, settings=settings))


def run_demo(options: Namespace) -> int:
    desk = events.create_sample(options.event, events.default_organizer(), options.players, options.games, options.seed)
    return _show_made(options, desk)


def run_set(options: Namespace) -> int:
    settings, desk = parse_settings(options.rules), Desk(options.event, events.default_organizer())
    game = None if options.game is None else desk.event.game_named(options.game)
    events.set_house_rules(desk, settings, game.id if game else "")
    show(options, {"rules": desk.event.house.texts(game)}, *worded(settings))
    return 0


def run_export(options: Namespace) -> int:
    export_event(Desk(options.event, "").results, options.output)
    show(options, {"file": str(options.output)}, f"Wrote {options.output}.")
    return 0


def run_merge(options: Namespace) -> int:
    desk = Desk(options.event, events.default_organizer())
    report, event = merge_file(desk, options.other), desk.event
    conflicts = [
        f"{conflict_title(event, each)}: "
        f"{listed((value_text(event, each, v) for v in conflict_values(event, each)), 'or')}"
        for each in event.conflicts.values()
    ]
    advice = ["Conflicts to decide in the window, on the Today page:"] * bool(conflicts)
    data = {"summary": report.summary, "notes": report.notes, "conflicts": conflicts}
    show(options, data, f"Merged: {report.summary}.", *report.notes, *advice, *conflicts)
    return int(bool(conflicts))
