"""Players, and the groups and teams that they are in."""

from collections.abc import Container
from typing import NamedTuple

from scorekeeper.event.limits import MAX_LABEL, MAX_NAME
from scorekeeper.event.names.text import clean_text, id_from, name_key, split_label, tidy

TEAMS = "teams"  # in place of a group's id, for standings or a prize: the contest between the teams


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
    team: str = ""
    stood_down: tuple[str, ...] = ()  # the games whose final they will not play; sorted, as is the next
    final_stands: tuple[str, ...] = ()  # those whose final the organizer has let stand, with or without them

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
    """A group is placed among its own members. A team is placed as one, among the other teams."""

    id: str
    name: str
    is_team: bool = False

    @classmethod
    def called(cls, name: str, taken: Container[str] = (), *, is_team: bool = False) -> "Group":
        """Two laptops that add the same one make the same record. Its id is `taken` if another once had the name."""
        group = cls("", name, is_team)
        name = clean_text(name, f"A {group.noun}'s name", MAX_NAME if is_team else MAX_LABEL)
        group_id = id_from(group.noun, name)
        while group_id in taken:
            group_id = id_from(group_id)
        return cls(group_id, name, is_team)

    @property
    def noun(self) -> str:
        return "team" if self.is_team else "group"

    def has(self, player: Player) -> bool:
        return self.id == player.team or self.id in player.groups

    def with_member(self, player: Player, member: bool) -> Player:
        """Joining a team means leaving any other."""
        if member == self.has(player):
            return player
        if self.is_team:
            return player._replace(team=self.id if member else "")
        return player._replace(groups=tuple(sorted(set(player.groups) ^ {self.id})))
