"""The event as one frozen value, and the records that it is made of."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from scorekeeper.event.model.house_rules import RULES, HouseRules
from scorekeeper.event.model.limits import MAX_LABEL
from scorekeeper.event.model.names import alphabetical, clean_text, name_key, split_label, tidy
from scorekeeper.event.model.sheet import Sheet


def new_id() -> str:
    """Random, so that two laptops never make the same one."""
    return os.urandom(8).hex()


class Player(NamedTuple):
    id: str
    name: str
    label: str = ""  # tells namesakes apart
    withdrawn: bool = False
    playoffs: tuple[tuple[str, int, int], ...] = ()  # a game, which of its play-offs, and the position in it

    def named(self, name: str, label: str = "") -> "Player":
        name, label = (name.strip().removesuffix(f" ({label})"), label) if tidy(label) else split_label(name)
        return self._replace(
            name=clean_text(name, "A name"), label=clean_text(label, "A label", MAX_LABEL, required=False)
        )

    @property
    def display(self) -> str:
        return f"{self.name} ({self.label})" if self.label else self.name


class Prize(NamedTuple):
    id: str
    position: int  # in the plan, best first
    kind: str
    game: str = ""
    place: int = 0
    title: str = ""  # empty for the usual title of its kind
    thing: str = ""
    cents: int = 0
    chosen: tuple[str, ...] = ()
    reason: str = ""

    def with_players_renamed(self, new_ids: dict[str, str]) -> "Prize":
        return self._replace(chosen=tuple(dict.fromkeys(new_ids.get(each, each) for each in self.chosen)))


class Setting(NamedTuple):
    id: str
    value: Any


class Alias(NamedTuple):
    """A player or sheet that turned out to be the same as `target`. Later merges follow it."""

    id: str
    target: str


class Conflict(NamedTuple):
    """Two laptops disagree about one part of a record. The record holds one value, and these are the others."""

    id: str
    kind: str
    record: str
    part: str
    others: tuple[Any, ...]


Record = Setting | Player | Sheet | Prize | Alias | Conflict
KINDS: dict[type, str] = {
    Setting: "settings",
    Player: "players",
    Sheet: "sheets",
    Prize: "prizes",
    Alias: "aliases",
    Conflict: "conflicts",
}
Key = tuple[str, str]  # kind and id
Changes = dict[Key, Record | None]  # None removes the record


def key_of(record: Record) -> Key:
    return KINDS[type(record)], record.id


@dataclass(frozen=True)
class Event:
    settings: Mapping[str, Setting] = field(default_factory=dict)
    players: Mapping[str, Player] = field(default_factory=dict)
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    prizes: Mapping[str, Prize] = field(default_factory=dict)
    aliases: Mapping[str, Alias] = field(default_factory=dict)
    conflicts: Mapping[str, Conflict] = field(default_factory=dict)

    def records(self, kind: str) -> Mapping[str, Record]:
        records: Mapping[str, Record] = getattr(self, kind)
        return records

    def get(self, key: Key) -> Record | None:
        return self.records(key[0]).get(key[1])

    def changed(self, changes: Changes) -> "Event":
        tables: dict[str, Any] = {kind: dict(self.records(kind)) for kind in {kind for kind, _ in changes}}
        for (kind, record_id), record in changes.items():
            if record is None:
                tables[kind].pop(record_id, None)
            else:
                tables[kind][record_id] = record
        event = replace(self, **tables)
        for kind, view in (("settings", "house"), ("players", "player_by_name"), ("players", "roster")):
            if kind not in tables and view in vars(self):
                vars(event)[view] = vars(self)[view]  # still true, and too slow to work out on every keystroke
        return event

    def setting(self, key: str, default: Any = None) -> Any:
        return self.settings[key].value if key in self.settings else default

    @property
    def name(self) -> str:
        return str(self.setting("name", ""))

    @property
    def is_final(self) -> bool:
        return "final" in self.settings

    @cached_property
    def house(self) -> HouseRules:
        return HouseRules().with_settings({key: self.settings[key].value for key in RULES if key in self.settings})

    @cached_property
    def roster(self) -> list[Player]:
        return sorted(self.players.values(), key=lambda player: alphabetical(player.display))

    @cached_property
    def player_by_name(self) -> dict[str, Player]:
        return {name_key(player.display): player for player in self.players.values()}

    def find_player(self, name: str) -> Player | None:
        return self.player_by_name.get(name_key(name))

    def name_of(self, player_id: str) -> str:
        return self.players[player_id].display if player_id in self.players else "A removed player"

    def sheets_in_order(self) -> list[Sheet]:
        return sorted(self.sheets.values(), key=lambda sheet: sheet.order)

    def plan(self) -> list[Prize]:
        return sorted(self.prizes.values(), key=lambda prize: (prize.position, prize.id))

    def free_numbers(self, game: str, how_many: int = 1) -> list[str]:
        numbers = (sheet.number for sheet in self.sheets.values() if sheet.game == game)
        highest = max((int(number) for number in numbers if number.isdecimal()), default=0)
        return [str(highest + step) for step in range(1, how_many + 1)]
