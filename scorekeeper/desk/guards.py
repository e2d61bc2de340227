"""What no command may do, whatever it was given."""

from collections import Counter
from collections.abc import Callable, Collection
from enum import StrEnum
from typing import TypeVar

from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.limits import MAX_GAMES, MAX_GROUPS, MAX_PLAYERS, MAX_SHEETS, MAX_TEAMS
from scorekeeper.event.merge.parts import SEATS, is_seat_part
from scorekeeper.event.model import Changes, Event, Key, Record
from scorekeeper.event.records.merges import Conflict
from scorekeeper.event.records.players import Group
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.words import listed, quoted

LOCKED = "The results are final, so the event is locked. Reopen it to change anything."
DECIDE_FIRST = "The two laptops disagree about this sheet. First decide that, on the Today page."
_LIMITS = {"players": MAX_PLAYERS, "sheets": MAX_SHEETS, "games": MAX_GAMES, "groups": MAX_GROUPS, "teams": MAX_TEAMS}

Lookup = Callable[[Key], Record | None]
E = TypeVar("E", bound=StrEnum)


def one_of(choices: type[E], given: str) -> E:
    if given not in list(choices):
        raise RefusedError(f"{quoted(str(given))} should be {listed(choices, 'or')}.")
    return choices(given)


def require_round(sheet: Sheet, number: int, *, or_total: bool = False) -> None:
    """Round 0 is the total, or the sheet as a whole."""
    if not (0 if or_total else 1) <= number <= sheet.spec.rounds:
        raise RefusedError(f"{sheet.title} has no {sheet.spec.unit} {number}.")


def require_sound(before: Event, changes: Changes, after: Lookup, deliberate: Collection[Key]) -> None:
    """`deliberate` are the records whose conflicts the command has seen to itself."""
    growth: Counter[str] = Counter()
    for key, new in changes.items():
        old = before.get(key)
        is_team = any(isinstance(each, Group) and each.is_team for each in (old, new))
        growth["teams" if is_team else key[0]] += (new is not None) - (old is not None)
        if isinstance(new, Sheet):
            _require_whole(new, after)
        elif isinstance(old, Game) and (not isinstance(new, Game) or new.rounds != old.rounds):
            _require_unused(old, before, after)
    for kind, limit in _LIMITS.items():
        if growth[kind] > 0 and _how_many(before, kind) + growth[kind] > limit:
            raise RefusedError(f"An event can have at most {limit:,} {kind}.")
    for conflict in before.conflicts.values():
        key = conflict.kind, conflict.record
        if key in changes and key not in deliberate and _undermines(conflict, before.get(key), changes[key]):
            raise RefusedError(DECIDE_FIRST)


def _how_many(event: Event, kind: str) -> int:
    if kind in ("groups", "teams"):
        return sum(group.is_team == (kind == "teams") for group in event.groups.values())
    return len(event.records(kind))


def _require_whole(sheet: Sheet, after: Lookup) -> None:
    """A file with any of these faults would not open again."""
    game, players = after(("games", sheet.game)), sheet.players
    if not isinstance(game, Game):
        raise RefusedError(f"{sheet.spec.title} is no longer a game of this event.")
    if any(len(seat.entries) != game.rounds for seat in sheet.seats):
        raise RefusedError(f"{sheet.title} must have {game.rounds} scores for each player.")
    if len(set(players)) < len(players):
        raise RefusedError(f"{sheet.title} names one player twice.")
    if any(after(("players", player)) is None for player in players):
        raise RefusedError(f"A player on {sheet.title} is no longer in the event.")


def _require_unused(game: Game, before: Event, after: Lookup) -> None:
    if not game.is_own or any(s.game == game.id and after(("sheets", s.id)) for s in before.sheets.values()):
        raise RefusedError(f"{game.title} can be hidden, but not removed or given another number of rounds.")


def _undermines(conflict: Conflict, before: Record | None, after: Record | None) -> bool:
    """Whether the versions kept for a decision would no longer fit the sheet."""
    if not isinstance(before, Sheet) or not isinstance(after, Sheet):
        return False
    if conflict.part == SEATS:
        return before.content != after.content
    return is_seat_part(conflict.part) and (before.kept != after.kept or not set(before.players) <= set(after.players))
