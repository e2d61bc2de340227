"""One thing that is unresolved, and the kinds there are."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.event.scoring.sheet_check import Severity
from scorekeeper.event.sheets.sheet import Sheet

if TYPE_CHECKING:  # it brings the prizes, which the launch does not need
    from scorekeeper.event.review.stakes import Stake


class Kind(StrEnum):
    """The gravest first."""

    UNSAVED = "unsaved"
    LAPTOPS_DISAGREE = "laptops_disagree"
    RULES_CLASH = "rules_clash"
    WHICH_FINAL = "which_final"
    IMPOSSIBLE = "impossible"
    PLAYOFF = "playoff"
    WINNER_CHANGED = "winner_changed"
    OTHER_FINALISTS = "other_finalists"
    WAITING = "waiting"
    TOTALS_DIFFER = "totals_differ"
    TWIN_SHEETS = "twin_sheets"
    DOUBLE_NAME = "double_name"
    SAME_NAME = "same_name"
    DOUBTFUL = "doubtful"
    UNFINISHED = "unfinished"
    UNCHECKED = "unchecked"
    SELF_CHECKED = "self_checked"
    BEING_PLAYED = "being_played"
    STILL_OUT = "still_out"
    FINAL_TO_COME = "final_to_come"
    FAIRNESS = "fairness"
    UNCHOSEN = "unchosen"
    SAME_NUMBER = "same_number"
    UNUSUAL = "unusual"


CHECKS = (Kind.UNCHECKED, Kind.SELF_CHECKED)  # a checker settles these
_PLACES = {
    Kind.LAPTOPS_DISAGREE: "Conflicts",
    Kind.RULES_CLASH: "House rules",
    Kind.DOUBLE_NAME: "Players",
    Kind.SAME_NAME: "Players",
    Kind.WAITING: "Inbox",
    Kind.BEING_PLAYED: "Inbox",
    Kind.FAIRNESS: "Standings",
    Kind.FINAL_TO_COME: "Standings",
    Kind.OTHER_FINALISTS: "Standings",
}
# Only the organizer can say what these come to, and can say so at once.
_MUST_BE_DECIDED = (Kind.TWIN_SHEETS, Kind.DOUBLE_NAME, Kind.SAME_NAME, Kind.WAITING, Kind.BEING_PLAYED)
_GRAVITY = {kind: at for at, kind in enumerate(Kind)}


class Task(NamedTuple):
    severity: Severity
    message: str
    kind: Kind
    sheet: Sheet | None = None
    round: int = 0
    seat: int | None = None
    prize: str = ""
    pair: tuple[str, ...] = ()  # two players, or two sheets, that may be one
    stake: "Stake | None" = None
    could_change_a_prize: bool = True  # until it is shown that it could not
    more: int = 0  # other problems of its sheet, for which it stands in the window's list
    game: str = ""  # whose final it is about

    @property
    def where(self) -> str:
        if self.sheet is None:
            return _PLACES.get(self.kind, "Prizes")
        return self.sheet.title + (f", {self.sheet.spec.unit} {self.round}" if self.round else "")

    @property
    def identity(self) -> tuple[object, ...]:
        return self.kind, self.sheet and self.sheet.id, self.round, self.pair, self.message

    @property
    def is_urgent(self) -> bool:
        """A sheet is out of the standings, or a result is in dispute."""
        return self.severity in (Severity.IMPOSSIBLE, Severity.CONFLICT)

    @property
    def blocks_final(self) -> bool:
        must_be_decided = self.kind in _MUST_BE_DECIDED and self.could_change_a_prize
        return self.is_urgent or must_be_decided or self.kind is Kind.FINAL_TO_COME

    @property
    def is_chore(self) -> bool:
        """What is unusual or already settled is noted on its sheet, and a spare blank is only paper."""
        is_spare = self.kind is Kind.STILL_OUT and not (self.sheet and self.sheet.players)
        return self.kind is not Kind.UNUSUAL and not is_spare

    @property
    def is_about_the_minimum(self) -> bool:
        """Nobody has played enough games for its prize."""
        return self.kind is Kind.FAIRNESS and bool(self.prize)

    @property
    def gravity(self) -> tuple[bool, bool, bool, int]:
        """Sorts the gravest first. A final is to come all week, and must not bury what can be done today."""
        is_pressing = self.blocks_final and self.kind is not Kind.FINAL_TO_COME
        return not self.is_urgent, not is_pressing, not self.could_change_a_prize, _GRAVITY[self.kind]

    @property
    def stake_text(self) -> str:
        return f"This could change “{self.stake.title}”." if self.stake else ""


def chores(tasks: Iterable[Task]) -> list[Task]:
    """What the organizer is shown. A sheet's gravest task stands for all of them."""
    found, by_sheet = [], defaultdict(list)
    for task in tasks:
        if task.is_chore and task.sheet:
            by_sheet[task.sheet.id].append(task)
        elif task.is_chore:
            found.append(task)
    for first, *others in (sorted(each, key=lambda task: task.gravity) for each in by_sheet.values()):
        more = sum(other.kind not in CHECKS for other in others)
        found.append(first._replace(more=more) if more else first)
    return found
