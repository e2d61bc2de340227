"""Which records a merge takes to be one, and what it tells the organizer about that."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from scorekeeper.event.merge import identity
from scorekeeper.event.model.event import Event, Key
from scorekeeper.event.model.records import Alias, Player
from scorekeeper.words import listed

Touched = Mapping[Key, Set[str]]

_NAMES_IN_A_NOTE = 30


class Copy(NamedTuple):
    event: Event
    touched: Touched  # since the other copy last heard from this one


class Aliases(NamedTuple):
    kept: dict[str, Alias]
    found: list[Alias]  # by this merge
    disputed: list[Alias]  # dropped by this merge


def new_ids(aliases: dict[str, Alias], *events: Event) -> dict[str, str]:
    return identity.without_clashes(identity.resolved({a.id: a.target for a in aliases.values()}), *events)


def merge_aliases(mine: Copy, theirs: Copy) -> Aliases:
    """Those that either copy knows and neither has undone or contradicted, with the ones found now."""
    kept, disputed = {}, []
    for alias_id in sorted({*mine.event.aliases, *theirs.event.aliases}):
        sides = [(copy.event.aliases.get(alias_id), ("aliases", alias_id) in copy.touched) for copy in (mine, theirs)]
        undone = any(alias is None and touched for alias, touched in sides)
        if not undone or any(alias and touched for alias, touched in sides):
            alias = min(alias for alias, _ in sides if alias)
            if _contradicts(mine, alias) or _contradicts(theirs, alias):
                disputed.append(alias)
            else:
                kept[alias_id] = alias
    found: list[Alias] = []
    for match in (identity.same_players, identity.same_prizes, identity.same_sheets):
        ids = new_ids(kept, mine.event, theirs.event)
        found += match(identity.with_ids(mine.event, ids), identity.with_ids(theirs.event, ids))
        kept |= {alias.id: alias for alias in found}
    return Aliases(kept, found, disputed)


def _contradicts(copy: Copy, alias: Alias) -> bool:
    """Whether it has edited, as a person of their own, a player whom the other copy merged into someone else."""
    apart = alias.id not in copy.event.aliases and all(each in copy.event.players for each in alias)
    return apart and ("players", alias.id) in copy.touched


def identity_notes(aliases: Aliases, mine: Copy, theirs: Copy, players: Mapping[str, Player]) -> list[str]:
    notes = [
        f"One laptop merged {players[alias.id].display} into {players[alias.target].display}, but the other has "
        "since edited that player, so both are kept. If they are one person, use Merge under Players."
        for alias in aliases.disputed
        if all(each in players for each in alias)
    ]

    def is_news(alias: Alias) -> bool:
        edited_unawares = alias.id not in theirs.event.aliases and any(("players", p) in theirs.touched for p in alias)
        return alias.id not in mine.event.aliases or edited_unawares

    # One that was undone here counts too: the other copy's games may have been joined already.
    news = filter(is_news, (*aliases.kept.values(), *theirs.event.aliases.values()))
    if joined := sorted({players[a.target].display for a in news if a.target in players and a.id not in players}):
        notes.append(
            f"Entered twice, and taken to be one person: {listed(joined[:_NAMES_IN_A_NOTE])}. "
            "If that is two people, use Split under Players."
        )
    return notes
