"""Messages as the phone's script writes them, and a phone that keeps a score out of range."""

import zlib
from datetime import date

from scorekeeper.desk.commands.messages import take_chat
from scorekeeper.event.inbox.message_text import DIGITS, FIRST_DAY, Message, find_messages
from scorekeeper.event.inbox.messages import event_tag
from scorekeeper.event.records.ids import new_id
from scorekeeper.progress import unwatched
from tests.web.guests import KEY, Guest

LINK = f"http://192.168.1.7:8642/{KEY}/#message="


def _number(value):
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value // 128)


def _text(words):
    return _number(len(words.encode())) + words.encode()


def _entry(entry):
    if isinstance(entry, list):
        return bytes([len(entry), *entry])
    return _number(0 if entry == "x" else 16 + 2 * abs(entry) + (entry < 0))


def _digits(value):
    digits = ""
    while value:
        value, digit = divmod(value, len(DIGITS))
        digits = DIGITS[digit] + digits
    return digits


def content_of(message):
    days = (date.fromisoformat(message.date) - FIRST_DAY).days
    return b"".join(
        [
            _number(1),
            bytes.fromhex(message.event_tag + message.sheet_id + message.keeper),
            *(_number(message.step), _text(message.game), _text(message.table), _number(days), _number(message.dealer)),
            *(_number(len(message.names)), *map(_text, message.names)),
            *(_number(len(message.rounds)), *(_entry(entry) for row in message.rounds for entry in row)),
        ]
    )


def sealed(content):
    digits = _digits(int.from_bytes(content + zlib.crc32(content).to_bytes(4)))
    return _digits(len(digits)).zfill(3) + digits


def code_of(message):
    return sealed(content_of(message))


def totals_in(message):
    """Of the scores that are given as points."""
    return [sum(entry for entry in column if isinstance(entry, int)) for column in zip(*message.rounds, strict=True)]


def text_of(message):
    lines = (f"• {name} = {total}" for name, total in zip(message.names, totals_in(message), strict=True))
    return "\n".join(["Scorekeeper game: Golf, 3 Jan", *lines, LINK + code_of(message)])


def paste(desk, *chat):
    """Each is a message, or any text."""
    text = "\n".join(text_of(each) if isinstance(each, Message) else each for each in chat)
    return take_chat(desk, find_messages(text), unwatched)


class Keeper(Guest):
    """It has a whole game of Golf, of which the laptop has heard nothing."""

    def __init__(self, desk, columns, table=""):
        super().__init__(desk)
        self.id, self.names, self.table, self.day = new_id(), list(columns), table, date.today().isoformat()
        self.phone = self.get(f"sheets/{self.id}").json["phone"]
        self.rounds = [list(row) for row in zip(*columns.values(), strict=True)]
        self.unsent = [self.numbered("start", game="golf", names=[*columns], table=table, dealer=0, date=self.day)]
        self.unsent += [self.numbered("round", round=n, entries=row) for n, row in enumerate(self.rounds, 1)]
        self.unsent.append(self.numbered("hand_in"))

    def correct(self, number, *entries):
        """As the script does, it withdraws a Hand in that has not been delivered."""
        self.rounds[number - 1] = list(entries)
        self.unsent = [step for step in self.unsent if step["do"] != "hand_in"]
        self.unsent += [self.numbered("round", round=number, entries=entries), self.numbered("hand_in")]

    @property
    def message(self):
        played = self.table, self.day, 0, tuple(self.names), tuple(self.rounds)
        return Message(event_tag(self.desk.event.details.event_id), self.id, self.phone, self.count, "golf", *played)

    def deliver(self, how_many=40):
        steps, self.unsent = self.unsent[:how_many], self.unsent[how_many:]
        reply = self.send(*steps)
        assert not reply["refused"]
        return reply["sheet"]
