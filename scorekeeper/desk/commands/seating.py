"""Turning a seating plan into numbered sheets."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.desk.commands.sheets import blank_sheet
from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.event import key_of
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.records import Pair, Relation
from scorekeeper.event.model.sheet import Placement, Status
from scorekeeper.event.seating.evenings import Tables, evening_sheets, free_tables, is_underway
from scorekeeper.words import count, listed


@command
def make_tables(draft: Draft, game: str, tables: Tables, evening: str = "") -> str:
    """A number may be on paper already, so it never goes to other players: a table that changes is voided."""
    spec = draft.game(game)
    tonight = evening_sheets(draft.event, evening)
    evening = evening or draft.now
    spare = [sheet for sheets in tonight.values() for sheet in sheets if not is_underway(sheet)]
    draft.put(*(sheet._replace(status=Status.VOID) for sheet in spare))
    unchanged = {(s.placement.sitting, frozenset(s.players)): s for s in spare if s.placement and s.game == game}
    wanted = sum(map(len, tables.values()))
    numbers = iter(draft.event.free_numbers(game, wanted))
    for sitting, groups in tables.items():
        begun = [sheet for sheet in tonight.get(sitting, ()) if is_underway(sheet)]
        for table, players in zip(free_tables(begun, len(groups)), groups, strict=True):
            _check_table(spec, players, {player for sheet in begun for player in sheet.players})
            sheet = unchanged.get((sitting, frozenset(players))) or blank_sheet(draft, game, next(numbers), players)
            draft.put(sheet._replace(date=date.today().isoformat(), placement=Placement(evening, sitting, table)))
    draft.description = f"{'Reseated' if tonight else 'Seated'} {count(wanted, 'table')} for {spec.title}"
    if voided := [
        sheet.number for sheet in spare if draft.changes[key_of(sheet)] == sheet._replace(status=Status.VOID)
    ]:
        draft.description += f". Throw away the old sheets numbered {listed(voided)}"
    return evening


def _check_table(spec: Game, players: Sequence[str], busy: set[str]) -> None:
    if not spec.min_players <= len(players) <= spec.variant.most_at_a_table:
        raise RefusedError(f"A table of {len(players)} cannot play {spec.title}. Move someone.")
    if busy.intersection(players):
        raise RefusedError("A table has begun since this plan was made. Seat them again.")


@command
def mark_begun(draft: Draft, sheet_ids: Sequence[str], begun: bool) -> None:
    for sheet in map(draft.sheet, sheet_ids):
        if sheet.placement:
            draft.put(sheet._replace(placement=sheet.placement._replace(begun=begun)))
    draft.description = f"Marked {count(len(sheet_ids), 'table')} as {'begun' if begun else 'not begun'}"


@command
def set_pair(draft: Draft, one: str, other: str, wish: str) -> None:
    """`wish` is `together`, `apart`, or empty to forget the pair."""
    if one == other:
        raise RefusedError("Choose two different players.")
    names = f"{draft.player(one).display} and {draft.player(other).display}"
    if wish not in (Relation.TOGETHER, Relation.APART, ""):
        raise RefusedError("A pair is kept together or apart.")
    (draft.put if wish else draft.remove)(Pair.of(Relation(wish or Relation.APART), one, other))
    draft.description = f"Keep {names} {wish}" if wish else f"Seat {names} anywhere"
