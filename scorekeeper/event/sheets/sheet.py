"""A scoresheet: one game at one table, as it was written down."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.names.text import number_order
from scorekeeper.event.sheets.entries import Entry, Mark, entry_text
from scorekeeper.words import count


class Status(StrEnum):
    COUNTS = "counts"
    PRACTICE = "practice"
    VOID = "void"
    STOPPED = "stopped"  # it ended early: it is kept, and counts for nobody
    FINAL = "final"
    DISPUTED = "disputed"  # it came through a spreadsheet while two laptops disagreed about it


IN_PLAY = (Status.COUNTS, Status.FINAL)  # such a sheet counts once it is entered and in order


class Kept(StrEnum):
    ROUNDS = "rounds"
    RUNNING = "running"
    TOTALS = "totals"


class Method(StrEnum):
    """What a sheet was verified against."""

    PAPER = "paper"
    RETYPING = "retyping"
    PHONE = "phone"
    PHOTO = "photo"
    PLAYERS = "players"  # a phone's own sheet has nothing to be compared with


STATUSES: dict[str, str] = {
    Status.COUNTS: "Counts",
    Status.PRACTICE: "Practice",
    Status.VOID: "Void",
    Status.STOPPED: "Stopped",
    Status.FINAL: "Final",
    Status.DISPUTED: "Disputed",
}
KEPT_AS: dict[str, str] = {
    Kept.ROUNDS: "Round scores",
    Kept.RUNNING: "Running totals",
    Kept.TOTALS: "Final totals only",
}
METHODS = {
    Method.PAPER: "against the paper",
    Method.RETYPING: "by retyping",
    Method.PHONE: "against a phone's sheet",
    Method.PHOTO: "against its photo",
    Method.PLAYERS: "on the players' word",
}


class Penalty(NamedTuple):
    """Points that an organizer adds to one player's game, or with a minus takes off. They are no round's score."""

    points: int
    reason: str

    @property
    def text(self) -> str:
        change = f"{count(abs(self.points), 'point')} {'added' if self.points > 0 else 'taken off'}"
        return f"{change}: {self.reason}" if self.reason else change


class Seat(NamedTuple):
    player: str
    entries: tuple[Entry, ...]
    paper_total: int | None = None
    penalty: Penalty | None = None

    @property
    def penalty_points(self) -> int:
        return self.penalty.points if self.penalty else 0

    def paper_over(self, total: int) -> int:
        """What the paper's total has over the game's. It may be with the penalty or without, so the nearer is taken."""
        if self.paper_total is None:
            return 0
        return min(self.paper_total - total, self.paper_total + self.penalty_points - total, key=abs)

    @property
    def started(self) -> bool:
        return self.paper_total is not None or any(entry is not None for entry in self.entries)


class Verification(NamedTuple):
    by: str
    at: str
    method: Method = Method.PAPER
    entered_it: bool = False
    played_in_it: bool = False
    misadded: bool = False  # the checker says that the scores are right, and the paper's totals wrong

    @property
    def is_independent(self) -> bool:
        return not (self.entered_it or self.played_in_it)

    @property
    def caveat(self) -> str:
        roles = [role for role, so in (("entered it", self.entered_it), ("played in it", self.played_in_it)) if so]
        return f", who also {' and '.join(roles)}" if roles else ""


class Override(NamedTuple):
    """Accepts an impossible round for as long as it holds the scores in `covers`. Round 0 is the sheet as a whole."""

    round: int
    covers: str
    note: str
    by: str
    at: str


class Ruling(NamedTuple):
    at: str
    by: str
    round: int
    player: str
    text: str


class Correction(NamedTuple):
    """Round 0 is the total on the paper."""

    at: str
    by: str
    round: int
    player: str
    old: str
    new: str


class DashedCell(NamedTuple):
    """A cell that was typed as no points. Its entry is the figure that this makes in the sheet's way of writing."""

    player: str
    round: int


class HoleDeal(NamedTuple):
    """The best scores are kept because solving every deal again would slow the opening of a file."""

    hole: int
    title: str
    deal: str
    best: int
    best_no_wrap: int


class Placement(NamedTuple):
    evening: str  # when its seating was drawn up
    sitting: int
    table: int
    begun: bool = False


