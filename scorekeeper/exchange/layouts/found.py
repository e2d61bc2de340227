"""What files hold, before it is compared with the event."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from scorekeeper.event.model.event import Event
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.names import name_key
from scorekeeper.event.model.records import Player
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.exchange.layouts.answers import Answers, Question, Spot
from scorekeeper.exchange.layouts.labels import Lexicon
from scorekeeper.exchange.layouts.tables import Findings, Table
from scorekeeper.exchange.reading.grids import Grid


class FoundSheet(NamedTuple):
    """A sheet with no number has an empty one."""

    sheet: Sheet
    place: str  # what the file calls it, like “game 2”
    spot: Spot
    table_known: bool = True  # the file says who played together


@dataclass
class Contents:
    """Players are known by their name keys, which stand in for ids. Their groups are names."""

    players: dict[str, Player] = field(default_factory=dict)
    sheets: list[FoundSheet] = field(default_factory=list)
    house_rules: dict[str, str] = field(default_factory=dict)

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

    def add(self, other: "Contents") -> None:
        for player in other.players.values():
            self.add_player(player)
        self.sheets += other.sheets
        self.house_rules |= other.house_rules


@dataclass
class Found(Contents):
    games: dict[str, Game] = field(default_factory=dict)  # as an export describes them
    tables: dict[Grid, list[Table]] = field(default_factory=dict)
    findings: Findings = field(default_factory=Findings)

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.findings.questions if not question.default]

    @property
    def is_clear(self) -> bool:
        return not self.open_questions and not self.findings.problems


@dataclass
class Context:
    """What every table of one file is read against."""

    event: Event
    lexicon: Lexicon
    answers: Answers
    game: str = ""  # the organizer's answer
    file_game: str = ""
    names_games: bool = False  # its titles name more than one, so the answer is for the rest
    has_rounds: bool = False
    date_order: str = ""
    near: date = field(default_factory=date.today)
