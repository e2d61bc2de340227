"""What other pages can ask the Scores page for, besides a sheet, a task or a new sheet of a game."""

from enum import StrEnum


class Stack(StrEnum):
    SEARCH = "search"  # the box for a number, in whatever stack is being worked through
    TYPING = "type"
    CHECKING = "check"
