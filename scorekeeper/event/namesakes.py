"""Finding the players whom a typed name may mean, and players who may be one person."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.names.matching import Double, Likeness, NameIndex, split_names, stops_inside_first_name
from scorekeeper.event.names.text import name_key, tidy
from scorekeeper.event.records.players import Player


class Candidate(NamedTuple):
    player: Player
    likeness: Likeness


class DoublePlayer(NamedTuple):
    first: Player
    second: Player
    likeness: Likeness


class NameAnswer(NamedTuple):
    """What the organizer has said in choosing a name, and is not asked again."""

    unlike: tuple[str, ...] = ()  # the players whom a new name is not
    short_name: str = ""  # the start of a known name that stands for it


class NameList(NamedTuple):
    fresh: list[str]
    repeated: list[str]  # players already, or on the list twice


class _Roster:
    """What is worth keeping for as long as no player changes."""

    def __init__(self, players: list[Player]) -> None:
        self.players = players
        self.by_display = {player.display: player for player in players}
        self.index = NameIndex(self.by_display)

    @cached_property
    def by_key(self) -> dict[str, list[Player]]:
        found = defaultdict(list)
        for player in self.players:
            for key in {name_key(player.name), name_key(player.display)}:
                found[key].append(player)
        return found

    @cached_property
    def doubles(self) -> list[DoublePlayer]:
        named = self.by_display
        return [DoublePlayer(named[first], named[second], why) for first, second, why in self.index.doubles()]


_recent: list[_Roster] = []  # two, because a job may still be at work on the roster before a change


def _roster(event: Event) -> _Roster:
    for known in tuple(_recent):
        if known.players is event.roster:
            return known
    roster = _Roster(event.roster)
    _recent[:] = [roster, *_recent[:1]]
    return roster


def namesakes(event: Event, name: str) -> list[Player]:
    """Those with this very name, labelled or not."""
    return list(_roster(event).by_key.get(name_key(name), ()))


def candidates(event: Event, name: str) -> list[Candidate]:
    """Everyone whom the name may mean, best first."""
    roster = _roster(event)
    return [Candidate(roster.by_display[match.name], match.likeness) for match in roster.index.like(name)]


def similar_players(event: Event, name: str) -> list[Player]:
    """The namesakes, or failing those the few best candidates."""
    return namesakes(event, name) or [candidate.player for candidate in candidates(event, name)[:5]]


def search_players(event: Event, typed: str) -> list[Player]:
    roster = _roster(event)
    return [roster.by_display[name] for name in roster.index.search(typed)]


def only_completion(event: Event, typed: str) -> Player | None:
    """The player whose first name this is the start of, for as long as it could be short for nobody else."""
    found = search_players(event, typed)
    if len(found) != 1 or not stops_inside_first_name(typed, found[0].display):
        return None
    short_for = {each.player for each in candidates(event, typed) if each.likeness is Likeness.SHORT_FORM}
    return found[0] if short_for <= {found[0]} else None


def people_in(event: Event, text: str) -> list[str]:
    """The names in typed or pasted text. A player's own name is never split."""
    return split_names(text, event.find_player)


def sort_out(event: Event, names: Iterable[str]) -> NameList:
    fresh: dict[str, str] = {}
    repeated = []
    for name in filter(None, map(tidy, names)):
        if name_key(name) in fresh or event.find_player(name):
            repeated.append(name)
        else:
            fresh[name_key(name)] = name
    return NameList(list(fresh.values()), repeated)


def lookalikes(event: Event, fresh: list[str]) -> list[Double]:
    """Likeliest first. The second name of each pair is a fresh one; the first is a player's, or earlier on the list."""
    index, is_fresh = NameIndex([*(player.display for player in event.roster), *fresh]), set(fresh)
    return [double for double in index.doubles() if double.second in is_fresh]


def likely_doubles(event: Event) -> list[DoublePlayer]:
    """Likeliest first. Two who are on one sheet are two people, as are two whom the organizer has told apart."""
    doubles = [pair for pair in _roster(event).doubles if not event.are_distinct(pair.first.id, pair.second.id)]
    if not doubles:
        return []
    sheets: dict[str, set[str]] = {player.id: set() for pair in doubles for player in (pair.first, pair.second)}
    for sheet in event.sheets.values():
        for seat in sheet.seats:
            if seat.player in sheets:
                sheets[seat.player].add(sheet.id)
    return [pair for pair in doubles if sheets[pair.first.id].isdisjoint(sheets[pair.second.id])]
