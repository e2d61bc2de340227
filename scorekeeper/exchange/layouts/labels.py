"""Taking a heading, a caption or a row's label apart: `Golf, day 2, hole 3` names a game, a sitting and a round."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.event.model.event import Event
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.name_words import is_given_name
from scorekeeper.event.model.names import name_key
from scorekeeper.event.model.sheet import Status
from scorekeeper.exchange.dates import find_date, is_date, weekday_in
from scorekeeper.exchange.headers import Field, Unit, field_of, round_heading, unit_of, words_of
from scorekeeper.exchange.layouts.cells import is_day_number, number

_COUNTS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
]
_ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
]
_FIGURES = {word: str(at) for words in (_COUNTS, _ORDINALS) for at, word in enumerate(words, 1)}
_SITTINGS = "game|gm|g|match|table|tbl|t|day|night|evening|session|sitting|heat|week|wk|spiel|partie"
_ROUNDS = "round|rnd|rd|r|hand|deal|hole|h|runde|manche|ronda"
_COUNTED = re.compile(rf"\b(sheet|scoresheet|{_SITTINGS}|{_ROUNDS}) ?(?:no |number |nr )?([0-9]{{1,9}}[a-z]?)\b")
_ORDINAL_FIRST = re.compile(rf"\b([0-9]+)(?:st|nd|rd|th)? ({_SITTINGS}|{_ROUNDS})\b")
_LETTERED = re.compile(r"\b(?:game|match|table|heat|session) [a-z]\b|^(?:semi |quarter |grand )?final$")
_TIMES = frozenset(["morning", "afternoon", "evening", "night", "am", "pm"])
_FILLERS = frozenset(
    [
        "the",
        "of",
        "for",
        "in",
        "on",
        "at",
        "was",
        "is",
        "what",
        "which",
        "did",
        "do",
        "you",
        "your",
        "enter",
        "please",
        "and",
        "a",
        "no",
        "number",
    ]
)
_VENUE = re.compile(r" (?:\w+ )?(?:club|resort|course|hotel|lodge|links|society|house|holiday|trip)")
_STATUSES = dict.fromkeys(("practice", "warmup", "warm", "friendly"), Status.PRACTICE)
_STATUSES |= dict.fromkeys(("void", "cancelled", "canceled", "abandoned"), Status.VOID)
# In a longer heading, the first of these that it holds decides what it is.
_KEYWORDS = (
    (Field.AVERAGE, "average avg mean"),
    (
        Field.RESULT,
        "subtotal cumulative far behind diff running rank place position "
        "winner won wins best worst lowest highest overall",
    ),
    (Field.ROOM, "email room"),
    (Field.ASIDE, "comments comment notes dealer par handicap phone paid fee age scorer"),
    (Field.EXTRA, "bonus penalty"),
    (Field.TOTAL, "total totals"),
    (Field.SCORE, "score scores points pts"),
    (Field.PLAYER, "name who player"),
    (Field.DATE, "date when"),
    (Field.SITTING, "table day"),
    (Field.ROUND, "round hole"),
    (Field.SHEET, "sheet"),
    (Field.GAME, "game"),
)
_SUMMARY = re.compile(r"\b(leader ?board|standings?|summary|rankings?|overall|totals|league table|averages|so far)\b")
_PROSE = re.compile(r"^[*†(]|[:=!?]|\b(by|the|is|are|was|were|for|to|not|on|at|in|of|with|wins|means|see|all)\b")


class Label(NamedTuple):
    field: Field | None = None
    exact: bool = False  # the field is all that it says
    round: int | None = None
    unit: Unit = Unit.BARE
    game: str = ""
    sitting: str = ""
    sheet: str = ""
    date: str = ""
    status: Status | None = None
    ordinal: int | None = None  # as in `Player 2`, `Game 2` and `Whatever 2`
    rest: str = ""  # the words that mean nothing here

    @property
    def names_a_sitting(self) -> bool:
        return bool(self.sitting or self.sheet or self.date or self.game or self.status)

    @property
    def sitting_key(self) -> tuple[str, str, str, str]:
        return self.game, self.sitting, self.sheet, self.date

    @property
    def is_plain_score(self) -> bool:
        return self.field is Field.SCORE and self.round is None and self.ordinal is None and not self.names_a_sitting

    @property
    def is_sum(self) -> bool:
        return self.field in (Field.TOTAL, Field.AVERAGE, Field.RESULT, Field.GAMES_PLAYED)

    @property
    def is_unknown(self) -> bool:
        return self.field is None and self.round is None and not self.names_a_sitting

    def under(self, outer: "Label") -> "Label":
        """With what a heading above it, or a caption, adds."""
        inner = self if self.round is not None else self._replace(round=outer.round, unit=outer.unit)
        return inner._replace(
            game=self.game or outer.game,
            sitting=f"{outer.sitting} {self.sitting}".strip(),
            sheet=self.sheet or outer.sheet,
            date=self.date or outer.date,
            status=self.status or outer.status,
        )


class Lexicon:
    """The words that mean something at one event: its games, and its players' names."""

    def __init__(self, event: Event, games: Iterable[Game]) -> None:
        self._event = event
        self.games = {game.id: game for game in games}
        self._exact = {name_key(title): game.id for game in self.games.values() for title in (game.title, game.id)}
        titles = {words_of(each): game.id for game in self.games.values() for each in (game.full_title, game.title)}
        self._titles = sorted(
            ((t, game) for t, game in titles.items() if re.search(r"\D", t)), key=lambda t: -len(t[0])
        )
        self._labels: dict[str, Label] = {}

    def game_titled(self, text: str) -> str:
        return self._exact.get(name_key(text), "")

    def is_player(self, text: str) -> bool:
        return self._event.find_player(text) is not None

    def is_person(self, text: str) -> bool:
        """Only a yes is worth much, as most of the world's names are not in the list."""
        first = words_of(text).partition(" ")[0]
        return self.is_player(text) or (not is_prose(text) and (first == "min" or is_given_name(first)))

    def label(self, text: str) -> Label:
        if text not in self._labels:
            self._labels[text] = self._read(text) if text else Label()
        return self._labels[text]

    def _read(self, text: str) -> Label:
        if is_date(text) or is_day_number(text):
            return Label(date=text)
        if (value := number(text)) is not None:
            return Label(round=int(value)) if value.is_integer() and 0 <= value < 1000 else Label(rest=text)
        if isinstance(field := field_of(text), Field):
            return Label(field, exact=True)
        if heading := round_heading(_FIGURES.get(text.lower(), text)):
            return Label(round=heading[0], unit=heading[1])
        date = _date_in(text)
        game, words = self._without_game(words_of(text.replace(date, " ") if date else text))
        label = _with_keyword(*_counted(Label(game=game, date=date), words))
        is_surname = label.field not in (None, Field.SCORE, Field.TOTAL, Field.AVERAGE) and text.istitle()
        return Label(rest=words) if is_surname and label.rest and self.is_person(text) else label  # Pat Day

    def _without_game(self, words: str) -> tuple[str, str]:
        named = set()
        for title, game in self._titles:
            match = re.search(rf"(?<![^\W\d]){re.escape(title)}(?![^\W\d])", words) if title in words else None
            if match and not _VENUE.match(words, match.end()):
                named.add(game)
                words = f"{words[: match.start()]} {words[match.end() :]}"
        return named.pop() if len(named) == 1 else "", " ".join(words.split())


