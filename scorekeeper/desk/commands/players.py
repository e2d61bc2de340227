"""Adding, renaming, withdrawing, merging and splitting players."""

from collections.abc import Collection, Iterable

from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.model import Event, key_of
from scorekeeper.event.names.text import name_key
from scorekeeper.event.namesakes import sort_out
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.records.merges import Alias
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.records.players import Player
from scorekeeper.words import count, listed


def _checked(event: Event, player: Player) -> Player:
    player = player.named(player.name, player.label)
    other = event.player_by_name.get(name_key(player.display))
    if other and other.id != player.id:
        raise RefusedError(
            f"{other.display} is already a player. If this is someone else, add a label to tell them apart."
        )
    return player


def _who(players: Collection[Player]) -> str:
    return listed(player.display for player in players) if len(players) < 5 else count(len(players), "player")


def new_player(draft: Draft, name: str, label: str = "") -> Player:
    player = _checked(draft.event, Player(new_id(), name, label))
    draft.put(player)
    return player


@command
def add_player(draft: Draft, name: str, label: str = "") -> Player:
    player = new_player(draft, name, label)
    draft.description = f"Added {player.display}"
    return player


@command
def add_players(draft: Draft, names: Iterable[str]) -> list[Player]:
    """Skips blank lines and anyone who is already there."""
    event = draft.event
    added = [_checked(event, Player(new_id(), name)) for name in sort_out(event, names).fresh]
    draft.put(*added)
    draft.description = f"Added {_who(added)}"
    return added


@command
def rename_player(draft: Draft, player_id: str, name: str, label: str = "") -> None:
    old = draft.player(player_id)
    new = _checked(draft.event, old._replace(name=name, label=label)).once_called(old.display)
    draft.put(new)
    draft.description = f"Renamed {old.display} to {new.display}"


@command
def set_withdrawn(draft: Draft, player_ids: Iterable[str], withdrawn: bool) -> None:
    players = [draft.player(each)._replace(withdrawn=withdrawn) for each in player_ids]
    draft.put(*players)
    draft.description = f"{'Withdrew' if withdrawn else 'Brought back'} {_who(players)}"


@command
def set_gone_home(draft: Draft, player_ids: Iterable[str], gone_home: bool) -> None:
    """Their scores and places stand, and they are no longer seated."""
    players = [draft.player(each)._replace(gone_home=gone_home) for each in player_ids]
    draft.put(*players)
    draft.description = f"Marked {_who(players)} as {'gone home' if gone_home else 'here again'}"


@command
def set_no_prize(draft: Draft, player_ids: Iterable[str], no_prize: bool) -> None:
    """They keep their places, and their prizes pass down."""
    players = [draft.player(each)._replace(no_prize=no_prize) for each in player_ids]
    draft.put(*players)
    draft.description = f"Marked {_who(players)} as {'taking no prize' if no_prize else 'able to win prizes'}"


def _require_no_dispute(draft: Draft, player: Player) -> None:
    """A version that waits for a decision may still name them."""
    sheets = {sheet.id for sheet in draft.results.sheets_of(player.id)}
    if any(
        conflict.record in sheets or player.id in repr(conflict.others) for conflict in draft.event.conflicts.values()
    ):
        raise RefusedError(
            f"The two laptops disagree about a game of {player.display}'s. First decide that, on the Today page."
        )


@command
def remove_players(draft: Draft, player_ids: Iterable[str]) -> None:
    players = [draft.player(each) for each in player_ids]
    for player in players:
        if sheets := draft.results.sheets_of(player.id):
            raise RefusedError(
                f"{player.display} is on {count(len(sheets), 'sheet')}, so can be withdrawn but not removed."
            )
        _require_no_dispute(draft, player)
    draft.remove(*players)
    draft.description = f"Removed {_who(players)}"


@command
def merge_players(draft: Draft, duplicate_id: str, kept_id: str) -> None:
    duplicate, kept = draft.player(duplicate_id), draft.player(kept_id)
    if duplicate == kept:
        raise RefusedError("Choose two different players.")
    _require_no_dispute(draft, duplicate)
    for sheet in draft.results.sheets_of(duplicate_id):
        if kept_id in sheet.players:
            raise RefusedError(
                f"{duplicate.display} and {kept.display} are both on {sheet.title}, so they are two people."
            )
        draft.put(sheet.with_players_merged({duplicate_id: kept_id}))
    for prize in draft.event.prizes.values():
        draft.put(prize.with_players_renamed({duplicate_id: kept_id}))
    playoffs = {(each.game, each.number): each for each in (*duplicate.playoffs, *kept.playoffs)}
    groups = tuple(sorted({*kept.groups, *duplicate.groups}))
    merged = kept._replace(
        playoffs=tuple(playoffs.values()), groups=groups, no_prize=kept.no_prize or duplicate.no_prize
    )
    merged = merged._replace(short_names=tuple(sorted({*kept.short_names, *duplicate.short_names})))
    merged = merged._replace(stood_down=tuple(sorted({*kept.stood_down, *duplicate.stood_down})))
    teams = list(dict.fromkeys(filter(None, map(draft.event.team_of, (kept, duplicate)))))
    if len(teams) > 1:
        raise RefusedError(
            f"{kept.display} is in the team {teams[0].name}, and {duplicate.display} in {teams[1].name}. "
            "First take one of them out of their team, on the Event page."
        )
    merged = merged._replace(team=teams[0].id if teams else "")
    draft.put(merged.once_called(duplicate.display, *duplicate.former_names))
    for pair in [each for each in draft.event.pairs.values() if duplicate_id in (each.one, each.other)]:
        draft.remove(pair)
        if (moved := pair.with_ids({duplicate_id: kept_id})).one != moved.other and not draft.get(key_of(moved)):
            draft.put(moved)
    draft.put(*(source.with_ids({duplicate_id: kept_id}) for source in draft.event.sources.values()))
    draft.remove(duplicate)
    # The alias alone tells the other laptop, so its own corrections to these sheets do not clash with this.
    draft.touches = {key: [] for key in draft.changes if key != ("players", kept_id)}
    draft.put(Alias(duplicate_id, kept_id))
    draft.description = f"Merged {duplicate.display} into {kept.display}"


@command
def mark_two_people(draft: Draft, one: str, other: str) -> None:
    """So that nobody is asked again, on this laptop or the other."""
    if one == other:
        raise RefusedError("Choose two different players.")
    draft.description = f"Noted that {draft.player(one).display} and {draft.player(other).display} are two people"
    draft.put(Pair.of(Relation.DISTINCT, one, other))


@command
def split_player(draft: Draft, player_id: str, sheet_ids: Collection[str], name: str, label: str = "") -> Player:
    """For one entry that is really two people: those sheets go to a new player."""
    player = draft.player(player_id)
    _require_no_dispute(draft, player)
    moving = [sheet for sheet in draft.results.sheets_of(player_id) if sheet.id in sheet_ids]
    if not moving:
        raise RefusedError("Tick the games that the other person played.")
    other = new_player(draft, name, label)
    draft.put(*(sheet.with_players_renamed({player_id: other.id})._replace(verification=None) for sheet in moving))
    draft.put(Pair.of(Relation.DISTINCT, player_id, other.id))
    draft.description = f"Moved {count(len(moving), 'game')} from {player.display} to {other.display}"
    return other
