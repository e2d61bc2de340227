"""Finding the typed sheet that a photo shows, and which column is whose, by the scores."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from scorekeeper.event.model import Event
from scorekeeper.event.sheets.entries import Entry
from scorekeeper.event.sheets.sheet import Seat, Sheet, Status
from scorekeeper.photos.matching import printed_players
from scorekeeper.photos.verdicts import Verdict

if TYPE_CHECKING:
    from scorekeeper.photos.reading import Reading

_ENOUGH = 7  # scores that agree, apart from zeros
_MOSTLY = 0.6


def row_entries(seat: Seat) -> tuple[Entry, ...]:
    """In the order of the paper's rows."""
    return (*seat.entries, seat.paper_total)


def _agreement(column: Sequence[Verdict], seat: Seat) -> tuple[int, int]:
    """How many numbers are the same, of how many that both have. Zeros say too little."""
    pairs = zip(column, row_entries(seat), strict=True)
    same = [cell.number == entry for cell, entry in pairs if cell.number and isinstance(entry, int)]
    return sum(same), len(same)


def players_by_column(reading: "Reading", sheet: Sheet) -> dict[int, str]:
    """Printed names come first, so that scores typed under the wrong name show as differences."""
    if printed := printed_players(reading.code, sheet):
        return dict(enumerate(printed))
    if not sheet.started:
        return {}
    pairs = sorted(
        (-_agreement(reading.figures(sheet.kept)[column], seat)[0], abs(column - at), column, seat.player)
        for column in reading.written_columns
        for at, seat in enumerate(sheet.seats)
    )
    players: dict[int, str] = {}
    for *_, column, player in pairs:
        if column not in players and player not in players.values():
            players[column] = player
    return players


def _twin_score(reading: "Reading", sheet: Sheet, enough: int = _ENOUGH) -> int:
    """How many scores agree, or 0 if it is another game."""
    columns, same, both = reading.figures(sheet.kept), 0, 0
    for seat in sheet.seats:
        agreed, compared = max(_agreement(column, seat) for column in columns)
        same, both = same + agreed, both + compared
        if compared > _ENOUGH and not same:  # which rules most sheets out at once
            return 0
    return same if same >= max(enough, _MOSTLY * both) else 0


def could_be(sheet: Sheet, reading: "Reading") -> bool:
    """For a sheet that the photo was offered to, which may only have happened to be open."""
    return sheet.game == reading.game.id and (not sheet.started or _twin_score(reading, sheet, enough=1) > 0)


def sheet_shown(event: Event, reading: "Reading") -> Sheet | None:
    """A typed twin comes before the sheet that the codes name, as the paper may have been typed under a new number."""
    named = reading.sheet
    if not reading.written_columns or (named and _twin_score(reading, named)):
        return named
    others = (s for s in event.sheets.values() if s.game == reading.game.id and s.status is not Status.VOID)
    score, twin = max(((_twin_score(reading, s), s) for s in others), key=lambda each: each[0], default=(0, None))
    return twin if score else named
