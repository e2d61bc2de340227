"""The house rules: their defaults, their plain wording, and reading them from text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.names.text import THE_ONE
from scorekeeper.rules.rummy.round import OwnPlace, Round, RummyRules
from scorekeeper.words import listed, quoted


class TieBreak(StrEnum):
    MOST_GAMES = "most_games"
    BEST_GAME = "best_game"
    ROUNDS_WON = "rounds_won"
    PLAYOFF = "playoff"


class Counting(StrEnum):
    COMPLETE = "complete"
    VERIFIED = "verified"


class Ranking(StrEnum):
    AVERAGE = "average"
    TABLE_RELATIVE = "table_relative"


class PrizeTies(StrEnum):
    SHARE = "share"
    SPLIT = "split"


TIE_BREAKS: dict[str, str] = {
    TieBreak.MOST_GAMES: "most games played",
    TieBreak.BEST_GAME: "best single game",
    TieBreak.ROUNDS_WON: "most rounds won",
    TieBreak.PLAYOFF: "a play-off",
}

# Ways to choose the games that are averaged. Only a merge can leave two set, and then the first of these applies.
SELECTIONS = ("first_games", "best_games", "drop_worst")


@dataclass(frozen=True)
class HouseRules:
    id: ClassVar[str] = THE_ONE
    decks: int = 1
    jokers: int = 2
    min_naturals: int = 0
    opening_points: int = 25
    wild_in_own_place: OwnPlace = OwnPlace.FACE
    golf_wrap: bool = True
    count: Counting = Counting.COMPLETE
    min_games: int = 1
    first_games: int = 0
    best_games: int = 0
    drop_worst: int = 0
    ranking: Ranking = Ranking.AVERAGE
    tie_breaks: tuple[TieBreak, ...] = ()
    one_prize_each: bool = False
    prize_ties: PrizeTies = PrizeTies.SHARE

    @cached_property
    def rummy(self) -> RummyRules:
        return RummyRules(self.decks, self.jokers, self.min_naturals, self.opening_points, self.wild_in_own_place)

    @property
    def wraps(self) -> bool:
        return self.golf_wrap

    @property
    def selections(self) -> list[str]:
        return [key for key in SELECTIONS if getattr(self, key)]

    def games_averaged(self, played: int) -> int:
        if limit := self.first_games or self.best_games:
            return min(played, limit)
        return max(played - self.drop_worst, min(played, self.min_games))

    def round(self, number: int) -> Round:
        return Round(number, self.rummy)

    def text(self, key: str) -> str:
        value = getattr(self, key)
        if isinstance(value, bool):
            return "yes" if value else "no"
        return ",".join(value) if isinstance(value, tuple) else str(value)

    def with_settings(self, settings: Mapping[str, str]) -> "HouseRules":
        return replace(self, **{key: find_rule(key).parse(text) for key, text in settings.items()})

    def amended(self, settings: Mapping[str, str]) -> "HouseRules":
        """As `with_settings`, for a change that someone asks for, which must not set rules that clash."""
        house = self.with_settings(settings)
        if len(house.selections) > 1 and set(house.selections) - set(self.selections):
            raise RefusedError(
                f"Only one of {listed(SELECTIONS)} can be used, and this would leave {listed(house.selections)}. "
                "Set the one that you do not want to 0."
            )
        return house

    def worded(self, keys: Iterable[str]) -> list[str]:
        return [f"{RULES[key].title}: {RULES[key].wording(self)}" for key in keys]

    def differences(self, other: "HouseRules") -> dict[str, str]:
        """This one's settings, where they are not the other's."""
        return {key: self.text(key) for key in RULES if self.text(key) != other.text(key)}


class Rule(NamedTuple):
    """A number within `span`, one of `choices`, or, with neither, the list of tie-breaks."""

    key: str
    section: str
    title: str
    span: range | None = None
    choices: Mapping[str, str] | None = None
    zero: str = ""

    def parse(self, text: str) -> Any:
        text = text.strip().lower()
        if self.span is not None:
            if text.isascii() and text.isdigit() and len(text) < 9 and int(text) in self.span:
                return int(text)
            expected = f"a whole number from {self.span[0]} to {self.span[-1]}"
        elif self.choices:
            if text in self.choices:
                kind = type(getattr(HouseRules, self.key))
                return text == "yes" if kind is bool else kind(text)
            expected = listed(self.choices, "or")
        else:
            chosen = tuple(text.replace(",", " ").split())
            if set(chosen) <= TIE_BREAKS.keys() and len(set(chosen)) == len(chosen):
                return tuple(map(TieBreak, chosen))
            expected = f"empty, or a list of {listed(TIE_BREAKS)} with none twice"
        raise UnreadableError(f"The house rule {self.key} must be {expected}, not {quoted(text)}.")

    def wording(self, house: HouseRules) -> str:
        value = getattr(house, self.key)
        if self.choices:
            return self.choices[house.text(self.key)]
        if self.span is not None:
            return str(value or self.zero or 0)
        return ", then ".join(TIE_BREAKS[each] for each in value) or "None: equal averages share the place"


RULES = {
    rule.key: rule
    for rule in (
        Rule("decks", "Rummy", "Decks of 52 cards", range(1, 9)),
        Rule("jokers", "Rummy", "Jokers in all", range(33)),
        Rule("opening_points", "Rummy", "Points needed to open", range(121)),
        Rule("min_naturals", "Rummy", "Cards in a meld that must not be wild", range(9), zero="None"),
        Rule(
            "wild_in_own_place",
            "Rummy",
            "A wild in its own place in a run counts",
            choices={"face": "Its face value", "15": "15, like any other wild"},
        ),
        Rule("golf_wrap", "Golf", "King and ace are neighbours", choices={"yes": "Yes", "no": "No"}),
        Rule(
            "count",
            "Standings",
            "A game counts",
            choices={"complete": "Once its scores are entered", "verified": "Only once its sheet is checked"},
        ),
        Rule("min_games", "Standings", "Games needed for a place", range(1, 1001)),
        Rule("first_games", "Standings", "Count only each player's first games", range(1001), zero="All games count"),
        Rule("best_games", "Standings", "Count only each player's best games", range(1001), zero="All games count"),
        Rule("drop_worst", "Standings", "Drop each player's worst games", range(1001), zero="None"),
        Rule(
            "ranking",
            "Standings",
            "Rummy is ranked by",
            choices={"average": "The plain average", "table_relative": "The score against the table's average"},
        ),
        Rule("tie_breaks", "Standings", "Tie-breaks, in order"),
        Rule(
            "one_prize_each",
            "Prizes",
            "One player can win",
            choices={"no": "Any number of prizes", "yes": "One prize; others pass down"},
        ),
        Rule(
            "prize_ties",
            "Prizes",
            "Players who stay tied",
            choices={"share": "Each get the whole prize", "split": "Split the money"},
        ),
    )
}


def find_rule(key: str) -> Rule:
    if key not in RULES:
        raise UnreadableError(f"{quoted(key)} is not a house rule. They are {listed(RULES)}.")
    return RULES[key]


def parse_settings(assignments: Iterable[str]) -> dict[str, str]:
    """Reads `KEY=VALUE` pairs into the form in which they are stored."""
    settings = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise UnreadableError(f"{quoted(assignment)} should be KEY=VALUE, like min_games=3.")
        settings[key.strip().lower()] = value
    house = HouseRules().with_settings(settings)
    return {key: house.text(key) for key in settings}
