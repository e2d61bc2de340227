"""Groups of players, such as Juniors, which have their own standings and prizes."""

from collections.abc import Collection

from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.records.players import Group, Player


def _as_member(player: Player, group: Group, member: bool) -> Player:
    others = set(player.groups) - {group.id}
    return player._replace(groups=tuple(sorted(others | {group.id} if member else others)))


@command
def add_group(draft: Draft, name: str) -> Group:
    """If there is a group of that name already, this is it."""
    group = draft.event.find_group(name)
    if group is None:
        group = Group.called(name)
        if group.id in draft.event.groups:  # another group once had this name
            group = group._replace(id=new_id())
        draft.put(group)
    draft.description = f"Added the group {group.name}"
    return group


@command
def set_members(draft: Draft, group_id: str, player_ids: Collection[str], member: bool = True) -> None:
    """Puts these players into the group, or takes them out. Its other members stay."""
    group = draft.group(group_id)
    draft.put(*(_as_member(draft.player(each), group, member) for each in player_ids))
    draft.description = f"Changed who is in {group.name}"


@command
def save_group(draft: Draft, group_id: str, name: str, members: Collection[str]) -> Group:
    """Gives a group this name and exactly these members. With no id, it is a new one."""
    other = draft.event.find_group(name)
    if other and other.id != group_id:
        raise RefusedError(f"There is already a group called {other.name}.")
    group = draft.group(group_id)._replace(name=Group.called(name).name) if group_id else add_group(draft, name)
    wanted = {draft.player(each).id for each in members}
    moved = [p for p in draft.event.players.values() if (p.id in wanted) != (group.id in p.groups)]
    draft.put(group, *(_as_member(player, group, player.id in wanted) for player in moved))
    draft.description = f"{'Changed' if group_id else 'Added'} the group {group.name}"
    return group


@command
def remove_group(draft: Draft, group_id: str) -> None:
    """Its prizes go with it. Its players stay in the event."""
    event, group = draft.event, draft.group(group_id)
    draft.put(*(_as_member(player, group, False) for player in event.players.values() if group_id in player.groups))
    draft.remove(group, *(prize for prize in event.prizes.values() if prize.group == group_id))
    draft.description = f"Removed the group {group.name}"
