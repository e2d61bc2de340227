"""What must be asked before several names, or a pasted block, can go on a sheet."""

from collections.abc import Callable, Collection, Mapping

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.events import set_dash
from scorekeeper.desk.commands.sheets import Unlike
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.details import Dash
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.limits import MAX_COLUMNS
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.views.name_offers import offers_for_whole_name
from scorekeeper.views.sheet_notes import DASH_MEANINGS, DASH_QUESTION
from scorekeeper.words import quoted


def settle_names(
    parent: QWidget,
    event: Event,
    names: Mapping[int, str],
    seated: Callable[[int], Collection[str]],
    then: Callable[[dict[int, str], Unlike], object],
) -> None:
    """`names` are by column, and `seated` gives the players in the other columns. It asks only if one is in doubt."""
    if len(names) > MAX_COLUMNS:
        raise RefusedError(f"A sheet has room for {MAX_COLUMNS} people.")
    # Someone named outright in another column is not who a near name means.
    named = {column: player.id for column, name in names.items() if (player := event.find_player(name))}
    offers = {
        column: offers_for_whole_name(event, name, {*seated(column), *(p for c, p in named.items() if c != column)})
        for column, name in names.items()
    }
    choices = {
        column: Choice(
            quoted(names[column]),
            {"": each.question} | {str(at): line.text for at, line in enumerate(each.lines)},
            letters=36,
        )
        for column, each in offers.items()
        if each.question
    }

    def finish() -> None:
        picked = {column: int(choice.required_key()) for column, choice in choices.items()}
        lines = {column: each.lines[picked.get(column, 0)] for column, each in offers.items()}
        then({c: line.names[0] for c, line in lines.items()}, {line.names[0]: line.unlike for line in lines.values()})

    if choices:
        text = "A name that is nearly a player's may be that player. If it is someone new, that is remembered."
        Form(parent, "Who is meant?", text, fields(*choices.values()), ok="Put them on the sheet", action=finish).open()
        next(iter(choices.values())).setFocus()
    else:
        finish()


def ask_dash(parent: QWidget, desk: Desk, then: Callable[[], object]) -> None:
    answer = Choice("A dash means", {"": "Choose…"} | {meaning.value: text for meaning, text in DASH_MEANINGS.items()})

    def save() -> None:
        set_dash(desk, Dash(answer.required_key()))

    form = Form(parent, "There is a dash", DASH_QUESTION, fields(answer), ok="Go on", action=save)
    form.accepted.connect(then)
    form.open()
    answer.setFocus()
