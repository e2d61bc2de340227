"""What files hold, and what they leave open, before they are compared with the event."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.names.text import name_key
from scorekeeper.event.records.players import Player
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.event.sheets.sources import SavedMapping
from scorekeeper.exchange.files.grid import Grid, column_letter
from scorekeeper.exchange.mapping.answers import Answers, Area, Role, Topic
from scorekeeper.exchange.mapping.labels import Lexicon
from scorekeeper.exchange.mapping.table import Mapping, Table
from scorekeeper.words import capitalized


class Spot(NamedTuple):
    grid: Grid
    row: int | None = None
    column: int | None = None

    @property
    def cell(self) -> str:
        row = [] if self.row is None else [f"row {self.row + 1}"]
        column = [] if self.column is None else [f"column {column_letter(self.column)}"]
        return capitalized(", ".join(row + column))

    def says(self, text: str) -> str:
        return ": ".join(filter(None, (self.grid.title, self.cell, text)))


class Remark(NamedTuple):
    spot: Spot
    text: str

    @property
    def briefly(self) -> str:
        return ": ".join(filter(None, (self.spot.cell, self.text)))

    def __str__(self) -> str:
        return self.spot.says(self.text)


class Question(NamedTuple):
    topic: Topic
    spot: Spot
    text: str
    options: dict[str, str]  # each answer, and its wording
    areas: tuple[Area, ...] = ()  # whose role is asked
    default: str = ""  # the answer that is safe to assume, if any

    @property
    def key(self) -> Hashable:
        return self.topic, self.areas

    def answered(self, answers: Answers, answer: str) -> Answers:
        """An empty answer leaves it open again."""
        if self.areas:
            return answers.with_role(self.areas, Role(answer) if answer else None)
        return answers.with_answer(self.topic, answer)


class FoundSheet(NamedTuple):
    """A sheet with no number has an empty one."""

    sheet: Sheet
    place: str  # what the file calls it, like “game 2”
    spot: Spot
    table_known: bool = True  # the file says who played together
    distinct_from: tuple[str, ...] = ()  # the numbers of sheets that it looks like, and is not
    repeats_count: bool = False  # the organizer has said that the file's repeats are separate games


@dataclass
class Contents:
    """Players are known by their name keys, which stand in for ids. Their groups are names."""

    players: dict[str, Player] = field(default_factory=dict)
    teams: dict[str, dict[str, str]] = field(default_factory=dict)  # by player, the names of theirs by name key
    sheets: list[FoundSheet] = field(default_factory=list)
    house_rules: dict[str, str] = field(default_factory=dict)
    questions: dict[Hashable, Question] = field(default_factory=dict)
    problems: list[Remark] = field(default_factory=list)
    notes: dict[str, Remark] = field(default_factory=dict)  # each is said once
    left_out: list[Remark] = field(default_factory=list)
    unticked: list[str] = field(default_factory=list)  # names that are said to be no player's

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions.values() if not question.default]

    @property
    def is_clear(self) -> bool:
        return not self.open_questions and not self.problems

    def ask(self, question: Question) -> None:
        if question.key not in self.questions or self.questions[question.key].default:
            self.questions[question.key] = question

    def note(self, spot: Spot, text: str) -> None:
        self.notes.setdefault(text, Remark(spot, text))

    def add_player(self, player: Player) -> str:
        key = name_key(player.display)
        known = self.players.setdefault(key, player._replace(id=key))
        if player[3:] != known[3:]:
            self.players[key] = known._replace(
                withdrawn=known.withdrawn or player.withdrawn,
                gone_home=known.gone_home or player.gone_home,
                no_prize=known.no_prize or player.no_prize,
                playoffs=player.playoffs or known.playoffs,
                former_names=tuple(sorted({*known.former_names, *player.former_names})),
                groups=tuple(sorted({*known.groups, *player.groups})),
            )
        return key

    def add_to_team(self, player: str, team: str) -> None:
        if team:
            self.teams.setdefault(player, {}).setdefault(name_key(team), team)

    def add(self, other: "Contents") -> None:
        for player in other.players.values():
            self.add_player(player)
        for key, teams in other.teams.items():
            self.teams[key] = teams | self.teams.get(key, {})
        for question in other.questions.values():
            self.ask(question)
        for note in other.notes.values():
            self.note(*note)
        self.sheets += other.sheets
        self.house_rules |= other.house_rules
        self.problems += other.problems
        self.left_out += other.left_out
        self.unticked += other.unticked


@dataclass
class Found(Contents):
    games: dict[str, Game] = field(default_factory=dict)  # as an export describes them
    tables: dict[Grid, dict[Table, Mapping]] = field(default_factory=dict)
    mappings: list[SavedMapping] = field(default_factory=list)  # to remember
    recalled: bool = False  # some answers come from an earlier import
    encoding: str = ""  # to remember


class Context(NamedTuple):
    """What every table of one file is read against."""

    lexicon: Lexicon
    answers: Answers
    game: str  # the organizer's answer
    titles: dict[Table, str]  # the game that each table's titles name
    titles_first: bool  # only some tables are titled with one game, so the answer is for the rest
    file_game: str
    has_rounds: bool  # then the answers about dashes and running totals are for those tables
    date_order: str
    near: date  # for dates with no year
