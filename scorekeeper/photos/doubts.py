"""What an organizer must look at in a photo, and their answers. Reading an untyped sheet and checking a typed one
are the same work: a cell is asked about if it is doubtful, or if it differs from what was typed."""

from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.desk.commands.photos import READER, Settled
from scorekeeper.errors import RefusedError
from scorekeeper.event.inbox.submissions import Column
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import clean_text, name_key
from scorekeeper.event.namesakes import NameAnswer
from scorekeeper.event.sheets.cells import running_totals
from scorekeeper.event.sheets.dashes import NoPoints, Typed, read_typed, total_can_fall
from scorekeeper.event.sheets.entries import Entry, Mark, entry_text
from scorekeeper.event.sheets.sheet import Kept, Seat, Sheet
from scorekeeper.photos.matching import printed_players
from scorekeeper.photos.twins import players_by_column, row_entries
from scorekeeper.photos.verdicts import Verdict, could_explain_a_miss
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
        self.kept = Kept.RUNNING if reading.weighed.only_running else Kept.ROUNDS
        if sheet and (sheet.started or sheet.kept is Kept.TOTALS):
            self.kept = sheet.kept
        self._rules = event.house.of(reading.game)
        self.rows = range(self.total_row * (self.kept is Kept.TOTALS), self.total_row + 1)
        known = players_by_column(reading, sheet) if sheet else {}
        self.columns = sorted({*reading.written_columns, *(known if self.typed else ())})
        self._names = {column: event.name_of(known[column]) for column in self.columns if column in known}
        self._named = set(self._names) if printed_players(reading.code, sheet) else set()
        self._answers: dict[Spot, Typed] = {}
        self.name_answers: dict[str, NameAnswer] = {}

    def name(self, column: int) -> str:
        return self._names.get(column, "")

    def _player(self, column: int) -> str:
        return player.id if (player := self.event.find_player(self.name(column))) else ""

    def _seat(self, column: int) -> Seat | None:
        seats = self.sheet.seats if self.sheet else ()
        return next((seat for seat in seats if seat.player == self._player(column)), None)

    def typed_entry(self, spot: Spot) -> Entry:
        return row_entries(seat)[spot.row] if self.typed and (seat := self._seat(spot.column)) else None

    def read(self, spot: Spot) -> Verdict:
        return self.reading.figures(self.kept)[spot.column][spot.row]

    def _entries(self, column: int, rows: int) -> list[Entry]:
        entries: list[Entry] = []
        for row in range(rows):
            held = self._held(Spot(column, row))
            if isinstance(held, NoPoints):
                held = running_totals(entries, self._rules)[-1] if row and self.kept is Kept.RUNNING else 0
            entries.append(held)
        return entries

    def _held(self, spot: Spot) -> Typed:
        """The machine alone never overwrites a person."""
        if spot in self._answers:
            return self._answers[spot]
        typed = self.typed_entry(spot)
        return self.read(spot).value if typed is None or typed is Mark.UNREADABLE else typed

    def _text(self, value: Typed) -> str:
        """Among running totals that cannot fall, 0 says no points, whatever a dash means at this event."""
        if isinstance(value, NoPoints):
            return value.value if total_can_fall(self.reading.game) else "0"
        return entry_text(value)

    def text(self, spot: Spot) -> str:
        return self.name(spot.column) if spot.row == NAME else self._text(self._held(spot))

    def choices(self, spot: Spot) -> list[str]:
        """The likeliest readings, other than the one that is offered."""
        read = self.read(spot)
        values = [self._held(spot), read.value, *read.others]
        if read.value is Mark.UNREADABLE:
            values += [0, Mark.AWAY]
        texts = dict.fromkeys(self._text(value) for value in values if value not in (None, Mark.UNREADABLE))
        return [text for text in texts if text != self.offered(spot)]

    def offered(self, spot: Spot) -> str:
        return "" if self.has_two_numbers(spot) else self.text(spot)

    def _points(self, entry: Entry, row: int) -> int | None:
        if isinstance(entry, Hand):
            return self._rules.round(row + 1).hand_points(entry.cards)
        return entry if isinstance(entry, int) else None

    def differs(self, spot: Spot) -> bool:
        if (typed := self.typed_entry(spot)) is None:
            return False
        read = self.read(spot).value
        if isinstance(read, NoPoints) and (seat := self._seat(spot.column)):
            read = (0, *running_totals(seat.entries, self._rules))[spot.row]
        return read != (self._points(typed, spot.row) if isinstance(typed, Hand) else typed)

    def has_two_numbers(self, spot: Spot) -> bool:
        """Then neither is offered, so that a habit of pressing Enter cannot pick the wrong one."""
        if spot.row == NAME or spot in self._answers:
            return False
        return self.differs(spot) and self.read(spot).value is not None

    def is_answered(self, spot: Spot) -> bool:
        return spot.column in self._named if spot.row == NAME else spot in self._answers

    def _is_left_out(self, column: int) -> bool:
        return column in self._named and not self.name(column)

    def _cells(self) -> list[Spot]:
        return [Spot(column, row) for column in self.columns if not self._is_left_out(column) for row in self.rows]

    def _needs_a_look(self, spot: Spot) -> bool:
        read = self.read(spot)
        is_plain = read.sure or (read.only_blamed and self.kept is Kept.ROUNDS)  # see `_to_blame`
        return not is_plain or self.differs(spot) or self.typed_entry(spot) is Mark.UNREADABLE

    def _column_points(self, column: int) -> list[int | None]:
        return [self._points(entry, row) for row, entry in enumerate(self._entries(column, self.total_row + 1))]

    def _penalty(self, column: int) -> int:
        return seat.penalty_points if (seat := self._seat(column)) else 0

    def _to_blame(self, column: int) -> list[Spot]:
        """If a column still misses its total after the answers, what only the machine has read is not sure."""
        if self.kept is not Kept.ROUNDS or self._is_left_out(column):
            return []
        *scores, total = self._column_points(column)
        if total is not None and total - sum(filter(None, scores)) in (0, self._penalty(column)):
            return []
        rows = could_explain_a_miss(scores, [*self.reading.weighed.sums[column], total], self._span)
        return [spot for row in rows if self.typed_entry(spot := Spot(column, row)) is None]

    def _span(self, row: int) -> tuple[int, int]:
        return self.reading.game.variant.span(self._rules.round(row + 1))

    def open_spots(self) -> list[Spot]:
        """Names first, then down each column, and last what those answers have put in doubt."""
        spots = [*(Spot(column, NAME) for column in self.columns), *filter(self._needs_a_look, self._cells())]
        spots = [spot for spot in spots if not self.is_answered(spot)]
        settled = (column for column in self.columns if all(spot.column != column for spot in spots))
        return spots + [spot for column in settled for spot in self._to_blame(column) if not self.is_answered(spot)]

    @property
    def mostly_doubtful(self) -> bool:
        cells = list(map(self.read, self._cells()))
        return 2 * sum(not cell.sure for cell in cells) > len(cells)

    @property
    def has_open_dashes(self) -> bool:
        """The event has not said what they mean."""
        return any(self.read(spot).value is Mark.UNREADABLE for spot in self._cells())

    @property
    def mostly_differs(self) -> bool:
        typed = [spot for spot in self._cells() if self.typed_entry(spot) is not None]
        return 2 * sum(map(self.differs, typed)) > len(typed)

    @property
    def by_machine(self) -> bool:
        scores = (spot for spot in self._cells() if spot.row < self.total_row or len(self.rows) == 1)
        unseen = (spot for spot in scores if spot not in self._answers and self.typed_entry(spot) is None)
        return not self.typed or any(self._held(spot) is not None for spot in unseen)

    @property
    def checks_the_sheet(self) -> bool:
        if not self.typed or self.by_machine or READER in self.typed.entered_by:
            return False
        return {self._player(spot.column) for spot in self._cells()} == set(self.typed.players)

    def sums_astray(self) -> list[tuple[int, int, int]]:
        """Each column whose scores do not make its total, with their sum and that total."""
        astray = []
        for column in self.columns if self.kept is Kept.ROUNDS else ():
            *scores, total = self._column_points(column)
            added = sum(filter(None, scores))
            if total is not None and total - added not in (0, self._penalty(column)) and not self._is_left_out(column):
                astray.append((column, added, total))
        return astray

    def unfinished(self) -> list[int]:
        """The columns that lack a score."""
        blanks = (spot for spot in self._cells() if spot.row < self.total_row and self._held(spot) is None)
        return sorted({spot.column for spot in blanks})

    def answer(self, spot: Spot, text: str) -> None:
        if spot.row == NAME:
            self._answer_name(spot.column, clean_text(text, "A name", required=False))
        elif self.has_two_numbers(spot) and not text.strip():
            raise RefusedError("The two readings differ, so type what the paper says.")
        else:
            like, number = (
                Sheet("", self.reading.game, "", kept=self.kept),
                (spot.row + 1) * (spot.row < self.total_row),
            )
            self._answers[spot] = read_typed(like, ("", number), text, self.event.details.dash)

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
            *entries, total = self._entries(column, self.total_row + 1)
            paper_total = total if isinstance(total, int) else None
            columns.append(Column(self._player(column), self.name(column), tuple(entries), paper_total))
        game, number, misadded = self.reading.game.id, self.reading.code.number, bool(self.sums_astray())
        return Settled(
            self.photo,
            game,
            self.sheet,
            number,
            tuple(columns),
            self.by_machine,
            misadded,
            self.name_answers,
            self.kept,
        )
