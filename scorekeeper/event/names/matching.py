"""The one name matcher: whom a typed name may mean, searching, likely doubles, and several names typed as one."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cached_property, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from scorekeeper.event.limits import MAX_NAME
from scorekeeper.event.names.likeness import SHORTEST_STEM, Kin, Vocabulary, is_given_name, kinship
from scorekeeper.event.names.text import folded, name_key, split_label, tidy

_APOSTROPHES = re.compile("['‘`ʼ]")
_WORD = re.compile(r"""\d+|[^\d\s\-‐–—.,;:_/&+!?#*()\[\]"“”]+""")
_NUMBER = re.compile(r"\d+|ii|iii|iv")
_HYPHENS = re.compile("[-‐–]")
_SUFFIX = re.compile(r"(jr|sr|jnr|snr|junior|senior|ii|iii|iv|md|phd|esq)\.?", re.IGNORECASE)
_MOST_WORDS = 8  # names with more match only as a whole
_OUTSIDE_LABEL = r"(?![^()]{0,60}\))"


class Likeness(Enum):
    """Likeliest first. Each value can follow a name, in brackets."""

    SAME = "the same name"
    SPELLING = "the same but for accents or punctuation"
    WORD_ORDER = "the same words in another order"
    FIRST_NAME = "the same first name"
    PART = "part of the name"
    SLIP = "spelled almost the same"
    SHORT_FORM = "a short form of the name"
    LATER_WORD = "one word of the name"


_RANK = {likeness: rank for rank, likeness in enumerate(Likeness)}


class Match(NamedTuple):
    name: str
    likeness: Likeness


class Double(NamedTuple):
    """`first` was given to the index before `second`."""

    first: str
    second: str
    likeness: Likeness


class _Name(NamedTuple):
    key: str
    label: str
    numbers: tuple[str, ...]  # Guest 2 is never Guest 3
    readings: tuple[tuple[str, ...], ...]  # Anne-Marie is two words, or one
    letters: str


class NameIndex:
    """A fixed list of names, which may carry labels. Each table is built when first needed, on any thread."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))
        self._holders: dict[str, set[int]] = {}

    def like(self, typed: str) -> list[Match]:
        """The names that `typed` may mean, best first."""
        name = _read(typed)
        found = [(at, likeness) for at in self._candidates(name) if (likeness := _compare(name, self._parsed[at]))]
        found.sort(key=lambda each: (_RANK[each[1]], self._parsed[each[0]].label != name.label, each[0]))
        return [Match(self.names[at], likeness) for at, likeness in found]

    def search(self, typed: str) -> list[str]:
        """The names with a word that starts with each typed word. Those that begin with the text come first."""
        words = _search_words(typed[:MAX_NAME])
        if not words:
            return [name for name in self.names if folded(typed) in folded(name)]
        whole, starts = f" {''.join(words)}", [f" {word}" for word in words]
        found = [
            (not text.startswith(f"{whole} "), not text.startswith(whole), at)
            for at, text in enumerate(self._search_texts)
            if whole in text or (starts[0] in text and all(start in text for start in starts))
        ]
        return [self.names[at] for *_, at in sorted(found)]

    def doubles(self) -> list[Double]:
        """The pairs that may be one person, likeliest first."""
        found = []
        for second, name in enumerate(self._parsed):
            for first in self._candidates(name):
                if first < second and (likeness := _as_double(self._parsed[first], name)):
                    found.append((_RANK[likeness], first, second, likeness))
        return [Double(self.names[first], self.names[second], likeness) for _, first, second, likeness in sorted(found)]

    @cached_property
    def _parsed(self) -> list[_Name]:
        return [_read(name) for name in self.names]

    @cached_property
    def _search_texts(self) -> list[str]:
        return [_search_text(name) for name in self.names]

    @cached_property
    def _tables(self) -> "_Tables":
        return _Tables(self._parsed)

    def _holding(self, word: str) -> set[int]:
        """The names with a word akin to this one."""
        if word not in self._holders:
            self._holders[word] = set().union(
                *(self._tables.by_word[each] for each in self._tables.vocabulary.akin(word))
            )
        return self._holders[word]

    def _candidates(self, name: _Name) -> set[int]:
        """Two names can match only through two of their words, unless one has no more than one."""
        tables = self._tables
        found = set(tables.by_letters.get(name.letters, ()))
        for words in name.readings:
            if len(words) <= _MOST_WORDS:
                holders = [self._holding(word) for word in words]
                found.update(*(one & other for one, other in combinations(holders, 2)))
                found.update(*(each if len(words) == 1 else each & tables.lone for each in holders))
        found &= tables.by_numbers.get(name.numbers, set())
        if name.label:  # two different labels mean two people
            return (found & tables.by_label.get(name.label, set())) | (found & tables.by_label.get("", set()))
        return found


class _Tables:
    """Positions in a list of names."""

    def __init__(self, names: list[_Name]) -> None:
        self.by_word: dict[str, set[int]] = defaultdict(set)
        self.by_letters: dict[str, list[int]] = defaultdict(list)
        self.by_numbers: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self.by_label: dict[str, set[int]] = defaultdict(set)
        self.lone = {at for at, name in enumerate(names) if len(name.readings[-1]) == 1}
        for at, name in enumerate(names):
            self.by_letters[name.letters].append(at)
            self.by_numbers[name.numbers].add(at)
            self.by_label[name.label].add(at)
            for words in name.readings:
                for word in words if len(words) <= _MOST_WORDS else ():
                    self.by_word[word].add(at)
        self.vocabulary = Vocabulary(self.by_word)


def may_be_another(typed: str, name: str) -> bool:
    """For text whose search finds `name`: whether it also reads as someone else's whole name, as Fumi and Marie do."""
    words, known = _read(typed), _read(name)
    *earlier, last = words.readings[-1]
    if not set(words.numbers) <= {*known.numbers, *_search_words(known.label)}:
        return True
    if earlier:  # Paul Ross is not the start of Paula Ross
        return not set(earlier) <= {*known.readings[0], *known.readings[-1], *_search_words(name)}
    if len(last) >= SHORTEST_STEM and stops_inside_first_name(typed, name):
        return True
    halves = set(known.readings[0][1:]) - set(known.readings[-1])
    return last != known.readings[-1][0] and (last in halves or is_given_name(last))


def stops_inside_first_name(typed: str, name: str) -> bool:
    start, *later = _read(typed).readings[-1]
    first = _read(name).readings[-1][0]
    return not later and start != first and first.startswith(start)


def _as_double(one: _Name, other: _Name) -> Likeness | None:
    if one.key == other.key and one.label != other.label:  # the label was given to tell them apart
        return None
    likeness = _compare(one, other)
    # Lee is more often a person of his own than Pat Lee again.
    return None if likeness is Likeness.LATER_WORD else likeness


def _compare(one: _Name, other: _Name) -> Likeness | None:
    if one.key == other.key:
        return Likeness.SAME
    if one.letters == other.letters:
        return Likeness.SPELLING
    pairs = (sorted(pair, key=lambda words: (len(words), words)) for pair in product(one.readings, other.readings))
    found = (_compare_words(fewer, more) if fewer[1:] else _compare_lone(fewer[0], more) for fewer, more in pairs)
    return min(filter(None, found), key=_RANK.__getitem__, default=None)


def _compare_words(fewer: tuple[str, ...], more: tuple[str, ...]) -> Likeness | None:
    left, kins = list(more), []
    for word in sorted(fewer, key=lambda word: (word not in more, len(word) == 1)):
        kin, closest = min((kinship(word, each), each) for each in left)
        # Only a first name has short forms: Pat Rob is not Pat Robinson.
        if kin is Kin.NONE or (kin is Kin.SHORT_FORM and word != fewer[0] and closest != more[0]):
            return None
        left.remove(closest)
        kins.append(Kin.INITIAL if len(word) == 1 else kin)
    if min(kins) >= Kin.INITIAL or (Kin.FAINT in kins and kins.count(Kin.SAME) < len(kins) - 1):
        return None
    if set(fewer) <= set(more):
        return Likeness.PART if left else Likeness.WORD_ORDER
    return Likeness.SHORT_FORM if {Kin.SHORT_FORM, Kin.INITIAL} & set(kins) else Likeness.SLIP


def _compare_lone(word: str, words: tuple[str, ...]) -> Likeness | None:
    by_kin = {Kin.SAME: Likeness.FIRST_NAME, Kin.SLIP: Likeness.SLIP, Kin.SHORT_FORM: Likeness.SHORT_FORM}
    otherwise = Likeness.LATER_WORD if word in words and len(word) > 1 else None
    return by_kin.get(kinship(word, words[0]), otherwise)


@lru_cache(maxsize=16384)
def _read(text: str) -> _Name:
    name, label = split_label(text)
    plain = _APOSTROPHES.sub("", folded(name))
    surname, _, given = plain.partition(",")
    if given and not _SUFFIX.fullmatch(given.strip()):
        plain = f"{given} {surname}"
    numbers = tuple(word.lstrip("0") for word in _WORD.findall(plain) if _NUMBER.fullmatch(word))
    readings = tuple(
        tuple(word for word in _WORD.findall(form) if not _NUMBER.fullmatch(word)) or (plain or " ",)
        for form in dict.fromkeys((plain, _HYPHENS.sub("", plain)))
    )
    return _Name(name_key(name), name_key(label), numbers, readings, "".join(readings[0] + numbers))


def _search_words(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHES.sub(" ", folded(text)))


@lru_cache(maxsize=16384)
def _search_text(name: str) -> str:
    """The name run together from each of its words on, so that `obrien` and `brien` both start something."""
    words = _search_words(name)
    return "".join(f" {''.join(words[at:])}" for at in range(len(words))) + " "


def split_names(text: str, is_known: Callable[[str], object] = lambda name: False) -> list[str]:
    """The people in typed or pasted text. `Lee, Pat` is one, unless `is_known` says that Lee and Pat are two."""
    names = []
    for line in text.splitlines():
        for piece in _parts(line, r"[;\t]"):
            names += [piece] if is_known(piece) else _split_list(piece, is_known)
    return names


def _parts(text: str, separator: str) -> list[str]:
    parts = re.split(f"(?:{separator}){_OUTSIDE_LABEL}", text, flags=re.IGNORECASE)
    return [name for part in parts if (name := tidy(part))]


def _split_list(text: str, is_known: Callable[[str], object]) -> list[str]:
    groups = [_comma_parts(group) for group in _parts(text, r"[&/+]| and ")]
    if all(len(group) == 2 and _is_surname_first(group[0], group[1], is_known) for group in groups):
        return [", ".join(group) for group in groups]
    return [name for group in groups for name in group]


def _comma_parts(text: str) -> list[str]:
    parts: list[str] = []
    for part in _parts(text, "[,，、]"):
        if parts and _SUFFIX.fullmatch(part):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def _is_surname_first(surname: str, given: str, is_known: Callable[[str], object]) -> bool:
    two_full_names = all(" " in split_label(part)[0].partition(",")[0] for part in (surname, given))
    return not two_full_names and not (is_known(surname) and is_known(given))
