"""The two laptops' versions side by side, for a decision."""

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from scorekeeper.desk.copies import decide_conflicts
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.conflicts import conflict_title, conflict_values, value_text
from scorekeeper.event.names import number_order
from scorekeeper.ui.dialogs.side_by_side import SideBySide
from scorekeeper.ui.dialogs.forms import Form
from scorekeeper.ui.widgets import label, literal, panel, scrolling
from scorekeeper.words import capitalized

_AT_A_TIME = 200


def show_conflicts(parent: QWidget, desk: Desk, preface: str = "") -> None:
    event = desk.event
    conflicts = sorted(event.conflicts.values(), key=lambda each: number_order(conflict_title(event, each)))[
        :_AT_A_TIME
    ]
    values = [conflict_values(event, conflict) for conflict in conflicts]
    versions = SideBySide(
        ("What", "In this file now", "The other version"),
        [(capitalized(conflict_title(event, c)), [value_text(event, c, v) for v in each]) for c, each in zip(conflicts, values, strict=True)],
    )

    def decide() -> None:
        if not versions.picked:
            raise RefusedError("Pick the right version of at least one.")
        decide_conflicts(desk, [(conflicts[line], values[line][at]) for line, at in versions.picked.items()])

    text = value_text(event, conflict, value)
            option = QRadioButton(literal(text))
            option.setAccessibleName(f"{title}: {text}")
            groups[-1].addButton(option, at)
            grid.addWidget(option, line, at + 1)
    grid.setRowStretch(len(conflicts) + 1, 1)

    def decide() -> None:
        chosen = [
            (each, group.checkedId()) for each, group in zip(conflicts, groups, strict=True) if group.checkedId() >= 0
        ]
        if not chosen:
            raise RefusedError("Pick the right version of at least one.")
        decide_conflicts(desk, [(each, conflict_values(event, each)[at]) for each, at in chosen])

    area = scrolling(content)
    area.setMinimumHeight(240)
    text = (
        "Look at the paper and pick the right version. Any that you leave stay under To do, "
        "and their sheets do not count."
    )
    Form(
        parent, "The laptops disagree", f"{preface} {text}".strip(), (versions, 1), ok="Decide", action=decide, width=860
    ).open()
