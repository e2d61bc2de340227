"""Giving one player's game a penalty, changing it, or taking it away."""

from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.scores import set_penalty
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Wins
from scorekeeper.event.limits import MAX_SCORE
from scorekeeper.event.sheets.sheet import Seat, Sheet
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.widgets import field, number_box

_ADD, _TAKE_OFF = "add", "take off"


def ask_penalty(parent: QWidget, desk: Desk, sheet: Sheet, seat: Seat) -> None:
    points = number_box("Points", range(MAX_SCORE + 1), abs(seat.penalty_points))
    way = Choice("They are", {_ADD: "Added to the total", _TAKE_OFF: "Taken off the total"})
    way.show_key(_ADD if sheet.spec.wins is Wins.LOW else _TAKE_OFF)  # whichever hurts
    if seat.penalty:
        way.show_key(_ADD if seat.penalty.points > 0 else _TAKE_OFF)
    reason = field("Reason", seat.penalty.reason if seat.penalty else "", "like a misdeal in round 4")
    give = partial(set_penalty, desk, sheet.id, seat.player)

    def save() -> None:
        if not points.value():
            raise RefusedError("Say how many points.")
        give(points.value() if way.key == _ADD else -points.value(), reason.text())

    title = f"Penalty for {desk.event.name_of(seat.player)}"
    text = "It is part of this game's total, and shows on their statement. The paper's total may include it or not."
    form = Form(parent, title, text, fields(points, way, reason), ok="Save", action=save)
    if seat.penalty:
        form.add_button("Take it away", partial(give, 0))
    form.open()
    points.setFocus()
    points.selectAll()
