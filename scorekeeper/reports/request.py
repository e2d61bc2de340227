"""The kinds of printout, and asking for one."""

from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.rules.golf.play import Position
from scorekeeper.views.phones.invitation import Invitation

PAPERS = {"letter": "Letter", "a4": "A4"}
BLANK = "blank-"  # followed by a game's id
MAX_COPIES = 500


class Kind(NamedTuple):
    title: str
    builder: str  # a module of `printouts` and a function in it, loaded only when needed
    tells_results: bool = False
    shared: bool = False  # it is pinned up or passed round, so it shows no room numbers


KINDS = {
    "standings": Kind("Standings", "standings.standings", tells_results=True, shared=True),
    "seating": Kind("Seating chart and sheets", "seating.seating"),
    "rules": Kind("Rules sheet", "rules_sheet.rules_sheet"),
    "pocket-cards": Kind("Pocket cards", "pocket_cards.pocket_cards", shared=True),
    "sheets": Kind("Filled scoresheets", "scoresheets.filled"),
    "statements": Kind("Player statements", "statements.statements", tells_results=True),
    "prizes": Kind("Prize list", "prizes.prize_list", tells_results=True),
    "certificates": Kind("Certificates", "certificates.for_winners", tells_results=True, shared=True),
    "taking-part": Kind("Certificates for taking part", "certificates.for_taking_part", shared=True),
    "booklet": Kind("Souvenir booklet", "booklet.booklet", tells_results=True, shared=True),
}
# These are printed from their own pages.
_ELSEWHERE = {
    "golf-deal": Kind("Golf deal", "golf_deal.golf_deal"),
    "table-card": Kind("Table cards for phones", "table_card.table_card"),
}
PRIZE_NIGHT = ("prizes", "standings", "certificates", "taking-part", "booklet")


def _blank_kind(game: Game) -> Kind:
    return Kind(f"Blank {game.title} sheets", "scoresheets.blanks")


def kinds_on_offer(event: Event) -> dict[str, Kind]:
    """In the order in which an event needs them, but with the standings first."""
    blanks = {BLANK + game.id: _blank_kind(game) for game in event.visible_games()}
    return {"standings": KINDS["standings"]} | blanks | KINDS


class Request(NamedTuple):
    """`sheets` and `players` narrow a printout; empty means all. For blank sheets, `players` are the names to print."""

    kind: str
    paper: str = "letter"
    sheets: tuple[Sheet, ...] = ()
    players: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ("",)  # one blank sheet for each
    plain: bool = False  # blank sheets without the corner codes that let a photo be read
    deal: tuple[str, Position] | None = None
    invitation: Invitation | None = None
    logo: bytes | None = None

    @property
    def blank_game(self) -> str:
        return self.kind.removeprefix(BLANK) if self.kind.startswith(BLANK) else ""

    def kind_in(self, event: Event) -> Kind:
        return _blank_kind(event.games[self.blank_game]) if self.blank_game else (KINDS | _ELSEWHERE)[self.kind]
