"""The command that imports spreadsheets."""

from argparse import Namespace

from scorekeeper.cli.output import show
from scorekeeper.desk.commands import events
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.files.text import require_encoding
from scorekeeper.exchange.mapping.answers import Answers, Topic, parse_roles
from scorekeeper.exchange.mapping.found import Found
from scorekeeper.exchange.mapping.questions import how_to_answer
from scorekeeper.exchange.plan.commit import ChangedError, import_found, lookalikes
from scorekeeper.exchange.plan.model import Changed, Choices
from scorekeeper.exchange.plan.preview import not_counting
from scorekeeper.exchange.reading import read_files
from scorekeeper.progress import unwatched
from scorekeeper.words import few_of, listed, quoted

_NAMED = 40  # new players
_RECALLED = "Answers that were given for a file with these headings are used again. A flag overrules them."
_CHANGED_FLAGS = (
    "Say what to do with --changed take (correct the scores here), --changed keep (leave them) "
    "or --changed add (they are other games)."
)


def run_import(options: Namespace) -> int:
    desk = Desk(options.event, events.default_organizer())
    found = read_files(options.files, desk.event, _answers(options))
    choices = Choices(_same_as(options.same, desk.event, found), Changed(options.changed))
    alike = lookalikes(desk.event, found)
    try:
        plan = import_found(desk, found, listed(path.name for path in options.files), choices)
    except ChangedError as error:
        raise RefusedError(f"{error}\n{_CHANGED_FLAGS}") from None
    new = {name_key(player.display) for player in plan.new_players}
    left_out = list(map(str, found.left_out))
    notes = [
        *left_out,
        *map(str, found.notes.values()),
        *[_RECALLED] * found.recalled,
        *(how_to_answer(question, with_tabs=False) for question in found.questions.values()),
        *plan.notes,
        *not_counting(plan, desk.results, unwatched),
        *(f"Kept as it is here. {clash}" for clash in plan.clashes if choices.changed is Changed.KEEP),
        *(
            f"{found.players[key].display} was added as a new player, but looks like "
            f"{listed(player.display for player in players)}."
            for key, players in alike.items()
            if key in new
        ),
    ]
    added = {"players": len(plan.new_players), "sheets": len(plan.new_sheets), "filled": len(plan.filled_sheets)}
    data = {**added, "corrected": len(plan.corrected_sheets), "notes": notes, "left_out": left_out}
    data["new_players"] = names = [player.display for player in plan.new_players]
    show(options, data, f"Imported {plan.summary}.", *[f"New players: {few_of(names, _NAMED)}."] * bool(names), *notes)
    return 0


def _answers(options: Namespace) -> Answers:
    answers = Answers(role=parse_roles(*options.role))
    for topic in set(Topic) - {Topic.ROLE}:
        answers = answers.with_answer(topic, getattr(options, topic))
    if answers.encoding:
        require_encoding(answers.encoding)
    return answers


def _same_as(assignments: list[str], event: Event, found: Found) -> dict[str, str]:
    same = {}
    for assignment in assignments:
        name, _, other = assignment.partition("=")
        player = event.find_player(other) or found.players.get(name_key(other))
        if name_key(name) not in found.players or player is None:
            raise UnreadableError(
                f"{quoted(assignment)} should be a name in the file, =, and the player that it means."
            )
        same[name_key(name)] = player.id
    return same
