"""The event as one frozen value."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import BUILT_IN, Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.names.text import THE_ONE, alphabetical, name_key
from scorekeeper.event.records.details import Details
from scorekeeper.event.records.merges import Alias, Conflict
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.records.past import PastEvent
from scorekeeper.event.records.players import TEAMS, Group, Player
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.event.sheets.sources import SavedMapping, Source
from scorekeeper.words import listed, quoted

Record = (
    Details
    | HouseRules
    | Game
    | Group
    | Player
    | Sheet
    | Prize
    | Pair
    | PastEvent
    | Source
    | SavedMapping
    | Alias
    | Conflict
)
# Each is also the name of a field of `Event`, and of a table. Games come before the sheets that depend on them.
KINDS: dict[type, str] = {
    Details: "details",
    HouseRules: "house",
    Game: "games",
    Group: "groups",
    Player: "players",
    Sheet: "sheets",
    Prize: "prizes",
    Pair: "pairs",
    PastEvent: "past",
    Source: "sources",
    SavedMapping: "mappings",
    Alias: "aliases",
    Conflict: "conflicts",
}
SINGLES = ("details", "house")
Key = tuple[str, str]  # kind and id
Changes = dict[Key, Record | None]  # None removes the record

_PLAYER_VIEWS = ("roster", "player_by_name", "_player_by_former_name", "_by_team")


def key_of(record: Record) -> Key:
    return KINDS[type(record)], record.id


@dataclass(frozen=True)
class Event:
    details: Details = field(default_factory=Details)
    house: HouseRules = field(default_factory=HouseRules)
    games: Mapping[str, Game] = field(default_factory=BUILT_IN.copy)
    groups: Mapping[str, Group] = field(default_factory=dict)
    players: Mapping[str, Player] = field(default_factory=dict)
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    prizes: Mapping[str, Prize] = field(default_factory=dict)
    pairs: Mapping[str, Pair] = field(default_factory=dict)
    past: Mapping[str, PastEvent] = field(default_factory=dict)
    sources: Mapping[str, Source] = field(default_factory=dict)
    mappings: Mapping[str, SavedMapping] = field(default_factory=dict)
    aliases: Mapping[str, Alias] = field(default_factory=dict)
    conflicts: Mapping[str, Conflict] = field(default_factory=dict)

    def records(self, kind: str) -> Mapping[str, Record]:
        held = getattr(self, kind)
        records: Mapping[str, Record] = {THE_ONE: held} if kind in SINGLES else held
        return records

    def all_records(self) -> Iterator[Record]:
        return (record for kind in KINDS.values() for record in self.records(kind).values())

    def get(self, key: Key) -> Record | None:
        return self.records(key[0]).get(key[1])

    def having(self, *records: Record) -> "Event":
        return self.changed({key_of(record): record for record in records})

    def changed(self, changes: Changes) -> "Event":
        tables: dict[str, Any] = {kind: dict(self.records(kind)) for kind in {kind for kind, _ in changes}}
        for (kind, record_id), record in changes.items():
            if record is None:
                tables[kind].pop(record_id, None)
            else:
                tables[kind][record_id] = record
        games = tables.get("games", self.games)
        if games != self.games:
            tables["sheets"] = {key: s.of_games(games) for key, s in tables.get("sheets", self.sheets).items()}
        elif "sheets" in tables:
            tables["sheets"] |= {s.id: s.of_games(games) for s in changes.values() if isinstance(s, Sheet)}
        event = replace(self, **{kind: held[THE_ONE] if kind in SINGLES else held for kind, held in tables.items()})
        if "players" not in tables:  # still true, and too slow to work out on every keystroke
            vars(event).update({view: vars(self)[view] for view in _PLAYER_VIEWS if view in vars(self)})
        return event

    @property
    def name(self) -> str:
        return self.details.name

    @property
    def is_final(self) -> bool:
        return self.details.final is not None

    def games_in_order(self) -> list[Game]:
        return sorted(self.games.values(), key=lambda game: game.order)

    def visible_games(self) -> list[Game]:
        return [game for game in self.games_in_order() if not game.hidden]

    def game_named(self, name: str) -> Game:
        for game in self.games_in_order():
            if name_key(name) in (game.id, name_key(game.title), name_key(game.full_title)):
                return game
        titles = listed(game.title for game in self.games_in_order())
        raise RefusedError(f"This event has no game called {quoted(name)}. It has {titles}.")

    def groups_in_order(self) -> list[Group]:
        return _by_name(group for group in self.groups.values() if not group.is_team)

    def teams_in_order(self) -> list[Group]:
        return _by_name(group for group in self.groups.values() if group.is_team)

    @property
    def has_teams(self) -> bool:
        return any(group.is_team for group in self.groups.values())

    def divisions(self) -> dict[str, str]:
        """The standings that each game has besides everyone's, with their names: each group's, and the teams'."""
        return {group.id: group.name for group in self.groups_in_order()} | ({TEAMS: "Teams"} if self.has_teams else {})

    def groups_of(self, player: Player) -> list[Group]:
        return _by_name(self.groups[each] for each in player.groups if each in self.groups)

    def team_of(self, player: Player) -> Group | None:
        return self.groups.get(player.team)

    def members_of(self, team_id: str) -> tuple[Player, ...]:
        return tuple(self._by_team.get(team_id, ()))

    @cached_property
    def _by_team(self) -> dict[str, list[Player]]:
        members = defaultdict(list)
        for player in self.roster:
            if player.team:
                members[player.team].append(player)
        return members

    def find_group(self, name: str, *, is_team: bool = False) -> Group | None:
        alike = (
            each for each in self.groups.values() if (each.is_team, name_key(each.name)) == (is_team, name_key(name))
        )
        return next(iter(_by_name(alike)), None)

    def group_named(self, name: str) -> Group:
        if group := self.find_group(name):
            return group
        names = listed(group.name for group in self.groups_in_order())
        raise RefusedError(f"This event has no group called {quoted(name)}. It has {names or 'no groups'}.")

    @cached_property
    def roster(self) -> list[Player]:
        return sorted(self.players.values(), key=lambda player: alphabetical(player.display))

    @cached_property
    def player_by_name(self) -> dict[str, Player]:
        return {name_key(player.display): player for player in self.players.values()}

    @cached_property
    def _player_by_former_name(self) -> dict[str, Player]:
        """Ann is often renamed because a second Ann has come, so a name that another player answers to is left out."""
        former = {name_key(name): player for player in self.players.values() for name in player.former_names}
        answering: Counter[str] = Counter()
        for player in self.players.values() if former else ():
            answering.update(former.keys() & _names_of(player))
        return {key: player for key, player in former.items() if answering[key] == 1}

    @cached_property
    def accepted(self) -> dict[str, Sheet]:
        """The sheet that each accepted submission went into."""
        return {submission: sheet for sheet in self.sheets.values() for submission in sheet.submissions}

    @cached_property
    def steps_seen(self) -> frozenset[str]:
        return frozenset(step for sheet in self.accepted.values() for step in sheet.steps_seen)

    def find_player(self, name: str) -> Player | None:
        """By their name now, or by one that they had before a rename or a merge."""
        return self.player_by_name.get(name_key(name)) or self._player_by_former_name.get(name_key(name))

    def name_of(self, player_id: str) -> str:
        return self.players[player_id].display if player_id in self.players else "A removed player"

    @cached_property
    def joined(self) -> set[str]:
        """The records that others have been merged into."""
        return {alias.target for alias in self.aliases.values()}

    def are_distinct(self, one: str, other: str) -> bool:
        """Whether the organizer has said that these are two people, or two games."""
        return Pair.of(Relation.DISTINCT, one, other).id in self.pairs

    def sheets_in_order(self) -> list[Sheet]:
        return sorted(self.sheets.values(), key=lambda sheet: sheet.order)

    def plan(self) -> list[Prize]:
        games = {game.id: game.position for game in self.games.values() if game.is_own}
        return sorted(self.prizes.values(), key=lambda prize: (prize.position, games.get(prize.game, 0), prize.id))

    def free_numbers(self, game: str, how_many: int = 1) -> list[str]:
        numbers = (sheet.number for sheet in self.sheets.values() if sheet.game == game)
        highest = max((int(number) for number in numbers if number.isdecimal()), default=0)
        return [str(highest + step) for step in range(1, how_many + 1)]


def _by_name(groups: Iterable[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: (alphabetical(group.name), group.id))


def _names_of(player: Player) -> set[str]:
    return set(map(name_key, (player.name, player.name.partition(" ")[0], *player.former_names)))
