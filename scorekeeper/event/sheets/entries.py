"""What one cell of a scoresheet holds. None is a blank, and a blank is never zero."""

import re
import unicodedata
from enum import Enum

from scorekeeper.errors import AmbiguousError, UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.limits import MAX_SCORE
from scorekeeper.rules.cards import codes, parse_cards
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.words import quoted


class Mark(Enum):
    UNREADABLE = "?"
    AWAY = "x"


Entry = int | Hand | Mark | None

DASH_IN_DOUBT = "A dash could mean two things. Put 0 for no points, or x if the player was away."
_MARKS = {"?": Mark.UNREADABLE, "x": Mark.AWAY, "away": Mark.AWAY}
_WHOLE_NUMBER = re.compile(r"'?([+-]?[0-9]{1,30})(?:[.,]0{1,2}|\.0{4,}|\.)?")
_WORDS = re.compile(r"(?=.*\w{3})\D+")
_THOUSANDS = re.compile(r"[1-9][0-9]?[., '][0-9]{3}")


def parse_number(text: str) -> int | None:
    """Reads `12`, `12.0` and `12,0`. None when the text is no whole number."""
    match = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip().replace("−", "-"))
    if match and abs(int(match[1])) > MAX_SCORE:
        raise UnreadableError(f"{quoted(text)} is far too large to be a score.")
    return int(match[1]) if match else None


def parse_total(text: str) -> int | None:
    text = unicodedata.normalize("NFKC", text).strip()
    if not text:
        return None
    # No game reaches 1,400, so `1,005` can only be a thousand and five.
    total = parse_number(re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else text)
    if total is None:
        raise UnreadableError(f"{quoted(text)} is not a total. Type a whole number.")
    return total


def parse_entry(text: str, game: Game) -> Entry:
    text = text.strip()
    if not text:
        return None
    if (number := parse_number(text)) is not None:
        return number
    if mark := _MARKS.get(text.lower()):
        return mark
    if text in ("-", "–", "—"):
        raise AmbiguousError(DASH_IN_DOUBT)
    if re.fullmatch(r"[+-]?[0-9]*\.[0-9]+", text) or not game.variant.has_wilds:
        raise _not_a_score(text, game)
    if re.fullmatch(r"[0-9]+,[0-9]+", text):
        raise AmbiguousError(f"{quoted(text)} could be a fraction or two cards. Put a space between cards.")
    try:
        cards = parse_cards(text, need_suit=False)
    except UnreadableError as error:
        if len(text.split()) > 1 and not _WORDS.fullmatch(text):  # a hand, with one card that cannot be read
            raise
        raise _not_a_score(text, game) from error
    if not cards:
        raise _not_a_score(text, game)
    return Hand(cards)


def _not_a_score(text: str, game: Game) -> UnreadableError:
    number = "a number (0 for going out), cards like K 7 JK" if game.variant.has_wilds else "a whole number"
    marks = "x if the player was away or had left, or ? if it cannot be read"
    return UnreadableError(f"{quoted(text)} is not a score. Type {number}, {marks}.")


def entry_text(entry: Entry) -> str:
    """The text that `parse_entry` reads back as this entry."""
    if isinstance(entry, Hand):
        text = codes(entry.cards)
        return f"{text}," if text.isdigit() else text  # one suitless card would read as points
    return entry.value if isinstance(entry, Mark) else "" if entry is None else str(entry)


def to_plain(entry: Entry) -> int | str | None:
    return entry if entry is None or isinstance(entry, int) else entry_text(entry)


def from_plain(plain: int | str | None) -> Entry:
    return (_MARKS.get(plain) or Hand(parse_cards(plain, need_suit=False))) if isinstance(plain, str) else plain
