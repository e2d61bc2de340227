"""Players, and the groups that they are in."""

from typing import NamedTuple

from scorekeeper.event.limits import MAX_LABEL
from scorekeeper.event.names.text import clean_text, id_from, name_key, split_label, tidy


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
