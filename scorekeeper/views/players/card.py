"""What a player's card says about each game."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.records.players import TEAMS, Player
from scorekeeper.event.review.outlook import next_game_needs
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Standing
from scorekeeper.event.sheets.sheet import Sheet, Status
from scorekeeper.views.players.history import last_time
from scorekeeper.views.standings.final import cut_of, cut_remark, needs_to_get_in
from scorekeeper.words import capitalized, ordinal


class Showing(NamedTuple):
    game: Game
    headline: str
    details: str  # places in groups, and last year's
    needs: str
    averages: list[float]  # after each game that is averaged


def status_of(player: Player) -> str:
    return "Withdrawn" if player.withdrawn else "Gone home" if player.gone_home else ""


def tags_of(event: Event, player: Player) -> list[str]:
    groups = (group.name for group in event.groups_of(player))
    team = event.team_of(player)
    tags = status_of(player), "Takes no prize" * player.no_prize, team and f"Team: {team.name}", *groups
    return list(filter(None, tags))


def companions(event: Event, sheet: Sheet, player_id: str) -> list[str]:
    return [event.name_of(other) for other in sheet.players if other != player_id]


def opponents(sheets: Iterable[Sheet], player_id: str) -> Counter[str]:
    """How often they have met each. A void sheet was no meeting."""
    played = (sheet for sheet in sheets if sheet.status is not Status.VOID)
    return Counter(other for sheet in played for other in sheet.players if other != player_id)


def other_places(results: Results, game: Game, player: Player) -> str:
    """In the player's groups, with their team, and last year."""
    rows = ((group, results.standing(game.id, player.id, group.id)) for group in results.event.groups_of(player))
    places = [f"{ordinal(row.place)} in {group.name}" for group, row in rows if row and row.place]
    if player.team and (team := results.standing(game.id, player.team, TEAMS)) and team.place:
        places.append(f"{team.player.name}: {ordinal(team.place)} of the teams")
    return " · ".join(filter(None, (*places, last_time(results.event, game.id, player))))


def _headline(game: Game, row: Standing | None) -> str:
    if row and row.place and row.final:
        return f"{game.title}: {ordinal(row.place)}, {row.final.feat}"
    if row is None or not row.tally.games:
        return f"{game.title}: no games yet"
    return f"{game.title}: {ordinal(row.place) if row.place else 'no place'}, average {row.average}"


def _needs(results: Results, game: Game, row: Standing) -> str:
    if results.final_of(game.id):
        return ""
    if row.place and (cut := cut_of(results, game.id)):
        return needs_to_get_in(results, game, cut, row) or capitalized(cut_remark(cut, game, row))
    return next_game_needs(results, game.id, row)


def showing_in(results: Results, game: Game, player: Player) -> Showing:
    row = results.standing(game.id, player.id)
    totals = [each.total for each in row.tally.counted] if row else []
    still_playing = totals and not results.event.is_final and not player.gone_home
    return Showing(
        game,
        _headline(game, row),
        other_places(results, game, player),
        _needs(results, game, row) if row and still_playing else "",
        [so_far / games for games, so_far in enumerate(accumulate(totals), 1)],
    )
