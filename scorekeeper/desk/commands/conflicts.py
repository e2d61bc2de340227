"""Deciding the conflicts that a merge leaves."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.conflicts import (
    COMBINE,
    KEEP_BOTH,
    cell_conflicts,
    combined,
    conflict_choices,
    conflict_values,
)
from scorekeeper.event.merge.identity import conflict_id
from scorekeeper.event.merge.parts import SEATS, WHOLE, cell_of, changed_parts, part_value, parts_of, rebuilt, with_part
from scorekeeper.event.model import Event, Record, key_of
from scorekeeper.event.records.merges import Conflict
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.words import count

_EACH_GAMES_OWN = ("status", "date")


@command
def decide_conflicts(draft: Draft, choices: Sequence[tuple[Conflict, Any]]) -> None:
    before = draft.event
    for conflict, value in choices:
        if before.conflicts.get(conflict.id) != conflict or value not in conflict_choices(before, conflict):
            raise RefusedError("This has changed since it was shown. Look at it again.")
    two_games = {each.record for each, value in choices if value == KEEP_BOTH and _is_about_scores(each)}
    for conflict, value in choices:
        if conflict.record not in two_games or not (_is_about_scores(conflict) or conflict.part in _EACH_GAMES_OWN):
            is_both = conflict.part == SEATS and value == COMBINE
            _decide(draft, conflict, combined(conflict_values(before, conflict)) if is_both else value)
    for sheet_id in sorted(two_games):
        _keep_every_game(draft, before, sheet_id)
    draft.description = f"Decided {count(len(choices), 'disagreement')} between the laptops"


def _is_about_scores(conflict: Conflict) -> bool:
    return conflict.kind == "sheets" and (conflict.part == SEATS or cell_of(conflict.part) is not None)


def _settle(draft: Draft, conflict: Conflict) -> Record | None:
    """Closes it, and returns its record as decided so far."""
    key = conflict.kind, conflict.record
    draft.remove(conflict)
    # Keeping this file's value is a decision too, and the other laptop must hear of it.
    draft.touches.setdefault(key, []).append(conflict.part)
    return draft.get(key)


def _decide(draft: Draft, conflict: Conflict, value: Any) -> None:
    record = _settle(draft, conflict)
    if record is None or (conflict.part == WHOLE and value is not None):
        return
    if conflict.part == WHOLE:
        if conflict.kind == "players" and draft.results.sheets_of(conflict.record):
            raise RefusedError(f"{draft.event.name_of(conflict.record)} is on a sheet, so cannot be removed.")
        draft.put(*(player._replace(team="") for player in draft.event.members_of(conflict.record)))
        draft.remove(record)
        return
    decided = rebuilt(record, with_part(parts_of(record), conflict.part, value))
    if isinstance(decided, Sheet) and isinstance(record, Sheet):
        _require_players(draft, decided)
        decided = decided._replace(verification=decided.verification if decided.content == record.content else None)
    draft.put(decided)


def _require_players(draft: Draft, sheet: Sheet) -> None:
    for player in sheet.players:
        draft.player(player)


def _versions(draft: Draft, before: Event, sheet: Sheet) -> list[Any]:
    """Each laptop's columns. Closes the conflicts that held them."""
    if whole := before.conflicts.get(conflict_id("sheets", sheet.id, SEATS)):
        _settle(draft, whole)
        return conflict_values(before, whole)
    here = there = parts_of(sheet)
    for conflict in cell_conflicts(before, sheet.id):
        _settle(draft, conflict)
        there = with_part(there, conflict.part, conflict.others[0])
    draft.touches[key_of(sheet)].append(SEATS)
    return [part_value(here, SEATS), part_value(there, SEATS)]


def _keep_every_game(draft: Draft, before: Event, sheet_id: str) -> None:
    """The ids and their order come from the scores, so two laptops that both choose this make the same sheets."""
    if not isinstance(sheet := draft.get(("sheets", sheet_id)), Sheet):
        return
    versions = _versions(draft, before, sheet)
    here = there = parts_of(sheet._replace(verification=None))
    for part in _EACH_GAMES_OWN:
        if dispute := draft.event.conflicts.get(conflict_id("sheets", sheet.id, part)):
            _settle(draft, dispute)
            there = with_part(there, part, dispute.others[0])
    games = []
    for index, seats in enumerate(versions):
        game_id = sha256(repr((sheet.id, sorted(seats))).encode()).hexdigest()[: len(sheet.id)]
        game = rebuilt(sheet._replace(id=game_id), with_part(there if index else here, SEATS, seats))
        _require_players(draft, game)
        games.append(game)
    everyone = {player for game in games for player in game.players}
    first, *others = (_without_notes_on(everyone - set(game.players), game) for game in sorted(games))
    draft.put(first._replace(id=sheet.id))
    draft.touches[key_of(sheet)] += changed_parts(sheet, first)
    numbers = draft.event.free_numbers(sheet.game, len(others))
    for number, game in zip(numbers, others, strict=True):
        if game.id not in draft.event.sheets:
            draft.put(game._replace(number=number, placement=None), Pair.of(Relation.DISTINCT, sheet.id, game.id))


def _without_notes_on(players: set[str], sheet: Sheet) -> Sheet:
    return sheet._replace(
        rulings=tuple(each for each in sheet.rulings if each.player not in players),
        corrections=tuple(each for each in sheet.corrections if each.player not in players),
    )
