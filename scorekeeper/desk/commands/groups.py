"""Groups of players, such as Juniors, and teams. Both have their own standings and prizes."""

from collections.abc import Collection, Mapping

from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.names.text import name_key
from scorekeeper.event.records.players import Group
from scorekeeper.words import few_of


@command
def set_members(draft: Draft, group_id: str, player_ids: Collection[str], member: bool = True) -> None:
    """Puts these players into the group, or takes them out. Its other members stay."""
    group = draft.group(group_id)
    draft.put(*(group.with_member(draft.player(each), member) for each in player_ids))
    draft.description = f"Changed who is in {group.name}"


@command
def save_group(draft: Draft, group_id: str, name: str, members: Collection[str], *, is_team: bool = False) -> Group:
    """Gives a group or a team this name and exactly these members. With no id, it is a new one."""
    event = draft.event
    named = Group.called(name, event.groups, is_team=is_team)
    group = draft.group(group_id)._replace(name=named.name) if group_id else named
    other = event.find_group(name, is_team=group.is_team)
    if other and other.id != group_id:
        raise RefusedError(f"There is already a {other.noun} called {other.name}.")
    wanted = {draft.player(each).id for each in members}
    changed = [player for player in event.roster if (player.id in wanted) != group.has(player)]
    draft.put(group, *(group.with_member(player, player.id in wanted) for player in changed))
    draft.description = f"{'Changed' if group_id else 'Added'} the {group.noun} {group.name}"
    moves = [f"{p.display} from {team.name}" for p in changed if (team := event.team_of(p)) and team.id != group.id]
    if group.is_team and moves:
        draft.description += f", moving {few_of(moves)}"
    return group


def add_couples(draft: Draft, couples: Mapping[str, Collection[str]]) -> None:
    """Takes the players' ids by their team's name. It may be there already, so long as nobody else is in it."""
    event = draft.event
    known = {name_key(team.name): team for team in event.teams_in_order()}
    for name, members in couples.items():
        team = known.setdefault(name_key(name), Group.called(name, event.groups, is_team=True))
        if any(player.id not in members for player in event.members_of(team.id)):
            raise RefusedError(f"There is already a team called {team.name}, with other players.")
        draft.put(team, *(team.with_member(draft.player(each), True) for each in members))


@command
def remove_group(draft: Draft, group_id: str) -> None:
    """A group's prizes go with it. Its players stay in the event."""
    event, group = draft.event, draft.group(group_id)
    draft.put(*(group.with_member(player, False) for player in event.players.values() if group.has(player)))
    draft.remove(group, *(prize for prize in event.prizes.values() if prize.group == group_id))
    draft.description = f"Removed the {group.noun} {group.name}"
