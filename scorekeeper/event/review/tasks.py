"""One thing that is unresolved, and the kinds there are."""

from enum import StrEnum
from typing import NamedTuple

from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.review.stakes import Stake
from scorekeeper.event.scoring.sheet_check import Severity


class Kind(StrEnum):
    """The gravest first."""

    UNSAVED = "unsaved"
    LAPTOPS_DISAGREE = "laptops_disagree"
    RULES_CLASH = "rules_clash"
    IMPOSSIBLE = "impossible"
    PLAYOFF = "playoff"
    WINNER_CHANGED = "winner_changed"
    WAITING = "waiting"
    TOTALS_DIFFER = "totals_differ"
    TWIN_SHEETS = "twin_sheets"
    DOUBLE_NAME = "double_name"
    SAME_NAME = "same_name"
    DOUBTFUL = "doubtful"
    UNFINISHED = "unfinished"
    UNCHECKED = "unchecked"
    BEING_PLAYED = "being_played"
    STILL_OUT = "still_out"
    FAIRNESS = "fairness"
    UNCHOSEN = "unchosen"
    SAME_NUMBER = "same_number"
    UNUSUAL = "unusual"


_PLACES = {
    Kind.LAPTOPS_DISAGREE: "Conflicts",
    Kind.RULES_CLASH: "House rules",
    Kind.DOUBLE_NAME: "Players",
    Kind.SAME_NAME: "Players",
    Kind.WAITING: "Inbox",
    Kind.BEING_PLAYED: "Inbox",
    Kind.FAIRNESS: "Standings",
}


class Task(NamedTuple):
    severity: Severity
    message: str
    kind: Kind
    sheet: Sheet | None = None
    round: int = 0
    seat: int | None = None
    prize: str = ""
    pair: tuple[str, ...] = ()  # two players, or two sheets, that may be one
    stake: Stake | None = None

    @property
    def where(self) -> str:
        if self.sheet is None:
            return _PLACES.get(self.kind, "Prizes")
        return self.sheet.title + (f", {self.sheet.spec.unit} {self.round}" if self.round else "")

    @property
    def blocks_final(self) -> bool:
        return self.severity in (Severity.IMPOSSIBLE, Severity.CONFLICT)

    @property
    def could_change_a_prize(self) -> bool:
        """A game that is missing or wrong could lift anyone. One that is merely unchecked matters near the top."""
        if self.kind is Kind.UNCHECKED:
            return self.stake is not None or self.severity is Severity.WARNING
        return self.kind not in (Kind.SAME_NUMBER, Kind.UNUSUAL)

    @property
    def stake_text(self) -> str:
        return f"This could change “{self.stake.title}”." if self.stake else ""
