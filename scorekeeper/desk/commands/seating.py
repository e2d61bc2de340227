"""Turning a seating plan into numbered sheets."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.desk.commands.sheets import blank_sheet
from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.seating.evenings import Tables, evening_sheets, is_underway, with_begun_marked
from scorekeeper.event.seating.search import MAX_TABLES
from scorekeeper.event.sheets.sheet import Placement, Sheet, Status
from scorekeeper.words import count, listed


@command
def make_tables(draft: Draft, game: str, tables: Tables, evening: str = "") -> str:
    """A number may be on paper already, so it never goes to other players: a table that changes is voided."""
    if min(tables, default=1) < 1:
        raise RefusedError("Sittings are numbered from 1.")
    spec, tonight = draft.game(game), evening_sheets(with_begun_marked(draft.event, draft.inbox.values()), evening)
    evening = evening or draft.now
    spare = {sheet.id: sheet for sheets in tonight.values() for sheet in sheets if not is_underway(sheet)}
    unchanged = {
        (s.placement.sitting, frozenset(s.players)): s for s in spare.values() if s.placement and s.game == game
    }
    wanted = sum(bool(players) for groups in tables.values() for players in groups)
    numbers = iter(draft.event.free_numbers(game, wanted))
    for sitting, groups in tables.items():
        _check_sitting(spec, groups, [sheet for sheet in tonight.get(sitting, ()) if is_underway(sheet)])
        for table, players in enumerate(groups, 1):
            if players:
                sheet = unchanged.get((sitting, frozenset(players))) or blank_sheet(draft, game, next(numbers), players)
                draft.put(sheet._replace(date=date.today().isoformat(), placement=Placement(evening, sitting, table)))
                spare.pop(sheet.id, None)
    draft.put(*(sheet._replace(status=Status.VOID) for sheet in spare.values()))
    draft.description = f"{'Reseated' if tonight else 'Seated'} {count(wanted, 'table')} for {spec.title}"
    if spare:
        draft.description += f". Throw away the old sheets numbered {listed(sheet.number for sheet in spare.values())}"
    return evening


def _check_sitting(spec: Game, groups: Sequence[Sequence[str]], begun: Sequence[Sheet]) -> None:
    seated = [player for players in groups for player in players]
    if len(set(seated)) < len(seated):
        raise RefusedError("A player is at two tables of one sitting. Seat them again.")
    for players in filter(None, groups):
        if not spec.min_players <= len(players) <= spec.variant.most_at_a_table:
            raise RefusedError(f"A table of {len(players)} cannot play {spec.title}. Move someone.")
    in_use = {table for table, players in enumerate(groups, 1) if players}
    for sheet in begun:
        if set(sheet.players).intersection(seated) or (sheet.placement and sheet.placement.table in in_use):
            raise RefusedError("A table has begun since this plan was made. Press “Discard”, and seat them again.")


@command
def fix_to_table(draft: Draft, player_id: str, table: int) -> None:
    """Table 0 lets them sit anywhere."""
    if not 0 <= table <= MAX_TABLES:
        raise RefusedError(f"Tables are numbered from 1 to {MAX_TABLES}.")
    player = draft.player(player_id)
    draft.put(player._replace(table=table))
    draft.description = f"Seat {player.display} {f'at table {table}' if table else 'anywhere'}"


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
