"""Different games that got one number are told apart by a letter, as in 12b. Being made up, it is never a conflict."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, product

from scorekeeper.event.limits import MAX_SHEET_NUMBER
from scorekeeper.event.names.text import number_key
from scorekeeper.event.records.players import Player
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.words import listed

_LETTERS = "bcdefghijklmnopqrstuvwxyz"
_LETTERED = re.compile(f"(.*[0-9])[{_LETTERS}]+")
_ROOM_FOR_LETTERS = 4


def differ_by_letter(numbers: Iterable[str]) -> bool:
    return len({number[: MAX_SHEET_NUMBER - _ROOM_FOR_LETTERS].rstrip(_LETTERS) for number in numbers}) == 1


def latest_letter(numbers: Iterable[str]) -> str:
    """A sheet's letter only ever moves on, so that all laptops come to the same one."""
    return max(numbers, key=lambda number: (len(number), number))


def _later_numbers(number: str) -> Iterator[str]:
    stem = lettered[1] if (lettered := _LETTERED.fullmatch(number)) else number
    for length in count(1):
        for letters in product(_LETTERS, repeat=length):
            later = stem[: MAX_SHEET_NUMBER - length] + "".join(letters)
            if stem == number or latest_letter((number, later)) == later:
                yield later


def letter_clashes(sheets: dict[str, Sheet], players: Mapping[str, Player]) -> list[str]:
    """Gives out letters the same way on every laptop, and says what it did."""
    taken = {(sheet.game, number_key(sheet.number)) for sheet in sheets.values()}
    kept, notes = set(), []
    for sheet in sorted(sheets.values(), key=lambda each: (each.order, each.id)):
        if (sheet.game, number_key(sheet.number)) not in kept:
            kept.add((sheet.game, number_key(sheet.number)))
            continue
        number = next(each for each in _later_numbers(sheet.number) if (sheet.game, number_key(each)) not in taken)
        taken.add((sheet.game, number_key(number)))
        sheets[sheet.id] = sheet._replace(number=number)
        who = listed(players[player].display for player in sheet.players) or "nobody yet"
        notes.append(f"Two different games were both {sheet.title}. The one with {who} is now {number}.")
    return notes
