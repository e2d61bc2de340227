"""What a heading or a title says: `Golf, day 2, hole 3` names a game, a sitting and a round."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key
from scorekeeper.event.sheets.sheet import Status
from scorekeeper.exchange.calendars import calendar
from scorekeeper.exchange.dates import find_date, is_date, is_day_number
from scorekeeper.exchange.headers import Field, Unit, field_of, round_heading, unit_of, words_of
from scorekeeper.exchange.mapping.cells import Kind, kind, number, without_decimals

STATUS_WORDS = {
    **dict.fromkeys(("counts", "played", "complete", "completed", "finished", "done", "ok", "checked"), Status.COUNTS),
    **dict.fromkeys(("practice", "warmup", "warm up", "friendly"), Status.PRACTICE),
    **dict.fromkeys(("void", "cancelled", "canceled", "abandoned"), Status.VOID),
    **dict.fromkeys(("stopped", "stopped early"), Status.STOPPED),
    "disputed": Status.DISPUTED,
}
_SITTINGS = "game|gm|g|match|table|tbl|t|day|night|evening|session|sitting|heat|week|wk|spiel|partie|partida|tisch|tag"
_ROUNDS = "round|rnd|rd|r|hand|deal|hole|h|runde|manche|ronda|ronde|loch|trou|hoyo|buca"
_COUNTED = re.compile(rf"\b(sheet|scoresheet|{_SITTINGS}|{_ROUNDS}) ?(?:no |number |nr )?([0-9]{{1,9}}[a-z]?)\b")
_COUNT_BEFORE_DATE = re.compile(rf".*\b(?:sheet|{_SITTINGS}|{_ROUNDS}) ?[0-9]+(?= [A-Za-z]+ [0-9]{{1,2}}\b)", re.I)
_LETTERED = re.compile(r"\b(?:game|match|table|heat|session) [a-z]\b")
_TIMES = frozenset({"morning", "afternoon", "evening", "night", "am", "pm"})
_FILLERS = re.compile(r"\b(?:the|of|for|in|on|was|is|what|which|did|do|you|your|enter|please|play|were|at)\b")
_VENUE = re.compile(r" (?:\w+ )?(?:club|resort|course|hotel|lodge|links|society|house|holiday|trip)")
_SUMMARY = re.compile(r"\b(leader ?board|standings?|summary|rankings?|overall|totals|league table|averages|so far)\b")
_HIGHEST_COUNT = 999


class Label(NamedTuple):
    field: Field | None = None
    round: int | None = None
    unit: Unit = Unit.BARE
    game: str = ""
    sitting: str = ""  # tells one game from another, like “table 2”
    sheet: str = ""
    date: str = ""
    status: Status | None = None
    unknown: bool = False  # it has words that mean nothing here

    @property
    def occasion(self) -> tuple[str, str, str, str, Status | None]:
        return self.game, self.sitting, self.sheet, self.date, self.status

    @property
    def names_an_occasion(self) -> bool:
        return any(self.occasion)

    def under(self, outer: "Label") -> "Label":
        """With what a heading above it, or a title, adds."""
        counted = self if self.round is not None else outer
        return Label(
            self.field,
            counted.round,
            counted.unit,
            self.game or outer.game,
            f"{outer.sitting} {self.sitting}".strip(),
            self.sheet or outer.sheet,
            self.date or outer.date,
            self.status or outer.status,
            self.unknown,
        )

    def as_a_game(self) -> "Label":
        """For a number that counts whole games, and not rounds."""
        if self.round is None:
            return self
        return self._replace(round=None, sitting=f"{self.sitting} game {self.round}".strip())


class Lexicon:
    """The words that mean something at one event."""

    def __init__(self, event: Event, games: Iterable[Game]) -> None:
        self.event = event
        self.games = {game.id: game for game in games}
        self._exact = {name_key(title): game.id for game in self.games.values() for title in (game.title, game.id)}
        titles = {words_of(each): game.id for game in self.games.values() for each in (game.full_title, game.title)}
        self._titles = {title: titles[title] for title in sorted(titles, key=len)[::-1] if re.search(r"\D", title)}
        self._labels = {"": Label()}

    def game_titled(self, text: str) -> str:
        return self._exact.get(name_key(text), "")

    def label(self, text: str) -> Label:
        if text not in self._labels:
            self._labels[text] = self._read(text)
        return self._labels[text]

    def title(self, cells: Iterable[str]) -> Label:
        """Of a row that stands apart from the scores. `Sheet:` and `7` may be two cells."""
        said, before = Label(), ""
        for cell in filter(None, cells):
            text = f"{before} {without_decimals(cell)}" if kind(cell) is Kind.NUMBER else cell
            label = self.label(text)
            if label.unknown or (label.date and before and self.label(before).unknown):
                # “Scores up to Tuesday” is not the title of Tuesday's game.
                label = Label(game=label.game, sheet=label.sheet, date=label.date * ("date" in words_of(text).split()))
            elif label.unit is Unit.ROUND:
                label = label._replace(sitting=f"{label.sitting} round {label.round}".strip())
            said, before = label._replace(field=None, round=None).under(said), cell
        return said

    def _read(self, text: str) -> Label:
        if is_day_number(text) or is_date(text):
            return Label(date=text)
        if (value := number(text)) is not None:
            is_count = value.is_integer() and 0 <= value <= _HIGHEST_COUNT
            return Label(round=int(value)) if is_count else Label(unknown=True)
        if isinstance(field := field_of(text), Field):
            return Label(field)
        if heading := round_heading(text):
            return Label(round=heading[0], unit=heading[1])
        counted = _COUNT_BEFORE_DATE.match(text[:200])  # in `Game 1 July 3`, the 1 is the game's
        date = find_date(text[counted.end() :] if counted else text)
        game, words = self._without_game(words_of(text.replace(date, " ") if date else text))
        label, rest = _without_counts(Label(game=game, date=date), words)
        meant = rest if field_of(rest) else " ".join(_FILLERS.sub("", rest).split())
        if isinstance(field := field_of(meant), Field):
            if field is Field.PLAYER or not (label.names_an_occasion and field in (Field.GAME, Field.SITTING)):
                return label._replace(field=field)
        elif meant or not (label.names_an_occasion or label.round is not None):
            return label._replace(unknown=True)
        return label

    def _without_game(self, words: str) -> tuple[str, str]:
        named = set()
        for title, game in self._titles.items():
            match = re.search(rf"(?<![^\W\d]){re.escape(title)}(?![^\W\d])", words) if title in words else None
            if match and not _VENUE.match(words, match.end()):
                named.add(game)
                words = f"{words[: match.start()]} {words[match.end() :]}"
        return named.pop() if len(named) == 1 else "", " ".join(words.split())


def _without_counts(label: Label, words: str) -> tuple[Label, str]:
    """Takes out the words that count sheets, sittings and rounds."""
    words = words.replace("warm up", "warmup")
    sittings = _LETTERED.findall(words)
    for word, count in _COUNTED.findall(words):
        if word.endswith("sheet"):
            label = label._replace(sheet=count)
        elif re.fullmatch(_ROUNDS, word) and count.isdigit():
            label = label._replace(round=int(count), unit=unit_of(word))
        else:
            sittings.append(f"{word} {count}")
    rest = []
    for word in re.sub(r"(?<=[a-z])(?=[0-9]+$)", " ", _COUNTED.sub("", _LETTERED.sub("", words))).split():
        if word in _TIMES or word in calendar().weekdays:
            sittings.append(word[:3])
        elif STATUS_WORDS.get(word) in (Status.PRACTICE, Status.VOID):
            label = label._replace(status=STATUS_WORDS[word])
        elif word.isdecimal() and (label.game or label.status):  # as in Rummy 2
            sittings.append(word)
        else:
            rest.append(word)
    return label._replace(sitting=" ".join(sittings)), " ".join(rest)


def names_a_summary(text: str) -> bool:
    return bool(_SUMMARY.search(words_of(text)))


def status_of(text: str, heading: str) -> Status | None:
    """Under any heading but the export's own, “final” may only mean that the game is over."""
    if (words_of(text), words_of(heading)) == ("final", "sheet status"):
        return Status.FINAL
    return STATUS_WORDS.get(words_of(text))
