"""Which of some typed or pasted names are new, and which may be someone who is already there."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.names.matching import Double, NameIndex
from scorekeeper.event.names.text import name_key, tidy


class NameList(NamedTuple):
    fresh: list[str]
    repeated: list[str]  # players already, or on the list twice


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
