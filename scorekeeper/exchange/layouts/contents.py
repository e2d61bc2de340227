"""What a column holds, judged by its cells alone."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from scorekeeper.exchange.headers import round_of_card
from scorekeeper.exchange.layouts.cells import DATE, MARK, NUMBER, is_day_number, kind
from scorekeeper.exchange.layouts.labels import Lexicon, is_prose


class Content(Enum):
    NOTHING = auto()
    NUMBERS = auto()
    COUNTING = auto()  # numbers that count up from 1
    ROUNDS = auto()
    SITTINGS = auto()
    GAMES = auto()
    DATES = auto()
    NAMES = auto()
    PROSE = auto()


def content_of(texts: Sequence[str], lexicon: Lexicon) -> Content:
    """`texts` has no blanks."""
    texts = [text for text in texts if not lexicon.label(text).is_sum] or texts
    found = Counter(_of_cell(text, lexicon) for text in texts)
    if not found:
        return Content.NOTHING
    rounds = [number for text in texts if (number := round_of_card(text) or lexicon.label(text).round)]
    if _counts_from_one(rounds) and 3 * len(rounds) >= 2 * len(texts):
        return Content.COUNTING if found[Content.NUMBERS] >= len(rounds) else Content.ROUNDS
    best, _ = found.most_common(1)[0]
    return Content.NUMBERS if best is Content.NAMES and found[Content.NUMBERS] >= found[best] else best


def _of_cell(text: str, lexicon: Lexicon) -> Content:
    letter, label = kind(text), lexicon.label(text)
    if letter in (NUMBER, MARK):
        return Content.DATES if is_day_number(text) else Content.NUMBERS
    if lexicon.is_player(text):
        return Content.NAMES
    if label.round is not None:
        return Content.ROUNDS
    if letter == DATE:
        return Content.DATES
    if label.names_a_sitting and not (label.rest and lexicon.is_person(text)):
        return Content.GAMES if label.game else Content.SITTINGS
    return Content.PROSE if is_prose(text) or "@" in text[1:] or not any(map(str.isalpha, text)) else Content.NAMES


def _counts_from_one(numbers: Sequence[int]) -> bool:
    steps = [after in (before + 1, 1) and after != before for before, after in pairwise(numbers)]
    return list(numbers[:2]) == [1, 2] and sum(steps) >= 0.8 * len(steps)