class Sheet(NamedTuple):
    id: str
    spec: Game  # `Event` keeps it the same as the game's own record
    number: str
    date: str = ""
    status: Status = Status.COUNTS
    kept: Kept = Kept.ROUNDS
    first_dealer: int = 0
    seats: tuple[Seat, ...] = ()
    entered_by: tuple[str, ...] = ()
    verification: Verification | None = None
    placement: Placement | None = None
    overrides: tuple[Override, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    corrections: tuple[Correction, ...] = ()
    deals: tuple[HoleDeal, ...] = ()
    photos: tuple[str, ...] = ()  # hashes; sorted, as is `submissions`
    submissions: tuple[str, ...] = ()  # those that were accepted into it
    steps_seen: tuple[str, ...] = ()  # how far each of them had got by then
    entered_as: tuple[str, ...] = ()  # players who were on it, until they were merged into others
    dashes: tuple[DashedCell, ...] = ()  # sorted
    kept_known: bool = False  # someone has said how it is written
    dealer_known: bool = False  # someone has said who dealt first

    @property
    def game(self) -> str:
        return self.spec.id

    @property
    def title(self) -> str:
        return f"{self.spec.title} sheet {self.number}"

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def origins(self) -> tuple[str, ...]:
        return *self.submissions, *self.photos

    @property
    def started(self) -> bool:
        return any(seat.started for seat in self.seats)

    @property
    def has_only_totals(self) -> bool:
        """Every player has one, and no round has a score."""
        return len(self.seats) >= self.spec.min_players and all(
            seat.paper_total is not None and set(seat.entries) == {None} for seat in self.seats
        )

    @property
    def has_a_known_dealer(self) -> bool:
        """A seating plan says who deals, and nothing but someone's word makes it any seat but the first."""
        return self.dealer_known or bool(self.placement or self.first_dealer)

    @property
    def content(self) -> tuple[str, frozenset[Seat]]:
        """What a checker vouches for. The order of the columns is no part of it."""
        return self.kept, frozenset(self.seats)

    @property
    def order(self) -> tuple[int, str, tuple[str, str]]:
        return self.spec.position, self.spec.id, number_order(self.number)

    def of_games(self, games: Mapping[str, Game]) -> "Sheet":
        spec = games.get(self.spec.id, self.spec)
        return self if spec == self.spec else self._replace(spec=spec)

    def row_name(self, number: int) -> str:
        return f"{self.spec.unit} {number}" if number else "paper total"

    def empty_seat(self, player: str) -> Seat:
        return Seat(player, (None,) * self.spec.rounds)

    def with_seat(self, index: int, seat: Seat) -> "Sheet":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def round_scores(self, number: int) -> str:
        """What an override of that round covers."""
        if not number:
            return " ".join(sorted(str(seat.paper_total) for seat in self.seats))
        first = max(number - 2, 0) if self.kept is Kept.RUNNING else number - 1
        return " | ".join(sorted(" ".join(map(entry_text, seat.entries[first:number])) for seat in self.seats))

    def override(self, number: int) -> Override | None:
        return next((o for o in self.overrides if o.round == number and o.covers == self.round_scores(number)), None)

    def dealers(self) -> list[int]:
        """The seat that deals each round. The deal passes along the columns, skipping anyone who is away."""
        if not self.seats or not self.spec.variant.has_dealer:
            return []
        dealers, seat = [], self.first_dealer - 1
        for index in range(self.spec.rounds):
            turn = [(seat + step) % len(self.seats) for step in range(1, len(self.seats) + 1)]
            seat = next((each for each in turn if self.seats[each].entries[index] is not Mark.AWAY), turn[0])
            dealers.append(seat)
        return dealers

    def with_players_merged(self, new_ids: dict[str, str]) -> "Sheet":
        """It remembers who they were, in case another laptop shows them to be other people."""
        sheet = self.with_players_renamed(new_ids)
        merged = new_ids.keys() & self.players
        return sheet._replace(entered_as=tuple(sorted({*self.entered_as, *merged}))) if merged else sheet

    def with_players_renamed(self, new_ids: dict[str, str]) -> "Sheet":
        if not (self.rulings or self.corrections) and new_ids.keys().isdisjoint(self.players):
            return self
        return self._replace(
            seats=tuple(seat._replace(player=new_ids.get(seat.player, seat.player)) for seat in self.seats),
            rulings=tuple(r._replace(player=new_ids.get(r.player, r.player)) for r in self.rulings),
            corrections=tuple(c._replace(player=new_ids.get(c.player, c.player)) for c in self.corrections),
            dashes=tuple(sorted(d._replace(player=new_ids.get(d.player, d.player)) for d in self.dashes)),
        )
