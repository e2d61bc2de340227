"""What a file would change on a sheet that is already here."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from scorekeeper.event.sheets.cells import cell_name
from scorekeeper.event.sheets.entries import Entry, entry_text
from scorekeeper.event.sheets.sheet import KEPT_AS, Correction, Penalty, Seat, Sheet, Status
from scorekeeper.event.sheets.sources import SourceColumn
from scorekeeper.words import listed


class Revision(NamedTuple):
    filled: Sheet  # with only its blanks filled
    taken: Sheet  # with the file's word taken for everything
    differences: list[str]


def _cells(seat: Seat | SourceColumn) -> tuple[Entry, ...]:
    return seat.paper_total, *seat.entries


def _seat(player: str, cells: list[Entry], penalty: Penalty | None) -> Seat:
    return Seat(player, tuple(cells[1:]), cells[0] if isinstance(cells[0], int) else None, penalty)


def _penalty_text(penalty: Penalty | None) -> str:
    return f"“{penalty.text}”" if penalty else "none"


def _with_seats(existing: Sheet, incoming: Sheet, seats: tuple[Seat, ...]) -> Sheet:
    if seats == existing.seats:
        return existing
    if existing.started:
        return existing._replace(seats=seats, date=existing.date or incoming.date, verification=None)
    return existing._replace(
        seats=seats,
        date=incoming.date or existing.date,
        kept=incoming.kept,
        kept_known=incoming.kept_known,
        dashes=incoming.dashes,
        verification=incoming.verification,
        overrides=incoming.overrides,
        deals=incoming.deals or existing.deals,
        # A void blank that was played after all counts.
        status=existing.status if existing.status in (Status.PRACTICE, Status.FINAL) else incoming.status,
    )


def replaced(existing: Sheet, incoming: Sheet, difference: str) -> Revision:
    penalties = {seat.player: seat.penalty for seat in existing.seats}  # few files have any
    seats = tuple(seat._replace(penalty=seat.penalty or penalties.get(seat.player)) for seat in incoming.seats)
    taken = _with_seats(existing, incoming, seats)._replace(
        kept=incoming.kept, kept_known=incoming.kept_known, dashes=incoming.dashes, first_dealer=0, dealer_known=False
    )
    return Revision(existing, taken, [difference])


def other_players(existing: Sheet, incoming: Sheet, name_of: Callable[[str], str]) -> Revision:
    here, there = (listed(map(name_of, sheet.players)) for sheet in (existing, incoming))
    return replaced(existing, incoming, f"it has {here}, but the file has {there}")


def revise(
    existing: Sheet, incoming: Sheet, read_before: Mapping[str, SourceColumn], name_of: Callable[[str], str]
) -> Revision:
    """A cell that is as the file had it last time is left alone, as any difference was made here on purpose."""
    theirs = {seat.player: seat for seat in incoming.seats}
    filled, taken, differences, corrections = [], [], [], []
    for seat in existing.seats:
        fills, takes = list(_cells(seat)), list(_cells(seat))
        before = _cells(read_before[seat.player]) if seat.player in read_before else (None,) * len(fills)
        for number, (old, new, last) in enumerate(
            zip(_cells(seat), _cells(theirs.get(seat.player, seat)), before, strict=True)
        ):
            if new in (old, last):
                continue
            takes[number] = new
            if old is None and last is None:
                fills[number] = new
            else:
                here, there = entry_text(old), entry_text(new)
                cell = cell_name(existing, name_of(seat.player), number)
                differences.append(f"{cell}, is {here or 'blank'}, but the file has {there or 'a blank'}")
                corrections.append(Correction("", "", number, seat.player, here, there))
        mine, given = seat.penalty, theirs.get(seat.player, seat).penalty
        given_before = read_before[seat.player].penalty if seat.player in read_before else None
        if given == given_before or (mine and given == mine._replace(reason="")):
            given = mine
        is_fill = mine is None and given_before is None
        if given != mine and not is_fill:
            here, there = _penalty_text(mine), _penalty_text(given)
            differences.append(f"{name_of(seat.player)}'s penalty is {here}, but the file has {there}")
        filled.append(_seat(seat.player, fills, given if is_fill else mine))
        taken.append(_seat(seat.player, takes, given))
    joining = [seat for seat in incoming.seats if seat.player not in existing.players]
    with_fills, with_all = (_with_seats(existing, incoming, (*seats, *joining)) for seats in (filled, taken))
    if with_all != existing and existing.started and incoming.started and existing.kept is not incoming.kept:
        here, there = KEPT_AS[existing.kept].lower(), KEPT_AS[incoming.kept].lower()
        return replaced(
            existing, incoming._replace(seats=with_all.seats), f"it is written as {here}, but the file has {there}"
        )
    return Revision(with_fills, with_all._replace(corrections=(*existing.corrections, *corrections)), differences)
