"""The kinds of printout, and asking for one."""

from typing import NamedTuple

from scorekeeper.event.model.sheet import Sheet
from scorekeeper.rules.golf.play import Position
from scorekeeper.views.invitation import Invitation

PAPERS = {"letter": "Letter", "a4": "A4"}


class Kind(NamedTuple):
    title: str
    builder: str  # a module of `printouts` and a function in it, loaded only when needed


KINDS = {
    "standings": Kind("Standings", "standings.standings"),
    "prizes": Kind("Prize list", "prizes.prize_list"),
    "certificates": Kind("Certificates", "prizes.certificates"),
    "statements": Kind("Player statements", "statements.statements"),
    "sheets": Kind("Filled scoresheets", "scoresheets.filled"),
    "blank-rummy": Kind("Blank Rummy sheets", "scoresheets.blank_rummy"),
    "blank-golf": Kind("Blank Golf sheets", "scoresheets.blank_golf"),
    "seating": Kind("Seating chart and sheets", "seating.seating"),
    "rules": Kind("Rules sheet", "rules_sheet.rules_sheet"),
}
# These are printed from their own pages.
ALL_KINDS = KINDS | {
    "golf-deal": Kind("Golf deal", "golf_deal.golf_deal"),
    "table-card": Kind("Table cards for phones", "table_card.table_card"),
}
MAX_COPIES = 500


class Request(NamedTuple):
    """`sheets` and `players` narrow a printout; empty means all. For blank sheets, `players` are the names to print."""

    kind: str
    paper: str = "letter"
    sheets: tuple[Sheet, ...] = ()
    players: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ("",)  # one blank sheet for each
    plain: bool = False  # blank sheets without the corner codes and digit boxes that let a photo be read
    deal: tuple[str, Position] | None = None
    invitation: Invitation | None = None

    @property
    def title(self) -> str:
        return ALL_KINDS[self.kind].title
