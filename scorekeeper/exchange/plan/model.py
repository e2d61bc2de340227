"""What an import would do, and the choices that it leaves to the organizer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Record
from scorekeeper.event.records.pairs import Pair
from scorekeeper.event.records.players import Group, Player
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.event.sheets.sources import Source
from scorekeeper.words import count, listed


class Changed(StrEnum):
    """What to do with a sheet that is here already, but with other scores."""

    ASK = ""
    TAKE = "take"
    KEEP = "keep"
    ADD = "add"


class Choices(NamedTuple):
    """`same_as` maps a name key in the file to a player's id, or to another name key."""

    same_as: Mapping[str, str] = {}
    changed: Changed = Changed.ASK


class Clash(NamedTuple):
    existing: Sheet
    differences: list[str]

    def __str__(self) -> str:
        return f"{self.existing.title}: {'; '.join(self.differences[:4])}."


@dataclass
class ImportPlan:
    new_players: list[Player] = field(default_factory=list)
    known_players: list[Player] = field(default_factory=list)
    changed_players: list[Player] = field(default_factory=list)  # known, but with a new group or another name
    new_sheets: list[Sheet] = field(default_factory=list)
    filled_sheets: list[Sheet] = field(default_factory=list)  # already there, but with blanks that the file fills
    corrected_sheets: list[Sheet] = field(default_factory=list)
    unchanged_sheets: int = 0
    clashes: list[Clash] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    house_rules: dict[str, str] = field(default_factory=dict)
    pairs: list[Pair] = field(default_factory=list)  # sheets that look alike, and are said to be two games
    sources: list[Source] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def sheets(self) -> list[Sheet]:
        return [*self.new_sheets, *self.filled_sheets, *self.corrected_sheets]

    @property
    def records(self) -> list[Record]:
        return [*self.games, *self.groups, *self.new_players, *self.changed_players, *self.sheets, *self.pairs]

    @property
    def adds_something(self) -> bool:
        return bool(self.records or self.house_rules)

    @property
    def summary(self) -> str:
        amounts: tuple[tuple[Sequence[object], str], ...] = (
            (self.new_players, "new player"),
            (self.new_sheets, "new sheet"),
            (self.filled_sheets, "filled-in sheet"),
            (self.corrected_sheets, "corrected sheet"),
            ([game for game in self.games if game.is_own], "game"),
            ([group for group in self.groups if not group.is_team], "group"),
            ([group for group in self.groups if group.is_team], "team"),
            (self.changed_players, "updated player"),
            (() if self.new_sheets else self.pairs, "repeated game"),
        )
        told = [count(len(items), noun) for items, noun in amounts if items] + ["house rules"] * bool(self.house_rules)
        return listed(told) or "nothing new"
