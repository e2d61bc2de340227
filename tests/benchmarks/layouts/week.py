"""The known week, and the habits of the organizer who writes it down."""

import random
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from tests.exchange.saving import WEEK

OTHER_NAMES = [
    "Fumi",
    "Ani",
    "Oluwaseun",
    "Xiu Ying",
    "Thandiwe M",
    "Søren",
    "Max",
    "Jack",
    "June",
    "Min-jun",
    "Priya N",
    "O'Neill",
    "Anne-Marie",
    "Kwame",
    "Tom Price",
    "Aoife",
    "Bartek",
    "Noor",
    "Dawn",
    "Yusuf",
    "Pat Day",
    "Ingrid",
    "Mr King",
    "Lee, Sam",
    "Zed",
    "Gran",
    "Big Al",
    "Rui",
]


class Played(NamedTuple):
    game: str
    number: int
    day: date
    seats: list[tuple[str, list[int]]]


@dataclass
class Habits:
    """One seed makes every choice. `open` collects the answers to whatever the file is made to leave open."""

    random: random.Random
    open: dict[str, str] = field(default_factory=dict)

    def __post_init__(self):
        self.name = self.pick("Player", "Name", "PLAYER", "Guest", "Who", "Player name")
        self.total = self.pick("Total", "TOTAL", "Total:", "Sum", "Final score")
        self.score = self.pick("Score", "Points", "Total", "Pts")
        self.sitting = self.pick("Game {}", "Game {}", "G{}", "Match {}", "Game #{}")
        self._date = self.pick(
            "%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d-%b", "%a %d %B", "%b %d, %Y", "%m/%d", "%d.%m.%Y", None
        )
        self._round = self.pick("{}", "{}", "R{}", "Round {}", "own")
        self._zero = self.pick(*[0] * 8, "out", "-")
        self.running = self.chance(0.08)

    def pick(self, *options):
        return self.random.choice(options)

    def chance(self, odds):
        return self.random.random() < odds

    def day(self, played):
        return played.day.strftime(self._date) if self._date else played.day

    def rounds(self, game):
        if self._round != "own":
            return [self._round.format(n) for n in range(1, 14 if game == "Rummy" else 10)]
        return [*"A23456789", "10", *"JQK"] if game == "Rummy" else [f"Hole {n}" for n in range(1, 10)]

    def written(self, game, scores):
        if self.running:
            self.open["scores"] = "running"
            return [sum(scores[: at + 1]) for at in range(len(scores))]
        if self._zero == "-" and 0 in scores:
            self.open["dash"] = "zero"
        return [score or (self._zero if game == "Rummy" or self._zero == "-" else 0) for score in scores]

    def workings(self):
        """Some things to work out from a list of numbers, each with its heading."""
        ways = [
            (self.pick("Average", "Avg", "Mean"), lambda values: round(sum(values) / len(values), self._decimals)),
            (self.pick("Best", "Lowest", "Minimum"), min),
            (self.pick("Total", "Overall", "Sum"), sum),
        ]
        self._decimals = self.pick(0, 1, 2)
        return [way for way in ways if self.chance(0.2)]


def known_week(habits):
    """All of it or a part, under its own names or others."""
    names = sorted({row[2] for row in WEEK[1:]})
    renamed = dict(
        zip(names, habits.random.sample(OTHER_NAMES, len(names)) if habits.chance(0.6) else names, strict=True)
    )
    seats = defaultdict(list)
    for game, number, name, *scores in WEEK[1:]:
        seats[game, int(number)].append((renamed[name], [int(score) for score in scores[:13] if score]))
    games = habits.pick(["Rummy"], ["Golf"], ["Rummy", "Golf"])
    wanted = habits.pick(12, 12, 12, 6, 3, 2)
    week = []
    for game in games:
        sheets = [each for key, each in seats.items() if key[0] == game]
        start = habits.random.randrange(len(sheets) - wanted + 1)
        week += [
            Played(game, n, date(2026, 7, 13) + timedelta((n - 1) // 2), each)
            for n, each in enumerate(sheets[start : start + wanted], 1)
        ]
    return week


def totals_of(week):
    totals = defaultdict(list)
    for played in week:
        for name, scores in played.seats:
            totals[played.game.lower(), name].append(sum(scores))
    return {key: sorted(each) for key, each in totals.items()}
