"""Naming a group or a team, and ticking who is in it."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import groups, prizes
from scorekeeper.desk.core import Desk
from scorekeeper.event.records.players import TEAMS, Group, Player
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.ui.kit.forms import fields
from scorekeeper.ui.kit.widgets import field, label, show_text, tick_box
from scorekeeper.ui.players.ticks import PlayerTicks
from scorekeeper.ui.workspace.saving_form import SavingForm
from scorekeeper.views.players.teams import moves_text

_ABOUT_A_GROUP = "Its players stay in the main standings, and are also placed among themselves."
_ABOUT_A_TEAM = "Its players still play as themselves. The team is placed by the mean of their averages."


def ask_group(
    parent: QWidget, desk: Desk, group: Group | None, ticked: Collection[str] = (), *, is_team: bool = False
) -> None:
    """With no group it makes one, starting with those `ticked`."""
    event, start = desk.event, group or Group("", "", is_team)
    if group:
        ticked = [player.id for player in event.players.values() if group.has(player)]
    hint = "or leave it blank, to use their names" if start.is_team else "like Juniors or First-timers"
    name, members = field(f"Name of the {start.noun}", start.name, hint), PlayerTicks("Members", event, ticked)
    whose = "the best team" if start.is_team else "its winner"
    with_prizes, moves = tick_box(f"&Add a prize for {whose} in each game", False), label(role="note")

    def chosen() -> list[Player]:
        return [player for player in event.roster if player.id in members.ticked]

    def write(called: str, member_ids: set[str], add_prizes: bool) -> None:
        with desk.change() as draft:
            saved = groups.save_group(draft, start.id, called, member_ids, is_team=start.is_team)
            description, open_to = draft.description, TEAMS if saved.is_team else saved.id
            for game in draft.event.visible_games() if add_prizes else ():
                prizes.save_prize(draft, Prize(f"{game.id}-{open_to}-1", 0, PrizeKind.PLACE, game.id, 1, group=open_to))
            draft.description = description

    def save() -> bool:
        called = name.text().strip() or " & ".join(player.display for player in chosen() if start.is_team)
        form.save(partial(write, called, set(members.ticked), with_prizes.isChecked()))
        return False

    title = f"Change the {start.noun}" if group else f"Add a {start.noun}"
    text = _ABOUT_A_TEAM if start.is_team else _ABOUT_A_GROUP
    form = SavingForm(parent, title, text, fields(name), (members, 1), moves, with_prizes, ok="Save")
    form.action = save
    if start.is_team:
        members.changed.connect(lambda: show_text(moves, moves_text(event, ((p, start.name) for p in chosen()))))
    moves.hide()
    form.open()
    has_prizes = start.is_team and any(prize.group == TEAMS for prize in event.prizes.values())
    with_prizes.setVisible(not group and not has_prizes)
    name.setFocus()
