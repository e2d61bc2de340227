"""Reading, writing and comparing the cells of a sheet."""

from collections.abc import Iterable, Sequence

from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.event.names.text import name_key
from scorekeeper.event.records.players import Player
from scorekeeper.event.sheets.entries import Entry, Mark, parse_entry, parse_total
from scorekeeper.event.sheets.sheet import Kept, Sheet
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.words import count


def seat_of(sheet: Sheet, player_id: str) -> int:
    """Commands name players and not columns, which another window may have moved."""
    if player_id not in sheet.players:
        raise RefusedError(f"That player is no longer on {sheet.title}.")
    return sheet.players.index(player_id)


def already_seated(name: str) -> str:
    return f"{name} is already on this sheet."


def require_new_to_sheet(name: str, others: Iterable[str], key: str = "") -> None:
    """`others` are the names in the other columns, or their ids if `key` is this player's."""
    if name_key(key or name) in map(name_key, others):
        raise RefusedError(already_seated(name))


def with_player(sheet: Sheet, player: Player, replacing: str = "") -> Sheet:
    """In a new column, or at the head of another player's."""
    require_new_to_sheet(player.display, sheet.players, player.id)
    if replacing:
        seat_of(sheet, replacing)
        return sheet.with_players_renamed({replacing: player.id})
    if len(sheet.seats) >= MAX_COLUMNS:
        raise RefusedError(f"A sheet has room for {MAX_COLUMNS} people.")
    return sheet._replace(seats=(*sheet.seats, sheet.empty_seat(player.id)))


Cell = tuple[str, int]  # a player, and a round; round 0 is the total on the paper


def cell_entry(sheet: Sheet, cell: Cell) -> Entry:
    if not 0 <= cell[1] <= sheet.spec.rounds:
        raise RefusedError(f"A sheet has {count(sheet.spec.rounds, sheet.spec.unit)}.")
    seat = sheet.seats[seat_of(sheet, cell[0])]
    return seat.entries[cell[1] - 1] if cell[1] else seat.paper_total


def read_cell(sheet: Sheet, cell: Cell, text: str) -> Entry:
    return parse_entry(text, sheet.spec) if cell[1] else parse_total(text)


def with_entry(sheet: Sheet, cell: Cell, entry: Entry) -> Sheet:
    index, number = seat_of(sheet, cell[0]), cell[1]
    seat = sheet.seats[index]
    if not number:
        return sheet.with_seat(index, seat._replace(paper_total=entry if isinstance(entry, int) else None))
    return sheet.with_seat(index, seat._replace(entries=(*seat.entries[: number - 1], entry, *seat.entries[number:])))


def running_totals(entries: Sequence[Entry], rules: GameRules) -> tuple[int | None, ...]:
    """The total after each round. Cards add to the one before, so a gap leaves it unknown until the next number."""
    totals: list[int | None] = []
    total: int | None = 0
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, int):
            total = entry
        elif isinstance(entry, Hand) and total is not None:
            total += rules.round(number).hand_points(entry.cards)
        elif entry is not Mark.AWAY:
            total = None
        totals.append(total)
    return tuple(totals)


def cell_name(sheet: Sheet, name: str, number: int) -> str:
    return f"{name}, {sheet.row_name(number)}"


def differing_cells(sheet: Sheet, retyped: Sheet, house: HouseRules) -> list[Cell]:
    """Where a retyped copy differs. Cards and the points that they make are the same score."""

    def score(copy: Sheet, cell: Cell) -> Entry:
        entry = cell_entry(copy, cell)
        return house.of(sheet.spec).round(cell[1]).hand_points(entry.cards) if isinstance(entry, Hand) else entry

    rounds = (0,) if sheet.kept is Kept.TOTALS else range(1, sheet.spec.rounds + 1)
    cells = ((player, number) for number in rounds for player in sheet.players)
    return [cell for cell in cells if score(sheet, cell) != score(retyped, cell)]
