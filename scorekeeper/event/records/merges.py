"""What merges have found to be one record, and what they have left to decide."""

from typing import Any, NamedTuple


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
