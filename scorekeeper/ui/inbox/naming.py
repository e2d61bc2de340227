"""Saying who a name on a submission is."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from scorekeeper.event.inbox.pending import NEWCOMER, names_of, players_of
from scorekeeper.event.inbox.submissions import Column
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import clean_text
from scorekeeper.event.namesakes import search_players, similar_players
from scorekeeper.event.sheets.cells import require_new_to_sheet
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.widgets import field

_OFFERED = 50


def ask_who(
    parent: QWidget, event: Event, columns: tuple[Column, ...], at: int, named: Callable[[int, Column], object]
) -> None:
    """Nobody is chosen to begin with, because a wrong guess gives a game to the wrong person."""
    names, seated = names_of(event, columns), players_of(event, columns)

    def offer() -> None:
        typed = search.text().strip()
        alike = [*search_players(event, typed), *similar_players(event, typed)] if typed else []
        free = [player for player in (*alike, *event.roster[:_OFFERED]) if player.id not in seated]
        newcomer = {NEWCOMER: f"A new player called {typed}"} if typed and not event.find_player(typed) else {}
        likely = {player.id: player.display for player in free if player in alike}
        who.offer({"": "Choose"} | likely | newcomer | {player.id: player.display for player in free})
        who.show_key("")

    def settle() -> None:
        player = who.required_key()
        name = clean_text(search.text(), "A name") if player == NEWCOMER else event.name_of(player)
        index = int(which.key)
        require_new_to_sheet(name, names[:index] + names[index + 1 :])
        named(index, columns[index]._replace(player=player, name=name))

    options = {str(index): name for index, name in enumerate(names)}
    which = Choice("On the sheet", options, lambda: search.setText(options[which.key]), letters=28)
    search, who = field("Look for", names[at]), Choice("It is", {}, letters=28)
    which.show_key(str(at))
    search.textChanged.connect(offer)
    offer()
    text = "The name changes when you accept the sheet."
    Form(parent, "Who is this?", text, fields(which, search, who), ok="That is who", action=settle).open()
    who.setFocus()
