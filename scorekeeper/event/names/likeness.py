"""When two words of a name are alike: by a slip of the hand, by sound, or as a short form."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from functools import cache, lru_cache

SHORTEST_STEM = 3  # Tim for Timothy
_LONGEST_WORD = 24  # longer ones must be equal, which keeps the index small
_SOUNDS = {"ph": "f", "ck": "k", "c": "k", "z": "s", "y": "i"}


class Kin(IntEnum):
    """Closest first."""

    SAME = 0
    SLIP = 1
    SHORT_FORM = 2
    INITIAL = 3
    FAINT = 4  # Tim and Tom: worth a question only when the rest of the name is the same
    NONE = 5


class Vocabulary:
    """Finds the words akin to one without comparing it with them all."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = set(words)
        self._by_shape: dict[str, list[str]] = defaultdict(list)
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_stem[word[:SHORTEST_STEM]].append(word)
            for shape in _shapes(word):
                self._by_shape[shape].append(word)

    def akin(self, word: str) -> set[str]:
        if len(word) == 1:
            return {each for each in self._words if each[0] == word}
        near = {each for shape in _shapes(word) for each in self._by_shape.get(shape, ())}
        near |= {word, word[0], *_nicknames().get(word, ())} & self._words
        same_stem = self._by_stem.get(word[:SHORTEST_STEM], ())
        near.update(each for each in same_stem if each.startswith(word) or word.startswith(each))
        return {each for each in near if kinship(word, each) is not Kin.NONE}


def kinship(one: str, other: str) -> Kin:
    if one == other:
        return Kin.SAME
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) == 1:
        return Kin.INITIAL if longer[0] == shorter else Kin.NONE
    cut_short = len(shorter) >= SHORTEST_STEM and longer.startswith(shorter)
    short_form = Kin.SHORT_FORM if cut_short or other in _nicknames().get(one, ()) else Kin.NONE
    return min(short_form, _slip(one, other) if len(longer) <= _LONGEST_WORD else Kin.NONE)


def is_given_name(word: str) -> bool:
    return word in _nicknames()


@lru_cache(maxsize=16384)
def _sound(word: str) -> str:
    """Equal for Marty and Martie, or Cathy and Kathi."""
    plain = re.sub("ph|ck|[czy]", lambda letters: _SOUNDS[letters[0]], re.sub("(?<=...)(ie|ey|ee)$", "i", word))
    return re.sub(r"(.)\1+", r"\1", plain)


@lru_cache(maxsize=16384)
def _shapes(word: str) -> tuple[str, ...]:
    """Two words one slip apart share a shape: each, with at most one letter dropped."""
    if not 1 < len(word) <= _LONGEST_WORD:
        return ()
    return tuple({form[:at] + form[at + 1 :] for form in {word, _sound(word)} for at in range(len(form) + 1)})


def _slip(one: str, other: str) -> Kin:
    from rapidfuzz.distance import OSA

    shorter = min(len(one), len(other))
    sounds = _sound(one), _sound(other)
    if sounds[0] == sounds[1]:
        return Kin.SLIP
    if OSA.distance(one, other) > 1:
        return Kin.SLIP if min(map(len, sounds)) > 5 and OSA.distance(*sounds) == 1 else Kin.NONE
    if len(one) != len(other) or sorted(one) == sorted(other):
        return Kin.SLIP if shorter > 2 else Kin.FAINT
    # One letter for another is also how different names differ: Mia and Pia, Mark and Mary, Jenny and Penny.
    at_start = one[0] != other[0]
    if shorter <= 3:
        return Kin.NONE if at_start or shorter < 3 else Kin.FAINT
    both_are_names = one in _nicknames() and other in _nicknames()
    return Kin.FAINT if both_are_names and (at_start or shorter == 4) else Kin.SLIP


@cache
def _nicknames() -> dict[str, set[str]]:
    """Both ways round: Bob for Robert, and Robert for Bob."""
    from nicknames import name_triplets

    forms = defaultdict(set)
    for name, relationship, nickname in name_triplets():
        if relationship == "has_nickname":
            forms[name].add(nickname)
            forms[nickname].add(name)
    return dict(forms)
