"""Deciding what the two laptops disagree about."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.conflicts import decide_conflicts
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import MergeReport
from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.conflicts import conflict_title
from scorekeeper.event.names.text import number_order
from scorekeeper.ui.files.versions import Disagreement
from scorekeeper.ui.kit.forms import Form, lines, tell
from scorekeeper.ui.kit.panels import card
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, column, label, scrolling_list
from scorekeeper.views.look import Space
from scorekeeper.words import count

_AT_A_TIME = 20
_NOTES_IN_FULL = 5
_WIDTH, _AROUND_THE_LIST = 1040, 250


def show_merged(parent: QWidget, desk: Desk, told: str, report: MergeReport) -> None:
    if report.conflicts:
        show_conflicts(parent, desk, told, report.notes)
    else:
        tell(parent, "Merged", told, report.notes)


def show_conflicts(
    parent: QWidget, desk: Desk, preface: str = "", notes: Sequence[str] = (), *, first: str = ""
) -> None:
    """Those about the record `first` come at the top."""
    event = desk.event
    waiting = sorted(
        event.conflicts.values(), key=lambda c: (c.record != first, number_order(conflict_title(event, c)))
    )
    cards = [Disagreement(event, conflict) for conflict in waiting[:_AT_A_TIME]]
    more = len(waiting) - len(cards)
    tally = label(role="muted")

    def show_tally() -> None:
        picked = sum(each.decision is not None for each in cards)
        tally.setText(f"{picked} of {len(cards)} picked." + f" {count(more, 'other')} will follow." * bool(more))

    def decide() -> None:
        if not (decisions := [decision for each in cards if (decision := each.decision)]):
            raise RefusedError("Pick the right version of at least one.")
        decide_conflicts(desk, decisions)

    def carry_on() -> None:
        if more and desk.event.conflicts:
            show_conflicts(parent, desk)

    news = [label(each) for each in notes] if len(notes) <= _NOTES_IN_FULL else [lines("Details", notes)]
    content = column(*[card(label(preface, "muted"), *news)] if preface else [], *cards, STRETCH)
    room = parent.screen().availableSize().height() - scaled(_AROUND_THE_LIST)
    versions = scrolling_list(content, 0)
    versions.setAccessibleName("Versions")
    text = "Look at the paper, and pick the right version. A sheet does not count until you have."
    form = Form(parent, "The laptops disagree", text, (versions, 1), tally, ok="Decide", action=decide, width=_WIDTH)
    versions.setMinimumHeight(min(content.totalHeightForWidth(form.minimumWidth() - 2 * Space.PAGE) + Space.GAP, room))
    form.cancel.setText("Decide later")
    form.accepted.connect(carry_on)
    for each in cards:
        each.options.idToggled.connect(show_tally)
    show_tally()
    form.open()
    form.ok.setFocus()  # on a version, the focus would look like a suggestion
