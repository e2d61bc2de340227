"""Events with games of their own, groups, teams, and players who take no prize."""

from scorekeeper.desk.commands import groups
from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.records.players import TEAMS, Group, Player
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Seat, Sheet
from tests.support import player_id, results_of, spread, told_apart

DARTS = Game("darts", "Darts", 1, Wins.HIGH, position=2)
JUNIORS = Group.called("Juniors")


def solo_sheets(game, played):
    """A player's first total is on 1 July, the second on 2 July, and so on."""
    return [
        Sheet(
            f"{game.id}-{name}{day}",
            game,
            f"{name}{day}",
            f"2026-07-{day:02}",
            seats=(Seat(name, (total,) if game.is_own else tuple(spread(total, game.id))),),
        )
        for name, totals in played.items()
        for day, total in enumerate(totals, 1)
    ]


def contest(played, juniors=(), hosts=(), **more):
    """`played` gives each game's totals by player. Hosts take no prize."""
    names = {name for totals in played.values() for name in totals}
    people = [Player(name, name, groups=(JUNIORS.id,) * (name in juniors), no_prize=name in hosts) for name in names]
    sheets = [sheet for game, totals in played.items() for sheet in solo_sheets(game, totals)]
    event = results_of(people=people, **more).event.having(*played, *[JUNIORS] * bool(juniors), *sheets)
    return told_apart(Results(event))


def in_teams(results, teams):
    """`teams` gives the players' ids by the name of their team."""
    event = results.event
    for name, members in teams.items():
        team = Group.called(name, is_team=True)
        event = event.having(team, *(team.with_member(event.players[each], True) for each in members))
    return Results(event)


def team_prize(game, place, **more):
    return Prize(f"{game}-teams-{place}", 0, PrizeKind.PLACE, game, place, group=TEAMS, **more)


def save_team(desk, name, *members):
    known = desk.event.find_group(name, is_team=True)
    ids = [player_id(desk, each) for each in members]
    return groups.save_group(desk, known.id if known else "", name, ids, is_team=True)


def teams_of(desk):
    event = desk.event
    return {team.name: [player.display for player in event.members_of(team.id)] for team in event.teams_in_order()}
