"""What a message does to a submission's log.

A message is one step that gives the whole sheet. It stands in for the keeper's own steps up to its number, until those
arrive. Anyone could have written it, so it replaces nothing that a phone sent: where they differ, both stand.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scorekeeper.event.inbox.step_log import Step, Word, highest, last_words
from scorekeeper.event.names.text import id_from, name_key

_AUTHOR = "message/"
_COLUMN = "m"  # begins the key of a column that only a message has
_STAGE, _HANDED_IN = "stage", "handed in"
_OF_A_COLUMN = ("name/", "score/", "agreed/")

Parts = dict[str, Any]


def author_of_message(keeper: str, digest: str) -> str:
    return f"{_AUTHOR}{keeper}/{digest}"


def key_in_message(at: int, name: str) -> str:
    return f"{_COLUMN}{at:02}.{id_from('column', name)}"


def is_message(step: Step) -> bool:
    return step.author.startswith(_AUTHOR)


def is_by_phone(step: Step) -> bool:
    return step.by_table and not is_message(step)


def keeper_named_by(message: Step) -> str:
    return message.author.split("/")[1]


def _stands_in_up_to(message: Step, steps: Iterable[Step]) -> int:
    """A phone that hands in has sent everything, however far a message said that it had got."""
    hand_ins = (s for s in steps if is_by_phone(s) and (_STAGE, _HANDED_IN) in s.says and s.saw(message))
    return min(step.number for step in (message, *hand_ins))


def ahead_of_the_phone(steps: Sequence[Step]) -> list[Step]:
    """The messages whose steps have yet to arrive."""
    reached = highest(step[:2] for step in steps)
    messages = filter(is_message, steps)
    return [each for each in messages if reached.get(keeper_named_by(each), 0) < _stands_in_up_to(each, steps)]


def in_effect(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The log as it is to be read, which is the same whether a message or its phone came first."""
    return _Reading(steps).steps()


def leaving_out_messages(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Empty until a phone has begun the sheet."""
    if not any(map(is_by_phone, steps)):
        return ()
    return tuple(
        step._replace(says=tuple(word for word in step.says if not _key_of(word[0]).startswith(_COLUMN)))
        for step in in_effect(steps)
        if not is_message(step)
    )


class _Reading:
    def __init__(self, steps: Sequence[Step]) -> None:
        self._log, ahead = steps, ahead_of_the_phone(steps)
        self._messages = sorted(filter(is_message, steps), key=lambda each: (each.number, each.author))
        self._latest = [each for each in ahead if each.number == max(other.number for other in ahead)]
        self._sent = _values(filter(is_by_phone, steps))
        self._keys = self._matched_columns()
        self._orders = [step for step in steps if not step.by_table]
        self._parts = {each.author: self._on_the_sheet(each) for each in (*self._messages, *self._orders)}
        self._stands_in = {each.author: _stands_in_up_to(each, steps) for each in self._messages}
        self._true = [each for each in self._messages if each in ahead or self._was_borne_out(each)]

    def steps(self) -> tuple[Step, ...]:
        others = (step for step in self._log if not is_message(step))
        return *self._messages_words(), *(self._phones(s) if s.by_table else self._organizers(s) for s in others)

    def _matched_columns(self) -> dict[str, str]:
        """For each column of a message, its key on the sheet: by name, or else by place, as when one was respelled."""
        sent = _names(self._sent)
        by_name = {name: key for key, name in sent.items()}
        for message in self._latest:
            names = _names(dict(message.says))
            places = dict(enumerate(sent))
            for at, (key, name) in enumerate(names.items()):
                is_respelled = at in places and sent[places[at]] not in names.values()
                by_name.setdefault(name, places[at] if is_respelled else key)
        every = (pair for message in self._messages for pair in _names(dict(message.says)).items())
        return {key: by_name[name] for key, name in every if name in by_name}

    def _on_the_sheet(self, step: Step) -> Parts:
        """What it says, less any column that only a replaced message had."""
        parts = {}
        for part, value in step.says:
            key = _key_of(part)
            if key in self._keys:
                parts[part.replace(key, self._keys[key])] = value
            elif not key.startswith(_COLUMN):
                parts[part] = value
        return parts

    def _was_borne_out(self, message: Step) -> bool:
        keeper, last = keeper_named_by(message), self._stands_in[message.author]
        then = _values(s for s in self._log if is_by_phone(s) and (s.author != keeper or s.number <= last))
        return all(then.get(p) == value for p, value in self._parts[message.author].items() if p.startswith("score/"))

    def _messages_words(self) -> list[Step]:
        words: dict[Step, Parts] = defaultdict(dict)
        for latest in self._latest:
            for part, value in self._parts[latest.author].items():
                if part == _STAGE:
                    words[latest][part] = value
                elif self._adds_to_the_phones(part, value):
                    words[self._corrected_in(latest, part) or latest][part] = value
        return [message._replace(says=tuple(said.items())) for message, said in words.items()]

    def _corrected_in(self, latest: Step, part: str) -> Step | None:
        """An earlier message that said the same and was corrected, since a mere repeat must not undo that."""
        corrections = [order for order in self._orders if part in self._parts[order.author]]
        for message in self._messages if corrections else ():
            is_same = _is_same(part, self._parts[message.author].get(part), self._parts[latest.author][part])
            if is_same and any(correction.saw(message) for correction in corrections):
                return message
        return None

    def _adds_to_the_phones(self, part: str, value: Any) -> bool:
        return not _is_same(part, self._sent.get(part), value) if _key_of(part) else part not in self._sent

    def _organizers(self, step: Step) -> Step:
        """Whoever saw a true message has in effect seen the steps that it stood in for."""
        stood_in_for = ((keeper_named_by(m), self._stands_in[m.author]) for m in self._true if step.saw(m))
        seen = highest((*step.seen, *stood_in_for))
        return step._replace(seen=tuple(seen.items()), says=tuple(self._parts[step.author].items()))

    def _phones(self, step: Step) -> Step:
        """And those steps were taken before anything that was done about the message."""
        own = (each for each in self._true if keeper_named_by(each) == step.author)
        later = [each for each in own if step.number <= self._stands_in[each.author]]
        orders = (order for order in self._orders if any(map(order.saw, later)))
        unseen = {other.author for other in (*self._messages, *orders)}
        return step._replace(seen=tuple(each for each in step.seen if each[0] not in unseen))


def _values(steps: Iterable[Step]) -> Parts:
    words = defaultdict(list)
    for step in steps:
        for part, value in step.says:
            words[part].append(Word(step, value))
    return {part: last_words(said)[-1].value for part, said in words.items()}


def _key_of(part: str) -> str:
    return part.split("/")[1] if part.startswith(_OF_A_COLUMN) else ""


def _names(parts: Mapping[str, Any]) -> dict[str, str]:
    """By column, in order."""
    return {_key_of(p): name_key(parts[p][1]) for p in sorted(parts) if p.startswith("name/") and parts[p]}


def _is_same(part: str, one: Any, other: Any) -> bool:
    """A name may have become a player's between the two."""
    if part.startswith("name/") and one and other:
        return name_key(one[1]) == name_key(other[1])
    return bool(one == other)
