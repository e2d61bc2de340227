"""Reading “Roger & Diana Smith” as two players and their team."""

import re
from collections.abc import Callable
from typing import NamedTuple

from scorekeeper.event.names.matching import split_names
from scorekeeper.event.names.text import name_key, split_label, tidy


class Couple(NamedTuple):
    team: str
    names: tuple[str, str]


def couple_in(text: str, is_known: Callable[[str], object]) -> Couple | None:
    """A surname or a label at the end is for both, unless the first has their own."""
    names = split_names(text, is_known)
    if len(names) != 2 or name_key(names[0]) == name_key(names[1]):
        return None
    first, second = names
    if not re.fullmatch(r"&|and", tidy(text).removeprefix(first).removesuffix(second).strip(), re.IGNORECASE):
        return None
    team = f"{first} & {second}"
    (name, own_label), (other, label) = split_label(first), split_label(second)
    if " " not in name and "," not in other:
        name = tidy(f"{name} {other.partition(' ')[2]}")
    in_full = f"{name} ({own_label or label})" if own_label or label else name
    return Couple(team, (in_full, second))
