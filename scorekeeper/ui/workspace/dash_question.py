"""Asking what a dash means, the first time that one is pasted or photographed."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.events import set_dash
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.records.details import Dash
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.options import Options
from scorekeeper.views.sheets.notes import DASH_MEANINGS, DASH_QUESTION


def ask_dash(parent: QWidget, desk: Desk, then: Callable[[], object]) -> None:
    answer = Options("A dash means", {meaning.value: text for meaning, text in DASH_MEANINGS.items()})

    def save() -> None:
        if not answer.key:
            raise RefusedError("Choose one of the two.")
        set_dash(desk, Dash(answer.key))

    form = Form(parent, "There is a dash", DASH_QUESTION, answer, ok="Go on", action=save)
    form.accepted.connect(then)
    form.open()
