"""Naming a group, and ticking who is in it."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import groups, prizes
from scorekeeper.desk.core import Desk
from scorekeeper.event.records.players import Group
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.ui.kit.forms import fields
from scorekeeper.ui.kit.widgets import field, tick_box
from scorekeeper.ui.players.ticks import PlayerTicks
from scorekeeper.ui.workspace.saving_form import SavingForm


def ask_group(parent: QWidget, desk: Desk, group: Group | None, ticked: Collection[str] = ()) -> None:
    """With no group it makes one, starting with those `ticked`."""
    event = desk.event
    if group:
        ticked = [player.id for player in event.players.values() if group.id in player.groups]
    name = field("Name of the group", group.name if group else "", "like Juniors or First-timers")
    members, with_prizes = (
        PlayerTicks("Members", event, ticked),
        tick_box("&Add a prize for its winner in each game", False),
    )

    def write(called: str, member_ids: set[str], add_prizes: bool) -> None:
        with desk.change() as draft:
            saved = groups.save_group(draft, group.id if group else "", called, member_ids)
            description = draft.description
            for game in draft.event.visible_games() if add_prizes else ():
                prizes.save_prize(
                    draft, Prize(f"{game.id}-{saved.id}-1", 0, PrizeKind.PLACE, game.id, 1, group=saved.id)
                )
            draft.description = description

    def save() -> bool:
        form.save(partial(write, name.text(), set(members.ticked), with_prizes.isChecked()))
        return False

    text = "Its players stay in the main standings, and are also placed among themselves."
    title = "Change the group" if group else "Add a group"
    form = SavingForm(parent, title, text, fields(name), (members, 1), with_prizes, ok="Save")
    form.action = save
    form.open()
    with_prizes.setVisible(not group)
    name.setFocus()
