"""Who plays a game's final."""

from collections.abc import Collection
from datetime import date

from scorekeeper.desk.commands.sheets import blank_sheet
from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.inbox.pending import open_submissions
from scorekeeper.event.review.finals import unsettled_misfits
from scorekeeper.event.seating.evenings import is_underway
from scorekeeper.event.sheets.sheet import Sheet, Status
from scorekeeper.words import count, listed


@command
def set_standing_down(draft: Draft, game: str, player_ids: Collection[str]) -> None:
    """These are all who stand down from the game's final."""
    title, players = draft.game(game).title, [draft.player(each) for each in player_ids]
    for player in draft.event.roster:
        games = {*player.stood_down, game} if player.id in player_ids else {*player.stood_down} - {game}
        if games != {*player.stood_down}:
            draft.put(player._replace(stood_down=tuple(sorted(games))))
    draft.description = f"Standing down from the {title} final: {listed(p.display for p in players) or 'nobody'}"


@command
def seat_final(draft: Draft, game: str, players: Collection[str]) -> Sheet:
    """`players` are those whom the organizer saw, with any pick among the tied. An unused final's sheet is voided."""
    spec, results = draft.game(game), draft.results
    if not draft.event.house.of(spec).final:
        raise RefusedError(f"{spec.title} has no final. Give it one under Event.")
    finalists, earlier = results.finalists(game), results.marked_final(game)
    on_phones = {each.sheet for each in open_submissions(draft.event, draft.inbox)}
    if begun := next((sheet for sheet in earlier if is_underway(sheet) or sheet.id in on_phones), None):
        raise RefusedError(f"The final has begun, on sheet {begun.number}. To play it again, first mark that void.")
    if len(finalists.rows) < 2:
        raise RefusedError("A final needs two players who have a place.")
    if spec.variant.has_wilds and (fault := draft.event.house.of(spec).round(1).table_fault(len(players))):
        raise RefusedError(f"{fault} Change the game's rules under Event.")
    misfits = finalists.misfits(players)
    if misfits and misfits == {row.player.id for row in finalists.tied}:
        raise RefusedError(f"Pick {count(finalists.seats_left, 'player')} from those who are tied.")
    if misfits:
        raise RefusedError("The standings have just changed. Look at the finalists again.")
    in_order = [row.player.id for row in finalists.rows if row.player.id in players]
    sheet = next((each for each in earlier if {*each.players} == {*players}), None)
    sheet = sheet or blank_sheet(draft, game, draft.event.free_numbers(game)[0], in_order)
    spare = [each for each in earlier if each.id != sheet.id]
    draft.put(*(each._replace(status=Status.VOID) for each in spare))
    draft.put(sheet._replace(status=Status.FINAL, date=date.today().isoformat(), dealer_known=True))
    draft.description = f"Seated the {spec.title} final, on sheet {sheet.number}"
    if spare:
        draft.description += f". Throw away the old sheet {listed(each.number for each in spare)}"
    return draft.sheet(sheet.id)


@command
def let_final_stand(draft: Draft, game: str) -> None:
    """Settles To do's notice that others would have qualified, until a correction moves someone else."""
    for player in map(draft.player, unsettled_misfits(draft.results, game)):
        draft.put(player._replace(final_stands=tuple(sorted({*player.final_stands, game}))))
    draft.description = f"Let the {draft.game(game).title} final stand as it was seated"