def _date_in(text: str) -> str:
    """In `Game 1 July 3`, the 1 is the game's."""
    counted = re.match(rf".*\b(?:sheet|{_SITTINGS}|{_ROUNDS}) ?[0-9]+(?= [A-Za-z]+ [0-9]{{1,2}}\b)", text[:200], re.I)
    return find_date(text[counted.end() :] if counted else text)


def _counted(label: Label, words: str) -> tuple[Label, list[str]]:
    """Takes out the words that count sheets, sittings and rounds."""
    words = " ".join(_FIGURES.get(word, word) for word in words.split())
    words = re.sub(
        r"(?<=[0-9])(?=[rh][0-9])", " ", words if _COUNTED.search(words) else _ORDINAL_FIRST.sub(r"\2 \1", words)
    )
    sittings = _LETTERED.findall(words)
    for word, count in _COUNTED.findall(words):
        if word.endswith("sheet"):
            label = label._replace(sheet=count)
        elif re.fullmatch(_ROUNDS, word) and count.isdigit():
            label = label._replace(round=int(count), unit=unit_of(word))
        else:
            sittings.append(f"{word} {count}")
            label = label._replace(ordinal=int(count) if count.isdigit() else None)
    rest = []
    for word in re.sub(r"(?<=[a-z])(?=[0-9]+$)", " ", _COUNTED.sub("", _LETTERED.sub("", words))).split():
        if weekday_in(word) is not None or word in _TIMES:
            sittings.append(word[:3])
        elif word in _STATUSES:
            label = label._replace(status=_STATUSES[word])
        elif word.isascii() and word.isdigit() and len(word) < 4 and label.ordinal is None:
            label = label._replace(ordinal=int(word))
            sittings += [word] * bool(label.game)
        else:
            rest.append(word)
    return label._replace(sitting=" ".join(sittings)), rest


def _with_keyword(label: Label, words: list[str]) -> Label:
    if words == ["team"] and label.ordinal and label.round is None and not label.names_a_sitting:
        return Label(rest=f"team {label.ordinal}")  # it plays under that name
    if isinstance(field := field_of(" ".join(words)), Field) and not (label.names_a_sitting and field is Field.GAME):
        return label._replace(field=field)
    for field, keywords in _KEYWORDS:
        if not set(words).isdisjoint(keywords.split()) and not (label.names_a_sitting and field is Field.GAME):
            return label._replace(
                field=field, rest=" ".join(w for w in words if w not in {*keywords.split(), *_FILLERS})
            )
    return label._replace(rest=" ".join(words))


def names_a_summary(text: str) -> bool:
    return bool(_SUMMARY.search(words_of(text)))


def is_prose(text: str) -> bool:
    """A remark, and not a name."""
    return sum(word.islower() for word in text.split()) > 4 or bool(_PROSE.search(text))
