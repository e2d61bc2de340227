"""Questions about players: is this the same person, what are they called, and who are they really."""

from collections.abc import Callable

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from scorekeeper.desk.commands import players
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.limits import MAX_PLAYERS
from scorekeeper.event.model.matching import NameIndex
from scorekeeper.event.model.names import name_key, split_label, tidy
from scorekeeper.event.model.namesakes import similar_players
from scorekeeper.event.model.records import Player
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.widgets import field, label, player_options, show_text
from scorekeeper.words import count, day, listed


def add_or_query(parent: QWidget, desk: Desk, name: str, then: Callable[[Player], object]) -> None:
    name, alike = tidy(name), similar_players(desk.event, name)
    if not alike or (split_label(name)[1] and not desk.event.find_player(name)):
        then(players.add_player(desk, name))
        return
    tag = field("If not, a label", hint="like Room 12, to tell them apart")
    text = f"{listed(player.display for player in alike)} {'is' if len(alike) == 1 else 'are'} already here."
    form = Form(parent, f"Is {name} the same person?", text, fields(tag), ok="Same person")
    form.add_button("Someone else: add them", lambda: then(players.add_player(desk, name, tag.text())))
    # Typing a label says that this is someone else, so Enter then adds them.
    form.action = lambda: then(players.add_player(desk, name, tag.text()) if tag.text().strip() else alike[0])
    tag.textChanged.connect(lambda typed: form.ok.setText("Add with this label" if typed.strip() else "Same person"))
    form.open()


def ask_list(parent: QWidget, desk: Desk) -> None:
    box, queries = QPlainTextEdit(tabChangesFocus=True), label(role="warning")
    box.setAccessibleName("Names")

    def names() -> list[str]:
        return [name for line in box.toPlainText().splitlines() if (name := tidy(line))]

    def query() -> None:
        known = {name_key(player.display) for player in desk.event.players.values()}
        pasted, told = names()[:MAX_PLAYERS], []
        index = NameIndex([*(player.display for player in desk.event.roster), *pasted])
        for name in pasted:
            if name_key(name) in known:
                told.append(f"{name} is there already, and is added once. For a namesake, write {name} (Room 12).")
            elif alike := [match.name for match in index.like(name) if name_key(match.name) in known][:5]:
                told.append(f"{name} looks like {listed(alike)}. Delete the line if it is the same person.")
            known.add(name_key(name))
        show_text(queries, "\n".join(told[:5] + [f"And {len(told) - 5} more."] * (len(told) > 5)))

    def add() -> None:
        if not players.add_players(desk, names()):
            raise RefusedError("There are no new names in the list.")

    box.textChanged.connect(query)
    Form(
        parent,
        "Paste a list of players",
        "One name on each line.",
        (box, 1),
        queries,
        ok="Add them",
        action=add,
        width=620,
    ).open()
    queries.hide()
    box.setFocus()


def ask_rename(parent: QWidget, desk: Desk, player: Player) -> None:
    name, tag = field("Name", player.name), field("Label", player.label, "like Room 12, to tell namesakes apart")
    Form(
        parent,
        "Rename",
        "",
        fields(name, tag),
        ok="Rename",
        action=lambda: players.rename_player(desk, player.id, name.text(), tag.text()),
    ).open()
    name.setFocus()


def ask_merge(parent: QWidget, desk: Desk, player: Player) -> None:
    others = {key: name for key, name in player_options(desk.event).items() if key != player.id}
    kept = Choice("The same person as", {"": "Choose a player"} | others, letters=30)
    kept.show_key(next((each.id for each in similar_players(desk.event, player.name) if each != player), ""))

    def merge() -> None:
        players.merge_players(desk, player.id, kept.required_key())

    text = f"All of {player.display}'s games move to the player you choose, whose name is kept."
    Form(parent, f"Merge {player.display}", text, fields(kept), ok="Merge", action=merge).open()


def ask_split(parent: QWidget, desk: Desk, player: Player) -> None:
    sheets = desk.results.sheets_by_date(player.id)
    if not sheets:
        raise RefusedError(f"{player.display} has no games to split. Just add the other person.")

    def described(sheet: Sheet) -> str:
        others = listed(desk.event.name_of(each) for each in sheet.players if each != player.id)
        return ", ".join(filter(None, (sheet.title, day(sheet.date), f"with {others}" if others else "alone")))

    name, tag = field("Name", player.name), field("Label", hint="like Room 12, to tell namesakes apart")
    games = Ordering("The other person's games", {sheet.id: described(sheet) for sheet in sheets}, (), movable=False)

    def split() -> None:
        players.split_player(desk, player.id, games.in_order(ticked_only=True), name.text(), tag.text())

    text = f"If {player.display} is really two people, name the other one and tick the games that they played."
    Form(parent, f"Split {player.display}", text, fields(name, tag), games, ok="Split", action=split, width=620).open()
    tag.setFocus()


def remove_or_withdraw(parent: QWidget, desk: Desk, player: Player) -> None:
    sheets = desk.results.sheets_of(player.id)
    if not sheets:
        players.remove_player(desk, player.id)
        return
    text = (
        f"{player.display} is on {count(len(sheets), 'sheet')}, so cannot be removed. "
        "Withdrawing keeps every sheet as it is, and takes them out of the running for places and prizes."
    )
    Form(
        parent, "Withdraw instead?", text, ok="Withdraw", action=lambda: players.set_withdrawn(desk, player.id, True)
    ).open()
