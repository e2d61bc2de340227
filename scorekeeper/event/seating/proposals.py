"""Proposing an evening's tables from who is here and who has played whom."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, count
from typing import NamedTuple

from scorekeeper import words
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.records.pairs import Relation
from scorekeeper.event.seating.evenings import Tables, can_be_seated, evening_sheets, is_underway, pairs
from scorekeeper.event.seating.measure import SeatingRequest, count_meetings, table_count
from scorekeeper.event.seating.mending import Mending, Room
from scorekeeper.event.seating.search import check_seating_size, plan_seating
from scorekeeper.event.sheets.sheet import Sheet, Status

_MOST_CHANGES = 24  # with more comings and goings than this, a sitting is seated afresh


class Wishes(NamedTuple):
    game: str
    present: Sequence[str]
    table_size: int
    sittings: int
    seed: int = 0
    evening: str = ""  # an evening to reseat, or empty for a new one
    teammates_apart: bool = False


def propose_tables(event: Event, wishes: Wishes, keep: Tables | None = None) -> Tables:
    """Seats everyone present who is not at a table that has begun, changing as few of `keep` as it can."""
    game, tonight = event.games[wishes.game], evening_sheets(event, wishes.evening)
    present = [each for each in wishes.present if each in event.players and can_be_seated(event.players[each])]
    check_seating_size(len(present), wishes.table_size, wishes.sittings)
    begun = {sitting: list(filter(is_underway, sheets)) for sitting, sheets in tonight.items()}
    pools = _pools(game, wishes, present, begun)
    # Leavers get numbers too, so that the tables they leave can be told from those that are whole.
    people = list(dict.fromkeys([*present, *(p for tables in (keep or {}).values() for t in tables for p in t)]))
    number = {player: index for index, player in enumerate(people)}
    fixed = {number[each]: event.players[each].table for each in present if event.players[each].table}
    replaced = {sheet.id for sheets in tonight.values() for sheet in sheets if not is_underway(sheet)}
    request = _request(event, wishes, {player: number[player] for player in present}, replaced, fixed)

    rooms = {
        sitting: {at: [number[player] for player in table] for at, table in enumerate(tables, 1) if table}
        for sitting, tables in (keep or {}).items()
        if sitting in pools
    }
    rooms = {sitting: room for sitting, room in rooms.items() if _is_worth_mending(room, pools[sitting])}
    met = Counter(request.met) + count_meetings(table for room in rooms.values() for table in room.values())
    for sitting, old in rooms.items():
        met.subtract(count_meetings(old.values()))
        rooms[sitting] = Mending(replace(request, pools=[pools[sitting]], met=met), old, fixed).tables(game.min_players)
        met.update(count_meetings(rooms[sitting].values()))
    if afresh := [sitting for sitting in pools if sitting not in rooms]:
        plan = plan_seating(replace(request, pools=[pools[sitting] for sitting in afresh], met=met))
        rooms |= {sitting: dict(zip(count(-1, -1), tables)) for sitting, tables in zip(afresh, plan, strict=True)}
    return {
        sitting: [[people[each] for each in table] for table in _numbered(room, fixed, begun.get(sitting, ()))]
        for sitting, room in sorted(rooms.items())
    }


def _pools(
    game: Game, wishes: Wishes, present: Sequence[str], begun: Mapping[int, list[Sheet]]
) -> dict[int, list[int]]:
    pools = {}
    for sitting in range(1, wishes.sittings + 1):
        busy = {player for sheet in begun.get(sitting, ()) for player in sheet.players}
        pool = [index for index, player in enumerate(present) if player not in busy]
        if len(pool) < game.min_players:
            continue
        if len(pool) // table_count(len(pool), wishes.table_size) < game.min_players:
            raise RefusedError(
                f"{words.count(len(pool), 'player')} at tables of two would leave one alone. Allow tables of three."
            )
        pools[sitting] = pool
    if not pools:
        raise RefusedError("There are not enough free players to make a table.")
    return pools


def _request(
    event: Event, wishes: Wishes, number: Mapping[str, int], replaced: set[str], fixed: Mapping[int, int]
) -> SeatingRequest:
    """All but the pools. To the search, a fixed table is only a wish about who shares it."""
    history = [s for s in event.sheets.values() if s.status is not Status.VOID and s.id not in replaced]
    of_this_game = [sheet for sheet in history if sheet.game == wishes.game and sheet.seats]
    dealt = [sheet for sheet in of_this_game if sheet.has_a_known_dealer]
    largest = min(wishes.table_size, max((len(sheet.seats) for sheet in of_this_game), default=0))

    def here(players: Iterable[str]) -> list[int]:
        return sorted(number[player] for player in players if player in number)

    together, apart = (
        {pair for wished in pairs(event, relation) for pair in combinations(here(wished), 2)}
        for relation in (Relation.TOGETHER, Relation.APART)
    )
    for a, b in combinations(sorted(fixed), 2):
        (together if fixed[a] == fixed[b] else apart).add((a, b))
        (apart if fixed[a] == fixed[b] else together).discard((a, b))
    teams = (here(each.id for each in event.members_of(team.id)) for team in event.teams_in_order())
    return SeatingRequest(
        pools=(),
        table_size=wishes.table_size,
        seed=wishes.seed,
        met=count_meetings(here(sheet.players) for sheet in history),
        small_tables=Counter(each for s in of_this_game if len(s.seats) < largest for each in here(s.players)),
        together=sorted(together),
        apart=sorted(apart),
        teammates=[pair for team in teams for pair in combinations(team, 2)] if wishes.teammates_apart else [],
        first_deals=Counter(each for s in dealt for each in here(s.players[s.first_dealer :][:1])),
    )


def _is_worth_mending(room: Room, pool: Sequence[int]) -> bool:
    seated = {player for table in room.values() for player in table}
    return bool(seated.intersection(pool)) and len(seated.symmetric_difference(pool)) <= _MOST_CHANGES


def _numbered(room: Room, fixed: Mapping[int, int], begun: Iterable[Sheet]) -> list[list[int]]:
    """A table takes the number of its fixed players, or else the one that it had, or else the lowest free one."""
    taken: Room = {sheet.placement.table: [] for sheet in begun if sheet.placement}
    waiting = dict(room)
    claims = [(fixed[player], old) for old, table in room.items() for player in table if player in fixed]
    for wanted, old in [*sorted(claims, key=lambda claim: claim[0] != claim[1]), *((old, old) for old in room)]:
        if wanted > 0 and wanted not in taken and old in waiting:
            taken[wanted] = waiting.pop(old)
    taken |= dict(zip((number for number in count(1) if number not in taken), waiting.values(), strict=False))
    return [taken.get(number, []) for number in range(1, max(taken) + 1)]


def with_move(tables: Tables, sitting: int, player: str, table: int, other: str = "") -> Tables:
    """`player` swaps seats with `other` at that table, or with no `other` draws up a chair."""
    swap = {player: other, other: player}
    groups = [[moved for each in group if (moved := swap.get(each, each))] for group in tables[sitting]]
    if not other:
        groups[table - 1].append(player)
    return tables | {sitting: groups}
