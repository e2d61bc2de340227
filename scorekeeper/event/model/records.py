"""The smaller records of an event."""

import os
from enum import StrEnum
from typing import Any, NamedTuple

from scorekeeper.event.model.limits import MAX_LABEL
from scorekeeper.event.model.names import clean_text, id_from, name_key, split_label, tidy


def new_id() -> str:
    """Random, so that two laptops never make the same one."""
    return os.urandom(8).hex()


class Playoff(NamedTuple):
    game: str
    number: int  # tells one play-off from another
    position: int


class Player(NamedTuple):
    id: str
    name: str
    label: str = ""  # tells namesakes apart
    withdrawn: bool = False
    playoffs: tuple[Playoff, ...] = ()
    former_names: tuple[str, ...] = ()  # sorted, as is `groups`
    groups: tuple[str, ...] = ()
    gone_home: bool = False  # still ranked, but no longer seated
    no_prize: bool = False
    table: int = 0  # the table that they always sit at, if any
    short_names: tuple[str, ...] = ()  # starts of their name that the organizer has said mean them; sorted

    def named(self, name: str, label: str = "") -> "Player":
        name, label = (name.strip().removesuffix(f" ({label})"), label) if tidy(label) else split_label(name)
        return self._replace(
            name=clean_text(name, "A name"), label=clean_text(label, "A label", MAX_LABEL, required=False)
        )

    def once_called(self, *names: str) -> "Player":
        others = {name for name in (*self.former_names, *names) if name_key(name) != name_key(self.display)}
        return self._replace(former_names=tuple(sorted(others)))

    @property
    def display(self) -> str:
        return f"{self.name} ({self.label})" if self.label else self.name


class Group(NamedTuple):
    id: str
    name: str

    @classmethod
    def called(cls, name: str) -> "Group":
        """Two laptops that add the same group make the same record."""
        name = clean_text(name, "A group's name", MAX_LABEL)
        return cls(id_from("group", name), name)


class Relation(StrEnum):
    TOGETHER = "together"
    APART = "apart"
    DISTINCT = "distinct"  # two people, or two games, however alike they look


class Pair(NamedTuple):
    """What the organizer has said of two players, or of two sheets."""

    id: str
    relation: Relation
    one: str
    other: str

    @classmethod
    def of(cls, relation: Relation, one: str, other: str) -> "Pair":
        """Together and apart share an id, as a pair can be only one of them."""
        one, other = sorted((one, other))
        return cls(f"{'identity' if relation is Relation.DISTINCT else 'seating'}/{one}/{other}", relation, one, other)

    def with_ids(self, new_ids: dict[str, str]) -> "Pair":
        return Pair.of(self.relation, new_ids.get(self.one, self.one), new_ids.get(self.other, self.other))


class PrizeKind(StrEnum):
    PLACE = "place"
    BEST_GAME = "best_game"
    GAMES_WON = "games_won"
    ROUNDS_WON = "rounds_won"
    HOLES_CLEARED = "holes_cleared"
    GAMES_PLAYED = "games_played"
    MOST_IMPROVED = "most_improved"
    WOODEN_SPOON = "wooden_spoon"
    CHOICE = "choice"
    OVERALL = "overall"


class Prize(NamedTuple):
    id: str
    position: int  # in the plan, best first
    kind: PrizeKind
    game: str = ""
    place: int = 0
    title: str = ""  # empty for the usual title of its kind
    thing: str = ""
    cents: int = 0
    chosen: tuple[str, ...] = ()
    reason: str = ""
    group: str = ""  # only its members can win
    games: tuple[str, ...] = ()  # those that an overall champion is chosen over

    def with_players_renamed(self, new_ids: dict[str, str]) -> "Prize":
        return self._replace(chosen=tuple(dict.fromkeys(new_ids.get(each, each) for each in self.chosen)))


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
