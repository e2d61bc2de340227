"""The two laptops' versions side by side, for a decision."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.deciding import decide_conflicts
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import MergeReport
from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.conflicts import conflict_choices, conflict_title, value_text
from scorekeeper.event.model.names import number_order
from scorekeeper.ui.kit.forms import Form, lines, tell
from scorekeeper.ui.kit.side_by_side import SideBySide
from scorekeeper.words import capitalized

_AT_A_TIME = 200


def show_merged(parent: QWidget, desk: Desk, told: str, report: MergeReport) -> None:
    if report.conflicts:
        show_conflicts(parent, desk, told, report.notes)
    else:
        tell(parent, "Merged", told, report.notes)


def show_conflicts(parent: QWidget, desk: Desk, preface: str = "", notes: Sequence[str] = ()) -> None:
    event = desk.event
    conflicts = sorted(event.conflicts.values(), key=lambda c: number_order(conflict_title(event, c)))[:_AT_A_TIME]
    values = [conflict_choices(event, conflict) for conflict in conflicts]
    versions = SideBySide(
        ("What", "In this file now", "The other version"),
        [
            (capitalized(conflict_title(event, c)), [value_text(event, c, v) for v in each])
            for c, each in zip(conflicts, values, strict=True)
        ],
    )

    def decide() -> None:
        if not versions.picked:
            raise RefusedError("Pick the right version of at least one.")
        decide_conflicts(desk, [(conflicts[line], values[line][at]) for line, at in versions.picked.items()])

    text = f"{preface} Look at the paper and pick the right version. A sheet does not count until you have.".strip()
    details = [lines("Details", notes)] if notes else []
    for each in details:
        each.setFixedHeight(90)
    form = Form(parent, "The laptops disagree", text, (versions, 1), *details, ok="Decide", action=decide, width=1000)
    form.cancel.setText("Decide later")
    form.open()
