"""A sample event, scored from dealt cards so that every round could have happened. The people are invented."""

import random
from datetime import date, timedelta

from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import BUILT_IN, RUMMY
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.limits import MAX_PLAYERS, MAX_SHEETS
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.rising import may_be_running_totals
from scorekeeper.event.sheets.entries import Entry
from scorekeeper.event.sheets.sheet import Seat, Sheet
from scorekeeper.rules.cards import DECK, JOKER
from scorekeeper.rules.golf.play import deal_from_cards, neighbours
from scorekeeper.rules.rummy.round import Round
from scorekeeper.rules.rummy.round_check import Hand

_FIRST_NAMES = [
    "Ada",
    "Ben",
    "Cleo",
    "Dev",
    "Eli",
    "Fern",
    "Gus",
    "Hana",
    "Ivy",
    "Jon",
    "Kofi",
    "Lena",
    "Mia",
    "Ned",
    "Omar",
    "Pia",
    "Quinn",
    "Renée",
    "Sam",
    "Tariq",
    "Uma",
    "Vik",
    "Wren",
    "Xavi",
    "Yara",
    "Zoë",
    "Anders",
    "Bruna",
    "Chidi",
    "Dagny",
]
_SURNAMES = [
    "Abbott",
    "Berg",
    "Costa",
    "Dunn",
    "Ekwueme",
    "Fox",
    "Gill",
    "Haas",
    "Ito",
    "Janik",
    "Kaur",
    "Lund",
    "Moreau",
    "Novak",
    "Ortiz",
    "Park",
]
_DAYS = 6


def sample_records(players: int, games: int, seed: int, last_day: date) -> tuple[list[Player], list[Sheet]]:
    if not 2 <= players <= MAX_PLAYERS:
        raise RefusedError(f"A sample has from 2 to {MAX_PLAYERS:,} players, not {players:,}.")
    if not 0 <= games <= MAX_SHEETS // len(BUILT_IN):
        raise RefusedError(
            f"A sample has from 0 to {MAX_SHEETS // len(BUILT_IN):,} sheets of each game, not {games:,}."
        )
    rng = random.Random(seed)

    def random_id() -> str:
        return f"{rng.getrandbits(64):016x}"

    roster = [Player(random_id(), _name(index, players)) for index in range(players)]
    sheets = []
    for game in BUILT_IN.values():
        waiting: list[Player] = []
        for number in range(1, games + 1):
            size = min(players, rng.choice((3, 4, 4, 4, 5) if game is RUMMY else (1, 2, 3, 4)))
            if len(waiting) < size:
                waiting += [player for player in rng.sample(roster, players) if player not in waiting]
            table = [waiting.pop(0) for _ in range(size)]
            rows = [
                _rummy_round(Round(n), size, rng) if game is RUMMY else [_golf_hole(rng) for _ in table]
                for n in range(1, game.rounds + 1)
            ]
            seats = tuple(
                Seat(player.id, column) for player, column in zip(table, zip(*rows, strict=True), strict=True)
            )
            played = last_day - timedelta(days=(games - number) * _DAYS // games)
            sheet = Sheet(random_id(), game, str(number), played.isoformat(), seats=seats)
            sheets.append(sheet._replace(kept_known=may_be_running_totals(sheet, HouseRules())))  # by chance
    return roster, sheets


def _name(index: int, players: int) -> str:
    lap, first = divmod(index, len(_FIRST_NAMES))
    if players <= len(_FIRST_NAMES):
        return _FIRST_NAMES[first]
    name = f"{_FIRST_NAMES[first]} {_SURNAMES[(lap + first) % len(_SURNAMES)]}"
    return name if lap < len(_SURNAMES) else f"{name} {lap // len(_SURNAMES) + 1}"


def _rummy_round(round_: Round, players: int, rng: random.Random) -> list[Entry]:
    sizes = [0] + [rng.choice((1, 2, 2, 3, 3, 4, round_.hand_size)) for _ in range(players - 1)]
    rng.shuffle(sizes)
    dealt = iter(rng.sample((*DECK, JOKER, JOKER), sum(sizes)))
    hands = [tuple(next(dealt) for _ in range(size)) for size in sizes]
    return [Hand(cards) if 0 < len(cards) < 4 and rng.random() < 0.05 else round_.hand_points(cards) for cards in hands]


def _golf_hole(rng: random.Random) -> Entry:
    """Plays the first card that fits, as a casual player would."""
    deal = deal_from_cards(rng.sample(DECK, len(DECK)))
    columns = [[card.rank for card in column] for column in deal.columns]
    for turned in (deal.discard, *deal.talon):
        top = turned.rank
        while column := next((ranks for ranks in columns if ranks and neighbours(ranks[-1], top, True)), None):
            top = column.pop()
    return sum(map(len, columns))
