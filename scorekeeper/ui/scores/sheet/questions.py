"""What must be asked before several names, or a pasted block, can go on a sheet."""

from collections.abc import Callable, Collection, Mapping

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.sheets import NameAnswers
from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.event.model import Event
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.options import Options
from scorekeeper.ui.kit.widgets import scrolling_list
from scorekeeper.views.sheets.name_offers import offers_for_whole_name
from scorekeeper.words import quoted

_LINE, _TALLEST = 31, 320


def settle_names(
    parent: QWidget,
    event: Event,
    names: Mapping[int, str],
    seated: Callable[[int], Collection[str]],
    then: Callable[[dict[int, str], NameAnswers], object],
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
    asked = {
        column: Options(f"{quoted(names[column])}: {each.question}", {line.text: line.text for line in each.lines})
        for column, each in offers.items()
        if each.question
    }

    def finish() -> None:
        if not all(options.key for options in asked.values()):
            raise RefusedError("Choose an answer for each name.")
        lines = {
            column: next(line for line in each.lines if column not in asked or line.text == asked[column].key)
            for column, each in offers.items()
        }
        then({c: line.names[0] for c, line in lines.items()}, {line.names[0]: line.answer for line in lines.values()})

    if not asked:
        finish()
        return
    height = sum(_LINE * (1 + len(offers[column].lines)) for column in asked)
    text = "Your answers are remembered, where a name can mean only one person."
    listing = scrolling_list(fields(*asked.values()), min(height, _TALLEST))
    Form(parent, "Who is meant?", text, (listing, 1), ok="Put them on the sheet", action=finish).open()
