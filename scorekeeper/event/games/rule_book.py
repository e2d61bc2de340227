"""Every rule that can be set: what it may be, what it applies to, and its plain wording."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import TIE_BREAKS, Ranking, TieBreak
from scorekeeper.event.games.variants import Checker
from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.rules.rummy.round import OwnPlace
from scorekeeper.words import listed, quoted


class Counting(StrEnum):
    COMPLETE = "complete"
    VERIFIED = "verified"


class PrizeTies(StrEnum):
    SHARE = "share"
    SPLIT = "split"


class Topic(Enum):
    PLAY = auto()
    RANKING = auto()
    EVENT = auto()  # it belongs to no one game


class Rule(NamedTuple):
    """A number within `span`, one of `choices`, or, with neither, the list of tie-breaks."""

    key: str
    topic: Topic
    title: str
    span: Sequence[int] = ()
    choices: Mapping[Any, str] | None = None
    zero: str = ""  # what 0 means; it is allowed even if the span leaves it out
    only: Checker | None = None

    def applies_to(self, game: Game) -> bool:
        return self.topic is not Topic.EVENT and self.only in (None, game.checker)

    def parse(self, text: str) -> Any:
        text = text.strip().lower()
        if self.span:
            allowed = (0, *self.span) if self.zero else self.span
            if text.isascii() and text.isdigit() and len(text) < 9 and int(text) in allowed:
                return int(text)
            expected = f"{'0, or ' * (allowed[0] < self.span[0])}a whole number from {self.span[0]} to {self.span[-1]}"
        elif self.choices:
            by_text = {rule_text(value): value for value in self.choices}
            if text in by_text:
                return by_text[text]
            expected = listed(by_text, "or")
        else:
            chosen = tuple(text.replace(",", " ").split())
            if set(chosen) <= TIE_BREAKS.keys() and len(set(chosen)) == len(chosen):
                return tuple(map(TieBreak, chosen))
            expected = f"empty, or a list of {listed(TIE_BREAKS)} with none twice"
        raise UnreadableError(f"The house rule {self.key} must be {expected}, not {quoted(text)}.")

    def wording(self, text: str) -> str:
        value = self.parse(text)
        if self.choices:
            return self.choices[value]
        if self.span:
            return str(value or self.zero or 0)
        return ", then ".join(TIE_BREAKS[each] for each in value) or "None: equal averages share the place"


def rule_text(value: object) -> str:
    """The form in which a value is typed and stored."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(value) if isinstance(value, tuple) else str(value)


_RUMMY, _ALL_COUNT = Checker.RUMMY, "All games count"
RULES = {
    rule.key: rule
    for rule in (
        Rule("cards_dealt", Topic.PLAY, "Cards dealt to each player", range(5, 11), only=_RUMMY),
        Rule("wild_points", Topic.PLAY, "Points that a wild is worth", range(51), only=_RUMMY),
        Rule("decks", Topic.PLAY, "Decks of 52 cards", range(1, 9), only=_RUMMY),
        Rule("jokers", Topic.PLAY, "Jokers in all", range(33), only=_RUMMY),
        Rule("opening_points", Topic.PLAY, "Points needed to open", range(121), only=_RUMMY),
        Rule("min_naturals", Topic.PLAY, "Cards in a meld that must not be wild", range(9), zero="None", only=_RUMMY),
        Rule(
            "wild_in_own_place",
            Topic.PLAY,
            "A wild in its own place in a run counts",
            choices={OwnPlace.FACE: "Its face value", OwnPlace.WILD: "The same as any other wild"},
            only=_RUMMY,
        ),
        Rule(
            "golf_wrap",
            Topic.PLAY,
            "King and ace are neighbours",
            choices={True: "Yes", False: "No"},
            only=Checker.GOLF,
        ),
        Rule("min_games", Topic.RANKING, "Games needed for a place", range(1, 1001)),
        Rule("first_games", Topic.RANKING, "Count only each player's first games", range(1001), zero=_ALL_COUNT),
        Rule("best_games", Topic.RANKING, "Count only each player's best games", range(1001), zero=_ALL_COUNT),
        Rule("drop_worst", Topic.RANKING, "Drop each player's worst games", range(1001), zero="None"),
        Rule(
            "ranking",
            Topic.RANKING,
            "Players are ranked by",
            choices={
                Ranking.AVERAGE: "The plain average",
                Ranking.TABLE_RELATIVE: "The score against the table's average",
            },
            only=_RUMMY,
        ),
        Rule("final", Topic.RANKING, "Players in the final", range(2, MAX_COLUMNS + 1), zero="No final"),
        Rule("tie_breaks", Topic.RANKING, "Tie-breaks, in order"),
        Rule(
            "count",
            Topic.EVENT,
            "A game counts",
            choices={
                Counting.COMPLETE: "Once its scores are entered",
                Counting.VERIFIED: "Only once its sheet is checked",
            },
        ),
        Rule(
            "one_prize_each",
            Topic.EVENT,
            "One player can win",
            choices={False: "Any number of prizes", True: "One prize; others pass down"},
        ),
        Rule(
            "prize_ties",
            Topic.EVENT,
            "Players who stay tied",
            choices={PrizeTies.SHARE: "Each get the whole prize", PrizeTies.SPLIT: "Split the money"},
        ),
    )
}


def find_rule(key: str) -> Rule:
    if key not in RULES:
        raise UnreadableError(f"{quoted(key)} is not a house rule. They are {listed(RULES)}.")
    return RULES[key]


def worded(settings: Mapping[str, str]) -> list[str]:
    return [f"{RULES[key].title}: {RULES[key].wording(text)}" for key, text in settings.items()]


def parse_settings(assignments: Iterable[str]) -> dict[str, str]:
    """Reads `KEY=VALUE` pairs into the form in which they are stored."""
    settings = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise UnreadableError(f"{quoted(assignment)} should be KEY=VALUE, like min_games=3.")
        rule = find_rule(key.strip().lower())
        settings[rule.key] = rule_text(rule.parse(value))
    return settings
