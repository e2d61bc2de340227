"""Comparing what files hold with the event."""

from collections.abc import Sequence
from itertools import groupby

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.records.players import Group, Player
from scorekeeper.exchange.mapping.found import Found
from scorekeeper.exchange.plan.model import Choices, ImportPlan
from scorekeeper.exchange.plan.sheets import SheetPlanner
from scorekeeper.exchange.plan.versions import Earlier, earlier_version
from scorekeeper.progress import Progress, unwatched
from scorekeeper.words import few_of


def plan_import(event: Event, found: Found, choices: Choices, progress: Progress = unwatched) -> ImportPlan:
    plan = ImportPlan()
    files = [(file, list(sheets)) for file, sheets in groupby(found.sheets, key=lambda each: each.spot.grid.file)]
    versions = [earlier_version(event, sheets, file) for file, sheets in files]
    ids = _plan_players(plan, event, found, choices, versions)
    planner = SheetPlanner(plan, event, found, choices.changed, ids)
    for (file, sheets), earlier in zip(files, versions, strict=True):
        planner.add_file(file, sheets, earlier, progress)
    planner.finish()
    plan.pairs = planner.distinct_pairs()
    fresh = not event.sheets and event.house == HouseRules()
    plan.games = [
        game for game in found.games.values() if game.id not in event.games or (fresh and game != event.games[game.id])
    ]
    if house_rules := event.house.with_settings(found.house_rules).differences(event.house):
        plan.house_rules = house_rules if fresh else {}
        plan.notes += ["The file has other house rules. This event's own are kept."] * (not fresh)
    return plan


def _plan_players(
    plan: ImportPlan, event: Event, found: Found, choices: Choices, versions: Sequence[Earlier]
) -> dict[str, str]:
    """Returns the id for each name key."""
    was = {name: before.column.player for earlier in versions for (_, name), before in earlier.cards.items()}
    players: dict[str, Player] = {}
    ids: dict[str, str] = {}
    groups = {(name_key(group.name), group.is_team): group for group in event.groups.values()}

    def called(name: str, *, is_team: bool = False) -> Group:
        return groups.setdefault((name_key(name), is_team), Group.called(name, event.groups, is_team=is_team))

    for key in sorted(found.players, key=lambda key: choices.same_as.get(key) in found.players):
        named, same = found.players[key], choices.same_as.get(key, "")
        known = players.get(ids.get(same, "")) or event.players.get(same) or event.players.get(was.get(key, ""))
        known = known or event.find_player(named.display)
        if known and named.withdrawn and not known.withdrawn:
            plan.notes.append(f"The file has {known.display} as withdrawn. Here they are not, and that is kept.")
        player = players.get(known.id, known) if known else named._replace(id=new_id(), groups=())
        if same or any(key in earlier.renamed for earlier in versions):
            player = player.once_called(named.display)
            plan.notes.append(f"{named.display} is taken as {player.display}.")
        for name in named.groups:
            player = called(name).with_member(player, True)
        teams = list(found.teams.get(key, {}).values())
        if len(teams) > 1:
            plan.notes.append(f"The file has {player.display} in {few_of(teams)}, so it gives them no team.")
        elif teams:
            old, team = event.team_of(player), called(teams[0], is_team=True)
            player = team.with_member(player, True)
            if old and old != team:
                plan.notes.append(f"{player.display} moves from the team {old.name} to {team.name}.")
        players[player.id] = player._replace(no_prize=player.no_prize or named.no_prize)
        ids[key] = player.id
    plan.new_players = [player for player in players.values() if player.id not in event.players]
    plan.known_players = [player for player in players.values() if player.id in event.players]
    plan.changed_players = [player for player in plan.known_players if player != event.players[player.id]]
    plan.groups = [group for group in groups.values() if group.id not in event.groups]
    return ids
