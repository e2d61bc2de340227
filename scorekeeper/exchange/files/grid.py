"""One tab of a file, as text."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

_ALPHABET = 26


@dataclass(frozen=True, eq=False)
class Grid:
    """Lines count from 0. Cells have no spaces around them, and a row stops at its last filled cell."""

    file: str
    tab: str
    rows: Sequence[tuple[str, ...]]
    hidden_rows: Set[int] = frozenset()  # not those that only a filter hides
    hidden_columns: Set[int] = frozenset()
    alone: bool = True  # the file's only tab

    @property
    def title(self) -> str:
        return self.file if self.alone else f"{self.file}, tab “{self.tab}”"

    @property
    def name(self) -> str:
        """What `--role` calls it."""
        return self.file if self.alone else f"{self.file}/{self.tab}"

    def cell(self, row: int, column: int) -> str:
        cells = self.rows[row]
        return cells[column] if column < len(cells) else ""


def column_letter(index: int) -> str:
    return (column_letter(index // _ALPHABET - 1) if index >= _ALPHABET else "") + chr(ord("A") + index % _ALPHABET)


def column_index(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * _ALPHABET + ord(letter) - ord("A") + 1
    return number - 1
