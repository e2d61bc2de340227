"""Reading the messages that web/static/message.js writes, out of whatever a chat has made of them.

A link ends in `#message=`, its length and the sheet, all in letters and digits. docs/format.md gives the bytes.
"""

import re
import string
import zlib
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.inbox import limits
from scorekeeper.event.limits import MAX_COLUMNS, MAX_ROUNDS
from scorekeeper.event.names.text import tidy
from scorekeeper.event.sheets.entries import Mark

VERSION = 1
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
LENGTH_DIGITS = 3
FIRST_DAY = date(2020, 1, 1)
_TAG_BYTES, _ID_BYTES, _PHONE_BYTES, _CHECKSUM_BYTES = 6, 8, 12, 4
_AWAY, _FIRST_SCORE = 0, 16  # a number between these is the size of a hand
_LONGEST_NUMBER = 3  # in bytes

_GAP = r"[\s>]{0,8}"  # what wrapping and quoting put inside a word
_HEADING = _GAP.join("Scorekeepergame:")
_LANDMARK = re.compile(f"(?P<heading>{_HEADING})|{_GAP.join('#message=')}")
_TOTAL = re.compile(r"•([^•=]{1,200})=[\s>]{0,8}([-−]?[0-9]{1,9})")
_NOT_A_DIGIT = re.compile("[^0-9A-Za-z]+")
_AGAIN = "Ask for it to be copied and sent again."
_CUT = f"The message has been cut short. {_AGAIN}"
_ALTERED = f"The message's link has been altered, or has lost a part. {_AGAIN}"

Sent = int | str | list[int]  # an entry, as a phone's step has it


class Message(NamedTuple):
    event_tag: str
    sheet_id: str  # of the submission
    keeper: str  # the phone that kept the score, or so it says
    step: int  # how far that phone's steps had got
    game: str
    table: str  # the seated sheet that it is for, if any
    date: str
    dealer: int
    names: tuple[str, ...]
    rounds: tuple[list[Sent], ...]


class Total(NamedTuple):
    name: str
    points: int


class Found(NamedTuple):
    """One message in a chat, not yet believed."""

    code: str  # from its link on, with whatever talk follows; empty if it has no link
    totals: tuple[Total, ...]  # as a person reads them
    has_heading: bool


def find_messages(chat: str) -> list[Found]:
    if len(chat) > limits.MAX_CHAT_LENGTH:
        raise RefusedError(f"At most {limits.MAX_CHAT_LENGTH:,} characters can be read at once. Paste a part of it.")
    found = list(islice(_found_in(tidy(chat)), limits.MAX_MESSAGES_IN_A_CHAT + 1))
    if len(found) > limits.MAX_MESSAGES_IN_A_CHAT:
        raise RefusedError(f"At most {limits.MAX_MESSAGES_IN_A_CHAT} messages can be read at once. Paste a part of it.")
    if not found:
        raise UnreadableError("There is no game in that. Copy the whole message, with its link.")
    return found


def _found_in(chat: str) -> Iterator[Found]:
    before, mark = None, _LANDMARK.search(chat)
    while before or mark:
        after = _LANDMARK.search(chat, mark.end()) if mark else None
        words = chat[before.end() if before else 0 : mark.start() if mark else None]
        totals = tuple(Total(name.strip(), int(points.replace("−", "-"))) for name, points in _TOTAL.findall(words))
        has_heading = bool(before and before["heading"])
        if mark and not mark["heading"]:
            yield Found(chat[mark.end() : after.start() if after else None], totals, has_heading)
        elif has_heading:
            yield Found("", totals, has_heading)
        before, mark = mark, after


def read_code(code: str) -> Message:
    """`code` is what follows `#message=`. It says how long it is, so that line breaks and later talk do no harm."""
    digits = _NOT_A_DIGIT.sub("", code[: 2 * limits.MAX_LINK_LENGTH])
    length, digits = _value(digits[:LENGTH_DIGITS]), digits[LENGTH_DIGITS:]
    if length > limits.MAX_LINK_LENGTH:
        raise UnreadableError(_ALTERED)
    if not digits or len(digits) < length:
        raise UnreadableError(_CUT)
    value = _value(digits[:length])
    whole = value.to_bytes((value.bit_length() + 7) // 8)
    content, checksum = whole[:-_CHECKSUM_BYTES], whole[-_CHECKSUM_BYTES:]
    if zlib.crc32(content).to_bytes(_CHECKSUM_BYTES) != checksum:
        raise UnreadableError(_ALTERED)
    return _message(_Reader(content))


def _value(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * len(DIGITS) + DIGITS.index(digit)
    return value


class _Reader:
    """Anyone can work out a checksum, so the bytes are not trusted either."""

    def __init__(self, content: bytes) -> None:
        self.rest = content

    def take(self, size: int) -> bytes:
        if size > len(self.rest):
            raise UnreadableError(_ALTERED)
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def number(self) -> int:
        """Seven bits to a byte, lowest first. The top bit says that more follow."""
        value = 0
        for place in range(_LONGEST_NUMBER):
            more, bits = divmod(self.take(1)[0], 128)
            value += bits << (7 * place)
            if not more:
                return value
        raise UnreadableError(_ALTERED)

    def count(self, most: int) -> int:
        if not 0 < (value := self.number()) <= most:
            raise UnreadableError(_ALTERED)
        return value

    def text(self) -> str:
        return self.take(self.number()).decode(errors="replace")

    def entry(self) -> Sent:
        value = self.number()
        if value == _AWAY:
            return Mark.AWAY.value
        if value < _FIRST_SCORE:
            return list(self.take(value))
        points, negative = divmod(value - _FIRST_SCORE, 2)
        return -points if negative else points


def _message(reader: _Reader) -> Message:
    if reader.number() != VERSION:
        raise UnreadableError("The message is from a newer version of Scorekeeper.")
    event_tag, sheet_id, keeper = (reader.take(size).hex() for size in (_TAG_BYTES, _ID_BYTES, _PHONE_BYTES))
    step, game, table = reader.count(limits.MAX_STEPS_ON_A_SHEET), reader.text(), reader.text()
    played, dealer = FIRST_DAY + timedelta(reader.number()), reader.number()
    names = tuple(reader.text() for _ in range(reader.count(MAX_COLUMNS)))
    rounds = tuple([reader.entry() for _ in names] for _ in range(reader.count(MAX_ROUNDS)))
    if reader.rest:
        raise UnreadableError(_ALTERED)
    return Message(event_tag, sheet_id, keeper, step, game, table, played.isoformat(), dealer, names, rounds)
