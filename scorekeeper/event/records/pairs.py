"""What the organizer has said of two players, or of two sheets."""

from enum import StrEnum
from typing import NamedTuple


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
