"""The commands that write something for people to read."""

import sys
from argparse import Namespace

from scorekeeper.cli.output import show
from scorekeeper.desk.commands.events import default_organizer
from scorekeeper.desk.commands.sheets import issue_sheets
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.reports.catalog import logo_of, make_printout, save_statements
from scorekeeper.reports.request import BLANK, MAX_COPIES, Request
from scorekeeper.views.guests.secrecy import sharing_warnings
from scorekeeper.views.keepsakes.winners import NOT_PLAYED, contests
from scorekeeper.words import count


def _finish(options: Namespace, warnings: list[str], done: str, **more: object) -> int:
    for warning in warnings:
        print(f"scorekeeper: warning: {warning}", file=sys.stderr)
    show(options, {"file": str(options.output), "warnings": warnings, **more}, done)
    return 0


def _check_flags(options: Namespace) -> None:
    if not 1 <= options.copies <= MAX_COPIES:
        raise RefusedError(f"--copies must be from 1 to {MAX_COPIES}.")
    if not options.kind.startswith("blank") and (options.numbered or options.copies > 1):
        raise RefusedError("--copies and --numbered are for blank sheets.")
    if (options.kind == "blank") != (options.game is not None):
        raise RefusedError("The kind blank and --game go together, like: blank --game Hearts.")
    if options.each and options.kind != "statements":
        raise RefusedError("--each is for statements.")


def run_report(options: Namespace) -> int:
    _check_flags(options)
    desk = Desk(options.event, default_organizer())
    if options.numbered and desk.event.is_final:
        raise RefusedError("The results are final, so no more sheets can be handed out.")
    kind = options.kind if options.game is None else BLANK + desk.event.game_named(options.game).id
    request = Request(kind, options.paper, plain=options.plain, logo=logo_of(desk))
    if options.each:
        batch = save_statements(desk.results, request, options.output)
        done = f"Wrote {count(len(batch.files), 'file')} in {options.output}."
        return _finish(options, batch.warnings, done, files=list(map(str, batch.files)))
    game = request.blank_game
    numbers = desk.event.free_numbers(game, options.copies) if options.numbered else [""] * options.copies
    printout = make_printout(desk.results, request._replace(numbers=tuple(numbers)))
    printout.save(options.output)
    if options.numbered:
        issue_sheets(desk, game, numbers)
    warnings = printout.warnings + [f"The printout is empty. {printout.why_empty}"] * bool(printout.why_empty)
    boxes = {"boxes": printout.boxes, "running": printout.running} if game and printout.boxes else {}
    return _finish(options, warnings, f"Wrote {options.output}.", **boxes)


def run_publish(options: Namespace) -> int:
    from scorekeeper.reports.results_page.publishing import publish

    desk = Desk(options.event, "")
    publish(desk.results, logo_of(desk), options.output)
    warnings = sharing_warnings(desk.event) + [NOT_PLAYED] * (not contests(desk.results))
    return _finish(options, warnings, f"Wrote {options.output}.")
