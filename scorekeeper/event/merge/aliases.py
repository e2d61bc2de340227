"""Which records a merge takes to be one, and what it tells the organizer about that."""

from collections import defaultdict
from collections.abc import Mapping, Set
from itertools import combinations
from typing import NamedTuple

from scorekeeper.event.merge import identity
from scorekeeper.event.merge.parts import WHOLE
from scorekeeper.event.model import Event, Key
from scorekeeper.event.names.text import name_key
from scorekeeper.event.namesakes import likely_doubles
from scorekeeper.event.records.merges import Alias
from scorekeeper.event.records.pairs import Relation
from scorekeeper.event.records.players import Player
from scorekeeper.words import listed

Touched = Mapping[Key, Set[str]]

_NAMES_IN_A_NOTE = 30
_NAMING = {WHOLE, "name", "label"}


class Copy(NamedTuple):
    event: Event
    touched: Touched  # since the other copy last heard from this one


class Aliases(NamedTuple):
    kept: dict[str, Alias]
    found: list[Alias]  # by this merge
    disputed: list[Alias]  # dropped by this merge


def new_ids(aliases: Mapping[str, Alias]) -> dict[str, str]:
    return identity.resolved({alias.id: alias.target for alias in aliases.values()})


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
    disputed += _drop_clashing(kept, mine.event, theirs.event)
    joined = {alias.id: alias for alias in _same_players(new_ids(kept), mine, theirs)}
    kept |= joined
    dropped = _drop_clashing(kept, mine.event, theirs.event)
    disputed += [alias for alias in dropped if alias.id not in joined]
    found = [alias for alias in joined.values() if alias not in dropped]
    ids = new_ids(kept)
    events = identity.with_ids(mine.event, ids), identity.with_ids(theirs.event, ids)
    found += identity.same_prizes(*events) + identity.same_sheets(*events)
    return Aliases(kept | {alias.id: alias for alias in found}, found, disputed)


def _drop_clashing(aliases: dict[str, Alias], *events: Event) -> list[Alias]:
    dropped = []
    while clashing := sorted(identity.at_one_table(new_ids(aliases), *events) & aliases.keys()):
        dropped += [aliases.pop(each) for each in clashing]
    return dropped


def _same_players(ids: dict[str, str], *copies: Copy) -> list[Alias]:
    """Those who would have one name after the merge, however each came by it."""
    versions: dict[str, list[tuple[bool, str]]] = defaultdict(list)
    for event, touched in copies:
        for player in event.players.values():
            named_anew = not _NAMING.isdisjoint(touched.get(("players", player.id), ()))
            stands = player.id not in ids or ids[player.id] not in event.players or named_anew
            if stands:
                versions[ids.get(player.id, player.id)].append((named_anew, name_key(player.display)))
    bearers = defaultdict(list)
    for player_id, names in sorted(versions.items()):
        new_names = {name for anew, name in names if anew}
        if len(new_names) < 2:  # a name that is still to be decided is no ground for making two people one
            for name in new_names or {name for _, name in names}:
                bearers[name].append(player_id)
    pairs = sorted({(first, other) for first, *others in bearers.values() for other in others})
    if not pairs:
        return []
    apart = _known_to_be_two(ids, {player for pair in pairs for player in pair}, *copies)
    return [identity.joining(*pair) for pair in pairs if pair not in apart]


def _known_to_be_two(ids: dict[str, str], among: set[str], *copies: Copy) -> set[tuple[str, str]]:
    """The lower id first: those who sat at one table, were told apart, or were namesakes in one copy already."""
    apart: set[tuple[str, str]] = set()
    for event, _ in copies:
        names = defaultdict(list)
        for player in event.players.values():
            names[name_key(player.display)].append(player.id)
        told = ((pair.one, pair.other) for pair in event.pairs.values() if pair.relation is Relation.DISTINCT)
        for group in (*told, *names.values(), *(sheet.players for sheet in event.sheets.values())):
            apart.update(combinations(sorted(among.intersection(ids.get(each, each) for each in group)), 2))
    return apart


def _contradicts(copy: Copy, alias: Alias) -> bool:
    """Whether it has edited, as a person of their own, a player whom the other copy merged into someone else.

    Saying that they are two people counts too.
    """
    apart = alias.id not in copy.event.aliases and all(each in copy.event.players for each in alias)
    return apart and (("players", alias.id) in copy.touched or copy.event.are_distinct(*alias))


def lookalike_notes(before: Event, after: Event) -> list[str]:
    """For names that the merge has brought together, and that may be one person."""
    arrived = after.players.keys() - before.players.keys() - after.joined
    doubles = [d for d in likely_doubles(after) if arrived & {d.first.id, d.second.id}] if arrived else []
    return [
        f"{each.first.display} and {each.second.display} may be one person. Decide that on the Today page."
        for each in doubles[:_NAMES_IN_A_NOTE]
    ]


def identity_notes(aliases: Aliases, mine: Copy, theirs: Copy, players: Mapping[str, Player]) -> list[str]:
    notes = [
        f"One laptop merged {players[alias.id].display} into {players[alias.target].display}, but the other has "
        "since treated them as two people, so both are kept. If they are one person, use Merge under Players."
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
