"""What a file holds, before it is compared with the event."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.errors import AmbiguousError, RefusedError, UnreadableError
from scorekeeper.event.model.limits import MAX_COLUMNS
from scorekeeper.event.model.names import name_key
from scorekeeper.event.model.records import Player
from scorekeeper.event.model.sheet import Kept, Seat, Sheet
from scorekeeper.exchange.reading.grids import column_letter


class GameError(AmbiguousError):
    """The organizer must say which game the file is."""


class Answers(NamedTuple):
    """The organizer's answers to what a file leaves open."""

    game: str = ""
    date_order: str = ""


@dataclass
class Found:
    """Players are known by their name keys, which stand in for ids. A sheet with no number has an empty one."""

    players: dict[str, Player] = field(default_factory=dict)
    sheets: list[Sheet] = field(default_factory=list)
    house_rules: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def player(self, name: str, label: str = "") -> str:
        player = Player("", "").named(name, label)
        key = name_key(player.display)
        self.players.setdefault(key, player._replace(id=key))
        return key

    def seated(self, sheet: Sheet, seat: Seat) -> Sheet:
        if seat.player in sheet.players:
            name = self.players[seat.player].display
            raise UnreadableError(f"{name} is on {sheet.title.strip()} twice. If they are two people, tell them apart.")
        if len(sheet.seats) >= MAX_COLUMNS:
            raise RefusedError(f"{sheet.title.strip()} has more than {MAX_COLUMNS} people.")
        return sheet._replace(seats=(*sheet.seats, seat))

    def add_sheet(self, sheet: Sheet, *, infer_totals: bool = True) -> None:
        if infer_totals and sheet.started and all(entry is None for seat in sheet.seats for entry in seat.entries):
            sheet = sheet._replace(kept=Kept.TOTALS)
        self.sheets.append(sheet)


def placed(error: UnreadableError | RefusedError, place: str) -> UnreadableError | RefusedError:
    return type(error)(f"{place}: {error}")


def cell_place(row: int, column: int | None = None) -> str:
    return f"Row {row}" + ("" if column is None else f", column {column_letter(column)}")


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts the place in front of any complaint."""
    try:
        yield
    except (UnreadableError, RefusedError) as error:
        raise placed(error, place) from None
