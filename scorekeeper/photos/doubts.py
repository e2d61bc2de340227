"""What an organizer must look at in a photo, and their answers. Reading an untyped sheet and checking a typed one
are the same work: a cell is asked about if it is doubtful, or if it differs from what was typed."""

from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.desk.commands.photos import READER, Settled
from scorekeeper.errors import RefusedError
from scorekeeper.event.inbox.submissions import Column
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import clean_text, name_key
from scorekeeper.event.namesakes import NameAnswer
from scorekeeper.event.sheets.entries import Entry, Mark, entry_text, parse_entry, parse_total
from scorekeeper.event.sheets.sheet import Kept, Sheet
from scorekeeper.photos.matching import printed_players
from scorekeeper.photos.twins import players_by_column, row_entries
from scorekeeper.rules.rummy.round_check import Hand

if TYPE_CHECKING:
    from scorekeeper.photos.reading import Reading

NAME = -1  # the row above the first round
_STRAY_MARKS = 2  # a column with more numbers than this is somebody's


class Spot(NamedTuple):
    column: int
    row: int


class Doubts:
    def __init__(self, event: Event, photo: str, reading: "Reading", sheet: Sheet | None) -> None:
        self.event, self.photo, self.reading, self.sheet = event, photo, reading, sheet
        self.typed = sheet if sheet and sheet.started else None
        self.total_row = reading.game.rounds
        self.rows = range(self.total_row * bool(sheet and sheet.kept is Kept.TOTALS), self.total_row + 1)
        known = players_by_column(reading, sheet) if sheet else {}
        self.columns = sorted({*reading.written_columns, *(known if self.typed else ())})
        self._names = {column: event.name_of(known[column]) for column in self.columns if column in known}
        self._named = set(self._names) if printed_players(reading.code, sheet) else set()
        self._answers: dict[Spot, Entry] = {}
        self.name_answers: dict[str, NameAnswer] = {}

    def name(self, column: int) -> str:
        return self._names.get(column, "")

    def _player(self, column: int) -> str:
        return player.id if (player := self.event.find_player(self.name(column))) else ""

    def typed_entry(self, spot: Spot) -> Entry:
        seats = self.typed.seats if self.typed else ()
        return next((row_entries(seat)[spot.row] for seat in seats if seat.player == self._player(spot.column)), None)

    def entry(self, spot: Spot) -> Entry:
        """What the sheet will hold. The machine alone never overwrites a person."""
        if spot in self._answers:
            return self._answers[spot]
        typed = self.typed_entry(spot)
        return self.reading.columns[spot.column][spot.row].value if typed in (None, Mark.UNREADABLE) else typed

    def text(self, spot: Spot) -> str:
        return self.name(spot.column) if spot.row == NAME else entry_text(self.entry(spot))

    def _points(self, entry: Entry, row: int) -> int | None:
        if isinstance(entry, Hand):
            return self.event.house.of(self.reading.game).round(row + 1).hand_points(entry.cards)
        return entry if isinstance(entry, int) else None

    def differs(self, spot: Spot) -> bool:
        typed, read = self.typed_entry(spot), self.reading.columns[spot.column][spot.row].value
        return typed is not None and self._points(typed, spot.row) != read

    def has_two_numbers(self, spot: Spot) -> bool:
        """Then neither is offered, so that a habit of pressing Enter cannot pick the wrong one."""
        if spot.row == NAME or spot in self._answers:
            return False
        return self.differs(spot) and self.reading.columns[spot.column][spot.row].value is not None

    def is_answered(self, spot: Spot) -> bool:
        return spot.column in self._named if spot.row == NAME else spot in self._answers

    def _is_left_out(self, column: int) -> bool:
        return column in self._named and not self.name(column)

    def _cells(self) -> list[Spot]:
        return [Spot(column, row) for column in self.columns if not self._is_left_out(column) for row in self.rows]

    def _needs_a_look(self, spot: Spot) -> bool:
        unsure = not self.reading.columns[spot.column][spot.row].sure
        return unsure or self.differs(spot) or self.typed_entry(spot) is Mark.UNREADABLE

    def open_spots(self) -> list[Spot]:
        """Names first, and then down each column."""
        spots = [*(Spot(column, NAME) for column in self.columns), *filter(self._needs_a_look, self._cells())]
        return [spot for spot in spots if not self.is_answered(spot)]

    @property
    def mostly_doubtful(self) -> bool:
        cells = [self.reading.columns[column][row] for column, row in self._cells()]
        return 2 * sum(not cell.sure for cell in cells) > len(cells)

    @property
    def mostly_differs(self) -> bool:
        typed = [spot for spot in self._cells() if self.typed_entry(spot) is not None]
        return 2 * sum(map(self.differs, typed)) > len(typed)

    @property
    def by_machine(self) -> bool:
        scores = (spot for spot in self._cells() if spot.row < self.total_row or len(self.rows) == 1)
        unseen = (spot for spot in scores if spot not in self._answers and self.typed_entry(spot) is None)
        return not self.typed or any(self.entry(spot) is not None for spot in unseen)

    @property
    def checks_the_sheet(self) -> bool:
        if not self.typed or self.by_machine or READER in self.typed.entered_by:
            return False
        return {self._player(spot.column) for spot in self._cells()} == set(self.typed.players)

    def sums_astray(self) -> list[tuple[int, int, int]]:
        """Each column whose scores do not make its total, with their sum and that total."""
        astray = []
        for column in self.columns if self.reading.kept is Kept.ROUNDS else ():
            points = [self._points(self.entry(Spot(column, row)), row) for row in range(self.total_row + 1)]
            added, total = sum(filter(None, points[:-1])), points[-1]
            if total is not None and added != total and not self._is_left_out(column):
                astray.append((column, added, total))
        return astray

    def answer(self, spot: Spot, text: str) -> None:
        if spot.row == NAME:
            self._answer_name(spot.column, clean_text(text, "A name", required=False))
        elif self.has_two_numbers(spot) and not text.strip():
            raise RefusedError("The two readings differ, so type what the paper says.")
        elif spot.row == self.total_row:
            self._answers[spot] = parse_total(text)
        else:
            self._answers[spot] = parse_entry(text, self.reading.game)

    def _answer_name(self, column: int, name: str) -> None:
        player = self.event.find_player(name) if name else None
        name, old = player.display if player else name, self.name(column)
        if not name and sum(cell.value is not None for cell in self.reading.columns[column]) > _STRAY_MARKS:
            raise RefusedError("This column has scores, so it needs a name.")
        if (
            self.typed
            and self._player(column) in self.typed.players
            and not (player and player.id in self.typed.players)
        ):
            raise RefusedError(f"{self.typed.title} has {old} here. If that is wrong, change it on the sheet first.")
        other = next((at for at, its in self._names.items() if name and name_key(its) == name_key(name)), column)
        if other != column:  # two names that were the wrong way round
            self._names[other] = old
            self._named.discard(other)
        self._names[column] = name
        self._named.add(column)

    def settled(self) -> Settled:
        if self.open_spots():
            raise RefusedError("Some of the photo still needs a look.")
        columns = []
        for column in (each for each in self.columns if not self._is_left_out(each)):
            *entries, total = (self.entry(Spot(column, row)) for row in range(self.total_row + 1))
            paper_total = total if isinstance(total, int) else None
            columns.append(Column(self._player(column), self.name(column), tuple(entries), paper_total))
        game, number, misadded = self.reading.game.id, self.reading.code.number, bool(self.sums_astray())
        return Settled(
            self.photo, game, self.sheet, number, tuple(columns), self.by_machine, misadded, self.name_answers
        )
