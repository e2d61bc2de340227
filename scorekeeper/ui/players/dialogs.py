"""Renaming, merging, splitting and removing players."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import players
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.namesakes import similar_players
from scorekeeper.event.records.players import Player
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.widgets import field, player_options
from scorekeeper.ui.workspace.background import write_in_background
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.players.card import companions
from scorekeeper.words import count, day, few_of, listed


def ask_rename(parent: QWidget, desk: Desk, player: Player) -> None:
    name, tag = field("Name", player.name), field("Label", player.label, "like “from Leeds”, to tell namesakes apart")
    Form(
        parent,
        "Rename",
        "",
        fields(name, tag),
        ok="Rename",
        action=lambda: players.rename_player(desk, player.id, name.text(), tag.text()),
    ).open()
    name.setFocus()


def ask_merge(parent: QWidget, desk: Desk, chosen: Sequence[Player]) -> None:
    """Of two who are selected, the one on fewer sheets is merged into the other."""
    player, *likely = sorted(chosen, key=lambda each: len(desk.results.sheets_of(each.id)))
    others = {key: name for key, name in player_options(desk.event).items() if key != player.id}
    kept = Choice("The same person as", {"": "Choose a player"} | others, letters=30)
    kept.show_key(next((each.id for each in likely or similar_players(desk.event, player.name) if each != player), ""))

    def merge() -> None:
        players.merge_players(desk, player.id, kept.required_key())

    text = f"All of {player.display}'s games move to the player you choose, whose name is kept."
    Form(parent, f"Merge {player.display}", text, fields(kept), ok="Merge", action=merge).open()


def ask_split(parent: QWidget, desk: Desk, player: Player) -> None:
    sheets = desk.results.sheets_by_date(player.id)
    if not sheets:
        raise RefusedError(f"{player.display} has no games to split. Just add the other person.")

    def described(sheet: Sheet) -> str:
        others = listed(companions(desk.event, sheet, player.id))
        return ", ".join(filter(None, (sheet.title, day(sheet.date), f"with {others}" if others else "alone")))

    name, tag = field("Name", player.name), field("Label", hint="like “from Leeds”, to tell namesakes apart")
    games = Ordering("The other person's games", {sheet.id: described(sheet) for sheet in sheets}, (), movable=False)

    def split() -> None:
        players.split_player(desk, player.id, games.in_order(ticked_only=True), name.text(), tag.text())

    text = f"If {player.display} is really two people, name the other one and tick the games that they played."
    Form(parent, f"Split {player.display}", text, fields(name, tag), games, ok="Split", action=split, width=620).open()
    tag.setFocus()


def remove_or_withdraw(parent: QWidget, workspace: Workspace, chosen: Sequence[Player]) -> None:
    desk, results = workspace.desk, workspace.desk.results
    scored = [player for player in chosen if results.sheets_of(player.id)]
    removed = [player for player in chosen if not results.sheets_of(player.id)]

    def write(_: object) -> None:
        with desk.change() as draft:
            players.remove_players(draft, [player.id for player in removed])
            told = [draft.description] * bool(removed)
            players.set_withdrawn(draft, [player.id for player in scored], True)
            draft.description = ". ".join(told + [draft.description] * bool(scored))

    carry_out = partial(write_in_background, parent, workspace, "Saving…", write)
    if not scored:
        carry_out()
        return
    names, others = few_of([player.display for player in scored]), len(removed)
    text = (
        f"{names} cannot be removed, being on a sheet. Withdrawing keeps every sheet as it is, and takes them out of "
        "the running for places and prizes." + f" The other {count(others, 'player')} will be removed." * bool(others)
    )
    Form(parent, "Withdraw instead?", text, ok="Withdraw", action=carry_out).open()
