"""An evening's tables. They are ordinary sheets, each marked with its sitting and table."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from scorekeeper.errors import RefusedError
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.records import Relation
from scorekeeper.event.model.sheet import Sheet, Status
from scorekeeper.event.seating.measure import SeatingRequest, table_count
from scorekeeper.event.seating.search import check_seating_size, plan_seating
from scorekeeper.words import count

Tables = dict[int, list[list[str]]]  # a sitting's number -> its tables of player ids


class Wishes(NamedTuple):
    game: str
    present: Sequence[str]
    table_size: int
    sittings: int
    seed: int = 0
    evening: str = ""  # an evening to reseat, or empty for a new one


def latest_evening(event: Event) -> str:
    return max(
        (s.placement.evening for s in event.sheets.values() if s.placement and s.status is not Status.VOID), default=""
    )


def evening_sheets(event: Event, evening: str) -> dict[int, list[Sheet]]:
    """By sitting, in the order of the tables."""
    sittings = defaultdict(list)
    placed = [(s.placement, s.id) for s in event.sheets.values() if s.placement and s.placement.evening == evening]
    for placement, sheet_id in sorted(placed):
        if event.sheets[sheet_id].status is not Status.VOID:
            sittings[placement.sitting].append(event.sheets[sheet_id])
    return dict(sittings)


def is_underway(sheet: Sheet) -> bool:
    """Scores reach the desk only after a game, so the organizer can also say that a table has begun."""
    return sheet.started or bool(sheet.rulings) or bool(sheet.placement and sheet.placement.begun)


def pairs(event: Event, wish: Relation) -> list[tuple[str, str]]:
    wished = sorted((pair.one, pair.other) for pair in event.pairs.values() if pair.relation is wish)
    return [(one, other) for one, other in wished if one in event.players and other in event.players]


def propose_tables(event: Event, wishes: Wishes) -> Tables:
    """Seats everyone present who is not at a table that has begun."""
    check_seating_size(len(wishes.present), wishes.table_size, wishes.sittings)
    fewest = event.games[wishes.game].min_players
    tonight = evening_sheets(event, wishes.evening)
    number = {player: index for index, player in enumerate(wishes.present)}
    pools = {}
    for sitting in range(1, wishes.sittings + 1):
        busy = {player for sheet in tonight.get(sitting, ()) if is_underway(sheet) for player in sheet.players}
        pool = [index for player, index in number.items() if player not in busy]
        if len(pool) < fewest:
            continue
        if len(pool) // table_count(len(pool), wishes.table_size) < fewest:
            raise RefusedError(
                f"{count(len(pool), 'player')} at tables of two would leave one alone. Allow tables of three."
            )
        pools[sitting] = pool
    if not pools:
        raise RefusedError("There are not enough free players to make a table.")

    replaced = {sheet.id for sheets in tonight.values() for sheet in sheets if not is_underway(sheet)}
    history = [s for s in event.sheets.values() if s.status is not Status.VOID and s.id not in replaced]
    met: Counter[tuple[int, int]] = Counter()
    small: Counter[int] = Counter()
    largest = min(wishes.table_size, max((len(s.seats) for s in history if s.game == wishes.game), default=0))
    highest = max(max(pool) for pool in pools.values())
    number = {player: index for player, index in number.items() if index <= highest}
    for sheet in history:
        here = sorted(number[player] for player in sheet.players if player in number)
        met.update(combinations(here, 2))
        if sheet.game == wishes.game and len(sheet.seats) < largest:
            small.update(here)
    together, apart = (
        [
            (min(number[a], number[b]), max(number[a], number[b]))
            for a, b in pairs(event, wish)
            if a in number and b in number
        ]
        for wish in (Relation.TOGETHER, Relation.APART)
    )
    plan = plan_seating(
        SeatingRequest(list(pools.values()), wishes.table_size, wishes.seed, met, small, together, apart)
    )
    return {
        sitting: [[wishes.present[index] for index in table] for table in tables]
        for sitting, tables in zip(pools, plan, strict=True)
    }


def seating_remarks(event: Event, tables: Tables) -> list[str]:
    """What a plan fails to do, whether it was computed or changed by hand."""
    remarks = []
    for sitting, groups in tables.items():
        table_of = {player: index for index, table in enumerate(groups) for player in table}
        if max(map(len, groups)) - min(map(len, groups)) > 1:
            remarks.append(f"In sitting {sitting} the tables differ in size by more than one.")
        remarks += [
            f"In sitting {sitting}, {event.name_of(a)} and {event.name_of(b)} are not kept {wish}."
            for wish in (Relation.TOGETHER, Relation.APART)
            for a, b in pairs(event, wish)
            if a in table_of and b in table_of and (table_of[a] == table_of[b]) != (wish is Relation.TOGETHER)
        ]
    return remarks


def free_tables(sitting: Sequence[Sheet], how_many: int) -> list[int]:
    """The lowest table numbers at which no game has begun."""
    taken = {sheet.placement.table for sheet in sitting if sheet.placement and is_underway(sheet)}
    return [table for table in range(1, how_many + len(taken) + 1) if table not in taken][:how_many]
